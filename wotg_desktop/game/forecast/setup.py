"""The starting state of a forecast: only those who fight, on app dice, with nothing hidden."""

from collections.abc import Sequence
from statistics import median_high

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.encounters import StartEncounter
from wotg_desktop.game.campaign.roster import Remove
from wotg_desktop.game.compound import Together
from wotg_desktop.game.core.foe_numbering import stem_of
from wotg_desktop.game.fight.joining import arrival_round
from wotg_desktop.game.forecast.tactics import Tactic, distinct_tactics
from wotg_desktop.game.state.campaign import About, Campaign, Counters, Encounter
from wotg_desktop.game.state.tasks import Check, Exchange, Task
from wotg_desktop.rules.character import BLANK_HERO, Character, fresh, with_sheet
from wotg_desktop.rules.kung_fu.boosts import away_from_the_table
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.notation.usual_fighter import Makings, usual_fighter
from wotg_desktop.rules.ranks import LOWEST, USUAL, rank_in
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode, Side, Trait


class Setup(Struct, frozen=True):
    """All that a worker needs to play the fight."""

    state: Campaign
    arrivals: dict[int, int]  # The round in which each wave in reserve comes.
    spread: bool = False  # Foes spread their attacks. Otherwise they gang up on the weakest.
    tactics: dict[Tactic, str] = {}  # The heroes', each with whom it attacks first. Fights take them in turn.
    blank: tuple[str, ...] = ()  # The names of those who stand in as usual fighters,
    rank: int = USUAL  # of this Rank.
    unconfirmed: tuple[str, ...] = ()  # The techniques that have a suggestion with no answer.

    def tactic(self, number: int) -> Tactic:
        return [*self.tactics][number % len(self.tactics)] if self.tactics else Tactic.WEAKEST

    @property
    def party(self) -> list[Character]:
        return [each for each in self.state.characters.values() if each.sheet.side.is_party]


def set_up(
    state: Campaign,
    encounter: str = "",
    *,
    rested: bool = False,
    spread: bool = False,
    styles: Sequence[Style] = (),
) -> Setup:
    """For a prepared encounter, by id; or else for the fight in progress. `styles` are for usual fighters."""
    if encounter:
        state = _started(state, encounter)
    elif state.fight is None:
        raise Refusal("There is no fight under way. Name an encounter instead.")
    assert state.fight
    fighting = {place.who for place in state.fight.order}
    idle = tuple(
        who
        for who, each in state.characters.items()
        if each.sheet.side is Side.NEITHER or not (who in fighting or each.vitals.wave)
    )
    if idle:
        state = apply(state, Remove(idle), silent=True).state
    ranks = [rank_in(each.sheet.rank) for each in state.characters.values() if each.sheet.side.is_party]
    rank = median_high([each for each in ranks if each and each <= LOWEST] or [USUAL])
    makings = Makings(state.table.ranks, styles)
    blank = tuple(
        dict.fromkeys(stem_of(each.name) for each in state.characters.values() if each.sheet.is_blank)
    )
    unconfirmed = tuple(
        t.name for c in state.characters.values() for t in c.sheet.techniques if t.suggestions
    )
    everyone = {
        who: _ready(_filled_in(each, rank, makings), rested) for who, each in state.characters.items()
    }
    if not any(each.sheet.side.is_party for each in everyone.values()):
        raise Refusal("There is nobody on the heroes’ side. Add a hero, or mark one as present.")
    if all(each.sheet.side.is_party for each in everyone.values()):
        raise Refusal("There are no foes in it yet.")
    pending = tuple(_on_app_dice(task) for task in state.pending)
    table = replace(state.table, advisor=True)
    bare = Campaign(
        About(),
        Counters(serial=state.counters.serial),
        table,
        state.conditions,
        everyone,
        fight=state.fight,
        pending=pending,
    )
    waves = {
        each.vitals.wave: arrival_round(state, each) for each in state.characters.values() if each.vitals.wave
    }
    # Sheets have changed under any roll that is open.
    start = apply(bare, Together(()), silent=True).state
    foes = [each for each in everyone.values() if not (each.sheet.side.is_party or each.is_down)]
    tactics = {tactic: stem_of(first.name) for tactic, first in distinct_tactics(foes).items()}
    return Setup(start, dict(sorted(waves.items())), spread, tactics, blank, rank, unconfirmed)


def _filled_in(character: Character, rank: int, makings: Makings) -> Character:
    """A blank sheet as a usual fighter's. Whatever it does say stays."""
    sheet = character.sheet
    if not sheet.is_blank:
        return character
    own = rank_in(sheet.rank)
    usual = usual_fighter(sheet, own if own and own <= LOWEST else rank, makings)
    said = ("health", "aura", "river_size", "chi_maxima", "weapons", "armour", "styles")
    kept = {name: getattr(sheet, name) for name in said if getattr(sheet, name) != getattr(BLANK_HERO, name)}
    return with_sheet(character, replace(usual, **kept))


def _started(state: Campaign, encounter: str) -> Campaign:
    """As a fight of its own, whatever is going on now."""
    plan = state.encounters.get(encounter, Encounter(""))
    named = {troop.person for wave in plan.waves for troop in wave}
    # A large cast would only slow the start.
    wanted = {who: each for who, each in state.characters.items() if who in named or each.sheet.side.is_party}
    # The same encounter must give the same answer, whatever ids the campaign has handed out.
    state = Campaign(About(), Counters(), state.table, state.conditions, wanted, encounters=state.encounters)
    for who, each in wanted.items():
        wanted[who] = replace(
            each, vitals=replace(each.vitals, used=(), boosts=away_from_the_table(each.vitals.boosts))
        )
    if not any(plan.waves) and encounter in state.encounters:
        raise Refusal("There are no foes in it yet.")
    return apply(state, StartEncounter(encounter), silent=True).state


def _ready(character: Character, rested: bool) -> Character:
    old, vitals = character.sheet, character.vitals
    styles = tuple(
        Style(s.name, techniques=tuple(map(_playable, s.techniques)), effects=s.effects) for s in old.styles
    )
    sheet = replace(
        old,
        dice=DiceMode.APP,
        styles=styles,
        notes="",
        origin="",
        equipment="",
        edited="",
        destiny=(),
        traits=tuple(Trait("", each.name, gives=each.gives) for each in old.traits if each.gives),
        wishes=(),
    )
    if rested and sheet.side.is_party:
        kept = {
            name: getattr(vitals, name)
            for name in ("xia_joss", "corrupt_joss", "wielding", "away", "wave", "arrives", "band", "morale")
        }
        vitals = replace(fresh(sheet).vitals, **kept)
    return Character(character.id, sheet, replace(vitals, hidden=False, let_go=()))


def _playable(technique: Technique) -> Technique:
    """Without what only a person can judge."""
    abilities = tuple(each for each in technique.mechanics.abilities if not each.only_if.words)
    return replace(
        technique,
        text="",
        clauses=(),
        mechanics=replace(technique.mechanics, abilities=abilities, reminders=()),
    )


def _on_app_dice(task: Task) -> Task:
    if isinstance(task, Check | Exchange) and task.roll:
        return replace(task, roll=replace(task.roll, mode=DiceMode.APP))
    return task
