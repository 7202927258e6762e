"""Reading a technique's text into its mechanics. A clause that is not sure stays as words."""

import re
from enum import StrEnum
from functools import lru_cache
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.abilities import (
    Ability,
    Whom,
)
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.text.techniques import prices
from wotg_desktop.text.techniques.doubts import follows_on
from wotg_desktop.text.techniques.findings import Finding
from wotg_desktop.text.techniques.flavour import is_flavour
from wotg_desktop.text.techniques.grammar.circumstances import quantity
from wotg_desktop.text.techniques.grammar.people import Story
from wotg_desktop.text.techniques.headings import Heading, friends_aimed_at, heading_after
from wotg_desktop.text.techniques.revisions import revise
from wotg_desktop.text.techniques.sentence_reading import SentenceReading
from wotg_desktop.text.techniques.stated import read_stated, stated_ability, stated_lines
from wotg_desktop.text.techniques.timing import length, shortest
from wotg_desktop.text.techniques.wording.patterns import has
from wotg_desktop.text.techniques.wording.phrases import folded_phrases
from wotg_desktop.text.techniques.wording.sentences import evened, sentences, tokens_of

_FREE = Cost()
# A longer sentence is left as a reminder. This keeps the time in step with the length of the text.
_MOST_WORDS = 250
# So is whatever follows this many clauses, as the editor reads the text on every key.
_MOST_CLAUSES = 500


class Standing(StrEnum):
    AUTOMATED = "automated"
    REMINDER = "reminder"
    FLAVOUR = "flavour"


class Clause(Struct, frozen=True):
    text: str  # The user's own words: text[start:end].
    standing: Standing
    start: int = 0
    end: int = 0
    abilities: tuple[Ability, ...] = ()  # A reminder has some if the app plays only part of it.


def read_mechanics(text: str, cost: Cost = _FREE) -> Mechanics:
    """Only a text past the limit of length is refused."""
    read = _read(text, cost)[0]
    if cost.each_round and not read.channel:
        read = replace(read, channel=replace(cost, each_round=False))
    return replace(read, lasts=Lasts.ROUND) if read.channel and read.lasts is Lasts.ROLL else read


def read_clauses(text: str, cost: Cost = _FREE) -> tuple[Clause, ...]:
    return _read(text, cost)[1]


def full_cost(text: str, cost: Cost) -> Cost:
    """The cost with whatever the text adds to it. Given its own result, it adds nothing more."""
    return _read(text, cost)[2]


@lru_cache(maxsize=8)  # The editor asks for all three on each key.
def _read(text: str, cost: Cost) -> tuple[Mechanics, tuple[Clause, ...], Cost]:
    limits.short_enough("A technique's text", text, limits.TEXT_LENGTH)
    if (stated := read_stated(text)) is not None:
        lines = [(text[start:end], start, end) for start, end in stated_lines(text)]
        return (
            stated,
            tuple(
                Clause(line, Standing.AUTOMATED, start, end, tuple(filter(None, [stated_ability(line)])))
                for line, start, end in lines
            ),
            cost,
        )
    findings = _findings(text, cost)
    for each in findings:
        if each.cost:
            cost = prices.with_added(cost, each.cost)
            each.understood = prices.covers(cost, each.cost)
    revise(text, findings, cost)
    lasts, rounds = _duration(findings)
    clauses = _clauses(text, findings)
    mechanics = Mechanics(
        tuple(ability for each in findings for ability in each.abilities),
        lasts,
        rounds,
        next((each.channel for each in findings if each.channel), None),
        tuple(dict.fromkeys(_tidy(each.text) for each in clauses if each.standing is Standing.REMINDER))[
            : limits.ITEMS
        ],
    )
    return mechanics, clauses, cost


