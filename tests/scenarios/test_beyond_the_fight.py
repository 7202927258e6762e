"""An evening of talk, a chase, a curse, the road and a fight, through the real window."""

from PySide6.QtGui import QGuiApplication, QImage

from tests.support.table import foe, hero
from wotg_desktop.game.campaign.encounters import SaveEncounter
from wotg_desktop.game.campaign.play_sessions import StartSession
from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.game.character.vitals import Adjust
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.models.views.players_view import Onlooker
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.notation.foe_line import read_foe
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Colour

CALLED = {"dice": DiceMode.TOTALS, "aura": 0}
CAST = (
    *(AddCharacter(fresh(hero(name, **CALLED), name)) for name in ("Mei", "Wen")),
    AddCharacter(fresh(foe("Minister Rong", **CALLED), "Rong"), away=True),
)
FORD = Encounter("Ambush", ((read_foe("Bandit x2 hp1"), read_foe("Red Gao")),), scene="The ford")
RECAP = """Test · Session 1 · 3 May

The banquet
The heroes met Minister Rong.
Mei won a duel of words with Minister Rong, 3 to 1.

The roofs
“Chase” went to the thief, 3 to 2.

Nine days passed.

The ford
The heroes fought two Bandits and Red Gao, and won in one round. Two Bandits went down. Red Gao escaped.

Wen came away with Salt cough.

Destiny: 2 each."""


def run(desk, command):
    desk.press("Ctrl+K").type(f"{command}\n")


def test_the_evening_and_its_recap(desk):
    desk.open(*CAST, SaveEncounter(FORD), StartSession("3 May"))
    run(desk, "name the scene")
    desk.type("The banquet\n").press("Ctrl+U").type("rong\n\n")
    desk.type("\n35\n20\n\n").type("\n25\n20\n").press("Return").type("\n22\n20\n")
    desk.sees("+1 to A duel of words for Mei")
    run(desk, "end scene")
    run(desk, "name the scene")
    desk.type("The roofs\n")
    run(desk, "chase")
    desk.type("chase 3 vs the thief\n").type("rath 20 chase\n31\n")
    assert Onlooker(desk.store.campaign).look().contests[0].scores == (2, 0)
    for _ in range(3):
        desk.click("+1 to Chase for the thief")
    desk.type("emei hungry ghost -5 lasting secret\n").type("ewen salt cough -5 3 weeks\n")
    run(desk, "rest")
    desk.type("9\n").sees("Day 10", "Wen has Salt cough for 12 more days")
    run(desk, "start an encounter")
    desk.press("Return").type("mei 90, wen 80\n\n").type("egao knock 5\n")
    desk.sees("Knocked back 50 yd")
    desk.type("dbandit 1 9\n").type("dbandit 2 9\n")
    desk.click("Red Gao")
    run(desk, "send off stage")
    desk.click("End fight")
    run(desk, "end the play")
    desk.type("2\n").click("Copy recap")
    assert QGuiApplication.clipboard().text() == RECAP
    assert (desk.state.scene.name, desk.state.last) == ("", None)
    assert "Hungry ghost" in [each.rules.state for each in desk.who("Mei").vitals.effects]


def test_an_encounter_offers_to_end_a_scene_that_was_played_in(desk):
    desk.open(*CAST, SaveEncounter(FORD), Adjust(("Mei",), Colour.JADE, -2)).press("F4")
    desk.click("Start")
    desk.sees("End the scene first", "Start it in this scene")
    desk.press("Return")
    assert (desk.state.scene.number, desk.who("Mei").chi[Colour.JADE], desk.store.preparing) == (2, 3, False)


def test_a_fight_that_is_on_outlasts_the_session_by_default(desk):
    desk.open(*CAST, StartSession(), StartFight())
    run(desk, "end the play")
    desk.press("Return")
    assert desk.state.fight and not desk.state.session_number


def test_a_phones_photo_is_shown_to_the_players_between_fights(desk, tmp_path):
    photo = QImage(8160, 6144, QImage.Format.Format_Grayscale8)
    photo.fill(200)
    path = tmp_path / "inn.jpg"
    assert photo.save(str(path))
    desk.open(*CAST).press("Ctrl+F7", "Return").choose_file(path)
    assert QImage.fromData(Onlooker(desk.store.campaign).look().picture.image).width() == 1600
    desk.press("F7")
    screen = next(
        each
        for each in QGuiApplication.instance().topLevelWidgets()
        if each.accessibleName() == "Players’ screen"
    )
    assert screen.grab().toImage().pixelColor(screen.width() // 4, screen.height() // 2).red() == 200
    desk.store.do(StartFight())
    assert screen.view.picture is None
