"""How much an ability gives: a number, or a multiple of something on the sheet."""

from enum import StrEnum

from msgspec import Struct

from wotg_desktop.rules.limits import Amount, Bonus


class Source(StrEnum):
    JADE = "jade"  # Each colour stands for its Chi modifier.
    CRIMSON = "crimson"
    GOLD = "gold"
    WHITE = "white"
    SILVER = "silver"
    FAVOURED = "favoured"
    WEAPON_SPEED = "weapon_speed"
    WEAPON_STRIKE = "weapon_strike"
    WEAPON_DAMAGE = "weapon_damage"
    RANK = "rank"

    @property
    def label(self) -> str:
        if self.startswith("weapon_"):
            return f"weapon {self.removeprefix('weapon_').title()}"
        return {Source.RANK: "Rank", Source.FAVOURED: "favoured modifier"}.get(
            self, f"{self.title()} modifier"
        )


class Quantity(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    number: Bonus = 1  # With `of`, what that is multiplied by: −1 subtracts it.
    of: Source | None = None
    per_point: bool = False  # For each point of chi paid, where the cost is a range.
    grows_to: Amount = 0  # Above 0, it is added again for each round kept up, as far as this.

    @property
    def size(self) -> str:
        """Without its sign: "5", "Gold modifier", "2 × Rank"."""
        times = abs(self.number)
        return str(times) if not self.of else self.of.label if times == 1 else f"{times} × {self.of.label}"

    @property
    def signed(self) -> str:
        return f"{'−' if self.number < 0 else '+'}{self.size}"

    @property
    def scaling(self) -> str:
        """What follows the thing counted."""
        per_point = " a point" if self.per_point else ""
        return per_point + (f", growing to {self.grows_to}" if self.grows_to else "")

    def counting(self, one: str, many: str) -> str:
        """Such as "1 round" and "Rank rounds"."""
        return f"{self.size} {one if abs(self.number) == 1 and not self.of else many}"
