"""Editing a sheet in place, through the real window."""

import struct
import zlib

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QWheelEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from tests.support.sheet_folk import MEI, REED, WEN, cast
from wotg_desktop.game.campaign.roster import Remove
from wotg_desktop.rules.gear import Armour, Weapon, WeaponKind
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.sheet import DestinyEntry, DiceMode, Mob, Side, Specialty, Trait
from wotg_desktop.rules.skills import Archetype, Attribute, Colour, Skill
from wotg_desktop.storage.characters.portrait import portrait_size
from wotg_desktop.storage.user.library import Library, change_library, load_library
from wotg_desktop.ui.canvas.canvas import Canvas


@pytest.fixture
def table(desk):
    """Mei's blank sheet, open for editing."""
    desk.open(*cast(MEI, WEN))
    desk.store.select(["mei"])
    click(desk, "Edit")
    return desk


def panel(desk):
    return desk.window.table.sheet


def mei(desk):
    return desk.state.characters["mei"].sheet


def click(desk, *names):
    for name in names:
        desk.click(name, within=panel(desk))


def field(desk, name):
    fields = panel(desk).findChildren(QLineEdit) + panel(desk).findChildren(QPlainTextEdit)
    return next(each for each in fields if each.isVisible() and each.accessibleName() == name)


def fill(desk, name, text):
    field(desk, name).setFocus()
    field(desk, name).selectAll()
    desk.type(text)


def test_a_first_character_by_keys_alone(desk):
    desk.open()
    desk.press("Ctrl+Shift+N")
    desk.type("Lan")
    desk.press("Tab", "Tab", "Space", "Tab")
    for digit in "431020" + "35":
        desk.press("Tab", digit)
    desk.press("Esc")
    sheet = desk.who("Lan").sheet
    assert (sheet.archetype, sheet.attributes[Attribute.MIGHT]) == (Archetype.COURTIER, 4)
    assert sheet.skills == {Skill.ATHLETICS: 3, Skill.CLIMB: 1, Skill.HARDINESS: 2, Skill.INITIATIVE: 5}
    assert QApplication.focusWidget() is desk.window.table
    desk.sees("Courtier", "Speed 3", within=panel(desk))


def test_ratings_and_specialties_by_mouse(table):
    click(
        table, "Raise Melee", "Raise Melee", "Lower Might", "Lower Climb", "Raise Mobility", "Add specialty"
    )
    table.choose("Melee")
    table.type("spears\n")
    click(table, "Raise Dice for spears", "Raise Dice for spears", "Done")
    sheet = mei(table)
    assert (sheet.skills, sheet.attributes[Attribute.MIGHT], sheet.mobility) == ({Skill.MELEE: 2}, 1, 5)
    assert sheet.specialties == (Specialty(Skill.MELEE, "spears", 2),)
    assert not panel(table).editing


def test_a_field_is_one_step_and_undo_shows_in_it(table):
    steps = table.store.session.cursor
    fill(table, "Health", "２５")
    assert mei(table).health == 15
    table.press("Return", "Tab")
    assert (mei(table).health, table.store.session.cursor) == (25, steps + 1)
    table.press("Ctrl+Z")
    assert (mei(table).health, field(table, "Health").text()) == (15, "15")


