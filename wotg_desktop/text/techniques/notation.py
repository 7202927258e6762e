"""The closed notation: the shapes of a sentence that is played without asking.

Its words are in the lexicon.
"""

from collections.abc import Sequence

from wotg_desktop.text.techniques.lexicon import Term
from wotg_desktop.text.techniques.shapes import fits

_AREAS = "area (?:(?:comma|and|comma and) area)*"
_RULES = (
    f"(?:up|down)? signed {_AREAS}",  # +10 Strike and damage
    f"up? whom? (?:source|up whom? colour|up number) {_AREAS}",  # Add your Gold modifier to Block
    "area signed (?:area signed)*",  # Strike +10
    "(?<=whom) signed",  # Attacks against you are at -5
    "up? (?:number? extra|signed) (?:area? dice|dice area|action)",  # 2 extra damage dice
    "second|sweep|reply|does|effect|wounds void|ignore wounds",
    "ailing (?:comma taking number area per)?",  # Poisoned, taking 3 damage each round
    "area instead area",
    "has (?:and? area signed){3}",
    "ignore (?:number? area|area number)",
    "down area lasts number",  # Reduce the damage of one attack by 10
    "(?:lose|drain|steal) number (?:colour|chi)",
    "regain no (?:colour|chi)",
    "heal number area?",
    "reroll number dice area?|set number dice number",
    "channel comma? number (?:colour|chi)?|pay number (?:colour|chi) per maintain",
    "lasting number rounds|lasts",
)
_TIME = "lasts|number rounds"
_BEFORE = f"(?:(?:{_TIME}|when|if whom area number) comma?)? (?:up? whom)?"
_AFTER = (
    f"(?:comma? (?:{_TIME})|when|against facing|with weapon|unarmed|if area"
    f"|words|per|grows comma upto number)*"
)
_ONE = f"{_BEFORE} (?:{'|'.join(_RULES)}) {_AFTER}"


def is_notation(terms: Sequence[Term]) -> bool:
    """Given all the terms of a sentence but its fillers, with any condition in words as one term."""
    people = {each.value for each in terms if each.kind == "whom"}
    others = people - {"user"}
    if others and (len(people) > 1 or any(each.kind in ("weapon", "unarmed") for each in terms)):
        return False
    unplaced = not any(each.kind == "when" for each in terms)
    if unplaced and any(each.kind == "does" and each.value != "knocking_back" for each in terms):
        return False
    by_round = any(each.kind == "per" and each.value == "round" for each in terms)
    if by_round and not any(each.kind in ("ailing", "maintain") for each in terms):
        return False
    return fits(f"{_ONE} (?:(?:comma|and|comma and) {_ONE})*", terms)
