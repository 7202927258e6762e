"""Rerolling a die or setting its face. It comes after the River, like a late die."""

from collections.abc import Iterable

from msgspec.structs import replace

from wotg_desktop.game.core.draft import Command, Draft, does
from wotg_desktop.game.core.in_force import held_by
from wotg_desktop.game.core.roll_totals import RollTotals, totals_of
from wotg_desktop.game.rolling.allowances import allowances, allowed_by
from wotg_desktop.game.rolling.rolls import in_hand, lock, set_roll
from wotg_desktop.game.state.tasks import Roll
from wotg_desktop.rules import limits
from wotg_desktop.rules.dice import Faces, checked_faces
from wotg_desktop.rules.odds import changed_dice
from wotg_desktop.rules.odds.changed_dice import Allowance
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import a_face


def why_not_change(roll: Roll, totals: RollTotals) -> str:
    if not roll.rolled or totals.owed:
        return "There are still dice to roll"
    return f"A roll can have {limits.POOL} dice changed at most" if len(roll.removed) >= limits.POOL else ""


def best_change(dice: Faces, allowed: Iterable[Allowance]) -> "ChangeDie | None":
    found = changed_dice.best_change(dice, tuple(allowed))
    return ChangeDie(*found) if found else None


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
        technique = allowed_by(allowances(draft.state, task, roll), to)
        lock(draft)
        roll = in_hand(draft)[1]
        roll = replace(roll, removed=(*roll.removed, face), late=(*roll.late, *new), face=None)
        set_roll(
            draft,
            replace(
                roll,
                rerolled=roll.rerolled + (not new),
                changed_by=(*roll.changed_by, technique),
            ),
        )
        deed = (
            f"{draft[roll.who].does('turns')} {a_face(face)} into {a_face(to)}"
            if to is not None
            else f"{draft[roll.who].does('rerolls')} {a_face(face)}"
        )
        how = f"with {technique}" if technique else "by hand"
        draft.tell(f"{deed}, {how}.", roll.who, public=does(roll.who, "changes", f"a die, {how}"))
        givers = (
            held.user for held in held_by(draft.state, roll.who, task.serial) if held.boost.name == technique
        )
        if any(each.is_out_of_sight for each in givers):
            draft.keep_from_players()
        return deed
