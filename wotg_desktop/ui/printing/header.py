"""The top of the sheet: the portrait, the name, and the five attributes with their chi and skills."""

from dataclasses import replace

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage

from wotg_desktop.rules.character import Character
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import COLOUR_OF, ELEMENT_OF, SKILLS_OF, Attribute, Colour, Skill
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.words import dice_count, signed
from wotg_desktop.ui.printing.block import PrintBlock
from wotg_desktop.ui.printing.typography import BODY, CHI, CINNABAR, QUIET, RULE, SMALL, SOFT, STRONG, Type

_PORTRAIT = QSize(68, 80)
_PORTRAIT_DETAIL = 5  # Pixels to a point.
_GAP = 6
_PAD = 6
_BLANK_PIPS = 7
_CARD_SPECIALTIES = 8


def masthead(character: Character | None, width: float) -> PrintBlock:
    block = PrintBlock()
    image = _portrait(character.portrait) if character else None
    left = _PORTRAIT.width() + 14 if image or not character else 0
    if image:
        block.picture(image, 0, 0, _PORTRAIT.width(), _PORTRAIT.height())
    if left:
        block.box(0, 0, _PORTRAIT.width(), _PORTRAIT.height(), SOFT if image else RULE, radius=0)
    room = width - left
    block.text("WEAPONS OF THE GODS", left, 7, Type(7, CINNABAR, bold=True))
    fields = dict.fromkeys(("Archetype", "Rank", "Passion", "Player"), "")
    if character:
        sheet = character.sheet
        sizes = (Type(size, bold=True, serif=True) for size in (25, 21, 17))
        face = next(
            (each for each in sizes if each.width(sheet.name) <= room), Type(14, bold=True, serif=True)
        )
        below = block.passage(" ".join(sheet.name.split()), left, 10, room, face)
        below = block.passage(
            " ".join(sheet.epithet.split()), left, below - 2, room, Type(10.5, SOFT, serif=True, italic=True)
        )
        kind = sheet.archetype.label if sheet.wulin else f"{sheet.archetype.label}, outside the Wulin"
        fields = {"Archetype": "Mob" if sheet.mob else kind, "Rank": sheet.rank, "Player": sheet.player}
    else:
        block.text("Portrait", _PORTRAIT.width() / 2, 43, SMALL, align=0.5)
        for label, start, end in (("Name", 0, 0.65), ("Epithet", 2 / 3 + 0.008, 1)):
            block.text(label, left + start * room, 44, SMALL)
            block.line(left + start * room, 48, left + end * room)
        below = 0
    top = max(below + 4, _PORTRAIT.height() - 15 if left else 0)
    step = (room + 12) / len(fields)
    bottom = top + 15
    for index, (label, value) in enumerate(fields.items()):
        x = left + index * step
        used = block.text(label, x, top + 10, SMALL) + 6
        below = block.passage(" ".join(value.split()), x + used, top + 0.5, step - 12 - used, Type(9.5))
        bottom = max(bottom, below + 1.5)
    for index in range(len(fields)):
        block.line(left + index * step, bottom, left + (index + 1) * step - 12)
    block.height = bottom + 12
    return block


