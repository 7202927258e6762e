"""The advisor's plays as a small table."""

from wotg_desktop.rules.odds.advisor import Advice
from wotg_desktop.rules.odds.best_plays import NEXT_TARGET
from wotg_desktop.rules.odds.spreads import percent
from wotg_desktop.rules.outcome import judge
from wotg_desktop.rules.words import spaced


def blow_text(attack: int, defence: int) -> str:
    """What a defence's total would come to."""
    blow = judge(attack, defence)
    return (
        "Defended" if not blow.success else f"{'Critical hit' if blow.critical else 'Hit'} by {blow.margin}"
    )


def is_better(play: Advice, total: int, attack: int | None) -> bool:
    """`attack` is the total that a defence must beat. Even a failed one can lessen the damage."""
    if play.total <= total:
        return False
    if attack is not None:
        return judge(attack, play.total).result_dice < judge(attack, total).result_dice
    return not play.outcome or play.outcome.success


def _result(play: Advice, attack: int | None) -> str:
    if play.outcome is None:
        return ""
    return str(play.outcome).title() if attack is None else blow_text(attack, play.total)


def plays_table(plays: tuple[Advice, ...], *, odds: bool, attack: int | None) -> list[tuple[str, ...]]:
    """A row of headings, then one for each play. Columns with nothing in them are left out."""
    columns = {
        "River plays": [each.name for each in plays],
        "Total": [str(each.total) for each in plays],
        "Result": [_result(each, attack) for each in plays],
        "Wins": [percent(each.chances.success) if each.chances and odds else "" for each in plays],
        "Critical": [percent(each.chances.critical) if each.chances and odds else "" for each in plays],
        "Joss": [each.joss.title() if each.joss else "Either" if each.joss_waits else "" for each in plays],
        "Keeps": [spaced(each.keeps) or "–" for each in plays],
        f"Next {NEXT_TARGET}+": [percent(each.next_roll) if odds else "" for each in plays],
    }
    return list(zip(*((heading, *cells) for heading, cells in columns.items() if any(cells)), strict=True))
