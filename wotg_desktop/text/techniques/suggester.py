"""What one sentence may mean, and whether it is all in the notation, so that this is sure."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu import abilities as kinds
from wotg_desktop.rules.kung_fu.abilities import Ability, Against, Area, Modify, OnlyIf, When, Whom
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.outcome import DIFFICULTIES
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.validity import checked
from wotg_desktop.text.techniques.circumstances import Circumstance, reach, take_circumstances
from wotg_desktop.text.techniques.costs import find_cost
from wotg_desktop.text.techniques.lexicon import Term, terms_in
from wotg_desktop.text.techniques.notation import is_notation
from wotg_desktop.text.techniques.shapes import Found, matches, without
from wotg_desktop.text.techniques.slots import SHAPES, About, Fill

_NAMED = re.compile(
    r"(?:(?i:inflicts|causes|applies) )?((?:[A-Z][\w'’-]+ ){1,3})(?=on (?:a |any )?(?:hit|crit)|when it hits)"
)
_PRICE = "(?:number|signed) (?:colour|chi|joss)* (?:parting number (?:colour|chi|joss)+)*"
_RULES = {"signed", "source", "rule", "rounds", "colour", "joss", "dice", "wounds", "effect", "reply"}
# Flavour may hold one of these terms, but seldom both.
_RULES_TOGETHER = (
    "number extra? (?:chi|area)|only with weapon|^up whom? area|unplayed area|as with area|regain number"
)
_EFFECTS = {"effect", "does", "area", "reply", "way", "heal", "drain", "set", "reroll", "up"}
_MOST_TERMS = 120


class Reading(NamedTuple):
    gives: Mechanics = Mechanics()
    sure: bool = False
    once: bool = False  # It says that it is for one roll.
    price: Cost | None = None  # What it says that the technique costs.
    has_rules: bool = False  # It holds terms that flavour seldom does.
    limits: bool = False  # It may be a limit on the sentences around it.
    whom: Whom | None = None  # It says whom they are for.


def _without_fillers(terms: list[Term], sentence: str, trailing: int) -> tuple[list[Term], int]:
    """With the unknown words at the end. Brackets that hold no term go too, as in "Perform (flute)"."""
    kept: list[Term] = []
    gap = 0
    for term in terms:
        gap += term.gap
        if sentence[term.start] == ")" and kept and sentence[kept[-1].start] == "(":
            gap = kept.pop().gap
        elif term.kind != "filler":
            kept.append(term._replace(gap=gap))
            gap = 0
    return kept, gap + trailing


def _take_channel(terms: list[Term], sentence: str) -> tuple[list[Term], Cost | None]:
    """A price for one more round. The rest of its phrase only says so again."""
    shape = (
        f"(?:channel|maintain) (?:(?!signed|source|number).){{0,4}} {_PRICE} [^comma]*|(?:pay"
        f"|costs|and) {_PRICE} (?:per|lasts|comma|whom|them){{0,3}} (?:maintain|channel) [^comma]*"
    )
    for found in matches(shape, terms):
        amount = found.every("number", "signed")[0]
        priced = find_cost(sentence[amount.start : found[-1].end]) if found.first("colour", "chi") else None
        bare = amount.value.isdigit() and found[0].sure and found.index(amount) <= 2
        if cost := priced[0] if priced else Cost(int(amount.value)) if bare else None:
            later = terms[terms.index(found[-1]) + 1 :]
            aside = later if later[:1] and sentence[later[0].start] == "(" else []
            return without(terms, [*found, *aside]), replace(cost, each_round=False)
    return terms, None


def _take_cure(terms: list[Term], sentence: str) -> tuple[list[Term], About]:
    for found in matches("or? until [^area]{0,3} area (?:unplayed? number)?", terms):
        if found.value("area") in tuple(Skill):
            word = sentence[each.start : each.end].title() if (each := found.first("difficulty")) else ""
            size = int(found.value("number") or dict(DIFFICULTIES).get(word, 0))
            return without(terms, found), {"ended_by": Skill(found.value("area"))} | (
                {"difficulty": size} if size else {}
            )
    return terms, {}


def _take_rules(terms: list[Term], general: About) -> tuple[list[Term], list[tuple[Found, Fill]]]:
    """`general` is all that the sentence says, which tells a shape whether it fits."""
    rules = []
    for shape, fill in SHAPES:
        for found in list(matches(shape, terms)):
            if next(fill(found, dict(general)), None):
                rules.append((found, fill))
                terms = without(terms, found, "ability")
    return terms, sorted(rules, key=lambda rule: rule[0][0].start)


def _rounds(value: str) -> Quantity:
    return Quantity(int(value)) if value.isdigit() else Quantity(1, Source(value))


def _placed(ability: Ability, about: About) -> list[Ability]:
    """With its whom, when, rounds and conditions. None, if those make no sense for it."""
    whom, when = about.get("whom", "user"), When(about.get("when", ability.when))
    bonus = ability if isinstance(ability, Modify) else None
    if whom == "everyone":
        return [each for own in ("user", "allies") for each in _placed(ability, about | {"whom": own})]
    if when in (When.STRUCK, When.DEFENDED) and when not in ability.WHEN and not bonus:
        return []
    if not bonus and (whom not in ability.WHOM or (whom == "user" and ability.WHOM[0] is Whom.TARGET)):
        whom = (
            Whom.ATTACKER if when in (When.STRUCK, When.DEFENDED) and ability.is_hostile else ability.WHOM[0]
        )
    stays = about.get("rounds") or ("1" if about.get("lasts") == "round" else None)
    if bonus and whom in ("target", "attacker"):
        if bonus.amount.number > 0:  # "He adds 5" is the user, and a gift to a foe is not played.
            return _placed(ability, about | {"whom": "user"}) if about.get("pronoun") else []
        if whom == "target" and bonus.area in (Area.STRIKE, Area.ATTACK_DICE) and "rounds" not in about:
            whom = "attacker" if when is When.USED else whom
    elif bonus and bonus.area in (Area.DAMAGE, Area.DAMAGE_DICE) and when is When.HIT:
        when = When.USED  # Damage comes only after a hit,
    elif bonus and bonus.area is Area.ARMOUR and when in (When.HIT, When.STRUCK):
        when = When.USED  # and so does armour.
    if isinstance(ability, kinds.StopChi) and when is When.USED:
        when = When.HIT
    given = whom == "target" or when is not When.USED or (stays and not stays.isdigit())
    keeps = (ability.STANDING or isinstance(ability, kinds.Afflict)) and given
    only_if = OnlyIf(
        Against(about["against"]) if "against" in about else None,
        about.get("weapon", "").lower(),
        about.get("words", ""),
    )
    when = when if when in ability.WHEN else ability.when
    rounds = _rounds(stays) if stays and keeps else None
    return [replace(ability, whom=Whom(whom), when=when, rounds=rounds, only_if=only_if)]


def _about(
    at: int, spans: list[tuple[int, int]], said: list[Circumstance], partings: list[Term], sentence: str
) -> tuple[About, bool]:
    """What is said of one rule, and whether that is beyond doubt."""
    about: dict[str, Any] = {}
    start, end = spans[at]
    opens = max((each.start for each in partings if each.start < start), default=-1)
    closes = min((each.start for each in partings if each.start >= end), default=10**9)
    sure, own_whom = True, False
    settled: set[str] = set()
    for each in said:
        reached, own = reach(each, spans, partings, sentence), opens < each.start < closes
        if each.slot in ("lasts", "rounds") and (each.slot not in about or own):
            about[each.slot] = each.value
        elif each.slot == "unplayed" and (
            own or (each.value == "leads" and at in reached and each.start < start)
        ):
            about["unplayed"] = True
        elif each.slot in ("whom", "them") and at in reached:
            value = each.value or about.get("whom", "target" if own and each.start < start else "")
            own_whom = own_whom and not about.get("pronoun")  # A name outweighs "she".
            about["pronoun"] = each.slot == "them" and ("whom" not in about or about.get("pronoun"))
            if value and not (own_whom and (value == "user" or about["whom"] == "attacker")):
                about["whom"], own_whom = value, own and value != "user"
            sure = sure and (own or each.start < start)
        elif at in reached and each.slot not in ("lasts", "rounds", "unplayed", *settled):
            about[each.slot] = each.value
            settled |= {each.slot} if own else set()
            sure = sure and each.sure and (own or each.start < start or each.slot == "when")
    return about, sure


def _duration(said: list[Circumstance], abilities: list[Ability]) -> tuple[Lasts, int]:
    """A length that a victim suffers for is the ability's own, and not the technique's."""
    own = bool(abilities) and all(each.rounds for each in abilities)
    for each in () if own else said:
        if each.slot == "rounds" and each.value.isdigit() and int(each.value):
            return Lasts.ROUND, int(each.value)
        if each.slot == "lasts" and each.value in ("round", "scene"):
            return Lasts(each.value), 1
    return Lasts.ROLL, 1


@lru_cache(maxsize=4096)
def read_sentence(sentence: str) -> Reading:
    try:
        reading = _read(sentence)
        checked(reading.gives)
    except (Refusal, ValueError):  # A number past a limit.
        return Reading(has_rules=True)
    return reading


def _read(sentence: str) -> Reading:
    every, trailing = terms_in(sentence)
    if len(every) > _MOST_TERMS:
        return Reading()
    terms, trailing = _without_fillers(every, sentence, trailing)
    spoken = terms
    has_rules = any(each.kind in _RULES for each in terms) or any(matches(_RULES_TOGETHER, terms))
    limits = sentence.endswith(":") or any(_is_a_limit(each, sentence) for each in every)
    if (
        any(matches("^costs (?!.*(?:maintain|channel))", terms))
        and not terms[0].gap
        and (priced := find_cost(sentence))
    ):
        return Reading(sure=True, price=priced[0])
    named = _NAMED.match(sentence)
    free = (
        [(0, named.end())]
        if named and not any(named.start(1) <= t.start < named.end() and t.kind in _EFFECTS for t in terms)
        else []
    )
    free = [] if named and len(named[1].split()) == 1 and terms[0].kind == "ailing" else free
    guessed = bool(
        named and free and named[1].endswith("s ") and " " not in named[1].strip()
    )  # A verb, perhaps.
    if named and free:
        spoken = terms = [
            Term("ailing", named[1].strip(), 0, named.end(1), True, 0),
            *(t for t in terms if t.start >= named.end()),
        ]
    terms, channel = _take_channel(terms, sentence)
    terms, cure = _take_cure(terms, sentence)
    terms, said = take_circumstances(terms, sentence, trailing)
    general = {each.slot: each.value for each in said if each.value != "user"} | cure
    rest, rules = _take_rules(terms, general)
    spans = [(found[0].start, found[-1].end) for found, _ in rules]
    partings = [each for each in rest if each.kind in ("comma", "and", "or")]
    said += [Circumstance("unplayed", "", t.start, t.end) for t in rest if _takes_back(t, rest)]
    abilities: list[Ability] = []
    choices = {each.start for found in matches("ability (?:comma? or ability)+", rest) for each in found}
    sure = not guessed and not any(each.kind in ("signed", "source", "area") for each in rest)
    for at, (found, fill) in enumerate(rules):
        about, certain = _about(at, spans, said, partings, sentence)
        filled = [] if "unplayed" in about else list(fill(found, about := about | cure))
        placed = [each for ability in filled for each in _placed(ability, about)]
        placed = (
            []
            if found[0].start in choices and not isinstance(next(iter(placed), None), kinds.OfferEffect)
            else placed
        )
        abilities += placed
        mine = any(each.slot == "whom" and each.value == "user" for each in said)
        sure = sure and not any(_is_own_penalty(each) and not mine for each in placed)
        sure = sure and certain and bool(placed)
        free += [(0, found[0].start)] if found[0].kind == "has" and found[0].gap <= 1 else []
    plain = len(sentence.split()) < 16 and not any(each.kind in ("rule", "no", "signed") for each in spoken)
    alone = not rules and (plain or any(each.kind == "lasting" for each in every))
    lasts, rounds = _duration(said, abilities) if abilities or alone else (Lasts.ROLL, 1)
    gives = Mechanics(tuple(dict.fromkeys(abilities)), Lasts.ROUND if channel else lasts, rounds, channel)
    for each in (each for each in said if each.slot == "words"):
        free.append((each.start, each.end))
        spoken = without(spoken, [t for t in spoken if each.start <= t.start < each.end], "words")
    known = [each for each in every if not any(start <= each.start <= end for start, end in free)]
    sure = sure and all(each.sure and not each.gap for each in known) and is_notation(spoken)
    sure = sure and not (trailing and not any(end >= len(sentence) - 1 for _, end in free))
    once = any(each.slot == "lasts" and each.value in ("attack", "roll") for each in said)
    once = once or any(found[1].value == "1" for found in matches("(?:signed|source) number area", spoken))
    friends = (each.value for each in said if each.slot == "whom" and each.value in ("ally", "allies"))
    addressed = sentence.endswith(":") or re.match("(?i)(?:targets?:|affects) ", sentence)
    whom = next(map(Whom, friends), None) if addressed else None
    return Reading(gives, sure and gives != Mechanics(), once, None, has_rules, limits, whom)


def _takes_back(term: Term, terms: list[Term]) -> bool:
    """A rule beside it is denied, or costs more.

    A sentence that opens with a price only gives the usual one.
    """
    opens = term.start == 0 and not any(each.kind == "extra" for each in terms)
    return term.kind == "no" or (term.kind == "pay" and not opens)


def _is_own_penalty(ability: Ability) -> bool:
    """With nobody named, it is more often meant for a foe."""
    return isinstance(ability, Modify) and ability.whom is Whom.USER and ability.amount.number < 0


def _is_a_limit(term: Term, sentence: str) -> bool:
    if term.kind in ("whom", "rule"):
        return term.value in ("ally", "allies", "everyone", "limit")
    opens = term.start == 0 and term.kind in ("if", "against", "no")
    return (
        opens or term.kind in ("limit", "other", "only") or sentence[term.start : term.end].lower() == "must"
    )
