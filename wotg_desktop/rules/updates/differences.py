"""How a file differs from the same character here, who changed each thing, and which to keep by default.

Each side remembers a fingerprint of the last file that it took in, and puts it in the files that it sends.
The later of the two fingerprints is what both copies last had in common.
"""

from enum import Enum, StrEnum
from typing import Any
from zlib import crc32

from msgspec import Struct
from msgspec.structs import astuple, replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character, Received, fresh
from wotg_desktop.rules.effects import Condition
from wotg_desktop.rules.health import LEVELS
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.updates.facts import NOW, Facts, Key, facts

# Each table has its own say on these.
_LOCAL = frozenset(map(Key, ("side", "description", "tags", "dice")))
_FILES_REMEMBERED = 12
_MOST_TRIED = LEVELS * limits.MODIFIER  # The most health that anyone can have.
_NOTES = Key("notes")


class Changed(StrEnum):
    HERE = "here"
    THERE = "there"
    BOTH = "both"
    UNKNOWN = "unknown"  # The copies have no known past in common.


class Difference(Struct, frozen=True):
    key: Key
    mine: Any  # None if that side lacks it.
    theirs: Any
    changed: Changed
    take: bool | None  # Whether theirs is the default. None if both sides changed it, and a person must say.
    was: int | None = None  # Of damage, chi, Aura or Joss that both sides changed: where they started.

    rival: Key | None = None  # Of an entry of Destiny here, that may be the same as theirs in other words.

    @property
    def can_combine(self) -> bool:
        return self.was is not None or self.rival is not None

    @property
    def combined(self) -> int:
        """With the changes of both sides, where `was` is known."""
        return int(min(max(self.mine + self.theirs - self.was, 0), limits.AMOUNT))


def _mark(value: object) -> str:
    return f"{crc32(repr(_plain(value)).encode(errors='replace')):08x}"


def _plain(value: object) -> object:
    """Equal values come out the same. As JSON they may not, since some defaults are left out by identity."""
    if isinstance(value, Mechanics):  # A file does not keep the order of abilities.
        value = replace(value, abilities=tuple(sorted(value.abilities, key=repr)))
    if isinstance(value, Condition):  # Its note is the GM's, so a file has none.
        value = replace(value, note="")
    if isinstance(value, Technique):  # Copied text does not say.
        value = replace(value, clauses=())
    if isinstance(value, Struct):
        return type(value).__name__, _plain(astuple(value))
    if isinstance(value, dict):
        return sorted((str(key), _plain(each)) for key, each in value.items())
    if isinstance(value, tuple):
        return [*map(_plain, value)]
    return value.value if isinstance(value, Enum) else value


def _marks(found: Facts) -> str:
    return " ".join(_mark(key) + _mark(value) for key, value in found.items() if key not in _LOCAL)


def received(here: Character | None, incoming: Character) -> Received:
    """What to remember once this file has been taken in."""
    own, marks = here.received if here else Received(), _marks(facts(incoming))
    if _mark(marks) in own.files and own.number > incoming.received.number:
        return own
    files = (*own.files, _mark(marks))[-_FILES_REMEMBERED:]
    return Received(max(own.number, incoming.received.number) + 1, marks, files, incoming.id)


def _came_from(taken: Received, sender: Character) -> bool:
    """Whether what one copy last took in is part of the other's past. Two copies may only share a name."""
    return taken.sender in (None, sender.id) or _mark(taken.marks) in sender.received.files


def _common(here: Character, incoming: Character, theirs: Facts) -> dict[str, str] | None:
    """The mark of each fact's value, by the mark of its key."""
    if incoming.received.number > here.received.number and _came_from(incoming.received, here):
        marks = incoming.received.marks
    elif _mark(own := _marks(theirs)) in here.received.files:  # It was taken in before, so it has no news.
        marks = own
    else:
        marks = here.received.marks if _came_from(here.received, incoming) else ""
    return {each[:8]: each[8:] for each in marks.split()} or None


