"""Rereading a line as the kind that the user chose for it in the preview."""

import re

from wotg_desktop.rules import limits
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.sheet import Trait
from wotg_desktop.text.import_result import Meaning
from wotg_desktop.text.sheets.armour import read_armour
from wotg_desktop.text.sheets.findings import Fact, Findings, Scan, excerpt
from wotg_desktop.text.sheets.kung_fu.details import Details
from wotg_desktop.text.sheets.kung_fu.heads import Head, head_of
from wotg_desktop.text.sheets.kung_fu.section import KungFuReader
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.traits import read_traits
from wotg_desktop.text.sheets.vocabulary import SIGNED, number
from wotg_desktop.text.sheets.weapons import Setting, likely_kind, read_weapons

_GROUPS = {
    Meaning.VIRTUE: "Virtues",
    Meaning.BACKGROUND: "Backgrounds",
    Meaning.LORE: "Lores",
    Meaning.DISADVANTAGE: "Disadvantages",
}


def read_as(meaning: Meaning, line: Line, found: Findings, kung_fu: KungFuReader) -> None:
    found.explained[line.number] = line
    if meaning in (Meaning.NAME, Meaning.PLAYER, Meaning.EPITHET):
        label = meaning.name.title()
        found.values.pop(label, None)
        found.put(Fact(label, _value(line)), line)
    elif meaning in (Meaning.ORIGIN, Meaning.PASSION, Meaning.EQUIPMENT):
        found.prose[meaning.name.lower()].append(line.restored(line.text))
    elif meaning in _GROUPS:
        if not read_traits(found, line, _GROUPS[meaning]):
            found.traits.append(Trait(_GROUPS[meaning], _first_words(found, line)))
    elif meaning is Meaning.WEAPON:
        _weapon(found, line)
    elif meaning is Meaning.ARMOUR:
        _armour(found, line)
    elif meaning is Meaning.TEXT:
        if not kung_fu.add_text(line):
            found.set_aside("No technique comes before this text.", [line])
    else:
        whole = Details(text=line.restored(line.text))
        head = head_of(line) or Head(_short(line), "", whole if _short(line) != whole.text else Details())
        (kung_fu.add_style if meaning is Meaning.STYLE else kung_fu.add_technique)(line, head)


def _value(line: Line) -> str:
    """Without a label of its own, such as `Called:`."""
    label = re.match(r"[^:]{1,30}: ?(?=\S)", line.words)
    return line.part(label.end() if label else 0)


def _short(line: Line) -> str:
    stop = re.compile(r" ?[(\[:,;|]|\. | - | [+-]?[0-9]|\.?$").search(line.words, 1)
    return line.part(0, stop.start() if stop else None)[: limits.NAME_LENGTH] or excerpt(line)


def _first_words(found: Findings, line: Line) -> str:
    """A name from the start of the line. If there is more, the line stays in the notes too."""
    if (name := _short(line)) != line.part(edges=" ."):
        found.prose["notes"].append(line.typed.strip())
    return name


def _weapon(found: Findings, line: Line) -> None:
    scan = Scan(line)
    read_weapons(scan, Setting(is_gear=True))
    if not scan.weapons:
        name, values = _first_words(found, line), [number(each) for each in re.findall(SIGNED, line.words)]
        speed, strike, damage = values if len(values) == 3 else (0, 0, 0)
        scan.weapons.append(weapon := Weapon(name, speed, strike, damage, likely_kind(name)))
        scan.remarks.append(f"{name} is taken as {weapon.triple}, for Speed, Strike and Damage.")
        scan.unmarked.add(name)
        scan.take(0, len(line.words))
    _accept(found, scan)


def _armour(found: Findings, line: Line) -> None:
    scan = Scan(line.reworded(f"Armour: {line.text}"))
    read_armour(scan, expected=True)
    for label in [label for label in found.values if label.startswith("Armour")]:
        del found.values[label]
    _accept(found, scan)


def _accept(found: Findings, scan: Scan) -> None:
    if not scan.is_whole:
        found.prose["notes"].append(scan.line.typed.strip())
        scan.take(0, len(scan.words))
    found.accept(scan)
