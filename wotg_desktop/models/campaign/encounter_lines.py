"""An encounter's lines: reading a typed one, how each is shown, and changing the waves."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.fight.morale import morale_text
from wotg_desktop.game.state.campaign import Campaign, Encounter
from wotg_desktop.models.campaign.cast_list import standing
from wotg_desktop.models.campaign.near_names import is_copy, near
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.notation.foe_line import Troop, read_foe, split_line, troop_text, without_style
from wotg_desktop.rules.notation.known_foes import folded_name, read_line
from wotg_desktop.rules.notation.usual_fighter import Makings
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet, Side
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import folded
from wotg_desktop.storage.user.library import Library

At = tuple[int, int]  # A wave, and a line in it.

_BREAK = re.compile(r"-{2,}|wave ?[0-9]*:?")
_SIDES = {
    Side.HERO: "now a hero, who comes with the party",
    Side.ALLY: "an ally",
    Side.NEITHER: "on neither side",
}


class LineReading(Struct, frozen=True):
    """One thing that a typed line may mean."""

    troop: Troop
    guess: bool = False  # The name is only near to what was typed.


class Offer(Struct, frozen=True):
    """A better line to take the place of one."""

    text: str
    troop: Troop


class EncounterLine(Struct, frozen=True):
    troop: Troop
    name: str
    facts: str
    side: Side
    portrait: bytes = b""
    warns: bool = False
    offer: Offer | None = None


class Sources:
    """Where a line can come from: the cast, and the library's foes."""

    def __init__(self, state: Campaign, stock: Library) -> None:
        self.state, self.library = state, (library := stock.foes)
        self.makings = Makings(state.table.ranks, stock.styles)
        self._cast = [each for each in state.characters.values() if not each.sheet.is_hero]
        self._stocked = {folded_name(each.name): each for each in library}
        self._renamed = {folded_name(name): each for each in library for name in each.former_names}

    def readings(self, text: str) -> list[LineReading]:
        """The likeliest first. A bare name that is near a known one is never first taken for a stranger."""
        plain = [each.sheet for each in self._cast] + list(self.library)
        known = read_line(text, plain, self.makings)
        if any(known.sheet is each for each in plain):
            return [LineReading(each) for each in self._namesakes(known)]
        name, terms = split_line(without_style(text, self.makings.styles)[0])
        if any(
            c.sheet.is_hero and folded_name(c.sheet.name) == folded(name)
            for c in self.state.characters.values()
        ):
            raise Refusal(f"{name} is a hero, and comes with the party.")
        guesses = [LineReading(each, guess=True) for each in self._near(known)]
        bare = terms.keys() <= {"copies", "hidden"}
        return [*guesses, LineReading(known)] if bare else [LineReading(known), *guesses]

    def _linked(self, source: Character | Sheet, like: Troop) -> Troop:
        if isinstance(source, Character):
            return replace(like, sheet=source.sheet, copies=1, person=source.id, library="")
        return replace(like, sheet=source.played_by_gm, person="", library=source.name)

    def _namesakes(self, troop: Troop) -> list[Troop]:
        """Several of a name can only be copies. So is a beaten foe who came from the library."""
        name = folded_name(troop.sheet.name)
        people = [each for each in self._cast if folded_name(each.sheet.name) == name]
        stocked = [self._linked(self._stocked[name], troop)] if name in self._stocked else []
        copies = [replace(troop, sheet=each.sheet, person="", library="") for each in people[:1]]
        persons = [self._linked(each, troop) for each in people if troop.copies == 1]
        beaten = any(each.is_down for each in people)
        return [*stocked, *persons, *copies] if beaten else [*persons, *stocked, *copies]

    def _near(self, troop: Troop) -> list[Troop]:
        people = [each for each in self._cast if troop.copies == 1 and not is_copy(each.name)]
        sources: list[Character | Sheet] = [*people, *self.library]
        return [self._linked(each, troop) for each in near(troop.sheet.name, ((s.name, s) for s in sources))]

    def line(self, troop: Troop, *, offering: bool = True) -> EncounterLine:
        sheet, hidden = troop.sheet, ["hidden"] if troop.hidden else []
        morale = [morale_text(troop.morale, self.state.table, mob=bool(sheet.mob))] if troop.morale else []
        morale += [f"seen as “{troop.seen_as}”"] if troop.seen_as else []
        if person := self.state.characters.get(troop.person):
            side = person.sheet.side
            facts = [
                "from the cast, as they stand",
                _SIDES.get(side, ""),
                *standing(self.state, person),
                *hidden,
                *morale,
            ]
            text = " · ".join(dict.fromkeys(filter(None, facts)))
            return EncounterLine(troop, person.name, text, side, person.portrait, person.is_down)
        numbers = troop_text(Troop(sheet, hidden=troop.hidden))[len(sheet.name) + 3 :]
        no_foe = [_SIDES[sheet.side]] if sheet.side in (Side.ALLY, Side.NEITHER) else []
        numbers = " · ".join((*no_foe, *morale, numbers))
        shown = EncounterLine(troop, sheet.name, numbers, sheet.side)
        if troop.person:
            offer = Offer("Use a copy", replace(troop, person=""))
            return replace(shown, facts="no longer in the cast", warns=True, offer=offer)
        if troop.library:
            if not (
                stocked := self._stocked.get(name := folded_name(troop.library)) or self._renamed.get(name)
            ):
                return replace(shown, facts=f"no longer in the library · {numbers}")
            if replace((now := self._linked(stocked, troop)).sheet, edited="") == replace(sheet, edited=""):
                return replace(shown, facts=f"from the library · {numbers}")
            facts_now = f"differs from the library · {numbers}"
            return replace(shown, facts=facts_now, warns=True, offer=Offer("Update", now))
        return replace(shown, offer=self._link(troop)) if offering else shown

    def _link(self, troop: Troop) -> Offer | None:
        for each in self._namesakes(troop):
            # A foe whom this line itself once brought in, and who was beaten, is no recurring person.
            if each.library or (each.person and not self.state.character(each.person).is_down):
                return Offer("Link to the cast" if each.person else "Link to the library", each)
        if troop.sheet == replace(read_foe("Stranger").sheet, name=troop.sheet.name):
            for each in self._near(troop):
                if folded_name(each.sheet.name) != folded_name(troop.sheet.name):
                    return Offer(f"Did you mean {each.sheet.name}?", each)
        return None

    def with_typed(self, encounter: Encounter, text: str) -> Encounter:
        """Pasted lines, with a line of dashes between waves. None is guessed: a near miss asks on its row."""
        lines = limits.short_enough("The list of foes", text, limits.TEXT_LENGTH).splitlines()
        limits.within("The number of lines", len(lines), 0, limits.ITEMS)
        for number, line in enumerate(lines, 1):
            try:
                if is_break(line):
                    encounter = with_wave(encounter)
                elif line.strip():
                    troop = next(each.troop for each in self.readings(line) if not each.guess)
                    encounter = with_line(encounter, troop)
            except Refusal as refusal:
                raise Refusal(f"Line {number}: {refusal}") from None
        return encounter


