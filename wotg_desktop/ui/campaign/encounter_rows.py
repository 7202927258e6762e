"""The rows of an encounter: a line for each foe, and a heading for each wave in reserve."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from wotg_desktop.models.campaign.encounter_lines import EncounterLine
from wotg_desktop.rules import limits
from wotg_desktop.rules.names import seal_of
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.ui.campaign.parts import shortened
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems, paint
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Card, row
from wotg_desktop.ui.widgets.text import Label


class _Summary(Button):
    """The seal, the name and the facts. Pressing it changes the line."""

    line: EncounterLine | None = None

    def sizeHint(self) -> QSize:
        return QSize(look.px(90), look.px(33))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (line := self.line):
            return
        rect = self.rect()
        with paint.begin(self) as painter:
            if self.underMouse():
                paint.box(painter, rect, "raised", radius=8)
            emblems.seal(
                painter,
                QRect(look.px(4), 0, look.px(25), rect.height()),
                seal_of(line.name),
                line.side,
                line.portrait,
            )
            inner = rect.adjusted(look.px(37), 0, 0, 0)
            inner.setLeft(inner.left() + paint.text(painter, inner, line.name, "strong") + look.px(8))
            paint.text(painter, inner, line.facts, "small", "warning" if line.warns else "muted")
            if self.hasFocus():
                paint.focus_ring(painter, rect, 8)


class LineRow(Card):
    def __init__(self) -> None:
        super().__init__("card")
        self._summary = _Summary("")
        self._summary.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._offer, self._fewer = Button(""), Button("")
        self._copies = Label("", "strong")
        self._copies.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._more, self._out = Button(""), Button("")
        layout = row((self._summary, 1), self._offer, self._fewer, self._copies, self._more, self._out, gap=2)
        layout.setContentsMargins(0, 0, look.px(4), 0)
        self.setLayout(layout)

    def show_line(
        self, line: EncounterLine, change: Callable[[], object], put: Callable[[Troop | None], object]
    ) -> None:
        troop, self._summary.line = line.troop, line
        self._summary.wear(Face(line.name, tip=line.facts), change)
        self._summary.update()
        if line.offer:
            self._offer.wear(
                Face(shortened(line.offer.text, 34), "chip", ink="accent"), partial(put, line.offer.troop)
            )
        self._offer.setVisible(line.offer is not None)
        self._copies.show_or_hide("" if troop.person else str(troop.copies))
        for button, sign, word, by in ((self._fewer, "−", "fewer", -1), (self._more, "+", "more", 1)):
            copies = min(max(troop.copies + by, 1), limits.COPIES)
            button.wear(Face(sign, "quiet", repeats=True), partial(put, replace(troop, copies=copies)))
            button.setAccessibleName(f"{line.name}: one {word}")
            button.setVisible(not troop.person)
        self._out.wear(Face("×", "quiet", tip="Take it out"), partial(put, None))
        self._out.setAccessibleName(f"Take out {line.name}")


class WaveHeading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._title, self._round, self._out = Label("", "caps", "muted"), Button(""), Button("")
        self.setLayout(row(self._title, self._round, None, self._out, gap=4))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_wave(
        self, wave: int, round: int, ask: Callable[[], object], drop: Callable[[], object] | None
    ) -> None:
        self._title.show_text(f"Wave {wave + 1}")
        self._round.wear(Face(f"expected in round {round}", "quiet", menu=True), ask)
        self._out.wear(Face("Drop the wave", "quiet"), drop)
        self._out.setVisible(drop is not None)
