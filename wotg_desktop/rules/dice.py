"""Ten-sided dice, read as sets of matching faces."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import spelt

Faces = tuple[int, ...]


class DiceSet(Struct, frozen=True):
    """All the dice that show one face."""

    face: int
    size: int

    @property
    def value(self) -> int:
        return 10 * self.size + self.face

    @property
    def tier(self) -> str:
        """What a roll is called when this is its best set."""
        return "Earthly" if self.size == 1 else "Heavenly" if self.size == 2 else "Divine"

    def __str__(self) -> str:
        return f"{spelt(self.size)} {self.face}{'s' if self.size > 1 else ''}"


class Reading(StrEnum):
    """How damage or soak dice become a number."""

    SET = "set"
    SUM = "sum"
    SUM_TENS = "sum_tens"


def checked_faces(faces: Iterable[int]) -> Faces:
    """The faces as 0 to 9. Many real dice print a 10 for the 0."""
    dice = tuple(faces)
    for face in dice:
        if not isinstance(face, int) or not 0 <= face <= 10:
            raise Refusal(f"A die shows 0 to 9 (or 10, which is a 0), not {face!r}.")
    return tuple([face % 10 for face in dice])


def sets_of(faces: Iterable[int]) -> tuple[DiceSet, ...]:
    """Every set among the dice, best first."""
    return sets_in(checked_faces(faces))


def sets_in(dice: Faces) -> tuple[DiceSet, ...]:
    """`sets_of`, for faces that are known to be 0 to 9."""
    ranked = sorted([(dice.count(face), face) for face in {*dice}], reverse=True)
    return tuple([DiceSet(face, size) for size, face in ranked])


def best_set(faces: Iterable[int]) -> DiceSet:
    """The set with the highest value."""
    sets = sets_of(faces)
    if not sets:
        raise Refusal("A roll needs at least one die.")
    return sets[0]


def read_dice(faces: Faces, reading: Reading) -> int:
    if reading is Reading.SET:
        return best_set(faces).value if faces else 0
    return sum(face or (10 if reading is Reading.SUM_TENS else 0) for face in faces)
