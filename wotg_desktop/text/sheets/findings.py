"""The values found on a sheet, and candidate values from one line."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.effects import Effect
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DestinyEntry, Specialty, Trait
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.validity import checked
from wotg_desktop.text.sheets.layout.lines import EXACT, Line

if TYPE_CHECKING:
    from wotg_desktop.text.sheets.kung_fu.drafts import StyleSoFar

TAKEN = "\0"
RATED_LINE = 2_000  # A longer line is not searched for ratings.

# Words that say nothing once the numbers beside them are read.
_FILLER = re.compile(
    r"\b(?:and|attributes?|skills?|stats?|chi|pools?|joss"
    r"|destiny|points?|pts|dice|slots?|"
    r"special(?:i[sz]ations?|i?t(?:y|ies))|weapons?|archetype|current|jade|crimson|gold|white|silver)\b"
)
_STRETCH = re.compile(r"[^\0 ,;:|.)\]/-](?:[^\0]*[^\0 ,;:|.(\[/-])?")
SKILL_LABELS = {skill.label for skill in Skill}
_SMALL_WORD = re.compile(
    r"a|an|and|as|at|by|for|from|in|into|of|on|or|over|the|to|under|upon|with|through|is"
)
_VERB = re.compile(
    r"\b(?:has|have|had|is|are|was|were|counts?|acts?|gets?|gains?|gives?|grants?|adds?|becomes?|deals?|does"
    r"|wears?|wore|ignores?|treat(?:s|ed)?|you|your|he|she|they|it|if|when|never|cannot|can|may|against)\b"
    r"|\b(?:i'\w+|wants?|would)\b| (?:an?|my) "
    r"|\b(?:with|at|as|of)$"
)


@dataclass
class Fact:
    label: str
    value: int | str
    span: tuple[int, int] = (0, 0)
    low: int = 0
    high: int = limits.RATING
    remark: str = ""  # What had to be assumed to read it.
    sure: bool = False  # It holds whatever else is on its line.
    doubt: str = ""  # Why a person should check it.


@dataclass
class Scan:
    """One line, with each stretch blanked out as it is read."""

    line: Line
    words: str = field(init=False)
    facts: list[Fact] = field(default_factory=list)
    specialties: list[Specialty] = field(default_factory=list)
    weapons: list[Weapon] = field(default_factory=list)
    unmarked: set[str] = field(default_factory=set)  # The weapons whose kind is a guess.
    uses_line_above: bool = False  # For a weapon's name.
    remarks: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.words = self.line.words

    def add(self, *facts: Fact) -> None:
        self.facts += facts
        self.take(*facts[0].span)

    def take(self, start: int, end: int) -> None:
        self.words = self.words[:start] + TAKEN * (end - start) + self.words[end:]

    def pass_over(self, start: int, end: int) -> None:
        """Keep a stretch from being read as ratings, while it still counts as unread."""
        self.words = self.words[:start] + EXACT * (end - start) + self.words[end:]

    @property
    def found_any(self) -> bool:
        return bool(self.facts or self.specialties or self.weapons)

    @property
    def has_gear(self) -> bool:
        return bool(self.weapons) or any(fact.label.startswith("Armour") for fact in self.facts)

    @property
    def is_whole(self) -> bool:
        return self.found_any and not self.unused

    @property
    def unused(self) -> list[tuple[int, int]]:
        """The stretches that say something, and were not read."""
        return [
            each.span()
            for each in _STRETCH.finditer(self.words)
            if re.search(r"[^\W_]", _FILLER.sub("", each[0]))
        ]

    def stands_alone(self, fact: Fact) -> bool:
        """Whether it looks like a rating, as the middle of "he can lift 3 men" does not."""
        runs_on = re.match(rf" {{0,1}}(?!and\b|{EXACT})[^\W_]|['%]", self.words[fact.span[1] :])
        before = self.words[: fact.span[0]]
        listed = not before or bool(re.search(r"\0[)\]]?[,;|] ?$", before[-4:]))
        named_first = not self.line.words[fact.span[0]].isdigit()
        if (runs_on or not named_first) and fact.label.endswith(
            (" chi", "Destiny left")
        ):  # "For 2 Silver, she can…" is a cost.
            return False
        if self.words.startswith(" dice", fact.span[1]) and fact.label in SKILL_LABELS:  # That is a pool.
            return False
        if fact.label == "Archetype" and before.endswith(" is "):
            return True
        sound = isinstance(fact.value, str) or fact.low <= fact.value <= fact.high
        return (not runs_on or (listed and named_first)) and sound


@dataclass
class Findings:
    is_copy: bool = False  # The app wrote this sheet.
    values: dict[str, int | str] = field(default_factory=dict)
    doubtful: list[tuple[Fact, Line]] = field(default_factory=list)  # From lines that were not wholly read.
    specialties: dict[tuple[Skill, str], Specialty] = field(default_factory=dict)
    weapons: list[Weapon] = field(default_factory=list)
    unmarked: set[str] = field(default_factory=set)
    traits: list[Trait] = field(default_factory=list)
    ledger: list[DestinyEntry] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    prose: dict[str, list[str]] = field(
        default_factory=lambda: {"origin": [], "passion": [], "equipment": [], "notes": []}
    )
    assumed: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)
    styles: list["StyleSoFar"] = field(default_factory=list)
    described: dict[tuple[str, str], list[str]] = field(default_factory=dict)  # By kind and name.
    usual: set[str] = field(default_factory=set)  # The values that were not given.
    unused: dict[int, list[tuple[int, int]]] = field(default_factory=dict)  # By the line's number.
    faults: dict[int, str] = field(default_factory=dict)

    def admits(self, kind: str, line: Line, value: object, count: int = 0) -> bool:
        """Past a limit, its line goes to the notes. `count` is how many of its kind there are already."""
        try:
            checked(value)
            limits.within(f"The number of {kind.lower()} entries", count + 1, 0, limits.ITEMS)
        except Refusal as refusal:
            self.set_aside(str(refusal), line)
            return False
        return True

    def set_aside(self, reason: str, line: Line) -> None:
        self.disagree(f"{reason} The line “{excerpt(line)}” is kept in the notes.", line)

    def query(self, message: str, line: Line) -> None:
        self.conflicts.append(message)
        self.faults[line.number] = message

    def disagree(self, message: str, line: Line) -> None:
        self.query(message, line)
        self.leave(line)

    def put(self, fact: Fact, line: Line) -> None:
        """The first value for anything stands."""
        try:
            if isinstance(fact.value, int):
                limits.within(fact.label, fact.value, fact.low, fact.high)
            elif fact.label != "Passion":
                limits.short_enough(fact.label, fact.value, limits.NAME_LENGTH)
        except Refusal as refusal:
            self.set_aside(str(refusal), line)
            return
        kept = self.values.setdefault(fact.label, fact.value)
        if str(kept).casefold() != str(fact.value).casefold():
            self.disagree(f"{fact.label} is given as {kept} and as {fact.value}. {kept} is kept.", line)
        elif fact.doubt:
            self.disagree(fact.doubt, line)
        elif fact.remark:
            self.assumed.append(fact.remark)

    def accept(self, scan: Scan, *, certain: bool = False) -> None:
        """Unless it is `certain`, a value among other words gives way to one on a clear line."""
        line, unused = scan.line, scan.unused
        if unused:
            self.unused[line.number] = [(line.shift + start, line.shift + end) for start, end in unused]
        for fact in scan.facts:
            if certain or fact.sure or not unused:
                self.put(fact, line)
            elif scan.stands_alone(fact):
                self.doubtful.append((fact, line))
            else:
                self.leave(line)
        for new in scan.specialties:
            self._add_specialty(new, line)
        for each in scan.weapons:
            self._add_weapon(each, line, each.name in scan.unmarked)
        self.assumed += scan.remarks

    def _add_weapon(self, new: Weapon, line: Line, unmarked: bool) -> None:
        """One that is named again with the same numbers, as in a block for combat, is the same weapon."""
        for at, old in enumerate(() if self.is_copy else self.weapons):
            if old.name.casefold().startswith(new.name.casefold()) and old.triple == new.triple:
                if not unmarked:
                    self.weapons[at] = replace(old, kind=new.kind)
                    self.unmarked.discard(old.name)
                return
        if self.admits("Weapon", line, new, len(self.weapons)):
            self.weapons.append(new)
            self.unmarked |= {new.name} if unmarked else set()

    def _add_specialty(self, new: Specialty, line: Line) -> None:
        if kept := self.specialties.get(key := (new.skill, new.name.casefold())):
            if kept.dice != new.dice:
                self.disagree(
                    f"{new.name} is given as +{kept.dice} and as +{new.dice}. +{kept.dice} is kept.", line
                )
        elif self.admits("Specialty", line, new, len(self.specialties)):
            self.specialties[key] = new

    def leave(self, line: Line) -> None:
        self.unused[line.number] = [(0, line.shift + len(line.text))]

    def leave_words(self, line: Line, words: str) -> None:
        if (start := line.text.find(words)) < 0:
            self.leave(line)
        else:
            self.unused.setdefault(line.number, []).append((start, start + len(words)))

    def number(self, label: str) -> int | None:
        value = self.values.get(label)
        return value if isinstance(value, int) else None

    def text(self, label: str) -> str:
        return str(self.values.get(label, ""))


def is_name(words: str) -> bool:
    """Short, with letters in it, and with no punctuation of a sentence."""
    short = len(words) <= limits.NAME_LENGTH and len(words.split()) <= 8
    return short and bool(re.search(r"[^\W\d_]", words)) and not re.search(r"[:\0]|[.!?,]$", words)


def is_titled(name: str) -> bool:
    """With capitals as a title has them. Scripts with no capitals count."""
    words = re.findall(r"[^\W\d_][\w'’]*", name)
    lower = [word for word in words if word[0].islower()]
    return not name[:1].islower() and all(_SMALL_WORD.fullmatch(word) for word in lower)


def is_sentence(words: str) -> bool:
    """Going by its verbs and pronouns. A title in quotation marks may have any."""
    return bool(_VERB.search(re.sub('"[^"]*"', "", words)))


def excerpt(line: Line) -> str:
    text = line.restored(line.text)
    return text if len(text) <= 60 else f"{text[:59]}…"
