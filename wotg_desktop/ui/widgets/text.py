"""Labels and a line of input, in plain text: Qt would read `<b>Li</b> & Wu` as markup and a shortcut."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPaintEvent, QPalette
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QSizePolicy, QWidget

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.stock_style import field_style
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.copying import CopyKey
from wotg_desktop.ui.widgets.text_metrics import width_of

_CONTROL = Qt.KeyboardModifier.ControlModifier
_NO_LIMIT = 2**31 - 1
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})


def tooltip(text: str) -> str:
    return f"<qt>{text.translate(_ESCAPES)}</qt>" if text else ""


def menu_text(text: str) -> str:
    return text.replace("&", "&&").replace("\t", " ")


def is_for_the_window(event: QKeyEvent, *, can_undo: bool) -> bool:
    """Whether an input should leave this key alone. On Linux, Qt takes Ctrl+E and Ctrl+K for editing."""
    if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
        return not can_undo
    return event.key() in (Qt.Key.Key_E, Qt.Key.Key_K) and event.modifiers() == _CONTROL


class Label(QLabel):
    """One line that shortens to fit, or with `wrap` a paragraph that can be selected and copied."""

    def __init__(self, text: str = "", role: str = "body", ink: Ink = "text", *, wrap: bool = False) -> None:
        super().__init__()
        self._role = role
        self._ink: Ink | None = None
        self._heights: dict[tuple[int, int], int] = {}  # Of the present text, by width and least height.
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(look.font(role))
        self.setWordWrap(wrap)
        self.show_text(text, ink)

    def show_text(self, text: str, ink: Ink | None = None) -> None:
        if ink and ink != self._ink:
            self._ink = ink
            palette = self.palette()
            palette.setColor(QPalette.ColorRole.WindowText, look.colour(ink))
            self.setPalette(palette)
        if text != self.text():
            self._heights.clear()
            self.setText(text)

    def show_or_hide(self, text: str, ink: Ink | None = None) -> None:
        self.show_text(text, ink)
        self.setVisible(bool(text))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Only once it is pressed: a selectable QLabel keeps a whole document, which is slow to refill.
        if self.wordWrap() and event.button() == Qt.MouseButton.LeftButton:
            in_dialog = isinstance(self.window(), QDialog)
            if not in_dialog:
                CopyKey(self, self.selectedText, self._deselect)
            self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            if in_dialog:  # Or else a field would keep the focus, and Copy with it.
                self.setFocus()
        super().mousePressEvent(event)

    def _deselect(self) -> None:
        self.setSelection(0, 0)

    def sizeHint(self) -> QSize:
        if self.wordWrap():
            return super().sizeHint()
        return QSize(width_of(self.text(), self._role), look.metrics(self._role).height())

    def heightForWidth(self, width: int) -> int:
        """A layout asks several times for each change, and Qt would wrap the text each time."""
        if (room := (width, self.minimumHeight())) not in self._heights:
            self._heights[room] = super().heightForWidth(width)
        return self._heights[room]

    def minimumSizeHint(self) -> QSize:
        return QSize(0, look.metrics(self._role).height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.wordWrap():
            super().paintEvent(event)
            return
        right = self.alignment() & Qt.AlignmentFlag.AlignRight
        cramped = self._role == "title" and width_of(self.text(), "title") > self.width()
        role = "subtitle" if cramped else self._role
        with paint.begin(self) as painter:
            paint.text(
                painter,
                self.rect(),
                self.text(),
                role,
                self._ink or "text",
                paint.RIGHT if right else paint.LEFT,
            )


class MessageLine(Label):
    """Two lines that keep their place when empty, so that a message never shifts the form beside it."""

    def __init__(self, role: str = "small", ink: Ink = "danger") -> None:
        super().__init__("", role, ink, wrap=True)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(2 * look.metrics(role).lineSpacing() + 2)

    def show_or_hide(self, text: str, ink: Ink | None = None) -> None:
        self.show_text(text, ink)
        self.setToolTip(tooltip(text))

    def heightForWidth(self, width: int) -> int:
        return self.minimumHeight()


class Field(QLineEdit):
    """A line of input. With nothing typed to take back, it leaves Undo and Redo to the campaign."""

    def __init__(self, name: str, placeholder: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setMaxLength(_NO_LIMIT)  # Qt would silently cut the text at 32,767 characters.
        self.setPlaceholderText(placeholder)
        self.setStyleSheet(field_style())
        self.setFont(look.font())
        self.setMinimumWidth(look.px(36))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_for_the_window(event, can_undo=self.isModified() and bool(self.text())):
            event.ignore()
        else:
            super().keyPressEvent(event)
