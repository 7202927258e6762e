"""A forecast that runs beside the window: it starts the workers, and gathers what they report."""

from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from wotg_desktop.forecaster import Forecaster
from wotg_desktop.game.forecast.balancing import Change, changes_towards
from wotg_desktop.game.forecast.estimate import Estimate
from wotg_desktop.game.forecast.fights import Fought, story
from wotg_desktop.game.forecast.plans import Plan, until_settled
from wotg_desktop.game.forecast.setup import Setup, set_up
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.events import Event
from wotg_desktop.models.questions.cast import library_of
from wotg_desktop.models.store import Store
from wotg_desktop.rules.refusal import Refusal

SEED = 0
_PAUSE_MS = 150  # Edits in a run restart it once.


class Forecast(QObject):
    """Of one encounter, or with no id of the fight in progress. It runs only while `watched`."""

    changed = Signal()
    _reported = Signal(object, object)

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.encounter, self.rested, self.spread = "", False, False
        self.aim: float | None = None
        self.setup: Setup | None = None
        self.estimate: Estimate | None = None
        self.settled = False
        self.changes: list[Change] | None = None  # Towards the aim. None until the search ends.
        self.played = 0  # Fights, since it last started.
        self.fault = ""  # Why there is no forecast, or why it stopped.
        self.failed = False  # It stopped, and could be tried again.
        self._watched = False
        self._plan: Plan[None] | None = None
        self._fought: list[Fought] = []  # Of the job in hand,
        self._wanted = 0  # which has this many.
        self._seen: Campaign | None = None
        self._forecaster = Forecaster(gentle=True)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._restart)
        self._reported.connect(self._gather, Qt.ConnectionType.QueuedConnection)
        store.changed.connect(self._edited)
        self.destroyed.connect(partial(_close, self._forecaster))

    def watch(self, watched: bool) -> None:
        self._watched = watched
        if watched:
            self._pause.start(0)
            return
        self._pause.stop()
        self._stop()
        self._forecaster.close()

    def choose(self, **changes: str | bool | float | None) -> None:
        """Another `encounter`, `rested`, `spread` or `aim`."""
        self.aim = None if "encounter" in changes else self.aim
        for name, value in changes.items():
            setattr(self, name, value)
        self.changes = None
        if self._watched:
            self._pause.start(0)

    def try_again(self) -> None:
        self._restart()

    @property
    def running(self) -> bool:
        return self._plan is not None or self._pause.isActive()

    def typical_fight(self) -> list[Event]:
        return story(self.setup, SEED, self.estimate.typical) if self.setup and self.estimate else []

    def _edited(self) -> None:
        if self._seen and self._store.state is not self._seen:
            # A change holds the encounter and the sheets as they were, so it would undo this edit.
            self.changes = None
            self._stop()
            self.changed.emit()
        if self._watched and self._store.state is not self._seen:
            self._pause.start(_PAUSE_MS)

    def _stop(self) -> None:
        self._forecaster.stop()
        self._plan, self._fought = None, []

    def _restart(self) -> None:
        self._stop()
        self._seen, self.played, self.fault, self.failed = self._store.state, 0, "", False
        self._plan = self._planned(self._seen)
        self._go_on(None)

    def _planned(self, state: Campaign) -> Plan[None]:
        styles = library_of(self._store).styles
        ready = partial(
            set_up, encounter=self.encounter, rested=self.rested, spread=self.spread, styles=styles
        )
        if (setup := ready(state)) != self.setup:
            self.setup, self.estimate, self.settled = setup, None, False
        if not (self.settled and self.estimate):
            self.estimate = yield from until_settled(setup, SEED, partial(setattr, self, "estimate"))
            self.settled = True
        if self.aim and self.encounter and self.changes is None:
            self.changes = yield from changes_towards(
                state, self.encounter, ready, SEED, self.estimate.win, self.aim
            )

    def _go_on(self, fought: list[Fought] | None) -> None:
        assert self._plan
        try:
            job = next(self._plan) if fought is None else self._plan.send(fought)
        except StopIteration:
            self._stop()
        except Refusal as refusal:
            self._stop()
            self.setup, self.estimate, self.fault = None, None, str(refusal)
        else:
            self._fought, self._wanted = [], len(job.numbers)
            self._forecaster.start(job, partial(self._reported.emit, self._fought))
        self.changed.emit()

    def _gather(self, fought: object, report: list[Fought] | str) -> None:
        if fought is not self._fought:
            return
        if isinstance(report, str):
            self._stop()
            self.fault, self.failed = report, True
            self.changed.emit()
            return
        self._fought += report
        if len(self._fought) == self._wanted:
            self.played += self._wanted
            self._go_on(self._fought)


def _close(forecaster: Forecaster, *_: object) -> None:
    forecaster.close()
