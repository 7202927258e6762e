import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.support.cast import ASH, add, fight, foes
from wotg_desktop.game.character.vitals import SetRiver
from wotg_desktop.game.fight.initiative import RollInitiative
from wotg_desktop.game.fight.rounds import EndRound
from wotg_desktop.rules.gear import Weapon

NAMES = ["Ash", "Birch", "Cedar"]


@pytest.fixture
def trio(desk):
    return desk.open(*(add(ASH, name) for name in NAMES), *fight(ash=30, birch=20, cedar=10))


def centre(desk, row):
    view = desk.window.table.combat.list
    return view.visualRect(view.model().index(row, 0)).center()


def test_the_sheet_follows_the_selection_and_the_selection_follows_the_turn(trio):
    sheet = trio.window.table.sheet
    trio.press("Up")
    assert trio.turn == "Ash" and "Cedar" in trio.text(sheet)
    trio.press("N")
    assert trio.turn == "Birch" and "Birch" in trio.text(sheet)


def test_several_are_selected_with_shift_by_key_and_by_mouse(trio):
    trio.press("Shift+Down")
    assert trio.store.selection == ("ash", "birch")
    trio.click("Cedar")
    trio.click("Ash", modifiers=Qt.KeyboardModifier.ShiftModifier)
    assert set(trio.store.selection) == {"ash", "birch", "cedar"}


def test_reordering_by_drag_and_by_key_leaves_the_turn_alone(trio):
    trio.drag(trio.window.table.combat.list.viewport(), centre(trio, 2), centre(trio, 1))
    assert (trio.order, trio.turn) == (["Ash", "Cedar", "Birch"], "Ash")
    trio.press("Ctrl+Up")
    assert (trio.order, trio.turn) == (["Cedar", "Ash", "Birch"], "Ash")


def test_a_double_click_on_initiative_changes_it(trio):
    point = QPoint(20, centre(trio, 2).y())
    QTest.mouseDClick(trio.window.table.combat.list.viewport(), Qt.MouseButton.LeftButton, pos=point)
    trio.type("25\n")
    assert trio.order == ["Ash", "Cedar", "Birch"]


def test_leaving_and_coming_back_by_mouse_repeats_no_turn(trio):
    trio.press("N")
    trio.click("Ash")
    trio.click("More")
    trio.choose("Send off stage")
    trio.click("Birch")
    assert trio.order == ["Birch", "Cedar"]
    trio.click("+ Add")
    trio.click("Ash")
    trio.press("N", "N")
    trio.sees("Round 2: Initiative")


def test_with_everyone_down_next_does_not_loop(trio):
    trio.press("Shift+Down", "Shift+Down")
    trio.type("d75\nnn")
    trio.sees("Nobody in the fight can act", "Round 1")


def test_a_three_way_tie_keeps_its_order_through_undo_and_restart(desk):
    desk.open(*(add(ASH, name) for name in NAMES), *fight(cedar=20, birch=20, ash=20))
    desk.press("N", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
    assert desk.restart().order == NAMES


@pytest.mark.parametrize("height", [640, 700])
def test_ten_combatants_fit_without_scrolling(desk, height):
    desk.open(foes("Guard x4"), RollInitiative())
    desk.window.resize(1280, height)
    view = desk.window.table.combat.list
    assert not view.compact
    desk.press("Ctrl+Shift+A")
    desk.type("Guard x6\n")
    assert view.compact and view.verticalScrollBar().maximum() == 0
    assert sorted(desk.order) == sorted(f"Guard {n}" for n in range(1, 11))


def test_the_turn_is_kept_in_sight_in_a_big_fight(desk):
    desk.open(foes("Guard x30"), RollInitiative())
    desk.type("n" * 25)
    assert desk.window.table.combat.list.viewport().rect().contains(centre(desk, 25))


def test_a_line_past_a_limit_is_refused_as_it_is_typed(desk):
    desk.open().press("Ctrl+Shift+A")
    desk.type("Rat x5000\n")
    desk.sees("must be from 1 to 100")
    assert desk.state.characters == {}


def test_panels_remember_their_size(trio):
    handle = trio.window.table.combat.parent().handle(1)
    before = trio.window.table.combat.width()
    trio.drag(handle, QPoint(4, 100), QPoint(-26, 100))
    width = trio.window.table.combat.width()
    assert width < before and abs(trio.restart().window.table.combat.width() - width) <= 2


def test_someone_left_out_of_a_players_fight_is_off_stage_and_can_join(desk):
    desk.open(add(ASH), add(ASH, "Birch"), solo=True).type("i=20\n")
    desk.press("Down", "F5")
    assert "off stage" in desk.row("Birch")
    desk.menu("Fight", "Order", "Bring on stage")
    desk.sees("Birch joins the fight")


def test_two_weapons_of_one_name_can_both_be_wielded(desk):
    desk.open(add(ASH, weapons=(Weapon("Knife", 0, 5), Weapon("Knife", 0, 15)))).press("Shift+W")
    desk.click("Knife 2")
    assert desk.who("Ash").held.strike == 15


def test_initiative_after_one_next_too_many_still_sets_the_order_from_the_top(trio):
    trio.type("nnnn\n")
    assert trio.turn == "Ash"
    trio.type("i=1\n=2\n=3\n")
    assert trio.turn == "Cedar"


def initiatives(desk):
    return {place.who: place.initiative for place in desk.state.fight.order if place.initiative}


@pytest.fixture
def saving(desk):
    """Wen, on app dice, has 5 5 in her River, and a round is about to begin."""
    desk.demo().store.do(EndRound())
    desk.store.do(SetRiver(desk.who("Wen the Heron").id, (5, 5)))
    desk.settle()
    return desk


def test_a_heros_river_is_never_played_for_them_in_silence(saving):
    saving.sees("The app may use the River of", "Wen the Heron")
    saving.press("I")
    assert saving.who("Wen the Heron").vitals.river != (5, 5)
    (told,) = (e.event for e in saving.store.campaign.latest_entries if "Heron’s River" in e.event.text)
    assert told.public == told.text and "Flow 5 5" in told.text


def test_initiative_from_the_sheet_leaves_the_river_to_its_owner(saving):
    wen = saving.who("Wen the Heron").id
    saving.store.select([wen])
    saving.click("Roll Initiative", within=saving.window.table.sheet)
    saving.press("Return", "Return")
    assert saving.state.fight.place(wen).initiative and saving.who("Wen the Heron").vitals.river == (5, 5)


@pytest.mark.parametrize("name", ["Wen", "Bo", "Tiger"])
def test_an_initiative_can_be_corrected_by_name_while_others_are_due(desk, name):
    desk.open(*(add(ASH, each) for each in (name, "Pei"))).click("Start a fight")
    desk.type(f"{name.lower()} 28\n{name.lower()} 38\n")
    assert initiatives(desk) == {name.lower(): 38}
    assert not any(each.vitals.effects for each in desk.state.characters.values())
