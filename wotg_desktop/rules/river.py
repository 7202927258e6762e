"""The River: Wash, then Float, then Flow."""

from collections.abc import Iterable

from msgspec import Struct

from wotg_desktop.rules import limits
from wotg_desktop.rules.dice import Faces, checked_faces
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import spaced


class Play(Struct, frozen=True):
    """The faces that one roll washes, floats and flows."""

    wash: tuple[int, ...] = ()
    float: tuple[int, ...] = ()
    flow: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.wash or self.float or self.flow)

    def __str__(self) -> str:
        moves = (("Wash", self.wash), ("Float", self.float), ("Flow", self.flow))
        return " · ".join(f"{name} {spaced(faces)}" for name, faces in moves if faces)


class Played(Struct, frozen=True):
    """The roll and the River after a play."""

    dice: tuple[int, ...]
    river: tuple[int, ...]


def play_river(
    dice: Iterable[int], river: Iterable[int], play: Play, *, size: int = 2, style: bool = False
) -> Played:
    """Carry out a play on the dice as rolled, or refuse it and say why."""
    rolled = checked_faces(dice)
    roll, kept = list(rolled), list(checked_faces(river))
    limits.within("A River’s size", size, 0, limits.RIVER)
    for face in checked_faces(play.wash):
        if face not in kept:
            raise Refusal(f"The River has no {face} to wash.")
        kept.remove(face)
    for face in checked_faces(play.float):
        if style:
            raise Refusal("Nothing can be floated from a style or damage roll.")
        if face not in roll:
            raise Refusal(f"The roll has no {face} {'left ' if face in rolled else ''}to float.")
        if rolled.count(face) < 2:
            raise Refusal(f"The {face} was not rolled as a set of two or more, so it cannot float.")
        if not size:
            raise Refusal("There is no River to float into.")
        if len(kept) >= size:
            raise Refusal("The River has no free slot. Wash a die first: Flow comes after Float.")
        roll.remove(face)
        kept.append(face)
    for face in checked_faces(play.flow):
        if face not in kept:
            raise Refusal(f"The River has no {face} to flow.")
        kept.remove(face)
        roll.append(face)
    if not roll:
        raise Refusal("At least one die must stay in the roll.")
    return Played(tuple(roll), tuple(kept))


def with_promised(river: Faces, promised: Faces, size: int) -> Faces:
    """The River once a bribe's dice arrive. They push out the lowest when it is full."""
    arriving = tuple(sorted(promised, reverse=True)[:size])
    return (*sorted(river, reverse=True)[: size - len(arriving)], *arriving)
