"""What the kung fu editor says of a technique, and of styles that are about to be pasted in."""

from functools import lru_cache

from msgspec import Struct

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.clauses import Clause, Standing
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.kung_fu.wulin import out_of_reach
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.words import counted, listed
from wotg_desktop.text.techniques.reader import full_cost, with_known_clauses

_MOST_CLAUSES = 100


class ClauseLine(Struct, frozen=True):
    text: str
    standing: Standing
    reading: str  # What becomes of it, or would with a yes.
    ink: Ink
    has_a_reading: bool


@lru_cache(maxsize=limits.ITEMS)
def clause_lines(technique: Technique) -> list[ClauseLine]:
    return [_clause_line(each) for each in with_known_clauses(technique).clauses[:_MOST_CLAUSES]]


def _clause_line(clause: Clause) -> ClauseLine:
    gives = in_players_words(str(clause.gives))
    readings: dict[Standing, tuple[str, Ink]] = {
        Standing.SUGGESTED: (f"{gives}?", "warning"),
        Standing.REMINDER: ("A reminder: played by hand", "warning"),
        Standing.WORDS: ("Only words", "muted"),
    }
    played: tuple[str, Ink] = (gives or "Part of the cost", "jade")
    return ClauseLine(clause.text, clause.standing, *readings.get(clause.standing, played), bool(gives))


def holds(text: str, words: str) -> bool:
    """Whatever their spacing and emphasis, which a reminder loses."""
    whole, part = (" ".join(each.replace("**", "").split()) for each in (text, words))
    return part in whole


def in_players_words(reading: str) -> str:
    return reading.replace("Channel", "Channel (upkeep)").replace("Reply", "Reply (counter-attack)")


def cost_in_text(technique: Technique) -> Cost | None:
    """The cost with what the text adds to it, if it adds anything."""
    cost = full_cost(technique.text, technique.cost)
    return None if cost == technique.cost else cost


def gist(technique: Technique) -> str:
    return " · ".join(filter(None, (technique.mark, str(technique.mechanics)))) or "Only words"


def reach_warning(sheet: Sheet) -> str:
    """Why some of their kung fu can never be used, and where to mend that."""
    if not (names := [each.name for each in out_of_reach(sheet)]):
        return ""
    if not sheet.wulin:
        return "A mob has no kung fu." if sheet.mob else "Outside the Wulin there is no kung fu. See Setup."
    which = listed(names) if len(names) <= 3 else counted(len(names), "technique")
    return f"Even full chi cannot pay for {which}. The chi maxima are under Setup."
