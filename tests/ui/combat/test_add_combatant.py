import pytest
from msgspec.structs import replace

from tests.support.dialogs import add
from wotg_desktop.game.fight.joining import Leave
from wotg_desktop.rules.sheet import Sheet, Side
from wotg_desktop.storage.user.library import change_library

LU_BU = Sheet("Lǚ Bù", side=Side.FOE, pool=9)
SPELLINGS = ["Lǚ Bù", "lu bu", "ＬＵ  bu"]


def offered(desk, text):
    desk.press("Ctrl+Shift+A")
    desk.type(text)
    return [each.text for each in desk._picker().list.options]


@pytest.fixture
def off_stage(desk):
    desk.open(add(LU_BU)).store.do(Leave((desk.who("Lǚ Bù").id,)))
    return desk


@pytest.mark.parametrize("typed", SPELLINGS)
def test_someone_off_stage_is_offered_once_and_first(off_stage, typed):
    assert offered(off_stage, typed) == ["Lǚ Bù"]
    off_stage.press("Return")
    (only,) = off_stage.state.characters
    assert off_stage.state.is_on_stage(only)


def test_copies_of_a_foe_off_stage_have_their_sheet(off_stage):
    offered(off_stage, "lu bu x2")
    off_stage.press("Return")
    assert [each.sheet.pool for each in off_stage.state.characters.values()] == [9, 9, 9]


@pytest.mark.parametrize("typed", SPELLINGS)
def test_a_library_foe_is_offered_once_and_first_among_many_like_it(desk, typed):
    guards = [replace(LU_BU, name=f"Lu Bu's guard {n}", pool=2) for n in range(40)]
    change_library(desk.store.folders, lambda library: replace(library, foes=(*guards, LU_BU)))
    assert offered(desk.open(), typed) == ["Lǚ Bù", *(each.name for each in guards[:7])]
    desk.press("Return")
    assert desk.who("Lǚ Bù").sheet.pool == 9


def test_a_foe_saved_since_the_last_opening_is_listed(desk):
    assert "Lǚ Bù" not in offered(desk.open(), "")
    desk.press("Esc")
    change_library(desk.store.folders, lambda library: replace(library, foes=(LU_BU,)))
    assert offered(desk, "") == ["Lǚ Bù"]


def test_the_library_finds_a_name_typed_without_its_accents(desk):
    change_library(desk.store.folders, lambda library: replace(library, foes=(*library.foes, LU_BU)))
    desk.open().press("Ctrl+B")
    desk.type("lu bu\n")
    assert desk.who("Lǚ Bù").sheet.pool == 9


def test_part_of_the_name_of_someone_off_stage_asks_for_them_first(desk):
    before = len(desk.demo().state.characters)
    desk.press("Ctrl+Shift+A")
    desk.type("Rong")
    desk.sees("Did you mean Inspector Rong?", "Add Rong as a foe")
    desk.press("Return")
    assert len(desk.state.characters) == before and "Inspector Rong" in desk.order


def test_a_list_of_names_adds_them_all_as_one_step(desk):
    assert offered(desk.open(), "Wen, Mei Lan,Pei") == [
        "Add Wen, Mei Lan and Pei as heroes",
        "Add Wen, Mei Lan and Pei as foes",
        "Add one foe, called Wen, Mei Lan,Pei",
    ]
    desk.press("Return")
    assert [(each.name, each.sheet.is_hero) for each in desk.state.characters.values()] == [
        ("Wen", True),
        ("Mei Lan", True),
        ("Pei", True),
    ]
    assert not desk.press("Ctrl+Z").state.characters


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("Lu, the Tiger", "Add Lu, the Tiger as a foe"),
        ("Guard, 5d, hp12", "Add Guard as a foe"),
        ("Thugs x6 minions", "Add Thugs"),
    ],
)
def test_other_lines_make_one_entry(desk, typed, first):
    assert offered(desk.open(), typed)[0] == first


@pytest.mark.parametrize(
    "line", ["Thugs x6 minions", "Thugs 6 minions 3d", "Thugs (6 minions)", "Thugs x6 mob 4d"]
)
def test_minions_are_a_mob(desk, line):
    offered(desk.open(), line)
    assert desk.press("Return").who("Thugs").sheet.mob.count == 6


def test_a_known_name_in_a_list_means_that_character(off_stage):
    assert offered(off_stage, "lu bu, Garrison spearmen, Wen")[1] == "Add Wen as a foe"
    off_stage.press("Down", "Return")
    assert [each.name for each in off_stage.state.characters.values()] == [
        "Lǚ Bù",
        "Garrison spearmen",
        "Wen",
    ]
    assert off_stage.state.is_on_stage(off_stage.who("Lǚ Bù").id)
    assert off_stage.who("Garrison spearmen").sheet.mob.count == 20
