"""Reading a clause as a bonus, a penalty, dice or actions: what it changes, by how much, and for whom."""

import re

from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.kung_fu.abilities import Area, Modify, Whom
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.skills import Skill
from wotg_desktop.text.techniques.grammar.circumstances import Said, quantity
from wotg_desktop.text.techniques.grammar.leads import leads_plainly
from wotg_desktop.text.techniques.grammar.people import (
    DOUBT,
    ENEMIES,
    ENEMY,
    FRIENDS,
    PERSON,
    SOMEONE_ELSE,
    STRANGER,
    Story,
    named,
)
from wotg_desktop.text.techniques.kinds.bonus_parts import (
    Shape,
    shape_of,
    sign_of,
    things_of,
)
from wotg_desktop.text.techniques.kinds.recipients import recipient, side_of
from wotg_desktop.text.techniques.wording.patterns import Token, has, line_of, only, pattern, place
from wotg_desktop.text.techniques.wording.vocabulary import ATTACK

Place = tuple[Area, Skill | None]


def read_bonus(said: Said, story: Story, previous: list[Modify]) -> list[Modify]:
    """`previous` is what the clause before it gave, if that was a bonus in the same sentence."""
    _count_one(said)
    if actions := _actions(said, story):
        return actions
    shape = shape_of(said)
    amount = shape and quantity(shape.amount)
    if not shape or not amount:
        return []
    sign = sign_of(shape, amount)
    if previous and only("(#n|#s) DICE? (to|from|on) _+|MY? @ by #", said.line) and shape.amount[1].isdigit():
        # "Subtract 10 from Strike and 5 from damage" has one verb for both.
        agrees = has("by", shape.head) or (previous[0].amount.number < 0) == has("from", shape.link)
        shared = has("and|,", said.joiner) and agrees
        sign = (-1 if previous[0].amount.number < 0 else 1) if shared else sign
    if not sign:
        return []
    things = things_of(shape)
    if (
        things == []
        and previous
        and only(f"a? # BONUS? {'DICE?' if 'dice' in previous[0].area else ''} instead?", said.line)
        and said.given.only_if != previous[0].only_if
    ):
        others = said.given.against or said.given.words.lower().startswith(("against", "vs"))
        return [
            replace(
                each, amount=amount, only_if=replace(each.only_if, against=None) if others else each.only_if
            )
            for each in previous
        ]
    if things is None or (sign < 0 and has("ME", shape.rest)) or not _rest_is_harmless(said, shape):
        return []
    amount = replace(amount, number=sign * abs(amount.number))
    flat_damage = things == ["damage"] and not has("DICE", shape.core)
    if flat_damage and (taken := _damage_taken(said, shape, amount, story)) is not None:
        return taken
    person = recipient(said, shape, amount.number < 0, things, story, previous)
    places = _places(shape, things, person)
    if not person or (has("DICE", shape.core) and abs(amount.number) > limits.RATING):
        return []
    whoms = (side_of(person, said, things),) if person in ENEMIES else FRIENDS.get(person, (Whom.USER,))
    return [
        Modify(area=area, skill=skill, amount=amount, whom=whom) for whom in whoms for area, skill in places
    ]


def _count_one(said: Said) -> None:
    """ "An extra die" and "extra attack" are one."""
    if " #" not in said.line:
        one = (
            "(a|(?= MORE)) (?= (MORE|BONUS)? @? DICE)" if re.search(r"(?i)\b(?:die|d10)\b", said.text) else ""
        )
        found = pattern(one).search(said.line) if one else None
        if found:
            index = place(said.line, found.start())
            said.tokens[index : index + bool(found[0])] = [Token("#1", *said.tokens[index][1:])]
            said.line = line_of(said.tokens)


