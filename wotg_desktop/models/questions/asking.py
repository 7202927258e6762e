"""The three shapes of question: a number, a line of text, and a person."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from wotg_desktop.game.line.people import People
from wotg_desktop.game.line.words import Unread, tidy, words_of
from wotg_desktop.game.prompts.choices import Answer, Choice, Question
from wotg_desktop.game.prompts.moves import person
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.questions.people import doubted
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.notation.typed_dice import figures, read_number
from wotg_desktop.rules.words import counted, listed


def amount_in(typed: str, low: int = 0) -> int | None:
    """None while nothing is typed. A sum may be half typed."""
    typed = figures(typed).rstrip(" +-")
    return read_number(typed, "That", low, limits.AMOUNT) if typed else None


def number(
    title: str, options: Callable[[int], Sequence[Choice]], *, note: str = "", low: int = 0, text: str = ""
) -> Question:
    def read(typed: str) -> Sequence[Choice]:
        return () if (amount := amount_in(typed, low)) is None else options(amount)

    return Question(title, read, "Type a number", note, keypad=True, sums=True, text=text, verb="Number")


def line(
    title: str,
    options: Callable[[str], Sequence[Choice]],
    placeholder: str,
    *,
    note: str = "",
    text: str = "",
) -> Question:
    return Question(
        title,
        lambda typed: options(typed.strip()),
        placeholder,
        note,
        text=text,
        free_text=True,
        verb="Write",
    )


def someone(
    title: str, state: Campaign, among: Iterable[Character], answer: Callable[[str], Answer], note: str = ""
) -> Question:
    everyone = list(among)

    def options(typed: str) -> list[Choice]:
        words = words_of(tidy(typed))
        found = People(state, (each.id for each in everyone)).must_start(words) if words else None
        if found and words[found.length :]:
            raise Unread("One name is enough.", words[found.length], words[-1])
        shown = map(state.character, found.who) if found else everyone
        rows = [person(state, each, partial(answer, each.id)) for each in shown]
        return doubted(rows, found.query if found else "")

    return Question(title, options, "Type a name", note, verb="Who")


def others(state: Campaign, who: str) -> list[Character]:
    """Everyone else, those on stage first."""
    return sorted((each for each in state.characters.values() if each.id != who), key=lambda c: c.vitals.away)


def named(state: Campaign, who: Sequence[str]) -> str:
    everyone = [state.character(each).name for each in who]
    return listed(everyone) if len(everyone) <= 3 else counted(len(everyone), "character")
