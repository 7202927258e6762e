"""What one clause is found to say."""

from dataclasses import dataclass, field

from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.abilities import Ability, OnlyIf


@dataclass
class Finding:
    """One clause, by its place in the text."""

    start: int
    end: int
    sentence: int
    line: str  # Its standard words.
    understood: bool = False
    abilities: list[Ability] = field(default_factory=list)
    time: str = ""  # How long it says that the technique lasts.
    loose_time: str = ""  # A duration among words that were not understood.
    channel: Cost | None = None
    cost: Cost | None = None
    only_if: OnlyIf = field(default_factory=OnlyIf)  # For the whole technique.
    bulleted: bool = False
    vague: bool = False  # Its words may be only a figure of speech.
    open_ended: bool = False  # It may last longer than its `time`.
    unnamed: bool = False  # It does not say whom it is about.

    def leave_as_words(self) -> None:
        self.understood, self.abilities, self.time = False, [], ""
