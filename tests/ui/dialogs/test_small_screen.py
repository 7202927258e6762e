from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from tests.support.dialogs import add, assert_tab_reaches_all
from wotg_desktop.game.campaign.play_sessions import StartSession

DIALOGS = "table_rules conditions log history removed backups paste_sheet keys reference about"


def test_every_dialog_fits_a_small_screen_with_large_text_and_can_be_tabbed_through(desk):
    desk.open(add("Wen the Heron of the Nine Salt Marshes 李偉"), StartSession())
    desk.window.restyle(text_scale=150)
    for id in DIALOGS.split():
        desk.window.commands.run(id)
        dialog = desk.dialog
        desk.activate(dialog)
        dialog.resize(1240, 580)
        desk.settle()
        assert (id, dialog.width(), dialog.height(), dialog.isModal()) == (id, 1240, 580, False)
        for area in dialog.findChildren(QScrollArea):
            assert area.widget().width() <= area.viewport().width(), id
        for button in dialog.findChildren(QAbstractButton, options=Qt.FindChildOption.FindDirectChildrenOnly):
            assert button.isHidden() or dialog.rect().contains(QRect(button.pos(), button.size())), id
        assert_tab_reaches_all(desk, dialog)
        desk.press("Esc")
        assert desk.dialog is None, id
