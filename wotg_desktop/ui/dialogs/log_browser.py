"""The whole log: search it, filter it, copy from it, export it, and correct an old entry."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from wotg_desktop.game.core.players_log import as_now_shared
from wotg_desktop.models import ways_out
from wotg_desktop.models.questions.corrections import correct
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.log_model import ink_of
from wotg_desktop.models.views.log_search import PAGE, LogSearch, place_of
from wotg_desktop.models.views.rich_text import Passage
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.campaign.log import LogEntry
from wotg_desktop.storage.disk.file_names import safe_file_name
from wotg_desktop.storage.disk.text_files import write_file
from wotg_desktop.storage.export.log_export import as_bbcode, as_markdown, as_text
from wotg_desktop.storage.export.version import Audience, Version
from wotg_desktop.ui.dialogs.files import choose_to_save
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.style.stock_style import menu_style
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.inputs import Switch
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.text import Field, menu_text
from wotg_desktop.ui.widgets.text_pane import TextPane

_FILTERS = {"session": "All sessions", "scene": "All scenes", "who": "Everyone"}
_FOR_PLAYERS = "As the players may read it"
_HINT = Passage("Select an entry to see how it came about, or several to copy them.", ink="muted")
_LONG_LOG = 5_000  # Steps. Past this, searching waits for a pause in the typing.
_PAUSE_MS = 200


class LogDialog(LiveDialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, store, "Log")
        self._search = LogSearch()
        self._text = Field("Search the log", "Search the log")
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._chips = {
            name: Button(Face(text, "chip", menu=True), partial(self._offer, name))
            for name, text in _FILTERS.items()
        }
        self._list: RowList[LogEntry] = RowList("Log entries", lines=1, several=True)
        self._page = TextPane("Details")
        self._copiers = (
            Button(Face("Copy text", tip=_FOR_PLAYERS), partial(self._copy, as_text)),
            Button(Face("Copy BBCode", tip=_FOR_PLAYERS), partial(self._copy, as_bbcode)),
        )
        self._correct = Button("Correct…", self._correct_it)
        self._text.textChanged.connect(self._typed)
        self._pause.timeout.connect(self._search_text)
        self._list.moved.connect(self.refresh)
        self.steer(self._text, self._list.step)
        store.logged.connect(self._logged)
        QShortcut(QKeySequence.StandardKey.Copy, self).activated.connect(self._copiers[0].click)
        self._read()
        players = Switch("Players’ version", lambda on: self._narrow(players=on))
        body = column(
            row((self._text, 1), *self._chips.values(), players),
            (row((self._list, 5), (self._page, 3), gap=12), 1),
            gap=10,
        )
        export = Button(
            Face("Export Markdown…", tip=f"Every entry that the filters let through. {_FOR_PLAYERS}"),
            self._choose_file,
        )
        own = ways_out.own_version(store)
        self._own = Button(
            Face(own[0].upper() + own[1:], menu=True, tip="With every secret"), self._offer_own
        )
        self.present(
            body,
            *self._copiers,
            export,
            self._own,
            None,
            self._correct,
            self.close_button,
            size=(980, 590),
            scroll=False,
        )
        self._text.setFocus()

    def refresh(self) -> None:
        chosen = [replace(e, event=as_now_shared(self.store.state, e.event)) for e in self._list.chosen]
        several = [Passage(f"{len(chosen):,} entries selected", "large")] if chosen else [_HINT]
        passages = self._search.passages(chosen[0]) if len(chosen) == 1 else several
        self._page.show_passages(passages)
        self._correct.setEnabled(len(chosen) == 1 and bool(chosen[0].event.changes))
        for button in self._copiers:
            button.setEnabled(bool(chosen))

    def _rows(self, before: LogEntry | None = None) -> Sequence[ListRow[LogEntry]]:
        try:
            entries = (
                list(islice(self._search.entries(self.store.campaign, before), PAGE)) if self.live else []
            )
        except Refusal as refusal:
            self.message.show_or_hide(str(refusal), "danger")
            self._list.empty = "The log cannot be read."
            return ()
        return [self._row(each) for each in entries]

    def _row(self, entry: LogEntry) -> ListRow[LogEntry]:
        ink = ink_of(entry.event)
        return ListRow(entry, self._search.words(entry), aside=place_of(entry), ink=ink)

    def _read(self, keep: LogEntry | None = None) -> None:
        self._list.empty = "Nothing has happened yet." if self._search == LogSearch() else "No entry matches."
        self._list.show_rows(self._rows(), keep, self._rows)
        self.refresh()

    def _logged(self, entries: list[LogEntry] | None) -> None:
        if not self.live:
            return
        if entries is None or self._search.players:
            self._read(self._list.current)
        elif fresh := [each for each in reversed(entries) if self._search.passes(each)]:
            self._list.add_above([self._row(each) for each in fresh])
            self.refresh()

    def _typed(self) -> None:
        if self.store.campaign.cursor > _LONG_LOG:
            self._pause.start()
        else:
            self._search_text()

    def _search_text(self) -> None:
        self._narrow(text=self._text.text().strip())

    def _narrow(self, **changes: Any) -> None:
        self._search = replace(self._search, **changes)
        self._read()
        self._list.move_to(0)

    def _choices(self, name: str) -> dict[Any, str]:
        state, session = self.store.state, self.store.campaign
        if name == "session":
            return {
                n: f"Session {n}: {each.date}" for n, each in reversed(list(enumerate(state.sessions, 1)))
            }
        if name == "scene":
            return {
                n: f"Scene {n}: {title}" if title else f"Scene {n}" for n, title in reversed(session.scenes())
            }
        everyone = (*state.characters.values(), *session.removed())
        return {
            each.id: (each.as_seen if self._search.players else each).name
            for each in everyone
            if not (self._search.players and each.is_unseen)
        }

    def _offer(self, name: str) -> None:
        choices: dict[Any, str] = {None: _FILTERS[name]}
        if self.attempt(lambda: choices.update(self._choices(name))):
            menu, chip = QMenu(self), self._chips[name]
            menu.setStyleSheet(menu_style())
            menu.aboutToHide.connect(menu.deleteLater)
            for value, text in choices.items():
                menu.addAction(menu_text(text)).triggered.connect(partial(self._filter, name, value, text))
            menu.popup(chip.mapToGlobal(QPoint(0, chip.height())))

    def _filter(self, name: str, value: Any, text: str, _checked: bool = False) -> None:
        self._chips[name].wear(
            Face(text if len(text) < 26 else f"{text[:24]}…", "chip", on=value is not None, menu=True)
        )
        self._narrow(**{name: value})

    def _offer_own(self) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addAction("Copy text", partial(self._copy, as_text, Audience.GM))
        menu.addAction("Copy BBCode", partial(self._copy, as_bbcode, Audience.GM))
        menu.addAction("Export Markdown…", partial(self._choose_file, Audience.GM))
        menu.popup(self._own.mapToGlobal(QPoint(0, self._own.height())))

    def _copy(self, worded: Callable[[Version], str], audience: Audience = Audience.PLAYERS) -> None:
        def copy() -> None:
            ways_out.to_clipboard(ways_out.entries(self.store, self._list.chosen, worded, audience))
            whose = (
                "the players’ version" if audience is Audience.PLAYERS else ways_out.own_version(self.store)
            )
            self.report(f"Copied {whose}. Shift or Ctrl selects several entries.")

        self.attempt(copy)

    def _choose_file(self, audience: Audience = Audience.PLAYERS) -> None:
        name = f"{self.store.state.about.name} log{' for players' if audience is Audience.PLAYERS else ''}"
        export = partial(self._export_to, audience)
        choose_to_save(self, "Export the log", safe_file_name(name, ".md"), "Markdown (*.md)", export)

    def _export_to(self, audience: Audience, path: Path) -> None:
        def export() -> None:
            text = as_markdown(ways_out.log(self.store, audience, self._search), self._search.session)
            write_file(path, text.encode())
            self.report(f"Saved as “{path.name}”.")

        self.attempt(export)

    def _correct_it(self) -> None:
        entry, window = self._list.current, self.parentWidget()
        if entry and window and self.store.do(lambda: correct(self.store, entry)):
            self.accept()  # The question is asked in the main window, which this would cover.
            window.activateWindow()