def differences(here: Character, incoming: Character, *, player: bool) -> list[Difference]:
    """`player` is true in a player's own file, and false in the GM's."""
    mine, theirs = facts(here), facts(incoming)
    common = _common(here, incoming, theirs)
    typed = not incoming.id and incoming.vitals == fresh(incoming.sheet).vitals  # It states no vitals.
    untouched = (
        facts(fresh(here.sheet)) if here.sheet.is_blank else None
    )  # It only stood in for a real sheet.
    found = []
    for key in {**mine, **theirs}:
        ours, other = mine.get(key), theirs.get(key)
        unsaid = (typed and key.field.startswith(NOW)) or (key.field == "portrait" and other is None)
        unsaid = unsaid or (key.field == "wishes" and not incoming.id)  # Text has no wish list.
        if key in _LOCAL or unsaid or (getattr(ours, "secret", False) and other is None):
            continue
        changed = Changed.UNKNOWN
        if common:
            was = common.get(_mark(key))
            ours_was, theirs_was = (was == (_mark(s[key]) if key in s else None) for s in (mine, theirs))
            changed = Changed.THERE if ours_was else Changed.HERE if theirs_was else Changed.BOTH
        counted = changed is Changed.BOTH and key.field.startswith(NOW) and type(ours) is int
        start = _number_marked(common.get(_mark(key))) if common and counted else None
        if _plain(ours) == _plain(other) and start is None:  # Two hits of one size leave equal numbers.
            continue
        take: bool | None = None
        if changed in (Changed.HERE, Changed.THERE):
            take = changed is Changed.THERE
        elif key == _NOTES:
            other, take = _joined(here.sheet.notes, incoming.sheet.notes), True
        elif changed is Changed.UNKNOWN:
            # The GM runs the fight.
            fighting = key.field.startswith(NOW)
            unplayed = untouched is not None and ours == untouched.get(key)
            take = (
                (player or unplayed)
                if fighting
                else _by_guess(key, ours, other, here.sheet, incoming.sheet, player)
            )
        if ours != other or start is not None:
            found.append(Difference(key, ours, other, changed, take, start))
    return sorted(
        _with_rivals(found),
        key=lambda each: (not each.key.field.startswith(NOW), each.changed is Changed.HERE),
    )


def _with_rivals(found: list[Difference]) -> list[Difference]:
    """Two new entries of Destiny of one size, one on each side, are one question."""
    entries = [each for each in found if each.key.field == "destiny"]
    ours = [each for each in entries if each.theirs is None and each.changed is not Changed.THERE]
    for theirs in (each for each in entries if each.mine is None and each.changed is not Changed.HERE):
        if mine := next((each for each in ours if each.mine.amount == theirs.theirs.amount), None):
            ours.remove(mine)
            asked = replace(theirs, mine=mine.mine, changed=Changed.BOTH, take=None, rival=mine.key)
            found = [asked if each is theirs else each for each in found if each is not mine]
    return found


def _number_marked(mark: str | None) -> int | None:
    """A fingerprint holds only marks, but few numbers need trying."""
    return next((each for each in range(_MOST_TRIED) if _mark(each) == mark), None)


def _by_guess(key: Key, ours: Any, other: Any, here: Sheet, incoming: Sheet, player: bool) -> bool:
    """The file's, except for Destiny that it lacks, and for whatever a player may have bought since."""
    if key.field == "destiny" and other is None and ours.amount > 0:
        return incoming.destiny_earned >= here.destiny_earned
    if not player or ours is None:
        return True
    if other is None:
        return False
    sizes = [_size(each) for each in (ours, other)]
    return sizes[1] > sizes[0] if sizes[0] != sizes[1] else not here.edited > incoming.edited > ""


def _size(value: Any) -> int:
    """The rating of a number, a specialty, a style or a trait."""
    rated = (getattr(value, field, None) for field in ("dice", "level", "rating"))
    return next((each for each in (value, *rated) if type(each) is int), 0)


def _joined(ours: str, other: str) -> str:
    known = set(ours.splitlines())
    added = [line for line in other.splitlines() if line.strip() and line not in known]
    return "\n".join([ours, *added]) if ours else other
