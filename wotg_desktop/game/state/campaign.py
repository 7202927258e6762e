"""A campaign at one moment. Frozen: commands make a new one."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from wotg_desktop.game.state.contests import Contest
from wotg_desktop.game.state.tasks import Clash, PaperFoe, PaperHarm, Result, Task
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.effects import Condition, Effect
from wotg_desktop.rules.limits import Amount, Name, Text
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.table_rules import TableRules

FULL_ACTIONS = 1
FREE_ACTIONS = 2


class About(Struct, frozen=True):
    name: Name = ""
    seed: str = ""  # App dice and new ids come from it.
    solo: bool = False  # A player's own file, which opens in the Play layout.
    note: Text = ""  # The GM's note for next time.
    dice: DiceMode = DiceMode.APP  # For whoever is made from a line or an encounter.


class Counters(Struct, frozen=True):
    draws: int = 0  # App dice rolled so far.
    serial: int = 0  # Ids given out so far.
    unseen_draws: int = 0  # Those of foes out of sight, who must not shift anyone else's dice.


class Scene(Struct, frozen=True):
    number: int = 1
    name: Name = ""


class Place(Struct, frozen=True):
    """One fighter's place in the order."""

    who: str
    joined: int
    initiative: int | None = None
    acted: bool = False
    held: Name | None = None  # What a held turn waits for. Empty if unsaid.
    full: int = FULL_ACTIONS  # Actions left.
    free: int = FREE_ACTIONS
    extra: int = 0  # Extra full actions, waiting for everyone to act.
    granted: int = 0  # The best number of extra actions given this round.
    blocked_by: Name = ""
    lent: int = 0  # Of those, what kung fu in force gives now. It goes with its technique, if unspent.
    docked: int = 0  # The most actions that kung fu has taken this round.
    owed: int = 0  # Those of them that came too late, and are taken from the next round.
    bonus: int = 0  # The best bonus in their Initiative.
    came_nearer: bool = False  # Their turn is over, and with it this round's step back towards the fight.


class Fight(Struct, frozen=True):
    round: int = 1
    order: tuple[Place, ...] = ()
    begun: bool = False  # False while this round's Initiative is being called.
    turn: str | None = None
    interrupted: tuple[str, ...] = ()  # Turns waiting for an "act now" to finish.
    departed: tuple[Place, ...] = ()  # Kept so that coming back repeats no turn.
    last_target: str | None = None
    targets: dict[str, str] = {}  # Whom each fighter last attacked.
    just_attacked: bool = False  # The last target was attacked in the present turn.
    encounter: str = ""  # The id of the one that it came from, if any.
    paper_foes: tuple[PaperFoe, ...] = ()  # Those that a player has named, the latest first.
    paper_harm: tuple[PaperHarm, ...] = ()
    called: bool = False  # Initiative is being typed for everyone, whatever dice their sheets give.

    def place(self, who: str | None) -> Place | None:
        for place in self.order:
            if place.who == who:
                return place
        return None


class PlaySession(Struct, frozen=True):
    """One evening at the table."""

    date: Name
    notes: Text = ""
    ended: bool = False
    recap: Text = ""  # As the GM edited it. While empty, it is built from the log.
    recap_held: bool = False  # A note was taken back since that edit, so it is not used until the GM says.


class Note(Struct, frozen=True):
    """A page about a place, a faction or a plot. It is the GM's alone."""

    name: Name
    text: Text = ""


class Encounter(Struct, frozen=True):
    """A prepared fight. The first wave starts it, and the others wait in reserve."""

    name: Name
    waves: Annotated[tuple[tuple[Troop, ...], ...], Meta(max_length=limits.ITEMS)] = ()
    notes: Text = ""
    arrivals: tuple[Amount, ...] = ()  # The round in which the GM expects each wave in reserve.
    scene: Name = ""  # The scene's name, for the players. Its own name is the GM's.

    def arrival(self, wave: int) -> int:
        """`wave` is 1 for the first in reserve. Unless said, they come two rounds apart."""
        return (
            self.arrivals[wave - 1]
            if wave <= len(self.arrivals) and self.arrivals[wave - 1]
            else 1 + 2 * wave
        )


