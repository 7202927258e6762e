"""Pasting a whole style, through the real window."""

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication

from tests.support.dialogs import box, fill, page
from tests.support.sheet_folk import MEI, cast
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.storage.user.library import load_library

EMBER = "Falling Ember\n1. Spark (1 Crimson): +5 Strike\n2. Blaze (2 Crimson): +10 damage"


def pasting(desk, *setup, text=EMBER):
    QGuiApplication.clipboard().setText(text)
    desk.open(*setup).menu("Character", "Paste a style")
    return desk


def test_it_is_previewed_then_added_to_the_sheet_in_one_step(desk):
    pasting(desk, *cast(MEI))
    desk.sees("level not given", "Spark", "1 Crimson", "+5 Strike")
    desk.click("Add to Mei")
    assert [each.name for each in desk.who("Mei").sheet.techniques] == ["Spark", "Blaze"]
    assert (desk.dialog, desk.store.autosave.drafts) == (None, {})
    desk.press("Ctrl+Z")
    assert desk.who("Mei").sheet.styles == ()


def test_a_style_that_is_there_gains_the_techniques_and_keeps_its_own(desk):
    own = Style("falling ember", 3, (Technique("Spark"), Technique("Ash")), rarity="Rare")
    pasting(desk, *cast(replace(MEI, styles=(own,))))
    assert "would join it, replacing Spark" in desk.text()
    desk.click("Add to Mei")
    (style,) = desk.who("Mei").sheet.styles
    assert (style.level, style.rarity) == (3, "Rare")
    assert [(t.name, t.cost.amount) for t in style.techniques] == [("Spark", 1), ("Ash", 0), ("Blaze", 2)]


def test_with_nobody_at_the_table_it_goes_to_the_library(desk):
    pasting(desk).click("Add to the library")
    assert load_library(desk.store.folders)[0].styles[-1].name == "Falling Ember"
    desk.sees("Falling Ember is in the library.")


def test_the_library_takes_one_and_shows_it(desk):
    QGuiApplication.clipboard().setText(EMBER)
    desk.open().press("Ctrl+B")
    for button in ("Styles", "Paste a style", "Add to the library"):
        desk.click(button)
    assert (desk.dialog, page(desk).partition("\n")[0]) == (None, "Falling Ember")


def test_the_kung_fu_window_turns_to_what_was_pasted(desk):
    QGuiApplication.clipboard().setText(EMBER)
    desk.open(*cast(replace(MEI, styles=(Style("Other"),)))).press("Ctrl+Shift+K")
    desk.click("Paste a style")
    desk.click("Add to Mei")
    assert box(desk, "Style name").text() == "Falling Ember"


def test_text_with_no_style_says_so_and_is_kept(desk):
    fill(pasting(desk, text=""), "The style", "Dear Bo,")
    assert "No style was found" in desk.text()
    assert not desk.find("Add to the library").isEnabled()
    desk.press("Esc")
    desk.restart().menu("Character", "Paste a style")
    desk.sees("Dear Bo,")


def test_closing_keeps_no_draft_of_an_untouched_clipboard(desk):
    pasting(desk).press("Esc")
    assert desk.store.autosave.drafts == {}
