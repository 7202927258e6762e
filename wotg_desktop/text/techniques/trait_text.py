"""What a trait gives, from words. It is read as a technique's text is."""

import re
from functools import lru_cache

from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.kung_fu.abilities import Ability
from wotg_desktop.rules.kung_fu.clauses import Standing
from wotg_desktop.rules.kung_fu.standing import why_not_standing
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Trait
from wotg_desktop.text.techniques.reader import read_clauses


@lru_cache(maxsize=limits.ITEMS)
def _read(text: str) -> tuple[tuple[Ability, ...], bool]:
    """The abilities, and whether they are sure. A clause with a time or an upkeep is no standing bonus."""
    clauses = [each for each in read_clauses(text) if each.standing is not Standing.WORDS]
    steady = [each for each in clauses if not each.is_timed and not each.once]
    sure = steady == clauses and all(each.standing is Standing.SURE for each in clauses)
    return tuple(ability for each in steady for ability in each.gives.abilities), sure


def read_gives(text: str) -> tuple[Ability, ...]:
    """What someone types as a trait's bonus. A guess is only offered."""
    abilities, sure = _read(limits.short_enough("What a trait gives", text, limits.TEXT_LENGTH))
    if why := next(filter(None, map(why_not_standing, abilities)), ""):
        raise Refusal(f"{why[0].upper()}{why[1:]}.")
    if abilities and not sure:
        raise Refusal(f"If that means “{'; '.join(map(str, abilities))}”, type it so.")
    if text and not abilities:
        raise Refusal("Type a bonus, such as +5 Initiative. Anything else goes in the description.")
    return abilities


def _own_words(trait: Trait) -> tuple[tuple[Ability, ...], bool]:
    aside = re.search(r"[(:]([^()]*[+−-] ?[0-9][^()]*)\)?$", trait.name)
    abilities, sure = _read(trait.description or (aside[1].strip() if aside else ""))
    return ((), False) if trait.gives or any(map(why_not_standing, abilities)) else (abilities, sure)


def suggested(trait: Trait) -> tuple[Ability, ...]:
    """What its description may mean, if it gives nothing yet."""
    return _own_words(trait)[0]


def with_sure_bonus(trait: Trait) -> Trait:
    abilities, sure = _own_words(trait)
    return replace(trait, gives=abilities) if sure and abilities else trait
