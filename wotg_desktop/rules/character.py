"""A character in play: a sheet, and the numbers that change from moment to moment."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wotg_desktop.rules import chi, health, limits
from wotg_desktop.rules.effects import Effect, EffectKind
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.boosts import Boost, corrected
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.limits import Amount, Face, Name, Text
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.words import is_plural, plural_verb

_Dice = Annotated[tuple[Face, ...], Meta(max_length=limits.RIVER)]


_NO_CHI = dict.fromkeys(Colour, 0)


class Vitals(Struct, frozen=True):
    damage: Amount = 0  # For a mob, the members lost.
    chi: dict[Colour, Amount] = {}
    aura: Amount = 0
    xia_joss: Amount = 0
    corrupt_joss: Amount = 0
    river: _Dice = ()
    promised: _Dice = ()  # A bribe's dice, waiting for the next fight.
    wielding: Name = ""  # Empty means the first weapon on the sheet.
    effects: tuple[Effect, ...] = ()
    boosts: tuple[Boost, ...] = ()
    used: tuple[Name, ...] = ()  # Techniques used this round.
    hidden: bool = False  # From the players.
    seen_as: Name = ""  # The name that the players know them by, until they are revealed.
    away: bool = False  # Off stage: not in this fight, nor drawn into the next.
    wave: Amount = 0  # Above 0, waiting in reserve.
    arrives: Amount = 0  # The round in which their wave is expected, if that is known.
    absent: bool = False  # A hero whose player is not here. They are off stage, and nothing brings them in.
    fled: Amount | None = None  # The play session (or 0) in which they left a fight, until they are back.
    band: Name = ""  # Those with the same one share an Initiative, and a row in the order.
    morale: health.Morale | None = None  # For this fight.
    let_go: tuple[Name, ...] = ()  # Techniques that they last chose not to keep up.
    capped: dict[
        Name, Amount
    ] = {}  # What a part-spent pool held, while a lowered maximum makes it look full.


class Received(Struct, frozen=True):
    """A fingerprint of the last file of a character that was taken in. See rules/updates."""

    number: Annotated[int, Meta(ge=0)] = 0  # Higher than that of any file before it. 0 if there was none.
    marks: str = ""
    files: Annotated[tuple[Name, ...], Meta(max_length=limits.ITEMS)] = ()  # A mark for each of the last few.
    sender: limits.Name | None = (
        None  # The id in that file. A typed sheet has none, and version 2 does not say.
    )


class Character(Struct, frozen=True):
    id: Name
    sheet: Sheet
    vitals: Vitals
    portrait: Annotated[bytes, Meta(max_length=limits.PORTRAIT_BYTES)] = b""  # PNG or JPEG.
    private_notes: Text = ""  # They stay in this campaign's file: no export carries them.
    received: Received = Received()

    @property
    def name(self) -> str:
        """The short one. The sheet has it in full."""
        return self.sheet.short_name

    @property
    def as_seen(self) -> "Character":
        """Under the name that the players know."""
        return (
            replace(self, sheet=replace(self.sheet, name=self.vitals.seen_as, called=""))
            if self.vitals.seen_as
            else self
        )

    @property
    def is_plural(self) -> bool:
        return self.sheet.mob is not None and is_plural(self.name)

    def verb(self, verb: str) -> str:
        """A verb such as "hits", made to agree with the name."""
        return plural_verb(verb) if self.is_plural else verb

    def does(self, verb: str) -> str:
        """The start of a sentence: "Wen hits", but "Bandits hit"."""
        return f"{self.name} {self.verb(verb) if self.sheet.mob else verb}"

    @property
    def possessive(self) -> str:
        return f"{self.name}’" if self.sheet.mob and re.search("[^su]s$", self.name) else f"{self.name}’s"

    @property
    def chi(self) -> dict[Colour, int]:
        return _NO_CHI | self.vitals.chi

    @property
    def is_unseen(self) -> bool:
        """Hidden or in reserve: the players must not learn of them."""
        return self.vitals.hidden or self.vitals.wave > 0

    @property
    def is_out_of_sight(self) -> bool:
        """Unseen, or someone of the GM's who is off stage. The players are told nothing of what they do."""
        return self.is_unseen or (self.vitals.away and not self.sheet.is_hero)

    def joss(self, kind: Joss) -> int:
        return self.vitals.xia_joss if kind is Joss.XIA else self.vitals.corrupt_joss

    @property
    def capacity(self) -> int:
        """The damage that puts them down. For a mob, its head count."""
        return self.sheet.mob.count if self.sheet.mob else health.LEVELS * self.sheet.health

    @property
    def left(self) -> int:
        return max(self.capacity - self.vitals.damage, 0)

    @property
    def is_down(self) -> bool:
        """Dying, or a mob with nobody left."""
        sheet = self.sheet  # Not through `capacity`: this is asked of everyone at every step.
        return self.vitals.damage >= (sheet.mob.count if sheet.mob else health.LEVELS * sheet.health)

    @property
    def levels_lost(self) -> int:
        return 0 if self.sheet.mob else health.levels_lost(self.vitals.damage, self.sheet.health)

    def wound(self, table: TableRules) -> health.WoundLevel:
        return table.wounds[min(self.levels_lost, health.LEVELS - 1)]

    def health_word(self, table: TableRules) -> str:
        if self.sheet.mob:
            thinned = "Thinned" if 2 * self.left > self.capacity else "Breaking"
            return "Scattered" if self.is_down else thinned if self.vitals.damage else "Whole"
        return "Dying" if self.is_down else self.wound(table).name

    @property
    def under(self) -> tuple[EffectKind, ...]:
        """The effects that bite now."""
        effects = self.vitals.effects
        return tuple(effect.rules for effect in effects if effect.bites) if effects else ()

    @property
    def yards_away(self) -> int:
        return max(each.yards for each in self.vitals.effects) if self.vitals.effects else 0

    def effect(self, key: str) -> Effect | None:
        return next((effect for effect in self.vitals.effects if effect.key == key), None)

    def why_not_wield(self, weapon: Weapon) -> str:
        if any(weapon.name in effect.weapons for effect in self.vitals.effects):
            return f"{weapon.name} is out of reach"
        if weapon.two_handed and any(kind.stops_two_hands for kind in self.under):
            return f"{weapon.name} needs two good arms"
        return ""

    @property
    def held(self) -> Weapon:
        """What is in hand: bare hands when the chosen weapon cannot be used."""
        armoury, name = self.sheet.armoury, self.vitals.wielding
        chosen = next((each for each in armoury if each.name == name), armoury[0]) if name else armoury[0]
        return self.sheet.bare_hands if self.vitals.effects and self.why_not_wield(chosen) else chosen

    def regaining(self, table: TableRules) -> tuple[Colour, ...]:
        """The colours that their wounds and conditions let return at the end of a round."""
        if self.is_down:
            return ()
        conditions = [each.condition.colours_lost for each in self.vitals.effects if each.condition]
        return chi.returning(self.sheet.chi_order, max([self.wound(table).colours_lost, *conditions]))


