"""What the kung fu editor says of a technique, and of styles that are about to be pasted in."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.models.views.rich_text import Passage, section, style_passages
from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.mechanics import Mechanics, same
from wotg_desktop.rules.kung_fu.styles import Style, Technique, index_of
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.words import counted, listed
from wotg_desktop.rules.wulin import out_of_reach
from wotg_desktop.text.techniques.corrections import as_read
from wotg_desktop.text.techniques.reader import Clause, Standing, full_cost, read_clauses

_MOST_CLAUSES = 100
_MOST_MESSAGES = 200


class ClauseLine(Struct, frozen=True):
    text: str
    standing: str
    ink: Ink
    idle: bool = False  # The app does nothing with it.


def clause_lines(technique: Technique) -> list[ClauseLine]:
    """Each clause of the text, with what becomes of it. A correction can leave one unused."""
    if (read := as_read(technique)) is None:
        return []
    clauses = read_clauses(technique.text, technique.cost)
    lines = [_clause_line(each, read, technique.mechanics) for each in clauses[:_MOST_CLAUSES]]
    more = len(clauses) - _MOST_CLAUSES
    return [*lines, ClauseLine(f"…and {more:,} more", "", "muted")] if more > 0 else lines


def _clause_line(clause: Clause, read: Mechanics, stored: Mechanics) -> ClauseLine:
    played = bool(clause.abilities) and all(each in stored.abilities for each in clause.abilities)
    timed = not clause.abilities and _timing(read) == _timing(stored)
    if clause.standing is Standing.AUTOMATED and (played or timed):
        return ClauseLine(clause.text, "Automated", "jade")
    if any(holds(each, clause.text) for each in stored.reminders):
        return ClauseLine(clause.text, "Partly" if played else "Reminder", "warning")
    if played:
        return ClauseLine(clause.text, "Partly", "warning")
    return ClauseLine(
        clause.text, "Flavour" if clause.standing is Standing.FLAVOUR else "Not used", "muted", True
    )


def holds(text: str, words: str) -> bool:
    """Whatever their spacing and emphasis, which a reminder loses."""
    whole, part = (" ".join(each.replace("**", "").split()) for each in (text, words))
    return part in whole


def _timing(mechanics: Mechanics) -> tuple[str, Cost | None]:
    return mechanics.duration, mechanics.channel


@lru_cache(maxsize=limits.ITEMS)  # The list asks for every technique, on each key.
def other_reading(technique: Technique) -> tuple[str, ...]:
    """What the text alone would give, if that is not what is stored."""
    read = as_read(technique)
    if not technique.text or read is None or same(read, technique.mechanics):
        return ()
    return (*read.lines, *(f"Reminder: {each}" for each in read.reminders)) or ("Nothing",)


def cost_in_text(technique: Technique) -> Cost | None:
    """The cost with what the text adds to it, if it adds anything."""
    cost = full_cost(technique.text, technique.cost)
    return None if cost == technique.cost else cost


def gist(technique: Technique) -> str:
    reminders = len(technique.mechanics.reminders)
    parts = (str(technique.mechanics), counted(reminders, "reminder") if reminders else "")
    return " · ".join(filter(None, parts)) or "Nothing automated"


def reach_warning(sheet: Sheet) -> str:
    """Why some of their kung fu can never be used, and where to mend that."""
    if not (names := [each.name for each in out_of_reach(sheet)]):
        return ""
    if not sheet.wulin:
        return "A mob has no kung fu." if sheet.mob else "Outside the Wulin there is no kung fu. See Setup."
    which = listed(names) if len(names) <= 3 else counted(len(names), "technique")
    return f"Even full chi cannot pay for {which}. The chi maxima are under Setup."


def paste_review(
    styles: Sequence[Style], messages: Sequence[str], known: Sequence[Style], shelved: Sequence[Style]
) -> list[Passage]:
    """What needs a decision comes first. `known` are on the sheet, and `shelved` in the library."""
    clashes = []
    for style in styles:
        if (at := index_of(known, style.name)) is not None:
            twice = [t.name for t in style.techniques if index_of(known[at].techniques, t.name) is not None]
            replacing = f", replacing {listed(twice)}" if twice else ""
            clashes.append(f"The sheet has {style.name}. These techniques would join it{replacing}.")
        if index_of(shelved, style.name) is not None:
            clashes.append(f"The library has {style.name}. This would replace it, until it is put back.")
    more = len(messages) - _MOST_MESSAGES
    found = section("Take care", clashes, "warning")
    found += section(
        "Assumed or not read",
        [*messages[:_MOST_MESSAGES], f"…and {more:,} more" if more > 0 else ""],
        "warning",
    )
    return found + [passage for style in styles for passage in style_passages(style)]
