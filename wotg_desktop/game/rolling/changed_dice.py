"""Rerolling a die or setting its face. It comes after the River, like a late die."""

from msgspec.structs import replace

from wotg_desktop.game.character import moments
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.roll_terms import facing
from wotg_desktop.game.core.roll_totals import RollTotals, totals_of
from wotg_desktop.game.rolling.rolls import in_hand, lock, set_roll
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Roll, Task
from wotg_desktop.rules import limits
from wotg_desktop.rules.dice import Faces, best_set, checked_faces, sets_of
from wotg_desktop.rules.kung_fu.abilities import ChangeDice, DieChange
from wotg_desktop.rules.kung_fu.in_force import working
from wotg_desktop.rules.kung_fu.styles import Boost
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import a_face


def allowances(state: Campaign, task: Task, roll: Roll) -> list[tuple[Boost, ChangeDice]]:
    """The roller's techniques in force that can still change a die of this roll."""
    character = state.character(roll.who)
    if not roll.rolled or not character.vitals.boosts:
        return []
    return [
        (boost, ability)
        for boost, ability in working(character, task.serial, facing(state, task, roll.who))
        if isinstance(ability, ChangeDice)
        and not ability.is_given
        and roll.changed_by.count(boost.name) < ability.count
    ]


def permits(ability: ChangeDice, to: int | None) -> bool:
    if to is None:
        return ability.change is not DieChange.SET
    return ability.change is not DieChange.REROLL and ability.face in (None, to)


def why_not_change(roll: Roll, totals: RollTotals) -> str:
    if not roll.rolled or totals.owed:
        return "There are still dice to roll"
    return f"A roll can have {limits.POOL} dice changed at most" if len(roll.removed) >= limits.POOL else ""


def best_change(dice: Faces, ability: ChangeDice) -> "ChangeDie | None":
    """The setting that gives the best set, if any is better; else a reroll of the lowest die outside it."""
    best = best_set(dice)

    def value(change: ChangeDie) -> int:
        rest = list(dice)
        rest.remove(change.face)
        return best_set([*rest, change.to or 0]).value

    allowed = [to for to in range(10) if permits(ability, to)]
    settings = [ChangeDie(face, to) for face in sorted({*dice}) for to in allowed]
    if settings and value(setting := max(settings, key=value)) > best.value:
        return setting
    spare = [each.face for each in sets_of(dice)[1:]]
    return ChangeDie(spare[-1]) if spare and permits(ability, None) else None


class ChangeDie(Command, frozen=True):
    """Turn a die into another, or reroll it. If no technique allows it, it is by hand."""

    face: int
    to: int | None = None

    def run(self, draft: Draft) -> str:
        task, roll = in_hand(draft)
        totals = totals_of(draft.state, roll, task)
        if why := why_not_change(roll, totals):
            raise Refusal(f"{why}.")
        face, *new = checked_faces([self.face] if self.to is None else [self.face, self.to])
        if face not in totals.dice:
            raise Refusal(f"The roll has no {face}.")
        to = next(iter(new), None)
        boost = next((b for b, ability in allowances(draft.state, task, roll) if permits(ability, to)), None)
        lock(draft)
        roll = in_hand(draft)[1]
        roll = replace(roll, removed=(*roll.removed, face), late=(*roll.late, *new), face=None)
        set_roll(
            draft,
            replace(
                roll,
                rerolled=roll.rerolled + (not new),
                changed_by=(*roll.changed_by, boost.name if boost else ""),
            ),
        )
        if boost:
            moments.use_up(draft, roll.who, [boost], task.serial)
        deed = (
            f"{draft[roll.who].does('turns')} {a_face(face)} into {a_face(to)}"
            if to is not None
            else f"{draft[roll.who].does('rerolls')} {a_face(face)}"
        )
        how = f"with {boost.name}" if boost else "by hand"
        draft.tell(f"{deed}, {how}.", roll.who, public=f"{draft[roll.who].does('changes')} a die, {how}.")
        return deed
