"""Questions whose line may start with names: `yan 12`, `ox, lan 2j`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from wotg_desktop.game.line.people import Fit, People, Several, several_at_start
from wotg_desktop.game.line.words import Unfinished, Unread, all_queries, tidy, words_of
from wotg_desktop.game.prompts.choices import Answer, Choice
from wotg_desktop.game.prompts.moves import person
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import listed

Options = Callable[[str], Sequence[Choice]]
# The choices for these people, given the rest of the line.
Reader = Callable[[tuple[str, ...], str], Sequence[Choice]]


def doubted(options: Sequence[Choice], query: str) -> list[Choice]:
    return [replace(each, query=all_queries(query, each.query)) for each in options]


def minding(word: Literal["secret", "hidden"], options: Options) -> Options:
    """If that word is misspelt, misplaced or swapped for the other, the players would see what it was to
    hide.
    """

    def is_slip(at: int, typed: str) -> bool:
        # A foe's line takes the word anywhere after the name, and Hidden Blade is a name.
        in_order = word == "hidden" and (at == 0 or typed == word)
        return not in_order and bool(get_close_matches(typed, ("secret", "hidden"), cutoff=0.8))

    def attempt(text: str) -> Sequence[Choice]:
        with suppress(Refusal):
            return options(text)
        return ()

    def either(typed: str) -> Sequence[Choice]:
        words = typed.split()
        rest = [each for at, each in enumerate(words) if not is_slip(at, each.casefold().strip("(),;."))]
        if not rest or rest == words or not (meant := attempt(" ".join((*rest, word)))):
            return options(typed)
        literal = attempt(typed)
        if literal and (literal[0].text, literal[0].hint) == (meant[0].text, meant[0].hint):
            return literal
        return [*doubted(meant, f"Did you mean it to end with “{word}”?"), *literal]

    return either


def everyone_in(names: Several, last: str | None = None) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*names.settled, *filter(None, [last]))))


def for_someone(
    state: Campaign, usual: tuple[str, ...], read: Reader, *, is_plain: Callable[[str], bool] | None = None
) -> Options:
    """With no name first, the line is for the usual people. Where it can be read both ways, both are offered.

    Give `is_plain` if any words at all can be read: it says whether they are ones that the game knows.
    """

    def attempt(who: tuple[str, ...], text: str) -> tuple[Sequence[Choice], Refusal | None]:
        try:
            return read(who, text), None
        except Refusal as refusal:
            return (), refusal

    def options(typed: str) -> Sequence[Choice]:
        text = tidy(typed)
        words, (plain, refusal) = words_of(text), attempt(usual, text)
        names = several_at_start(People(state, state.characters), words, near=not plain or bool(is_plain))
        named_outright = names.settled or (names.last and names.last.fit <= Fit.WORD)
        if plain and is_plain and is_plain(text) and not named_outright:
            return plain
        if not (names.last or names.settled):
            if refusal and words and words[0].is_letters:
                raise Unread(f"Nobody here is called “{words[0].text}”. {refusal}", words[0])
            return read(usual, text)
        rest = text[names.rest[0].start :] if names.rest else ""
        if plain and not rest:
            return plain
        lasts = names.last.who if names.last else (None,)
        tried = [attempt(everyone_in(names, last), rest) for last in lasts[:8]]
        named = [replace(each, for_others=True) for found, _ in tried for each in found]
        if not named:
            if not plain and (why := tried[0][1]):
                raise Unread(str(why), (names.rest or words)[0], words[-1])
            if not (plain or rest) and names.last:
                raise Unfinished(f"{state.character(names.last.who[0]).name}: now type the rest.")
            return plain
        query = names.query
        if not query and state.fight and names.last and not state.is_on_stage(names.last.who[0]):
            query = f"{state.character(names.last.who[0]).does('is')} not in this fight."
        if plain and names.last and names.last.fit is Fit.NEAR and not names.rest[0].is_letters:
            return plain
        if plain and not query and names.last:
            first = state.character(names.last.who[0])
            if not (is_plain and (is_plain(rest) or (names.last.fit <= Fit.WORD and not first.sheet.mob))):
                query = f"“{words[0].text}” could be {first.name}, or no name at all."
        return [*doubted(named, query), *plain]

    return options


class Targets:
    """A list of people, of whom the line names one, or several between commas."""

    def __init__(self, state: Campaign, among: Sequence[Character], others: Sequence[Choice] = ()) -> None:
        """`others` are the answers that are not a person, such as "All foes"."""
        self._state, self._among, self._others = state, among, others
        self._typed_as: dict[str, str] = {}

    @cached_property
    def people(self) -> People:
        return People(self._state, (each.id for each in self._among))

    def text_for(self, who: Sequence[str]) -> str:
        for each in who:
            self._typed_as[each] = self._typed_as.get(each) or self.people.typed_as(each)
        return "".join(f"{self._typed_as[each]}, " for each in who)

    def options(self, text: str, answer: Callable[[tuple[str, ...]], Answer]) -> list[Choice]:
        """For a line that has only names."""
        words = words_of(tidy(text))
        others = [
            each
            for each in self._others
            if all(any(own.startswith(w.text) for own in each.text.lower().split()) for w in words)
        ]
        names = several_at_start(self.people, words, near=not others)
        if names.rest and not others:
            raise Unread(f"Nobody here is called “{names.rest[0].text}”.", names.rest[0])
        shown = [self._state.character(who) for who in names.last.who] if names.last else self._among
        rows = [self._row(each, names.settled, answer) for each in (() if names.rest else shown)]
        query = names.query
        if rows and others and words and not query and names.last and names.last.fit is Fit.START:
            query = f"That could be {listed([rows[0].text, others[0].text], 'or')}."
        return [*doubted(rows, query), *others]

    def _row(
        self, each: Character, settled: tuple[str, ...], answer: Callable[[tuple[str, ...]], Answer]
    ) -> Choice:
        on = each.id in settled
        after = tuple(who for who in settled if who != each.id) if on else (*settled, each.id)
        row = person(self._state, each, lambda: answer(settled if on else after))
        return replace(row, on=on, mark=lambda: self.text_for(after))
