"""Picking one choice from a list, by typing part of its name."""

from collections.abc import Iterable

from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.rules.words import Match, folded, match


def matching(options: Iterable[Choice], text: str) -> list[Choice]:
    """Those that fit the text, the best first."""
    if not (typed := folded(text)):
        return list(options)
    ranked = [(fit, option) for option in options if (fit := match(folded(option.text), typed)) is not None]
    return [option for _, option in sorted(ranked, key=lambda pair: pair[0])]


def is_started(options: Iterable[Choice], text: str) -> bool:
    """Whether the text starts words of any of them."""
    typed = folded(text)
    return any(match(folded(each.text), typed) not in (None, Match.WITHIN) for each in options)


def pick(title: str, options: Iterable[Choice], note: str = "", verb: str = "Choose") -> Question:
    listing = list(options)
    return Question(title, lambda text: matching(listing, text), note=note, verb=verb)
