"""Tests on one line: is it a style's detail, a technique's text, or another part of the sheet?"""

import re

from wotg_desktop.rules.skills import Skill
from wotg_desktop.text.sheets.findings import RATED_LINE, SKILL_LABELS, Scan, is_sentence
from wotg_desktop.text.sheets.kung_fu.drafts import LIGHTFOOT
from wotg_desktop.text.sheets.kung_fu.heads import Head
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.vocabulary import (
    EFFECTS,
    WEAPON_INITIALS,
    WEAPON_NOUN,
    any_of,
)

_AFTER_LABEL = r"(?: ?[:|=]| - ) ?"
STYLE_FIELD = re.compile(
    r"(?:^|(?<=[,;|.] )|(?<=[;|])|(?<=[ 0-9] )|(?<= )(?=default))(?:(?P<rarity>rarity|availability)"
    r"|(?P<weapon>(?:style |allowed |usable )?(?:weapons?|weapon\(s\))(?: types?| used| allowed)?|type|forms?"
    r"|practi[sc]ed with|used with|style(?=: (?:brutal|artful)))"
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
    r"(?:channel\w*|duration|range|special|notes?|nb|targets?|action|timing|trigger|requires?"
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
IN_PLAY = re.compile(r"\b(?:target|foe|opponent|enemy|round|scene|against|you|your)s?\b")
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


def style_fields(line: Line) -> list[tuple[str, int, int]]:
    """Each labelled detail of a style, with where its label starts and its value ends."""
    labels = list(STYLE_FIELD.finditer(line.words, 0, RATED_LINE))
    ends = [*(each.start() for each in labels[1:]), len(line.words)]
    return [(str(label.lastgroup), label.start(), end) for label, end in zip(labels, ends, strict=False)]


def is_of_the_sheet(scan: Scan) -> bool:
    """Whether a line among kung fu is plainly the character's own, and no technique's text."""
    line, words = scan.line, scan.line.words
    if scan.weapons:
        told = rf"{WEAPON_INITIALS}|[0-9] ?/ ?[+-]?[0-9]|{WEAPON_NOUN}|^weapon"
        spoken = re.match(r"[^0-9]*\b(?:your?|counts?|has|have|gains?)\b", words)
        return bool(re.search(told, words) or line.after_gap) and not spoken
    if scan.has_gear:
        apart = line.after_gap or re.match(r"armou?r:? [^+-]|(?:light|medium|heavy) armou?r", words)
        return bool(apart) and "+" not in words and not is_sentence(words) and not IN_PLAY.search(words)
    if not scan.facts or not (scan.is_whole or words.startswith(("name", "player"))):
        return False
    in_text = all(_ALSO_IN_TEXT.fullmatch(each.label) or each.label in SKILL_LABELS for each in scan.facts)
    return not in_text or len(scan.facts) > 2 or line.after_gap
