"""What the clauses of a text change in one another, once all have been read."""

import re
from itertools import takewhile

from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.gear import WeaponKind
from wotg_desktop.rules.kung_fu.abilities import (
    Ability,
    Afflict,
    Area,
    IgnoreArmour,
    Modify,
    OfferEffect,
    OnlyIf,
    OwnWeapon,
    SwapSkill,
    When,
    Whom,
)
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.skills import Skill
from wotg_desktop.text.techniques.doubts import takes_back
from wotg_desktop.text.techniques.findings import Finding
from wotg_desktop.text.techniques.flavour import only_sets_the_scene
from wotg_desktop.text.techniques.timing import joined


def revise(text: str, findings: list[Finding], cost: Cost) -> None:
    _apply_to_all(text, findings)
    _join_conditions(findings)
    _drop_figures_of_speech(findings)
    _drop_what_is_taken_back(text, findings)
    _drop_the_unsure(findings)
    _time_from_flavour(text, findings)
    _hold_for_a_round(findings, cost)
    _wait_for_the_hit(findings)


def _apply_to_all(text: str, findings: list[Finding]) -> None:
    """What one sentence says about the abilities of the others."""
    only_if = OnlyIf()
    for each in findings:
        wider = joined(only_if, each.only_if)
        if len(wider.words) > limits.NAME_LENGTH:
            each.understood = False
            wider = replace(wider, words=only_if.words or f"{wider.words[: limits.NAME_LENGTH - 1]}…")
        only_if = wider
    abilities = [ability for each in findings for ability in each.abilities]
    shoots = any(isinstance(each, SwapSkill) and each.instead_of is Skill.RANGED for each in abilities)
    shoots |= bool(re.search(r"(?i)\b(?:ranged (?:attack|weapon)|at \w{1,9} range)", text))
    for each in findings:
        each.understood &= bool(abilities) or each.only_if == OnlyIf()
        for index, ability in enumerate(each.abilities):
            if shoots and isinstance(ability, OwnWeapon):
                ability = replace(ability, handling=WeaponKind.RANGED)
            both = joined(ability.only_if, only_if)
            each.abilities[index] = replace(
                ability, only_if=replace(both, words=both.words[: limits.NAME_LENGTH])
            )


def _join_conditions(findings: list[Finding]) -> None:
    """ "The target is poisoned, and the poison deals 3 damage a round" is one condition."""
    earlier: dict[Afflict, tuple[Finding, Afflict]] = {}
    for each in findings:
        for ability in [one for one in each.abilities if isinstance(one, Afflict)]:
            key, whole = replace(ability, damage=0, rounds=None), ability
            if key in earlier:
                finding, first = earlier[key]
                whole = replace(
                    first, damage=first.damage or ability.damage, rounds=first.rounds or ability.rounds
                )
                finding.abilities[finding.abilities.index(first)] = whole
                each.abilities.remove(ability)
                # Numbers that disagree are left for a person.
                each.understood &= ability.damage in (0, whole.damage) and ability.rounds in (
                    None,
                    whole.rounds,
                )
            earlier[key] = (earlier[key][0] if key in earlier else each, whole)


def _drop_figures_of_speech(findings: list[Finding]) -> None:
    """ "Sends foes flying" and "pierces armour" are no rules before one, or beside one that is exact."""
    plain = [each for each in findings if each.abilities and not each.vague]
    spelt_out = [one for each in plain for one in each.abilities]
    effects = {one.effect for one in spelt_out if isinstance(one, OfferEffect)}
    some_armour = {one.only_if for one in spelt_out if isinstance(one, IgnoreArmour) and one.amount}
    for each in findings:
        leads = plain and each.sentence < plain[0].sentence and not each.bulleted
        named = any(isinstance(one, OfferEffect) and one.effect in effects for one in each.abilities)
        if (each.vague and (leads or named)) or any(
            IgnoreArmour(only_if=only_if) in each.abilities for only_if in some_armour
        ):
            each.leave_as_words()


def _drop_what_is_taken_back(text: str, findings: list[Finding]) -> None:
    sentence: list[Finding] = []  # The latest that gave anything.
    for each in findings:
        if each.abilities:
            sentence = [*(one for one in sentence if one.sentence == each.sentence), each]
        elif sentence and not each.understood and takes_back(each.line, text[each.start : each.end]):
            for one in sentence:
                if any(ability.whom is Whom.USER for ability in one.abilities):
                    one.leave_as_words()


def _drop_the_unsure(findings: list[Finding]) -> None:
    giving = [each for each in findings if each.abilities]
    # In "Sand in the eyes. −10 Strike." the penalty is hardly the user's.
    only_harm = all(
        each.unnamed and isinstance(one, Modify) and one.whom is Whom.USER and one.amount.number < 0
        for each in giving
        for one in each.abilities
    ) and not all(each.understood for each in findings)
    seen: dict[Ability, Ability] = {}
    for each in giving:
        # A second number for the same thing depends on something that was not understood.
        keys = [
            replace(one, amount=Quantity(of=one.amount.of)) if isinstance(one, Modify) else one
            for one in each.abilities
        ]
        clashes = any(seen.get(key, one) != one for key, one in zip(keys, each.abilities, strict=True))
        if only_harm or clashes or len(seen) + len(keys) > limits.ITEMS:
            each.leave_as_words()
        else:
            new = {key: one for key, one in zip(keys, each.abilities, strict=True) if key not in seen}
            seen |= new
            each.abilities = [*new.values()]


def _time_from_flavour(text: str, findings: list[Finding]) -> None:
    """In "Smoke surrounds you for the scene. Attackers take −5", the scene is the technique's."""
    if any(each.time for each in findings) or not any(each.abilities for each in findings):
        return
    for each in takewhile(lambda each: not each.abilities, findings):
        if each.loose_time and only_sets_the_scene(text[each.start : each.end]):
            each.time, each.understood = each.loose_time, True


def _hold_for_a_round(findings: list[Finding], cost: Cost) -> None:
    """A stance with no price and no length lasts at least the round. A person must say how much longer."""
    if cost.each_round or any(each.time or each.channel for each in findings):
        return
    for each in findings if any(each.abilities for each in findings) else ():
        if "~kept" in each.line:
            each.time, each.open_ended = "~1", True


def _wait_for_the_hit(findings: list[Finding]) -> None:
    """In "+10 damage. The target takes −5 for two rounds", the lasting harm comes with the blow."""
    bonuses = (one for each in findings if not each.time for one in each.abilities if isinstance(one, Modify))
    if not any(one.whom is Whom.USER and one.area in (Area.DAMAGE, Area.DAMAGE_DICE) for one in bonuses):
        return
    for each in findings:
        each.abilities = [
            replace(one, when=When.HIT)
            if isinstance(one, Modify)
            and one.whom is Whom.TARGET
            and one.is_given
            and one.when is When.USED
            and one.rounds != Quantity(1)
            else one
            for one in each.abilities
        ]
