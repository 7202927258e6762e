"""Reading bonuses out of a technique's text, and wording them so that they read back the same."""

import re
from functools import cache

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import FAMILIES, KINDS
from wotg_desktop.rules.kung_fu.mechanics import Lasts
from wotg_desktop.rules.kung_fu.styles import Area, Benefits
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import ELEMENT_OF, Colour, Skill
from wotg_desktop.rules.text.words import counted, listed, plain, signed

# Longer phrases come first, so that "damage dice" is never read as "damage".
_AREA_WORDS = {
    Area.DAMAGE_DICE: r"(?:damage|dmg) (?:dice|die)|(?:dice|die) (?:of |to |on |for )?(?:damage|dmg)",
    Area.ROLL_DICE: r"(?:roll )?(?:dice|die)",
    Area.ACTIONS: r"(?:full )?actions?",
    Area.STRIKE: r"strikes?|attacks?|hit(?! points)",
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
_NUMBER = r"(?:\+ ?|(?<![0-9])-)[0-9]+\b"  # "- 5" is a dash or a bullet, and "2-3" a range.
_FILLER = r"(?:(?:bonus|penalty|to|on|for|your|all|the|extra|next|(?:melee|ranged|unarmed)(?= damage)) ){0,4}"
_OWN_NUMBER = r"(?: bonus)?:? ?[+-][0-9]"
_AND = r"(?: ?/ ?|,? and |,? or | & )"
# After a bare comma, a word that starts a new clause ("+5 damage, attack disarms") is not part of the list.
_NEXT_TARGET = (
    rf"{_AND}(?:to )?(?:{_TARGET})\b|, ?(?:{_TARGET})\b(?! (?!and |or |rolls?|for |this |until )\w)"
)
# Patterns stay text until they are used: compiling them all would slow start-up.
_BONUS = (
    rf"(?P<before>{_NUMBER}) ?{_FILLER}(?P<after>(?:{_TARGET})\b(?:(?:{_NEXT_TARGET})(?!{_OWN_NUMBER}))*)"
    rf"|\b(?P<named>(?:{_TARGET})(?:{_AND}(?:{_TARGET})){{0,3}})(?: bonus)?(?: of|:)? ?(?P<then>{_NUMBER})"
    rf"(?! ?{_FILLER}(?:{_TARGET})\b(?!{_OWN_NUMBER}))"
)
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_COUNTED = (Area.DAMAGE_DICE, Area.ROLL_DICE, Area.ACTIONS)
_COUNTABLE = rf"(?:{'|'.join(_AREA_WORDS[area] for area in _COUNTED)})\b"
# Other ways to say a bonus, each with its signed form. They apply in this order.
_REWORDINGS = (
    (r"[*_`]", ""),
    (r"[^\x00-\x7f][^!-~\n]*", " "),
    (r"\w{40,}", " "),  # No word that matters is this long, and patterns are slow on those that are.
    (r"[^\S\n]+", " "),
    (r"(?<=[0-9])d(?:10)?\b", " dice"),
    (r"\b(?:extra|additional|more) attacks?\b", "extra action"),
    (r"\bno (?:extra|additional|more)\b", "no"),
    *(
        (rf"\b{word} (?=(?:extra|additional|more|bonus) {_COUNTABLE})", f"{n} ")
        for word, n in _COUNTS.items()
    ),
    (rf"(?<![0-9] )\b(?:extra|additional) (?={_COUNTABLE})", "+1 "),
    (r"(?<![0-9+-])\b([0-9]+) (?:extra|additional|more|bonus) ", r"+\1 "),
    (r"(?<=[0-9] )(?:additional|more) ", ""),
    (r"\b(?:adds?|gains?|grants?|gives?|plus) (?=[0-9])", "+"),
    (r"\b(armou?r|mobility|bonus)(?: of|:)? (?=[0-9]+\b(?! ?[a-z]*(?:chi|yards)))", r"\1 +"),
    # A penalty to someone else is for the GM to apply.
    (r"\b(?:target|opponent|foe|enem|attacker|defender)[a-z' ]{0,30}-[0-9]+", ""),
)
_ON_HIT = (
    r"\b(?:on|with|upon) (?:an? |any |each |every )?(?:successful )?hit|\b(?:if|when) (?:it|you) hits?\b"
)
_EFFECT_WORDS = {
    family: "|".join(word for kind in KINDS.values() if kind.offered_as == family for word in kind.words)
    for family in FAMILIES
}
_MENTION = rf"(?P<hit>{_ON_HIT})|(?P<critical>\bcrit)|" + "|".join(
    rf"\b(?P<{family}>{words})" for family, words in _EFFECT_WORDS.items() if words
)
_DENIED = r"\b(?:(?:cannot|can't|not|never) be|immun\w+ to|resists?|ignores?|prevents?)\b[^,;.\n]*"
_LASTS = (
    r"\b(?:for|this|lasts?|all|until|rest of|duration:?)(?: (?!once|per|each|every)\w+){0,4}? "
    r"(round|scene|combat|battle|encounter|(?<!for )(?<!all )(?<!and )(?<!your )fight(?! roll))\b"
)


def read_benefits(text: str) -> Benefits:
    """What "+10 strike, +5 damage; disarms on a hit" gives. Words that mean nothing here are passed over."""
    words = plain(limits.short_enough("A technique's text", text, limits.TEXT_LENGTH)).casefold()
    for pattern, wording in _REWORDINGS:
        words = re.sub(pattern, wording, words)
    found: dict[Area | Skill, int] = {}
    for match in re.finditer(_BONUS, re.sub(_ON_HIT, ";", words)):
        value = int((match["before"] or match["then"]).replace(" ", ""))
        for name in re.findall(rf"\b(?:{_TARGET})\b", match["after"] or match["named"]):
            found.setdefault(_target(name), value)
    for target, value in found.items():
        most = limits.RATING if target in _COUNTED else limits.MODIFIER
        limits.within(f"The bonus to {target.replace('_', ' ')}", value, -most, most)
    on_hit, on_critical = _effects(words)
    lasts = re.search(_LASTS, words)
    return Benefits(
        {area: found[area] for area in Area if found.get(area)},
        {skill: found[skill] for skill in Skill if found.get(skill)},
        on_hit,
        on_critical,
        Lasts.ROLL if not lasts else Lasts.ROUND if lasts[1] == "round" else Lasts.SCENE,
    )


@cache
def _target(name: str) -> Area | Skill:
    return next(target for target, words in _TARGETS.items() if re.fullmatch(words, name))


def _effects(words: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """An effect needs a critical unless its own sentence says that a hit is enough."""
    needs: dict[str, set[str]] = {"hit": set(), "critical": set()}
    for sentence in set(re.split(r"[;.\n]", re.sub(_DENIED, "", words))):
        whole = _mentions(sentence)
        # "On a hit it disarms, and it stuns on a critical" turns round at its comma.
        turns = whole and whole[0] in needs and whole[-1] in needs and whole[0] != whole[-1]
        for mentions in map(_mentions, sentence.split(",")) if turns else [whole]:
            need = "critical"
            # What an effect needs comes either before it each time, or after it each time.
            if mentions and mentions[0] not in needs:
                mentions.reverse()
                need = next((each for each in mentions if each in needs), need)
            for each in mentions:
                if each in needs:
                    need = each
                else:
                    needs[need].add(each)
    on_hit, on_critical = (
        tuple(family for family in FAMILIES if family in named) for named in needs.values()
    )
    return on_hit, on_critical


def _mentions(clause: str) -> list[str]:
    return [str(found.lastgroup) for found in re.finditer(_MENTION, clause)]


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
    names |= {Area.STRIKE: "Strike", Area.MOBILITY: "Mobility"}
    return f"{signed(value)} {names.get(area, area)}"


def read_cost(text: str) -> Cost:
    """`2 Crimson`, `Crimson 2`, `2c`, `2 Fire`, `3 any`, `3` or nothing."""
    words = plain(limits.short_enough("A cost", text, limits.LINE_LENGTH)).casefold().strip()
    if words in ("", "free", "none", "-"):
        return Cost()
    words = re.sub(r"(?<![a-z])(?:costs?|chi|points?|of|colou?rs?)\b|[():,]|\.$", " ", words)
    found = re.fullmatch(r"([0-9]*) ?([a-z]*) ?([0-9]*)", " ".join(words.split()))
    if found and found[0] and not (found[1] and found[3]):
        amount = limits.within("A cost", int(found[1] or found[3] or 1), 0, limits.MODIFIER)
        if "any".startswith(found[2]):
            return Cost(amount)
        for colour in Colour:
            if colour.startswith(found[2]) or found[2] == ELEMENT_OF[colour].casefold():
                return Cost(amount, colour)
    raise Refusal(f"“{text.strip()}” is not a cost. Type an amount and a colour, as in 2 Crimson or 3 Any.")