def is_break(line: str) -> bool:
    return _BREAK.fullmatch(folded(line)) is not None


def _with_waves(encounter: Encounter, waves: Iterable[Sequence[Troop]]) -> Encounter:
    """A wave in reserve that is left empty goes, unless it is the last and waits to be filled."""
    every = [tuple(wave) for wave in waves]
    people = [troop.person for wave in every for troop in wave if troop.person]
    for troop in (troop for wave in every for troop in wave if people.count(troop.person) > 1):
        raise Refusal(f"{troop.sheet.name} is already in this encounter.")
    kept = [n for n, wave in enumerate(every) if wave or n in (0, len(every) - 1)]
    arrivals = tuple(encounter.arrivals[n - 1] for n in kept if 0 < n <= len(encounter.arrivals))
    return replace(encounter, waves=tuple(every[n] for n in kept), arrivals=arrivals)


def with_line(encounter: Encounter, troop: Troop, wave: int = -1) -> Encounter:
    """More of a foe who is already in that wave join their line."""
    waves = [list(each) for each in encounter.waves or ((),)]
    for at, other in enumerate(waves[wave]):
        if not troop.person and replace(other, copies=troop.copies) == troop:
            copies = limits.within("The number of copies", other.copies + troop.copies, 1, limits.COPIES)
            waves[wave][at] = replace(other, copies=copies)
            break
    else:
        waves[wave].append(troop)
    return _with_waves(encounter, waves)


def changed(encounter: Encounter, at: At, troop: Troop | None) -> Encounter:
    """With one line replaced, or taken out."""
    waves = [list(each) for each in encounter.waves]
    waves[at[0]][at[1] : at[1] + 1] = [troop] if troop else []
    return _with_waves(encounter, waves)


def moved(encounter: Encounter, at: At, wave: int) -> Encounter:
    """`wave` may be one past the last."""
    waves = [list(each) for each in (*encounter.waves, ())]
    waves[wave].append(waves[at[0]].pop(at[1]))
    return _with_waves(encounter, waves if waves[-1] else waves[:-1])


def with_wave(encounter: Encounter) -> Encounter:
    return _with_waves(encounter, (*(encounter.waves or ((),)), ()))


def without_last_wave(encounter: Encounter) -> Encounter:
    return _with_waves(encounter, encounter.waves[:-1])


def arriving(encounter: Encounter, wave: int, round: int) -> Encounter:
    rounds = [encounter.arrival(n) for n in range(1, len(encounter.waves))]
    rounds[wave - 1] = limits.within("The round", round, 1, limits.MODIFIER)
    return replace(encounter, arrivals=tuple(rounds))


def as_typed(troop: Troop) -> str:
    """The line that would make this troop, or nothing if its sheet holds more than a line can say."""
    sheet = troop.sheet
    terms = {
        "mob ": sheet.mob and sheet.mob.count,
        "defence ": sheet.mob and sheet.mob.defence,
        "hp": sheet.health if sheet.health != Sheet("").health else 0,
        "armour": sheet.armour.stops,
        "dmg": sheet.strength,
        "aura": sheet.aura,
        "river": sheet.river_size,
        **{colour.value: sheet.chi_maximum(colour) for colour in Colour},
        "x": troop.copies if troop.copies > 1 else 0,
    }
    weapons = [
        f"{w.speed:+}/{w.strike:+}/{w.damage:+}" for w in sheet.weapons if w.speed or w.strike or w.damage
    ]
    words = [sheet.name, f"{sheet.pool}d", *(f"{word}{n}" for word, n in terms.items() if n), *weapons]
    with suppress(Refusal):
        words += [sheet.side.value] * (sheet.side is not Side.FOE) + ["hidden"] * troop.hidden
        if read_foe(line := " ".join(words)) == replace(troop, morale=None, seen_as=""):
            return line
    return ""


def encounter_line(state: Campaign, encounter: Encounter) -> str:
    def counted(troop: Troop) -> str:
        name = state.characters.get(troop.person, troop.sheet).name
        return f"{troop.copies} × {name}" if troop.copies > 1 else name

    return "; then ".join(", ".join(map(counted, wave)) for wave in encounter.waves if wave) or "No foes yet"
