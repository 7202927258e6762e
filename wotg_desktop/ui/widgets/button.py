"""Painted buttons and chips, and a row of them that wraps."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QPoint, QPointF, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.flow import flow_lines
from wotg_desktop.ui.widgets.slips import TakesDoubleClicks
from wotg_desktop.ui.widgets.text import menu_text, tooltip
from wotg_desktop.ui.widgets.text_metrics import width_of

Kind = Literal["normal", "primary", "quiet", "chip", "row", "large"]  # "row" is on a row of a list.

_ROLES: dict[Kind, str] = {
    "normal": "body",
    "primary": "strong",
    "quiet": "small",
    "chip": "small",
    "row": "small_strong",
    "large": "number",
}
_FILLS: dict[Kind, Ink] = {"normal": "card", "primary": "card", "row": "panel", "large": "card"}

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Face(Struct, frozen=True, cache_hash=True):
    """How a button looks."""

    text: str
    kind: Kind = "normal"
    key: str = ""  # Shown after the text.
    tip: str = ""
    on: bool = False
    switch: bool = False  # A click turns it on or off.
    struck: bool = False
    ink: Ink | None = None  # In place of the usual one.
    menu: bool = False  # It opens a list.
    marked: bool = False  # The arrow keys have reached it.
    inert: bool = False  # It only explains; a click says why.
    repeats: bool = False  # Both clicks of a double click count, as on a stepper.

    @property
    def role(self) -> str:
        return _ROLES[self.kind]

    @property
    def padding(self) -> int:
        return look.px(6 if self.kind == "quiet" else 8 if self.kind == "normal" and self.key else 10)

    @property
    def leader(self) -> int:
        """The width of a switch's lamp."""
        return look.px(12) if self.switch else 0

    @property
    def trailer(self) -> int:
        """The width of the key or the caret."""
        return look.px(12) if self.menu else width_of(self.key, "tiny") + look.px(6) if self.key else 0

    @property
    def width(self) -> int:
        return self.leader + width_of(self.text, self.role) + 2 * self.padding + self.trailer


def _colours(face: Face, hot: bool, live: bool) -> tuple[Ink | None, Ink | None, Ink]:
    """The fill, the edge and the text."""
    if face.kind == "primary" and live:
        return "accent", None, "on_accent"
    muted = face.struck or not live or (face.kind == "quiet" and not hot and not face.ink)
    ink: Ink = "muted" if muted else face.ink or ("accent" if face.on else "text")
    fill: Ink | None = "raised" if hot else _FILLS.get(face.kind)
    if face.kind == "quiet":
        return ("raised", "line", ink) if face.on and face.ink else (fill, None, ink)
    return fill, ink if face.on and live else "line", ink


def corner_radius(face: Face, height: int) -> float:
    return height / 2 if face.kind == "chip" else 9 if face.kind == "large" else 6


def paint_button(
    painter: QPainter, rect: QRect, face: Face, hot: bool = False, *, live: bool = True, focused: bool = False
) -> None:
    """Every button is painted here: in a widget, on a canvas, or on a row of a list."""
    paint.stamp(painter, rect, _draw_button, face, hot and live and not face.inert, live, focused)


def _draw_button(painter: QPainter, rect: QRect, face: Face, hot: bool, live: bool, focused: bool) -> None:
    fill, edge, ink = _colours(face, hot, live)
    radius = corner_radius(face, rect.height())
    if fill or edge:
        paint.box(painter, rect, fill, edge, radius)
    if focused or face.marked:
        paint.focus_ring(painter, rect, radius)
    if face.kind == "large":  # Its tip is a second line.
        line = QRect(rect.x() + look.px(18), rect.y() + look.px(11), rect.width() - look.px(30), look.px(26))
        paint.text(painter, line, face.text, face.role, ink)
        paint.text(painter, line.translated(0, look.px(24)), face.tip, "small", "muted")
        return
    # When squeezed, the padding goes before the text does.
    trailer = face.trailer
    inset = max((rect.width() - width_of(face.text, face.role) - face.leader - trailer) // 2, 2)
    inner, middle = rect.adjusted(inset + face.leader, 0, -inset, 0), rect.y() + rect.height() / 2
    if face.switch:
        paint.pip(painter, QPointF(inner.x() - look.px(9), middle), look.px(3), ink, face.on)
    width = paint.text(painter, inner.adjusted(0, 0, -trailer, 0), face.text, face.role, ink)
    if face.struck:
        painter.drawLine(inner.x(), int(middle), inner.x() + width, int(middle))
    if face.menu:
        paint.caret(painter, QPointF(inner.right() - look.px(3), middle), ink)
    elif face.key:
        paint.text(painter, inner, face.key, "tiny", ink if fill == "accent" else "muted", paint.RIGHT)


class Clickable(QAbstractButton, TakesDoubleClicks):
    """Whether it is on follows the campaign, so a click or a screen reader's Toggle only asks for that."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.clicked.connect(self._clicked)
        self.toggled.connect(self._toggled)

    def nextCheckState(self) -> None:
        """Qt calls this just before `clicked`."""

    def show_on(self, checkable: bool, on: bool) -> None:
        with QSignalBlocker(self):
            self.setCheckable(checkable)
            self.setChecked(on)

    def _toggled(self, on: bool) -> None:
        self.show_on(True, not on)
        self._clicked()

    def _clicked(self) -> None:
        raise NotImplementedError


class Button(Clickable):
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
        self.wear(Face(face) if isinstance(face, str) else face)

    def wear(self, face: Face, run: Callable[[], object] | None = None) -> None:
        self._run = run or self._run
        if face == self.face and self._size.isValid():
            return
        old, self.face = self.face, face
        size = QSize(face.width, look.px(24 if face.kind in ("chip", "quiet") else 29))
        if face.text != old.text:
            self.setText(menu_text(face.text))
            self.setAccessibleName(face.text)
        if (face.tip, face.on, face.struck) != (old.tip, old.on, old.struck):
            self.setToolTip(tooltip(face.tip))
            state = "Does not count. " if face.struck else "On. " if face.on else ""
            self.setAccessibleDescription(state + face.tip)
        if (face.on, face.switch, face.kind) != (old.on, old.switch, old.kind):
            self.show_on(face.switch or (face.on and face.kind == "chip"), face.on)
        if size != self._size:
            self._size = size
            self.updateGeometry()
        self.update()

    def _clicked(self) -> None:
        if self._run:
            self._run()

    def repeatable_at(self, point: QPoint) -> object:
        return self.face.repeats or None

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
        hot = self.underMouse() or self.isDown()
        with paint.begin(self) as painter:
            paint_button(painter, self.rect(), self.face, hot, live=self.isEnabled(), focused=self.hasFocus())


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
        sizes, y = [button.sizeHint() for button in self._buttons[: self._count]], 0
        for line in flow_lines((size.width() for size in sizes), self.width(), self._gap):
            for at, left, width in line:
                self._buttons[at].setGeometry(left, y, width, sizes[at].height())
            y += max(sizes[each.at].height() for each in line) + self._gap
        if self.maximumHeight() != (height := max(y - self._gap, 0)):
            self.setFixedHeight(height)
