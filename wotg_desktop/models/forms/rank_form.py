"""The Rank table as it is typed."""

from collections.abc import Sequence

from wotg_desktop.models.autosave import Texts
from wotg_desktop.rules import limits
from wotg_desktop.rules.notation.typed_dice import read_number
from wotg_desktop.rules.ranks import LOWEST, RankRow, rank_name

COLUMNS = {
    "step": "Step",
    "aura": "Aura, River",
    "health": "Health",
    "attribute": "Best attribute",
    "skill": "Best skill",
}
_RANGES = {"aura": (0, limits.RIVER), "health": (1, limits.MODIFIER)}


def texts(ranks: Sequence[RankRow]) -> Texts:
    return {
        f"{name} {rank}": str(getattr(row, name)) for rank, row in enumerate(ranks, 1) for name in COLUMNS
    }


def read(typed: Texts) -> tuple[RankRow, ...]:
    def cell(name: str, rank: int) -> int:
        what = f"{COLUMNS[name]} at {rank_name(rank)}"
        return read_number(
            typed[f"{name} {rank}"].strip() or "0", what, *_RANGES.get(name, (0, limits.RATING))
        )

    return tuple(RankRow(*(cell(name, rank) for name in COLUMNS)) for rank in range(1, LOWEST + 1))
