"""The stages of an attack, with the current one highlighted."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text_metrics import width_of


class Steps(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[tuple[str, ...], str] = ((), "")
        self.setAccessibleName("Stage of the attack")
        self.setFixedHeight(look.px(22))
        self.hide()

    def show_steps(self, steps: tuple[str, ...], step: str) -> None:
        if (steps, step) != self._shown:
            self._shown = (steps, step)
            self.setAccessibleDescription(step)
            self.setVisible(bool(steps))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        steps, present = self._shown
        words = sum(width_of(step, "small") for step in steps)
        pad = max(min(look.px(9), (self.width() - words) // (4 * len(steps) or 1)), 1)
        x = 0
        with paint.begin(self) as painter:
            for index, step in enumerate(steps):
                if index:
                    paint.text(
                        painter, QRect(x, 0, 2 * pad, self.height()), "›", "small", "muted", paint.CENTRE
                    )
                    x += 2 * pad
                pill = QRect(x, 0, width_of(step, "small") + 2 * pad, self.height())
                if step == present:
                    paint.box(painter, pill, "accent", None, pill.height() / 2)
                paint.text(
                    painter, pill, step, "small", "on_accent" if step == present else "muted", paint.CENTRE
                )
                x += pill.width()
