"""The bonuses that version 1 read from a technique's text, for sheets that it copied as text.

Such a sheet states bonuses only where they differ from this reading, so this reading must never change.
"""

import re
from functools import cache
from typing import get_args

from msgspec import convert

from wotg_desktop.rules import limits
from wotg_desktop.rules.kung_fu.abilities import Area
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.words import plain
from wotg_desktop.storage.characters.technique_format import FlatArea
from wotg_desktop.storage.migrations.version_2 import abilities_for

# Longer phrases come first, so that "damage dice" is never read as "damage".
_AREA_WORDS: dict[str, str] = {
    Area.DAMAGE_DICE: r"(?:damage|dmg) (?:dice|die)|(?:dice|die) (?:of |to |on |for )?(?:damage|dmg)",
    Area.ROLL_DICE: r"(?:roll )?(?:dice|die)",
    Area.ACTIONS: r"(?:full )?actions?",
    Area.STRIKE: r"strikes?|attacks?|hit(?! points)",
    Area.DAMAGE: r"damage|dmg",
    Area.PARRY: r"parry|parries|block",
    Area.ARMOUR: r"armou?r",
    Area.MOBILITY: r"mobility",
}
_TARGETS: dict[str, str] = {
    **_AREA_WORDS,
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
    "disarming": r"disarm",
    "disorienting": r"disorient",
    "downing": r"downing|downs\b|prone|knock\w*[ -]?(?:\w+ ){0,2}down",
    "embarrassing": r"embarrass",
    "entangling": r"entangl",
    "grappling": r"grappl",
    "knocking_back": r"knock\w*[ -]?(?:\w+ ){0,2}back",
    "maiming": r"maim",
    "stunning": r"stun(?!t)",
}
_MENTION = rf"(?P<hit>{_ON_HIT})|(?P<critical>\bcrit)|" + "|".join(
    rf"\b(?P<{family}>{words})" for family, words in _EFFECT_WORDS.items() if words
)
_DENIED = r"\b(?:(?:cannot|can't|not|never) be|immun\w+ to|resists?|ignores?|prevents?)\b[^,;.\n]*"
_LASTS = (
    r"\b(?:for|this|lasts?|all|until|rest of|duration:?)(?: (?!once|per|each|every)\w+){0,4}? "
    r"(round|scene|combat|battle|encounter|(?<!for )(?<!all )(?<!and )(?<!your )fight(?! roll))\b"
)


def read_as_version_1(text: str) -> Mechanics | None:
    """None where version 1 refused the text."""
    words = plain(text).casefold()
    for pattern, wording in _REWORDINGS:
        words = re.sub(pattern, wording, words)
    found: dict[str, int] = {}
    for match in re.finditer(_BONUS, re.sub(_ON_HIT, ";", words)):
        value = int((match["before"] or match["then"]).replace(" ", ""))
        for name in re.findall(rf"\b(?:{_TARGET})\b", match["after"] or match["named"]):
            found.setdefault(_target(name), value)
    if any(abs(n) > (limits.RATING if each in _COUNTED else limits.MODIFIER) for each, n in found.items()):
        return None
    on_hit, on_critical = _effects(words)
    benefits = {
        "bonuses": {area: found[area] for area in get_args(FlatArea) if found.get(area)},
        "skills": {skill.value: found[skill] for skill in Skill if found.get(skill)},
        "on_hit": on_hit,
        "on_critical": on_critical,
    }
    said = re.search(_LASTS, words)
    lasts = "roll" if not said else "round" if said[1] == "round" else "scene"
    return convert({"abilities": abilities_for(benefits), "lasts": lasts}, Mechanics)


@cache
def _target(name: str) -> str:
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
        tuple(family for family in _EFFECT_WORDS if family in named) for named in needs.values()
    )
    return on_hit, on_critical


def _mentions(clause: str) -> list[str]:
    return [str(found.lastgroup) for found in re.finditer(_MENTION, clause)]
