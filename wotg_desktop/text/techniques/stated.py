"""Reading back the app's own wording of abilities, exactly."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from wotg_desktop.rules import limits
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.gear import WeaponKind
from wotg_desktop.rules.kung_fu import abilities as kinds
from wotg_desktop.rules.kung_fu.abilities import Ability, Against, Area, Modify, OnlyIf, When, Whom
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.text.techniques.costs import read_cost

_SOURCES = {source.label: source for source in Source}
_WHOM = {whom.label: whom for whom in Whom}
_WHEN = {when.label: when for when in When}
_SIZE = rf"(?:(?:[0-9]{{1,3}} × )?(?:{'|'.join(_SOURCES)})|[0-9]{{1,3}})"
_SCALING = r"(?: a point)?(?:, growing to [0-9]{1,5})?"
_COLOUR = "|".join(("chi", *(colour.label for colour in Colour)))
# People write "with a sword" and "(2)" too, and mean no weapon called "a sword" and no condition called "2".
_WEAPON = (
    r"(?!(?:an?|the|any|no|this|your|his|her|their|each|every) )"
    r"(?![^(]* (?:and|or|but|for|on|when|if) |[^(]* (?:weapons|hands|attacks)\b)[^\W\d][\w' -]*?"
)
_WORDS = (
    r"(?![-+−]?[0-9](?![\w ]{0,60} only\))|.*[+−][0-9]|(?i:costs?\b|channel|max|up to|lasts"
    r"|(?:one|single|next) (?:attack|roll|blow)\)|(?:whole|full|entire|all) round\)|mobility(?: bonus)?\)"
    r"|stacks |see |(?:\w+,? )?(?:pp?|pg|page)\.? ?[0-9]"
    r"|once (?:a|per)|this round\)"
    r"|for (?:the|\w+) (?:rounds?|scene)\))).+"
)
_LINE = (
    r"(?P<what>“.+”(?:, [0-9]{1,5} damage a round)?(?:, until \w+ [0-9]{1,5})?,?|.+?)"
    rf"(?: for (?P<whom>{'|'.join(_WHOM)}))?"
    r"(?:(?: gained)? (?P<when>on a hit|on a critical|when hit)"
    r"| after a (?P<defence>defence|parry|dodge)(?: by (?P<margin>[0-9]{1,5}))?)?"
    rf"(?: (?:given )?for (?P<rounds>{_SIZE}) rounds?(?P<scaling>{_SCALING}))?"
    rf"(?: against (?P<against>mobs|missiles))?(?: with (?P<weapon>{_WEAPON}))?(?: \((?P<words>{_WORDS})\))?"
)


def read_stated(text: str) -> Mechanics | None:
    """The inverse of `str(mechanics)` and of its `lines`. None if the text is in any other words."""
    abilities: list[Ability] = []
    rest: dict[str, Any] = {}
    for start, end in stated_lines(text):
        line = text[start:end]
        if found := re.fullmatch(r"(?:Lasts )?for (?:the (round|scene)|([1-9][0-9]{0,4}) rounds)", line):
            if "lasts" in rest:
                return None
            rest |= {"lasts": Lasts(found[1] or "round"), "rounds": int(found[2] or 1)}
        elif line.startswith("Channel "):
            try:
                rest["channel"] = read_cost(line.removeprefix("Channel "))
            except Refusal:
                return None
        elif len(abilities) < limits.ITEMS and (ability := stated_ability(line)):
            abilities.append(ability)
        else:
            return None
    return Mechanics(tuple(abilities), **rest)


def stated_lines(text: str) -> Iterator[tuple[int, int]]:
    """Where each line starts and ends. A semicolon ends one too, except in a name or a condition."""
    start = 0
    for found in re.finditer(r"\n|; (?![^()“”\n]{0,120}[)”])|$", text):
        line = text[start : found.start()]
        if line.strip():
            yield found.start() - len(line.lstrip()), start + len(line.rstrip())
        start = found.end()


def stated_ability(line: str) -> Ability | None:
    """The ability whose words are exactly these."""
    if len(line) > limits.LINE_LENGTH or not (found := re.fullmatch(_LINE, line)):
        return None
    only_if = OnlyIf(
        Against(found["against"]) if found["against"] else None, found["weapon"] or "", found["words"] or ""
    )
    if max(len(only_if.weapon), len(only_if.words)) > limits.NAME_LENGTH:
        return None
    when = When.DEFENDED if found["defence"] else _WHEN.get(found["when"], When.USED)
    rounds = _quantity(found["rounds"], found["scaling"]) if found["rounds"] else None
    for kind, own in _readings(found["what"]):
        if kind is kinds.Reply:
            defence = kinds.Defence(found["defence"]) if found["defence"] in tuple(kinds.Defence) else None
            own = {"defence": defence, "margin": int(found["margin"] or 0)}
        whom = _WHOM.get(found["whom"], kind.WHOM[0])
        ability = kind(whom=whom, when=when, rounds=rounds, only_if=only_if, **own)
        if str(ability) == line and whom in kind.WHOM and when in kind.WHEN:
            return ability
    return None


def _quantity(size: str, scaling: str, sign: int = 1) -> Quantity:
    times, _, name = size.rpartition(" × ")
    number = int(name) if name.isdigit() else int(times or 1)
    grows_to = int(scaling.partition("growing to ")[2] or 0)
    return Quantity(sign * number, _SOURCES.get(name), "a point" in scaling, grows_to)


@cache
def _things() -> dict[str, tuple[Area, Skill | None]]:
    """What a bonus can be to, by the words for it."""
    places: list[tuple[Area, Skill | None]] = [(area, None) for area in Area]
    places += [(area, skill) for area in (Area.SKILL, Area.ROLL_DICE) for skill in Skill]
    return {
        Modify(area=area, skill=skill, amount=Quantity(number)).what().partition(" ")[2]: (area, skill)
        for area, skill in places
        for number in (1, 2)
    }


@cache
def _kinds_with_defaults() -> dict[str, type[Ability]]:
    """By their words, so that a kind with no fields of its own needs no pattern."""
    return {kind().what(): kind for kind in kinds.ABILITY_KINDS}


def _readings(what: str) -> Iterator[tuple[type[Ability], dict[str, Any]]]:
    """Each kind that the words may be, with its own fields."""
    if kind := _kinds_with_defaults().get(what):
        yield kind, {}
    for family, name in FAMILIES.items():
        if name == what:
            yield kinds.OfferEffect, {"effect": family}
    if m := re.fullmatch(rf"([+−])({_SIZE}) (.+?)({_SCALING})", what):
        if m[3] in _things():
            area, skill = _things()[m[3]]
            amount = _quantity(m[2], m[4], 1 if m[1] == "+" else -1)
            yield Modify, {"area": area, "skill": skill, "amount": amount}
    elif m := re.fullmatch(
        r"“(.{0,119}[^.!?])”(?:, ([0-9]{1,5}) damage a round)?(?:, until (\w+) ([0-9]{1,5}))?,?", what
    ):
        cure = (
            {"ended_by": Skill(m[3].lower()), "difficulty": int(m[4])}
            if (m[3] or "").lower() in {*Skill}
            else {}
        )
        yield kinds.Afflict, {"name": m[1], "damage": int(m[2] or 0), **cure}
    elif m := re.fullmatch(r"Attacks up to ([1-9][0-9]?|100) targets?", what):
        yield kinds.AttackAll, {"most": int(m[1])}
    elif m := re.fullmatch(rf"(Steals|Drains) ({_SIZE}) chi of a chosen colour({_SCALING})", what):
        yield kinds.DrainChi, {"amount": _quantity(m[2], m[3]), "picked": True, "steals": m[1] == "Steals"}
    elif m := re.fullmatch(r"(\w+) in place of (\w+)", what.lower()):
        if {m[1], m[2]} <= set(Skill):
            yield kinds.SwapSkill, {"skill": Skill(m[1]), "instead_of": Skill(m[2])}
    elif m := re.fullmatch(
        rf"Its own ({'|'.join(WeaponKind)}) weapon, ((?:[+−]?[0-9]{{1,3}}(?:/|$)){{3}})", what
    ):
        numbers = zip(("speed", "strike", "damage"), m[2].replace("−", "-").split("/"), strict=False)
        yield kinds.OwnWeapon, {"handling": WeaponKind(m[1])} | {key: int(each) for key, each in numbers}
    elif m := re.fullmatch(rf"(Ignores|Heals) ({_SIZE})(?: armour)?({_SCALING})", what):
        yield kinds.HealDamage if m[1] == "Heals" else kinds.IgnoreArmour, {"amount": _quantity(m[2], m[3])}
    elif m := re.fullmatch(rf"No ({_COLOUR}) returns", what):
        yield kinds.StopChi, {"colour": _colour(m[1])}
    elif m := re.fullmatch(rf"(Steals|Drains) ({_SIZE}) ({_COLOUR})({_SCALING})", what):
        yield (
            kinds.DrainChi,
            {"amount": _quantity(m[2], m[4]), "colour": _colour(m[3]), "steals": m[1] == "Steals"},
        )
    elif m := re.fullmatch(r"(Reroll or set|Reroll|Set) ([1-9][0-9]?) di(?:c?e)(?: to ([0-9]))?", what):
        change = kinds.DieChange.EITHER if " " in m[1] else kinds.DieChange(m[1].lower())
        if int(m[2]) <= limits.POOL:
            yield (
                kinds.ChangeDice,
                {"change": change, "count": int(m[2]), "face": int(m[3]) if m[3] else None},
            )


def _colour(label: str) -> Colour | None:
    return None if label == "chi" else Colour(label.lower())
