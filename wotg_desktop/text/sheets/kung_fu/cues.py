"""Tests on one line: is it a style's detail, a technique's text, or another part of the sheet?"""

import re

from wotg_desktop.rules.skills import Skill
from wotg_desktop.text.sheets.findings import RATED_LINE, Scan, is_sentence
from wotg_desktop.text.sheets.kung_fu.drafts import LIGHTFOOT, StyleSoFar
from wotg_desktop.text.sheets.kung_fu.heads import Head
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.vocabulary import (
    EFFECTS,
    SKILLS,
    START,
    WEAPON_INITIALS,
    WEAPON_NOUN,
    any_of,
)

_AFTER_LABEL = r"(?: ?[:|=]| - ) ?"
STYLE_FIELD = re.compile(
    r"(?:^|(?<=[,;|.] )|(?<=[;|])|(?<=[ 0-9] ))(?:(?P<rarity>rarity|availability)"
    r"|(?P<weapon>(?:style |allowed |usable )?(?:weapons?|weapon\(s\))(?: types?| used| allowed)?|type|forms?"
    r"|practi[sc]ed with|used with)"
    r"|(?P<effects>(?:default |standard )?crit(?:ical)?s?(?: hits?| types?| effects?| success(?:es)?)?"
    r"|default effects?)"
    r"|(?P<about>laughs at|fears|(?:strong|weak|good) (?:against|vs\.?)|teacher|sifu|lineage|founder"
    r"|destiny cost)"
    rf"){_AFTER_LABEL}"
    r"|(?P<kind>^(?=unarmed(?: only)?$|(?:brutal|artful)(?: ?[(:,/;]| -|$| (?:weapons?|or|and|only)\b)))"
)
# A label that only says "here is the text" is dropped. The others are part of what it says.
TEXT_LABEL = re.compile(
    rf"(?:effects?|description|desc|text|mechanics|rules?|system|benefits?){_AFTER_LABEL}"
)
RULE_LABEL = re.compile(
    r"(?:channel\w*|duration|range|special|note|nb|targets?|action|timing|trigger|requires?"
    r"|requirements?|limits?"
    r"|limitations?|prerequisites?|flavou?r|fluff|keywords?|upkeep|maintain|bonus|type|use|area"
    r"|example|drawback"
    rf"|reply|crit\w*|on (?:an? )?\w+|lasts|source|gives|reminder){_AFTER_LABEL}|channel\b"
)
_RULES_TALK = re.compile(
    r"[+-][0-9]|\b(?:strikes?|damage|armou?r|chi|rounds?|dice|die|attack(?:s|ers?)?|rolls?|blocks?"
    r"|parry|bonus"
    rf"|modifier|actions?|penalt(?:y|ies)|targets?|critical|range|reply|{'|'.join(Skill)}"
    rf"|{any_of(EFFECTS)})\b"
)
STYLE_NAME = re.compile(rf"\b(?:style|kung[ -]?fu|school|boxing|quan|{LIGHTFOOT})\b")
GEAR_LABEL = re.compile(r"(?:\w+ )?weapons?|(?:(?:light|medium|heavy|worn|body) )?armou?r")
# Silver and gold are money too, so they need the word "chi".
_COST_IN_TEXT = re.compile(
    r"(?<![+-])\b[0-9] (?:points? (?:of )?)?(?:(?:\w+ )?chi|jade|crimson|white)\b(?! \w)"
    r"|\b(?:costs?:?|spend) [0-9] (?:gold|silver|any)\b"
)
_IN_PLAY = re.compile(r"\b(?:target|foe|opponent|enemy|round|scene|against|you|your)s?\b")
_SKILL = re.compile(any_of(SKILLS))
# What a technique's text may well say, in the same words as a sheet.
_ALSO_IN_TEXT = re.compile(
    r"Armour.*|.* chi|Dice pool|Mobility Bonus|Strength bonus|Damage taken|.* modifier"
)


def talks_rules(words: str) -> bool:
    return bool(_RULES_TALK.search(words))


def goes_on_with_rules(words: str) -> bool:
    """As against a remark on how the character fights."""
    return bool(re.search(r"[0-9]|\b(?:this|it|you|your|targets?|chi|also|may|lasts|if|when)\b", words))


def is_prose(line: Line) -> bool:
    """A whole sentence, with no numbers that may be rules."""
    return bool(re.search(r'[.!?]"?$', line.words)) and not re.search(r"\b[0-9]{1,2}\b", line.words)


def has_a_cost(head: Head) -> bool:
    """Beside its name, or in its text."""
    return head.details.cost is not None or bool(_COST_IN_TEXT.search(head.details.text.lower()))


def names_a_style(head: Head) -> bool:
    return head.details.of_a_style or bool(STYLE_NAME.search(head.words))


def is_described(style: StyleSoFar) -> bool:
    """Whether it is surely a style, and not just any name over a list."""
    told = (
        each.numbered or each.cost is not None or (talks_rules(each.text.lower()) and " " in each.text)
        for each in style.techniques
    )
    listed = style.level == len(style.techniques) and not any(each.text for each in style.techniques)
    known = style.has_colour or listed or STYLE_NAME.search(style.name.lower())
    return bool(style.copied or any(told) or (style.techniques and known))


def style_fields(line: Line) -> list[tuple[str, int, int]]:
    """Each labelled detail of a style, with where its label starts and its value ends."""
    labels = list(STYLE_FIELD.finditer(line.words, 0, RATED_LINE))
    ends = [*(each.start() for each in labels[1:]), len(line.words)]
    return [(str(label.lastgroup), label.start(), end) for label, end in zip(labels, ends, strict=False)]


def is_of_the_sheet(scan: Scan, *, inside: bool) -> bool:
    """Whether a line among kung fu is the character's own. `inside`: it is set as a technique's text."""
    words = scan.line.words
    if scan.weapons:
        telling = rf"{START}spee?d?\b|{WEAPON_INITIALS}|init|[0-9] ?/ ?[+-]?[0-9]|^weapon"
        named = scan.line.after_gap and re.search(WEAPON_NOUN, scan.weapons[0].name.lower())
        instructs = re.match(r"(?!weapon)[^0-9]*\byour?\b", words)
        return not inside and not instructs and bool(named or re.search(telling, words))
    apart = words.startswith("armo") or (scan.line.after_gap and not is_sentence(words))
    armour = scan.has_gear and apart and not _IN_PLAY.search(words)
    if not scan.facts or not (scan.is_whole or armour or words.startswith(("name", "player"))):
        return False
    if all(
        _ALSO_IN_TEXT.fullmatch(fact.label) or _SKILL.fullmatch(fact.label.lower()) for fact in scan.facts
    ):
        several = len({fact.label for fact in scan.facts if not fact.label.startswith("Armour")}) > 2
        return several or (not inside and not re.match(r"[+-]?[0-9]|armou?r:? ?\+", words))
    return True
