"""The Sheet panel: the selected character, to read and play from, or to edit in place."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from wotg_desktop.models.store import Store
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.canvas.canvas import Canvas, CanvasScroller
from wotg_desktop.ui.canvas.layout import Pen
from wotg_desktop.ui.sheet import pages
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.frames import Card, column

if TYPE_CHECKING:
    from wotg_desktop.ui.sheet.edit.editor import Editor


class SheetPanel(Card):
    def __init__(self, store: Store, actions: Actions, *, wide: bool) -> None:
        super().__init__()
        self._store, self._actions, self._wide = store, actions, wide
        self._character, self._table, self._tab = store.shown, store.state.table, "skills"
        self._editor: Editor | None = None
        self._canvas = Canvas("Character sheet", self._write)
        self._scroller = CanvasScroller(self._canvas)
        self._layout = column(self._scroller)
        self._layout.setContentsMargins(8, 10, 2, 10)
        self.setLayout(self._layout)
        self.setAccessibleName("Sheet")
        self.setMinimumWidth(min(look.px(260), 330))
        store.changed.connect(self._refresh)

    @property
    def editing(self) -> bool:
        return self._editor is not None

    def edit(self, section: str = "") -> None:
        """Edit the character shown, from their name or at a section such as "kung_fu"."""
        from wotg_desktop.ui.sheet.edit.editor import Editor  # Most starts never need it.

        if (character := self._store.shown) is None:
            return
        self._store.autosave.finish()
        if self._editor and self._editor.who != character.id:
            self._leave()
        if self._editor is None:
            self._editor = Editor(self._store, character.id)
            self._editor.finished.connect(self._leave)
            self._scroller.hide()
            self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # A click in the margin stays in the editor.
            self.setFocusProxy(self._editor)
            self._layout.addWidget(self._editor)
            self._editor.show()
            self._layout.activate()
        self._editor.open_at(section)

    def toggle_edit(self) -> None:
        if self._editor:
            self._editor.finish()
        else:
            self._edit_here("")

    def next_tab(self) -> None:
        if self._editor:
            self._editor.next_tab()
        else:
            tabs = list(pages.TABS)
            self._turn_to(tabs[(tabs.index(self._tab) + 1) % len(tabs)])

    def _edit_here(self, section: str) -> None:
        tabbed = not self._wide and self._character and self._character.sheet.pool is None
        self.edit(section or (self._tab if tabbed and self._tab != "skills" else ""))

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
        self._refresh()

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self._canvas.rewrite()

    def _refresh(self) -> None:
        character, table = self._store.shown, self._store.state.table
        if self._editor or (character is self._character and table is self._table):
            return
        if character and self._character and character.id != self._character.id:
            self._scroller.verticalScrollBar().setValue(0)
        self._character, self._table = character, table
        self._canvas.rewrite()

    def _write(self, pen: Pen) -> None:
        if self._character is None:
            pages.nobody(pen, self._actions)
            return
        sheet = SheetContext(
            self._store, self._actions, self._character, self._table, self._wide, self._edit_here
        )
        pages.character_page(pen, sheet, self._tab, self._turn_to, self._canvas.room)
