"""Invisible widgets over painted things, so that each can take the focus and be read aloud."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QToolTip, QWidget

from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text import tooltip

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class PaintedPart(NamedTuple):
    rect: QRect
    name: str
    tip: str = ""
    run: Callable[[], object] | None = None  # What Space does.


def _repaint_parent(widget: QWidget, event: QFocusEvent) -> None:
    if parent := widget.parentWidget():
        parent.update()


class _Pressable(QAbstractButton):
    focusInEvent = focusOutEvent = _repaint_parent

    def paintEvent(self, event: QPaintEvent) -> None:
        """Its parent paints it."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.click()
        else:
            event.ignore()


class _Readable(QLabel):
    focusInEvent = focusOutEvent = _repaint_parent


class PaintedParts(QWidget):
    """Its parts share one stop of the Tab key, and Left and Right move among them."""

    def __init__(self, name: str, *, pressable: bool = False) -> None:
        super().__init__()
        self.parts: Sequence[PaintedPart] = ()
        self._pressable = pressable
        self._widgets: list[QWidget] = []
        self._add().setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Now, so that it has its place in the tab order.
        self.setAccessibleName(name)

    def _add(self) -> QWidget:
        widget = _Pressable(self) if self._pressable else _Readable(self)
        if isinstance(widget, QLabel):
            widget.setTextFormat(Qt.TextFormat.PlainText)
        elif isinstance(widget, QAbstractButton):
            widget.clicked.connect(self._pressed)
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        widget.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        widget.setAccessibleName("Nothing yet")
        widget.setUpdatesEnabled(False)
        widget.hide()
        if self._widgets:
            QWidget.setTabOrder(self._widgets[-1], widget)
        self._widgets.append(widget)
        return widget

    def show_parts(self, parts: Sequence[PaintedPart]) -> None:
        if self._focused >= len(parts):
            self._pass_focus(len(parts))
        old, self.parts = self.parts, parts
        for index, part in enumerate(parts):
            widget = self._widgets[index] if index < len(self._widgets) else self._add()
            if index >= len(old) or old[index][:3] != part[:3]:
                widget.setGeometry(part.rect & self.rect())
                widget.setAccessibleName(part.name)
                widget.setAccessibleDescription(part.tip)
                widget.show()
        for widget in self._widgets[len(parts) : len(old)]:
            widget.hide()

    def _pass_focus(self, left: int) -> None:
        """Left alone, the focus would jump to the next control, which would then swallow Enter."""
        holder = self._widgets[left - 1] if left else self.parentWidget()
        while holder and holder.focusPolicy() == Qt.FocusPolicy.NoFocus:
            holder = holder.parentWidget()
        if holder:
            holder.setFocus()

    @property
    def _focused(self) -> int:
        widget = self.focusWidget()
        return self._widgets.index(widget) if widget in self._widgets and widget.hasFocus() else -1

    def _pressed(self) -> None:
        sender = self.sender()
        part = next((p for p, w in zip(self.parts, self._widgets, strict=False) if w is sender), None)
        if part and part.run:
            part.run()

    def paint_focus(self, painter: QPainter) -> None:
        if 0 <= (index := self._focused) < len(self.parts):
            paint.focus_ring(painter, self._widgets[index].geometry(), 5)

    def tip_at(self, event: QHelpEvent) -> str:
        return next((part.tip for part in self.parts if part.rect.contains(event.pos())), "")

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (tip := self.tip_at(event)):
            QToolTip.showText(event.globalPos(), tooltip(tip), self)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := _STEPS.get(Qt.Key(event.key()))) and self.parts:
            self._widgets[(self._focused + step) % len(self.parts)].setFocus()
        else:
            event.ignore()
