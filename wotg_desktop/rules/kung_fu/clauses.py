"""One sentence of a technique's text, with what it was read as and what became of that."""

from enum import StrEnum

from msgspec import Struct

from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.limits import Text


class Standing(StrEnum):
    SURE = "sure"  # It is in the notation, and is played.
    SUGGESTED = "suggested"  # It waits for a yes or a no.
    ACCEPTED = "accepted"
    REMINDER = "reminder"  # Its words are shown when the technique is used.
    WORDS = "words"  # It is only in the text.


class Clause(Struct, frozen=True, omit_defaults=True):
    text: Text
    standing: Standing
    gives: Mechanics = Mechanics()  # What it adds to the technique while it is played.
    once: bool = False  # It says that it is for one roll.

    @property
    def is_played(self) -> bool:
        return self.standing in (Standing.SURE, Standing.ACCEPTED)

    @property
    def is_timed(self) -> bool:
        return self.once or self.gives.lasts is not Lasts.ROLL or self.gives.channel is not None
