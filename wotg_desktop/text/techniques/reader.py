"""A technique's text, clause by clause: sure, suggested, or left as words."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.gear import WeaponKind
from wotg_desktop.rules.kung_fu.abilities import Ability, Afflict, OwnWeapon, SwapSkill, When, Whom
from wotg_desktop.rules.kung_fu.answers import with_clauses, yes_to_all
from wotg_desktop.rules.kung_fu.clauses import Clause, Standing
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.skills import Skill
from wotg_desktop.text.techniques.lexicon import terms_in
from wotg_desktop.text.techniques.stated import read_stated
from wotg_desktop.text.techniques.suggester import Reading, read_sentence

_MARKUP = re.compile(r"\*\*|'''|\[/?[biu]\]|</?[biu]>")
_BULLET = re.compile(r"(?:^|\s)(?:[*•▪·]|-(?= [^\W\d]| [+-]?[0-9]+ \D))\s+|(?:^|\n)[-*•](?=[^\W\d])|\n")
_SENTENCE_END = re.compile(
    r"(?<!\bvs\.)(?<!\bp\.)(?<!\bpp\.)(?<!&c\.)(?<!\betc\.)(?<!\bopp\.)(?<!\be\.g\.)(?<!\bi\.e\.)(?<![Cc]han\.)(?<=[.!?])\s+"
)
_WRAPPED = re.compile(r"([a-z,](?= *\n+[a-z]+[ .,])|\b(?:the|to|of|and|your)) *\n+")
_LABEL = re.compile(r"(?i)^(?:effects?|benefits?|mechanics|rules?) ?[:-] ?")
# A tally of build points, or a page.
_ASIDE = re.compile(r"(?i) ?\((?:[+-]?[0-9]|[^()]{0,30}\b(?:pp?|pg|page)\.? ?[0-9]+)\)(?=\.?$)")
_JOINT = re.compile(r"[,;] (?:and |but )?| (?:and|but) ")
_FIELD = re.compile(r"(?i)\b(duration|upkeep|channel|cost|target|effect) - ")


def sentences(text: str) -> Iterator[str]:
    for item in _BULLET.split(_FIELD.sub(r"\1: ", _WRAPPED.sub(r"\1 ", _MARKUP.sub("", text)))):
        yield from filter(None, (" ".join(each.split()) for each in _SENTENCE_END.split(item)))


def _reading(sentence: str) -> Reading:
    if len(sentence) > limits.LINE_LENGTH:
        return Reading()
    if stated := read_stated(sentence):
        return Reading(stated, sure=True)
    return read_sentence(_LABEL.sub("", _ASIDE.sub("", sentence)))


def _parted(sentence: str) -> Iterator[tuple[str, Reading]]:
    """A rule at its end that nothing plays is a clause of its own, or a yes to the rest would lose it."""
    whole = _reading(sentence)
    for joint in _JOINT.finditer(sentence) if whole.gives.abilities and not whole.sure else ():
        first, second = sentence[: joint.start()], sentence[joint.end() :]
        head, tail = _reading(first), _reading(second)
        own_number = re.match(r"[+−-][0-9]", second) and len(head.gives.abilities) == len(
            whole.gives.abilities
        )
        same = head.gives == (
            replace(whole.gives, abilities=head.gives.abilities) if own_number else whole.gives
        )
        stated = any(each.kind in ("rule", "signed", "number") for each in terms_in(second)[0])
        if same and stated and tail.has_rules and not tail.gives.abilities:
            yield first, head._replace(sure=False, limits=whole.limits)
            yield second, Reading(has_rules=True)
            return
    yield sentence, whole


def _in_context(readings: list[Reading], text: str) -> list[Mechanics]:
    """What each gives, with whom another sentence says that it is for, and how far a weapon reaches."""
    swaps = (a for each in readings for a in each.gives.abilities if isinstance(a, SwapSkill))
    ranged = any(each.instead_of is Skill.RANGED for each in swaps) or re.search(r"(?i)\brange", text)
    whom = next((each.whom for each in readings if each.whom), None)

    def placed(ability: Ability) -> Ability:
        if ranged and isinstance(ability, OwnWeapon):
            ability = replace(ability, handling=WeaponKind.RANGED)
        return replace(ability, whom=whom) if ability.whom is Whom.USER and whom in ability.WHOM else ability

    return [replace(each.gives, abilities=tuple(map(placed, each.gives.abilities))) for each in readings]


def _with_the_victims_time(given: list[Mechanics]) -> list[Mechanics]:
    """If all that it does is harm on a hit, "Lasts 3 rounds" in a sentence of its own is about that harm."""
    abilities = [a for each in given for a in each.abilities]
    time = next((each for each in given if each == Mechanics(lasts=Lasts.ROUND, rounds=each.rounds)), None)
    if not (time and time.rounds > 1 and abilities and all(map(_is_untimed_harm, abilities))):
        return given
    rounds = Quantity(time.rounds)
    return [
        Mechanics()
        if each is time
        else replace(each, abilities=tuple(replace(a, rounds=rounds) for a in each.abilities))
        for each in given
    ]


def _is_untimed_harm(ability: Ability) -> bool:
    stays = ability.STANDING or isinstance(ability, Afflict)
    return stays and ability.whom is Whom.TARGET and ability.when is not When.USED and not ability.rounds


def _doubted(readings: list[Reading]) -> list[bool]:
    """Whether another sentence may change what each means, so that it is only suggested."""
    ruling = [each for each in readings if each.gives.abilities]
    # How long a victim suffers may be given in another sentence.
    hostile = any(
        a.whom is Whom.TARGET and (a.STANDING or isinstance(a, Afflict)) and not a.rounds
        for r in ruling
        for a in r.gives.abilities
    )
    limited = any(each.limits and not each.sure for each in readings)
    limited = limited or (hostile and any(each.gives.rounds > 1 for each in readings))
    # One duration serves the whole technique, so nothing is sure until that is.
    timed = [each for each in readings if each.gives.lasts is not Lasts.ROLL]
    mixed = any(each in timed for each in ruling) and any(each not in timed for each in ruling)
    untimed = mixed or not all(each.sure for each in timed)
    unsettled = bool(ruling) and not any(each.sure for each in ruling)
    return [
        limited or untimed if each.gives.abilities else unsettled or (limited and hostile)
        for each in readings
    ]


def read_clauses(text: str, cost: Cost | None = None) -> tuple[Clause, ...]:
    """A cost that is paid each round is a Channel, and so a clause of its own."""
    limits.short_enough("A technique's text", text, limits.TEXT_LENGTH)
    own = read_stated(text)  # The app's own lines may hold full stops and bullets.
    whole = [*dict.fromkeys(filter(None, text.splitlines()) if own else sentences(text))][: limits.ITEMS - 1]
    parts = [*dict(part for each in whole for part in _parted(each)).items()][: limits.ITEMS - 1]
    found, readings = [words for words, _ in parts], [reading for _, reading in parts]
    given = [each.gives for each in readings] if own else _with_the_victims_time(_in_context(readings, text))
    clauses = []
    for sentence, reading, gives, doubted in zip(found, readings, given, _doubted(readings), strict=True):
        if reading.sure and (own or not doubted or gives == Mechanics()):
            standing = Standing.SURE
        elif gives != Mechanics():
            standing = Standing.SUGGESTED
        else:
            standing = Standing.REMINDER if reading.has_rules else Standing.WORDS
        clauses.append(Clause(sentence, standing, gives, reading.once and bool(gives.abilities)))
    if cost and cost.each_round and not any(each.gives.channel for each in clauses):
        kept_up = Mechanics(lasts=Lasts.ROUND, channel=replace(cost, each_round=False))
        clauses.append(Clause(f"Costs {cost}", Standing.SURE, kept_up))
    return tuple(clauses)


def full_cost(text: str, cost: Cost) -> Cost:
    """With any Joss that the text says it costs."""
    prices = (price for each in sentences(text) if "joss" in each.lower() and (price := _reading(each).price))
    price = next(prices, None)
    return replace(cost, joss=price.joss, joss_kind=price.joss_kind) if price and not cost.joss else cost


def read_technique(technique: Technique) -> Technique:
    """One that has only its text so far. What is sure is played, and the suggestions wait for an answer."""
    read = with_clauses(technique, read_clauses(technique.text, technique.cost))
    return replace(read, cost=full_cost(technique.text, technique.cost))


def with_known_clauses(technique: Technique) -> Technique:
    """For one from a file that has no clauses. What it plays stays as it is, and nothing is asked."""
    if technique.clauses:
        return technique
    played = technique.mechanics

    def as_stored(clause: Clause) -> Clause:
        gives = clause.gives
        timed = not clause.is_timed or (gives.duration, gives.channel or played.channel) == (
            played.duration,
            played.channel,
        )
        if gives != Mechanics() and timed and {*gives.abilities} <= {*played.abilities}:
            return replace(clause, standing=Standing.ACCEPTED)
        shown = next((each for each in played.reminders if each.rstrip(".") == clause.text.rstrip(".")), "")
        return replace(
            clause, text=shown or clause.text, standing=Standing.REMINDER if shown else Standing.WORDS
        )

    return replace(technique, clauses=tuple(map(as_stored, read_clauses(technique.text, technique.cost))))


def retyped(technique: Technique, text: str, cost: Cost) -> Technique:
    """A clause that is still there keeps its answer. What was set by hand stays."""
    known = with_known_clauses(technique)
    settled = (each for each in known.clauses if each.standing not in (Standing.SURE, Standing.SUGGESTED))
    answered = {each.text.rstrip("."): each for each in settled}
    clauses = tuple(answered.get(each.text.rstrip("."), each) for each in read_clauses(text, cost))
    return with_clauses(replace(known, text=text, cost=cost), clauses)


def read_mechanics(text: str, cost: Cost | None = None) -> Mechanics:
    """With every suggestion taken, for where a person sees the result before they agree to it."""
    return yes_to_all(read_technique(Technique("", cost=cost or Cost(), text=text))).mechanics