def full_chi(sheet: Sheet) -> dict[Colour, int]:
    return {colour: sheet.chi_maximum(colour) for colour in Colour}


def fresh(sheet: Sheet, id: str = "") -> Character:
    """Unhurt, with full chi and Aura."""
    return Character(id, sheet, Vitals(chi=full_chi(sheet), aura=sheet.aura))


def _renamed(old: Sequence[Weapon | Technique], new: Sequence[Weapon | Technique]) -> Callable[[str], str]:
    """Vitals know weapons and techniques by name, so they must follow one that is renamed in its place."""
    before, after = [each.name for each in old], [each.name for each in new]
    pairs = zip(before, after, strict=True) if len(before) == len(after) else ()
    known, kept = set(before), set(after)
    names = {was: now for was, now in pairs if was not in kept and now not in known}
    return lambda name: names.get(name, name)


def edited_techniques(old: Sheet, new: Sheet) -> list[Technique]:
    """One with a new name as well as new mechanics is another technique, which nobody has paid for."""
    before = {each.name: each.mechanics for each in old.techniques}
    return [each for each in new.techniques if each.mechanics != before.get(each.name, each.mechanics)]


def with_sheet(character: Character, sheet: Sheet, *, refill: bool = True) -> Character:
    """The character under an edited sheet. With `refill`, a full pool follows its maximum upwards."""
    old, vitals = character.sheet, character.vitals

    capped = dict(vitals.capped)

    def follow(pool: str, now: int, was: int, maximum: int) -> int:
        if now > was or maximum == was:
            return now
        had = capped.pop(pool, None) if now == was else now
        if had is None:
            return maximum if refill else min(now, maximum)
        if had >= maximum:
            capped[pool] = had
        return min(had, maximum)

    pools = {
        c: follow(c.value, n, old.chi_maximum(c), sheet.chi_maximum(c)) for c, n in character.chi.items()
    }
    aura = follow("aura", vitals.aura, old.aura, sheet.aura)
    arms, arts = _renamed(old.weapons, sheet.weapons), _renamed(old.techniques, sheet.techniques)
    edited = {each.name: each.mechanics for each in edited_techniques(old, sheet)}

    deleted = {arts(each.name) for each in old.techniques} - {each.name for each in sheet.techniques}

    def in_force(boost: Boost) -> Boost:
        boost = replace(boost, name=arts(boost.name))
        return corrected(boost, edited[boost.name]) if boost.name in edited else boost

    vitals = replace(
        vitals,
        chi=pools,
        aura=aura,
        capped=capped,
        river=vitals.river[: sheet.river_size],
        wielding=arms(vitals.wielding),
        effects=tuple(replace(each, weapons=tuple(map(arms, each.weapons))) for each in vitals.effects),
        used=tuple(map(arts, vitals.used)),
        let_go=tuple(map(arts, vitals.let_go)),
        boosts=tuple(
            each if each.by else in_force(each)
            for each in vitals.boosts
            if each.by or each.name not in deleted
        ),
    )
    return replace(character, sheet=sheet, vitals=character.vitals if vitals == character.vitals else vitals)


BLANK_HERO = Sheet("New hero")


def untouched(character: Character) -> bool:
    """A new character of whom nothing has been filled in."""
    return character == fresh(replace(BLANK_HERO, edited=character.sheet.edited), character.id)
