"""Bringing in a character, from a file or a paste: as someone new, or as an update of someone here."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.reimport import UpdateCharacter, already_here, as_received, may_be, to_settle
from wotg_desktop.game.campaign.roster import ImportCharacter
from wotg_desktop.game.prompts.choices import Choice
from wotg_desktop.models.forms.pasted_sheet import age_warning
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.store import Store
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Side
from wotg_desktop.storage.characters.character_file import sheet_text
from wotg_desktop.ui.paste.differences import DifferenceList
from wotg_desktop.ui.paste.preview import Preview
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.text import Label


class ImportDialog(Preview):
    def __init__(self, parent: QWidget, store: Store, *, path: Path | None = None, text: str = "") -> None:
        super().__init__(parent, store, "Import a character" if path else "Paste a sheet", only_kung_fu=False)
        self._differences = DifferenceList()
        self._roles = {role: Button("", partial(self._cast, role)) for role in (Side.HERO, Side.FOE)}
        self._said_to_be = ""  # Whom a person has said that it is.
        self._other = Button("", self._ask_who)
        self._copy = Button("Add a copy", partial(self._finish, update=False))
        self._accept = Button(Face("", "primary"), partial(self._finish, update=True))
        buttons = (Label("Add as", ink="muted"), *self._roles.values(), self._other, self._copy, self._accept)
        self.show_preview(*buttons, above=self._differences)
        try:
            text = sheet_text(path) if path else text
        except Refusal as refusal:
            self.pasted.fault = str(refusal)
        if path and not self.pasted.fault and path.suffix.lower() == ".json":
            self.pasted.read(text, f"“{path.name}”", is_file=True)
        elif not self.pasted.fault:
            self.resume(text)
            return
        self.left.hide()
        self.show_sheet()
        self._accept.setFocus()

    @property
    def _here(self) -> Character | None:
        """Whom it would update."""
        state, incoming = self.store.state, self.pasted.character
        return incoming and (state.characters.get(self._said_to_be) or already_here(state, incoming))

    @property
    def _alike(self) -> Character | None:
        incoming = self.pasted.character
        return may_be(self.store.state, incoming) if incoming and not self._here else None

    def _ask_who(self) -> None:
        def take(who: str) -> None:
            self._said_to_be = who
            self._differences.forget_choices()
            self.refresh()
            self._accept.setFocus()

        alike = self._alike
        people = sorted(
            self.store.state.characters.values(), key=lambda c: (c is not alike, not c.sheet.is_hero)
        )
        choices = (Choice(each.sheet.name, partial(take, each.id), each.sheet.player) for each in people)
        self.ask(pick("Whom does it update?", choices))

    def notices(self) -> list[str]:
        reading, incoming, here = self.pasted.reading, self.pasted.character, self._here
        known = [f"Already here as {here.name}.", *age_warning(here, incoming)] if here and incoming else []
        if alike := self._alike:
            known = [f"Is this {alike.name}? If so, choose “Update someone”."]
        kept = (
            [f"Kept in the notes: {each[:100]}" for each in reading.unread]
            if reading and not reading.lines
            else []
        )
        return [*known, *super().notices(), *kept]

    def refresh(self) -> None:
        super().refresh()
        incoming, here = self.pasted.character, self._here
        self._differences.setVisible(bool(here))
        self.editor.setVisible(not (here and self.left.isHidden()))
        self._count.setVisible(not self.editor.isHidden())
        self._differences.show_differences(
            to_settle(self.store.state, here.id, incoming) if here and incoming else ()
        )
        hero = not incoming or incoming.sheet.is_hero
        for each, chip in self._roles.items():
            chip.wear(Face(each.title(), "chip", on=(each is Side.HERO) == hero))
        self._other.wear(Face("Update someone else" if here else "Update someone", menu=True))
        self._other.setVisible(bool(incoming) and len(self.store.state.characters) > bool(here))
        self._copy.setVisible(bool(here))
        self._accept.wear(Face("Update" if here else "Add", "primary", key="Ctrl+Enter"))
        self._accept.setEnabled(bool(incoming))

    def _cast(self, role: Side) -> None:
        self.finish_typing()
        if (incoming := self.pasted.character) and (role is Side.HERO) != incoming.sheet.is_hero:
            self.edit(replace(incoming.sheet, side=role))

    def _finish(self, *, update: bool) -> None:
        self.finish_typing()
        if not (incoming := self.pasted.character):
            return
        here = self._here if update else None
        chosen = dict(self._differences.chosen)
        command = (
            UpdateCharacter(here.id, incoming, chosen, frozenset(self._differences.combined))
            if here
            else ImportCharacter(as_received(incoming), self.store.preparing)
        )
        if "text" in self.inputs.widgets:
            self.store.autosave.discard_after(command, self.inputs.form)
        if self.send(command):
            self.store.select([here.id if here else list(self.store.state.characters)[-1]])
            self.store.say(f"{self.store.actor.name} is {'updated' if here else 'added'}.")
            self.accept()
