"""An encounter's foes as they are typed: a line for each, and a line of dashes between waves."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.models.views.rich_text import Passage
from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Role, Sheet
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.text.foe_line import Troop, read_foe, troop_text
from wotg_desktop.rules.text.known_foes import read_line
from wotg_desktop.rules.text.words import folded

NEXT_WAVE = "---"

_BREAK = re.compile(r"-{2,}|wave ?[0-9]*:?")

Waves = tuple[tuple[Troop, ...], ...]


class FoeList:
    """Reads and writes one encounter's lines. Its own stored sheets outrank their namesakes elsewhere."""

    def __init__(self, encounter: Encounter, others: Iterable[Sheet]) -> None:
        self._sheets: dict[str, Sheet] = {}  # By the name that a line calls them.
        self._read: dict[str, Troop] = {}  # By line. One left as it was always means what was stored.
        waves = [[self._line(troop) for troop in wave] for wave in encounter.waves]
        self.text = f"\n{NEXT_WAVE}\n".join("\n".join(lines) for lines in waves)
        for sheet in others:
            self._sheets.setdefault(sheet.name, replace(sheet, role=Role.FOE))
        self._known = [Sheet(name) for name in self._sheets]

    def _line(self, troop: Troop) -> str:
        extras = (f" x{troop.copies}" if troop.copies > 1 else "") + " hidden" * troop.hidden
        with suppress(Refusal):
            if read_foe(line := _spelled_out(troop.sheet) + extras) == troop and self._claim(line, troop):
                return line
        stem = " ".join(troop.sheet.name.split())
        taken = {folded(name) for name, sheet in self._sheets.items() if sheet != troop.sheet}
        names = (f"{stem} #{n}" if n > 1 else stem for n in count(1))
        name = next(each for each in names if folded(each) not in taken and self._claim(each + extras, troop))
        self._sheets[name] = troop.sheet
        return name + extras

    def _claim(self, line: str, troop: Troop) -> bool:
        """Whether the line is free to stand for this troop. If so, it now does."""
        return not _BREAK.fullmatch(folded(line)) and self._read.setdefault(line, troop) == troop

    def _troop(self, line: str) -> Troop:
        if line not in self._read:
            troop = read_line(line, self._known)
            named = any(troop.sheet is each for each in self._known)
            self._read[line] = replace(troop, sheet=self._sheets[troop.sheet.name]) if named else troop
        return self._read[line]

    def waves(self, text: str) -> Waves:
        return tuple(tuple(self._numbered(*line) for line in wave) for wave in _split(text))

    def _numbered(self, number: int, line: str) -> Troop:
        try:
            return self._troop(line)
        except Refusal as refusal:
            raise Refusal(f"Line {number}: {refusal}") from None

    def passages(self, text: str) -> list[Passage]:
        """How each line is read."""
        try:
            waves = _split(text)
        except Refusal as refusal:
            return [Passage(str(refusal), ink="danger")]
        found = []
        for index, wave in enumerate(waves):
            found.append(
                Passage(f"Wave {index + 1}, in reserve" if index else "At the start", "caps", "muted")
            )
            for line in wave:
                try:
                    troop = self._numbered(*line)
                    name = _counted(troop)
                    found.append(Passage(troop_text(troop)[len(name) + 3 :], "small", lead=name))
                except Refusal as refusal:
                    found.append(Passage(str(refusal), ink="danger"))
        return found


def _split(text: str) -> list[list[tuple[int, str]]]:
    """Each wave's lines, with their numbers."""
    waves: list[list[tuple[int, str]]] = [[]]
    lines = limits.short_enough("The list of foes", text, limits.TEXT_LENGTH).splitlines()
    limits.within("The number of lines", len(lines), 0, limits.ITEMS)
    for number, line in enumerate(lines, 1):
        if _BREAK.fullmatch(folded(line)):
            waves.append([])
        elif line.strip():
            waves[-1].append((number, line))
    return [wave for wave in waves if wave]


def _spelled_out(sheet: Sheet) -> str:
    """The line that would make this sheet, if it came from one."""
    terms = {
        "mob ": sheet.mob and sheet.mob.count,
        "defence ": sheet.mob and sheet.mob.defence,
        "hp": sheet.health if sheet.health != Sheet("").health else 0,
        "armour": sheet.armour.stops,
        "dmg": sheet.strength,
        "aura": sheet.aura,
        "river": sheet.river_size,
        **{colour.value: sheet.chi_maximum(colour) for colour in Colour},
    }
    weapons = [f"{each.speed:+}/{each.strike:+}/{each.damage:+}" for each in sheet.weapons]
    return " ".join([sheet.name, f"{sheet.pool}d", *(f"{w}{n}" for w, n in terms.items() if n), *weapons])


def _counted(troop: Troop) -> str:
    return f"{troop.copies} × {troop.sheet.name}" if troop.copies > 1 else troop.sheet.name


def one_more(text: str, name: str) -> str:
    """The lines with one more of this foe in the last wave."""
    lines = text.rstrip().splitlines()
    for index in reversed(range(len(lines))):
        if _BREAK.fullmatch(folded(lines[index])):
            break
        if same := re.fullmatch(rf"{re.escape(name)}(?: x([0-9]{{1,3}}))?", lines[index].strip()):
            lines[index] = f"{name} x{int(same[1] or 1) + 1}"
            return "\n".join(lines)
    return "\n".join([*lines, name])


def encounter_line(encounter: Encounter) -> str:
    return "; then ".join(", ".join(map(_counted, wave)) for wave in encounter.waves) or "No foes yet"
