"""Log entries. Each is worded when it happens, so that reading the log never calls the rules."""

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
    """The few kinds that are looked for afterwards."""

    ARRIVAL = "arrival"  # Someone comes into sight, which is not yet a deed of theirs.
    HIDING = "hiding"  # Someone is put out of the players' sight.
    ROLL_CALL = "roll_call"  # The order of a round.
    FIGHT_OVER = "fight_over"  # How a fight went.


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
