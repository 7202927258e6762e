from tests.support.dialogs import box, fill
from wotg_desktop.rules.dice import Reading
from wotg_desktop.rules.health import WoundLevel
from wotg_desktop.rules.table_rules import TableRules


def test_every_setting_is_saved_at_once_and_undone_from_the_dialog(desk):
    desk.open().menu("Campaign", "Table Rules")
    for text in ("Must take", "Weapon modifiers", "Show the odds", "Show the River", "Summed, 0", "Confirm"):
        desk.click(text)
    changed = TableRules(True, True, Reading.SUM_TENS, wounds_confirmed=True, odds=False, advisor=False)
    assert desk.state.table == changed
    desk.sees("your table’s own numbers")
    desk.press(*["Ctrl+Z"] * 6)
    assert desk.state.table == TableRules()
    assert not desk.find("Must take the best set").isChecked()
    desk.sees("is a placeholder")


def test_the_wound_table_is_edited_and_reset(desk):
    desk.open().menu("Campaign", "Table Rules")
    fill(desk, "Name, level 1", "Grazed")
    desk.press("Tab")
    desk.type("15")
    desk.press("Esc")
    assert desk.state.table.wounds[1] == WoundLevel("Grazed", -15, 0, 1)
    desk.menu("Campaign", "Table Rules")
    desk.click("Reset")
    assert desk.state.table.wounds_are_placeholder
    assert box(desk, "Name, level 1").text() == "Bruised"


def test_a_refused_number_stays_where_it_was_typed(desk):
    desk.open().menu("Campaign", "Table Rules")
    fill(desk, "Colours lost, level 2", "9\n")
    desk.sees("Wounded’s colours lost must be from 0 to 5, not 9.")
    assert box(desk, "Colours lost, level 2").text() == "9"
    assert desk.state.table == TableRules()


def test_the_chi_modifiers_are_confirmed_edited_and_reset_apart_from_the_wounds(desk):
    desk.open().menu("Campaign", "Table Rules")
    desk.click("Confirm the Chi modifiers")
    assert desk.state.table == TableRules(chi_modifiers_confirmed=True)
    fill(desk, "Chi modifier, 3–4", "12")
    fill(desk, "Colours lost, level 2", "9")
    fill(desk, "Chi modifier, 7 and up", "x\n")
    assert desk.state.table.chi_modifiers == (5, 12, 15, 20)
    desk.click("Reset the Chi modifiers")
    assert desk.state.table == TableRules()
    assert (box(desk, "Chi modifier, 7 and up").text(), box(desk, "Colours lost, level 2").text()) == (
        "+20",
        "9",
    )
