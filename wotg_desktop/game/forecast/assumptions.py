"""What a forecast rests on, and what it leaves out."""

from collections.abc import Iterable

from msgspec.structs import astuple

from wotg_desktop.game.core.foe_numbering import stem_of
from wotg_desktop.game.forecast.setup import Setup
from wotg_desktop.rules.kung_fu.abilities import Ability, Area, Modify, SwapSkill
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.kung_fu.wulin import out_of_reach
from wotg_desktop.rules.ranks import rank_name
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.rules.words import counted, listed

_MOST_NAMED = 4
_FIGHTING = (None, Skill.INITIATIVE, Skill.DODGE, Skill.FIGHT, Skill.MELEE, Skill.RANGED)


def is_played(ability: Ability) -> bool:
    """The policy uses every ability but those for skills that a fight does not turn on."""
    if isinstance(ability, SwapSkill):
        return ability.instead_of in _FIGHTING
    return (
        not isinstance(ability, Modify)
        or ability.area not in (Area.SKILL, Area.ROLL_DICE)
        or ability.skill in _FIGHTING
    )


def _few(names: Iterable[str]) -> str:
    every = list(dict.fromkeys(names))
    if every[_MOST_NAMED:]:
        every[_MOST_NAMED - 1 :] = [f"{len(every) - _MOST_NAMED + 1} more"]
    return listed(every)


def assumptions(setup: Setup) -> str:
    state = setup.state
    techniques = [t for each in state.characters.values() for t in each.sheet.techniques]
    amounts = (value for t in techniques for each in t.mechanics.abilities for value in astuple(each))
    modifiers = any(isinstance(q, Quantity) and q.of in (*Colour, Source.FAVOURED) for q in amounts)
    tables = ["wound"] if state.table.wounds_are_placeholder else []
    tables += ["Chi modifier"] if modifiers and state.table.chi_modifiers_are_placeholder else []
    ending = "unless their row says otherwise, " * any(
        each.vitals.morale for each in state.characters.values()
    )
    lines = [
        f"An estimate: {ending}everyone fights to the end, by your Table Rules, with no stunts or ground."
    ]
    if tables:
        lines.append(
            f"The {listed(tables)} {'tables are placeholders' if tables[1:] else 'table is a placeholder'}."
        )
    if setup.blank:
        fight = "fight as usual fighters" if setup.blank[1:] else "fights as a usual fighter"
        lines.append(f"With only a name, {_few(setup.blank)} {fight} of {rank_name(setup.rank)}.")
    if setup.unconfirmed:
        lines.append(f"Not played until you confirm what the text means: {_few(setup.unconfirmed)}.")
    idle = (each for each in techniques if not any(map(is_played, each.mechanics.abilities)))
    if names := _few(each.name for each in idle if each.name not in setup.unconfirmed):
        lines.append(f"Left out, as not for a fight or for a person to judge: {names}.")
    unable = {stem_of(each.name): len(out_of_reach(each.sheet)) for each in state.characters.values()}
    lines += [
        f"{name} lacks the chi for {counted(count, 'technique')}." for name, count in unable.items() if count
    ]
    return " ".join(lines)
