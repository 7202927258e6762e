"""What the River panel shows of the dice: the roll in hand, or else the last one."""

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.core.roll_totals import RollTotals, totals_of
from wotg_desktop.game.core.seals import seals_in
from wotg_desktop.game.prompts.roll_prompt import keeps_own_sheet
from wotg_desktop.game.rolling import chances
from wotg_desktop.game.rolling.rolls import ChooseSet, MoveDie, skill_name
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import (
    PAPER,
    Aim,
    Check,
    Clash,
    Exchange,
    Landing,
    Result,
    Roll,
    Stage,
    Task,
)
from wotg_desktop.models.views import glossary
from wotg_desktop.models.views.plays_view import blow_text
from wotg_desktop.rules.dice import DiceSet, Faces, best_set, sets_of
from wotg_desktop.rules.modifiers import Part, total_of
from wotg_desktop.rules.outcome import joss_for, judge, style_grade
from wotg_desktop.rules.sheet import DiceMode, Side
from wotg_desktop.rules.skills import Use
from wotg_desktop.rules.words import spaced

_SAVED = "Dice saved for a later roll. It empties when the scene ends"


class Die(Struct, frozen=True):
    face: int | None  # None before it falls, or for an empty slot.
    taken: bool = False
    moved: bool = False  # It flowed into the roll, or floated into the River.
    move: Command | None = None  # What a click does: to the River from the roll, and back.
    other: Command | None = None  # What a right click does: take its set, or wash it.


class Hand(Struct, frozen=True):
    """One person's dice, and how they come to a total."""

    dice: tuple[Die, ...] = ()
    total: str = ""
    working: str = ""  # Such as "two 3s = 23, Longsword +10".
    tier: str = ""
    verdict: str = ""
    won: bool | None = None  # None while nothing is judged.
    name: str = ""  # Empty when the title already says whose roll it is.
    skill: str = ""
    side: Side = Side.FOE
    portrait: bytes = b""
    seal: str = ""

    @property
    def spoken(self) -> str:
        faces = spaced(die.face for die in self.dice if die.face is not None)
        numbers = (faces and f"Dice {faces}", self.total and f"total {self.total}", self.working)
        return ", ".join(filter(None, (self.name, self.skill, *numbers, self.tier, self.verdict)))


class DiceView(Struct, frozen=True):
    hand: Hand | None = None
    rival: Hand | None = None  # The roll that it must beat.
    owner: str = ""  # Whose River. Empty when none is shown.
    river: tuple[Die, ...] = ()
    washed: tuple[Die, ...] = ()
    play: str = ""
    hint: str = ""
    lesson: str = ""  # The rule that this roll turns on.

    @property
    def in_play(self) -> bool:
        """Whether there is anything to do with the River."""
        return any(die.move for die in (*self.river, *self.washed)) or any(
            isinstance(die.move, MoveDie) for die in (self.hand.dice if self.hand else ())
        )

    @property
    def spoken(self) -> str:
        river = spaced(die.face for die in self.river if die.face is not None) or "empty"
        parts = (self.hand.spoken if self.hand else "", self.owner and f"River {river}", self.play)
        against = f". Against {self.rival.spoken}" if self.rival else ""
        return ", ".join(filter(None, parts)) + against


def _grouped(faces: Faces) -> list[int]:
    return [each.face for each in sets_of(faces) for _ in range(each.size)]


def _working(taken: DiceSet | None, value: int, modifiers: tuple[Part, ...]) -> str:
    counting = (str(part) for part in modifiers if part.counts and part.value)
    return ", ".join((f"{taken or 'added up'} = {value}", *counting))


def named(state: Campaign, who: str, hand: Hand) -> Hand:
    if (character := state.characters.get(who)) is None:
        return replace(hand, name="The foe", seal="?")
    side, seal = character.sheet.side, seals_in(state)[who]
    return replace(hand, name=character.name, side=side, portrait=character.portrait, seal=seal)


def finished(state: Campaign, result: Result) -> Hand:
    taken = next((each for each in sets_of(result.dice) if each.face == result.face), None)
    modifiers = result.modifiers
    value = taken.value if taken else result.total - total_of(modifiers)
    if rest := result.total - value - total_of(modifiers):  # Version 1 kept only the total.
        modifiers += (Part("modifiers", rest),)
    called = ", ".join((f"called {value}", *map(str, modifiers))) if modifiers else "a called total"
    hand = Hand(
        tuple(Die(face, face == result.face) for face in _grouped(result.dice)),
        str(result.total),
        _working(taken, value, modifiers) if result.dice else called,
        skill=result.skill[:1].upper() + result.skill[1:],
    )
    return named(state, result.who, hand)


def clashes_in_sight(state: Campaign) -> tuple[Clash, ...]:
    """Those of the attack under way or, until something else is rolled, of the latest."""
    rolling = next((task for task in reversed(state.pending) if not isinstance(task, Landing)), state.last)
    return tuple(each for each in state.clashes if rolling is None or each.serial == rolling.serial)


def awaiting_verdict(task: Task | None) -> Result | None:
    """The finished roll that the GM has yet to answer."""
    if not isinstance(task, Check | Exchange) or task.stage is not Stage.VERDICT:
        return None
    return task.first if isinstance(task, Check) else task.attack or task.defence


