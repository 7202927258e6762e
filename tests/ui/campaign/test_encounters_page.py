from PySide6.QtGui import QGuiApplication

from tests.support.dialogs import AWKWARD, add, box, fill
from tests.support.table import foe
from wotg_desktop.game.campaign.encounters import SaveEncounter
from wotg_desktop.game.campaign.roster import Remove
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.rules.notation.foe_line import Troop

OLD_GUARD = foe("Yamen guard", health=40)
FORD = SaveEncounter(Encounter("Ford", ((Troop(OLD_GUARD),),)))
GAO = add(foe("Serpent Lord Gao", health=30))


def only(desk):
    (encounter,) = desk.state.encounters.values()
    return encounter


def test_typed_foes_start_in_one_click_and_the_heroes_are_not_reset(desk):
    desk.open(add("Wen"), DealDamage(("Wen",), 9)).press("Ctrl+Shift+E")
    desk.click("+ New")
    desk.type(f"{AWKWARD}\nThug x2 5d\n---\nyamen guard hidden\n")
    desk.sees("5 dice", "expected in round 3", "from the library · 4 dice")
    fill(desk, "Encounter notes", "Rain from round 2")
    desk.click("Start")
    assert desk.order == ["Wen", "Thug 1", "Thug 2"]
    assert (desk.who("Wen").vitals.damage, desk.state.scene.name) == (9, "")
    assert (desk.who("Yamen guard").vitals.wave, desk.who("Yamen guard").vitals.hidden) == (1, True)
    notes = desk.find("Rain from round 2")
    assert notes.visibleRegion().boundingRect().height() >= notes.fontMetrics().height()


def test_a_slip_in_hidden_does_not_show_the_foe(desk):
    desk.open().press("Ctrl+Shift+E").click("+ New")
    desk.type("Roof\nAssassin x2 hiden\n").sees("Enter again")
    desk.press("Return")
    assert [(each.sheet.name, each.copies, each.hidden) for each in only(desk).waves[0]] == [
        ("Assassin", 2, True)
    ]


def test_waves_are_built_and_changed_by_mouse(desk):
    desk.open().press("Ctrl+B")
    desk.click("Street tough")
    desk.click("Add to the encounter")
    desk.click("Encounters")
    desk.double_click("Street tough: one more")
    desk.click("+ Wave")
    desk.click("Library")
    desk.click("Add to the encounter")
    desk.click("Encounters")
    assert [[troop.copies for troop in wave] for wave in only(desk).waves] == [[3], [1]]
    desk.click("expected in round 3")
    desk.type("5\n")
    desk.click("Street tough")
    desk.click("Start hidden")
    assert (only(desk).arrival(1), only(desk).waves[0][0].hidden) == (5, True)
    desk.click("Take out Street tough")
    assert [len(wave) for wave in only(desk).waves] == [0, 1]


def test_an_old_line_keeps_its_sheet_until_it_is_linked_and_then_says_when_it_differs(desk):
    desk.open(FORD).press("Ctrl+Shift+E")
    desk.click("Yamen guard: one more")
    assert only(desk).waves == ((Troop(OLD_GUARD, 2),),)
    desk.click("Link to the library")
    linked = only(desk).waves[0][0]
    assert (linked.library, linked.copies) == ("Yamen guard", 2) and linked.sheet.health != 40
    desk.click("Yamen guard")
    desk.click("Edit the sheet")
    desk.activate(desk.dialog)
    desk.type("Gate guard\n")
    desk.dialog.close()
    desk.activate(desk.window)
    desk.sees("Gate guard", "differs from the library")
    desk.click("Update")
    assert only(desk).waves == ((linked,),)


def test_a_near_miss_asks_and_a_stranger_must_be_chosen(desk):
    desk.open(GAO).press("Ctrl+Shift+E")
    desk.type("Gao")
    desk.sees("Did you mean Serpent Lord Gao?", "A new foe: Gao")
    desk.press("Return")
    desk.type("gao\n")
    desk.sees("Serpent Lord Gao is already in this encounter.")
    desk.press("Down", "Return")
    assert [troop.person for troop in only(desk).waves[0]] == ["Serpent Lord Gao", ""]


def test_pasted_lines_are_all_added_and_a_removed_person_can_become_a_copy(desk):
    desk.open(GAO).press("Ctrl+Shift+E")
    QGuiApplication.clipboard().setText("Serpent Lord Gao\n---\nArcher x2 4d")
    desk.press("Ctrl+V", "Return")
    desk.store.do(Remove(("Serpent Lord Gao",)))
    desk.click("Start")
    desk.sees("Serpent Lord Gao is no longer in the cast.")
    desk.click("Use a copy")
    desk.click("Start")
    assert desk.who("Serpent Lord Gao").sheet.health == 30 and desk.who("Archer (A)").vitals.wave == 1


def test_a_bad_line_is_named_blocks_the_start_and_survives_leaving(desk):
    desk.open(FORD).press("Ctrl+Shift+E")
    desk.type("Ogre 5d wings\n")
    desk.sees("“wings” is not understood")
    desk.click("Start")
    assert desk.state.fight is None
    desk.press("Esc", "Ctrl+Shift+E")
    assert box(desk, "Add a foe").text() == "Ogre 5d wings"


def test_deleting_is_undone(desk):
    desk.open(FORD).press("Ctrl+Shift+E")
    desk.click("More")
    desk.choose("Delete")
    assert desk.state.encounters == {}
    desk.press("Ctrl+Z")
    desk.sees("Ford", "Yamen guard")
