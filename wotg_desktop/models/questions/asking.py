"""The three shapes of question: a number, a line of text, and a person."""

from collections.abc import Callable, Iterable, Sequence

from wotg_desktop.game.prompts.choices import Answer, Choice, Question
from wotg_desktop.game.prompts.moves import person
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.questions.question import matching
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.notation.typed_dice import figures, read_number
from wotg_desktop.rules.words import counted, listed


def number(
    title: str, options: Callable[[int], Sequence[Choice]], *, note: str = "", low: int = 0, text: str = ""
) -> Question:
    def read(typed: str) -> Sequence[Choice]:
        typed = figures(typed).rstrip(" +-")  # A sum that is half typed.
        return options(read_number(typed, "That", low, limits.AMOUNT)) if typed else ()

    return Question(title, read, "Type a number", note, keypad=True, sums=True, text=text)


def line(
    title: str,
    options: Callable[[str], Sequence[Choice]],
    placeholder: str,
    *,
    note: str = "",
    text: str = "",
) -> Question:
    return Question(title, lambda typed: options(typed.strip()), placeholder, note, text=text, free_text=True)


def someone(
    title: str, state: Campaign, among: Iterable[Character], answer: Callable[[str], Answer], note: str = ""
) -> Question:
    def later(who: str) -> Answer:
        return lambda: answer(who)

    options = [person(state, each, later(each.id)) for each in among]
    return Question(title, lambda typed: matching(options, typed), "Type a name", note)


def others(state: Campaign, who: str) -> list[Character]:
    """Everyone else, those on stage first."""
    return sorted((each for each in state.characters.values() if each.id != who), key=lambda c: c.vitals.away)


def named(state: Campaign, who: Sequence[str]) -> str:
    everyone = [state.character(each).name for each in who]
    return listed(everyone) if len(everyone) <= 3 else counted(len(everyone), "character")
