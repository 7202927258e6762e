import pytest

from tests.support.dialogs import AWKWARD, add, fill, page, rows
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.rules.sheet import Side
from wotg_desktop.storage.user.library import load_library, starter_library


def shelves(desk):
    return load_library(desk.store.folders)[0]


def test_copies_are_numbered_and_independent_and_the_library_is_never_wounded(desk):
    desk.open().menu("Campaign", "Library")
    desk.type("yamen g")
    assert "Padded coat" in page(desk)
    desk.click("Copies: one more")
    desk.press("Return")
    desk.store.do(DealDamage((desk.who("Yamen guard 1").id,), 7))
    desk.press("Return")
    assert [(each.name[-1], each.vitals.damage) for each in desk.state.characters.values()] == [
        ("1", 7),
        ("2", 0),
        ("3", 0),
        ("4", 0),
    ]
    assert shelves(desk) == starter_library()


def test_hidden_copies_and_too_many(desk):
    desk.open().menu("Campaign", "Library")
    desk.click("Hidden")
    fill(desk, "Copies", "101\n")
    desk.sees("must be from 1 to 100")
    fill(desk, "Copies", "2\n")
    assert [each.vitals.hidden for each in desk.state.characters.values()] == [True, True]


def test_a_style_and_a_weapon_are_given_once(desk):
    desk.open(add("Wen")).menu("Campaign", "Library")
    for shelf in ("Styles", "Weapons"):
        desk.click(shelf)
        desk.click("Give to Wen")
    sheet = desk.who("Wen").sheet
    assert sheet.styles[0] in starter_library().styles
    assert sheet.weapons[1].name == rows(desk, "Library")[0]
    desk.click("Give to Wen")
    desk.sees("Wen already has")


def test_a_character_is_saved_deleted_and_put_back(desk):
    desk.open(add(AWKWARD)).menu("Campaign", "Library")
    desk.click("Save <b>Li")
    assert page(desk).startswith(AWKWARD)
    saved = shelves(desk).foes[-1]
    assert (saved.name, saved.side) == (AWKWARD, Side.FOE)
    desk.click("Delete")
    assert shelves(desk).foes == starter_library().foes
    desk.press("Esc")
    desk.menu("Campaign", "Library")
    desk.click("Put back")
    assert saved in shelves(desk).foes


def test_saving_over_a_namesake_can_be_taken_back(desk):
    desk.open(add("Yamen guard")).menu("Campaign", "Library")
    desk.click("Save Yamen guard")
    desk.sees("in place of the earlier Yamen guard")
    desk.click("Put back")
    assert sorted(shelves(desk).foes, key=str) == sorted(starter_library().foes, key=str)


def test_undo_puts_back_a_deletion_and_leaves_the_campaign_alone(desk):
    desk.open(add("Wen")).press("Ctrl+B")
    desk.click("Delete")
    desk.press("Ctrl+Z")
    assert len(shelves(desk).foes) == len(starter_library().foes) and desk.who("Wen")


def test_sorting_by_strength_puts_the_dice_in_order(desk):
    desk.open().press("Ctrl+B")
    by_name = rows(desk, "Library")
    desk.click("Sort", within=desk.find("Search the library").parentWidget())
    desk.choose("Weakest first")
    pools = {each.name: each.pool for each in starter_library().foes if not each.skills}
    dice = [pools[name] for name in rows(desk, "Library") if name in pools]
    assert dice == sorted(dice) and rows(desk, "Library") != by_name


@pytest.mark.parametrize(
    ("section", "field"), [("Foes", "Name"), ("Styles", "Style name"), ("Weapons", "Weapon name")]
)
def test_an_entry_is_edited_in_its_own_editor_and_its_first_form_can_be_put_back(desk, section, field):
    desk.open().press("Ctrl+B")
    desk.click(section)
    old, before = rows(desk, "Library")[0], desk.state
    desk.click("Edit…")
    desk.activate(desk.dialog)
    for name in ("Aardvark", "Aardwolf"):
        fill(desk, field, f"{name}\n")
    desk.press("Ctrl+Z")
    desk.dialog.close()
    desk.settle()
    assert rows(desk, "Library")[0] == "Aardvark" and old not in rows(desk, "Library")
    assert (len(shelves(desk).removed), desk.state) == (1, before)
    desk.click("Put back")
    assert old in rows(desk, "Library")


def test_foes_travel_as_a_file_and_a_wrong_file_changes_nothing(desk, tmp_path):
    desk.open().press("Ctrl+B")
    desk.type("yamen g")
    desk.click("File")
    desk.choose("Export Yamen guard")
    desk.choose_file(tmp_path / "guard.json")
    desk.click("Delete")
    (tmp_path / "other.json").write_text("{}")
    (tmp_path / "blank.json").write_text(
        '{"format": "wotg-library", "version": 1, "foes": [{"name": "Ox"}, {"name": " "}]}'
    )
    for name, said in (
        ("other.json", "is not a library file"),
        ("blank.json", "foe 2 has no name"),
        ("guard.json", "Imported 1 foe."),
    ):
        desk.click("File")
        desk.choose("Import")
        desk.choose_file(tmp_path / name)
        desk.sees(said)
    assert sorted(shelves(desk).foes, key=str) == sorted(starter_library().foes, key=str)
