"""The forecast of one fight, with its choices. It runs while it shows."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from wotg_desktop.game.forecast.assumptions import assumptions
from wotg_desktop.game.forecast.balancing import Change, outcome_line
from wotg_desktop.game.forecast.estimate import damage_line, roughly
from wotg_desktop.game.state.events import Event
from wotg_desktop.models.forecast import Forecast
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.log_model import ink_of
from wotg_desktop.models.views.rich_text import Passage
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.forecast.charts import ForecastCharts
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import ButtonRow, Face
from wotg_desktop.ui.widgets.frames import Card, column, row
from wotg_desktop.ui.widgets.inputs import aside
from wotg_desktop.ui.widgets.text import Label
from wotg_desktop.ui.widgets.text_pane import TextPane

_AIMS = {"Easy": 90, "Hard but fair": 70, "Even": 50, "Desperate": 30}


class ForecastCard(Card):
    def __init__(self, store: Store) -> None:
        super().__init__("card")
        self._store = store
        self.forecast = Forecast(store, self)
        self._caption = Label("Forecast", "caps", "muted")
        self._choices, self._buttons = ButtonRow(gap=4), ButtonRow()
        self._charts = ForecastCharts()
        self._damage, self._fault = Label("", "small", wrap=True), Label("", "body", "muted", wrap=True)
        self._aims, self._outcome, self._changes = (
            ButtonRow(gap=4),
            Label("", "small", wrap=True),
            ButtonRow(),
        )
        self._aiming = QWidget(self)
        self._aiming.setLayout(row(Label("Make it", "small_strong"), (self._aims, 1)))
        self._assumes = Label("", "small", "muted", wrap=True)
        parts = (
            self._caption,
            self._choices,
            self._fault,
            self._charts,
            self._damage,
            self._aiming,
            self._outcome,
            self._changes,
            self._assumes,
            self._buttons,
        )
        self.setLayout(column(*parts, gap=6, margin=look.px(12)))
        self.forecast.changed.connect(self._refresh)
        self._refresh()

    def show_encounter(self, id: str) -> None:
        """With no id, the fight in progress."""
        if id != self.forecast.encounter:
            self.forecast.choose(encounter=id)

    def showEvent(self, event: QShowEvent) -> None:
        self.forecast.watch(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.forecast.watch(False)

    def _refresh(self) -> None:
        forecast = self.forecast
        setup, estimate = forecast.setup, forecast.estimate
        fights = f" · {estimate.fights} fights{'' if forecast.settled else ' so far'}" if estimate else ""
        self._caption.show_text(f"Forecast{fights}")
        choices = (
            ("Party as it stands", "rested", False, "With their present wounds, chi and Rivers"),
            ("Rested", "rested", True, "Unhurt, with full chi"),
            ("Foes gang up", "spread", False, "On whoever the fewest hits would fell"),
            ("Foes spread out", "spread", True, "Each attack goes to anyone"),
        )
        self._choices.show_buttons(
            [
                (
                    Face(text, "chip", tip=tip, on=getattr(forecast, name) == value),
                    partial(self._choose, name, value),
                )
                for text, name, value, tip in choices
            ]
        )
        self._fault.show_or_hide(forecast.fault, "danger" if forecast.failed else "muted")
        self._charts.show_estimate(
            estimate, len(setup.party) if setup and (estimate or not forecast.failed) else 0
        )
        self._damage.show_or_hide((damage_line(estimate) if estimate else "") or " " * bool(setup))
        self._show_aim()
        self._assumes.show_or_hide(assumptions(setup) if setup else "")
        buttons: list[tuple[Face, Callable[[], object]]] = []
        if setup:
            buttons.append((Face("Read a typical fight"), self._read))
        if forecast.failed:
            buttons.append((Face("Try again"), forecast.try_again))
        self._buttons.show_buttons(buttons)

    def _show_aim(self) -> None:
        forecast = self.forecast
        aims = {f"{name} {share}%": share / 100 for name, share in _AIMS.items()}
        self._aims.show_buttons(
            [
                (
                    Face(
                        text,
                        "chip",
                        tip="Find changes that give the heroes this chance",
                        on=aim == forecast.aim,
                    ),
                    partial(self._choose, "aim", None if aim == forecast.aim else aim),
                )
                for text, aim in aims.items()
            ]
        )
        self._aiming.setVisible(bool(forecast.encounter and forecast.setup))
        so_far = f" {forecast.played} fights so far." if forecast.played else ""
        outcome = f"Trying changes…{so_far}" if forecast.aim and not forecast.fault else ""
        if forecast.aim and forecast.estimate and forecast.changes is not None:
            outcome = outcome_line(forecast.estimate.win, forecast.aim, forecast.changes)
        if outcome and outcome != self._outcome.text() and (forecast.changes is not None or not so_far):
            QTimer.singleShot(0, self, self._show_changes)  # Once they are laid out.
        self._outcome.show_or_hide(outcome)
        self._changes.show_buttons(
            [
                (
                    Face(f"{each.text} · {roughly(each.win)}", tip="Make this change"),
                    partial(self._apply, each),
                )
                for each in forecast.changes or ()
            ]
        )

    def _show_changes(self) -> None:
        """They are what was asked for, and may be below the fold."""
        holder = self.parentWidget()
        while holder and not isinstance(holder, QScrollArea):
            holder = holder.parentWidget()
        if isinstance(holder, QScrollArea):
            holder.ensureWidgetVisible(self._changes if self.forecast.changes else self._outcome)

    def _choose(self, name: str, value: bool | float | None) -> None:
        self.forecast.choose(**{name: value})
        self._refresh()

    def _apply(self, change: Change) -> None:
        self.forecast.choose(aim=None)
        if self._store.do(change.command):
            self._store.say(f"{change.text}. Undo takes it back.")

    def _read(self) -> None:
        if events := self.forecast.typical_fight():
            TypicalFightDialog(self.window(), self._store, events)


class TypicalFightDialog(LiveDialog):
    def __init__(self, parent: QWidget, store: Store, events: Sequence[Event]) -> None:
        super().__init__(parent, store, "A typical fight")
        passages = []
        for number, of_round in groupby(events, lambda event: event.round):
            passages.append(Passage(f"Round {number}", "caps", "muted"))
            passages += [Passage(event.text, ink=ink_of(event)) for event in of_round]
        page = TextPane("A typical fight")
        page.show_passages(passages)
        note = aside("One of the forecast’s fights, of the usual length and ending. None of it has happened.")
        self.present(column(note, (page, 1)), None, self.close_button, size=(640, 600), scroll=False)
        page.setFocus()


class ForecastDialog(LiveDialog):
    """For the fight in progress, which goes on beside it."""

    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, store, "The fight from here")
        self.card = ForecastCard(store)
        self.present(column(self.card, None), None, self.close_button, size=(720, 470))
        self.close_button.setFocus()
