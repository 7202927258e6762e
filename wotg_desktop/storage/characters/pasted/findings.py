"""What has been found on a sheet so far, and what has been found on one line but not yet believed."""

import re
from dataclasses import dataclass, field

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import Effect
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DestinyEntry, Specialty, Trait
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.storage.characters.pasted.lines import EXACT, Line

TAKEN = "\0"

# Words that say nothing once the numbers beside them are read.
_FILLER = re.compile(
    r"^[0-9]{1,2}[.)] |\b(?:and|attributes?|skills?|stats?|chi|pools?|joss|destiny|points?|pts|dice|slots?|"
    r"special(?:i[sz]ations?|i?t(?:y|ies))|weapons?|archetype|current|jade|crimson|gold|white|silver)\b"
)


@dataclass
class Fact:
    label: str
    value: int | str
    span: tuple[int, int] = (0, 0)
    low: int = 0
    high: int = limits.RATING
    remark: str = ""  # What had to be assumed to read it.


@dataclass
class Scan:
    """One line, with each stretch blanked out as it is read."""

    line: Line
    words: str = field(init=False)
    facts: list[Fact] = field(default_factory=list)
    specialties: list[Specialty] = field(default_factory=list)
    weapons: list[Weapon] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.words = self.line.words

    def take(self, start: int, end: int) -> None:
        self.words = self.words[:start] + TAKEN * (end - start) + self.words[end:]

    def pass_over(self, start: int, end: int) -> None:
        """Keep a stretch from being read as ratings, while it still counts as unread."""
        self.words = self.words[:start] + EXACT * (end - start) + self.words[end:]

    @property
    def found_any(self) -> bool:
        return bool(self.facts or self.specialties or self.weapons)

    @property
    def is_whole(self) -> bool:
        return self.found_any and not re.search(r"[^\W_]", _FILLER.sub("", self.words))

    def stands_alone(self, fact: Fact) -> bool:
        """Whether it looks like a rating, as the middle of "he can lift 3 men" does not."""
        runs_on = re.match(r" {0,1}(?!and\b)[^\W_]|['%]", self.words[fact.span[1] :])
        before = self.words[: fact.span[0]]
        listed = not before or bool(re.search(r"\0[)\]]?[,;|] ?$", before[-4:]))
        named_first = not self.line.words[fact.span[0]].isdigit()
        return (not runs_on or (listed and named_first)) and (
            isinstance(fact.value, str) or fact.low <= fact.value <= fact.high
        )


@dataclass
class TechniqueDraft:
    name: str
    level: int | None = None
    cost: Cost | None = None
    text: str = ""
    mechanics: Mechanics | None = None


@dataclass
class StyleDraft:
    name: str
    level: int | None = None
    colour: Colour | None = None
    techniques: list[TechniqueDraft] = field(default_factory=list)


@dataclass
class Findings:
    values: dict[str, int | str] = field(default_factory=dict)
    doubtful: list[tuple[Fact, Line]] = field(default_factory=list)  # From lines that were not wholly read.
    specialties: dict[tuple[Skill, str], Specialty] = field(default_factory=dict)
    weapons: list[Weapon] = field(default_factory=list)
    styles: list[StyleDraft] = field(default_factory=list)
    traits: list[Trait] = field(default_factory=list)
    ledger: list[DestinyEntry] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    prose: dict[str, list[str]] = field(default_factory=lambda: {"origin": [], "equipment": [], "notes": []})
    assumed: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)
    unread: dict[int, Line] = field(default_factory=dict)

    def put(self, fact: Fact, line: Line) -> None:
        """The first value for anything stands."""
        if isinstance(fact.value, int):
            try:
                limits.within(fact.label, fact.value, fact.low, fact.high)
            except Refusal as refusal:
                raise Refusal(f"{refusal} See the line “{excerpt(line)}”.") from None
        kept = self.values.setdefault(fact.label, fact.value)
        if str(kept).casefold() != str(fact.value).casefold():
            self.conflicts.append(f"{fact.label} is given as {kept} and as {fact.value}. {kept} is kept.")
            self.leave(line)
        elif fact.remark:
            self.assumed.append(fact.remark)

    def accept(self, scan: Scan) -> None:
        whole = scan.is_whole
        for fact in scan.facts:
            if whole:
                self.put(fact, scan.line)
            elif scan.stands_alone(fact):
                self.doubtful.append((fact, scan.line))
        for new in scan.specialties:
            kept = self.specialties.setdefault((new.skill, new.name.casefold()), new)
            if kept.dice != new.dice:
                self.conflicts.append(
                    f"{new.name} is given as +{kept.dice} and as +{new.dice}. +{kept.dice} is kept."
                )
                self.leave(scan.line)
        self.weapons += scan.weapons
        self.assumed += scan.remarks
        if not whole:
            self.leave(scan.line)

    def leave(self, line: Line) -> None:
        self.unread[line.number] = line

    def claim_heading(self, line: Line) -> Line | None:
        """The line above this one, if it went unread and could be a name."""
        above = self.unread.get(line.number - 1)
        if above and is_name(above.words.removesuffix(":")):
            return self.unread.pop(above.number)
        return None

    def number(self, label: str) -> int | None:
        value = self.values.get(label)
        return value if isinstance(value, int) else None

    def text(self, label: str) -> str:
        return str(self.values.get(label, ""))


def is_name(words: str) -> bool:
    """Short, with letters in it, and not a sentence."""
    short = len(words) <= limits.NAME_LENGTH and len(words.split()) <= 8
    return short and bool(re.search(r"[^\W\d_]", words)) and not re.search(r"[:\0]|[.!?,]$", words)


def excerpt(line: Line) -> str:
    text = line.restored(line.text)
    return text if len(text) <= 60 else f"{text[:59]}…"
