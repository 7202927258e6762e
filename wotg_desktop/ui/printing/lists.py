"""The parts of the sheet that can be any length: weapons, kung fu, traits, equipment, story and Destiny."""

from itertools import groupby

from msgspec.structs import replace

from wotg_desktop.models.views.rich_text import style_details
from wotg_desktop.models.views.technique_view import holds
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.gear import BARE_HANDS, NO_SPECIALTY, Armour, Weapon
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.sheet import TRAIT_GROUPS, Sheet
from wotg_desktop.rules.words import signed
from wotg_desktop.ui.printing.block import PrintBlock, heading, paragraph, whole, writing_lines
from wotg_desktop.ui.printing.header import pool_text, specialties_fit
from wotg_desktop.ui.printing.typography import BODY, CHI, INK, QUIET, SMALL, SOFT, STRONG, Type

_NUMBERS = {"Speed": 172, "Strike": 206, "Damage": 240}
_DETAILS = 272


def weapons(sheet: Sheet | None, width: float) -> list[PrintBlock]:
    head = heading("Weapons", min(_NUMBERS.values()) - 20)
    for label, x in _NUMBERS.items():
        head.text(label, x, 20, SMALL, align=0.5)
    head.line(_DETAILS + head.text("Skill and qualities", _DETAILS, 20, SMALL) + 6, 17.5, width)
    head.height = 24
    if not sheet:
        last = writing_lines(1, width, "Armour")
        for label, x in (("Stops", _NUMBERS["Speed"] - 12), ("Penalty", _DETAILS), ("Strength bonus", 390)):
            last[0].text(label, x, 12, SMALL)
        return [head, _weapon(BARE_HANDS, width), *writing_lines(3, width), *last]
    extras = [
        _armour(sheet.armour),
        f"{'Damage' if sheet.mob else 'Strength bonus'} {signed(sheet.strength)}" if sheet.strength else "",
        f"Mobility Bonus {signed(sheet.mobility)}" if sheet.mobility else "",
    ]
    rows = []
    for weapon in sheet.weapons if sheet.mob else sheet.armoury:
        rows += [_weapon(weapon, width), *paragraph(weapon.description.strip(), width, QUIET, indent=13)]
    below = paragraph("   ·   ".join(filter(None, extras)), width)
    return [*([head, *rows] if rows else []), *([PrintBlock(4), *below] if below else [])]


def _weapon(weapon: Weapon, width: float) -> PrintBlock:
    row = PrintBlock()
    below = row.passage(" ".join(weapon.name.split()), 0, 2.5, 150, STRONG)
    for value, x in zip((weapon.speed, weapon.strike, weapon.damage), _NUMBERS.values(), strict=True):
        row.text(signed(value), x, 11, align=0.5)
    qualities = [
        f"{weapon.kind.title()} ({weapon.skill.label})",
        "two-handed" if weapon.two_handed else "",
        "" if weapon.specialty == NO_SPECIALTY else weapon.specialty,
    ]
    qualities += [FAMILIES.get(family, family) for family in dict.fromkeys(weapon.effects)]
    details = " ".join(" · ".join(filter(None, qualities)).split())
    row.height = max(below, row.passage(details, _DETAILS, 2.5, width - _DETAILS, QUIET)) + 1.5
    row.line(0, row.height, width)
    return row


def _armour(armour: Armour) -> str:
    if armour == Armour():
        return ""
    penalty = f", {signed(armour.penalty)} to Might and Speed skills{' (waived)' if armour.waived else ''}"
    return f"Armour: {armour.name} stops {armour.stops}".replace(":  ", ": ") + (
        penalty if armour.penalty else ""
    )


def kung_fu(sheet: Sheet | None, width: float, tallest: float) -> list[PrintBlock]:
    """`tallest` is the height of a whole column."""
    blocks = [heading("Kung fu", width, "Each technique once a round")]
    for style in sheet.styles if sheet else ():
        blocks.append(_style(style, width))
        again = _style(replace(style, name=f"{style.name}, continued"), width)
        for at, technique in enumerate(style.techniques):
            parts = whole(_technique(technique, width), tallest - again.height)
            parts[0].heading = again if at else None
            blocks += [*parts, PrintBlock(3.5)]
        blocks.append(PrintBlock(3))
    return blocks


