import pytest
from PySide6.QtWidgets import QFileDialog

from tests.support.dialogs import add
from wotg_desktop.game.campaign.play_sessions import StartSession
from wotg_desktop.rules.sheet import Sheet


@pytest.mark.parametrize(
    ("menu", "button"),
    [
        (("Campaign", "Browse the log"), "Export Markdown"),
        (("Campaign", "Play sessions"), "Export the log"),
        (("Character", "Export"), ""),
        (("Character", "Print", "Save the sheet as PDF"), ""),
    ],
    ids=["log", "session", "character", "pdf"],
)
def test_an_export_to_the_campaigns_own_path_is_refused(desk, menu, button):
    session = desk.open(add(Sheet("Wen")), StartSession()).store.session
    desk.store.select([desk.who("Wen").id])
    saved = session.path.read_bytes()
    desk.menu(*menu)
    if button:
        desk.click(button)
    if button == "Export the log":
        desk.choose("The GM’s")
    desk.dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)  # As if the user had said yes.
    desk.choose_file(session.path)
    desk.sees("holds a campaign, which is never overwritten")
    assert session.path.read_bytes() == saved
