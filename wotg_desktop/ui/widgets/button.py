"""Painted buttons and chips, and a row of them that wraps."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text import menu_text, tooltip
from wotg_desktop.ui.widgets.text_metrics import width_of

Kind = Literal["normal", "primary", "quiet", "chip"]

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Face(Struct, frozen=True):
    """How a button looks."""

    text: str
    kind: Kind = "normal"
    key: str = ""  # Shown after the text.
    tip: str = ""
    on: bool = False
    struck: bool = False
    ink: Ink | None = None  # In place of the usual one.
    menu: bool = False  # It opens a list.
    marked: bool = False  # The arrow keys have reached it.
    inert: bool = False  # It only explains; a click says why.

    @property
    def role(self) -> str:
        return "small" if self.kind in ("chip", "quiet") else "strong" if self.kind == "primary" else "body"

    @property
    def padding(self) -> int:
        return look.px(6 if self.kind == "quiet" else 8 if self.kind == "normal" and self.key else 10)

    @property
    def trailer(self) -> int:
        """The width of the key or the caret."""
        return look.px(12) if self.menu else width_of(self.key, "tiny") + look.px(6) if self.key else 0


class Button(QAbstractButton):
    """A click never takes the keyboard's focus, so single-letter keys keep working."""

    def __init__(
        self, face: Face | str, run: Callable[[], object] | None = None, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.face, self._run, self._size = Face(""), run, QSize()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._clicked)
        self.wear(Face(face) if isinstance(face, str) else face)

    def wear(self, face: Face, run: Callable[[], object] | None = None) -> None:
        self._run = run or self._run
        if face == self.face and self._size.isValid():
            return
        old, self.face = self.face, face
        width = width_of(face.text, face.role) + 2 * face.padding + face.trailer
        size = QSize(width, look.px(24 if face.kind in ("chip", "quiet") else 29))
        if face.text != old.text:
            self.setText(menu_text(face.text))
            self.setAccessibleName(face.text)
        if (face.tip, face.on, face.struck) != (old.tip, old.on, old.struck):
            self.setToolTip(tooltip(face.tip))
            state = "Does not count. " if face.struck else "On. " if face.on else ""
            self.setAccessibleDescription(state + face.tip)
        if size != self._size:
            self._size = size
            self.updateGeometry()
        self.update()

    def _clicked(self) -> None:
        if self._run:
            self._run()

    def sizeHint(self) -> QSize:
        return self._size

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self._size.width(), look.px(130)), self._size.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.click()
        elif event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        face, rect, live = self.face, self.rect(), self.isEnabled()
        hot = live and not face.inert and (self.underMouse() or self.isDown())
        primary = face.kind == "primary" and live
        quiet = face.struck or not live or (face.kind == "quiet" and not hot)
        ink: Ink = (
            "on_accent" if primary else "muted" if quiet else face.ink or ("accent" if face.on else "text")
        )
        fill: Ink | None = (
            "accent"
            if primary
            else "raised"
            if hot
            else "card"
            if face.kind in ("normal", "primary")
            else None
        )
        edge = None if primary or face.kind == "quiet" else ink if face.on and live else "line"
        radius = rect.height() / 2 if face.kind == "chip" else 6
        with paint.begin(self) as painter:
            if fill or edge:
                paint.box(painter, rect, fill, edge, radius)
            if self.hasFocus() or face.marked:
                paint.focus_ring(painter, rect, radius)
            spare = (rect.width() - self._size.width()) // 2
            inset = max(face.padding + spare, 2)  # When squeezed, the padding goes before the text does.
            inner = rect.adjusted(inset, 0, -inset, 0)
            width = paint.text(painter, inner.adjusted(0, 0, -face.trailer, 0), face.text, face.role, ink)
            if face.struck:
                painter.drawLine(inner.x(), rect.height() // 2, inner.x() + width, rect.height() // 2)
            if face.menu:
                paint.caret(painter, QPointF(inner.right() - look.px(3), rect.height() / 2), ink)
            else:
                paint.text(painter, inner, face.key, "tiny", ink if primary else "muted", paint.RIGHT)


class ButtonRow(QWidget):
    """Wraps onto more lines as needed, and reuses its buttons, since making widgets is slow."""

    def __init__(self, gap: int = 6) -> None:
        super().__init__()
        self._gap, self._count = gap, 0
        # Made now, so that the row has its place in the tab order.
        self._buttons = [Button("", parent=self)]
        self._buttons[0].hide()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_buttons(self, buttons: Sequence[tuple[Face, Callable[[], object]]]) -> None:
        while len(self._buttons) < len(buttons):
            self._buttons.append(Button("", parent=self))
            QWidget.setTabOrder(self._buttons[-2], self._buttons[-1])
        for button, (face, run) in zip(self._buttons, buttons, strict=False):
            button.wear(face, run)
            button.show()
        for button in self._buttons[len(buttons) : self._count]:
            button.hide()
        self._count = len(buttons)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def _arrange(self) -> None:
        x = y = line = 0
        room = self.width()
        for button in self._buttons[: self._count]:
            size = button.sizeHint()
            width = min(size.width(), room)
            if x and x + width > room:
                x, y, line = 0, y + line + self._gap, 0
            button.setGeometry(QRect(x, y, width, size.height()))
            x, line = x + width + self._gap, max(line, size.height())
        if self.maximumHeight() != y + line:
            self.setFixedHeight(y + line)
