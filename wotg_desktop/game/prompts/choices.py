"""The shape of a question put to the table."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from wotg_desktop.game.core.draft import Command


class Choice(Struct, frozen=True):
    text: str
    command: Command
    hint: str = ""
    why: str = ""  # Why it is unavailable. Empty when it can be taken.
    warning: str = ""  # A table limit that taking it would pass.
    on: bool = False  # In force now.
    struck: bool = False  # A modifier that lost to a bigger one.


class Topic(Struct, frozen=True):
    """A longer list of choices, worked out only when someone opens it."""

    id: str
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
    answers: tuple[Choice, ...] = ()  # They move on from it.
    default: Choice | None = None  # What Enter takes. None while real dice or a number are awaited.
    typing: str = ""  # What can be typed now. Empty if nothing.
