"""What the River panel shows of the dice: the roll in hand, or else the last one."""

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.core.roll_totals import RollTotals, totals_of
from wotg_desktop.game.rolling.rolls import ChooseSet, MoveDie
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Result, Roll
from wotg_desktop.rules.dice import Faces, best_set, sets_of
from wotg_desktop.rules.outcome import judge, style_grade
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Use
from wotg_desktop.rules.text.words import spaced


class Die(Struct, frozen=True):
    face: int | None  # None before it falls, or for an empty slot.
    taken: bool = False
    moved: bool = False  # It flowed into the roll, or floated into the River.
    move: Command | None = None  # What a click does: to the River from the roll, and back.
    other: Command | None = None  # What a right click does: take its set, or wash it.


class DiceView(Struct, frozen=True):
    dice: tuple[Die, ...] = ()
    total: str = ""
    caption: str = ""
    verdict: str = ""
    failed: bool = False
    past: bool = False  # A finished roll, shown until the next.
    owner: str = ""  # Whose River. Empty when none is shown.
    river: tuple[Die, ...] = ()
    washed: tuple[Die, ...] = ()
    play: str = ""
    hint: str = ""

    @property
    def spoken(self) -> str:
        faces = spaced(die.face for die in self.dice if die.face is not None)
        river = spaced(die.face for die in self.river if die.face is not None) or "empty"
        parts = (faces and f"Dice {faces}", self.total and f"total {self.total}", self.caption, self.verdict)
        return ", ".join(filter(None, (*parts, self.owner and f"River {river}", self.play)))


def _grouped(faces: Faces) -> list[int]:
    return [each.face for each in sets_of(faces) for _ in range(each.size)]


def dice_view(state: Campaign, who: str | None) -> DiceView:
    """`who` has their River shown between rolls."""
    task = state.task
    if task and task.roll:
        return _in_hand(state, task.roll, totals_of(state, task.roll, task))
    last = state.last if not task or (state.last and state.last.serial == task.serial) else None
    view = _finished(last) if last else DiceView()
    character = state.characters.get(who or "")
    if task or not character or not character.sheet.river_size:
        return view
    river = _slots([Die(face) for face in character.vitals.river], character.sheet.river_size)
    promised = character.vitals.promised
    hint = f"Promised for the next fight: {spaced(promised)}" if promised else "Empties when the scene ends"
    return replace(view, owner=character.name, river=river, hint=hint)


def _finished(result: Result) -> DiceView:
    dice = tuple(Die(face, face == result.face) for face in _grouped(result.dice))
    return DiceView(dice, str(result.total), result.title, result.verdict, result.failed, past=True)


def _claim(faces: list[int], face: int) -> bool:
    """Take one such face out of the list, if it is there."""
    if found := face in faces:
        faces.remove(face)
    return found


def _slots(dice: list[Die], size: int) -> tuple[Die, ...]:
    return (*dice, *[Die(None)] * (size - len(dice)))


def _in_hand(state: Campaign, roll: Roll, totals: RollTotals) -> DiceView:
    character = state.character(roll.who)
    owner = character.name if totals.uses_river and (roll.rolled or roll.mode is not DiceMode.TOTALS) else ""
    size, play, live = character.sheet.river_size, roll.play, bool(roll.rolled) and not roll.locked
    if not roll.rolled:
        blanks = (Die(None),) * (roll.base if roll.use is Use.SOAK else totals.count)
        river = _slots([Die(face) for face in totals.river], size)
        return DiceView(
            blanks,
            owner=owner,
            river=river,
            hint=f"Wash{', Float' if totals.floats else ''} and Flow once the dice fall",
        )

    taken, flowed, floated, dice, river_dice = totals.taken, list(play.flow), list(play.float), [], []
    for face in reversed(_grouped(totals.dice)):
        moved = _claim(flowed, face)
        move = MoveDie("flow", face, back=True) if moved else MoveDie("float", face)
        choose = ChooseSet(face) if taken else None
        dice.append(
            Die(face, bool(taken and taken.face == face), moved, move if live and owner else choose, choose)
        )
    for face in reversed(totals.river):
        moved = _claim(floated, face)
        back = MoveDie("float", face, back=True)
        moves = (back, None) if moved else (MoveDie("flow", face), MoveDie("wash", face))
        river_dice.append(Die(face, False, moved, *(moves if live else ())))
    washed = tuple(Die(face, move=MoveDie("wash", face, back=True)) for face in play.wash if live)
    tier = f"{taken} · {best_set(totals.dice).tier}" if taken else "added up"
    outcome = judge(totals.total, *roll.difficulties) if roll.difficulties and roll.use is Use.SKILL else None
    verdict = style_grade(totals.total) if roll.style else "" if outcome is None else str(outcome)
    return DiceView(
        dice=(*reversed(dice), *[Die(None)] * totals.owed),
        total=str(totals.total),
        caption=tier,
        verdict=verdict.capitalize(),
        failed=outcome is not None and not outcome.success,
        owner=owner,
        river=_slots(river_dice[::-1], size),
        washed=washed,
        play=str(play),
        hint="Click or drag a die to move it" if live else "The River is done for this roll",
    )
