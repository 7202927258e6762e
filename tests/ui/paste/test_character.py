import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.any_character import SAMPLES
from tests.support.dialogs import AWKWARD, add, fill
from tests.support.table import GLAIVE, hero, knowing, technique
from tests.text.sheets.test_labels import KETTLE
from wotg_desktop.game.campaign.destiny import AwardDestiny
from wotg_desktop.game.campaign.reimport import as_received
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.character.vitals import Adjust, DealDamage
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.skills import Skill
from wotg_desktop.storage.characters.character_file import character_to_json
from wotg_desktop.ui.paste.line_list import LineList

WEN = hero("Wen", notes="Owes the ferryman")
BETTER = replace(WEN, skills=WEN.skills | {Skill.MELEE: 4}, notes="")


def bring(desk, tmp_path, character):
    (tmp_path / "sheet.json").write_bytes(character_to_json(character))
    desk.menu("Character", "Import")
    desk.choose_file(tmp_path / "sheet.json")


def test_a_file_arrives_whole_with_its_own_kung_fu(desk, tmp_path):
    sheet = hero(AWKWARD, styles=knowing(technique("Reed", "+10 strike")), weapons=(GLAIVE,))
    bring(desk.open(), tmp_path, fresh(sheet, "li"))
    desk.sees(AWKWARD)
    assert desk.state.characters == {}
    desk.press("Return")
    assert desk.state.characters == {"li": as_received(fresh(sheet, "li"))}


def test_an_update_shows_its_changes_keeps_the_tables_numbers_and_is_undone(desk, tmp_path):
    wear = (DealDamage(("Wen",), 9), Adjust(("Wen",), "jade", -1), PutEffect(("Wen",), "disorienting"))
    before = desk.open(add(WEN), *wear).who("Wen")
    bring(desk, tmp_path, fresh(BETTER, "Wen"))
    assert desk.find("Melee: theirs").accessibleDescription() == "Chosen. 4"
    assert desk.find("Damage: mine").accessibleDescription() == "Chosen. 9"
    assert "older" not in desk.text()
    desk.click("Update")
    after = desk.who("Wen")
    assert (after.sheet.rating(Skill.MELEE), after.vitals, after.sheet.notes) == (4, before.vitals, WEN.notes)
    desk.press("Ctrl+Z")
    assert desk.who("Wen") == before


def test_an_older_file_is_warned_of_and_can_be_a_copy(desk, tmp_path):
    desk.open(add(WEN), AwardDestiny(("Wen",), 3, "Session 1"))
    bring(desk, tmp_path, fresh(replace(BETTER, edited="2001-01-01T12:00:00+00:00"), "Wen"))
    assert "This file is older" in desk.text()
    assert desk.find("Destiny: mine").accessibleDescription() == "Chosen. +3 Session 1"
    desk.click("Add a copy")
    assert [desk.who(name).sheet.rating(Skill.MELEE) for name in ("Wen", "Wen 2")] == [2, 4]


def test_a_file_updates_whoever_it_is_said_to_be_and_the_next_one_finds_them(desk, tmp_path):
    desk.open(add(hero("Ox")), add(hero("Lan")), DealDamage(("Lan",), 9))
    bring(desk, tmp_path, fresh(replace(BETTER, name="Lan Meihua"), "hers"))
    desk.sees("Is this Lan?")
    desk.click("Update someone")
    desk.press("Return").sees("Already here as Lan.")
    desk.click("Name: mine")
    desk.click("Update")
    assert [each.name for each in desk.state.characters.values()] == ["Ox", "Lan"]
    assert (desk.who("Lan").sheet.rating(Skill.MELEE), desk.who("Lan").vitals.damage) == (4, 9)
    bring(desk, tmp_path, fresh(replace(WEN, name="Lan Meihua"), "hers"))
    desk.sees("Already here as Lan.")


def test_a_damaged_file_is_named_and_cannot_be_added(desk, tmp_path):
    (tmp_path / "cut.json").write_text('{"name": "We')
    desk.open().menu("Character", "Import")
    desk.choose_file(tmp_path / "cut.json")
    assert "“cut.json”" in desk.text()
    desk.press("Return")
    assert desk.state.characters == {}


DOUBTFUL = (
    "Name: Li\nFight 3 (staves +1), Melee 1\nOak staff +5/+5/+10\nScores +5/+5/+5\nThe old cleaver, 0, 5, 10"
)


def paste(desk, text):
    QApplication.clipboard().setText(text)
    desk.open().menu("Character", "Paste")


def test_no_timer_is_left_running_once_the_pasted_text_is_added(desk):
    paste(desk, DOUBTFUL)
    desk.click("Add")
    assert [each.isActive() for each in desk.store.findChildren(QTimer)] == [False]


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
    assert desk.window.windowTitle().startswith(names[-1])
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


def lines(desk):
    model = desk.find("What you pasted", LineList).model()
    return {
        model.index(at).data(): model.index(at).data(Qt.ItemDataRole.AccessibleDescriptionRole)
        for at in range(model.rowCount())
    }


