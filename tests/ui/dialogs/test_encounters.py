from tests.support.dialogs import AWKWARD, add, box, fill, page, press_on_row, rows
from tests.support.table import foe
from wotg_desktop.game.campaign.encounters import SaveEncounter
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.rules.text.foe_line import Troop

OLD_GUARD = foe("Yamen guard", health=40)
FORD = SaveEncounter(Encounter("Ford", ((Troop(OLD_GUARD),),)))


def test_typed_foes_start_in_one_click_and_the_heroes_are_not_reset(desk):
    desk.open(add("Wen"), DealDamage(("Wen",), 9)).menu("Campaign", "Encounters")
    desk.type(AWKWARD)
    fill(desk, "Foes", "Thug x2 5d\n---\nyamen guard hidden")
    assert "2 × Thug  5 dice" in page(desk)
    assert "Wave 2, in reserve\nYamen guard  4 dice" in page(desk)
    press_on_row(desk, AWKWARD, "Start")
    assert desk.dialog is None
    assert [desk.state.characters[place.who].name for place in desk.state.fight.order] == [
        "Wen",
        "Thug 1",
        "Thug 2",
    ]
    assert desk.who("Wen").vitals.damage == 9
    assert (desk.who("Yamen guard").vitals.wave, desk.who("Yamen guard").vitals.hidden) == (1, True)


def test_waves_are_built_from_the_library_by_mouse(desk):
    desk.open().menu("Campaign", "Encounters")
    press_on_row(desk, "Street tough", "Add")
    press_on_row(desk, "Street tough", "Add")
    desk.click("Next wave")
    press_on_row(desk, "Street tough", "Add")
    (encounter,) = desk.state.encounters.values()
    assert [[troop.copies for troop in wave] for wave in encounter.waves] == [[2], [1]]


def test_editing_keeps_the_stored_sheet_over_its_namesake_in_the_library(desk):
    desk.open(FORD).menu("Campaign", "Encounters")
    fill(desk, "Foes", "Yamen guard x3")
    desk.press("Esc")
    assert [each.waves for each in desk.state.encounters.values()] == [((Troop(OLD_GUARD, 3),),)]


def test_a_bad_line_is_named_blocks_the_start_and_survives_closing(desk):
    desk.open(FORD).menu("Campaign", "Encounters")
    fill(desk, "Foes", "Thug\nOgre 5d wings")
    assert "Line 2: “wings” is not understood" in page(desk)
    press_on_row(desk, "Ford", "Start")
    assert desk.state.fight is None
    desk.press("Esc")
    desk.menu("Campaign", "Encounters")
    assert box(desk, "Foes").text() == "Thug\nOgre 5d wings"


def test_deleting_is_undone(desk):
    desk.open(FORD).menu("Campaign", "Encounters")
    desk.click("Delete")
    assert desk.state.encounters == {}
    desk.press("Ctrl+Z")
    assert "Ford" in rows(desk, "Encounters")
