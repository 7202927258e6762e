"""The inputs of a dialog: a box of several lines, a switch, a counter, and their captions."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QPlainTextEdit, QSizePolicy, QVBoxLayout, QWidget

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules.notation.typed_dice import read_number
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.ui.style.stock_style import field_style, scroll_bar_style
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Card, Item, column, row
from wotg_desktop.ui.widgets.text import Field, Label, is_for_the_window
from wotg_desktop.ui.widgets.text_metrics import width_of


class TextBox(QPlainTextEdit):
    """Several lines, with the same methods and Undo as a Field."""

    def __init__(self, name: str, placeholder: str = "", lines: int = 3) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.setStyleSheet(field_style() + scroll_bar_style())
        self.setFont(look.font())
        self.document().setDocumentMargin(2)
        self.setMinimumHeight(lines * look.metrics().lineSpacing() + look.px(16))

    def sizeHint(self) -> QSize:
        return QSize(look.px(200), self.minimumHeight())

    def text(self) -> str:
        return self.toPlainText()

    def setText(self, text: str) -> None:
        self.setPlainText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        document = self.document()
        if is_for_the_window(event, can_undo=document.isUndoAvailable() or document.isRedoAvailable()):
            event.ignore()
        else:
            super().keyPressEvent(event)


class Switch(QAbstractButton):
    """On or off. `run` hears only of the user's own changes."""

    def __init__(self, text: str, run: Callable[[bool], object] | None = None) -> None:
        super().__init__()
        self._run = run
        self.setText(text)
        self.setAccessibleName(text)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.toggled.connect(self._toggled)  # A screen reader's Toggle is no click.

    def show_on(self, on: bool) -> None:
        with QSignalBlocker(self):
            self.setChecked(on)
        self.update()

    def _toggled(self, on: bool) -> None:
        if self._run:
            self._run(on)

    def sizeHint(self) -> QSize:
        return QSize(width_of(self.text()) + look.px(46), look.px(27))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        on, rect, height = self.isChecked(), self.rect(), look.px(16)
        track = QRectF(look.px(4), (rect.height() - height) / 2, look.px(29), height)
        knob = QPointF(track.right() - height / 2 if on else track.left() + height / 2, track.center().y())
        with paint.begin(self) as painter:
            paint.box(painter, track, "accent" if on else "track", None, height / 2)
            paint.pip(painter, knob, height * 0.31, "on_accent" if on else "muted", True)
            ink: Ink = "text" if self.isEnabled() else "muted"
            paint.text(painter, rect.adjusted(look.px(41), 0, 0, 0), self.text(), "body", ink)
            if self.hasFocus():
                paint.focus_ring(painter, rect, 6)


class Counter(QWidget):
    """A whole number to type, with a button on each side for the mouse."""

    def __init__(self, name: str, text: str = "", least: int = 0) -> None:
        super().__init__()
        self.field, self._least = number_field(name, str(least)), least
        self.field.setText(text)
        less = Button(Face("−", repeats=True), partial(self._step, -1))
        more = Button(Face("+", repeats=True), partial(self._step, 1))
        for button, word in ((less, "less"), (more, "more")):
            button.setAccessibleName(f"{name}: one {word}")
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(less, self.field, more, gap=3))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def _step(self, by: int) -> None:
        with suppress(Refusal):
            number = read_number(self.field.text().strip() or "0", "It")
            self.field.setText(str(max(number + by, self._least)))


def caption(text: str) -> Label:
    return Label(text, "caps", "muted")


def aside(text: str = "") -> Label:
    return Label(text, "small", "muted", wrap=True)


def captioned(widget: QWidget, *under: Item) -> QVBoxLayout:
    """An input under its own accessible name."""
    return column(caption(widget.accessibleName()), widget, *under, gap=3)


def number_field(name: str, placeholder: str = "") -> Field:
    field = Field(name, placeholder)
    field.setFixedWidth(look.px(58))
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return field


def card(*items: Item) -> Card:
    surface = Card("card")
    surface.setLayout(column(*items, gap=4, margin=look.px(11)))
    return surface
