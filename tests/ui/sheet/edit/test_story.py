"""Descriptions, private notes and cropping, through the real window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from tests.support.sheet_folk import WEN, cast
from wotg_desktop.game.campaign.roster import SetPortrait
from wotg_desktop.storage.export.campaign_export import campaign_to_json
from wotg_desktop.ui.sheet.edit.portrait_file import packed


@pytest.fixture
def player(desk):
    desk.open(*cast(WEN), solo=True).press("Ctrl+E")
    return desk


def write(desk, page, field, text):
    desk.click(page, within=desk.window.table.sheet)
    desk.find(field).setFocus()
    desk.type(text)


def test_a_weapon_and_a_trait_are_described(player):
    write(player, "Gear", "Longsword description", "Was his father’s")
    write(player, "Story", "Loyalty description", "To the ferrymen")
    player.click("Done")
    player.restart().click("Gear")
    player.sees("Was his father’s")
    player.click("Traits")
    player.sees("To the ferrymen")


def test_private_notes_are_saved_undone_and_in_no_export(player, tmp_path):
    write(player, "Story", "Private notes", "Burned the barges")
    player.click("Done")
    player.restart().click("Story")
    player.sees("Burned the barges")
    player.menu("Character", "Export")
    player.choose_file(tmp_path / "wen.json")
    player.menu("Character", "Copy as text")
    campaign = campaign_to_json(player.state, player.store.campaign.log()).decode()
    for text in ((tmp_path / "wen.json").read_text("utf-8"), QApplication.clipboard().text(), campaign):
        assert "Owes Pei" in text and "Burned" not in text
    player.press("Ctrl+Z")
    assert player.who("Wen").private_notes == ""


def test_a_portrait_is_cropped_by_key_and_by_mouse(player):
    picture = QImage(400, 200, QImage.Format.Format_RGB32)
    picture.fill(QColor("white"))
    player.store.do(SetPortrait("wen", whole := packed(picture)))
    player.click("Story", within=player.window.table.sheet)
    player.click("Crop the portrait")
    frame = player.dialog.frame
    player.activate(player.dialog)
    player.press("-", "-", "Left")
    assert frame.square.getRect() == (110, 20, 160, 160)
    player.drag(frame, frame.rect().center(), QPoint(frame.width() - 1, 0))
    assert frame.square.getRect() == (240, 0, 160, 160)
    player.press("Return")
    assert QImage.fromData(player.who("Wen").portrait).size().toTuple() == (160, 160)
    player.store.undo()
    assert player.who("Wen").portrait == whole
