"""A short question that an action asks before it becomes a command."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct

from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.prompts.choices import Choice
from wotg_desktop.rules.text.words import folded, plain

# What taking an option leads to: a command, a further question, or something that decides when called.
Answer: TypeAlias = "Command | Question | Callable[[], Answer] | None"


class Option(Struct, frozen=True):
    text: str
    answer: Answer
    hint: str = ""
    why: str = ""  # Why it cannot be taken.
    warning: str = ""
    on: bool = False
    key: str = ""
    id: str = ""  # Set when it can be marked as one of several.


class Question(Struct, frozen=True):
    title: str
    options: Callable[[str], Sequence[Option]]  # For the text typed so far. May raise a Refusal.
    placeholder: str = "Type to search"
    note: str = ""
    keypad: bool = False  # The answer is a number, so offer digits to the mouse.
    instant: bool = False  # Text that leaves one option takes it, with no Enter.
    text: str = ""  # Typed already.
    several: Callable[[tuple[str, ...]], Answer] | None = None  # What marking several leads to.
    marked: tuple[str, ...] = ()
    again: "Callable[[], Question] | None" = None  # Asks the same of a new selection.


def option_for(choice: Choice) -> Option:
    return Option(choice.text, choice.command, choice.hint, choice.why, choice.warning, choice.on)


def matching(options: Iterable[Option], text: str) -> list[Option]:
    """Those that start with the text, then those whose words do, then those that contain it."""
    typed = folded(text).split()
    if not typed:
        return list(options)

    def rank(option: Option) -> int:
        name = plain(option.text).casefold()
        words = [word.lstrip("(“\"'") for word in name.split()]
        tests = (
            words == typed,
            name.startswith(" ".join(typed)),
            all(any(word.startswith(each) for word in words) for each in typed),
            all(each in name for each in typed),
        )
        return next((index for index, passed in enumerate(tests) if passed), -1)

    ranked = [(rank(option), option) for option in options]
    return [option for place, option in sorted(ranked, key=lambda pair: pair[0]) if place >= 0]


def pick(title: str, options: Iterable[Option], note: str = "") -> Question:
    listing = list(options)
    return Question(title, lambda text: matching(listing, text), note=note)
