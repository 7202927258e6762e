"""Log entries. Each is worded when it happens, so that reading the log never calls the rules."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from wotg_desktop.game.state.campaign import Change


class Tone(StrEnum):
    PLAIN = "plain"
    QUIET = "quiet"  # Bookkeeping.
    GRAVE = "grave"  # Criticals, and someone going down.
    WARNING = "warning"  # A table limit was passed.
    NOTE = "note"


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
    SCENE = "scene"  # A scene is named.
    DESTINY = "destiny"  # With its amount, and its reason as `what`.


class Event(Struct, frozen=True):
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


def roll_call(round: int, names: Iterable[str]) -> str:
    order = ", ".join(names)
    return f"Round {round}: {order}." if order else f"Round {round}."
