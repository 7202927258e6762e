"""What can be put into a roll: extra dice, modifiers, difficulties and the choice of skill."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.new_rolls import new_roll
from wotg_desktop.game.core.resources import AURA, adjust, refund_aura
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.rolling.rolls import in_hand, set_roll
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import PAPER, Aim, Check, Exchange, Group, Roll, Stage, Task
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.modifiers import Modifier
from wotg_desktop.rules.outcome import Joss, difficulty_name
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import AURA_SKILL, Skill, Use
from wotg_desktop.rules.validity import checked
from wotg_desktop.rules.words import signed

Source = Literal["xia", "aura"]

MOST_ADDED = 20  # Modifiers or difficulties on one roll.


def why_not_buy(state: Campaign, task: Task, roll: Roll, source: Source) -> str:
    character = state.character(roll.who)
    own = AURA_SKILL[character.sheet.archetype]
    if not roll.skill:
        return "No Joss affects damage or soak" if source == "xia" else "Aura adds dice to a skill only"
    if source == "aura" and roll.skill is not own:
        return f"A {character.sheet.archetype.label}’s Aura adds dice to {own.label} only"
    if not (character.vitals.xia_joss if source == "xia" else character.vitals.aura):
        return f"{character.does('has')} no {'Xia Joss' if source == 'xia' else 'Aura left'}"
    if max(totals_of(state, roll, task).count, len(roll.rolled + roll.late)) >= limits.POOL:
        return f"A pool holds {limits.POOL} dice at most"
    return ""


def why_not_corrupt(state: Campaign, task: Task, roll: Roll) -> str:
    return "A pool never goes below 1 die" if totals_of(state, roll, task).count <= 1 else ""


def takes_difficulty(task: Task, roll: Roll) -> bool:
    if isinstance(task, Check):
        return task.stage is Stage.ROLL and task.aim is not Aim.INITIATIVE and not roll.style
    return isinstance(task, Exchange) and task.stage is Stage.ATTACK


def may_be_style(task: Task, roll: Roll) -> bool:
    return isinstance(task, Check) and task.aim is Aim.SKILL and task.stage is Stage.ROLL and not roll.rolled


def _unrolled(draft: Draft, what: str) -> Roll:
    roll = in_hand(draft)[1]
    if roll.rolled:
        raise Refusal(f"{what} must come before the dice fall.")
    return roll


class BuyDie(Command, frozen=True):
    source: Source

    def run(self, draft: Draft) -> str:
        task, roll = in_hand(draft)
        if why := why_not_buy(draft.state, task, roll, self.source):
            raise Refusal(f"{why}.")
        xia = self.source == "xia"
        change = adjust(draft, roll.who, Joss.XIA if xia else AURA, -1)
        set_roll(draft, replace(roll, xia=roll.xia + xia, aura=roll.aura + (not xia)))
        text = f"{draft[roll.who].does('adds')} a die with {'Xia Joss' if xia else 'Aura'}"
        draft.tell(f"{text}.", roll.who, changes=[change])
        return text


class Corrupt(Command, frozen=True):
    """An opponent spends Corrupt Joss to take a die away."""

    by: str = PAPER

    def run(self, draft: Draft) -> str:
        roll = _unrolled(draft, "Corrupt Joss")
        if not roll.skill:
            raise Refusal("No Joss affects damage or soak.")
        if self.by == roll.who:
            raise Refusal("Corrupt Joss is spent on an opponent’s roll.")
        if why := why_not_corrupt(draft.state, in_hand(draft)[0], roll):
            raise Refusal(f"{why}.")
        limits.within("Corrupt Joss on one roll", len(roll.corrupted_by) + 1, 1, limits.POOL)
        changes = [adjust(draft, self.by, Joss.CORRUPT, -1)] if self.by else []
        set_roll(draft, replace(roll, corrupted_by=(*roll.corrupted_by, self.by)))

        def words(cast: Callable[[str], Character]) -> str:
            return (
                f"{cast(self.by).name if self.by else 'A foe'} spends Corrupt Joss on {cast(roll.who).name}."
            )

        draft.tell(text := words(draft.__getitem__), self.by, roll.who, public=words, changes=changes)
        return text.removesuffix(".")


class ChangePool(Command, frozen=True):
    """The GM gives or takes dice."""

    dice: int

    def run(self, draft: Draft) -> str:
        roll = _unrolled(draft, "A change to the pool")
        if roll.use is Use.SOAK:
            raise Refusal("Only Aura dice soak.")
        extra = limits.within("The GM’s dice", roll.extra + self.dice, -limits.POOL, limits.POOL)
        set_roll(draft, replace(roll, extra=extra))
        return f"{signed(self.dice)} to the pool"


class AddModifier(Command, frozen=True):
    modifier: Modifier

    def run(self, draft: Draft) -> str:
        roll = in_hand(draft)[1]
        if roll.use is Use.SOAK:
            raise Refusal("No modifier applies to soak.")
        limits.within("The number of modifiers", len(roll.modifiers) + 1, 1, MOST_ADDED)
        set_roll(draft, replace(roll, modifiers=(*roll.modifiers, checked(self.modifier))))
        return f"Adding {self.modifier}"


class RemoveModifier(Command, frozen=True):
    index: int

    def run(self, draft: Draft) -> str:
        roll = in_hand(draft)[1]
        limits.within("The modifier’s place", self.index, 0, len(roll.modifiers) - 1)
        set_roll(
            draft, replace(roll, modifiers=roll.modifiers[: self.index] + roll.modifiers[self.index + 1 :])
        )
        return f"Removing {roll.modifiers[self.index]}"


class ToggleDifficulty(Command, frozen=True):
    """Add a difficulty, or take it off again. On an attack it is a stunt's."""

    difficulty: int

    def run(self, draft: Draft) -> str:
        group = task if isinstance(task := draft.state.task, Group) and task.skill else None
        if not group and not takes_difficulty(*in_hand(draft)):
            raise Refusal("This roll takes no difficulty of its own.")
        limits.within("A difficulty", self.difficulty, 0, limits.AMOUNT)
        difficulties = tuple(sorted({*(group or in_hand(draft)[1]).difficulties} ^ {self.difficulty}))
        limits.within("The number of difficulties", len(difficulties), 0, MOST_ADDED)
        if group:
            draft.set_task(replace(group, difficulties=difficulties))
        else:
            set_roll(draft, replace(in_hand(draft)[1], difficulties=difficulties))
        verb = "Adding" if self.difficulty in difficulties else "Removing"
        return f"{verb} {difficulty_name(self.difficulty)}"


