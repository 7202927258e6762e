"""Working out who gets a bonus or a penalty."""

import re

from wotg_desktop.rules.kung_fu.abilities import Modify, Whom
from wotg_desktop.text.techniques.grammar.circumstances import Said
from wotg_desktop.text.techniques.grammar.leads import VERB
from wotg_desktop.text.techniques.grammar.people import (
    ENEMIES,
    ENEMY,
    FRIEND,
    FRIENDS,
    STRANGER,
    Story,
    foe,
    named,
)
from wotg_desktop.text.techniques.kinds.bonus_parts import (
    AGAINST_A_BLOW,
    Shape,
)
from wotg_desktop.text.techniques.wording.patterns import has, pattern

_GUARDS = {"parry", "dodge", "defence", "armour"}


def recipient(
    said: Said, shape: Shape, hurts: bool, things: list[str], story: Story, previous: list[Modify]
) -> str:
    """The standard word for whoever gets it, or nothing if that is not sure."""
    before = shape.lead + shape.head
    if has(STRANGER, before + shape.link):
        return ""
    if friends := named(FRIEND, before + shape.link + shape.close):
        sure = not has(f"{FRIEND} _* ME|(with|against|by|at) {FRIEND}|{ENEMY}", before) and not has(
            FRIEND, shape.lead
        )
        return friends[0] if sure and not hurts else ""
    deals = set(things) <= {"strike", "damage"}
    if not hurts and has(f"{'for' if deals else '(for|to)'} {ENEMY}", shape.close):
        return ""
    aside = pattern(
        f"against {ENEMY}|(against|@parry|@dodge) (a|all)? @attack ATTACKER"
        if not hurts
        else f"against {ENEMY}"
    )
    enemies = named(ENEMY, aside.sub("", shape.head + shape.link + (shape.close if hurts else "")))
    mine = has("ME (GAIN|TAKE|LOSE|is|ROLL)|MY (weapon 's?)? @", shape.head) or has("MY", shape.link)
    if enemies and not hurts:
        if has(f"{ENEMY} (for|with|at) a? END|{ENEMY} (ME _|DEAL)", shape.head) and not has(
            f"^ {ENEMY}", before
        ):
            return "ME"
        return "ATTACKER" if has("^ (all? @attack)? ATTACKER GAIN", before) else ""
    if enemies:
        if mine and not has("to @attack ATTACKER", shape.core):
            return ""
        if not things and "ATTACKER" not in enemies and has(AGAINST_A_BLOW, shape.close):
            return "DEFENDER"
        return next(each for each in ENEMIES if each in enemies)
    if (
        hurts
        and things
        and set(things) <= _GUARDS
        and has("(@parry|@dodge|@defence) ROLL? against? (THIS|it|MY)", shape.core)
    ):
        return "DEFENDER"
    if hurts and has("(THIS|MY) (@attack|BLOW|@strike) is", shape.head) and set(things) & _GUARDS:
        return "DEFENDER"
    if (
        hurts
        and has("DEAL|GIVE|PUT", shape.head)
        and things != ["damage"]
        and not has("ME END|ME a", shape.head)
    ):
        return "FOE" if has("DEAL", shape.head) else ""
    if hurts and has("(who|@attack|@strike|hit) ME", before):
        return ""  # The user is only the object.
    if hurts and things == ["armour"] and has("against THIS", shape.close) and not mine:
        return ""  # The attack may be the user's or a foe's.
    if mine or has("ME", shape.head):
        return "" if hurts and has(ENEMY, shape.lead) else "ME"
    return _unnamed(said, shape, hurts, story, previous)


def _unnamed(said: Said, shape: Shape, hurts: bool, story: Story, previous: list[Modify]) -> str:
    """Whom a clause that names nobody is about."""
    receives = has("^ (who|'s)? (GAIN|TAKE|LOSE|is|'s)", shape.head)
    if shape.lead:
        return "" if hurts or has(FRIEND, shape.lead) or story.subject not in ("", "ME") else "ME"
    last = previous[-1] if previous else None
    # "Gains" goes on from a subject, where "gain" is said to the user.
    goes_on = has(f"^ ({VERB}|is|ROLL)", shape.head) and re.match(r"(?i)(?:also )?\w+s\b", said.text)
    if last and last.whom is not Whom.USER and (goes_on or not has("but", said.joiner)):
        if (last.amount.number < 0) != hurts:
            return "ME" if not hurts and not goes_on and has("^ (GAIN|ADD)", shape.head) else ""
        if last.whom in (Whom.ALLY, Whom.ALLIES):
            return next(
                word for word, whoms in FRIENDS.items() if set(whoms) == {each.whom for each in previous}
            )
        return story.subject if story.subject in ENEMIES else last.whom.name
    if story.subject in FRIENDS:
        return story.subject if receives or (not shape.head and has(":", said.joiner)) else ""
    if story.subject not in ("", "ME"):
        if hurts:
            sure = story.subject in ENEMIES and (receives or has(":", said.joiner))
            return story.subject if sure else ""
        plain = story.subject in ENEMIES and not goes_on and not has(":", said.joiner)
        return "ME" if plain and not (receives and story.subject in ("FOES", "ATTACKER")) else ""
    if hurts and not last and (story.other or said.given.moment):
        return ""
    return "ME"


def side_of(person: str, said: Said, things: list[str]) -> Whom:
    """ "Foes take −5 to Strike" is about their attacks on the user, unless it is put on one of them."""
    attacks = bool(things) and set(things) <= {"strike", "damage"}
    lingers = (
        said.given.moment or said.nearby.moment or (person == "FOE" and (said.given.time or said.nearby.time))
    )
    return Whom.ATTACKER if person in ("FOE", "FOES") and attacks and not lingers else foe(person, said)
