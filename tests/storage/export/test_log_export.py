from datetime import UTC, datetime

import pytest
from PySide6.QtGui import QTextDocument

from tests.support.versions import version
from wotg_desktop.game.state.campaign import About, Campaign, PlaySession
from wotg_desktop.game.state.events import Event
from wotg_desktop.storage.campaign.log import LogEntry
from wotg_desktop.storage.export.log_export import as_bbcode, as_markdown, as_text

STATE = Campaign(
    About("Marsh"),
    sessions=(
        PlaySession("1 March", "The ferry is a trap.\nTell nobody.", True),
        PlaySession("8 March", "Quiet."),
    ),
)
FERRY = {"session": 1, "scene": 2, "scene_name": "Ferry"}
SEEN = [
    Event("Li arrives.", "Li arrives."),
    Event("Guard takes 9.", "Guard is hit.", "24 − 15", round=1, **FERRY),
    Event("Li bows.", "Li bows.", **FERRY),
]
SECRET = [Event("A spy waits.", scene=7, scene_name="Rafters"), Event("The spy aims.", round=2, **FERRY)]


def logged(*events):
    """Newest first, as a session gives them."""
    return [LogEntry(f"{n}.0", n, datetime.now(UTC), event) for n, event in enumerate(events, 9)][::-1]


def test_markdown_is_grouped_by_session_scene_and_round():
    assert as_markdown(version(logged(*SEEN), STATE, players=False)).split("\n\n") == [
        "# Marsh",
        "## Outside a session",
        "### Scene 1",
        "- Li arrives.",
        "## Session 1: 1 March",
        "> The ferry is a trap.\n>\n> Tell nobody.",
        "### Scene 2: Ferry",
        "#### Round 1",
        "- Guard takes 9.\n  - 24 − 15",
        "#### After the fight",
        "- Li bows.",
        "## Session 2: 8 March",
        "> Quiet.\n",
    ]


def test_one_session_for_players_has_no_notes_and_no_foes_numbers():
    assert as_markdown(version(logged(*SEEN[:2]), STATE, players=True), session=1) == (
        "# Marsh\n\n## Session 1: 1 March\n\n### Scene 2: Ferry\n\n#### Round 1\n\n- Guard is hit.\n"
    )


@pytest.mark.parametrize("export", [as_text, as_bbcode, as_markdown])
def test_players_cannot_tell_that_anything_was_left_out(export):
    mixed = logged(SEEN[0], SECRET[0], SEEN[1], SECRET[1], SEEN[2])
    assert export(version(mixed, STATE, players=True)) == export(version(logged(*SEEN), STATE, players=True))
    assert "spy" in export(version(mixed, STATE, players=False))


def test_plain_text_and_bbcode():
    entries = logged(SEEN[1])
    assert (
        as_text(version(entries, players=False))
        == "Session 1\nScene 2: Ferry\nRound 1\nGuard takes 9.\n    24 − 15\n"
    )
    assert as_bbcode(version(entries, players=True)).endswith("[b]Round 1[/b]\nGuard is hit.\n")
    assert as_text(version([], players=True)) == ""


@pytest.mark.parametrize(
    "name",
    ['<b>Li</b> & "Wu"', "[url](x)", "# 李偉", "1. *Li* _Wu_", "- `a` ~~b~~ \\", "&amp; ![x](y)", "---"],
)
def test_names_stay_text_in_markdown(qapp, name):
    state = Campaign(About(name), sessions=(PlaySession(name, name),))
    entries = logged(Event(name, detail=name, session=1, scene_name=name))
    document = QTextDocument()
    document.setMarkdown(as_markdown(version(entries, state, players=False)))
    shown = [name, f"Session 1: {name}", name, f"Scene 1: {name}", name, name]
    assert document.toPlainText().splitlines() == shown


def test_names_stay_text_in_bbcode():
    text = as_bbcode(version(logged(Event("[url]x[/url]", scene_name="[/b]")), players=False))
    assert "[url]" not in text
    assert text.count("[/b]") == 1
    assert text.replace("\u200b", "") == "[b]Scene 1: [/b][/b]\n[url]x[/url]\n"