def _style(style: Style, width: float) -> PrintBlock:
    title = PrintBlock(leads=bool(style.techniques))
    level = f"{style.colour.label} · Level {style.level}" if style.colour else f"Level {style.level}"
    room = width - title.text(level, width, 10.5, SMALL, align=1) - 10
    below = title.passage(" ".join(style.name.split()), 0, 1, room, Type(9.5, bold=True, serif=True))
    title.height = title.passage(" ".join(style_details(style).split()), 0, below, width, SMALL) + 2
    return title


def _technique(technique: Technique, width: float) -> list[PrintBlock]:
    cost, mechanics, text = technique.cost, technique.mechanics, technique.text.strip()
    lines = [f"Gives: {mechanics}"] if str(mechanics) not in ("", text) else []
    # A reminder that the text holds is on the paper already.
    lines += [f"Reminder: {each}" for each in mechanics.reminders if not holds(text, each)]
    body = paragraph(text, width, Type(8, SOFT), indent=13)
    body += paragraph("\n".join(lines), width, Type(8, INK), indent=13)
    colours = {part.colour for part in cost.parts}
    colour = CHI[cost.colour] if cost.colour and colours == {cost.colour} else SOFT
    face, row = Type(7.5, colour, bold=True), PrintBlock(leads=bool(body))
    beside = face.width(str(cost)) < width / 2
    price = min(face.width(str(cost)), width - 21) + 8
    row.text(str(technique.level), 1, 9, QUIET, most=10)
    room = width - 19 - price if beside else width - 13
    row.height = row.passage(" ".join(technique.name.split()), 13, 0.5, room, STRONG) + 0.5
    left, top = (width - price, 0.0) if beside else (13.0, row.height)
    row.text(str(cost), left + 4, top + 9, face, most=width - 21)
    row.box(left, top + 0.6, price, 11.4, colour, radius=3)
    row.height = max(row.height, top + 12.6)
    return [row, *body]


def story(sheet: Sheet | None, width: float) -> list[PrintBlock]:
    """It ends under the Notes heading, so that spare room can be ruled for more."""
    if not sheet:
        return [
            heading("Traits", width),
            *(line for group in TRAIT_GROUPS for line in writing_lines(1, width, group)),
            heading("Equipment", width),
            *writing_lines(1, width),
            heading("Destiny", width, "______ earned   ______ spent"),
            *writing_lines(1, width),
            heading("Origin and notes", width),
        ]
    specialties = [
        f"{each.skill.label}: {each.name} +{each.dice} ({pool_text(sheet, each.skill, each.name)})"
        for each in (() if specialties_fit(sheet) else sheet.specialties)
    ]
    sections = {
        "Specialties": paragraph("\n".join(specialties), width),
        "Origin": paragraph(sheet.origin.strip(), width),
        "Passion": paragraph(sheet.passion.strip(), width),
        "Traits": _traits(sheet, width),
        "Equipment": paragraph(sheet.equipment.strip(), width),
    }
    blocks = [block for title, body in sections.items() if body for block in (heading(title, width), *body)]
    if sheet.destiny:
        blocks.append(
            heading("Destiny", width, f"{sheet.destiny_left} left of {sheet.destiny_earned} earned")
        )
    for entry in sheet.destiny:
        lines = paragraph(
            entry.reason.strip() or ("Earned" if entry.amount > 0 else "Spent"), width, indent=28
        )
        lines[0].text(signed(entry.amount), 21, BODY.size, STRONG, align=1, most=21)
        blocks += lines
    return [*blocks, heading("Notes", width), *paragraph(sheet.notes.strip(), width)]


def _traits(sheet: Sheet, width: float) -> list[PrintBlock]:
    order = {group: index for index, group in enumerate(dict.fromkeys(each.group for each in sheet.traits))}
    blocks = []
    for group, members in groupby(
        sorted(sheet.traits, key=lambda each: order[each.group]), lambda each: each.group
    ):
        traits = list(members)
        text = " · ".join(
            each.name if each.rating is None else f"{each.name}\u00a0{each.rating}" for each in traits
        )
        lines = paragraph(text, width, indent=60) or [PrintBlock(BODY.leading)]
        if SMALL.width(group) <= 58:
            lines[0].text(group, 0, BODY.size, SMALL)
        else:
            blocks += paragraph(group, width, SMALL)
        described = [
            f"{each.name}: {about}"
            for each in traits
            if (about := ". ".join(filter(None, (*each.facts, each.description.strip()))))
        ]
        blocks += [*lines, *paragraph("\n".join(described), width, QUIET, indent=60), PrintBlock(1.5)]
    return blocks
