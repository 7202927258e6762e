"""Reading a technique's text into its mechanics, clause by clause."""

import re
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import KINDS
from wotg_desktop.rules.kung_fu.abilities import Ability, Area, Modify, OfferEffect, When
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.text.techniques.stated import read_stated, stated_ability
from wotg_desktop.rules.text.words import folded

__all__ = ["Clause", "Standing", "full_cost", "read_clauses", "read_mechanics", "read_stated"]

_FREE = Cost()


class Standing(StrEnum):
    AUTOMATED = "automated"
    REMINDER = "reminder"
    FLAVOUR = "flavour"


class Clause(Struct, frozen=True):
    text: str  # The user's own words: text[start:end].
    standing: Standing
    start: int = 0
    end: int = 0
    abilities: tuple[Ability, ...] = ()


def read_mechanics(text: str, cost: Cost = _FREE) -> Mechanics:
    clauses = read_clauses(text, cost)
    lasts = re.search(r"(?:for|this|the) (round|scene)", folded(text))
    read = read_stated(text) or Mechanics(
        tuple(ability for clause in clauses for ability in clause.abilities)[: limits.ITEMS],
        Lasts(lasts[1]) if lasts else Lasts.ROLL,
        reminders=tuple(each.text for each in clauses if each.standing is Standing.REMINDER)[: limits.ITEMS],
    )
    if cost.each_round and not read.channel:
        read = replace(read, channel=replace(cost, each_round=False))
    return replace(read, lasts=Lasts.ROUND) if read.channel and read.lasts is Lasts.ROLL else read


def read_clauses(text: str, cost: Cost = _FREE) -> tuple[Clause, ...]:
    limits.short_enough("A technique's text", text, limits.TEXT_LENGTH)
    clauses = []
    for found in re.finditer(r"[^\s,;.][^,;.\n]*", text):
        abilities = _abilities(found[0])
        standing = Standing.AUTOMATED if abilities else Standing.REMINDER
        clauses.append(Clause(found[0], standing, found.start(), found.end(), abilities))
    return tuple(clauses)


def full_cost(text: str, cost: Cost) -> Cost:
    return replace(cost, joss=cost.joss or 1) if "costs a joss" in folded(text) else cost


def _abilities(clause: str) -> tuple[Ability, ...]:
    words = re.sub(r" (?:for the|this) (?:round|scene)$", "", folded(clause)).replace("armor", "armour")
    if found := re.fullmatch(r"([+-][0-9]{1,3}) (?:to )?(.+)", words):
        for thing in (found[2], found[2].capitalize()):
            if ability := stated_ability(f"{found[1].replace('-', '−')} {thing}"):
                return (ability,)
    if found := re.fullmatch(r"([0-9]) extra actions?", words):
        return (Modify(area=Area.ACTIONS, amount=Quantity(int(found[1]))),)
    when = When.HIT if "on a hit" in words else When.CRITICAL
    return tuple(
        OfferEffect(effect=kind.offered_as, when=when)
        for kind in KINDS.values()
        if any(re.search(rf"\b{word}", words) for word in kind.words)
    )
