"""The terms that say for whom, when, how long and only if what, and which rules each is about."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from wotg_desktop.rules import limits
from wotg_desktop.text.techniques.lexicon import Term
from wotg_desktop.text.techniques.shapes import Found, matches, without

_STARTS_A_RULE = "signed|source|up|down|reply|does|lose|effect"
_SPANS = {
    "lasts": "lasts",
    "rounds": "lasting? (?:(?:number|source) rounds|rounds instead? whom? source)",
    "when": "when",
    "weapon": "with weapon (?!parting weapon)|unarmed",
    "against": "against? facing (?:parting facing)?",
    "most": "comma? upto (?:number|signed) extra? area? dice? comma? $",
    "grows": "grows",
    "per": "per",
    "whom": "whom",
    "them": "them",
    "unplayed": "unplayed|other",
}


class Circumstance(NamedTuple):
    slot: str
    value: Any
    start: int
    end: int
    sure: bool = True


def _condition(
    found: Found, sentence: str, end: int, trailing: int, replies: bool
) -> Iterator[tuple[str, Any]]:
    """What a stretch that starts with "if" or "against" comes to. Anything unknown is left to a person."""
    areas = {each.value for each in found.every("area")}
    whom, facing = {each.value for each in found.every("whom")}, found.value("facing")
    words = sentence[found[0].start : end].strip(" ,.;:!()")
    denied = found.first("no") or re.match("(?i)unless|except", words)
    unknown = sum(each.gap for each in found[1:]) + trailing
    if replies and not denied and (found.first("misses") or areas & {"parry", "dodge", "defence"}):
        yield "when", "defended"
        yield "defence", (next(iter(areas & {"parry", "dodge"}), None), int(found.value("number") or 0))
        yield from [("against", facing)] if facing else []
        yield from (("lasts", each.value) for each in found.every("lasts"))
    elif denied:
        yield "words", words
    elif found.first("when"):
        yield "when", found.value("when")
    elif (hits := found.first("hits")) and found[0].kind == "if":
        passive = re.search(r"(?i)\b(?:you are|you're|hits? you|anyway)\b", words)
        yield "when", "struck" if passive or "attacker" in whom or hits.value == "struck" else "hit"
    elif (facing or (areas == {"ranged"} and found[0].kind == "against")) and unknown <= 2:
        yield "against", facing or "missiles"
    elif found[1:] and not unknown and all(each.kind == "lasts" for each in found[1:]):
        yield "lasts", found[1].value
    elif [each.kind for each in found] == ["if", "unarmed"] and not unknown:
        yield "weapon", "unarmed"
    elif found.first("maintain", "stance", "channel"):
        yield "lasts", "round"
    elif len(found.every("weapon")) == 1 and found.first("with") and not unknown:
        yield "weapon", sentence[found.every("weapon")[0].start : found.every("weapon")[0].end].lower()
    elif found[0].kind == "if" and len(areas) == 1 and not unknown and "target" not in whom:
        yield "area", areas.pop()
        yield from (("lasts", each.value) for each in found.every("lasts"))
    elif (
        found[0].kind == "against"
        and not unknown
        and {each.kind for each in found[1:]} <= {"area", "lasts", "whom"}
        and areas <= {"strike"}
    ):
        yield from (("lasts", each.value) for each in found.every("lasts"))
    elif words:
        yield "words", words


def take_circumstances(
    terms: list[Term], sentence: str, trailing: int
) -> tuple[list[Term], list[Circumstance]]:
    """The terms that are left, and what was taken. `trailing` counts the unknown words at the end."""
    taken: list[Circumstance] = []
    replies = any(each.kind == "reply" for each in terms)
    shape = (
        f"(?:if|against|with(?=weapon parting weapon)|(?<=comma)(?=[^comma]*only$).) (?:(?!comma"
        f"|{_STARTS_A_RULE}|number? (?:extra|fewer|dice)).|does(?!whom)|(?:(?<=against)|(?<=or))does)*"
    )
    for found in list(matches(shape, terms)):
        after = terms[terms.index(found[-1]) + 1 :][:1]
        if found[-1].kind == "and":
            found.pop()
        end = after[0].start if after else len(sentence)
        for slot, value in _condition(found, sentence, end, after[0].gap if after else trailing, replies):
            # A person can judge words that hold no rule of their own.
            sure = slot != "words" or not found.every("number", "lasts", "rounds", "area", "lasting", "when")
            value = value[: limits.NAME_LENGTH] if slot == "words" else value
            taken.append(Circumstance(slot, value, found[0].start, end, sure))
        terms = [each._replace(gap=0) if [each] == after else each for each in without(terms, found)]
    for slot, shape in _SPANS.items():
        for found in list(matches(shape, terms)):
            if slot == "weapon":
                value = "unarmed" if found[0].kind == "unarmed" else sentence[found[1].start : found[1].end]
            elif slot == "most" and not any(each.kind == "grows" for each in terms):
                continue
            elif slot == "grows":
                value = next((int(each.value) for each in taken if each.slot == "most"), limits.POOL)
            else:
                value = found.value("number", "signed", "source", "facing", "lasts") or found[0].value
            taken.append(Circumstance(slot, value, found[0].start, found[-1].end))
            terms = without(terms, found)
    return terms, sorted(taken, key=lambda each: each.start)


def reach(
    own: Circumstance, rules: Sequence[tuple[int, int]], partings: Sequence[Term], sentence: str
) -> list[int]:
    """Which of the rules, given as their starts and ends, a circumstance is about.

    One that comes before its rule carries on to the later ones. One that comes after it goes back as far as
    a comma; or, if it stands apart at the end, to them all.
    """

    def parted(start: int, end: int, *kinds: str) -> bool:
        return any(start <= each.start < end and each.kind in kinds for each in partings)

    before = [at for at, (start, _) in enumerate(rules) if start < own.start]
    after = [at for at in range(len(rules)) if at not in before]
    opens = max(
        (each.end for each in partings if each.end <= own.start and sentence[each.start] not in "()"),
        default=0,
    )
    leads = after and not parted(own.end, rules[after[0]][0], "comma", "and")
    follows = before and not parted(rules[before[-1]][1], own.start, "comma", "and", "or")
    if not (leads or follows) and len(sentence[opens : own.start].split()) > (3 if own.slot == "whom" else 1):
        return []  # It belongs to words that are not read.
    if before and own.slot == "whom" and own.start < rules[before[-1]][1]:
        return before[-1:]
    if not before:
        return after
    if parted(rules[before[-1]][1], own.start, "comma", "and", "or"):
        return after or before
    return [at for at in before if not parted(rules[at][1], own.start, "comma")]
