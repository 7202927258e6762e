"""The rulings that a table can change."""

from typing import Annotated

from msgspec import Meta, Struct

from wotg_desktop.rules.dice import Reading
from wotg_desktop.rules.health import LEVELS, WOUNDS, WoundLevel
from wotg_desktop.rules.limits import Amount, Bonus
from wotg_desktop.rules.ranks import LOWEST, RANKS, RankRow, rank_in

# A placeholder: no source gives these numbers. For attributes of 1–2, 3–4, 5–6, and 7 or more.
CHI_MODIFIERS = (5, 10, 15, 20)


class TableRules(Struct, frozen=True):
    must_take_best: bool = False
    weapon_on_top: bool = False
    damage_dice: Reading = Reading.SET
    soak_dice: Reading = Reading.SUM
    wounds: Annotated[tuple[WoundLevel, ...], Meta(min_length=LEVELS, max_length=LEVELS)] = WOUNDS
    wounds_confirmed: bool = False
    odds: bool = True
    advisor: bool = True
    chi_modifiers: Annotated[tuple[Bonus, ...], Meta(min_length=4, max_length=4)] = CHI_MODIFIERS
    chi_modifiers_confirmed: bool = False
    ranks: Annotated[tuple[RankRow, ...], Meta(min_length=LOWEST, max_length=LOWEST)] = RANKS
    ranks_confirmed: bool = False
    healed_a_day: Amount = 0  # No source gives it.
    prices: dict[str, Amount] = {}  # In Destiny, by kind and rating: "skill 4". No source gives them.

    def step(self, rank: str) -> int:
        """What "per Rank" multiplies by. A Rank outside the table counts as its number, and none as 1."""
        number = rank_in(rank)
        return 1 if number is None else self.ranks[number - 1].step if 1 <= number <= LOWEST else number

    @property
    def ranks_are_placeholder(self) -> bool:
        return not self.ranks_confirmed and self.ranks == RANKS

    def chi_modifier(self, attribute: int) -> int:
        return self.chi_modifiers[min((attribute - 1) // 2, len(CHI_MODIFIERS) - 1)] if attribute else 0

    @property
    def chi_modifiers_are_placeholder(self) -> bool:
        return not self.chi_modifiers_confirmed and self.chi_modifiers == CHI_MODIFIERS

    @property
    def wounds_are_placeholder(self) -> bool:
        return not self.wounds_confirmed and self.wounds == WOUNDS
