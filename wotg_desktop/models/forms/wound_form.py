"""The wound table as it is typed."""

from collections.abc import Sequence

from wotg_desktop.models.autosave import Texts
from wotg_desktop.rules import limits
from wotg_desktop.rules.health import LEVELS, WoundLevel
from wotg_desktop.rules.notation.typed_dice import read_number
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import signed

COLUMNS = {"name": "Name", "athletics": "Athletics", "others": "Other rolls", "colours": "Colours lost"}


def wound_texts(wounds: Sequence[WoundLevel]) -> Texts:
    texts: Texts = {}
    for level, wound in enumerate(wounds):
        cells = (wound.name, signed(wound.athletics), signed(wound.others), str(wound.colours_lost))
        texts |= {f"{name} {level}": cell for name, cell in zip(COLUMNS, cells, strict=True)}
    return texts


def read_wounds(texts: Texts) -> tuple[WoundLevel, ...]:
    return tuple(
        _level(level, *(texts[f"{name} {level}"].strip() for name in COLUMNS)) for level in range(LEVELS)
    )


def _level(level: int, name: str, athletics: str, others: str, colours: str) -> WoundLevel:
    def penalty(text: str, what: str) -> int:
        """Typed with its minus sign or without."""
        return -abs(
            read_number(text or "0", f"{name}’s penalty to {what}", -limits.MODIFIER, limits.MODIFIER)
        )

    if not limits.short_enough("A name", name, limits.NAME_LENGTH):
        raise Refusal(f"Level {level} needs a name.")
    lost = read_number(colours or "0", f"{name}’s colours lost", 0, len(Colour))
    return WoundLevel(name, penalty(athletics, "Athletics"), penalty(others, "other rolls"), lost)
