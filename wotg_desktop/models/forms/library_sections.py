"""The library's three sections (foes, styles and weapons): searching, sorting, adding and removing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from wotg_desktop.models.views import rich_text
from wotg_desktop.models.views.rich_text import Passage
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.health import LEVELS
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.ranks import rank_in
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.updates.facts import sheet_facts, sheet_from
from wotg_desktop.rules.words import folded
from wotg_desktop.storage.user.library import Library, Stock

Thing = Sheet | Style | Weapon

_ATTACKS = (Skill.FIGHT, Skill.MELEE, Skill.RANGED)


class IndexEntry(Struct, frozen=True):
    """One thing in the library, with its words worked out once so that searching is quick."""

    thing: Thing
    line: str
    name: str  # Folded.
    text: str  # Folded: the name, the line and all the rest that is searched.


def search(index: Sequence[IndexEntry], text: str) -> list[IndexEntry]:
    """Those whose name has every word, then those that have them anywhere."""
    named = found = index
    for word in folded(text).split():
        found = [each for each in found if word in each.text]
        named = [each for each in named if word in each.name]
    first = set(map(id, named))
    return [*named, *(each for each in found if id(each) not in first)]


class LibrarySection(Struct, frozen=True):
    field: str  # Of a Library, and for styles and weapons of a Sheet too.
    title: str
    line: Callable[[Any], str]
    passages: Callable[[Any], list[Passage]]
    searched: Callable[[Any], Iterable[str]]  # The text that a search looks in, beyond name and line.

    def things(self, owner: Library | Sheet) -> tuple[Thing, ...]:
        things: tuple[Thing, ...] = getattr(owner, self.field)
        return things

    def index(self, library: Library, earlier: Sequence[IndexEntry] = ()) -> list[IndexEntry]:
        """In order of name. Entries of an earlier index are used again."""
        known = {id(each.thing): each for each in earlier}
        entries = (known.get(id(thing)) or self._entry(thing) for thing in self.things(library))
        return sorted(entries, key=lambda each: each.name)

    def _entry(self, thing: Thing) -> IndexEntry:
        line = self.line(thing)
        text = folded(" ".join((thing.name, line, *self.searched(thing))))
        return IndexEntry(thing, line, folded(thing.name), text)

    def carried_by(self, sheet: Sheet) -> tuple[Thing, ...]:
        """What saving this character puts in the section."""
        return (replace(sheet.played_by_gm, edited=""),) if self is FOES else self.things(sheet)

    def merged(self, stored: Thing, before: Sheet, after: Sheet) -> tuple[Thing, ...]:
        """The stored entry with only this edit's changes, so that another window's stay."""
        (old,), (new,) = self.carried_by(before), self.carried_by(after)
        if isinstance(stored, Weapon):
            was, now = asdict(old), asdict(new)
            return (replace(stored, **{field: now[field] for field in now if now[field] != was[field]}),)
        theirs = stored if isinstance(stored, Sheet) else replace(before, styles=(stored,))
        found, mine, ours = sheet_facts(theirs), sheet_facts(before), sheet_facts(after)
        found = {key: value for key, value in found.items() if key in ours or key not in mine}
        found |= {key: value for key, value in ours.items() if value != mine.get(key)}
        return self.carried_by(sheet_from(found, after, theirs))

    def namesakes(self, library: Library, things: Sequence[Thing]) -> list[Thing]:
        names = {folded(each.name) for each in things}
        return [each for each in self.things(library) if folded(each.name) in names]

    def changed(self, library: Library, off: Sequence[Thing], on: Sequence[Thing]) -> Library:
        """What goes on takes the place of its namesake."""
        replaced = set(map(id, self.namesakes(library, on)))
        kept = (each for each in self.things(library) if id(each) not in replaced and each not in off)
        return replace(library, **{self.field: (*kept, *on)})

    def only(self, things: Iterable[Thing]) -> Library:
        return replace(Library(), **{self.field: tuple(things)})

    def given(self, sheet: Sheet, thing: Thing) -> Sheet:
        if any(folded(each.name) == folded(thing.name) for each in self.things(sheet)):
            raise Refusal(f"{sheet.name} already has {thing.name}.")
        return replace(sheet, **{self.field: (*self.things(sheet), thing)})


def _sheet_text(sheet: Sheet) -> Iterator[str]:
    yield from (sheet.epithet, sheet.notes, *(weapon.name for weapon in sheet.weapons))
    for style in sheet.styles:
        yield from (style.name, *_style_text(style))


def _style_text(style: Style) -> Iterator[str]:
    return (f"{each.name} {each.cost} {each.text or str(each.mechanics)}" for each in style.techniques)


def _weapon_text(weapon: Weapon) -> Iterator[str]:
    return (each.text for each in rich_text.weapon_passages(weapon))


FOES = LibrarySection("foes", "Foes", rich_text.sheet_line, rich_text.sheet_passages, _sheet_text)
SECTIONS = (
    FOES,
    LibrarySection("styles", "Styles", rich_text.style_line, rich_text.style_passages, _style_text),
    LibrarySection("weapons", "Weapons", rich_text.weapon_line, rich_text.weapon_passages, _weapon_text),
)


def _strength(entry: IndexEntry) -> tuple[int, ...]:
    thing = entry.thing
    if isinstance(thing, Sheet):
        dice = max(sum(part.value for part in thing.skill_pool(skill)) for skill in _ATTACKS)
        return dice, len(thing.techniques), thing.mob.count if thing.mob else LEVELS * thing.health
    return (thing.level, len(thing.techniques)) if isinstance(thing, Style) else (thing.damage, thing.strike)


def _rank(entry: IndexEntry) -> tuple[int, ...]:
    """The highest Rank first, and those with none last."""
    rank = rank_in(entry.thing.rank) if isinstance(entry.thing, Sheet) else None
    return rank is None, rank or 0, *(-each for each in _strength(entry))


def _newest_first(index: Sequence[IndexEntry], things: Sequence[Thing]) -> Sequence[IndexEntry]:
    places = {id(thing): at for at, thing in enumerate(things)}
    return sorted(index, key=lambda entry: -places[id(entry.thing)])


# Each is given an index, and the section's things in the order that they were saved.
ORDERS: dict[str, Callable[[Sequence[IndexEntry], Sequence[Thing]], Sequence[IndexEntry]]] = {
    "By name": lambda index, things: index,
    "By Rank": lambda index, things: sorted(index, key=_rank),
    "Weakest first": lambda index, things: sorted(index, key=_strength),
    "Strongest first": lambda index, things: sorted(index, key=_strength, reverse=True),
    "Newest first": _newest_first,
}


def merged(library: Library, incoming: Stock) -> Library:
    """Of several with one name, the last stays."""
    for section in SECTIONS:
        things = {folded(each.name): each for each in getattr(incoming, section.field)}
        library = section.changed(library, (), list(things.values()))
    return library


def last_removed(library: Library) -> list[Thing]:
    last = library.removed[-1] if library.removed else Stock()
    return [*last.foes, *last.styles, *last.weapons]


def put_back(library: Library) -> Library:
    last = library.removed[-1] if library.removed else Stock()
    return replace(merged(library, last), removed=library.removed[:-1])
