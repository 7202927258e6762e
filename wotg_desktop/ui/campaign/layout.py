"""The Campaign layout: the cast, the tabs, and the recap or a person. No key of the fight works here."""

from functools import partial
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.prompts.choices import Question
from wotg_desktop.models.campaign.cast_list import CastRow
from wotg_desktop.models.questions.corrections import correct
from wotg_desktop.models.store import Store
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.campaign.bookmark import Bookmark, Tab
from wotg_desktop.ui.campaign.cast_panel import CastPanel
from wotg_desktop.ui.campaign.encounters_page import EncountersPage
from wotg_desktop.ui.campaign.library_page import LibraryPage
from wotg_desktop.ui.campaign.notes_page import NotesPage
from wotg_desktop.ui.campaign.parts import CampaignPage, TabButton
from wotg_desktop.ui.campaign.person_panel import PersonPanel
from wotg_desktop.ui.campaign.recap_panel import RecapPanel
from wotg_desktop.ui.campaign.sessions_page import SessionsPage
from wotg_desktop.ui.river.picker import Picker
from wotg_desktop.ui.sheet.panel import SheetPanel
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Card, column, row
from wotg_desktop.ui.widgets.splitter import GAP, Splitter
from wotg_desktop.ui.widgets.text import Label

SomePage = TypeVar("SomePage", bound=CampaignPage)

