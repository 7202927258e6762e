"""The abilities that a trait can give: those that change its owner's own rolls, all the time."""

from wotg_desktop.rules.kung_fu.abilities import (
    Ability,
    Area,
    IgnoreArmour,
    IgnoreWounds,
    Modify,
    SwapSkill,
    When,
    Whom,
)

_FLAT = (Area.SKILL, Area.STRIKE, Area.PARRY, Area.DAMAGE)


def why_not_standing(ability: Ability) -> str:
    shapes = (
        isinstance(ability, Modify | SwapSkill | IgnoreArmour | IgnoreWounds) and not ability.shapes_no_roll
    )
    if not shapes or ability.whom is not Whom.USER or ability.when is not When.USED or ability.rounds:
        return f"“{ability}” is no standing bonus to their own rolls, so make it a technique"
    if ability.only_if.words and not (isinstance(ability, Modify) and ability.area in _FLAT):
        return (
            f"only a bonus to a skill, Strike, parry or damage can have a condition in words, not “{ability}”"
        )
    return ""
