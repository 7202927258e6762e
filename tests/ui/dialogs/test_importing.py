import pytest
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.support.dialogs import AWKWARD, add, box, page, press_on_row, rows
from tests.support.table import GLAIVE, hero, knowing, technique
from wotg_desktop.game.campaign.destiny import AwardDestiny
from wotg_desktop.game.campaign.reimport import as_received
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.character.vitals import Adjust, DealDamage
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.skills import Skill
from wotg_desktop.storage.characters.character_file import character_to_json

WEN = hero("Wen", notes="Owes the ferryman")
BETTER = replace(WEN, skills=WEN.skills | {Skill.MELEE: 4}, notes="")


def bring(desk, tmp_path, character):
    (tmp_path / "sheet.json").write_bytes(character_to_json(character))
    desk.menu("Character", "Import")
    desk.choose_file(tmp_path / "sheet.json")


def test_a_file_arrives_whole_with_its_own_kung_fu(desk, tmp_path):
    sheet = hero(AWKWARD, styles=knowing(technique("Reed", "+10 strike")), weapons=(GLAIVE,))
    bring(desk.open(), tmp_path, fresh(sheet, "li"))
    assert page(desk).startswith(AWKWARD)
    assert desk.state.characters == {}
    desk.press("Return")
    assert desk.state.characters == {"li": as_received(fresh(sheet, "li"))}


def test_an_update_shows_its_changes_keeps_the_tables_numbers_and_is_undone(desk, tmp_path):
    wear = (DealDamage(("Wen",), 9), Adjust(("Wen",), "jade", -1), PutEffect(("Wen",), "disorienting"))
    before = desk.open(add(WEN), *wear).who("Wen")
    bring(desk, tmp_path, fresh(BETTER, "Wen"))
    assert desk.find("Melee: theirs").accessibleDescription() == "Chosen. 4"
    assert desk.find("Damage: mine").accessibleDescription() == "Chosen. 9"
    assert "older" not in page(desk)
    desk.click("Update")
    after = desk.who("Wen")
    assert (after.sheet.rating(Skill.MELEE), after.vitals, after.sheet.notes) == (4, before.vitals, WEN.notes)
    desk.press("Ctrl+Z")
    assert desk.who("Wen") == before


def test_an_older_file_is_warned_of_and_can_be_a_copy(desk, tmp_path):
    desk.open(add(WEN), AwardDestiny(("Wen",), 3, "Session 1"))
    bring(desk, tmp_path, fresh(replace(BETTER, edited="2001-01-01T12:00:00+00:00"), "Wen"))
    assert "This file is older" in page(desk)
    assert desk.find("Destiny (Session 1): mine").accessibleDescription() == "Chosen. +3"
    desk.click("Add a copy")
    assert [desk.who(name).sheet.rating(Skill.MELEE) for name in ("Wen", "Wen 2")] == [2, 4]


def test_a_pasted_sheet_is_read_live_kept_on_closing_and_added_as_a_foe(desk):
    QApplication.clipboard().setText("Name: Bao\nMight 4\nMight 3\nLikes plum wine\n")
    desk.open().menu("Character", "Paste a sheet")
    for words in ("Conflicts", "Assumed", "kept in the notes", "Likes plum wine"):
        assert words in page(desk)
    desk.press("Ctrl+End")
    desk.type("Dodge 3")
    assert "Dodge 3" in page(desk)
    desk.press("Esc")
    desk.menu("Character", "Paste a sheet")
    assert box(desk, "The sheet").text().endswith("Dodge 3")
    desk.click("Foe")
    desk.click("Add")
    sheet = desk.who("Bao").sheet
    assert (sheet.is_hero, sheet.rating(Skill.DODGE), "plum wine" in sheet.notes) == (False, 3, True)


def test_a_damaged_file_is_named_and_cannot_be_added(desk, tmp_path):
    (tmp_path / "cut.json").write_text('{"name": "We')
    desk.open().menu("Character", "Import")
    desk.choose_file(tmp_path / "cut.json")
    assert "“cut.json”" in page(desk)
    desk.press("Return")
    assert desk.state.characters == {}


DOUBTFUL = (
    "Name: Li\nFight 3 (staves +1), Melee 1\nOak staff +5/+5/+10\nScores +5/+5/+5\nThe old cleaver, 0, 5, 10"
)


def paste(desk, text):
    QApplication.clipboard().setText(text)
    desk.open().menu("Character", "Paste")


def paste_and_correct(desk):
    paste(desk, DOUBTFUL)
    press_on_row(desk, "Use staves (Fight) with Oak staff?", "Answer")
    desk.choose("Link them")
    press_on_row(desk, "The old cleaver, 0, 5, 10", "This is…")
    desk.choose("A weapon")
    press_on_row(desk, "Weapon: Scores +5/+5/+5", "To notes")


