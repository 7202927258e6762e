"""The Sheet panel: the selected character, to read and play from, or to edit in place."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from wotg_desktop.game.character.moments import techniques_for_step
from wotg_desktop.game.character.wasted import outdone_by
from wotg_desktop.game.core.in_force import InForce, listed_for
from wotg_desktop.models.store import Store
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.canvas.canvas import Canvas, CanvasScroller
from wotg_desktop.ui.canvas.layout import KeptParts, Pen
from wotg_desktop.ui.input.layouts import key_of
from wotg_desktop.ui.sheet import pages
from wotg_desktop.ui.sheet.context import Folds, SheetContext
from wotg_desktop.ui.sheet.placeholder_note import PlaceholderNote
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.frames import Card, column

if TYPE_CHECKING:
    from wotg_desktop.ui.sheet.edit.editor import Editor

_EDITED_AT = {"traits": "story"}
_PLANNER = "destiny"
_FEW_IN_FORCE = 2  # Any more are chips, which leave room for the pages.


class SheetPanel(Card):
    edit_toggled = Signal()

    def __init__(self, store: Store, actions: Actions, *, wide: bool) -> None:
        super().__init__()
        self._store, self._actions, self._wide = store, actions, wide
        self._tabs = pages.PLAY_TABS if wide else pages.RUN_TABS
        self._character, self._table, self._tab = store.shown, store.state.table, next(iter(self._tabs))
        self._toggled: set[str] = set()  # Techniques that were opened; or folded, where all start open.
        self._editor: Editor | None = None
        self._planning = False  # The editor shows the Destiny page.
        self._kept = KeptParts()
        self._canvas = Canvas("Character sheet", self._write)
        self._note = PlaceholderNote(store, self._canvas.rewrite)
        self._scroller = CanvasScroller(self._canvas)
        self._layout = column(self._scroller)
        self._layout.setContentsMargins(8, 10, 2, 10)
        self.setLayout(self._layout)
        self.setAccessibleName("Sheet")
        self._helping = self._helping_now()
        self.setMinimumWidth(min(look.px(260), 330))
        self._in_force: list[InForce] = []  # It may come from someone else.
        store.changed.connect(self._refresh)

    @property
    def editing(self) -> bool:
        return self._editor is not None

    def follow(self, old: "SheetPanel") -> None:
        """Open where the panel that this replaces was open."""
        if old._wide == self._wide:
            self._toggled = old._toggled
            self._turn_to(old._tab)

    def _turns_page(self, event: QKeyEvent) -> bool:
        return self._actions.is_key(key_of(event), "next_tab")

    def edit(self, section: str = "") -> None:
        """Edit the character shown, from their name or at a section such as "kung_fu"."""
        self._open(section, planning=False)

    def plan(self) -> None:
        self._open(_PLANNER, planning=True)

    def _new_editor(self, who: str) -> "Editor":
        from wotg_desktop.models.questions.cast import library_of  # Most starts never need these.
        from wotg_desktop.ui.sheet.edit.editor import Editor
        from wotg_desktop.ui.sheet.edit.planner import Planner

        if not self._planning:
            return Editor(self._store, who, turns_page=self._turns_page)
        editor = Editor(self._store, who, Planner(library_of(self._store).styles), self._turns_page)
        tabs = self._tabs.items() if self._wide else ()
        editor.ways_out = [
            (Face(text, "chip", on=tab == _PLANNER), partial(self._turn_to, tab)) for tab, text in tabs
        ]
        return editor

    def _open(self, section: str, *, planning: bool) -> None:
        if (character := self._store.shown) is None:
            return
        self._store.autosave.finish()
        if self._editor and (self._editor.who, self._planning) != (character.id, planning):
            self._leave()
        if self._editor is None:
            self._planning = planning
            self._editor = self._new_editor(character.id)
            self._editor.finished.connect(self._leave)
            self._scroller.hide()
            self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # A click in the margin stays in the editor.
            self.setFocusProxy(self._editor)
            self._layout.addWidget(self._editor)
            self._editor.show()
            self._layout.activate()
            self.edit_toggled.emit()
        self._editor.open_at(section)

    def toggle_edit(self) -> None:
        if self._editor:
            self._editor.finish()
        else:
            self._edit_here("")

    def next_tab(self) -> None:
        if self._editor and self._planning:
            self._turn_to(next(iter(self._tabs)))
        elif self._editor:
            self._editor.next_tab()
        else:
            tabs = list(self._tabs)
            self._turn_to(tabs[(tabs.index(self._tab) + 1) % len(tabs)])

    def _edit_here(self, section: str) -> None:
        tabbed = self._character and self._character.sheet.pool is None
        turned = tabbed and self._tab != next(iter(self._tabs)) and self._tab != "skills"
        self.edit(section or (_EDITED_AT.get(self._tab, self._tab) if turned else ""))

    def _leave(self) -> None:
        editor, self._editor = self._editor, None
        if editor:
            self.setFocusProxy(None)  # type: ignore[arg-type]
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            # Left alone, the focus would jump to the next control, which would then swallow Enter.
            holder = self.parentWidget()
            while holder and holder.focusPolicy() == Qt.FocusPolicy.NoFocus:
                holder = holder.parentWidget()
            if editor.holds_focus:
                (holder or self).setFocus()
            editor.hide()
            editor.deleteLater()
        self._scroller.show()
        self.edit_toggled.emit()
        self._refresh()

    def _turn_to(self, tab: str) -> None:
        if tab == _PLANNER:
            self.plan()
            return
        if self._editor:
            self._editor.finish()
        self._tab = tab
        self._helping = self._helping_now()
        self._canvas.rewrite()

    def _toggle(self, technique: str) -> None:
        self._toggled ^= {technique}
        self._canvas.rewrite()

    def _follow_the_switcher(self) -> None:
        """A player's panels all show one character."""
        if self._editor and (shown := self._store.shown) and shown.id != self._editor.who:
            self._editor.finish()

    def _helping_now(self) -> dict[str, str]:
        """It takes time to work out, so only while kung fu shows."""
        character = self._store.shown
        showing = self._wide or self._tab == "kung_fu" or pages.is_tall(self._canvas.room)
        if not character or not (showing or character.sheet.pool is not None):
            return {}
        state, who = self._store.state, character.id
        return {each.name: outdone_by(state, who, each) for each in techniques_for_step(state, who)}

    def _refresh(self) -> None:
        character, table = self._store.shown, self._store.state.table
        if self._editor:
            if self._wide:  # Later, so that saving a field never starts a command inside another.
                QTimer.singleShot(0, self, self._follow_the_switcher)
            return
        now = self._helping_now()
        in_force = listed_for(self._store.state, character.id) if character else []
        same = character is self._character and table is self._table
        if same and (now, in_force) == (self._helping, self._in_force):
            return
        self._in_force = in_force
        if character and self._character and character.id != self._character.id:
            self._scroller.verticalScrollBar().setValue(0)
            self._toggled.clear()
        self._character, self._table, self._helping = character, table, now
        self._canvas.rewrite()

    def _write(self, pen: Pen) -> None:
        if self._character is None or self._character.id not in self._store.state.characters:
            pages.nobody(pen, self._actions)
            return
        character, room, opened = self._character, self._canvas.room, self._toggled
        sheet = SheetContext(
            self._store, self._actions, character, self._table, self._wide, self._edit_here, room, self._kept
        )
        if not self._wide:
            few = (
                len(character.vitals.effects) + len(listed_for(self._store.state, character.id))
                <= _FEW_IN_FORCE
            )
            pages.standing(pen, sheet, self._note.dismissal(character), in_full=few)
        else:
            self._tabs = pages.play_tabs(pen, room)
            self._tab = self._tab if self._tab in self._tabs else next(iter(self._tabs))
            if pages.has_room_for_texts(pen.width, room):
                opened = opened ^ {each.name for each in character.sheet.techniques}
        page = pages.play_page if self._wide else pages.run_page
        page(pen, sheet, self._tab, self._turn_to, Folds(opened, self._helping, self._toggle))
        pen.skip(-6)
