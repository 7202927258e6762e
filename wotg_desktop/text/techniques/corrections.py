"""What a technique's text alone would give."""

from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.text.techniques.reader import read_mechanics


def as_read(technique: Technique) -> Mechanics | None:
    """None if the text is refused."""
    try:
        return read_mechanics(technique.text, technique.cost)
    except Refusal:
        return None
