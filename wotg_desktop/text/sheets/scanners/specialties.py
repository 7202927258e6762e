"""Reading the specialties beside a skill."""

import re

from wotg_desktop.rules.sheet import Specialty
from wotg_desktop.rules.skills import Skill
from wotg_desktop.text.sheets.findings import Scan
from wotg_desktop.text.sheets.vocabulary import ATTRIBUTES, PAGE, SKILLS, SPECIALTY, any_of

_PARTS = re.compile(
    rf"[ |-]*(?:(?:{SPECIALTY})(?: in\b)?[ :|=-]+)?(?:\+?(?P<first>[0-9]{{1,2}})(?:d"
    rf"| dic?e)?:? (?:in |with |to |for )?)?"
    rf"(?P<name>.*?)(?: (?:{SPECIALTY}))?(?:[ :|]{{0,3}}\+?(?P<last>[0-9]{{1,2}}) ?(?:d|die|dice)?)? *"
)
# Where a rating came from, or where to read about it.
_FOOTNOTE = re.compile(
    rf"[ *†]*(?:(?:gets |has )?\+?[0-9]+ (?:.* )?(?:from|via|due to|thanks to|because)\b"
    rf"|\+?[0-9]+ to {any_of(SKILLS)}\b|.*{PAGE}|\+(?:5|10|15|20) (?:when|while|if|vs|against)\b"
    r"|.* (?:(?:gives|grants|adds) \+?[0-9]|(?:is|are|comes?) from\b)"
    r"|(?:from|via|see|bought|raised|was|includes?|incl|free)\b(?!.*\+[12] *$)|[0-9]+ (?:destiny|xp"
    r"|points?|pts|base|bought|free)\b|base [0-9]|\+[0-9]+ (?:.* )?(?:bonus|lore ?sheet) *$)"
)


def read_specialties(scan: Scan, skill: Skill, rating: int, start: int, end: int) -> bool:
    """False if some of the stretch is a footnote."""
    if re.match(rf"[^\w+]*\+[0-9] (?:to )?(?:{SKILLS[skill]}) ?[,;:-]", scan.line.words[start:end]):
        return False  # A bonus to the whole skill, and then its source.
    understood = True
    for item in re.compile(r"[^,;()\[\]]+").finditer(scan.line.words, start, end):
        parts = _PARTS.fullmatch(item[0])
        if _FOOTNOTE.match(item[0]):
            understood = False
        elif (
            parts
            and re.search(r"[^\W\d]", parts["name"])
            and not re.fullmatch(any_of(ATTRIBUTES), parts["name"])
        ):
            name = scan.line.part(item.start() + parts.start("name"), item.start() + parts.end("name"))
            scan.specialties.append(Specialty(skill, name, _dice(scan, skill, rating, name, parts)))
    return understood


def _dice(scan: Scan, skill: Skill, rating: int, name: str, parts: re.Match[str]) -> int:
    if not (parts["first"] or parts["last"]):
        scan.remarks.append(f"The specialty {name} has no number: 1 die.")
        return 1
    given = int(parts["first"] or parts["last"])
    if "+" not in parts[0] and " with " in parts[0] and given > max(rating, 2):
        scan.remarks.append(f"{skill.label} {given} with {name} is a specialty of +{given - rating}.")
        given -= rating
    dice = min(max(given, 1), 2)
    if dice != given:
        scan.remarks.append(f"The specialty {name} is given as {given}, but is worth 1 or 2 dice: {dice}.")
    return dice
