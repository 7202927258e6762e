"""Reading a clause as chi that is stopped or drained, or as healing."""

import re

from wotg_desktop.rules.kung_fu import abilities as kinds
from wotg_desktop.rules.kung_fu.abilities import Ability, When, Whom
from wotg_desktop.rules.skills import Colour
from wotg_desktop.text.techniques.grammar.circumstances import Said
from wotg_desktop.text.techniques.grammar.people import (
    ENEMY,
    FRIEND,
    FRIENDS,
    STRANGER,
    Story,
    enemies_in,
    foe,
    named,
)
from wotg_desktop.text.techniques.kinds.power_parts import amount_of, for_whom, led_parts
from wotg_desktop.text.techniques.wording.patterns import has, only

_CHI = "(#|a) (POINT of?)? (of? " + ENEMY + " 's?)? ($ CHI?|all? CHI) POINT? (of all (colour|color))?"
_RETURN = "(REGAIN|breath|respiration|recovery|regeneration|regen|return|returns|returning|back)"
_STOP = (
    "(NOT|LOSE|stop|stops|stopped|stopping|RESIST|@parry|seal|seals|sealed|sealing|deny|denies|denied|halts"
    "|shuts|cut|cuts)"
)
_STOPPED = (
    f"({_RETURN}|{_STOP}|{ENEMY}|$|CHI|AND|OR|'s|a|all|it|of|for|from|to|off|down|is|DEAL|come|comes|POINT"
    f"|color|colour|normally"
    "|ability|LATE|THIS|@attack|@strike|BLOW|technique|this)*"
)


def _colour(words: str) -> Colour | None:
    return next((Colour(word[1:]) for word in named("$", words)), None)


def read_stop_chi(said: Said, story: Story) -> list[Ability]:
    people = enemies_in(said, story)
    if not (people and has(_RETURN, said.line) and only(f"ME? {_STOPPED}", said.line)):
        return []
    if len(named(_STOP, said.line)) != 1 or has(f"^ ME (?! {_STOP} {ENEMY})", said.line):
        return []
    whom = foe(people[0], said)
    colours: list[Colour | None] = [Colour(word[1:]) for word in dict.fromkeys(named("$", said.line))]
    when = When.HIT if whom is Whom.TARGET else When.STRUCK
    return [kinds.StopChi(colour=colour, whom=whom, when=when) for colour in colours or [None]]


def read_drain(said: Said, story: Story) -> list[Ability]:
    parts = led_parts(
        f"<LOSE|DRAIN|STEAL|TAKE> ({ENEMY} of?|of)? <{_CHI} (AND {_CHI})*> ((from|of) {ENEMY})? (for ME)?",
        said,
    )
    if not parts or has(f"{FRIEND}|{STRANGER}", parts[0]):
        return []
    if re.search(r"(?i)\b(?:each|every|all) (?:colou?r|chi)", said.text):
        return []
    people = enemies_in(said, story)
    if parts[1] == " LOSE" and (not people or has("ME END", parts[0])):
        return []
    if (parts[1] == " TAKE" and not has(f"from {ENEMY}", said.line)) or (
        parts[1] != " LOSE" and has(f"{ENEMY} END", parts[0])
    ):
        return []
    whom = foe(people[0] if people else "", said)
    steals = parts[1] in (" STEAL", " TAKE") or has("for ME", said.line)
    when = When.HIT if whom is Whom.TARGET else When.STRUCK
    drains: list[Ability] = []
    for part in parts[2].split(" AND"):
        size = part.split()[0]
        if not (amount := amount_of("#1" if size == "a" else size)):
            return []
        drains.append(
            kinds.DrainChi(amount=amount, colour=_colour(part), steals=steals, whom=whom, when=when)
        )
    return drains


def read_heal(said: Said, story: Story) -> list[Ability]:
    who = f"(ME|{FRIEND}|TARGET|ANYONE)"
    harm = "(POINT of?|worth? of|in)? (@damage|HEALTH|WOUND)"
    parts = led_parts(
        f"<HEAL|REGAIN|remove|removes> {who}? (for|of|by|a)? (LIMIT? <#> ({harm}|POINT)?"
        f"|{harm} EQUAL <#>)"
        f" ((from|to|on|of|for|in) {who})? ((by|with) a? touch)?",
        said,
    )
    if not parts or not (amount := amount_of(parts[2] or parts[3])):
        return []
    if parts[1] != " HEAL" and not has("@damage|HEALTH", said.line):
        return []
    if has("(?! TARGET) " + ENEMY, said.line) or has("#n WOUND", said.line):
        return []
    touched = story.other in FRIENDS and not has(f"(HEAL|to|on|from) ME|{FRIEND}", said.line)
    patient = " ALLY" if touched or has("TARGET|ANYONE", said.line) else said.line
    return for_whom(kinds.HealDamage(amount=amount), patient, story)