class ToggleSpecialty(Command, frozen=True):
    name: str

    def run(self, draft: Draft) -> str:
        roll = _unrolled(draft, "A specialty")
        set_roll(draft, replace(roll, specialties=tuple(sorted({*roll.specialties} ^ {self.name}))))
        return f"The specialty {self.name}"


class ToggleStyle(Command, frozen=True):
    def run(self, draft: Draft) -> str:
        task, roll = in_hand(draft)
        if not isinstance(task, Check) or not may_be_style(task, roll):
            raise Refusal("Only a plain skill roll can be made for style, and only before the dice fall.")
        draft.set_task(
            replace(task, opponent=None, roll=replace(roll, style=not roll.style, difficulties=()))
        )
        return "A skill roll" if roll.style else "A style roll"


class ToggleZeros(Command, frozen=True):
    """Whether the total about to be called is a set of zeros."""

    def run(self, draft: Draft) -> str:
        roll = in_hand(draft)[1]
        if not roll.skill or roll.style:
            raise Refusal("This roll earns no Joss.")
        set_roll(draft, replace(roll, zeros=not roll.zeros))
        return "“It was zeros”"


class SetDiceMode(Command, frozen=True):
    """For this roll only."""

    mode: DiceMode

    def run(self, draft: Draft) -> str:
        set_roll(draft, replace(_unrolled(draft, "The choice of dice"), mode=self.mode))
        return "The choice of dice"


class OpposeWith(Command, frozen=True):
    skill: Skill

    def run(self, draft: Draft) -> str:
        task, roll = in_hand(draft)[0], _unrolled(draft, "The choice of skill")
        if task.stage is not Stage.OPPOSE:
            raise Refusal("Only the opposing side picks its skill.")
        refund_aura(draft, roll)
        specialties = new_roll(draft[roll.who], self.skill).specialties
        set_roll(draft, replace(roll, skill=self.skill, specialties=specialties, aura=0))
        return f"Opposing with {self.skill.label}"
