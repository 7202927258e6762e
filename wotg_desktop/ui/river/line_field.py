"""The line's text, behind a label that says what it is for."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text import Field
from wotg_desktop.ui.widgets.text_metrics import width_of

HEIGHT = 36


class LineField(Field):
    def __init__(self) -> None:
        super().__init__("The line")
        self.verb = ""
        self.setFixedHeight(look.px(HEIGHT))

    @property
    def _label_width(self) -> int:
        return width_of(self.verb, "small") + look.px(16) if self.verb else 0

    def show_verb(self, verb: str, placeholder: str) -> None:
        if (verb, placeholder) != (self.verb, self.placeholderText()):
            self.verb = verb
            self.setTextMargins(self._label_width + look.px(4), 0, 0, 0)
            self.setPlaceholderText(placeholder)
            self.setAccessibleDescription(verb)

    def paintEvent(self, event: QPaintEvent) -> None:
        """It is lit while it has the keyboard, so that it is plain to see whether a letter is a key."""
        super().paintEvent(event)
        lit, height = self.hasFocus(), look.px(22)
        label = QRect(look.px(6), (self.height() - height) // 2, self._label_width, height)
        ink: Ink = "on_accent" if lit else "muted"
        with paint.begin(self) as painter:
            if lit:
                paint.box(painter, self.rect(), None, "accent", 6, 2)
            if self.verb:
                paint.box(painter, label, "accent" if lit else None, None if lit else "line", height / 2)
                paint.text(painter, label, self.verb, "small", ink, paint.CENTRE)
