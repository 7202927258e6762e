"""A forecast that runs beside the window: it starts the workers, and gathers what they report."""

from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from wotg_desktop.forecaster import Forecaster
from wotg_desktop.game.forecast.estimate import Estimate, estimate
from wotg_desktop.game.forecast.fights import Fought, Winner, story
from wotg_desktop.game.forecast.setup import Setup, set_up, with_copies
from wotg_desktop.game.state.events import Event
from wotg_desktop.models.store import Store
from wotg_desktop.rules.refusal import Refusal

FIGHTS = 1_000
FIGHTS_FOR_A_VARIANT = 400
SEED = 0
_PAUSE_MS = 150  # Edits in a run restart it once.


class Forecast(QObject):
    """Of one encounter, or with no id of the fight in progress. It runs only while `watched`."""

    changed = Signal()
    _reported = Signal(object, object, object)

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.encounter, self.rested, self.spread, self.foe = "", False, False, ""
        self._chosen_foe = ""  # Until the GM picks one, `foe` follows the encounter.
        self.setup: Setup | None = None
        self.estimate: Estimate | None = None
        self.fault = ""  # Why there is no forecast, or why it stopped.
        self.failed = False  # It stopped, and could be tried again.
        self._watched = False
        self._fought: list[list[Fought]] = []  # For the fight itself, one foe fewer, and one more.
        self._seen: object = None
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
        self._forecaster.close()
        if self.running:
            self.setup = None

    def choose(self, **changes: str | bool) -> None:
        """Another `encounter`, `rested`, `spread` or `foe`."""
        for name, value in changes.items():
            setattr(self, name, value)
        if "foe" in changes:
            self._chosen_foe = self.foe
            self.setup = None
        if self._watched:
            self._pause.start(0)

    def try_again(self) -> None:
        self.setup = None
        self._restart()

    @property
    def running(self) -> bool:
        wanted = (FIGHTS, FIGHTS_FOR_A_VARIANT, FIGHTS_FOR_A_VARIANT)
        return not self.fault and any(
            len(done) < count for done, count in zip(self._fought, wanted, strict=False)
        )

    def with_a_foe(self, more: bool) -> float | None:
        """The chance to win with one more of `foe`, or one fewer. None until it is known."""
        fought = self._fought[1 + more] if self._fought[1:] else []
        if len(fought) < FIGHTS_FOR_A_VARIANT:
            return None
        return sum(each.winner is Winner.HEROES for each in fought) / len(fought)

    def typical_fight(self) -> list[Event]:
        return story(self.setup, SEED, self.estimate.typical) if self.setup and self.estimate else []

    def _edited(self) -> None:
        if self._watched and self._store.state is not self._seen:
            self._pause.start(_PAUSE_MS)

    def _restart(self) -> None:
        self._seen = state = self._store.state
        try:
            setup = set_up(state, self.encounter, rested=self.rested, spread=self.spread)
            if setup == self.setup:
                return
            jobs = [(setup, FIGHTS)]
            if foes := setup.foes:
                self.foe = self._chosen_foe if self._chosen_foe in foes else setup.commonest_foe
                jobs += [(with_copies(setup, self.foe, more), FIGHTS_FOR_A_VARIANT) for more in (False, True)]
        except Refusal as refusal:
            self._forecaster.stop()
            self.setup, self.estimate, self._fought, self.fault, self.failed = (
                None,
                None,
                [],
                str(refusal),
                False,
            )
        else:
            self.setup, self.estimate, self.fault, self.failed = setup, None, "", False
            self._fought = [[] for _ in jobs]
            self._forecaster.start(jobs, SEED, partial(self._reported.emit, self._fought))
        self.changed.emit()

    def _gather(self, run: object, job: int | None, report: list[Fought] | str) -> None:
        if run is not self._fought or self.setup is None:
            return
        if isinstance(report, str):
            self.fault, self.failed = report, True
        elif job is not None:
            self._fought[job] += report
            if job == 0:
                self.estimate = estimate(self.setup, self._fought[0])
            elif len(self._fought[job]) < FIGHTS_FOR_A_VARIANT:
                return
        self.changed.emit()


def _close(forecaster: Forecaster, *_: object) -> None:
    forecaster.close()