def test_a_real_sheet_is_made_right_in_a_few_keys(desk):
    paste(desk, KETTLE)
    desk.sees("5 things to check", "not given", "+10 damage?")
    assert lines(desk)["Medicine 4, Dodge 3, Melee 2, Brewing 2"] == "Ratings. Not used: Brewing 2"
    desk.presses = 0
    desk.press("R", "I", "Return", "F8", "Return")
    desk.sees("Nothing to check")
    desk.press("Ctrl+Return")
    sheet = desk.who("Hu Sanniang").sheet
    assert [each.name for each in sheet.traits] == ["Fine Voice", "The Salt Road"]
    assert [str(each.mechanics) for each in sheet.techniques[:2]] == [
        "+5 Strike",
        "+10 damage; Downing on a hit",
    ]
    assert desk.presses == 6 and "Brewing 2" in sheet.notes


def correct(desk):
    paste(desk, DOUBTFUL)
    fill(desk, "Oak staff Strike", "15\n")
    desk.click("Oak staff: Brutal")
    desk.click("The old cleaver, 0, 5, 10")
    QTest.keyClick(QApplication.activePopupWidget(), "w")
    desk.click("Scores +5/+5/+5")
    desk.choose("Notes")


CORRECTED = [("Oak staff", "+5/+15/+10", Skill.FIGHT), ("The old cleaver", "0/+5/+10", Skill.MELEE)]


def weapons(desk):
    return [(each.name, each.triple, each.skill) for each in desk.who("Li").sheet.weapons]


def test_values_and_labels_are_changed_by_mouse_and_outlast_an_edit_of_the_text(desk):
    correct(desk)
    desk.click("Edit the text")
    desk.press("Ctrl+End").type("\nDodge 3")
    assert desk.state.characters == {}
    desk.click("Add")
    sheet = desk.who("Li").sheet
    assert (weapons(desk), sheet.rating(Skill.DODGE), sheet.notes) == (CORRECTED, 3, "Scores +5/+5/+5")


def test_corrections_and_the_side_are_kept_with_the_draft(desk):
    correct(desk)
    desk.click("Foe")
    desk.restart().menu("Character", "Paste a sheet")
    desk.click("Add")
    assert weapons(desk) == CORRECTED and not desk.who("Li").sheet.is_hero


def test_undo_takes_back_a_label_and_leaves_the_campaign_alone(desk):
    correct(desk)
    desk.press("Ctrl+Z")
    assert lines(desk)["Scores +5/+5/+5"] == "Weapon"


def test_a_browsers_html_gives_the_list_numbers_that_its_text_loses(desk):
    data = QMimeData()
    data.setText("Name: Li\nKung Fu\nOx Fist\nGore\nToss")
    data.setHtml("<p>Name: Li</p><h2>Kung Fu</h2><p>Ox Fist</p><ol><li>Gore</li><li>Toss</li></ol>")
    QApplication.clipboard().setMimeData(data)
    desk.open().press("Ctrl+V", "Ctrl+Return")
    assert [(each.name, each.level) for each in desk.who("Li").sheet.techniques] == [("Gore", 1), ("Toss", 2)]


def test_a_spreadsheet_file_opens_in_the_same_preview(desk):
    desk.open().menu("Character", "Import")
    desk.choose_file(SAMPLES / "sheets" / "cases" / "spreadsheet.csv")
    desk.click("Add")
    assert len(desk.who("Lady Frost-on-Tiles").sheet.techniques) == 3


def test_a_named_style_is_filled_in_from_the_cast(desk):
    style = Style("Reed", 2, (technique("Bend", "+5 Dodge"), Technique("Snap Back", 2)))
    QApplication.clipboard().setText("Name: Li\nMight 3\nKung Fu\nReed 1")
    desk.open(add(hero("Wen", styles=(style,)))).press("Ctrl+V")
    desk.sees("techniques from your library")
    desk.press("Ctrl+Return")
    assert desk.who("Li").sheet.techniques == style.techniques[:1]


def test_a_suggestion_that_was_left_is_asked_once_on_the_first_roll_that_it_would_change(desk):
    QApplication.clipboard().setText(KETTLE)
    desk.open(add("Ox")).press("Ctrl+V", "Ctrl+Return")
    desk.activate(desk.window)
    desk.type("rmed\n")
    assert "Boil Over: +10 damage?" not in desk.text()
    desk.press("Shift+Return").type("aox\n")
    desk.click("Boil Over: +10 damage?")
    desk.click("Yes: Boil Over gives +10 damage")
    assert str(desk.who("Hu Sanniang").sheet.techniques[1].mechanics) == "+10 damage"
    assert "Boil Over: +10 damage?" not in desk.text()


def test_a_health_that_may_be_the_whole_is_a_thing_to_check(desk):
    QApplication.clipboard().setText("Name: Lin Mei\nPlayer: Marta - updated in May\nMight 2\nHealth: 60")
    desk.open().press("Ctrl+V").sees("2 things to check", "If it is the whole, make it 12.")
    assert desk.press("Ctrl+Return").who("Lin Mei").sheet.player == "Marta"
