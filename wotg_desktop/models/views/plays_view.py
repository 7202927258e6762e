"""The advisor's plays as a small table."""

from wotg_desktop.rules.odds.advisor import Advice
from wotg_desktop.rules.odds.best_plays import NEXT_TARGET
from wotg_desktop.rules.odds.spreads import percent
from wotg_desktop.rules.text.words import spaced


def plays_table(plays: tuple[Advice, ...], *, odds: bool) -> list[tuple[str, ...]]:
    """A row of headings, then one for each play. Columns with nothing in them are left out."""
    columns = {
        "River plays": [each.name for each in plays],
        "Total": [str(each.total) for each in plays],
        "Result": ["" if each.outcome is None else str(each.outcome).title() for each in plays],
        "Wins": [percent(each.chances.success) if each.chances and odds else "" for each in plays],
        "Critical": [percent(each.chances.critical) if each.chances and odds else "" for each in plays],
        "Joss": [each.joss.title() if each.joss else "Either" if each.joss_waits else "" for each in plays],
        "Keeps": [spaced(each.keeps) or "–" for each in plays],
        f"Next {NEXT_TARGET}+": [percent(each.next_roll) if odds else "" for each in plays],
    }
    return list(zip(*((heading, *cells) for heading, cells in columns.items() if any(cells)), strict=True))