_TABS: dict[Tab, type[CampaignPage]] = {
    "encounters": EncountersPage,
    "notes": NotesPage,
    "sessions": SessionsPage,
    "library": LibraryPage,
}
_WIDE, _TALL = 1100, 800  # With less width the third panel goes below, or else takes turns with the tabs.
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class CampaignLayout(QWidget):
    def __init__(self, store: Store, actions: Actions, bookmark: Bookmark) -> None:
        super().__init__()
        self._store, self._actions, self._bookmark = store, actions, bookmark
        self._pages: dict[type[CampaignPage], CampaignPage] = {}
        self._person: PersonPanel | None = None
        self._picker: Picker | None = None
        self._asker: QWidget | None = None
        self._selection, self._side_in_front = store.selection, False
        self.cast = CastPanel(store, actions, bookmark)
        self._tabs = {tab: TabButton(tab.title(), partial(self.open_tab, tab)) for tab in _TABS}
        self._to_recap = Button(Face("Recap", "quiet"), partial(self._bring_side, True))
        self._refusal = Label("", "small", "danger", wrap=True)
        self._stack = column()
        self._centre = Card()
        tabs = row(*self._tabs.values(), None, self._to_recap, gap=4)
        self._centre.setLayout(column(tabs, (self._stack, 1), gap=7, margin=10))
        self._recap = RecapPanel(store, self.show_person)
        self._to_tabs = Button(Face("‹ Back to the tabs", "quiet"), partial(self._bring_side, False))
        self._side, self._side_stack = QWidget(), column(row(self._to_tabs, None), (self._recap, 1), gap=0)
        self._side.setLayout(self._side_stack)
        self._right = Splitter(
            store, "campaign right", Qt.Orientation.Horizontal, {self._centre: 630, self._side: 380}
        )
        body = Splitter(store, "campaign", Qt.Orientation.Horizontal, {self.cast: 330, self._right: 1018})
        layout = column((body, 1), self._refusal, gap=2)
        layout.setContentsMargins(GAP, 0, GAP, 0)
        self.setLayout(layout)
        self._refusal.hide()
        self.setAccessibleName("Campaign layout")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.cast.list.opened.connect(self._open_row)
        store.asked.connect(self._ask)
        store.said.connect(self._said)
        store.changed.connect(self._changed)
        for keys, run in (
            (QKeySequence.StandardKey.Find, self._find),
            ("Ctrl+PgUp", partial(self._next_tab, -1)),
            ("Ctrl+PgDown", partial(self._next_tab, 1)),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(run)
        self._show_tab(bookmark.tab)

    def page(self, kind: type[SomePage]) -> SomePage:
        """Each is made when it is first needed."""
        if kind not in self._pages:
            self._pages[kind] = made = self._make(kind)
            made.hide()
            self._stack.addWidget(made)
            self._order_tabs()
        found = self._pages[kind]
        assert isinstance(found, kind)
        return found

    def _make(self, kind: type[CampaignPage]) -> CampaignPage:
        store, bookmark = self._store, self._bookmark
        if kind is EncountersPage:
            return EncountersPage(store, bookmark, self.show_person)
        if kind is NotesPage:
            return NotesPage(store, bookmark, self.show_person)
        if kind is LibraryPage:
            return LibraryPage(store, self._add_to_encounter)
        sessions = SessionsPage(store, self._actions, self.show_person)
        sessions.turned.connect(self._recap.follow)
        return sessions

    def _order_tabs(self) -> None:
        """Panels that are made late would otherwise come last for the Tab key."""
        panels = (self.cast, self._centre, self._side)
        chain, widget = [], self.nextInFocusChain()
        while widget and widget is not self:
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
                chain.append(widget)
            widget = widget.nextInFocusChain()
        ordered = [each for panel in panels for each in chain if panel.isAncestorOf(each)]
        for first, second in pairwise(ordered):
            QWidget.setTabOrder(first, second)

    def _show_tab(self, tab: Tab) -> CampaignPage:
        self._store.autosave.finish()
        self._bookmark.tab, shown = tab, self.page(_TABS[tab])
        for name, button in self._tabs.items():
            button.wear(Face(name.title(), on=name == tab))
        if tab != "sessions":
            self._recap.follow(None)
        for each in self._pages.values():
            if each is not shown:
                each.hide()
        self._bring_side(False)
        shown.show()
        return shown

    def open_tab(self, tab: Tab, key: str = "") -> None:
        if tab == "sessions":
            self._close_person()  # Its recap goes there.
        shown = self._show_tab(tab)
        if key:
            shown.turn_to(key)
        shown.setFocus()

    def end_session(self) -> None:
        self.open_tab("sessions")
        self.page(SessionsPage).show_ending(True)

    def _next_tab(self, by: int) -> None:
        tabs = list(_TABS)
        self.open_tab(tabs[(tabs.index(self._bookmark.tab) + by) % len(tabs)])

    def _find(self) -> None:
        self.cast.search.setFocus()
        self.cast.search.selectAll()

    @property
    def sheet(self) -> SheetPanel:
        """Of whoever is selected, who is shown for it."""
        self.show_person(self._store.actor.id)
        assert self._person
        return self._person.sheet

    def show_person(self, who: str) -> None:
        store = self._store
        if store.selection != (who,):
            store.autosave.finish()
            self._selection = (who,)
            store.select([who])
        if self._person is None:
            note = partial(self.open_tab, "notes")
            self._person = PersonPanel(store, self._actions, self._close_person, note, self._add_selected)
            self._side_stack.addWidget(self._person, 1)
        self._recap.hide()
        self._person.show()
        self.cast.list.mark(("person", who))
        self._bring_side(True)

    def _close_person(self) -> bool:
        if self._person is None or self._person.isHidden():
            return False
        if self._person.isAncestorOf(self.window().focusWidget()):
            self.setFocus()
        self._person.hide()
        self._recap.show()
        self.cast.list.mark(None)
        self._bring_side(False)
        return True

    def _add_selected(self) -> None:
        if person := self._store.selected:
            self._add_to_encounter(Troop(person.sheet, person=person.id))

    def _add_to_encounter(self, troop: Troop) -> None:
        page = self.page(EncountersPage)
        if page.add(troop):
            self._store.say(f"{troop.sheet.name} is added to {page.encounter.name}.")

    def _open_row(self, found: CastRow) -> None:
        if found.entry:
            self._store.do(partial(correct, self._store, found.entry))
        elif found.person:
            self.show_person(found.key)
        else:
            self.open_tab(next(tab for tab in _TABS if tab == found.kind), found.key)

    def _changed(self) -> None:
        store = self._store
        self._refusal.hide()
        if self._picker:
            self._picker.line.dismiss()
        before, self._selection = self._selection, store.selection
        if before and before[-1] not in store.state.characters:
            self._close_person()
        elif store.selection != before and store.picked:
            self.show_person(store.picked)

    def _said(self, text: str, refused: bool) -> None:
        if refused and self._picker and self._picker.line.question:
            self._picker.line.say(text)
        elif refused:
            self._refusal.show_or_hide(text)

    def _ask(self, question: Question) -> None:
        if self._picker is None:
            self._picker = Picker(self._store, self)
            self._picker.line.released.connect(self._give_keys_back)
        if not self._picker.line.question:
            self._asker = self.window().focusWidget()
        self._picker.ask(question)
        self._place_picker()
        self.window().activateWindow()

    def _give_keys_back(self) -> None:
        if not (self._picker and self._picker.isAncestorOf(self.window().focusWidget())):
            return
        showing = [each for each in self.findChildren(QWidget) if each is self._asker and each.isVisible()]
        next(iter(showing), self).setFocus()

    def _place_picker(self) -> None:
        if self._picker and self._picker.line.question:
            over = self._centre if self._centre.isVisible() else self._side
            wanted = max(self._picker.wanted_height(over.width()), look.px(320))
            self._picker.setGeometry(QRect(over.mapTo(self, QPoint()), over.size()))
            self._picker.resize(over.width(), min(wanted, self.height()))

    def _bring_side(self, in_front: bool) -> None:
        self._side_in_front = in_front
        self._arrange()

    def _arrange(self) -> None:
        wide = self.width() >= look.px(_WIDE) or not self.isVisible()
        both = wide or self.height() >= look.px(_TALL)
        self._right.setOrientation(Qt.Orientation.Horizontal if wide else Qt.Orientation.Vertical)
        self._centre.setHidden(not both and self._side_in_front)
        self._side.setHidden(not both and not self._side_in_front)
        self._to_recap.setHidden(both)
        self._to_tabs.setHidden(both or self._recap.isHidden())

    def minimumSizeHint(self) -> QSize:
        """It rearranges itself to fit, so its present panels must not hold the window open."""
        return QSize(640, 400)

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        self._place_picker()

    def _escape(self) -> None:
        if self._person and self._person.isVisible() and self._person.sheet.editing:
            self._person.sheet.toggle_edit()
        elif self.cast.search.text():
            self.cast.search.clear()
        elif self._close_person():
            pass
        elif self._bookmark.visiting:
            self._store.set_preparing(False)
        else:
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters that no field takes start a search."""
        commanding = event.modifiers() & ~(
            Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier
        )
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif event.key() in _STEPS and self.hasFocus():
            self.cast.list.step(_STEPS[event.key()])
        elif event.text().strip() and event.text().isprintable() and not commanding:
            self._find()
            self.cast.search.insert(event.text())
        else:
            event.ignore()
