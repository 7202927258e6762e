"""Reading a clause as one of the abilities that are neither bonuses nor afflictions."""

import re
from collections.abc import Callable

from wotg_desktop.rules.kung_fu import abilities as kinds
from wotg_desktop.rules.kung_fu.abilities import Ability, Against, OnlyIf, When
from wotg_desktop.rules.skills import Skill
from wotg_desktop.text.techniques.grammar.circumstances import Said
from wotg_desktop.text.techniques.grammar.leads import leads_plainly
from wotg_desktop.text.techniques.grammar.people import (
    DOUBT,
    ENEMY,
    FRIENDS,
    SOMEONE_ELSE,
    Story,
)
from wotg_desktop.text.techniques.kinds.dice import read_change_dice
from wotg_desktop.text.techniques.kinds.ignoring import read_ignore_armour, read_ignore_wounds
from wotg_desktop.text.techniques.kinds.power_parts import for_whom, led_parts, parts_of
from wotg_desktop.text.techniques.kinds.vitals import read_drain, read_heal, read_stop_chi
from wotg_desktop.text.techniques.wording.patterns import has, only
from wotg_desktop.text.techniques.wording.vocabulary import ATTACK


def read_power(said: Said, story: Story) -> list[Ability]:
    for needed, read in _READERS:
        if has(needed, said.line) and (found := read(said, story)):
            return found
    return []


def _reply(said: Said, story: Story) -> list[Ability]:
    moment = said.given.moment or said.nearby.moment
    if not moment and story.moment.startswith(("!defended", "!struck")):
        moment = story.moment
    free = (
        f"|(a|#1)? (free|immediate) {ATTACK}|a? {ATTACK} (?= against? {ENEMY})"
        if moment[:2] in ("!d", "!s")
        else ""
    )
    parts = led_parts(
        f"(#1? REPLY {ATTACK}?{free}) ((on|against|at|to)? (a|all|who)? ({ENEMY}|{ATTACK}|it))?"
        " (for free|as a free action|with (MY|same) (weapon|MISSILES)|with a free @attack|in REPLY|back"
        "|(at|with) a? # _*)?",
        said,
    )
    if not parts or has(SOMEONE_ELSE, parts[0]) or story.subject in ("OTHER", *FRIENDS):
        return []
    plainly = only("(ME|GAIN|MAKE|GIVE|TAKE|a|free)*", parts[0]) and re.search(
        r"(?i)repl|ripos|attack", said.text
    )
    if not moment and not plainly:
        return []
    details = moment.split(":")
    defence = next((each for each in kinds.Defence if each in details), None)
    margin = int(details[-1]) if details[-1].isdigit() else 0
    against = next((each for each in Against if each in details), None)
    when = When.STRUCK if moment == "!struck" else When.DEFENDED
    return [kinds.Reply(defence=defence, margin=margin, when=when, only_if=OnlyIf(against))]


def _other_skill(said: Said, story: Story) -> list[Ability]:
    aside = "(ROLL|SKILL)*"
    skill = f"(MY|a)? <@> {aside}"
    if parts := parts_of(
        f"<((?! NOT | ODD | PAY | # | IF | against) _)*?> ({skill} (is USE)? (INSTEAD|replace|replaces)"
        f" (USE|ROLL)? {skill}"
        f"|USE {skill} (as|for) (a|all|MY)? <@> ({ATTACK}|ROLL|SKILL)*) <((to|for|on|in|DOING) _+)?>",
        said,
    ):
        lead, *names, rest = parts
        # Any task may stand before "using": "Pick locks using Perform".
        task = has("USE", said.line) and not has("who|IGNORE|RESIST", lead)
        if not (task or leads_plainly(said, lead)):
            return []
    elif parts := parts_of(f"<ME?> (replace|replaces) {skill} with {skill}", said) or parts_of(
        f"INSTEAD (USE|ROLL)? {skill} <ME?> (USE|ROLL) {skill}", said
    ):
        lead, names, rest = "", [part for part in reversed(parts) if "@" in part], ""
    else:
        return []
    skills = [name[2:] for name in names if name]
    if (
        only(f"(to|DOING) (RESIST|@dodge|@parry|@defence) ((a|all)? {ATTACK})?", rest)
        and skills[1] == Skill.DODGE
    ):
        rest = ""  # That is all that Dodge does.
    if not set(skills) <= set(Skill) or skills[0] == skills[1] or has(f"#|{DOUBT}", rest):
        return []
    if rest and not has("^ _ (a|all|MY|this|THIS)* (@|ROLL|BLOW)+ END", rest):
        said.take_condition(len(said.tokens) - rest.count(" "))
    return for_whom(kinds.SwapSkill(skill=Skill(skills[0]), instead_of=Skill(skills[1])), lead, story)


def _attack_all(said: Said, story: Story) -> list[Ability]:
    near = (
        "(standing|who is|that is)? ((in|within) (a|MY|@melee|weapon|=|arm|'s|close)*"
        " (reach|range|length|@melee) (of (ME|MY _))?|in (close|@melee) scene? (with ME)?"
        "|(around|near|surrounding"
        "|adjacent to) ME|nearby|around|within #n (yards|yard|feet|paces|metres|meters) (of ME)?)"
    )
    parts = led_parts(
        f"(#1 ROLL?)? ({ATTACK}|hit|TARGET|(lash|lashes) out) (on|against|at)? (FOE|FOES|TARGET|ANYONE)"
        f" {near}?"
        f" ((with|USE) (a|#1)? ({ATTACK} ROLL?|ROLL))?",
        said,
    )
    if not parts or has("@parry|@dodge|@defence|IGNORE|from", parts[0]):
        return []
    if not re.search(r"(?i)\b(?:all|every\w*|each|any number|aoe|area)\b", said.text):
        return []
    return for_whom(kinds.AttackAll(), parts[0], story)


_READERS: tuple[tuple[str, Callable[[Said, Story], list[Ability]]], ...] = (
    ("REPLY|@attack|@strike", _reply),
    ("INSTEAD|USE|replace|replaces", _other_skill),
    ("@armour", read_ignore_armour),
    ("WOUND|PENALTY", read_ignore_wounds),
    ("$|CHI|breath", read_stop_chi),
    ("$|CHI", read_drain),
    ("HEAL|REGAIN|remove|removes", read_heal),
    ("DICE", read_change_dice),
    ("FOE|FOES|TARGET|ANYONE", _attack_all),
)
