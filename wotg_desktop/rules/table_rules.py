"""The rulings that a table can change."""

from typing import Annotated

from msgspec import Meta, Struct

from wotg_desktop.rules.dice import Reading
from wotg_desktop.rules.health import LEVELS, WOUNDS, WoundLevel


class TableRules(Struct, frozen=True):
    must_take_best: bool = False
    weapon_on_top: bool = False
    damage_dice: Reading = Reading.SET
    soak_dice: Reading = Reading.SUM
    wounds: Annotated[tuple[WoundLevel, ...], Meta(min_length=LEVELS, max_length=LEVELS)] = WOUNDS
    wounds_confirmed: bool = False
    odds: bool = True
    advisor: bool = True

    @property
    def wounds_are_placeholder(self) -> bool:
        return not self.wounds_confirmed and self.wounds == WOUNDS
