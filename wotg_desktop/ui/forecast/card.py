"""The forecast of one fight, with its choices. It runs while it shows."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from wotg_desktop.game.forecast.estimate import per_cent
from wotg_desktop.game.forecast.setup import assumptions
from wotg_desktop.game.state.events import Event
from wotg_desktop.models.forecast import FIGHTS, Forecast
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.log_model import ink_of
from wotg_desktop.models.views.rich_text import Passage
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.forecast.charts import ForecastCharts
from wotg_desktop.ui.style.stock_style import menu_style
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import ButtonRow, Face
from wotg_desktop.ui.widgets.frames import Card, column
from wotg_desktop.ui.widgets.inputs import aside
from wotg_desktop.ui.widgets.text import Label, menu_text
from wotg_desktop.ui.widgets.text_pane import TextPane


class ForecastCard(Card):
    def __init__(self, store: Store) -> None:
        super().__init__("card")
        self._store = store
        self.forecast = Forecast(store, self)
        self._caption = Label("Forecast", "caps", "muted")
        self._choices, self._buttons = ButtonRow(gap=4), ButtonRow()
        self._charts = ForecastCharts()
        self._variant, self._fault = Label("", "small"), Label("", "body", "muted", wrap=True)
        self._assumes = Label("", "small", "muted", wrap=True)
        parts = (
            self._caption,
            self._choices,
            self._fault,
            self._charts,
            self._variant,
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
        fights = (
            f" · {estimate.fights:,} fights{' so far' if estimate.fights < FIGHTS else ''}"
            if estimate
            else ""
        )
        self._caption.show_text(f"Forecast{fights}")
        choices = (
            ("Party as it stands", "rested", False, "With their present wounds, chi and Rivers"),
            ("Rested", "rested", True, "Unhurt, with full chi"),
            ("Foes gang up", "spread", False, "On whoever has the least health left, as the heroes do"),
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
        fewer, more = forecast.with_a_foe(False), forecast.with_a_foe(True)
        copies = setup.foes.get(forecast.foe) if setup else None
        foe = f"mob of {forecast.foe}" if copies and copies[-1].sheet.mob else forecast.foe
        varied = f"Still to come: the chance with one {foe} fewer, and with one more."
        if fewer is not None and more is not None:
            varied = f"With one {foe} fewer: {per_cent(fewer)}. With one more: {per_cent(more)}."
        self._variant.show_or_hide(varied if setup and setup.foes else "")
        self._assumes.show_or_hide(assumptions(setup) if setup else "")
        buttons: list[tuple[Face, Callable[[], object]]] = []
        if setup:
            buttons.append((Face("Read a typical fight"), self._read))
        if setup and len(setup.foes) > 1:
            buttons.append((Face("Vary another foe", menu=True), self._offer_foes))
        if forecast.failed:
            buttons.append((Face("Try again"), forecast.try_again))
        self._buttons.show_buttons(buttons)

    def _choose(self, name: str, value: str | bool, _checked: bool = False) -> None:
        self.forecast.choose(**{name: value})
        self._refresh()

    def _offer_foes(self) -> None:
        menu = QMenu(self)
        menu.setStyleSheet(menu_style())
        menu.aboutToHide.connect(menu.deleteLater)
        for name in self.forecast.setup.foes if self.forecast.setup else ():
            menu.addAction(menu_text(name)).triggered.connect(partial(self._choose, "foe", name))
        menu.popup(self._buttons.mapToGlobal(self._buttons.rect().bottomLeft()))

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
