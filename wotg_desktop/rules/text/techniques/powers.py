"""Reading a clause as one of the abilities that are neither bonuses nor afflictions."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.gear import WeaponKind
from wotg_desktop.rules.kung_fu import abilities as kinds
from wotg_desktop.rules.kung_fu.abilities import Ability, Against, OnlyIf, When, Whom
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.rules.text.techniques.circumstances import Said, quantity
from wotg_desktop.rules.text.techniques.patterns import has, only, pattern
from wotg_desktop.rules.text.techniques.people import (
    DOUBT,
    ENEMIES,
    ENEMY,
    FRIEND,
    FRIENDS,
    SOMEONE_ELSE,
    STRANGER,
    Story,
    foe,
    named,
)

_LEAD = f"<((?! {DOUBT} | # | IF | against) _)*?>"
_ITS = f"(MY|{ENEMY} 's?|all|a|its|of|worn|physical)*"
_ATTACK = "(@attack|@strike|BLOW)"
_ON_THE_ATTACK = f"((on|with|for|of|from) (THIS|this|MY|a|all)* ({_ATTACK}|{ENEMY}|@damage ROLL?))?"
_WOUNDS = "(WOUND PENALTY|PENALTY (from|for|of|due to|DEAL by) (MY|all|is)* WOUND)"
_CHI = "(POINT of?)? (of? " + ENEMY + " 's?)? <$ CHI?|all? CHI> POINT? (of all (colour|color))?"
_ONES = f"(of)? (MY|{FRIEND} 's?)? (ROLL)?"
_IN_A_ROLL = (
    "((in|of|on|from|after) (a|all|MY|this|THIS)* (ROLL|river|@attack ROLL?) | of MY choice "
    "| after DICE fall)*"
)


def read_power(said: Said, story: Story) -> list[Ability]:
    for needed, read in _READERS:
        if has(needed, said.line) and (found := read(said, story)):
            return found
    return []


def _parts(source: str, said: Said) -> list[str] | None:
    found = pattern(source).fullmatch(said.line)
    return [part or "" for part in found.groups()] if found else None


def _for_whom(ability: Ability, lead: str, story: Story) -> list[Ability]:
    """The user's, unless friends are named. Nothing if it is someone else's."""
    person = (named(SOMEONE_ELSE, lead) or ["ME" if has("ME|MY", lead) else story.subject or "ME"])[0]
    whoms = (Whom.USER,) if person == "ME" else FRIENDS.get(person, ())
    return [replace(ability, whom=whom) for whom in whoms if whom in ability.WHOM]


def _amount(word: str) -> Quantity | None:
    amount = quantity(word.strip()) if word else None
    return replace(amount, number=abs(amount.number)) if amount and amount.number else None


def _colour(words: str) -> Colour | None:
    return next((Colour(word[1:]) for word in named("$", words)), None)


def _reply(said: Said, story: Story) -> list[Ability]:
    if (
        _parts("MISSILES is (caught|@parry) AND (PUT|returned) back? _{0,3}", said) is not None
        or _parts("ME? (catch|catches|@parry) (a|all)? MISSILES AND (PUT|return) _{1,2} back _{0,3}", said)
        is not None
    ):
        return [kinds.Reply(only_if=OnlyIf(Against.MISSILES))]
    moment = said.given.moment or said.nearby.moment
    free = f"|(a|#1)? (free|immediate) {_ATTACK}|{_ATTACK} (?= {ENEMY})" if moment[:2] in ("!d", "!s") else ""
    parts = _parts(
        f"{_LEAD} (#1? REPLY {_ATTACK}?{free}) ((on|against|at|to)? (a|all|who)? ({ENEMY}|{_ATTACK}|it))?"
        " (for free|as a free action|with MY weapon|in REPLY|back|(at|with) a? # _*)?",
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
    return [kinds.Reply(defence=defence, margin=margin, only_if=OnlyIf(against))]


def _other_skill(said: Said, story: Story) -> list[Ability]:
    aside = "(ROLL|SKILL)*"
    skill = f"(MY|a)? <@> {aside}"
    if parts := _parts(
        f"{_LEAD} ({skill} (is USE)? (INSTEAD|replace|replaces) (USE|ROLL)? {skill}"
        f"|USE {skill} (as|for) (a|all|MY)? <@> ({_ATTACK}|ROLL|SKILL)*) <((to|for|on|in) _+)?>",
        said,
    ):
        lead, *names, rest = parts
    elif parts := _parts(f"<ME?> (replace|replaces) {skill} with {skill}", said) or _parts(
        f"INSTEAD {skill} <ME?> (USE|ROLL) {skill}", said
    ):
        lead, names, rest = "", [part for part in reversed(parts) if "@" in part], ""
    else:
        return []
    skills = [name[2:] for name in names if name]
    if only(f"to (RESIST|@dodge|@parry|@defence) (a|all)? {_ATTACK}", rest) and skills[1] == Skill.DODGE:
        rest = ""  # That is all that Dodge does.
    if not set(skills) <= set(Skill) or skills[0] == skills[1] or has(f"#|{DOUBT}", rest):
        return []
    if rest and not has("^ _ (a|all|MY|this|THIS)* (@|ROLL|BLOW)+ END", rest):
        said.take_condition(len(said.tokens) - rest.count(" "))
    return _for_whom(kinds.SwapSkill(skill=Skill(skills[0]), instead_of=Skill(skills[1])), lead, story)


def _ignore_armour(said: Said, story: Story) -> list[Ability]:
    if parts := _parts(
        f"{_LEAD} IGNORE (LIMIT|first)? <#>? POINT? {_ITS} @armour POINT? ((EQUAL|LIMIT|of"
        f"|by)? <#> POINT?)? {_ON_THE_ATTACK}",
        said,
    ):
        size = parts[1] or parts[2]
        amount = _amount(size)
        return _for_whom(kinds.IgnoreArmour(amount=amount), parts[0], story) if amount or not size else []
    if parts := _parts(
        f"({ENEMY}) 's? @armour (count as|counts as|is) <#n> POINT? (FEWER|LOWER)"
        f" ((for|against) (THIS|this) {_ATTACK}?)?",
        said,
    ):
        return [kinds.IgnoreArmour(amount=_amount(parts[0]))]
    useless = (
        f"(all|{ENEMY} 's?)* @armour (is (IGNORE|useless)|DEAL? NOT (ADD|count|RESIST)|(GIVE"
        f"|is) NOT (RESIST|USE|help))"
    )
    parts = _parts(f"{useless} (against|to) (THIS|this|it)* {_ATTACK}?|{useless}|@armour IGNORE <#>?", said)
    return (
        [kinds.IgnoreArmour(amount=_amount(parts[0]))]
        if parts and (_amount(parts[0]) or not parts[0])
        else []
    )


def _ignore_wounds(said: Said, story: Story) -> list[Ability]:
    parts = _parts(
        f"{_LEAD} (IGNORE|(TAKE|GAIN|feel|feels)? NOT TAKE?|RESIST to?) (all|MY|of|a)* {_WOUNDS}", said
    ) or _parts(
        f"<(MY|all)*> ({_WOUNDS} (DEAL? NOT (ADD|count|affect ME)|is (IGNORE|suspended))"
        "|WOUND (DEAL|GIVE) ME? NOT PENALTY)",
        said,
    )
    return _for_whom(kinds.IgnoreWounds(), parts[0], story) if parts else []


def _stop_chi(said: Said, story: Story) -> list[Ability]:
    which = f"({ENEMY} 's?|all|a)* <$ CHI?|CHI>"
    parts = _parts(
        f"<{ENEMY}?> (DEAL? NOT REGAIN|REGAIN NOT|(stop|stops) REGAIN) {which}"
        f"|<{ENEMY}?> LOSE ({ENEMY} 's?)? <$?> CHI? (breath|REGAIN|recovery|regeneration)"
        f"|(it|ME)? (stop|stops|RESIST|@parry|seal|seals) <{ENEMY}?> 's? (from? REGAIN {which}"
        f"|{which} (from (returning|REGAIN)|breath|recovery|regeneration))"
        f"|<{ENEMY}> 's? {which} (DEAL? NOT (return|returns|REGAIN|come back)|(stop|stops) (returning"
        f"|REGAIN))",
        said,
    )
    people = named(ENEMY, said.line) or [each for each in ENEMIES if each == story.subject]
    if parts is None or not people:
        return []
    whom = foe(people[0], said)
    return [
        kinds.StopChi(
            colour=_colour(said.line), whom=whom, when=When.HIT if whom is Whom.TARGET else When.STRUCK
        )
    ]


def _drain(said: Said, story: Story) -> list[Ability]:
    parts = _parts(
        f"{_LEAD} <LOSE|DRAIN|STEAL|TAKE> ({ENEMY} of?|of)? <#|a> {_CHI} ((from|of) {ENEMY})? (for ME)?", said
    )
    if not parts or has(f"{FRIEND}|{STRANGER}", parts[0]):
        return []
    people = named(ENEMY, said.line) or [each for each in ENEMIES if each == story.subject]
    if parts[1] == " LOSE" and (not people or has("ME END", parts[0])):
        return []
    if (parts[1] == " TAKE" and not has(f"from {ENEMY}", said.line)) or (
        parts[1] != " LOSE" and has(f"{ENEMY} END", parts[0])
    ):
        return []
    amount, whom = (
        _amount(parts[2].replace(" a", " #1") if parts[2] == " a" else parts[2]),
        foe(people[0] if people else "", said),
    )
    steals = parts[1] in (" STEAL", " TAKE") or has("for ME", said.line)
    when = When.HIT if whom is Whom.TARGET else When.STRUCK
    return (
        [kinds.DrainChi(amount=amount, colour=_colour(parts[3]), steals=steals, whom=whom, when=when)]
        if amount
        else []
    )


def _heal(said: Said, story: Story) -> list[Ability]:
    who = f"(ME|{FRIEND}|TARGET|ANYONE)"
    harm = "(POINT of?)? (@damage|HEALTH|WOUND)"
    parts = _parts(
        f"{_LEAD} <HEAL|REGAIN|remove|removes> {who}? (for|of|by)? (LIMIT? <#> ({harm}|POINT)?"
        f"|{harm} EQUAL <#>)"
        f" ((from|to|on|of|for|in) {who})? ((by|with) a? touch)?",
        said,
    )
    if not parts or not (amount := _amount(parts[2] or parts[3])):
        return []
    if parts[1] != " HEAL" and not has("@damage|HEALTH", said.line):
        return []
    if has("(?! TARGET) " + ENEMY, said.line) or has("#n WOUND", said.line):
        return []
    patient = " ALLY" if has("TARGET|ANYONE", said.line) else said.line
    return _for_whom(kinds.HealDamage(amount=amount), patient, story)


def _change_dice(said: Said, story: Story) -> list[Ability]:
    some = f"((face|value|result) of)? LIMIT? all? <#n|a|all> {_ONES} DICE {_IN_A_ROLL}"
    setting = (
        "(to|into) (show)? (a? <#n|zero>|(all|a|MORE) (face|number|value|result|side)) (ME (like|choose"
        "|wish|want)|of MY choice)?"
    )
    parts = _parts(
        f"{_LEAD} (REROLL {some}|(REROLL (<#n|a> DICE?)? OR)? (SET|round) ({some}|it"
        f"|#1) ({setting})?) {_IN_A_ROLL}",
        said,
    )
    if not parts or (has("round", said.line) and not has("to|into", said.line)):
        return []
    if not has("REROLL|to|into", said.line):
        return []
    counts = {1 if part in (" a", " all") else int(part[2:]) for part in parts[1:4] if part}
    face = parts[4] and (0 if parts[4] in (" zero", " #10") else int(parts[4][2:]))
    if len(counts) != 1 or not 0 < (count := counts.pop()) <= limits.POOL or int(face or 0) > 9:
        return []
    if " all" in parts[1:4] and not re.search(r"(?i)\bdie\b", said.text):
        return []
    both = has("REROLL", said.line) and has("SET|round", said.line)
    change = kinds.DieChange.EITHER if both else kinds.DieChange.REROLL if parts[1] else kinds.DieChange.SET
    ability = kinds.ChangeDice(change=change, count=count, face=face if isinstance(face, int) else None)
    return _for_whom(ability, said.line, story)


def _attack_all(said: Said, story: Story) -> list[Ability]:
    near = (
        "(standing|who is|that is)? ((in|within) (a|MY|@melee|weapon|=|arm|'s|close)*"
        " (reach|range|length|@melee)|(around|near|surrounding"
        "|adjacent to) ME|nearby|around|within #n (yards|yard|feet|paces|metres|meters) (of ME)?)"
    )
    parts = _parts(
        f"{_LEAD} (#1 ROLL?)? ({_ATTACK}|hit|TARGET) (on|against|at)? (FOE|FOES|TARGET|ANYONE) {near}?"
        f" (with (a|#1)? ({_ATTACK} ROLL?|ROLL))?",
        said,
    )
    if not parts or not re.search(r"(?i)\b(?:all|every\w*|each)\b", said.text):
        return []
    return _for_whom(kinds.AttackAll(), parts[0], story)


def own_weapon(line: str) -> tuple[kinds.OwnWeapon, int, int] | None:
    """Three numbers that are said to be a weapon's, with where they start and end in the line."""
    gap = "(/|,|and)*"
    found = pattern(
        f"@initiative :? <#> {gap} @strike :? <#> {gap} @damage :? <#>"
        f"|<#> @initiative {gap} <#> @strike {gap} <#> @damage|<#> / <#> / <#>"
    ).search(line)
    if not found:
        return None
    lead = line[: found.start()]
    is_weapon = has(
        "(?! ME) _ (GAIN|is) END|as (a|MY)? _{0,3} (weapon|=)|(weapon|=|stats|blade) (with|of|:|[)+ END", lead
    )
    conjured = has("conjure|conjures|create|creates|summon|summons|form|forms|manifest|manifests", lead)
    if not (is_weapon or conjured) or has(
        f"{SOMEONE_ELSE}|NOT|ADD|RAISE|MY (weapon|=|blade|@attack) GAIN", lead
    ):
        return None
    numbers = [quantity(part.strip()) for part in found.groups() if part]
    sizes = [each.number for each in numbers if each and not each.of]
    if len(sizes) != 3:
        return None
    handling = next((kind for kind in WeaponKind if re.search(rf"[=@:]{kind}\b", line)), WeaponKind.ARTFUL)
    return kinds.OwnWeapon(speed=sizes[0], strike=sizes[1], damage=sizes[2], handling=handling), *found.span()


_READERS: tuple[tuple[str, Callable[[Said, Story], list[Ability]]], ...] = (
    ("REPLY|MISSILES|@attack|@strike", _reply),
    ("INSTEAD|USE|replace|replaces", _other_skill),
    ("@armour", _ignore_armour),
    ("WOUND", _ignore_wounds),
    ("$|CHI|breath", _stop_chi),
    ("$|CHI", _drain),
    ("HEAL|REGAIN|remove|removes", _heal),
    ("DICE", _change_dice),
    ("FOE|FOES|TARGET|ANYONE", _attack_all),
)
