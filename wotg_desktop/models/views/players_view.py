"""What the players may see. Their screen is given nothing else."""

from collections.abc import Iterator
from itertools import islice, takewhile

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.core.hidden_foes import is_secret, parties
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.core.seals import seals_in
from wotg_desktop.game.rolling import rolls
from wotg_desktop.game.state.campaign import Campaign, Fight, Picture, Place
from wotg_desktop.game.state.contests import Contest
from wotg_desktop.game.state.events import Event
from wotg_desktop.game.state.tasks import Result, Task
from wotg_desktop.models.views.combat_view import gravity
from wotg_desktop.models.views.log_search import LogSearch
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.dice import Faces, sets_of
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import signed
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign.log import LogEntry
from wotg_desktop.storage.export.version import Audience, version_for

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
    seal: str = ""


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
    contests: tuple[Contest, ...] = ()
    picture: Picture | None = None


class Onlooker:
    """Follows one campaign step by step. It remembers what it last showed, to keep showing that while
    someone hidden has the turn or the dice."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._before = session.state
        self._seen = self._calm = version_for(Audience.PLAYERS, session.state).state
        self._marker: str | None = None
        self._rolls: dict[int, ShownRoll | None] = {}  # The last roll shown, by step.
        self._step = session.cursor

    def look(self, events: list[Event] | None = None) -> PlayersView:
        """`events` are those of the step just taken, or None after an undo or a jump."""
        state = self.session.state
        unseen = {who for who, each in state.characters.items() if each.is_out_of_sight}
        version = version_for(Audience.PLAYERS, state, self._this_scene(), self._marker)
        seen, fight = version.state, version.state.fight
        if events is not None:
            self._remember_roll(state, seen, events, unseen)
        secret = [task for task in state.pending if is_secret(task, unseen)]
        self._step, self._marker = self.session.cursor, fight.turn if fight else None
        self._before, self._seen, self._calm = state, seen, self._calm if secret else seen
        busy = {who for task in secret for who in parties(task)}
        party = (
            Place(who, 0) for who, c in seen.characters.items() if c.sheet.side.is_party and not c.vitals.away
        )
        fighters, seals = [], seals_in(seen)
        for place in fight.order if fight else party:
            character = seen.characters[place.who]
            # What a hero spends against someone hidden shows only once the exchange is over.
            purse = self._calm.characters.get(place.who, character) if place.who in busy else character
            fighter = _fighter(seen, character, purse, place, place.who == self._marker)
            fighters.append(replace(fighter, seal=seals[place.who]))
        # Bookkeeping is left out: when a round is announced would tell of a hidden foe's Initiative.
        lines = (each.event.text for each in version.newest_first if not each.event.tone.is_quiet)
        return PlayersView(
            seen.scene.name or seen.about.name,
            _status(seen, fight),
            tuple(fighters),
            (seen.task and _rolling(seen, seen.task)) or self._rolls.get(self._step),
            tuple(islice(lines, LINES))[::-1],
            tuple(seen.contests.values()),
            None if fight else seen.picture,
        )

    def _this_scene(self) -> Iterator[LogEntry]:
        entries = LogSearch().entries(self.session, size=4 * LINES)
        return takewhile(lambda entry: entry.event.scene == self.session.state.scene.number, entries)

    def _remember_roll(self, state: Campaign, seen: Campaign, events: list[Event], unseen: set[str]) -> None:
        before, roll = self._before, self._rolls.get(self._step)
        secret = any(task and is_secret(task, unseen) for task in (before.task, state.task))
        secret = secret or any(unseen & event.who.keys() for event in events)
        moved_on = (state.scene.number, state.session_number) != (before.scene.number, before.session_number)
        if moved_on or (before.fight and not state.fight):
            roll = None
        elif state.last and state.last != before.last and not secret:
            if seen.last:
                roll = _finished(seen.last)
            elif self._seen.task and (defence := _rolling(self._seen, self._seen.task)) and defence.dice:
                roll = defence
            elif seen.clashes and (own := seen.clashes[-1].active or seen.clashes[-1].passive):
                roll = _finished(own)  # A whole attack in one line may end on a foe's roll.
        self._rolls[self.session.cursor] = roll
        self._rolls.pop(self.session.cursor - _REMEMBERED, None)


def _status(state: Campaign, fight: Fight | None) -> str:
    if not fight:
        return f"Day {state.day}" if state.day > 1 else ""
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
