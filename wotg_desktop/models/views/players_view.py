"""What the players may see. Their screen is given nothing else."""

from collections.abc import Iterable
from itertools import islice, takewhile

from msgspec import Struct

from wotg_desktop.game.core.hidden_foes import is_secret, parties, seen_fight
from wotg_desktop.game.core.players_log import for_players
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.rolling import rolls
from wotg_desktop.game.state.campaign import Campaign, Fight, Place
from wotg_desktop.game.state.events import Event, EventKind, Tone
from wotg_desktop.game.state.tasks import Result, Task
from wotg_desktop.models.views.combat_view import gravity
from wotg_desktop.models.views.log_search import LogSearch
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.dice import Faces, sets_of
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import signed
from wotg_desktop.session import Session

LINES = 4

_REMEMBERED = 500  # Steps.


class Numbers(Struct, frozen=True):
    left: int
    capacity: int
    chi: tuple[tuple[Colour, int], ...]
    aura: int
    xia_joss: int
    corrupt_joss: int
    river: tuple[int, ...]
    initiative: int | None


class Fighter(Struct, frozen=True):
    name: str
    health: str
    effects: tuple[str, ...] = ()
    numbers: Numbers | None = None  # Heroes only.
    turn: bool = False
    done: bool = False
    down: bool = False
    side: Side = Side.FOE
    portrait: bytes = b""


class ShownRoll(Struct, frozen=True):
    title: str
    dice: tuple[int, ...] = ()
    face: int | None = None  # Of the set taken.
    total: int | None = None
    working: str = ""  # The set and its value. Modifiers go unnamed, since one can be a foe's kung fu.


class PlayersView(Struct, frozen=True):
    title: str = ""
    status: str = ""
    fighters: tuple[Fighter, ...] = ()
    roll: ShownRoll | None = None
    lines: tuple[str, ...] = ()


class Onlooker:
    """Follows one campaign step by step. It remembers what it last showed, to keep showing that while
    someone hidden has the turn or the dice."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._before = self._calm = session.state
        self._marker: str | None = None
        self._rolls: dict[int, ShownRoll | None] = {}  # The last roll shown, by step.
        self._step = session.cursor
        self._events: list[Event] = []
        self._unseen: set[str] | None = None

    def look(self, events: list[Event] | None = None) -> PlayersView:
        """`events` are those of the step just taken, or None after an undo or a jump."""
        state = self.session.state
        unseen = {who for who, each in state.characters.items() if each.is_out_of_sight}
        if events is not None:
            self._remember_roll(state, events, unseen)
        self._step = self.session.cursor
        self._follow_log(state, events, unseen)
        secret = [task for task in state.pending if is_secret(task, unseen)]
        self._before, self._calm = state, self._calm if secret else state
        fight = seen_fight(state, unseen, self._marker)
        self._marker = fight.turn if fight else None
        busy = {who for task in secret for who in parties(task)}
        heroes = (
            Place(who, 0)
            for who, c in state.characters.items()
            if c.sheet.side.is_party and not (c.vitals.away or c.is_unseen)
        )
        fighters = []
        for place in fight.order if fight else heroes:
            character = state.characters[place.who]
            # What a hero spends against someone hidden shows only once the exchange is over.
            purse = self._calm.characters.get(place.who, character) if place.who in busy else character
            fighters.append(_fighter(state, character, purse, place, place.who == self._marker))
        task = next((each for each in reversed(state.pending) if each not in secret), None)
        return PlayersView(
            state.scene.name or state.about.name,
            _status(state, fight),
            tuple(fighters),
            (task and _rolling(state, task)) or self._rolls.get(self._step),
            tuple(event.public for event in self._events),
        )

    def _remember_roll(self, state: Campaign, events: list[Event], unseen: set[str]) -> None:
        before, roll = self._before, self._rolls.get(self._step)
        secret = any(task and is_secret(task, unseen) for task in (before.task, state.task))
        secret = secret or any(unseen & event.who.keys() for event in events)
        if state.scene.number != before.scene.number:
            roll = None
        elif state.last and state.last != before.last and not secret:
            if state.characters[state.last.who].sheet.is_hero:
                roll = _finished(state.last)
            elif before.task and (defence := _rolling(before, before.task)) and defence.dice:
                roll = defence
        self._rolls[self.session.cursor] = roll
        self._rolls.pop(self.session.cursor - _REMEMBERED, None)

    def _follow_log(self, state: Campaign, events: list[Event] | None, unseen: set[str]) -> None:
        changed = unseen != self._unseen or state.shared_notes != self._before.shared_notes
        if events is None or changed or any(e.kind is EventKind.HIDING for e in events):
            recent: Iterable[Event] = (entry.event for entry in LogSearch().entries(self.session))
        else:
            recent = [*reversed(events), *reversed(self._events)]
        scene = takewhile(lambda event: event.scene == state.scene.number, recent)
        # Bookkeeping is left out: when a round is announced would tell of a hidden foe's Initiative.
        shown = (event for event in for_players(state, scene) if event and event.tone is not Tone.QUIET)
        self._events, self._unseen = list(islice(shown, LINES))[::-1], unseen


def _status(state: Campaign, fight: Fight | None) -> str:
    if not fight:
        return ""
    calling = any(p.initiative is None and not state.characters[p.who].is_down for p in fight.order)
    return f"Round {fight.round}" + (" · Initiative" if calling and not fight.begun else "")


def _fighter(state: Campaign, character: Character, purse: Character, place: Place, turn: bool) -> Fighter:
    effects = [effect.rules.state for effect in sorted(character.vitals.effects, key=gravity)]
    numbers, vitals = None, purse.vitals
    if character.sheet.is_hero:
        numbers = Numbers(
            character.left,
            character.capacity,
            tuple(purse.chi.items()),
            vitals.aura,
            vitals.xia_joss,
            vitals.corrupt_joss,
            vitals.river,
            place.initiative,
        )
    return Fighter(
        character.name,
        character.health_word(state.table),
        tuple(effects if place.held is None else ["Holding", *effects]),
        numbers,
        turn,
        place.acted and not turn,
        character.is_down,
        character.sheet.side,
        character.portrait,
    )


def _finished(result: Result) -> ShownRoll:
    """Without its verdict, which names the other side's total."""
    return _shown(result.title, result.dice, result.face, result.total)


def _shown(title: str, dice: Faces, face: int | None, total: int) -> ShownRoll:
    taken = next((each for each in sets_of(dice) if each.face == face), None)
    rest = f", {signed(total - taken.value)}" if taken and total != taken.value else ""
    return ShownRoll(
        title, tuple(sorted(dice)), face, total, f"{taken} = {taken.value}{rest}" if taken else ""
    )


def _rolling(state: Campaign, task: Task) -> ShownRoll | None:
    if not (roll := task.roll):
        return None
    title = rolls.title(state, roll)
    if not (roll.rolled and state.characters[roll.who].sheet.is_hero):
        return ShownRoll(title)
    totals = totals_of(state, roll, task)
    face = totals.taken.face if totals.taken else None
    return _shown(title, totals.dice, face, totals.total)
