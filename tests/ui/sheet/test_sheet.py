"""Reading and playing from the sheet, through the real window."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea, QWidget

from tests.support.sheet_folk import BANDITS, GUARD, MEI, WEN, cast
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.character.vitals import Adjust, DealDamage
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Colour, Skill


@pytest.fixture
def table(desk):
    desk.open(*cast(WEN, MEI, GUARD, BANDITS))
    desk.store.select(["wen"])
    return desk


def sheet(desk):
    return desk.window.table.sheet


def click(desk, *names):
    for name in names:
        desk.click(name, within=sheet(desk))


def shows(desk, *texts):
    desk.settle()
    desk.sees(*texts, within=sheet(desk))


def value(desk, name):
    return desk.find(name, QAbstractButton, sheet(desk)).accessibleDescription()


def test_with_nobody_it_offers_a_first_character(desk):
    desk.open()
    shows(desk, "No character yet", "Import a character", "Paste a sheet")
    click(desk, "New character")
    assert sheet(desk).editing


def test_pools_count_specialties_and_explain_themselves(table):
    pools = [value(table, f"Roll {n}") for n in ("Climb", "Athletics", "Melee (swords)", "Senses (weather)")]
    assert pools == ["1 die", "4 dice", "5 dice", "4 dice"]
    assert value(table, "Roll Melee") == "4 dice, 5 with swords, which is in hand"
    melee = table.find("Roll Melee")
    melee.setFocus()
    tip = QTextDocumentFragment.fromHtml(melee.toolTip()).toPlainText()
    assert tip == "5 dice: Melee 3 + swords 1 + talent 1\nLacquered coat −5"


@pytest.mark.parametrize(
    ("name", "skill", "specialties"),
    [("Roll Dodge", Skill.DODGE, ()), ("Roll Senses (weather)", Skill.SENSES, ("weather",))],
)
def test_a_click_on_a_skill_starts_its_roll(table, name, skill, specialties):
    click(table, name)
    roll = table.state.task.roll
    assert (roll.who, roll.skill, roll.specialties) == ("wen", skill, specialties)


def test_pips_spend_and_regain_without_taking_the_focus(table):
    before = QApplication.focusWidget()
    click(table, "Spend Jade chi", "Spend Jade chi", "Regain Jade chi", "Spend Aura", "Gain Xia Joss")
    vitals = table.who("Wen").vitals
    assert (vitals.chi[Colour.JADE], vitals.aura, vitals.xia_joss) == (3, 1, 1)
    assert value(table, "Jade chi") == "3 of 4"
    assert QApplication.focusWidget() is before


def test_the_keyboard_reaches_pips_and_keeps_its_place(table):
    table.find("Jade chi").setFocus()
    table.press("Tab", "Return", "Space", "Down", "Return")
    assert table.who("Wen").chi[Colour.JADE] == 3
    assert table.store.selection == ("wen",)


def test_a_pool_too_big_for_pips_shows_figures(table):
    table.store.do(Adjust(("wen",), Colour.GOLD, 10))
    table.press("F6")
    table.sees("12/2")
    table.click("Spend Gold chi")
    table.sees("11/2")


def test_a_wound_says_its_penalty_and_marks_the_colour_that_stops(table):
    assert "placeholder" not in table.text(sheet(table))
    table.store.do(DealDamage(("wen",), 19))
    shows(table, "Bruised · 61/80", "Athletics −5 · Silver not regained", "placeholder")
    assert "does not return" in value(table, "Silver chi")
    assert value(table, "White chi") == "2 of 2"
    table.press("Ctrl+Z")
    shows(table, "Fresh · 80/80")


def test_damage_is_set_from_the_health_bar(table):
    click(table, "Health")
    table.type("33\n")
    shows(table, "Wounded · 47/80")


def test_an_effect_says_how_it_ends_and_can_be_ended(table):
    table.store.do(PutEffect(("wen",), "downing", offer=False))
    shows(table, "Prone", "Athletics 15")
    click(table, "Prone")
    table.click("End it now")
    assert table.who("Wen").vitals.effects == ()


def test_a_technique_is_paid_for_shown_in_force_and_ended(table):
    table.press("I")
    table.store.select(["wen"])
    click(table, "Kung fu", "Use Bend and Return")
    assert table.who("Wen").chi[Colour.CRIMSON] == 3
    shows(table, "Already used this round", "In force")
    click(table, "End Bend and Return")
    assert table.who("Wen").vitals.boosts == ()


def test_gear_and_dice_change_without_the_editor(table):
    click(table, "Gear", "Wield Punt pole", "Waive", "Totals")
    wen = table.who("Wen")
    assert (wen.held.name, wen.sheet.armour.waived, wen.sheet.dice) == ("Punt pole", True, DiceMode.TOTALS)


def test_the_next_page_key_reaches_the_story(table):
    table.press("Shift+T", "Shift+T", "Shift+T")
    shows(table, "Loyalty 4", "Owes Pei a favour.", "Destiny 7", "of 12 earned", "Plan Destiny")


def test_foes_and_mobs_get_short_sheets(table):
    table.store.select(["guard"])
    shows(table, "5 dice for every skill")
    assert "Wu Wei" not in table.text(sheet(table))
    table.store.select(["bandits"])
    table.store.do(DealDamage(("bandits",), 5))
    shows(table, "Thinned · 7 of 12", "20\nDefence", "+5\nDamage")
    assert "Joss" not in table.text(sheet(table))
    click(table, "Another skill")
    table.type("climb\n")
    assert table.state.task.roll.skill is Skill.CLIMB


def test_the_play_layout_shows_everything_at_once_on_a_big_screen(desk):
    desk.open(*cast(WEN), solo=True).window.resize(2560, 1440)
    shows(desk, "Roll Stealth", "Use Second Ripple", "Wield Punt pole", "Loyalty 4", "Destiny 7")


def test_what_is_repainted_piecemeal_matches_a_fresh_picture(table):
    table.settle()
    table.store.do(DealDamage(("wen",), 3))
    click(table, "Spend Jade chi", "Gain Corrupt Joss", "Faces")
    panel, window = sheet(table), table.window
    area = panel.rect().translated(panel.mapTo(window, panel.rect().topLeft()))
    on_screen = QApplication.primaryScreen().grabWindow(window.winId()).toImage().copy(area)
    assert on_screen == window.grab(area).toImage().convertToFormat(on_screen.format())


@pytest.mark.parametrize("solo", [False, True])
@pytest.mark.parametrize("scale", [100, 150])
def test_no_page_spills_sideways_and_every_control_has_a_name(desk, solo, scale):
    desk.open(*cast(replace(WEN, name="李偉 <b>Li</b> & Wu of the Nine Willow Gates")), solo=solo)
    desk.window.restyle(text_scale=scale)
    desk.window.resize(1280, 640)
    for page in range(9):
        if page == 4:
            desk.press("Ctrl+E")
        sheet(desk).next_tab()
        desk.settle()
        (area,) = (each for each in sheet(desk).findChildren(QScrollArea) if each.isVisible())
        canvas = area.widget()
        assert canvas.width() <= area.viewport().width()
        children = canvas.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        controls = [each for each in children if each.isVisible()]
        assert controls
        for each in controls:
            assert each.accessibleName()
            assert each.x() >= 0 and each.geometry().right() < area.viewport().width(), each.accessibleName()


def test_a_line_with_an_accent_sits_level_with_one_without(desk):
    def first_letter(name):
        desk.open(*cast(replace(MEI, name=name)))
        page = desk.find("Character sheet").grab().toImage().copy(54, 0, 14, 26)
        return [y for y in range(26) if any(page.pixel(x, y) != page.pixel(0, 0) for x in range(14))]

    assert first_letter("Lán") == first_letter("Lan") != []
