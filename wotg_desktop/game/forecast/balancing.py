"""Small changes to a prepared encounter that give the heroes the chance that the GM wants."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import exp, log
from statistics import linear_regression
from typing import NamedTuple

from msgspec.structs import replace

from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.encounters import SaveEncounter
from wotg_desktop.game.campaign.roster import EditSheet
from wotg_desktop.game.compound import Together
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.forecast.estimate import chance_of
from wotg_desktop.game.forecast.plans import Job, Plan
from wotg_desktop.game.forecast.setup import Setup
from wotg_desktop.game.forecast.tactics import hits_to_fell, threat
from wotg_desktop.game.state.campaign import Campaign, Encounter
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.notation.usual_fighter import at_rank
from wotg_desktop.rules.ranks import LOWEST, rank_in, rank_name
from wotg_desktop.rules.sheet import Sheet, Side
from wotg_desktop.rules.words import dice_count

NEAR = 0.1  # A chance this close to the aim reaches it.
_OFFERED = 0.08  # As measured, which leaves some of that for the luck of the dice.
WANTED = 3
_PROBE, _CONFIRMATION, _BUDGET = 24, 90, 750  # Fights.
_SHARES = (0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.22, 0.15, 0.1)
# One Rank can be the whole way from easy to desperate, so each is approached by these shares of its Health.
_UP_TO_A_RANK, _DOWN_TO_A_RANK = (0.4, 0.55, 0.75, 1), (2.2, 1.7, 1.3, 1)
_TIMES = (1.1, 1.25, 1.4, 1.6, 1.8, 2, 2.4, 2.8, 3.3, 4)


class Change(NamedTuple):
    text: str
    command: Command
    win: float = 0


class _Row(NamedTuple):
    wave: int
    place: int
    troop: Troop  # With their sheet as it now is.

    @property
    def weight(self) -> float:
        return threat(one := fresh(self.troop.sheet)) * hits_to_fell(one) * self.troop.copies


Dial = list[Change]  # Further and further from the encounter as it is.


def _scaled(now: int, easier: bool, most: int) -> list[int]:
    values = (min(max(round(now * each), 1), most) for each in (_SHARES if easier else _TIMES))
    return [each for each in dict.fromkeys(values) if each != now]


class _Dials:
    def __init__(self, state: Campaign, id: str, easier: bool) -> None:
        self._state, self._id, self._easier = state, id, easier
        self._encounter = state.encounters[id]
        rows = (
            _Row(wave, index, replace(troop, sheet=state.characters.get(troop.person, troop).sheet))
            for wave, troops in enumerate(self._encounter.waves)
            for index, troop in enumerate(troops)
        )
        self._rows = sorted(
            (each for each in rows if each.troop.sheet.side is Side.FOE), key=lambda r: -r.weight
        )

    def __iter__(self) -> Iterator[Dial]:
        """One of each kind, for the row that it would matter most to. Then Health for all."""
        for kind in (self._rank, self._copies, self._health, self._wave):
            yield next(filter(None, map(kind, self._rows)), [])
        yield self._everyones_health()

    def _with(self, encounter: Encounter, row: _Row, troop: Troop | None) -> Encounter:
        waves = [list(each) for each in encounter.waves]
        waves[row.wave][row.place : row.place + 1] = [troop] if troop else []
        return replace(encounter, waves=tuple(map(tuple, waves)))

    def _with_sheets(self, text: str, sheets: Sequence[tuple[_Row, Sheet]]) -> Change:
        """Someone from the cast is changed on their own sheet."""
        encounter, edits = self._encounter, []
        for row, sheet in sheets:
            if row.troop.person:
                edits.append(EditSheet(row.troop.person, sheet))
            else:
                encounter = self._with(encounter, row, replace(row.troop, sheet=sheet, library=""))
        shown = f"{text}, in the cast too" if edits else text
        return Change(shown, Together((SaveEncounter(encounter, self._id), *edits), text))

    def _saving(self, text: str, encounter: Encounter) -> Change:
        return Change(text, Together((SaveEncounter(encounter, self._id),), text))

    def _copies(self, row: _Row) -> Dial:
        troop, sheet = row.troop, row.troop.sheet
        if mob := sheet.mob:
            return [
                self._with_sheets(
                    f"{sheet.name}: a mob of {n}, not {mob.count}",
                    [(row, replace(sheet, mob=replace(mob, count=n)))],
                )
                for n in _scaled(mob.count, self._easier, limits.AMOUNT)
            ]
        fewest, most = int(len(self._rows) == 1), min(2 * troop.copies + 4, limits.COPIES)
        counts = (
            range(troop.copies - 1, fewest - 1, -1) if self._easier else range(troop.copies + 1, most + 1)
        )
        if troop.person or (
            troop.copies == 1 and any(r.troop.copies > 1 or r.troop.sheet.mob for r in self._rows)
        ):
            return []
        return [
            self._saving(
                f"{n} × {sheet.name}, not {troop.copies}" if n else f"No {sheet.name}",
                self._with(self._encounter, row, replace(troop, copies=n) if n else None),
            )
            for n in counts
        ]

    def _health(self, row: _Row) -> Dial:
        sheet = row.troop.sheet
        return [
            self._with_sheets(
                f"{sheet.name}: Health {n}, not {sheet.health}", [(row, replace(sheet, health=n))]
            )
            for n in ([] if sheet.mob else _scaled(sheet.health, self._easier, limits.MODIFIER))
        ]

    def _everyones_health(self) -> Dial:
        rows = [each for each in self._rows if not each.troop.sheet.mob]

        def change(times: float) -> Change:
            sheets = ((row, row.troop.sheet) for row in rows)
            scaled = [
                (row, replace(s, health=min(max(round(s.health * times), 1), limits.MODIFIER)))
                for row, s in sheets
            ]
            return self._with_sheets(f"Every foe: {round(100 * times)}% of their Health", scaled)

        return [*map(change, _SHARES if self._easier else _TIMES)] if rows[1:] else []

    def _rank(self, row: _Row) -> Dial:
        """Or dice, for someone who has one pool."""
        sheet, rank = row.troop.sheet, rank_in(row.troop.sheet.rank)
        if rank and 1 <= rank <= LOWEST:
            ranks = range(rank + 1, LOWEST + 1) if self._easier else range(rank - 1, 0, -1)
            steps = _DOWN_TO_A_RANK if self._easier else _UP_TO_A_RANK
            return [self._at_rank(row, rank, n, times) for n in ranks for times in steps]
        pool = sheet.pool or 0
        return [
            self._with_sheets(f"{sheet.name}: {dice_count(n)}, not {pool}", [(row, replace(sheet, pool=n))])
            for n in (range(pool - 1, 0, -1) if self._easier else range(pool + 1, min(pool + 6, limits.POOL)))
            if pool
        ]

    def _at_rank(self, row: _Row, was: int, rank: int, times: float) -> Change:
        sheet = at_rank(row.troop.sheet, rank, self._state.table.ranks)
        sheet = replace(sheet, health=min(max(round(sheet.health * times), 1), limits.MODIFIER))
        how = f", not {rank_name(was)}" if times == 1 else f" with Health {sheet.health}"
        return self._with_sheets(f"{sheet.name}: {rank_name(rank)}{how}", [(row, sheet)])

    def _wave(self, row: _Row) -> Dial:
        """A wave comes at another time; or a row that is not the strongest waits for one."""
        encounter, wave, name = self._encounter, row.wave, row.troop.sheet.name
        if not wave and (not self._easier or row == self._rows[0] or encounter.waves[1:]):
            return []
        if not wave:
            encounter = replace(
                encounter, waves=(*self._with(encounter, row, None).waves, (encounter.waves[0][row.place],))
            )
        rounds = [encounter.arrival(n) for n in range(1, len(encounter.waves))]
        now, at = rounds[wave - 1] if wave else 1, max(wave - 1, 0)
        return [
            self._saving(
                f"{name}: arriving in round {n}, not {now}",
                replace(encounter, arrivals=(*rounds[:at], n, *rounds[at + 1 :])),
            )
            for n in ([now + by for by in (1, 2, 3, 4, 6, 8)] if self._easier else range(now - 1, 0, -1))
        ]


class _Tried(NamedTuple):
    place: int  # On a dial. The encounter as it is comes before the first.
    win: float
    fights: int


def _likeliest(tried: Sequence[_Tried], aim: float, places: Iterable[int]) -> tuple[int, float]:
    """The place that a logistic curve through what was tried puts nearest the aim, and its chance."""
    points = []
    for each in tried:
        share = (each.win * each.fights + 0.5) / (each.fights + 1)
        weight = round(4 * each.fights * share * (1 - share))
        points += [(each.place, log(share / (1 - share)))] * weight
    slope, start = linear_regression(*zip(*points, strict=True))
    chances = {at: 1 / (1 + exp(-start - slope * at)) for at in places}
    return min(chances.items(), key=lambda each: abs(each[1] - aim))


def _is_there(now: float, aim: float) -> bool:
    return abs(now - aim) <= NEAR / 2


def outcome_line(now: float, aim: float, changes: Sequence[Change]) -> str:
    wanted = f"{round(100 * aim)}%"
    if _is_there(now, aim):
        return f"It is about {wanted} as it stands."
    if not changes:
        return f"No one small change that was tried reaches {wanted}."
    return f"{'Any one of these' if changes[1:] else 'This'} gives about {wanted}:"


def changes_towards(
    state: Campaign, id: str, set_up: Callable[[Campaign], Setup], seed: int, now: float, aim: float
) -> Plan[list[Change]]:
    """Each is found by halving, and then confirmed on fresh dice. `now` is the chance as things stand."""
    easier, spent = aim > now, 0
    found: list[Change] = []
    if _is_there(now, aim):
        return found

    def chance(change: Change, fights: int, fresh_seed: int) -> Plan[float]:
        nonlocal spent
        spent += fights
        setup = set_up(apply(state, change.command, silent=True).state)
        return chance_of((yield Job(setup, fresh_seed, range(fights))))

    for dial in filter(None, _Dials(state, id, easier)):
        if len(found) == WANTED or spent + 3 * _PROBE + _CONFIRMATION > _BUDGET:
            break
        tried, low, high = [_Tried(-1, now, _CONFIRMATION)], -1, len(dial)
        while high - low > 1 and len(tried) <= 3:
            at = (low + high) // 2
            tried.append(_Tried(at, (yield from chance(dial[at], _PROBE, seed + len(tried))), _PROBE))
            low, high = (at, high) if (tried[-1].win < aim) == easier else (low, at)
        untried = set(range(len(dial)))
        while untried and spent + _CONFIRMATION <= _BUDGET:
            at, expected = _likeliest(tried, aim, untried)
            if abs(expected - aim) > 1.5 * NEAR:
                break
            win = yield from chance(dial[at], _CONFIRMATION, seed + spent)
            if NEAR / 2 < abs(win - aim) <= NEAR:  # Luck may have brought it this near.
                win = (win + (yield from chance(dial[at], _CONFIRMATION, seed + spent))) / 2
            if abs(win - aim) <= min(_OFFERED, 0.75 * min(aim, 1 - aim)):
                found.append(dial[at]._replace(win=win))
                break
            untried.remove(at)
            tried.append(_Tried(at, win, _CONFIRMATION))
    return found