def dice_view(state: Campaign, who: str | None) -> DiceView:
    """`who` has their River shown between rolls."""
    task = state.task
    if task and task.roll:
        return _in_hand(state, task, task.roll)
    view, last = DiceView(), state.last
    if waiting := awaiting_verdict(task):
        view = DiceView(finished(state, waiting))
    elif last and not clashes_in_sight(state) and (not task or last.serial == task.serial):
        won = not last.failed if last.verdict else None
        view = DiceView(replace(finished(state, last), verdict=last.verdict, won=won))
    character = state.characters.get(who or "")
    if task or not character or not character.sheet.river_size:
        return view
    river = _slots([Die(face) for face in character.vitals.river], character.sheet.river_size)
    promised = character.vitals.promised
    hint = f"Promised for the next fight: {spaced(promised)}" if promised else _SAVED
    return replace(view, owner=character.name, river=river, hint=hint)


def _claim(faces: list[int], face: int) -> bool:
    """Take one such face out of the list, if it is there."""
    if found := face in faces:
        faces.remove(face)
    return found


def _slots(dice: list[Die], size: int) -> tuple[Die, ...]:
    return (*dice, *[Die(None)] * (size - len(dice)))


def _rival(state: Campaign, task: Task) -> Hand | None:
    if isinstance(task, Check) and task.stage is Stage.OPPOSE and task.first:
        return finished(state, task.first)
    if not isinstance(task, Exchange) or task.stage is not Stage.DEFENCE or task.incoming is None:
        return None
    called = Hand(total=str(task.incoming), working="as the GM calls it", skill="Attack")
    return finished(state, task.attack) if task.attack else named(state, PAPER, called)


def _judged(task: Task, roll: Roll, total: int) -> tuple[str, bool | None]:
    """What taking this total would mean, and whether that is a success."""
    if chances.already_won(task):
        return "Success", True
    if isinstance(task, Exchange) and task.stage is Stage.DEFENCE and task.incoming is not None:
        return blow_text(task.incoming, total), not judge(task.incoming, total).success
    if isinstance(task, Check) and task.stage is Stage.OPPOSE and task.first:
        return ("Not enough", False) if judge(task.first.total, total).success else ("Success", True)
    if roll.style:
        return style_grade(total).capitalize(), None
    if not roll.difficulties or roll.use is not Use.SKILL:
        return "", None
    outcome = judge(total, *roll.difficulties)
    return str(outcome).capitalize(), outcome.success


def _lesson(task: Task, roll: Roll, totals: RollTotals, won: bool | None) -> str:
    initiative = isinstance(task, Check) and task.aim is Aim.INITIATIVE
    if totals.taken and totals.taken.face == 0 and roll.skill and not roll.style and not initiative:
        # An opponent who has yet to roll can still turn a success into a failure.
        opposed = isinstance(task, Check) and task.stage is Stage.ROLL and task.opponent
        if won is None or (won and opposed) or not (joss := joss_for(True, won)):
            return "A set of zeros earns 1 Xia Joss if it succeeds, and 1 Corrupt Joss if it fails."
        return f"A set of zeros that {'succeeds' if won else 'fails'} earns 1 {joss.label}."
    play = roll.play
    moves = ((play.flow, glossary.FLOW), (play.float, glossary.FLOAT), (play.wash, glossary.WASH))
    tier = glossary.TIERS[best_set(totals.dice).tier] if totals.taken else ""
    return next((sentence for made, sentence in moves if made), tier)


def _in_hand(state: Campaign, task: Task, roll: Roll) -> DiceView:
    character, totals, rival = state.character(roll.who), totals_of(state, roll, task), _rival(state, task)
    hand = named(state, roll.who, Hand(skill=skill_name(roll))) if rival else Hand()
    owner = character.name if totals.uses_river and (roll.rolled or roll.mode is not DiceMode.TOTALS) else ""
    size, play, live = character.sheet.river_size, roll.play, bool(roll.rolled) and not roll.locked
    if not roll.rolled:
        unknown = roll.skill and keeps_own_sheet(character)
        blanks = (Die(None),) * (roll.base if roll.use is Use.SOAK else 0 if unknown else totals.count)
        river = _slots([Die(face) for face in totals.river], size)
        return DiceView(
            replace(hand, dice=blanks) if blanks or rival else None,
            rival,
            owner=owner,
            river=river,
            hint=f"Wash{', Float' if totals.floats else ''} and Flow once the dice fall",
            lesson=glossary.AURA
            if roll.use is Use.SOAK and blanks
            else ""
            if rival or not owner
            else glossary.RIVER,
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
    verdict, won = _judged(task, roll, totals.total)
    hand = replace(
        hand,
        dice=(*reversed(dice), *[Die(None)] * totals.owed),
        total=str(totals.total),
        working=_working(taken, totals.value, totals.modifiers),
        tier=best_set(totals.dice).tier if taken else "",
        verdict=verdict,
        won=won,
    )
    return DiceView(
        hand,
        rival,
        lesson=_lesson(task, roll, totals, won),
        owner=owner,
        river=_slots(river_dice[::-1], size),
        washed=washed,
        play=str(play),
        hint="Click or drag a die to move it" if live else "The River is done for this roll",
    )
