from PySide6.QtWidgets import QTextBrowser

from tests.support.dialogs import fill, page
from wotg_desktop import __version__


def test_every_key_is_listed_and_can_be_searched(desk):
    desk.menu("Help", "Keys")
    listing = page(desk)
    for action in desk.window.commands.by_id.values():
        assert not action.key_text or (action.text.rstrip("…") in listing and action.key_text in listing)
    assert all(form in listing for form in ("=34", "wen 34", "C + J"))
    desk.type("n")
    assert "Next turn" in page(desk)
    assert "Undo" not in page(desk)
    fill(desk, "Search the keys", "zzz")
    assert page(desk) == "No key matches."


def test_the_reference_finds_a_word(desk):
    desk.menu("Help", "Rules reference")
    desk.type("soak")
    assert desk.dialog.findChild(QTextBrowser).textCursor().selectedText().lower() == "soak"
    desk.type("zz")
    desk.sees("is not on this page")


def test_about_names_the_version_the_licences_and_the_folders(desk):
    desk.menu("Help", "About")
    for words in (__version__, "unofficial", "MIT", "LGPL", str(desk.store.folders.backups)):
        assert words in page(desk)