def _portrait(data: bytes) -> QImage | None:
    """The picture cropped to the frame, and no finer than a printer can use."""
    image = QImage.fromData(data)
    if image.isNull():
        return None
    size = _PORTRAIT * _PORTRAIT_DETAIL
    crop = size.scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    area = QRect(
        (image.width() - crop.width()) // 2,
        (image.height() - crop.height()) // 3,
        crop.width(),
        crop.height(),
    )
    return image.copy(area).scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def specialties_fit(sheet: Sheet) -> bool:
    """Whether the specialties go under their skills. If not, they have a list of their own."""
    by_attribute = (
        [each for skill in skills for each in sheet.specialties_of(skill)] for skills in SKILLS_OF.values()
    )
    return all(sum(1 + len(each.name) // 16 for each in own) <= _CARD_SPECIALTIES for own in by_attribute)


def pool_text(sheet: Sheet, skill: Skill, *specialties: str) -> str:
    return f"{dice_in(sheet.skill_pool(skill, specialties))}d"


def attribute_cards(sheet: Sheet | None, table: TableRules, width: float) -> PrintBlock:
    block = PrintBlock()
    each = (width + _GAP) / len(Attribute) - _GAP
    pips = {a: sheet.chi_maximum(COLOUR_OF[a]) if sheet else _BLANK_PIPS for a in Attribute}
    across = int((each - 2 * _PAD + 2) // 12.4)
    rows = max(-(-count // across) for count in pips.values())
    cards = [_card(sheet, table, attribute, each, pips[attribute], across, rows) for attribute in Attribute]
    height = max(card.height for card in cards)
    for index, (attribute, card) in enumerate(zip(Attribute, cards, strict=True)):
        x = index * (each + _GAP)
        block.box(x, 0, each, height, RULE, radius=0)
        block.line(x - 0.3, 0, x + each + 0.3, CHI[COLOUR_OF[attribute]], 2.2)
        block.place(card, x, 0)
    key = "Rating, then dice: skill and specialty, and one more if the attribute is at least that sum."
    if sheet and sheet.pool:
        key = f"One pool of {dice_count(sheet.pool)} serves every skill that has no rating."
    from_table = sheet and _has_modifiers(sheet) and len(sheet.chi_modifiers) < len(Colour)
    if from_table and table.chi_modifiers_are_placeholder:
        key += " The table of Chi modifiers is a placeholder."
    block.text(key, 0, height + 10, SMALL, most=width)
    block.height = height + 11
    return block


def _card(
    sheet: Sheet | None,
    table: TableRules,
    attribute: Attribute,
    width: float,
    pips: int,
    across: int,
    rows: int,
) -> PrintBlock:
    card, colour, right = PrintBlock(), COLOUR_OF[attribute], width - _PAD
    title = Type(11, bold=True, serif=True)
    card.text(attribute.label, _PAD, 17, title, most=width - 34)
    if sheet:
        card.text(
            str(sheet.attribute(attribute)), right, 18, replace(title, size=15, colour=CHI[colour]), align=1
        )
    else:
        card.box(right - 17, 6, 17, 17, CHI[colour])
    # The blank sheet has no line to spare for the modifier.
    chi = f"{colour.label} chi · {ELEMENT_OF[colour]}" + ("" if sheet else " · mod ___")
    card.text(chi, _PAD, 29 if sheet else 30, Type(7, CHI[colour]), most=width - 2 * _PAD)
    for index in range(pips):
        card.pip(_PAD + 0.4 + index % across * 12.4, 34 + index // across * 12.4, 9.6, CHI[colour])
    y = 36 + rows * 12.4
    if sheet and _has_modifiers(sheet):
        favoured = ", favoured" if colour is sheet.favoured_colour else ""
        modifier = f"Modifier {signed(sheet.chi_modifier(colour, table))}{favoured}"
        card.text(modifier, _PAD, y + 5.5, Type(7, CHI[colour]), most=width - 2 * _PAD)
        y += 9
    card.line(_PAD, y, right)
    y += 2
    for skill in SKILLS_OF[attribute]:
        y = _skill(card, sheet, skill, y, right) if sheet else _blank_skill(card, skill, y, right)
    card.height = y + 5
    return card


def _has_modifiers(sheet: Sheet) -> bool:
    return sheet.wulin and not sheet.mob


def _skill(card: PrintBlock, sheet: Sheet, skill: Skill, y: float, right: float) -> float:
    rating = sheet.rating(skill)
    card.text(
        skill.label, _PAD, y + 10.5, BODY if rating else QUIET, most=right - _PAD - (31 if rating else 20)
    )
    if rating:
        card.text(str(rating), right - 21, y + 10.5, align=1, most=8)
    card.text(pool_text(sheet, skill), right, y + 10.5, STRONG if rating else QUIET, align=1, most=17)
    y += 13.5
    face = Type(7.5, SOFT, italic=True)
    for each in sheet.specialties_of(skill) if specialties_fit(sheet) else ():
        card.text(pool_text(sheet, skill, each.name), right, y + 6.5, STRONG, align=1, most=17)
        y = card.passage(
            f"{' '.join(each.name.split())} +{each.dice}", _PAD + 5, y - 1, right - _PAD - 23, face
        )
    return y


def _blank_skill(card: PrintBlock, skill: Skill, y: float, right: float) -> float:
    card.text(skill.label, _PAD, y + 12, Type(8), most=right - _PAD - 33)
    card.line(right - 31, y + 13.5, right - 20, SOFT)
    card.line(right - 16, y + 13.5, right - 5, SOFT)
    card.text("d", right, y + 12, SMALL, align=1)
    return y + 16
