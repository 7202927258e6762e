"""Log entries. Each is worded when it happens, so that reading the log never calls the rules."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from wotg_desktop.game.state.campaign import Change
from wotg_desktop.game.state.contests import Contest
from wotg_desktop.game.state.tasks import Party
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.skills import Skill


class Tone(StrEnum):
    PLAIN = "plain"
    QUIET = "quiet"
    BOOKKEEPING = "bookkeeping"  # The log at the table leaves it out, unless asked.
    GRAVE = "grave"  # Criticals, and someone going down.
    WARNING = "warning"  # A table limit was passed.
    NOTE = "note"

    @property
    def is_quiet(self) -> bool:
        return self in (Tone.QUIET, Tone.BOOKKEEPING)


class EventKind(StrEnum):
    """The kinds that are looked for afterwards. Nothing reads an event's wording."""

    ARRIVAL = "arrival"  # Someone comes into sight, which is not yet a deed of theirs.
    HIDING = "hiding"  # Someone is put out of the players' sight.
    UNMASKING = "unmasking"  # The players learn someone's name. `what` is the one that they knew.
    ROLL_CALL = "roll_call"  # The order of a round.
    FIGHT_BEGINS = "fight_begins"
    FIGHT_ENDS = "fight_ends"
    FIGHT_OVER = "fight_over"  # How a fight went.
    FALL = "fall"  # Someone is Dying, or a mob is scattered.
    FLIGHT = "flight"  # Someone leaves a fight.
    YIELDING = "yielding"
    SCENE = "scene"  # A scene is named.
    DESTINY = "destiny"  # With its amount, and its reason as `what`.
    DAYS = "days"  # With their number as its amount.
    CONTEST = "contest"  # With how it now stands.
    CONTEST_PUT_AWAY = "contest_put_away"  # Undecided.
    LASTING_HARM = "lasting_harm"  # With the effect as `what`.
    RECOVERY = "recovery"  # From lasting harm, likewise.


class Fate(StrEnum):
    STOOD = ""
    FELL = "fell"
    FLED = "fled"
    YIELDED = "yielded"


class Fighter(Struct, frozen=True):
    name: str
    side: Side
    fate: Fate


class Ending(Struct, frozen=True):
    """How a fight ended, as the players saw it."""

    fighters: tuple[Fighter, ...]
    heroes_won: bool | None  # None if neither side did.


class Judged(Struct, frozen=True, omit_defaults=True):
    """An attack on one target, with all that it takes to judge it again."""

    serial: int
    attacker: Party
    target: Party
    attack: int
    against: int
    skill: Skill | None = None
    weapon: Weapon | None = None
    zeros: tuple[bool, bool] = (False, False)  # The attack, and the defence.
    stunts: tuple[int, ...] = ()
    social: bool = False
    wounds: bool = True
    towards: str = ""
    unknown: tuple[int, int] = (0, 0)  # What the app added in secret to each total, if that was called.


class Event(Struct, frozen=True, omit_defaults=True):
    text: str
    public: str = ""  # The same without hidden foes, foes' numbers or GM notes. Empty if players see nothing.
    detail: str = ""  # How the numbers came about. For the GM.
    tone: Tone = Tone.PLAIN
    who: dict[str, str] = {}  # Id to name, as it was.
    changes: tuple[Change, ...] = ()
    session: int = 0
    scene: int = 1
    scene_name: str = ""
    round: int = 0  # 0 outside a fight.
    kind: EventKind | None = None
    seen: dict[str, str] = {}  # Id to the name that the players know, if another. Of a roll call, everyone.
    what: str = ""
    amount: int = 0
    serial: int = 0  # Of the attack that it is a result of.
    any_hit: bool = False  # It stands for as long as that attack hits, by whatever margin.
    judged: Judged | None = None
    soaked: int | None = None
    contest: Contest | None = None
    ending: Ending | None = None


def roll_call(round: int, names: Iterable[str]) -> str:
    order = ", ".join(names)
    return f"Round {round}: {order}." if order else f"Round {round}."
