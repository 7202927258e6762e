"""The kung fu window: a list of styles and techniques, beside the page of the one that is chosen."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.forms.sheet_edits import Change, Path, added, path_name, value_at
from wotg_desktop.models.forms.sheet_library import to_library
from wotg_desktop.models.forms.style_form import (
    NEW_STYLE,
    places,
    set_by_hand,
    with_new_technique,
    with_reading,
)
from wotg_desktop.models.forms.style_homes import StyleHome
from wotg_desktop.models.forms.style_typing import StyleTyping
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.rich_text import style_line
from wotg_desktop.models.views.technique_view import gist, reach_warning
from wotg_desktop.rules.kung_fu.abilities import ABILITY_KINDS
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.kung_fu.styles import Style, Technique, index_of
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.text.techniques.reader import with_known_clauses
from wotg_desktop.ui.canvas.canvas import CanvasScroller
from wotg_desktop.ui.canvas.fields import FormCanvas
from wotg_desktop.ui.canvas.layout import Pen, Run
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.kung_fu import pages
from wotg_desktop.ui.kung_fu.controls import PageContext
from wotg_desktop.ui.kung_fu.rows import answer_name
from wotg_desktop.ui.widgets.button import ENTER_KEYS, Button, Face
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.text import Label


def open_kung_fu(parent: QWidget, store: Store, home: StyleHome) -> "KungFuWindow":
    """Each home has one window at most."""
    store.autosave.finish()
    top = parent.window()
    shown = (
        each
        for each in top.findChildren(KungFuWindow)
        if each.live and each.home == home and each.store is store
    )
    window = next(shown, None) or KungFuWindow(top, store, home)
    window.raise_()
    window.activateWindow()
    return window


class KungFuWindow(LiveDialog):
    def __init__(self, parent: QWidget, store: Store, home: StyleHome) -> None:
        super().__init__(parent, store, "Kung fu")
        self.home, self._typing = home, StyleTyping(store, home)
        self._opened: int | None = None
        self._drawn: tuple[Sheet, Path, int | None] | None = None
        self._reason = ""
        self._list: RowList[Path] = RowList("Styles and techniques")
        self._canvas = FormCanvas("Kung fu editor", self._write, store, self._typing.kind, home.key)
        self._scroller = CanvasScroller(self._canvas)
        self._reach = Label("", "small", "warning", wrap=True)
        self._add = Button(Face("+ Technique", key=_keys("Ctrl+N")), self.add_technique)
        self._remove = Button("", lambda: self._take_out(self._typing.page))
        buttons = (self._add, Button("+ Style", self.add_style), Button("Paste a style…", self._paste))
        self._list.moved.connect(self._moved)
        self._canvas.inputs.shown.connect(self.refresh)
        for keys, run in (
            ("Ctrl+N", self.add_technique),
            ("Ctrl+PgUp", partial(self._step, -1)),
            ("Ctrl+PgDown", partial(self._step, 1)),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(run)
        self.refresh()
        body = row((self._list, 1), (column((self._scroller, 1), self._reach), 3), gap=12)
        self.present(body, *buttons, self._remove, None, self.close_button, size=(1140, 660), scroll=False)
        (self._list if self._typing.page else buttons[1]).setFocus()

    def turn_to(self, page: Path, key: str = "") -> None:
        """Show a style or a technique, and perhaps go to one of its fields."""
        self.finish_typing()
        if page != self._typing.page:
            self._typing.page, self._opened = page, None
            self._scroller.verticalScrollBar().setValue(0)
        self.refresh()
        if key:
            self._canvas.go_to(path_name((*page, key)))

    def add_style(self) -> None:
        if self._change(partial(added, path=("styles",), item=NEW_STYLE)):
            self.turn_to(("styles", len(self._typing.preview.styles) - 1), "name")

    def add_technique(self) -> None:
        """To the style that shows."""
        if (style := self._typing.page[:2]) and self._change(partial(with_new_technique, place=style)):
            count = len(value_at(self._typing.preview, style).techniques)
            self.turn_to((*style, "techniques", count - 1), "name")

    def finish_typing(self) -> None:
        self._canvas.inputs.finish()
        if not self.home.in_campaign:
            self.attempt(self._typing.finish)

    def refresh(self) -> None:
        if not self.live:
            return
        if self.home.get(self.store.state) is None:
            self.reject()
            return
        title = f"Kung fu · {self.home.name(self.store.state)}"
        self.heading.show_text(title)
        self.setWindowTitle(title)
        self._explain()
        sheet, typing = self._typing.preview, self._typing
        known = list(places(sheet))
        if typing.page not in known:
            typing.page = max((each for each in known if each < typing.page), default=next(iter(known), ()))
        owner = self.store.state.characters.get(self.home.key)
        self._reach.show_or_hide(
            reach_warning(replace(owner.sheet, styles=sheet.styles))
            if owner and self.home.in_campaign
            else ""
        )
        if self._drawn != (now := (sheet, typing.page, self._opened)):
            self._drawn = now
            self._list.show_rows([_row(sheet, each) for each in known], typing.page)
            self._remove.wear(Face("Remove the technique" if typing.page[2:] else "Remove the style"))
            self._remove.setEnabled(bool(known))
            self._add.setEnabled(bool(known))
            self._canvas.rewrite()

    def _explain(self) -> None:
        drafts = [each for each in self._canvas.inputs.form.drafts.values() if each.reason]
        here = [each.reason for each in drafts if each.field in self._canvas.entries]
        reason = next(iter([*here, *(f"{each.title}: {each.reason}" for each in drafts)]), "")
        if reason != self._reason:
            self._reason = reason
            self.message.show_or_hide(reason, "danger")

    def _write(self, pen: Pen) -> None:
        sheet, place = self._typing.preview, self._typing.page
        page = PageContext(
            sheet,
            self._opened,
            self._change,
            self._append,
            self._take_out,
            self._open_ability,
            self.change_clause,
            partial(self.turn_to, key="name"),
            self._canvas.pop_up,
        )
        if place not in places(sheet):
            pages.empty_page(pen)
        elif place[2:]:
            pages.technique_page(pen, page, place)
        else:
            pages.style_page(pen, page, place, self._shelve)

    def _change(self, change: Change) -> bool:
        self.finish_typing()
        return self._done(partial(self._typing.change, change))

    def _take_out(self, path: Path) -> None:
        self.finish_typing()
        if self._done(partial(self._typing.remove, path)) and "abilities" in path:
            self._open_ability(None)

    def _done(self, deed: Run) -> bool:
        if done := self.attempt(deed):
            self._reason = ""  # The attempt cleared the message.
            self.refresh()
        return done

    def _append(self, path: Path, item: object) -> None:
        """An ability opens at its first control, and a reminder is ready to be typed over."""
        if not self._change(lambda sheet: set_by_hand(sheet, path, (*value_at(sheet, path), item))):
            return
        at = len(value_at(self._typing.preview, path)) - 1
        if isinstance(item, str):
            self._canvas.go_to(path_name((*path, at)))
        else:
            self._open_ability(at)
            self._canvas.go_to_spot("Kind")

    def change_clause(self, place: Path, at: int) -> None:
        """The menus start from what was read. If nothing was, nothing is played until a kind is picked."""
        self.turn_to(place)
        clause = with_known_clauses(value_at(self._typing.preview, place)).clauses[at]
        if clause.gives != Mechanics():
            self._play_clause(place, at, clause.gives)
            return
        kinds = {
            kind.TITLE: partial(self._play_clause, place, at, Mechanics((kind(),))) for kind in ABILITY_KINDS
        }
        self._canvas.pop_up_at(answer_name("Change", clause.text), kinds)

    def _play_clause(self, place: Path, at: int, gives: Mechanics) -> None:
        """Its first ability's menus open; or, if it only says how long, the menu for that."""
        if not self._change(partial(with_reading, place=place, at=at, gives=gives)):
            return
        technique: Technique = value_at(self._typing.preview, place)
        own = gives.abilities
        self._open_ability(
            next((n for n, each in enumerate(technique.mechanics.abilities) if each in own), None)
        )
        self._canvas.go_to_spot("Kind" if own else "Lasts")

    def _open_ability(self, at: int | None) -> None:
        self._opened = at
        self.refresh()

    def _moved(self) -> None:
        if (page := self._list.current) is not None:
            self.turn_to(page)

    def _step(self, by: int) -> None:
        self._list.step(by)
        self.turn_to(self._typing.page, "name")

    def _shelve(self) -> None:
        self.finish_typing()
        style = value_at(self._typing.preview, self._typing.page)
        self.attempt(lambda: self.report(to_library(self.store, "styles", [style])))

    def _paste(self) -> None:
        self.finish_typing()
        self.store.style_paste_asked.emit((self, self.store, self.home, self._pasted))

    def _pasted(self, style: Style) -> None:
        if (at := index_of(self._typing.preview.styles, style.name)) is not None:
            self.turn_to(("styles", at))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self._list.hasFocus():
            self.turn_to(self._typing.page, "name")
        else:
            super().keyPressEvent(event)


def _keys(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def _row(sheet: Sheet, place: Path) -> ListRow[Path]:
    thing = value_at(sheet, place)
    if isinstance(thing, Style):
        return ListRow(place, thing.name, style_line(thing), "STYLE", thing.colour or "text")
    return ListRow(place, thing.name, f"{thing.cost} · {gist(thing)}", str(thing.level))