def _actions(said: Said, story: Story) -> list[Modify]:
    found = pattern(
        "<_*?> (<#|a>? (MORE|second|BONUS) full? (@attack|action|@strike|BLOW)|<#> full? action"
        "|(@attack|@strike|act|acts) (twice|again|a second time)) ((on|against|at) " + ENEMY + ")?"
        " ((LATE|once|before|after|as) ((?! # | PENALTY) _)*)? ((at|with) a? # (PENALTY|BONUS|to|@strike)*)?"
    ).fullmatch(said.line)
    if not found or has(f"{STRANGER}|@|MY END", found[1]) or not leads_plainly(said, found[1]):
        return []
    word = (found[2] or found[3] or "").strip()
    amount = quantity(word if word.startswith("#") else "#1")
    if not amount or not 0 < abs(amount.number) <= (limits.RATING if has("action", said.line) else 4):
        return []
    loses = has("LOSE", found[1])
    if found[3] and word[1].isdigit() and not has("GAIN|GIVE|ADD|LOSE", found[1]):
        return []
    person = (named(SOMEONE_ELSE, found[1]) or [story.subject or "ME"])[-1]
    if person not in ("ME", *FRIENDS) or loses:
        return []
    return [Modify(area=Area.ACTIONS, amount=amount, whom=whom) for whom in FRIENDS.get(person, (Whom.USER,))]


def _rest_is_harmless(said: Said, shape: Shape) -> bool:
    """Words after the bonus are flavour, or become its condition."""
    if not shape.rest:
        return True
    if has(f"{DOUBT}|#|PENALTY|BONUS|per|DICE|all (?! ROLL)|{STRANGER}|later", shape.rest):
        return False
    if has("^ (as (?! a action | a free | IF)|like|because|thanks|owing|due|by (?! ME))", shape.rest):
        return True
    limiting = (
        "^ (to|for|in|on|at|from|with|during|under|among|within|involving|based|who|about|regarding|USE|MAKE)"
    )
    if has(limiting, shape.rest) and not has(
        f"{SOMEONE_ELSE} (?! END)|^ (to|for|on) (a|all|MY)? _? ({PERSON}|river)", shape.rest
    ):
        said.take_condition(len(said.tokens) - shape.rest.count(" "))
        return True
    return False


def _damage_taken(said: Said, shape: Shape, amount: Quantity, story: Story) -> list[Modify] | None:
    """Damage that is taken, not dealt. None if the clause is not about that."""
    if has("PENALTY|BONUS|to|on|ROLL", shape.link) and has("TAKE", shape.head):
        return None
    people = named(PERSON, shape.lead + shape.head + shape.close) or [story.subject or "ME"]
    softened = said.given.moment == "!struck" and has("LOWER", shape.head) and people == ["ME"]
    # An attack that is not said to be anyone's is one that the user suffers.
    softened |= people == ["ME"] and only(
        f"ME? LOWER @damage (of|from|DEAL by) (a|all)? {ATTACK} by", shape.head
    )
    if not has("TAKE", shape.core) and not softened:
        unsure = has("LOWER", shape.head) and not has(f"MY|DEAL|{ENEMY}", shape.core)
        return [] if unsure else None
    if people[0] in ENEMIES:
        more = (
            people[0] != "ATTACKER"
            and amount.number > 0
            and (shape.amount[1] == "+" or has("MORE", shape.core))
        )
        return [Modify(area=Area.DAMAGE, amount=amount)] if more and people == people[:1] else []
    if people[0] == "ME" and (
        has("FEWER|LOWER", shape.core) or (amount.number < 0 and has("TAKE", shape.close))
    ):
        return [Modify(area=Area.ARMOUR, amount=replace(amount, number=-amount.number))]
    return []


def _places(shape: Shape, things: list[str], person: str) -> list[Place]:
    dice = has("DICE", shape.core)
    if not things:
        if dice:
            own = {"DEFENDER": Area.DEFENCE_DICE, "ATTACKER": Area.ATTACK_DICE}
            return [(own.get(person, Area.ROLL_DICE), None)]
        if has("all (ROLL|SKILL)", shape.core):
            return [(Area.SKILL, None)]
        things = {"DEFENDER": ["defence"], "ATTACKER": ["strike"]}.get(person, [])
    if dice and {"parry", "dodge"} <= set(things):
        things = [thing for thing in things if thing not in ("parry", "dodge")] + ["defence"]
    places: list[Place] = []
    for thing in things:
        if thing in tuple(Skill):
            places.append((Area.ROLL_DICE if dice else Area.SKILL, Skill(thing)))
        elif not dice:
            places += (
                [(Area.SKILL, Skill.DODGE), (Area.PARRY, None)]
                if thing == "defence"
                else [(Area(thing), None)]
            )
        elif thing == "parry":
            places += [(Area.DEFENCE_DICE, None)]
        elif thing in ("armour", "mobility"):
            return []
        else:
            places.append((Area(f"{thing.replace('strike', 'attack')}_dice"), None))
    return places
