"""The dice of a roll that kung fu in force may still reroll or set."""

from wotg_desktop.game.core.delivery import working
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Roll, Task
from wotg_desktop.rules.kung_fu.abilities import ChangeDice, DieChange, When
from wotg_desktop.rules.odds.changed_dice import Allowance, Allowances
from wotg_desktop.rules.skills import Use


def as_allowances(ability: ChangeDice) -> Allowances:
    faces = (
        ()
        if ability.change is DieChange.REROLL
        else tuple(range(10))
        if ability.face is None
        else (ability.face,)
    )
    return (Allowance(ability.change is not DieChange.SET, faces),) * ability.count


def allowances(state: Campaign, task: Task, roll: Roll) -> list[tuple[str, Allowance]]:
    """Each die of this roll that the roller's techniques in force can still change, with the technique."""
    found: list[tuple[str, Allowance]] = []
    used = list(roll.changed_by)
    for held in working(state, task, roll.who) if roll.use is not Use.SOAK else ():
        if isinstance(held.ability, ChangeDice) and held.ability.when is When.USED:
            for each in as_allowances(held.ability):
                if held.boost.name in used:
                    used.remove(held.boost.name)
                else:
                    found.append((held.boost.name, each))
    return found


def allowed_by(allowed: list[tuple[str, Allowance]], to: int | None) -> str:
    """The technique that lets a die be set to this face, or rerolled; the one that allows least first."""
    fitting = (pair for pair in allowed if (pair[1].rerolls if to is None else to in pair[1].faces))
    return min(fitting, key=lambda pair: pair[1].rerolls + len(pair[1].faces), default=("",))[0]
