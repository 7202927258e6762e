"""Destiny prices as they are typed. Each goes by its kind and rating, as in "skill 4"."""

from collections.abc import Mapping

from wotg_desktop.rules.notation.typed_dice import read_number

RATINGS = range(1, 8)
KINDS = (
    "skill",
    "attribute",
    "specialty",
    "technique",
    "style",
    "virtue",
    "background",
    "lore",
    "advantage",
    "aura",
    "river",
)
GRID = [f"{kind} {rating}" for kind in KINDS for rating in RATINGS if kind != "specialty" or rating <= 2]


def with_price(prices: Mapping[str, int], key: str, text: str) -> dict[str, int]:
    """An empty text forgets it."""
    others = {each: price for each, price in prices.items() if each != key}
    return {**prices, key: read_number(text, f"The price of {key}")} if text.strip() else others
