"""Reading a technique's text into its mechanics. A clause that is not sure stays as words."""

import re
from enum import StrEnum
from functools import lru_cache
from itertools import groupby, takewhile

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.gear import WeaponKind
from wotg_desktop.rules.kung_fu.abilities import (
    Ability,
    Afflict,
    IgnoreArmour,
    Modify,
    OfferEffect,
    OnlyIf,
    OwnWeapon,
    SwapSkill,
    Whom,
)
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.text.techniques import prices
from wotg_desktop.rules.text.techniques.circumstances import quantity
from wotg_desktop.rules.text.techniques.findings import Finding, findings_in
from wotg_desktop.rules.text.techniques.flavour import is_flavour, only_sets_the_scene
from wotg_desktop.rules.text.techniques.patterns import has
from wotg_desktop.rules.text.techniques.stated import read_stated, stated_ability, stated_lines
from wotg_desktop.rules.text.techniques.timing import joined, length, shortest

__all__ = ["Clause", "Standing", "full_cost", "read_clauses", "read_mechanics", "read_stated"]

_FREE = Cost()


class Standing(StrEnum):
    AUTOMATED = "automated"
    REMINDER = "reminder"
    FLAVOUR = "flavour"


class Clause(Struct, frozen=True):
    text: str  # The user's own words: text[start:end].
    standing: Standing
    start: int = 0
    end: int = 0
    abilities: tuple[Ability, ...] = ()  # A reminder has some if the app plays only part of it.


def read_mechanics(text: str, cost: Cost = _FREE) -> Mechanics:
    """Only a text past the limit of length is refused."""
    read = _read(text, cost)[0]
    if cost.each_round and not read.channel:
        read = replace(read, channel=replace(cost, each_round=False))
    return replace(read, lasts=Lasts.ROUND) if read.channel and read.lasts is Lasts.ROLL else read


def read_clauses(text: str, cost: Cost = _FREE) -> tuple[Clause, ...]:
    return _read(text, cost)[1]


def full_cost(text: str, cost: Cost) -> Cost:
    """The cost with whatever the text adds to it. Given its own result, it adds nothing more."""
    return _read(text, cost)[2]


@lru_cache(maxsize=8)  # The editor asks for all three on each key.
def _read(text: str, cost: Cost) -> tuple[Mechanics, tuple[Clause, ...], Cost]:
    limits.short_enough("A technique's text", text, limits.TEXT_LENGTH)
    if (stated := read_stated(text)) is not None:
        lines = [(text[start:end], start, end) for start, end in stated_lines(text)]
        return (
            stated,
            tuple(
                Clause(line, Standing.AUTOMATED, start, end, tuple(filter(None, [stated_ability(line)])))
                for line, start, end in lines
            ),
            cost,
        )
    findings = findings_in(text, cost)
    for each in findings:
        if each.cost:
            cost = prices.with_added(cost, each.cost)
            each.understood = prices.covers(cost, each.cost)
    _apply_to_all(text, findings)
    _join_conditions(findings)
    _drop_figures_of_speech(findings)
    _drop_the_unsure(findings)
    _time_from_flavour(text, findings)
    lasts, rounds = _duration(findings)
    clauses = _clauses(text, findings)
    mechanics = Mechanics(
        tuple(ability for each in findings for ability in each.abilities),
        lasts,
        rounds,
        next((each.channel for each in findings if each.channel), None),
        tuple(dict.fromkeys(_tidy(each.text) for each in clauses if each.standing is Standing.REMINDER))[
            : limits.ITEMS
        ],
    )
    return mechanics, clauses, cost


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


def _duration(findings: list[Finding]) -> tuple[Lasts, int]:
    """The shortest that the text gives. A clause that says longer becomes a reminder too."""
    abilities = [ability for each in findings for ability in each.abilities]
    timed = [each for each in findings if each.time]
    rounds = quantity(timed[0].time) if len(timed) == 1 and not timed[0].abilities else None
    on_target = (
        each.whom is Whom.TARGET and each.STANDING and each.rounds in (None, Quantity(1))
        for each in abilities
    )
    if abilities and rounds and all(on_target):  # "The target takes −5 to Strike. Lasts 3 rounds."
        for each in findings:
            each.abilities = [replace(one, rounds=rounds) for one in each.abilities]
        return Lasts.ROLL, 1
    times = [each.time for each in timed] or [
        each.loose_time for each in findings if each.loose_time and not abilities
    ]
    least = min(map(length, times), default=0)
    for each in timed:
        # One roll "this round" is not cut short.
        each.understood &= "*" not in each.time and length(each.time) == least
    return shortest(times)


def _clauses(text: str, findings: list[Finding]) -> tuple[Clause, ...]:
    """Neighbours that were not understood make one clause, so that a reminder reads as it was written."""
    gives = any(each.abilities for each in findings)
    clauses = []
    last_rule = -1  # The sentence of the latest ability.
    for (sentence, left), group in groupby(
        findings, lambda each: (each.sentence, not (each.understood or each.abilities))
    ):
        run = list(group)
        for part in [run] if left else [[each] for each in run]:
            start, end = _balanced(text, part[0].start, part[-1].end)
            words, opens = text[start:end], last_rule < 0
            if part[0].understood:
                standing = Standing.AUTOMATED
            elif (
                gives
                and left
                and not any(has("ODD", each.line) for each in part)
                and is_flavour(words, opens=opens, listed=part[0].bulleted or sentence == last_rule)
            ):
                standing = Standing.FLAVOUR
            else:
                standing = Standing.REMINDER
            last_rule = sentence if part[0].abilities else last_rule
            clauses.append(Clause(words, standing, start, end, tuple(part[0].abilities)))
    return tuple(clauses)


def _balanced(text: str, start: int, end: int) -> tuple[int, int]:
    """With the bracket that closes one opened inside."""
    opened = text.count("(", start, end) > text.count(")", start, end)
    return start, end + (opened and text[end : end + 1] == ")")


def _tidy(words: str) -> str:
    return " ".join(words.replace("**", "").split())