def test_the_wheel_changes_nothing(table):
    at, none = QPointF(3, 3), Qt.KeyboardModifier.NoModifier
    wheel = QWheelEvent(
        at, at, QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, none, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(field(table, "Might"), wheel)
    click(table, "Done")
    assert mei(table).attributes[Attribute.MIGHT] == 2


@pytest.mark.parametrize(
    "interruption",
    [
        lambda desk: click(desk, "Done"),
        lambda desk: click(desk, "Gear"),
        lambda desk: desk.press("Ctrl+E"),
        lambda desk: desk.store.select(["wen"]),
        lambda desk: desk.press("Ctrl+Shift+N"),
        lambda desk: desk.window.restyle(theme="light"),
        lambda desk: desk.store.set_playing(True),
        lambda desk: desk.restart(),
    ],
    ids=["done", "page", "key", "selection", "new character", "theme", "layout", "closing"],
)
def test_half_typed_text_goes_to_the_right_character(table, interruption):
    fill(table, "Health", "21")
    interruption(table)
    table.settle()
    assert (mei(table).health, table.who("Wen").sheet.health) == (21, 16)


def test_half_typed_text_never_reaches_another_campaign(table):
    fill(table, "Health", "21")
    table.open(*cast(MEI), name="Other")
    assert mei(table).health == 15


def test_the_editor_stays_on_its_character_until_they_are_gone(table):
    table.store.select(["wen"])
    click(table, "Raise Ride")
    assert (mei(table).rating(Skill.RIDE), table.who("Wen").sheet.rating(Skill.RIDE)) == (1, 0)
    table.store.do(Remove(("mei",)))
    table.settle()
    assert not panel(table).editing
    table.sees("The Heron", within=panel(table))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("Melee", "99", "Melee must be from 0 to 20, not 99."),
        ("Health", "lots", "Health must be a whole number"),
        ("Name", " ", "A character needs a name."),
    ],
)
def test_a_refusal_is_shown_and_the_text_is_kept(table, name, text, message):
    before = mei(table)
    fill(table, name, text)
    table.press("Tab")
    click(table, "Done")
    table.sees(message, within=panel(table))
    assert (field(table, name).text(), field(table, name).hasFocus()) == (text, True)
    table.press("Esc")
    assert (panel(table).editing, mei(table)) == (False, before)


def test_chi_modifiers_the_favoured_colour_and_passion(table):
    click(table, "Setup", "Raise Jade modifier", "Favoured: Gold")
    fill(table, "Gold modifier", "25")
    click(table, "Story")
    fill(table, "Passion", "To see the sea")
    click(table, "Done")
    sheet = mei(table)
    assert (sheet.chi_modifiers, sheet.favoured) == ({Colour.JADE: 10, Colour.GOLD: 25}, Colour.GOLD)
    tips = [each.tip for each in panel(table).findChild(Canvas).page.controls if isinstance(each.tip, str)]
    assert any("Chi modifier +25 · favoured colour" in each for each in tips)
    assert any("Chi modifier +5 (a placeholder" in each for each in tips)
    click(table, "Story")
    table.sees("Passion", "To see the sea", within=panel(table))


def test_weapons_and_armour(table):
    click(table, "Gear", "Add weapon")
    for text in ("Maul", "-5", "5", "15"):
        table.type(text)
        table.press("Tab")
    click(table, "Maul: Brutal", "Maul: Two hands", "Maul: Stunning", "Raise Armour stops")
    fill(table, "Maul specialty", "hammers")
    fill(table, "Armour name", "Hide")
    fill(table, "Armour penalty", "5")
    fill(table, "Equipment", "Rope\nLamp")
    click(table, "Add weapon")
    table.type("Maul\n")
    table.sees("Mei already has a weapon called Maul.")
    table.type("Knife")
    click(table, "Remove New weapon")
    sheet = mei(table)
    assert sheet.weapons == (Weapon("Maul", -5, 5, 15, WeaponKind.BRUTAL, True, "hammers", ("stunning",)),)
    assert (sheet.armour, sheet.equipment) == (Armour("Hide", 5, -5), "Rope\nLamp")


def test_a_style_goes_to_another_sheet_by_way_of_the_library(table):
    click(table, "Done")
    table.store.select(["wen"])
    click(table, "Kung fu", "Edit", "Save Reed in the Current to the library", "Done")
    table.store.select(["mei"])
    click(table, "Add kung fu")
    for _ in range(2):
        click(table, "From the library")
        table.type("reed in the c\n")
    assert mei(table).styles[0] == REED
    assert len({each.name for each in mei(table).techniques}) == 6


