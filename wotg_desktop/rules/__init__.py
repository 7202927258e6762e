"""The rulebook as pure functions and frozen values.

The names in `__all__` are offered to other programs and will keep working. Everything else is internal.
"""

from wotg_desktop.rules.dice import DiceSet, best_set, sets_of
from wotg_desktop.rules.modifiers import net_modifier
from wotg_desktop.rules.outcome import Outcome, judge
from wotg_desktop.rules.pool import pool_size
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.river import Play, Played, play_river

__all__ = [
    "DiceSet",
    "Outcome",
    "Play",
    "Played",
    "Refusal",
    "best_set",
    "judge",
    "net_modifier",
    "play_river",
    "pool_size",
    "sets_of",
]
