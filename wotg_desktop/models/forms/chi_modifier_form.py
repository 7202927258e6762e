"""The table of Chi modifiers as it is typed."""

from collections.abc import Sequence

from wotg_desktop.models.autosave import Texts
from wotg_desktop.rules import limits
from wotg_desktop.rules.notation.typed_dice import read_number
from wotg_desktop.rules.words import signed

# Each field's name, and the ratings of an attribute that it is for.
BANDS = {"chi 0": "1–2", "chi 1": "3–4", "chi 2": "5–6", "chi 3": "7 and up"}


def chi_modifier_texts(modifiers: Sequence[int]) -> Texts:
    return dict(zip(BANDS, map(signed, modifiers), strict=True))


def read_chi_modifiers(texts: Texts) -> tuple[int, ...]:
    most = limits.MODIFIER
    return tuple(
        read_number(texts[name].strip() or "0", f"The Chi modifier for {band}", -most, most)
        for name, band in BANDS.items()
    )