def test_saving_replaces_a_namesake_in_another_letter_case_and_keeps_it_aside(table):
    change_library(table.store.folders, lambda library: Library(styles=(Style(REED.name.upper()),)))
    click(table, "Done")
    table.store.select(["wen"])
    click(table, "Kung fu", "Edit", "Save Reed in the Current to the library")
    table.sees("The earlier one can be put back")
    library = load_library(table.store.folders)[0]
    assert (library.styles, library.removed[-1].styles) == ((REED,), (Style(REED.name.upper()),))


def test_the_story_and_the_ledger(table):
    click(table, "Story", "Add virtue")
    table.type("Honour")
    table.press("Tab", "3")
    for name in ("Epithet", "Rank", "Player", "Origin", "Notes"):
        fill(table, name, f"<b>{name}")
    table.press("Ctrl+Shift+L")
    click(table, "Add Destiny earned")
    table.type("12\nThe ferry")
    click(table, "Done")
    sheet = mei(table)
    assert (sheet.traits, sheet.destiny) == (
        (Trait("Virtues", "Honour", 3),),
        (DestinyEntry(12, "The ferry"),),
    )
    texts = (sheet.epithet, sheet.rank, sheet.player, sheet.origin, sheet.notes)
    assert texts == ("<b>Epithet", "<b>Rank", "<b>Player", "<b>Origin", "<b>Notes")


def test_setup(table):
    click(table, "Setup", "The GM", "Faces", "Raise Jade maximum", "Stop White sooner")
    sheet = mei(table)
    assert (sheet.side, sheet.dice, sheet.chi_maxima) == (Side.FOE, DiceMode.FACES, {Colour.JADE: 3})
    assert sheet.chi_order[-2:] == (Colour.SILVER, Colour.WHITE)
    click(table, "In the Wulin")
    assert (mei(table).aura, mei(table).river_size, sum(table.who("Mei").chi.values())) == (0, 0, 0)
    click(table, "In the Wulin")
    assert (mei(table).aura, mei(table).river_size, sum(table.who("Mei").chi.values())) == (2, 2, 10)
    click(table, "Mob", "Skills", "Raise Head count", "Raise Dice")
    fill(table, "Fixed defence", "20\n")
    assert (mei(table).mob, mei(table).pool) == (Mob(11, 20), 4)


def choose_portrait(desk, path):
    click(desk, "Story", "Choose a portrait")
    desk.choose_file(path)


@pytest.mark.parametrize("kind", [QImage.Format.Format_RGB32, QImage.Format.Format_ARGB32])
def test_a_portrait_is_scaled_down_and_can_be_removed(table, tmp_path, kind):
    image = QImage(900, 1200, kind)
    image.fill(0x80336699)
    image.save(str(tmp_path / "mei.png"))
    choose_portrait(table, tmp_path / "mei.png")
    assert portrait_size(table.who("Mei").portrait) == (360, 480)
    click(table, "Remove the portrait")
    assert table.who("Mei").portrait == b""


def png_claiming(width, height):
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT", b"IEND")
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"not a picture", "cannot be read as a picture"), (png_claiming(9000, 9000), "is 9,000 by 9,000")],
    ids=["not a picture", "too many pixels"],
)
def test_a_bad_portrait_is_refused(table, tmp_path, data, message):
    (tmp_path / "bad.png").write_bytes(data)
    choose_portrait(table, tmp_path / "bad.png")
    table.sees(message, within=panel(table))
    assert table.who("Mei").portrait == b""


def test_tab_goes_on_from_whatever_was_clicked_and_never_back_to_the_name(desk):
    desk.open().press("Ctrl+Shift+N")
    desk.type("Fern")
    desk.press("Tab")
    desk.click("Scholar")
    desk.press("Tab")
    desk.type("3")
    desk.press("Ctrl+E")
    assert desk.who("Fern").sheet.archetype == "scholar" and not desk.window.table.sheet.editing
