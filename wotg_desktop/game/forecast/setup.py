"""The starting state of a forecast: only those who fight, on app dice, with nothing hidden."""

from msgspec import Struct
from msgspec.structs import astuple, replace

from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.encounters import StartEncounter
from wotg_desktop.game.campaign.roster import Duplicate, Remove
from wotg_desktop.game.compound import Together
from wotg_desktop.game.core.foe_numbering import stem_of
from wotg_desktop.game.fight.joining import arrival_round
from wotg_desktop.game.state.campaign import About, Campaign, Counters, Encounter
from wotg_desktop.game.state.tasks import Check, Exchange, Task
from wotg_desktop.rules.character import Character, fresh
from wotg_desktop.rules.kung_fu.boosts import away_from_the_table
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode, Side
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import counted, listed
from wotg_desktop.rules.wulin import out_of_reach

_MOST_NAMED = 4


class Setup(Struct, frozen=True):
    """All that a worker needs to play the fight."""

    state: Campaign
    arrivals: dict[int, int]  # The round in which each wave in reserve comes.
    spread: bool = False  # Foes spread their attacks. Otherwise they gang up, as the heroes do.

    @property
    def party(self) -> list[Character]:
        return [each for each in self.state.characters.values() if each.sheet.side.is_party]

    @property
    def foes(self) -> dict[str, list[Character]]:
        """By name, without a copy's number."""
        found: dict[str, list[Character]] = {}
        for each in self.state.characters.values():
            if each.sheet.side is Side.FOE and not each.is_down:
                found.setdefault(stem_of(each.name), []).append(each)
        return found

    @property
    def commonest_foe(self) -> str:
        """Among equals, the one with the least kung fu: a villain is seldom doubled."""
        foes = self.foes
        return max(foes, key=lambda name: (len(foes[name]), -len(foes[name][0].sheet.techniques)))


def set_up(state: Campaign, encounter: str = "", *, rested: bool = False, spread: bool = False) -> Setup:
    """For a prepared encounter, by id; or else for the fight in progress."""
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
    everyone = {who: _ready(each, rested) for who, each in state.characters.items()}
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
    return Setup(apply(bare, Together(()), silent=True).state, dict(sorted(waves.items())), spread)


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
        traits=(),
    )
    if rested and sheet.side.is_party:
        kept = {
            name: getattr(vitals, name)
            for name in ("xia_joss", "corrupt_joss", "wielding", "away", "wave", "arrives", "band")
        }
        vitals = replace(fresh(sheet).vitals, **kept)
    return Character(character.id, sheet, replace(vitals, hidden=False, let_go=()))


def _playable(technique: Technique) -> Technique:
    """Without what only a person can judge."""
    abilities = tuple(each for each in technique.mechanics.abilities if not each.only_if.words)
    return replace(
        technique, text="", mechanics=replace(technique.mechanics, abilities=abilities, reminders=())
    )


def _on_app_dice(task: Task) -> Task:
    if isinstance(task, Check | Exchange) and task.roll:
        return replace(task, roll=replace(task.roll, mode=DiceMode.APP))
    return task


def with_copies(setup: Setup, foe: str, more: bool) -> Setup:
    """With one more of a foe, or one fewer."""
    last = setup.foes[foe][-1].id
    state = apply(setup.state, Duplicate(last) if more else Remove((last,)), silent=True).state
    return replace(setup, state=state)


def assumptions(setup: Setup) -> str:
    """What the estimate rests on, and what it leaves out."""
    state = setup.state
    techniques = [t for each in state.characters.values() for t in each.sheet.techniques]
    idle = list({each.name: None for each in techniques if not each.mechanics.abilities})
    amounts = (value for t in techniques for each in t.mechanics.abilities for value in astuple(each))
    modifiers = any(isinstance(q, Quantity) and q.of in (*Colour, Source.FAVOURED) for q in amounts)
    tables = ["wound"] if state.table.wounds_are_placeholder else []
    tables += ["Chi modifier"] if modifiers and state.table.chi_modifiers_are_placeholder else []
    lines = ["An estimate: everyone fights to the end, by your Table Rules, with no stunts or ground."]
    if tables:
        lines.append(
            f"The {listed(tables)} {'tables are placeholders' if tables[1:] else 'table is a placeholder'}."
        )
    if idle:
        named = (
            idle
            if len(idle) <= _MOST_NAMED
            else [*idle[: _MOST_NAMED - 1], f"{len(idle) - _MOST_NAMED + 1} more"]
        )
        lines.append(f"Left out, since a person must judge {'them' if idle[1:] else 'it'}: {listed(named)}.")
    unable = {stem_of(each.name): len(out_of_reach(each.sheet)) for each in state.characters.values()}
    lines += [
        f"{name} lacks the chi for {counted(count, 'technique')}." for name, count in unable.items() if count
    ]
    return " ".join(lines)
