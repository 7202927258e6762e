"""Answering a technique's clauses. Its mechanics stay the truth: a clause adds or takes out its part."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.abilities import Ability
from wotg_desktop.rules.kung_fu.clauses import Clause, Standing
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.styles import Style, Technique

T = TypeVar("T")

_IMPLIED = ("", "for the round")  # By a Channel.


def _timing(clauses: Iterable[Clause]) -> tuple[Lasts, int, Cost | None]:
    """Where they disagree, the shortest."""
    timed = [each for each in clauses if each.is_played and each.is_timed]
    channel = next((each.gives.channel for each in timed if each.gives.channel), None)
    stated = (each for each in timed if not each.gives.channel or each.gives.duration not in _IMPLIED)
    lengths = [(Lasts.ROLL, 1) if each.once else (each.gives.lasts, each.gives.rounds) for each in stated]
    lasts, rounds = min(
        lengths, key=lambda each: (list(Lasts).index(each[0]), each[1]), default=(Lasts.ROLL, 1)
    )
    return Lasts.ROUND if channel and lasts is Lasts.ROLL else lasts, rounds, channel


def _following(stored: tuple[T, ...], old: list[T], new: list[T]) -> tuple[T, ...]:
    gone, come = Counter(old) - Counter(new), Counter(new) - Counter(old)
    kept = [each for each in stored if each not in gone or each in new]
    return tuple([*kept, *(each for each in come if each not in kept)][: limits.ITEMS])


def _abilities(clauses: Iterable[Clause]) -> list[Ability]:
    return [ability for each in clauses if each.is_played for ability in each.gives.abilities]


def _reminders(clauses: Iterable[Clause]) -> list[str]:
    return [each.text for each in clauses if each.standing is Standing.REMINDER]


def with_clauses(technique: Technique, clauses: tuple[Clause, ...]) -> Technique:
    old, mechanics = technique.clauses, technique.mechanics
    mechanics = replace(
        mechanics,
        abilities=_following(mechanics.abilities, _abilities(old), _abilities(clauses)),
        reminders=_following(mechanics.reminders, _reminders(old), _reminders(clauses)),
    )
    if (timing := _timing(clauses)) != _timing(old):
        mechanics = replace(mechanics, lasts=timing[0], rounds=timing[1], channel=timing[2])
    return replace(technique, mechanics=mechanics, clauses=clauses)


def answered(technique: Technique, at: int, *, yes: bool) -> Technique:
    """A yes to words that give nothing pins them as a reminder."""
    clause, clauses = technique.clauses[at], list(technique.clauses)
    agreed = Standing.REMINDER if clause.gives == Mechanics() else Standing.ACCEPTED
    clauses[at] = replace(clause, standing=agreed if yes else Standing.WORDS)
    return with_clauses(technique, tuple(clauses))


def giving(technique: Technique, at: int, gives: Mechanics) -> Technique:
    """One clause as a person says that it should be played."""
    clauses = list(technique.clauses)
    clauses[at] = replace(clauses[at], standing=Standing.ACCEPTED, gives=gives)
    return with_clauses(technique, tuple(clauses))


def with_ability(technique: Technique, at: int, new: Ability | None) -> Technique:
    """One ability changed or removed by hand. The clause that gave it now gives that."""
    old = technique.mechanics.abilities[at]
    stored = list(technique.mechanics.abilities)
    stored[at : at + 1] = [new] if new else []

    def following(clause: Clause) -> Clause:
        if not clause.is_played or old not in clause.gives.abilities:
            return clause
        own = tuple(filter(None, (new if each == old else each for each in clause.gives.abilities)))
        if (gives := replace(clause.gives, abilities=own)) == Mechanics():
            return replace(clause, standing=Standing.WORDS)
        return replace(clause, standing=Standing.ACCEPTED, gives=gives)

    mechanics = replace(technique.mechanics, abilities=tuple(stored))
    return replace(technique, mechanics=mechanics, clauses=tuple(map(following, technique.clauses)))


def without_lost_reminders(technique: Technique) -> Technique:
    """A clause whose reminder was removed or reworded by hand is only words."""
    kept = technique.mechanics.reminders
    clauses = (
        replace(each, standing=Standing.WORDS)
        if each.standing is Standing.REMINDER and each.text not in kept
        else each
        for each in technique.clauses
    )
    return replace(technique, clauses=tuple(clauses))


def yes_to_all(technique: Technique) -> Technique:
    clauses = (
        replace(each, standing=Standing.ACCEPTED) if each.standing is Standing.SUGGESTED else each
        for each in technique.clauses
    )
    return with_clauses(technique, tuple(clauses)) if technique.suggestions else technique


def all_accepted(styles: Iterable[Style]) -> tuple[Style, ...]:
    return tuple(replace(each, techniques=tuple(map(yes_to_all, each.techniques))) for each in styles)


def with_technique(styles: Iterable[Style], new: Technique) -> tuple[Style, ...]:
    """In place of its namesake."""
    return tuple(
        replace(style, techniques=tuple(new if each.name == new.name else each for each in style.techniques))
        for style in styles
    )
