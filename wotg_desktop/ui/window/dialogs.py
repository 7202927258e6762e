"""Every other window that the main one opens. No start needs them, so this is loaded for the first."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.scenes import ShowPicture
from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.game.state.campaign import Picture
from wotg_desktop.models.forms.pasted_sheet import is_only_kung_fu
from wotg_desktop.models.forms.style_homes import OnSheet
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.store import OWN_FILE, Store
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.characters.character_file import read_character
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.dialogs.backups import BackupsDialog
from wotg_desktop.ui.dialogs.conditions import ConditionsDialog
from wotg_desktop.ui.dialogs.drafts import DraftsDialog
from wotg_desktop.ui.dialogs.files import choose_to_open
from wotg_desktop.ui.dialogs.help import AboutDialog, KeysDialog, ReferenceDialog
from wotg_desktop.ui.dialogs.history import HistoryDialog
from wotg_desktop.ui.dialogs.key_editor import KeyEditor
from wotg_desktop.ui.dialogs.log_browser import LogDialog
from wotg_desktop.ui.dialogs.removed import RemovedDialog
from wotg_desktop.ui.dialogs.table_rules import TableRulesDialog
from wotg_desktop.ui.forecast.card import ForecastDialog
from wotg_desktop.ui.kung_fu.window import open_kung_fu
from wotg_desktop.ui.paste.character import ImportDialog
from wotg_desktop.ui.paste.style import PasteStyleDialog
from wotg_desktop.ui.paste.text_box import text_in
from wotg_desktop.ui.players.players_screen import PlayersScreen
from wotg_desktop.ui.sheet.edit.portrait_file import PICTURES, read_picture
from wotg_desktop.ui.window.campaigns import Campaigns
from wotg_desktop.ui.window.sharing import Sharing


class Dialogs:
    def __init__(self, window: QWidget, store: Store, actions: Actions, campaigns: Campaigns) -> None:
        self._window, self._store, self._actions, self._campaigns = window, store, actions, campaigns
        self.sharing = Sharing(window, store)

    def _raise_or_open(self, kind: type[QWidget], *more: object) -> None:
        alike = (each for each in self._window.children() if isinstance(each, kind) and each.isVisible())
        shown = next(alike, None) or kind(self._window, self._store, *more)  # type: ignore[arg-type]
        shown.raise_()
        shown.activateWindow()

    def about(self) -> None:
        self._raise_or_open(AboutDialog)

    def backups(self) -> None:
        self._raise_or_open(BackupsDialog)

    def change_keys(self) -> None:
        self._raise_or_open(KeyEditor, self._actions)

    def conditions(self) -> None:
        self._raise_or_open(ConditionsDialog)

    def drafts(self) -> None:
        self._raise_or_open(DraftsDialog)

    def forecast(self) -> None:
        self._raise_or_open(ForecastDialog)

    def history(self) -> None:
        self._raise_or_open(HistoryDialog)

    def keys(self) -> None:
        self._raise_or_open(KeysDialog, self._actions)

    def log(self) -> None:
        self._raise_or_open(LogDialog)

    def players_screen(self) -> None:
        self._raise_or_open(PlayersScreen, self._actions)

    def picture(self) -> Question:
        store = self._store

        def show(picture: Picture) -> None:
            store.dispatch(ShowPicture(picture))
            store.say(
                f"The players’ screen shows it "
                f"{'once the fight is over' if store.state.fight else 'until the scene ends'}."
            )

        def choose() -> None:
            choose_to_open(
                self._window, "Show a picture", PICTURES, lambda path: show(Picture(read_picture(path)))
            )

        portraits = (
            Choice(
                each.name,
                partial(show, Picture(each.portrait, each.as_seen.name)),
                f"Shown as “{each.as_seen.name}”",
            )
            for each in store.state.characters.values()
            if each.portrait
        )
        down = [Choice("Take the picture down", ShowPicture(None))] if store.state.picture else []
        return pick("Show the players a picture", [*down, Choice("A picture file…", choose), *portraits])

    def reference(self) -> None:
        self._raise_or_open(ReferenceDialog)

    def removed(self) -> None:
        self._raise_or_open(RemovedDialog)

    def table_rules(self) -> None:
        self._raise_or_open(TableRulesDialog)

    def edit_kung_fu(self) -> None:
        open_kung_fu(self._window, self._store, OnSheet(self._store.actor.id))

    def choose_character(self, opened: Callable[[Path], None]) -> None:
        choose_to_open(
            self._window,
            "Import a character",
            "Characters (*.json *.txt *.html *.htm *.csv *.tsv);;All files (*)",
            opened,
        )

    def import_character(self, path: Path) -> None:
        if self._store.session is None:
            self._campaigns.new(read_character(path).character.name, solo=True, blank=True)
        ImportDialog(self._window, self._store, path=path)

    def paste(self) -> None:
        store, text = self._store, text_in(QGuiApplication.clipboard().mimeData())
        text = text if "\n" in text.strip() else ""
        only_kung_fu = bool(text) and is_only_kung_fu(text)
        if store.session is None:  # On the first screen, it is most likely a player's own.
            if not text:
                raise Refusal("Copy a character sheet first, or choose Keep my character.")
            self._campaigns.new(OWN_FILE, solo=True, blank=not only_kung_fu)
        if only_kung_fu and store.selected:
            self.paste_style()
        else:
            ImportDialog(self._window, store, text=text)

    def paste_style_for(self, arguments: tuple[Any, ...]) -> None:
        PasteStyleDialog(*arguments)

    def paste_style(self) -> None:
        selected = self._store.selected
        PasteStyleDialog(self._window, self._store, OnSheet(selected.id) if selected else None)
