"""Reading bonuses out of a technique's text, and wording them so that they read back the same."""

import re

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import FAMILIES, KINDS
from wotg_desktop.rules.kung_fu import Area, Benefits, Lasts
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.rules.words import counted, listed, plain, signed

# Longer phrases come first, so that "damage dice" is never read as "damage".
_AREA_WORDS = {
    Area.DAMAGE_DICE: r"(?:damage|dmg) (?:dice|die)|(?:dice|die) (?:of|to|on|for) damage",
    Area.ROLL_DICE: r"(?:roll )?(?:dice|die)",
    Area.ACTIONS: r"(?:full )?actions?",
    Area.STRIKE: r"strikes?|attacks?|hit",
    Area.DAMAGE: r"damage|dmg",
    Area.PARRY: r"parry|parries|block",
    Area.ARMOUR: r"armou?r",
    Area.MOBILITY: r"mobility",
}
_TARGETS: dict[Area | Skill, str] = {
    **{area: words for area, words in _AREA_WORDS.items()},  # noqa: C416 (widens the key type)
    **{skill: skill.value for skill in Skill},
    Skill.INITIATIVE: r"initiative|init|speed",
}
_TARGET = "|".join(_TARGETS.values())
_TARGET_LIST = rf"(?:{_TARGET})\b(?:(?:, ?| ?/ ?|,? and |,? or | & )(?:{_TARGET})\b(?!:? ?[+-][0-9]))*"
_NUMBER = r"[+-] ?[0-9]{1,6}(?![0-9])"
_FILLER = r"(?:(?:bonus|to|on|for|your|all|the|extra|next) ){0,4}"
_BONUS = re.compile(
    rf"(?P<before>{_NUMBER}) ?{_FILLER}(?P<after>{_TARGET_LIST})"
    rf"|\b(?P<named>{_TARGET})(?: bonus)?(?: of|:)? ?(?P<then>{_NUMBER})"
    rf"(?! ?{_FILLER}(?:{_TARGET})\b(?!:? ?[+-][0-9]))"
)
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3}
_COUNTED = (Area.DAMAGE_DICE, Area.ROLL_DICE, Area.ACTIONS)
_EXTRA = re.compile(
    rf"(?:\b([0-9]{{1,6}}|{'|'.join(_COUNTS)}) )?(?:extra|additional|more) "
    rf"({'|'.join(_AREA_WORDS[area] for area in _COUNTED)}|attacks?)\b"
)
_ON_HIT = re.compile(
    r"\b(?:on|with|upon) (?:an? |any |each |every )?(?:successful )?hit|\bif (?:it|you) hits?\b"
)
_LASTS = re.compile(r"\b(?:for|this|lasts?|all|until|rest of)(?: \w+){0,4}? (round|scene|fight)\b")


def read_benefits(text: str) -> Benefits:
    """What "+10 strike, +5 damage; disarms on a hit" gives. Words that mean nothing here are passed over."""
    limits.short_enough("A technique's text", text, limits.TEXT_LENGTH)
    words = re.sub(r"[^\S\n]+", " ", plain(text).casefold())
    found: dict[Area | Skill, int] = {}
    for match in _BONUS.finditer(words):
        value = int((match["before"] or match["then"]).replace(" ", ""))
        for name in re.findall(rf"\b(?:{_TARGET})\b", match["after"] or match["named"]):
            found.setdefault(_target(name), value)
    for count, name in _EXTRA.findall(words):
        area = Area.ACTIONS if name.startswith("attack") else _target(name)
        found.setdefault(area, _COUNTS.get(count) or int(count or 1))
    for target, value in found.items():
        most = limits.RATING if target in _COUNTED else limits.MODIFIER
        limits.within(f"The bonus to {target.replace('_', ' ')}", value, -most, most)
    on_hit, on_critical = _effects(words)
    lasts = _LASTS.search(words)
    return Benefits(
        {area: found[area] for area in Area if found.get(area)},
        {skill: found[skill] for skill in Skill if found.get(skill)},
        on_hit,
        on_critical,
        Lasts.ROLL if not lasts else Lasts.ROUND if lasts[1] == "round" else Lasts.SCENE,
    )


def _target(name: str) -> Area | Skill:
    return next(target for target, words in _TARGETS.items() if re.fullmatch(words, name))


def _effects(words: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """An effect needs a critical unless its own clause says that a hit is enough."""
    on_hit, on_critical = set(), set()
    for sentence in re.split(r"[;.\n]", words):
        both = "crit" in sentence and _ON_HIT.search(sentence)
        for clause in sentence.split(",") if both else [sentence]:
            named = {
                k.offered_as for k in KINDS.values() if any(re.search(rf"\b{w}", clause) for w in k.words)
            }
            if _ON_HIT.search(clause):
                on_hit |= named
            else:
                on_critical |= named
    return tuple(f for f in FAMILIES if f in on_hit), tuple(f for f in FAMILIES if f in on_critical)


def benefits_text(benefits: Benefits) -> str:
    """The benefits in words that `read_benefits` reads back exactly."""
    parts = [_area_text(area, benefits.bonuses[area]) for area in Area if area in benefits.bonuses]
    parts += [f"{signed(value)} {skill.label}" for skill, value in benefits.skills.items()]
    clauses = [", ".join(parts)] if parts else []
    for families, when in ((benefits.on_hit, "on a hit"), (benefits.on_critical, "on a critical")):
        if families:
            clauses.append(f"{listed(FAMILIES.get(family, family) for family in families)} {when}")
    lasts = "" if benefits.lasts is Lasts.ROLL else f" for the {benefits.lasts}"
    return ("; ".join(clauses) + lasts).strip()


def _area_text(area: Area, value: int) -> str:
    dice = "die" if abs(value) == 1 else "dice"
    if area is Area.ACTIONS:
        return counted(value, "extra action") if value > 0 else f"{signed(value)} actions"
    names = {Area.ROLL_DICE: dice, Area.DAMAGE_DICE: f"damage {dice}"}
    return f"{signed(value)} {names.get(area) or (area.title() if area in (Area.STRIKE, Area.MOBILITY) else area)}"


def read_cost(text: str) -> Cost:
    """`2 Crimson`, `2c`, `3 any`, `3` or nothing."""
    words = (
        plain(limits.short_enough("A cost", text, limits.LINE_LENGTH)).casefold().replace("chi", "").strip()
    )
    if words in ("", "free"):
        return Cost()
    if found := re.fullmatch(r"([0-9]*)\s*([a-z]*)", words):
        amount = limits.within("A cost", int(found[1] or 1), 0, limits.MODIFIER)
        if "any".startswith(found[2]):
            return Cost(amount)
        for colour in Colour:
            if colour.startswith(found[2]):
                return Cost(amount, colour)
    raise Refusal(f"“{text.strip()}” is not a cost. Type an amount and a colour, as in 2 Crimson or 3 Any.")
