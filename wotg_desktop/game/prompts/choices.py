"""The types of a decision: Prompt, Question, Topic and Choice."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.state.campaign import Campaign

# What taking a choice leads to: a command, a further question, or something that decides when called.
Answer: TypeAlias = "Command | Question | Callable[[], Answer] | None"


class Choice(Struct, frozen=True):
    text: str
    answer: Answer
    hint: str = ""
    why: str = ""  # Why it is unavailable. Empty when it can be taken.
    warning: str = ""  # A table limit that taking it would pass.
    on: bool = False  # In force now.
    struck: bool = False  # A modifier that lost to a bigger one.
    key: str = ""
    query: str = ""  # Why the typed text may not mean this. It then takes a second Enter.
    mark: Callable[[], str] | None = None  # For one of several: the line with them added, or gone if `on`.
    for_others: bool = False  # The line names other people than its question does.
    ahead: Campaign | None = None  # How things would stand, short of any app dice.

    @property
    def command(self) -> Command:
        """Every choice that `prompt` offers is a command, so it can be played with no window."""
        assert isinstance(self.answer, Command)
        return self.answer


class Question(Struct, frozen=True):
    """What an action asks before it becomes a command."""

    title: str
    options: Callable[[str], Sequence[Choice]]  # For the text typed so far. May raise a Refusal.
    placeholder: str = "Type to search"
    note: str = ""
    keypad: bool = False  # The answer is a number, so offer digits to the mouse.
    sums: bool = False  # The number may be a sum, so the keypad has + and −.
    instant: bool = False  # One digit answers it, with no Enter.
    text: str = ""  # Typed already.
    free_text: bool = False  # What is typed is kept as a draft, until it is taken or cancelled.
    prose: bool = False  # Its draft comes back to be added to, not to be typed over.
    again: "Callable[[], Question] | None" = None  # Asks the same of a new selection.
    verb: str = "Choose"  # What the line is labelled.
    help: str = ""  # What can be typed, shown under the line.


class TopicId(StrEnum):
    ATTACK = "attack"
    ROLL = "roll"
    RECOVER = "recover"
    HOLD = "hold"
    HEAL = "heal"
    KUNG_FU = "kung_fu"
    SUGGESTION = "suggestion"
    MODIFIER = "modifier"
    DAMAGE = "damage"
    DIFFICULTY = "difficulty"
    CALLED = "called"
    DICE = "dice"
    CHANGE_DIE = "change_die"
    WEAPON = "weapon"
    STEP_IN = "step_in"
    TARGET = "target"
    EFFECT = "effect"
    PAYMENT = "payment"
    SKILL = "skill"
    OPPONENT = "opponent"
    FOE = "foe"


class Topic(Struct, frozen=True):
    """A longer list of choices, worked out only when someone opens it."""

    id: TopicId
    text: str
    choices: Callable[[], Sequence[Choice]]


class Prompt(Struct, frozen=True):
    """Who decides what. Buttons, keys, "finish with defaults" and the tests all read this."""

    title: str
    who: str | None = None
    steps: tuple[str, ...] = ()
    step: str = ""
    lines: tuple[str, ...] = ()
    warning: str = ""
    options: tuple[Choice, ...] = ()  # They adjust this step.
    topics: tuple[Topic, ...] = ()
    moves: tuple[Topic, ...] = ()  # What can be done on a turn. The first choice of the first is the default.
    answers: tuple[Choice, ...] = ()  # They move on from it.
    default: Choice | None = None  # What Enter takes. None while real dice or a number are awaited.
    typing: str = ""  # What can be typed now. Empty if nothing.
    by_name: bool = False  # Numbers are awaited by name, so the line takes the keyboard.
    rows: tuple[tuple[str, ...], ...] = ()  # A table to show. The headings come first.
    urgent: bool = False  # It waits for an answer although no roll is under way.
