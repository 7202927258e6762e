"""What a line such as "On a hit:" or "Allies gain:" says about the lines under it."""

import re
from dataclasses import dataclass

from wotg_desktop.rules.kung_fu.abilities import OnlyIf
from wotg_desktop.text.techniques.findings import Finding
from wotg_desktop.text.techniques.grammar.circumstances import NONE, Circumstances, said_in
from wotg_desktop.text.techniques.grammar.clauses import clauses_of
from wotg_desktop.text.techniques.grammar.people import FRIEND, PERSON, SOMEONE_ELSE
from wotg_desktop.text.techniques.wording.patterns import Token, has, line_of, only, pattern
from wotg_desktop.text.techniques.wording.phrases import folded_phrases
from wotg_desktop.text.techniques.wording.sentences import tokens_of

CHOICE = (
    "(choose|pick|select|GAIN) (#1|#2|either) (of|:|END)|#1 of (following|these)|^ either|ME either"
    "|(choose|pick) (:|between)"
)
_AIMED_AT = (
    r"(?i)(?:\btargets? {0,4}:|(?:^|[.;\n*•-]) {0,4}(?:affects|targets|cast on|used on)(?= (?:an|one|all"
    r"|your) ))"
    r"([^.;\n*•]{1,80})"
)
_UNSURE = f"NOT|IGNORE|RESIST|LIMIT|PAY|REQUIRES|OTHER|ANYONE|MOBS|ODD|{CHOICE}"


@dataclass(frozen=True)
class Heading:
    given: Circumstances = NONE
    subject: str = ""
    unsure: bool = False
    one_line: bool = False


def friends_aimed_at(even: str) -> str:
    """Wherever it stands, "Target: one ally" says whom the bonuses are for."""
    label = re.search(_AIMED_AT, even)
    found = label and pattern(FRIEND).search(line_of(folded_phrases(tokens_of(label[1]))))
    return found[0].strip() if found else ""


def heading_after(
    sentence: str, tokens: list[Token], found: list[Finding], above: Heading, closed: bool
) -> Heading:
    line = line_of(tokens)
    if any(each.abilities or each.channel for each in found):
        return Heading() if above.one_line else above
    if has(CHOICE, line):
        return Heading(unsure=True)
    colon = has(": END|(GAIN|TAKE|GIVE) following", line)
    if not colon and (closed or not only(f"!|{SOMEONE_ELSE} (GAIN|TAKE)?", line)):
        return Heading() if above.one_line else above
    clauses = said_in(sentence, clauses_of(tokens), NONE)
    person = pattern(PERSON).search("".join(each.line for each in clauses))
    for each in found:
        each.only_if = OnlyIf()
        each.understood |= only(f"(!|~|&|,|:|{PERSON}|GAIN|TAKE|following)*", line)
    return Heading(
        clauses[-1].given if clauses else NONE,
        person[0].strip() if person else "",
        any(has(_UNSURE, each.line) for each in clauses),
        not colon,
    )