class Resource(StrEnum):
    """What a change is to. The colours and the kinds of Joss have the same values as in the rules."""

    DAMAGE = "damage"
    JADE = "jade"
    CRIMSON = "crimson"
    GOLD = "gold"
    WHITE = "white"
    SILVER = "silver"
    AURA = "aura"
    XIA = "xia"
    CORRUPT = "corrupt"
    EFFECT = "effect"


class Change(Struct, frozen=True):
    """A change to someone's numbers, kept with its log entry so that it can be corrected."""

    who: str
    what: Resource
    amount: int  # For an effect: 1 when it was put on, −1 when it was taken off.
    effect: Effect | None = None
    before: Effect | None = None  # The same effect, if they were already under it.
    unapplied: int = 0  # Of a correction: how much of it there was no room for.
    by: str = ""  # Who dealt the damage, if that is known.


class Score(Struct, frozen=True):
    """One fighter's part in a fight."""

    dealt: int = 0
    taken: int = 0  # For a mob, the members lost.
    felled: int = 0  # Members of mobs.
    fell: bool = False
    yielded: bool = False


class Blow(Struct, frozen=True):
    by: str
    on: str
    damage: int


class Scores(Struct, frozen=True):
    fighters: dict[str, Score] = {}
    heaviest: Blow | None = None
    heaviest_seen: Blow | None = None  # Of those between people whom the players could see.
    removed: tuple[Character, ...] = ()  # Fighters who have left the campaign, with just enough to name them.
    lighter: tuple[Blow, ...] = ()  # The next heaviest, in case that is corrected.
    lighter_seen: tuple[Blow, ...] = ()


class Report(Struct, frozen=True):
    """A table of results, shown until the next thing is rolled."""

    title: str
    lines: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()  # The headings come first.


class CriticalHit(Struct, frozen=True):
    """One taken from a foe on paper. Its effect is on offer until the next action."""

    who: str
    damage: int
    dice: int


class Picture(Struct, frozen=True):
    """For the players' screen, between fights."""

    image: Annotated[bytes, Meta(max_length=limits.PICTURE_BYTES)]
    caption: Name = ""


class Campaign(Struct, frozen=True):
    about: About = About()
    counters: Counters = Counters()
    table: TableRules = TableRules()
    conditions: tuple[Condition, ...] = ()
    characters: dict[str, Character] = {}  # By id, in the order that they were added.
    scene: Scene = Scene()
    fight: Fight | None = None
    pending: tuple[Task, ...] = ()  # The last is in hand; it interrupted the others.
    last: Result | None = None  # The latest finished roll.
    clashes: tuple[Clash, ...] = ()  # Of the latest attack, and any that it interrupted: one for each target.
    sessions: tuple[PlaySession, ...] = ()  # Numbered from 1.
    encounters: dict[str, Encounter] = {}
    corrected: dict[str, Change] = {}  # How corrected log entries now stand, by entry and change.
    notes: dict[str, Note] = {}
    shared_notes: dict[str, bool] = {}  # Notes in the log that were shared or taken back later, by note_key.
    critical: CriticalHit | None = None
    scores: Scores = Scores()  # Of the fight under way.
    report: Report | None = None
    day: Amount = 1
    contests: dict[str, Contest] = {}
    picture: Picture | None = None

    def character(self, who: str) -> Character:
        if who not in self.characters:
            raise Refusal("That character is no longer in the campaign.")
        return self.characters[who]

    def is_on_stage(self, who: str) -> bool:
        """In the fight; or, between fights, ready to be drawn into the next."""
        return self.fight.place(who) is not None if self.fight else not self.character(who).vitals.away

    @property
    def task(self) -> Task | None:
        return self.pending[-1] if self.pending else None

    @property
    def open_clashes(self) -> tuple[Clash, ...]:
        """Those of the attacks that are not over."""
        return tuple(
            each for each in self.clashes if any(each.serial == task.serial for task in self.pending)
        )

    @property
    def session_number(self) -> int:
        """The play session under way, or 0 between two."""
        return len(self.sessions) if self.sessions and not self.sessions[-1].ended else 0
