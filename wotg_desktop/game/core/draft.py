"""The working copy that a command changes. If the command is refused, the draft is thrown away."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.core.seeded_hash import numbered_faces, short_id
from wotg_desktop.game.state.campaign import Campaign, Change, Fight
from wotg_desktop.game.state.events import Event, EventKind, Tone
from wotg_desktop.game.state.tasks import Task
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.dice import Faces
from wotg_desktop.rules.refusal import Refusal

# Words for the players. It is given each person under the name that they know.
Wording = Callable[[Callable[[str], Character]], str]


def does(who: str, verb: str, rest: str = "") -> Wording:
    return lambda cast: f"{cast(who).does(verb)} {rest}".strip() + "."


class Draft:
    def __init__(self, state: Campaign, now: str = "", *, silent: bool = False) -> None:
        self.silent = silent  # Nobody will read the log or see the dice, as in a forecast.
        self.state = state
        self.now = now
        self.events: list[Event] = []
        self.settled = state  # As it was when techniques in force were last looked over.

    def __getitem__(self, who: str) -> Character:
        return self.state.characters.get(who) or self.state.character(who)

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def put(self, character: Character) -> None:
        if self.state.characters.get(character.id) != character:
            self.set(characters={**self.state.characters, character.id: character})

    def set_vitals(self, who: str, **changes: Any) -> None:
        character = self[who]
        if (vitals := replace(character.vitals, **changes)) != character.vitals:
            characters = {**self.state.characters, who: replace(character, vitals=vitals)}
            self.state = replace(self.state, characters=characters)

    @property
    def fight(self) -> Fight:
        if self.state.fight is None:
            raise Refusal("There is no fight under way.")
        return self.state.fight

    def set_fight(self, **changes: Any) -> None:
        self.state = replace(self.state, fight=replace(self.fight, **changes))

    def set_place(self, who: str, **changes: Any) -> None:
        self.set_fight(order=tuple([replace(p, **changes) if p.who == who else p for p in self.fight.order]))

    def push(self, task: Task) -> None:
        if len(self.state.pending) >= limits.OPEN_ROLLS + len(self.state.characters):
            raise Refusal("Too many rolls are waiting. Finish or abandon one first.")
        self.set(pending=(*self.state.pending, task), report=None)

    def set_task(self, task: Task) -> None:
        self.state = replace(self.state, pending=(*self.state.pending[:-1], task))

    def pop(self) -> None:
        self.state = replace(self.state, pending=self.state.pending[:-1])

    def serial(self) -> int:
        counters = replace(self.state.counters, serial=self.state.counters.serial + 1)
        self.state = replace(self.state, counters=counters)
        return counters.serial

    def new_id(self, name: str) -> str:
        """Unique across campaigns too, so that an imported character can be recognised."""
        return short_id(f"{self.state.about.seed} id {self.serial()} {name}")

    def draw(self, count: int, *, unseen: bool = False) -> Faces:
        """App dice. They follow from the seed and the count, so undoing a roll does not reroll it."""
        state, counters = self.state, self.state.counters
        start = counters.unseen_draws if unseen else counters.draws
        counters = (
            replace(counters, unseen_draws=start + count)
            if unseen
            else replace(counters, draws=start + count)
        )
        self.state = replace(state, counters=counters)
        return numbered_faces(f"{state.about.seed} {'unseen die' if unseen else 'die'} ", start, count)

    def tell(
        self,
        text: str,
        *who: str | None,
        public: Wording | Literal[""] | None = None,
        detail: str = "",
        tone: Tone = Tone.PLAIN,
        changes: Iterable[Change] = (),
        kind: EventKind | None = None,
        what: str = "",
        amount: int = 0,
    ) -> None:
        """Log an event. Players see `text` when it names only heroes, else `public`; never a hidden foe.

        With "" for `public`, they see nothing of it.
        """
        if self.silent:
            return
        named = [self[each] for each in who if each]
        if public == "" or any(each.is_out_of_sight for each in named):
            told = ""
        elif all(each.sheet.is_hero for each in named) and (named or public is None):
            told = text
        else:
            told = public(self.seen) if public else ""
        state = self.state
        self.events.append(
            Event(
                text,
                told,
                detail,
                tone,
                {each.id: each.name for each in named},
                tuple(change for change in changes if change.amount),
                state.session_number,
                state.scene.number,
                state.scene.name,
                state.fight.round if state.fight else 0,
                kind,
                {each.id: each.vitals.seen_as for each in named if each.vitals.seen_as},
                what,
                amount,
            )
        )

    def announce(
        self, words: Wording, *who: str | None, tone: Tone = Tone.PLAIN, kind: EventKind | None = None
    ) -> str:
        """Log the same words for all, with the names that each audience knows. Gives the GM's."""
        self.tell(text := words(self.__getitem__), *who, public=words, tone=tone, kind=kind)
        return text.removesuffix(".")

    def say(
        self, who: str, verb: str, rest: str, *, tone: Tone = Tone.PLAIN, kind: EventKind | None = None
    ) -> str:
        """Announce what one person does."""
        return self.announce(does(who, verb, rest), who, tone=tone, kind=kind)

    def seen(self, who: str) -> Character:
        return self[who].as_seen

    def warn(self, who: str, warnings: Iterable[str]) -> None:
        """Note in the log that a table limit was passed."""
        for warning in warnings:
            self.tell(f"Allowed anyway: {warning}.", who, public="", tone=Tone.WARNING)

    def amend_event(self, **changes: Any) -> None:
        if not self.silent:
            self.events[-1] = replace(self.events[-1], **changes)

    @contextmanager
    def results_of(self, serial: int, *, any_hit: bool = False) -> Iterator[None]:
        """What is told meanwhile came of that attack, and goes with it if it is judged again."""
        first = len(self.events)
        yield
        self.events[first:] = [replace(each, serial=serial, any_hit=any_hit) for each in self.events[first:]]

    def keep_from_players(self, instead: str = "") -> None:
        """The last event is the GM's alone. Even a place in the order can betray a hidden foe."""
        if not self.silent:
            self.amend_event(public=instead if self.events[-1].public else "")


class Command(Struct, frozen=True):
    """Something that a person asks for. Never stored: only its results are."""

    def run(self, draft: Draft) -> str:
        """Change the draft, and return the name that Undo shows."""
        raise NotImplementedError
