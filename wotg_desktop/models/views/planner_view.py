"""What the planner says of each thing that Destiny can buy."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from wotg_desktop.game.campaign.purchases import on_offer, with_purchase
from wotg_desktop.rules.health import LEVELS
from wotg_desktop.rules.kung_fu.boosts import Boost
from wotg_desktop.rules.kung_fu.standing import why_not_standing
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.kung_fu.working import Working, at_worth, worth
from wotg_desktop.rules.odds.gains import UsualRoll, gain_text, odds_of, usual_rolls
from wotg_desktop.rules.sheet import Buying, Purchase, Sheet
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.words import dice_count

_MOST_LINES = 3
_GROUPS = {
    Buying.SKILL: "Skills",
    Buying.SPECIALTY: "Specialties",
    Buying.TECHNIQUE: "Kung fu",
    Buying.STYLE: "Kung fu",
    Buying.ATTRIBUTE: "Attributes",
    Buying.TRAIT: "Traits",
}
BODY, UNTRAINED = "Body", "Untrained skills"


def offers(sheet: Sheet, library: Sequence[Style]) -> dict[str, list[Purchase]]:
    groups: dict[str, list[Purchase]] = {name: [] for name in (*_GROUPS.values(), BODY, UNTRAINED)}
    armed = {each.skill for each in sheet.weapons}
    for each in dict.fromkeys(on_offer(sheet, library)):
        untrained = each.kind is Buying.SKILL and each.rating == 1 and each.of not in armed
        groups[UNTRAINED if untrained else _GROUPS.get(each.kind, BODY)].append(each)
    return groups


def _in_force(sheet: Sheet, table: TableRules, purchase: Purchase) -> list[Working]:
    if not (technique := purchase.technique):
        return []
    value = partial(worth, sheet, sheet.armoury[0], table, Boost(technique.name, technique.mechanics))
    return [
        Working("", at_worth(each, value))
        for each in technique.mechanics.abilities
        if not why_not_standing(each)
    ]


def _pools(before: Sheet, after: Sheet, table: TableRules) -> list[str]:
    numbers: dict[str, Callable[[Sheet], int]] = {
        "Health in all": lambda sheet: LEVELS * sheet.health,
        "Aura dice": lambda sheet: sheet.aura,
        "Dice in the River": lambda sheet: sheet.river_size,
        **{f"{each.label} chi": partial(Sheet.chi_maximum, colour=each) for each in Colour},
        **{
            f"{each.label} modifier": partial(Sheet.chi_modifier, colour=each, table=table) for each in Colour
        },
    }
    return [f"{name} {of(before)} → {of(after)}" for name, of in numbers.items() if of(before) != of(after)]


def _is_about(purchase: Purchase, roll: UsualRoll) -> bool:
    if roll.weapon:
        return purchase.kind is Buying.SKILL or roll.weapon.takes(purchase.name)
    return roll.specialty == purchase.name


def what_it_does(sheet: Sheet, table: TableRules, purchase: Purchase) -> list[str]:
    after = with_purchase(sheet, replace(purchase, name=purchase.name or purchase.kind.value))
    kung_fu, own = _in_force(sheet, table, purchase), purchase.kind in (Buying.SKILL, Buying.SPECIALTY)
    rolled = [each for each in usual_rolls(after) if not own or each.skill == purchase.of]
    odds = [(each, odds_of(sheet, table, each), odds_of(after, table, each, kung_fu)) for each in rolled]
    changed = sorted(
        (each for each in odds if each[1] != each[2]),
        key=lambda each: not (each[0].weapon or sheet.rating(each[0].skill)),
    )
    lines = [gain_text(*each) for each in changed[:_MOST_LINES]]
    if changed[_MOST_LINES:]:
        lines[-1] = f"And {len(changed) - _MOST_LINES + 1} more rolls"
    if own:
        lines += [
            f"{each.name} stays at {dice_count(now.dice)}: it loses the talent die"
            for each, was, now in odds
            if was == now and _is_about(purchase, each)
            if purchase.kind is Buying.SKILL or not changed
        ][:1]
    technique = purchase.technique
    does = [f"{technique.cost} · {technique.mechanics}".removesuffix(" · ")] if technique else []
    return [*does, *filter(None, [" · ".join(_pools(sheet, after, table))]), *lines]
