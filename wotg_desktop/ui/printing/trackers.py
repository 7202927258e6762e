"""What a player marks in pencil during a fight: health, the River, Aura and Joss."""

from wotg_desktop.rules.character import Character, fresh
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import AURA_SKILL, RECOVERY_SKILL, Colour
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.words import signed
from wotg_desktop.ui.printing.block import PrintBlock, heading
from wotg_desktop.ui.printing.typography import BODY, INK, QUIET, SMALL, STRONG, WATER

_SIDE = 150
_GUTTER = 18
_MOST_BOXES = 50
_MOST_HEADS = 150
_BLANK_BOXES = 20
_BLANK = Sheet("", river_size=4, aura=5)


def trackers(character: Character | None, table: TableRules, width: float) -> PrintBlock:
    sheet = character.sheet if character else None
    is_mob = bool(sheet and sheet.mob)
    room = width if is_mob else width - _SIDE - _GUTTER
    block = _head_count(character, room) if character and is_mob else _health(sheet, table, room)
    if character and (state := _state(character)):
        block.height = block.passage(f"When printed: {state}.", 0, block.height, room, SMALL)
    if not is_mob:
        side = _river_and_joss(sheet)
        block.place(side, width - _SIDE, 0)
        block.height = max(block.height, side.height)
    return block


def _boxes(block: PrintBlock, count: int, x: float, y: float, width: float, across: int) -> float:
    """Tick boxes in fives. Gives the place below them."""
    step = min((width - 3 * ((across - 1) // 5)) / across, 11.5)
    for index in range(count):
        column = index % across
        block.box(x + column * step + column // 5 * 3, y + index // across * 12, step - 2, step - 2)
    return y + -(-count // across) * 12


def _health(sheet: Sheet | None, table: TableRules, width: float) -> PrintBlock:
    block = PrintBlock()
    points = sheet.health if sheet else _BLANK_BOXES
    aside = f"{points} points a level" if sheet else "______ points a level"
    block.place(heading("Health", width, f"{aside}; Dying when all five are gone"), 0, 0)
    columns = {"Athletics": width - 78, "Others": width - 46, "Chi lost": width - 14}
    for label, x in columns.items():
        block.text(label, x, 33, SMALL, align=0.5, most=30)
    y = 37.0
    for wound in table.wounds:
        block.text(wound.name, 0, y + 7.7, BODY, most=44)
        for value, x in zip((wound.athletics, wound.others), columns.values(), strict=False):
            block.text(signed(value) if value else "–", x, y + 7.7, BODY if value else QUIET, align=0.5)
        lost = wound.colours_lost
        letters = "".join(c.letter for c in sheet.chi_order[-lost:]) if sheet and lost else str(lost or "–")
        block.text(letters, columns["Chi lost"], y + 7.7, BODY if lost else QUIET, align=0.5, most=28)
        if points <= _MOST_BOXES:
            y = _boxes(block, points, 48, y, width - 144, min(points, 25)) + 2.5
        else:
            block.line(48, y + 10, width - 100)
            y += 14.5
    note = "Chi lost: the colours that do not return at the end of a round."
    if table.wounds_are_placeholder:
        note += " These levels and penalties are a placeholder: check them against the rulebook."
    block.height = block.passage(note, 0, y, width, SMALL)
    return block


def _head_count(character: Character, width: float) -> PrintBlock:
    block, count, mob = PrintBlock(), character.capacity, character.sheet.mob
    defence = f"; fixed defence {mob.defence}" if mob and mob.defence is not None else ""
    block.place(heading("Head count", width, f"{count:,} in the mob{defence}"), 0, 0)
    if count <= _MOST_HEADS:
        block.height = _boxes(block, count, 0, 30, width, 40) + 2
    else:
        block.line(0, 46, width)
        block.height = 50
    return block


def _state(character: Character) -> str:
    """The boxes are left empty for the pencil, so what is already spent is given in words."""
    vitals, rested = character.vitals, fresh(character.sheet)
    parts = [f"{vitals.damage} {'lost' if character.sheet.mob else 'damage'}"] if vitals.damage else []
    parts += [f"{character.chi[c]} {c.label}" for c in Colour if character.chi[c] != rested.chi[c]]
    parts += [
        f"{n} {kind} Joss" for n, kind in ((vitals.xia_joss, "Xia"), (vitals.corrupt_joss, "Corrupt")) if n
    ]
    return ", ".join(parts + [effect.rules.state for effect in vitals.effects[:10]])


def _river_and_joss(sheet: Sheet | None) -> PrintBlock:
    block, sizes = PrintBlock(), sheet or _BLANK
    block.place(heading("River", _SIDE, "Wash, Float, Flow" if sheet else "Cross out spare slots"), 0, 0)
    size, across = (34.5, 4) if sizes.river_size <= 4 else (26.8, 5)
    for index in range(sizes.river_size):
        block.die(index % across * (size + 4), 28 + index // across * (size + 3), size, WATER)
    if not sizes.river_size:
        block.text("No slots", 0, 38, QUIET)
    y = 32 + max(-(-sizes.river_size // across) * (size + 3), 14)
    block.text("Aura", 0, y + 8, STRONG)
    for index in range(sizes.aura):
        block.pip(28 + index % 10 * 12.4, y + index // 10 * 12.4, 9.6, INK)
    y += max(-(-sizes.aura // 10), 1) * 12.4
    use = "Aura soaks, or adds dice to your archetype’s skill."
    if sheet:
        aura, recovery = AURA_SKILL[sheet.archetype], RECOVERY_SKILL[sheet.archetype]
        use = f"Aura soaks, or adds dice to {aura.label}.\nRecover chi with {recovery.label}."
    y = block.passage(use, 0, y, _SIDE, SMALL) + 4
    for label, x, box in (("Xia Joss", 0, 38), ("Corrupt Joss", 67, _SIDE - 23)):
        block.text(label, x, y + 12, STRONG, most=box - x - 3)
        block.box(box, y, 23, 18)
    block.height = y + 18
    return block
