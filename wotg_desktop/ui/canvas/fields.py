"""The text fields that lie over a page's blanks."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent, QTextCursor
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QWidget

from wotg_desktop.models.forms.typed_form import FormKind
from wotg_desktop.models.store import Store
from wotg_desktop.ui.canvas.canvas import Canvas, SpotButton
from wotg_desktop.ui.canvas.layout import Blank, Page, Pen, Run, Spot
from wotg_desktop.ui.canvas.marks import Box
from wotg_desktop.ui.style.stock_style import menu_style, scroll_bar_style
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import ENTER_KEYS
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.text import Field, is_for_the_window, menu_text


def _style(refused: bool) -> str:
    t = look.tokens
    return f"""
    QLineEdit, QPlainTextEdit {{
        background: transparent; color: {t.danger if refused else t.text}; padding: 0;
        border: 1px solid transparent; border-bottom-color: {t.danger if refused else t.line};
        placeholder-text-color: {t.muted};
        selection-background-color: {t.accent}; selection-color: {t.on_accent};
    }}
    QLineEdit:hover, QPlainTextEdit:hover {{ border-bottom-color: {t.muted}; }}
    QLineEdit:focus, QPlainTextEdit:focus {{
        background: {t.window}; border: 1px solid {t.danger if refused else t.accent}; border-radius: 4px;
    }}
    """


class _Line(Field):
    def __init__(self, entry: "BlankField", canvas: "FormCanvas") -> None:
        super().__init__("", parent=canvas)
        self._entry, self._canvas = entry, canvas
        self._inputs, self._number = canvas.inputs, entry.blank.kind == "number"
        self._is_name = entry.blank.key == "name"
        self.setMinimumWidth(0)
        if self._number:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Many lines pasted into a name are a sheet, so they are left to the window's Paste."""
        pasting = self._is_name and event.matches(QKeySequence.StandardKey.Paste)
        if pasting and QGuiApplication.clipboard().text().strip().count("\n") > 1:
            event.ignore()
        elif event.key() in ENTER_KEYS:
            self._inputs.finish()
            if self._number or self._entry.refused:
                self.selectAll()
            if not (self._entry.blank.alone or self._entry.refused):
                self._canvas.go_past(self._entry.blank.key)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self._number:
            self.selectAll()


class _Paragraph(QPlainTextEdit):
    def __init__(self, entry: "BlankField", canvas: "FormCanvas") -> None:
        super().__init__(canvas)
        self._entry, self._inputs = entry, canvas.inputs
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # Not by the wheel.
        self.document().setDocumentMargin(2)
        self.verticalScrollBar().setStyleSheet(scroll_bar_style())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        prose = self._entry.blank.kind == "prose"
        if event.key() in ENTER_KEYS and (held & Qt.KeyboardModifier.ControlModifier or not (prose or held)):
            self._inputs.finish()
        elif is_for_the_window(event, can_undo=self.document().isUndoAvailable()):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.moveCursor(QTextCursor.MoveOperation.End)


class BlankField:
    """A blank and its field."""

    def __init__(self, canvas: "FormCanvas", blank: Blank) -> None:
        self.blank, self.refused = blank, False
        self.widget = (_Line if blank.kind in ("line", "number") else _Paragraph)(self, canvas)
        self.widget.setStyleSheet(_style(False))
        self.cover(blank)
        canvas.inputs.bind(blank.key, self.widget)
        self.widget.show()

    def cover(self, blank: Blank) -> None:
        self.blank = blank
        self.widget.setGeometry(*blank.box)
        self.widget.setFont(look.font(blank.role))
        self.widget.setAccessibleName(blank.name)
        self.widget.setPlaceholderText(blank.hint)

    def mark(self, refused: bool) -> None:
        if refused != self.refused:
            self.refused = refused
            self.widget.setStyleSheet(_style(refused))


class FormCanvas(Canvas):
    """A page whose blanks save themselves. Each blank's key is the name of a field of `kind`."""

    def __init__(
        self, name: str, write: Callable[[Pen], None], store: Store, kind: FormKind, key: str
    ) -> None:
        super().__init__(name, write)
        self.entries: dict[str, BlankField] = {}
        self.inputs = SavedInputs(self, store, kind, key)
        self.inputs.shown.connect(self._mark)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def refused(self) -> list[BlankField]:
        return [entry for entry in self.entries.values() if entry.refused]

    def _mark(self) -> None:
        drafts = self.inputs.form.drafts
        for key, entry in self.entries.items():
            entry.mark(key in drafts and bool(drafts[key].reason))

    def activate(self, run: Run, button: SpotButton | None = None) -> None:
        """Finish the typing first. The focus follows the click, so that Tab goes on from there."""
        self.inputs.finish()
        if button:
            button.setFocus()
        run()

    def go_to(self, key: str) -> None:
        if entry := self.entries.get(key):
            entry.widget.setFocus(Qt.FocusReason.TabFocusReason)
            entry.widget.selectAll()
            self.reveal(entry.widget)

    def go_past(self, key: str) -> None:
        """To a number or an empty blank. Words that are there already would be lost to the next key."""
        blanks = [each for each in self.page.controls if isinstance(each, Blank)]
        for here, following in pairwise(blanks):
            if here.key == key and (following.kind == "number" or not following.text):
                self.go_to(following.key)

    def pop_up(self, box: Box, options: Mapping[str, Run], now: str = "") -> None:
        menu = QMenu(self)
        menu.setStyleSheet(menu_style())
        menu.aboutToHide.connect(menu.deleteLater)
        for text, run in options.items():
            menu.addAction(menu_text(text), run)
        menu.popup(self.mapToGlobal(QPoint(box[0], box[1] + box[3])))
        menu.setActiveAction(menu.actions()[list(options).index(now) if now in options else 0])

    def pop_up_at(self, name: str, options: Mapping[str, Run]) -> None:
        self.go_to_spot(name)
        if spot := next((each.spot for each in self._buttons if each.spot.name == name), None):
            self.pop_up(spot.box, options, "")

    def go_to_spot(self, name: str) -> None:
        if button := next((each for each in self._buttons if each.spot.name == name), None):
            button.setFocus(Qt.FocusReason.TabFocusReason)
            self.reveal(button)

    def _place(self, page: Page) -> None:
        blanks = {each.key: each for each in page.controls if isinstance(each, Blank)}
        for key in self.entries.keys() - blanks.keys():
            gone = self.entries.pop(key)
            self.inputs.unbind(key)
            if gone.widget.hasFocus():
                self.setFocus()
            gone.widget.hide()
            gone.widget.deleteLater()
        for key, blank in blanks.items():
            if key in self.entries:
                self.entries[key].cover(blank)
            else:
                self.entries[key] = BlankField(self, blank)
        buttons = iter(self._cover([each for each in page.controls if isinstance(each, Spot)]))
        order: list[QWidget] = [
            next(buttons) if isinstance(each, Spot) else self.entries[each.key].widget
            for each in page.controls
        ]
        self._chain(order)
        self.inputs.fill()