def test_guesses_are_corrected_by_mouse_before_adding(desk):
    paste_and_correct(desk)
    assert desk.state.characters == {}
    desk.click("Add")
    sheet = desk.who("Li").sheet
    found = [(each.name, each.triple, each.skill, each.specialty) for each in sheet.weapons]
    assert found == [
        ("Oak staff", "+5/+5/+10", Skill.FIGHT, "staves"),
        ("The old cleaver", "0/+5/+10", Skill.MELEE, ""),
    ]
    assert "Scores +5/+5/+5" in sheet.notes


def test_guesses_are_corrected_by_key_and_outlast_an_edit(desk):
    paste(desk, DOUBTFUL)
    desk.press("Tab", "Tab", "Return", "Down", "Down", "Return")
    assert "can be linked" not in page(desk)
    desk.press("Down", "Down", "Down", "Down", "Return")
    assert "Weapons  Oak staff +5/+5/+10\n" in page(desk)
    box(desk, "The sheet").insertPlainText("Might 4\n")
    assert len(rows(desk, "Correct a guess")) == 10
    desk.click("Add")
    assert [(each.name, each.specialty) for each in desk.who("Li").sheet.weapons] == [("Oak staff", "")]


def test_no_timer_is_left_running_once_the_pasted_text_is_added(desk):
    paste(desk, DOUBTFUL)
    desk.click("Add")
    assert [each.isActive() for each in desk.store.findChildren(QTimer)] == [False]


def test_corrections_and_the_side_are_kept_with_the_draft(desk):
    paste_and_correct(desk)
    desk.click("Foe")
    desk.restart().menu("Character", "Paste a sheet")
    desk.click("Add")
    sheet = desk.who("Li").sheet
    assert [(each.name, each.specialty) for each in sheet.weapons] == [
        ("Oak staff", "staves"),
        ("The old cleaver", ""),
    ]
    assert not sheet.is_hero


@pytest.mark.parametrize(("typed", "names"), [("", ["Li"]), ("Mei\n", ["Mei", "Li"])])
def test_a_new_players_sheet_replaces_the_blank_one_unless_that_was_filled_in(desk, typed, names):
    QApplication.clipboard().setText(DOUBTFUL)
    desk.click("Keep my character")
    desk.type(typed)
    if typed:
        desk.menu("Character", "Paste a sheet")
    else:
        desk.click("Paste it")
    desk.click("Add")
    assert [each.name for each in desk.state.characters.values()] == names
    assert desk.window.windowTitle().startswith(names[0])
    desk.activate(desk.window)
    desk.press("Ctrl+Z")
    assert [each.name for each in desk.state.characters.values()] == [typed.strip() or "New hero"]


def test_a_sheet_pasted_into_a_new_characters_name_is_read_as_a_sheet(desk):
    desk.click("Keep my character")
    QApplication.clipboard().setText("Name: Bai Ling\nMight 3\nSpeed 4\nMelee 3")
    desk.press("Ctrl+V")
    desk.sees("Bai Ling", within=desk.dialog)
    desk.press("Ctrl+Return")
    assert [each.name for each in desk.state.characters.values()] == ["Bai Ling"]
    assert not desk.store.autosave.drafts


def test_a_name_can_still_be_pasted_as_a_name(desk):
    desk.click("Keep my character")
    QApplication.clipboard().setText("Bai Ling")
    desk.press("Ctrl+V", "Return")
    assert not desk.dialog and desk.who("Bai Ling")


def test_a_sheet_pasted_on_the_first_screen_starts_a_players_file(desk):
    desk.press("Ctrl+V").sees("Copy a character sheet first")
    assert desk.store.session is None
    QApplication.clipboard().setText("Name: Bai Ling\nMight 3\nSpeed 4\nMelee 3")
    desk.press("Ctrl+V", "Ctrl+Return")
    assert desk.store.playing and [each.name for each in desk.state.characters.values()] == ["Bai Ling"]
    assert "New hero" not in desk.text()


def test_a_number_that_both_sides_changed_can_keep_both_changes(desk, tmp_path):
    sent = desk.open(add(WEN), DealDamage(("Wen",), 45), solo=True).who("Wen")
    desk.store.dispatch(DealDamage(("Wen",), 10))
    bring(desk, tmp_path, replace(as_received(sent), vitals=replace(sent.vitals, damage=65)))
    assert desk.find("Damage: theirs").accessibleDescription() == "65"
    desk.click("Update")
    desk.sees("Both, or the same hit?", "Both sides changed Damage")
    desk.click("Damage: both")
    assert desk.find("Damage: theirs").accessibleDescription() == "65"
    desk.click("Update")
    assert desk.who("Wen").vitals.damage == 75
