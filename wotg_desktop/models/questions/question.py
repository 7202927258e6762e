"""Picking one choice from a list, by typing part of its name."""

from collections.abc import Iterable

from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.rules.text.words import folded, plain


def matching(options: Iterable[Choice], text: str) -> list[Choice]:
    """Those that start with the text, then those whose words do, then those that contain it."""
    typed = folded(text).split()
    if not typed:
        return list(options)

    def rank(option: Choice) -> int:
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


def pick(title: str, options: Iterable[Choice], note: str = "") -> Question:
    listing = list(options)
    return Question(title, lambda text: matching(listing, text), note=note)