def _findings(text: str, cost: Cost) -> list[Finding]:
    even = evened(text)
    story = Story(says_you=bool(re.search(r"(?i)\byour?\b", even)))
    findings: list[Finding] = []
    heading, friends = Heading(), friends_aimed_at(even)
    for number, (start, end, after_gap, bulleted) in enumerate(sentences(even)):
        if len(findings) >= _MOST_CLAUSES:
            return [*findings, Finding(start, len(text.rstrip()), number, " ODD")]
        sentence = even[start:end]
        tokens = tokens_of(sentence)
        if after_gap and not (findings and even[findings[-1].end : start].lstrip().startswith(":")):
            heading = Heading()
        if (
            heading == Heading()
            and "“" in text[max(start - 1, 0) : end]
            and (stated := stated_ability(text[max(start - 1, 0) : end + 1].strip("; \n.")))
        ):
            found = [Finding(0, end - start, 0, "", True, [stated])]
        elif not tokens or len(tokens) > _MOST_WORDS:
            found = [Finding(0, end - start, 0, " ODD" if tokens else "")]
        else:
            tokens = folded_phrases(tokens)
            unsure = heading.unsure or follows_on(sentence, findings)
            over = Heading(heading.given, heading.subject or friends, unsure, heading.one_line)
            found = SentenceReading(sentence, story, cost, over).read(tokens)
            heading = heading_after(sentence, tokens, found, heading, closed=even[end : end + 1] == ".")
        for each in found:
            each.start, each.end, each.sentence = each.start + start, each.end + start, number
            each.bulleted = bulleted
        findings += found
    return findings


def _duration(findings: list[Finding]) -> tuple[Lasts, int]:
    """The shortest that the text gives. A clause that says longer becomes a reminder too."""
    abilities = [ability for each in findings for ability in each.abilities]
    timed = [each for each in findings if each.time]
    rounds = quantity(timed[0].time) if len(timed) == 1 and not timed[0].abilities else None
    on_target = (
        each.whom is Whom.TARGET and each.STANDING and each.rounds in (None, Quantity(1))
        for each in abilities
    )
    if abilities and rounds and all(on_target):  # "The target takes −5 to Strike. Lasts 3 rounds."
        for each in findings:
            each.abilities = [replace(one, rounds=rounds) for one in each.abilities]
        return Lasts.ROLL, 1
    loose = [each.loose_time for each in findings if each.loose_time and "*" not in each.loose_time]
    times = [each.time for each in timed] or ([] if abilities else loose)
    least = min(map(length, times), default=0)
    for each in timed:
        # One roll "this round" is not cut short.
        each.understood &= "*" not in each.time and length(each.time) == least and not each.open_ended
    return shortest(times)


def _clauses(text: str, findings: list[Finding]) -> tuple[Clause, ...]:
    """Neighbours that were not understood make one clause, so that a reminder reads as it was written."""
    ruling = {each.sentence for each in findings if each.abilities}
    clauses = []
    last_rule = -1  # The sentence of the latest ability.
    for (sentence, left), group in groupby(
        findings, lambda each: (each.sentence, not (each.understood or each.abilities))
    ):
        run = list(group)
        for part in [run] if left else [[each] for each in run]:
            start, end = _balanced(text, part[0].start, part[-1].end)
            words, opens = text[start:end], last_rule < 0
            if part[0].understood:
                standing = Standing.AUTOMATED
            elif (
                ruling
                and left
                and not any(has("ODD", each.line) for each in part)
                and is_flavour(
                    words,
                    opens=opens,
                    listed=part[0].bulleted or sentence == last_rule,
                    alone=sentence not in ruling,
                )
            ):
                standing = Standing.FLAVOUR
            else:
                standing = Standing.REMINDER
            last_rule = sentence if part[0].abilities else last_rule
            clauses.append(Clause(words, standing, start, end, tuple(part[0].abilities)))
    return tuple(clauses)


def _balanced(text: str, start: int, end: int) -> tuple[int, int]:
    """With the bracket that closes one opened inside."""
    opened = text.count("(", start, end) > text.count(")", start, end)
    return start, end + (opened and text[end : end + 1] == ")")


def _tidy(words: str) -> str:
    return " ".join(words.replace("**", "").split())
