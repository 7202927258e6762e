import json

import pytest
from msgspec.structs import replace

from tests.support.dialogs import add
from tests.support.table import foe
from tests.support.versions import version
from wotg_desktop.game.campaign.days import PassDays
from wotg_desktop.game.campaign.destiny import AwardDestiny
from wotg_desktop.game.campaign.notes import ShareNote
from wotg_desktop.game.campaign.play_sessions import EndSession, StartSession
from wotg_desktop.game.campaign.scenes import EndScene, NameScene, WriteNote
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.fight.joining import SetHidden
from wotg_desktop.game.fight.rounds import EndFight, StartFight
from wotg_desktop.game.state.events import EventKind
from wotg_desktop.session import Session
from wotg_desktop.storage.disk.folders import user_folders
from wotg_desktop.storage.export.campaign_export import campaign_to_json
from wotg_desktop.storage.export.recap import latest_recap, recap, recap_as_markdown

FIGHT = (StartFight(), DealDamage(("Ox", "Spy"), 500), EndFight())


@pytest.fixture
def played(tmp_path):
    cast = (add("Wen"), add("Mei"), add(foe("Ox")), add(foe("Spy")), SetHidden(("Spy",), True))
    sessions = []

    def play(*commands):
        setup = (*cast, StartSession("3 May"), *commands)
        sessions.append(Session.create(tmp_path / "a.wotg", user_folders(), "Salt", setup=setup))
        return sessions[0]

    yield play
    sessions[0].close()


def test_it_tells_scenes_fights_shared_notes_and_destiny_and_no_secret(played):
    banquet = (
        NameScene("The banqet"),
        NameScene("The banquet"),
        WriteNote("Mei *won*", True),
        WriteNote("Trap"),
    )
    session = played(*banquet, EndScene("The ford"), *FIGHT, EndSession({"Wen": 5, "Mei": 2}), StartSession())
    log = session.log(limit=None)
    text = latest_recap(version(log, session.state))
    assert text.split("\n\n") == [
        "Salt · Session 1 · 3 May",
        "The banquet\nMei *won*.",
        "The ford\nThe heroes beat Ox in one round.",
        "Destiny: 5 for Wen; 2 for Mei.",
    ]
    assert "Spy" not in text and "**The banquet**  \nMei \\*won\\*." in recap_as_markdown(text)


def test_a_log_with_no_summary_of_a_fight_tells_what_it_shows(played):
    session = played(*FIGHT)
    log = [
        replace(each, event=replace(each.event, ending=None))
        for each in session.log(limit=None)
        if each.event.kind is not EventKind.FIGHT_OVER
    ]
    assert recap(version(log, session.state), 1).endswith("\nA fight with Ox lasted 1 round. Ox fell.")


def test_a_note_that_is_taken_back_leaves_it(played):
    session = played(WriteNote("Rain", True))
    session.dispatch(ShareNote(session.log()[0].event, False))
    assert "Rain" not in recap(version(session.log(limit=None), session.state), 1)
    assert json.loads(campaign_to_json(session.state, session.log(limit=1)))["log"][0]["public"] == ""


@pytest.mark.parametrize("scenes", [3, 40])
def test_a_wordy_evening_still_fits_one_message_and_keeps_its_end(played, scenes):
    story = [
        each for n in range(scenes) for each in (EndScene(f"Room {n}"), WriteNote("Long *tale* " * 300, True))
    ]
    session = played(*story, EndSession({"Wen": 1, "Mei": 1}))
    text = recap(version(session.log(limit=None), session.state), 1)
    assert len(recap_as_markdown(text)) <= 2000
    assert f"Room {scenes - 1}\n" in text and text.endswith("Destiny: 1 each.")


def test_destiny_is_told_with_the_gms_reasons(played):
    session = played(AwardDestiny(("Wen", "Mei"), 3, "saved the ferry"), AwardDestiny(("Mei",), 1))
    text = recap(version(session.log(), session.state), 1)
    assert text.endswith("Destiny: 4 for Mei (3: saved the ferry); 3 for Wen (saved the ferry).")


def test_days_with_nothing_between_them_are_told_once(played):
    session = played(PassDays(7), PassDays(2))
    text = recap(version(session.log(), session.state), 1)
    assert text.count("days passed") == 1 and "Nine days passed." in text
