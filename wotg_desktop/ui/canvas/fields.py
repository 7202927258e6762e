"""The fields over a page's blanks. What is typed is kept on Enter or on leaving, never key by key."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from wotg_desktop.ui.canvas.canvas import Canvas, SpotButton
from wotg_desktop.ui.canvas.layout import Blank, Page, Pen, Run, Spot
from wotg_desktop.ui.style.stock_style import scroll_bar_style
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import ENTER_KEYS
from wotg_desktop.ui.widgets.text import Field, offers_undo

_BY_HAND = (
    Qt.FocusReason.TabFocusReason,
    Qt.FocusReason.BacktabFocusReason,
    Qt.FocusReason.MouseFocusReason,
    Qt.FocusReason.PopupFocusReason,
)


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
        self._entry, self._number = entry, entry.blank.kind == "number"
        self.setMinimumWidth(0)
        if self._number:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._entry.keep()
            self.selectAll()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self._number:
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._entry.left(event)


class _Paragraph(QPlainTextEdit):
    def __init__(self, entry: "BlankField", canvas: "FormCanvas") -> None:
        super().__init__(canvas)
        self._entry = entry
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # Not by the wheel.
        self.document().setDocumentMargin(2)
        self.verticalScrollBar().setStyleSheet(scroll_bar_style())

    def event(self, event: QEvent) -> bool:
        if offers_undo(event) and not self.document().isModified():
            event.ignore()
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        prose = self._entry.blank.kind == "prose"
        if event.key() in ENTER_KEYS and (held & Qt.KeyboardModifier.ControlModifier or not (prose or held)):
            self._entry.keep()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.moveCursor(QTextCursor.MoveOperation.End)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._entry.left(event)


class BlankField:
    """A blank and its field."""

    def __init__(self, canvas: "FormCanvas", blank: Blank) -> None:
        self.blank, self.refused, self._canvas, self._shown = blank, False, canvas, ""
        self.widget = (_Line if blank.kind in ("line", "number") else _Paragraph)(self, canvas)
        self.widget.setStyleSheet(_style(False))

        self.cover(blank)
        self.restore()
        self.widget.show()

    @property
    def typed(self) -> str:
        return self.widget.text() if isinstance(self.widget, _Line) else self.widget.toPlainText()

    def cover(self, blank: Blank) -> None:
        old, self.blank = self.blank, blank
        self.widget.setGeometry(*blank.box)
        self.widget.setFont(look.font(blank.role))
        self.widget.setAccessibleName(blank.name)
        self.widget.setPlaceholderText(blank.hint)
        if blank.text != old.text:
            self.restore()

    def restore(self) -> None:
        """Show what the sheet holds."""
        if isinstance(self.widget, _Line):
            self.widget.setText(self.blank.text)
            self.widget.setCursorPosition(0)
            if self.widget.hasFocus():
                self.widget.selectAll()
        else:
            if self.typed != self.blank.text:
                self.widget.setPlainText(self.blank.text)
            self.widget.document().setModified(False)
        self._shown = self.typed  # Qt changes some characters, and that is not an edit.
        self._mark(False)

    def keep(self) -> bool:
        typed, shown = self.typed, self._shown
        if typed == shown and not self.refused:
            return True
        self._shown = typed  # Keeping it may move the focus, which must not keep it twice.
        kept = typed == shown or self.blank.take(typed.strip())
        if kept:
            self.restore()
        else:
            self._shown = shown
            self._mark(True)
        return kept

    def left(self, event: QFocusEvent) -> None:
        if event.reason() in _BY_HAND:
            self.keep()
        elif self.typed != self._shown:
            self._canvas.interrupted.emit()

    def _mark(self, refused: bool) -> None:
        if refused != self.refused:
            self.refused = refused
            self.widget.setStyleSheet(_style(refused))
            self._canvas.judged.emit()


class FormCanvas(Canvas):
    interrupted = Signal()  # The program took the focus from a half-typed field, perhaps in mid-command.
    judged = Signal()  # A field was refused, or no longer is.

    def __init__(self, name: str, write: Callable[[Pen], None]) -> None:
        super().__init__(name, write)
        self.entries: dict[Hashable, BlankField] = {}
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.interrupted.connect(self._keep_unfocused, Qt.ConnectionType.QueuedConnection)

    @property
    def refused(self) -> list[BlankField]:
        return [entry for entry in self.entries.values() if entry.refused]

    def commit(self) -> bool:
        kept = [entry.keep() for entry in list(self.entries.values())]
        return all(kept)

    def _keep_unfocused(self) -> None:
        for entry in list(self.entries.values()):
            if not entry.widget.hasFocus():
                entry.keep()

    def activate(self, run: Run, button: SpotButton | None = None) -> None:
        """Finish the typing first. The focus follows the click, so that Tab goes on from there."""
        if self.commit():
            if button:
                button.setFocus()
            run()
        elif self.refused:
            self.go_to(self.refused[0].blank.key)

    def go_to(self, key: Hashable) -> None:
        if entry := self.entries.get(key):
            entry.widget.setFocus(Qt.FocusReason.TabFocusReason)
            entry.widget.selectAll()
            self.reveal(entry.widget)

    def _place(self, page: Page) -> None:
        blanks = {each.key: each for each in page.controls if isinstance(each, Blank)}
        for key in self.entries.keys() - blanks.keys():
            gone = self.entries.pop(key)
            gone.restore()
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
