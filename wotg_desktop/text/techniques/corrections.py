"""Whether a technique does what its text says, or has been corrected."""

from wotg_desktop.rules.kung_fu.mechanics import Mechanics, same
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.text.techniques.reader import read_mechanics


def as_read(technique: Technique) -> Mechanics | None:
    """None if the text is refused."""
    try:
        return read_mechanics(technique.text, technique.cost)
    except Refusal:
        return None


def is_corrected(technique: Technique) -> bool:
    read = as_read(technique)
    return read is None or not same(read, technique.mechanics)
