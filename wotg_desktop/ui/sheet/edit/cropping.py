"""Choosing the square of a portrait that is kept."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.roster import SetPortrait
from wotg_desktop.models.store import Store
from wotg_desktop.rules.character import Character
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.sheet.edit.portrait_file import packed
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import column
from wotg_desktop.ui.widgets.text import Label

_KEY = Qt.Key
_ARROWS = {_KEY.Key_Left: (-1, 0), _KEY.Key_Right: (1, 0), _KEY.Key_Up: (0, -1), _KEY.Key_Down: (0, 1)}
_SIZES = {_KEY.Key_Plus: 1, _KEY.Key_Equal: 1, _KEY.Key_Minus: -1}
_STEPS = 20  # Across the picture's shorter side.


class CropFrame(QWidget):
    """`square` is in the picture's own pixels."""

    def __init__(self, picture: QImage) -> None:
        super().__init__()
        self.picture = picture
        self._most = side = min(picture.width(), picture.height())
        self._step = max(side // _STEPS, 1)
        self.square = QRect((picture.width() - side) // 2, (picture.height() - side) // 4, side, side)
        self._held = QPoint()
        self.setAccessibleName("The part that is kept")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)

    def grow(self, steps: int) -> None:
        side = min(max(self.square.width() + 2 * steps * self._step, 2 * self._step), self._most)
        shift = (self.square.width() - side) // 2
        self._place(self.square.topLeft() + QPoint(shift, shift), side)

    def _place(self, corner: QPoint, side: int) -> None:
        x = min(max(corner.x(), 0), self.picture.width() - side)
        y = min(max(corner.y(), 0), self.picture.height() - side)
        self.square = QRect(x, y, side, side)
        self.setAccessibleDescription(f"{side} pixels square, {x} from the left and {y} from the top")
        self.update()

    @property
    def _shown(self) -> tuple[QPointF, float]:
        """Where the picture's corner is, and how much it is enlarged."""
        width, height = max(self.picture.width(), 1), max(self.picture.height(), 1)
        scale = min(self.width() / width, self.height() / height)
        return QPointF(self.width() - width * scale, self.height() - height * scale) / 2, scale

    def _pixel(self, event: QMouseEvent) -> QPoint:
        corner, scale = self._shown
        return ((event.position() - corner) / scale).toPoint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = self._pixel(event)
        self._held = (pixel if self.square.contains(pixel) else self.square.center()) - self.square.topLeft()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._place(self._pixel(event) - self._held, self.square.width())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if turn := event.angleDelta().y():
            self.grow(-1 if turn > 0 else 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ARROWS:
            self._place(self.square.topLeft() + QPoint(*_ARROWS[key]) * self._step, self.square.width())
        elif key in _SIZES:
            self.grow(_SIZES[key])
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        corner, scale = self._shown
        whole = QRectF(corner, self.picture.size().toSizeF() * scale)
        kept = QRectF(corner + QPointF(self.square.topLeft()) * scale, self.square.size().toSizeF() * scale)
        outside = QPainterPath()
        outside.addRect(whole)
        outside.addRect(kept)
        with paint.begin(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(whole, self.picture)
            painter.fillPath(outside, QColor(0, 0, 0, 150))
            paint.box(painter, kept, None, "taken", 2, 2)


class CropDialog(LiveDialog):
    def __init__(self, parent: QWidget, store: Store, character: Character) -> None:
        super().__init__(parent, store, "Crop the portrait")
        self._who = character.id
        self.frame = CropFrame(QImage.fromData(character.portrait))
        sizes = [
            Button(Face(text, key=key, repeats=True), partial(self.frame.grow, steps))
            for text, key, steps in (("Smaller", "−", -1), ("Larger", "+", 1))
        ]
        how = Label("Drag the square, or move it with the arrow keys.", "small", "muted")
        crop = Button(Face("Crop", "primary", "Enter"), self._crop)
        self.present(
            column(how, (self.frame, 1)), *sizes, None, crop, self.close_button, size=(480, 540), scroll=False
        )
        self.frame.setFocus()

    def _crop(self) -> None:
        kept = self.frame.picture.copy(self.frame.square)
        if self.attempt(lambda: self.store.dispatch(SetPortrait(self._who, packed(kept)))):
            self.accept()
