"""The third pass: a small scanner for each label reads the line's values, and says what it did not use."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.sheet import DestinyEntry, Trait
from wotg_desktop.text.import_result import Label
from wotg_desktop.text.sheets import headings
from wotg_desktop.text.sheets.findings import Fact, Findings, Scan
from wotg_desktop.text.sheets.kung_fu.scanners import KungFuFields
from wotg_desktop.text.sheets.labels import Row
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.scanners.effects import read_effect
from wotg_desktop.text.sheets.scanners.identity import read_epithet, read_title
from wotg_desktop.text.sheets.scanners.scanning import scanned
from wotg_desktop.text.sheets.scanners.spelling import respelled
from wotg_desktop.text.sheets.scanners.traits import traits_in
from wotg_desktop.text.sheets.scanners.weapons import (
    Setting,
    likely_kind,
    name_alone,
    qualities_alone,
    with_qualities,
)
from wotg_desktop.text.sheets.vocabulary import ATTRIBUTES, SIGNED, SKILLS, any_of, number

_UNRATED = re.compile(rf"\b(?:{any_of(SKILLS)}|{any_of(ATTRIBUTES)})\b(?=[ :_-]*(?:$|[,;|\0]))")


def fields_of(rows: Sequence[Row], is_copy: bool) -> Findings:
    found = Findings(is_copy)
    kung_fu = KungFuFields(found)
    for at, row in enumerate(rows):
        line = row.line
        match row.label:
            case Label.NAME | Label.ABOUT:
                _identity(found, row, any(each.label is Label.NAME for each in rows[max(at - 1, 0) : at]))
            case Label.RATINGS:
                _ratings(found, row)
            case Label.WEAPON:
                _weapon(found, row)
            case Label.ARMOUR:
                _armour(found, row)
            case Label.STYLE:
                kung_fu.style(line, row.start)
            case Label.STYLE_DETAILS:
                kung_fu.style_details(line)
            case Label.TECHNIQUE:
                kung_fu.technique(line, row.start)
            case Label.TEXT:
                kung_fu.text(line)
            case Label.TRAIT:
                _traits(found, row)
            case Label.EQUIPMENT:
                found.prose[headings.EQUIPMENT].append(_passage(row))
            case Label.NOTES if row.heading.section in headings.DESCRIBED and line.typed.startswith(">"):
                found.described.setdefault((row.heading.section, row.heading.aside), []).append(_passage(row))
            case Label.NOTES:
                own = row.start and line.words.startswith("note")
                found.prose[headings.NOTES].append(
                    _passage(row) if own or _is_quoted(row) else line.typed.strip()
                )
            case Label.HEADING if headings.is_kept(row.heading, line):
                found.prose[headings.NOTES].append(line.restored(line.text))
            case None:
                found.leave(line)
    return found


def _is_quoted(row: Row) -> bool:
    return row.line.typed.startswith(">") and bool(row.heading.section)


def _passage(row: Row) -> str:
    line = row.line
    if _is_quoted(row):
        return line.typed[1:].removeprefix(" ")
    return line.part(row.start, edges=" ") if row.start else line.restored(line.text)


def _scan(row: Row, setting: Setting, *, weapons: bool = False) -> Scan:
    """Of what follows its own heading."""
    line = row.line
    scan = scanned(line.after(row.start), setting, weapons=weapons)
    return scan if scan.is_whole or scan.has_gear else respelled(scan) or scan


def _identity(found: Findings, row: Row, under_the_name: bool) -> None:
    if row.label is Label.ABOUT and row.heading.section in ("origin", "passion"):
        found.prose[row.heading.section].append(_passage(row))
        return
    scan = _scan(row._replace(start=0), Setting(), weapons=row.label is Label.NAME and not row.chosen)
    if row.label is Label.NAME and all(fact.label != "Name" for fact in scan.facts):
        read_title(scan)
    elif row.label is Label.ABOUT and (under_the_name or row.chosen) and not scan.is_whole:
        read_epithet(scan)
    if scan.found_any:
        found.accept(scan, certain=row.label is Label.NAME or row.chosen)
    else:
        found.prose["origin"].append(_passage(row))


def _ratings(found: Findings, row: Row) -> None:
    line = row.line
    if effect := read_effect(line):
        found.effects += [effect] if found.admits("Effect", line, effect) else []
    elif row.heading.section == headings.LEDGER and (entry := headings.LEDGER_ENTRY.match(line.words)):
        reason = line.part(entry.end() + line.words.startswith(":", entry.end()), edges=" ")
        new = DestinyEntry(number(entry[1]), reason)
        found.ledger += [new] if found.admits("Destiny", line, new) else []
    else:
        scan = _scan(row, Setting())
        for word in _UNRATED.finditer(scan.words):
            scan.take(*word.span())
        found.accept(scan, certain=row.chosen)


def _weapon(found: Findings, row: Row) -> None:
    """A weapon's name, its numbers and its qualities may each have a line."""
    bare = found.weapons[-1].name if found.weapons and found.weapons[-1].triple == Weapon("").triple else ""
    scan, line = _scan(row, Setting(bare, row.order, is_gear=True), weapons=True), row.line
    if scan.uses_line_above:
        found.unmarked.discard(found.weapons.pop().name)
    if not scan.weapons and found.weapons and qualities_alone(line):
        found.weapons[-1] = with_qualities(found.weapons[-1], line)
    else:
        found.accept(scan if scan.weapons else _any_weapon(line))


def _any_weapon(line: Line) -> Scan:
    """For a line that a person says is one. Three numbers are its Speed, Strike and Damage."""
    scan, numbers = Scan(line), list(re.finditer(SIGNED, line.words))
    name, end = (
        (name_alone(line), len(line.words)) if name_alone(line) and not numbers else line.first_words()
    )
    scan.take(0, end)
    values = [0, 0, 0]
    if len(numbers) == 3:
        values = [number(each[0]) for each in numbers]
        scan.take(numbers[0].start(), numbers[-1].end())
    scan.weapons.append(Weapon(name, values[0], values[1], values[2], likely_kind(name)))
    scan.unmarked.add(name)
    return scan


def _armour(found: Findings, row: Row) -> None:
    scan = _scan(row, Setting(is_gear=True, is_armour=row.chosen or row.heading.section == headings.ARMOUR))
    if not scan.has_gear:
        name, end = row.line.first_words()
        scan = Scan(row.line)
        scan.add(Fact("Armour name", name, (0, end), sure=True))
    if row.chosen:
        found.values = {
            label: value for label, value in found.values.items() if not label.startswith("Armour")
        }
    scan.facts = [replace(fact, sure=True) if fact.label == "Armour" else fact for fact in scan.facts]
    found.accept(scan)


def _traits(found: Findings, row: Row) -> None:
    line, heading = row.line, row.heading
    own_name = heading.aside and (heading.section == "Traits" or not re.search("[0-9]", heading.aside))
    group = "" if heading.section not in headings.GROUPS else heading.aside if own_name else heading.section
    traits = traits_in(line, group, row.start, exact=found.is_copy)
    if traits is None:
        name, _ = line.first_words()
        whole = line.part(edges=" .")
        traits = [Trait(group or "Traits", name, description="" if name == whole else whole)]
    for trait in traits:
        found.traits += [trait] if found.admits("Trait", line, trait, len(found.traits)) else []
