import multiprocessing

import pytest

from tests.support.table import foe, hero
from wotg_desktop.game.campaign.encounters import SaveEncounter
from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.compound import Together
from wotg_desktop.game.core.order import SetInitiative
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.ui.forecast.card import ForecastCard
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.text_pane import TextPane


@pytest.fixture
def forecast(desk, qtbot):
    cast = [
        AddCharacter(fresh(sheet, sheet.name)) for sheet in (hero("<b>Li</b>", health=2), foe("Ox", health=2))
    ]
    desk.open(*cast, StartFight()).press("Ctrl+Shift+F")
    forecast = desk.dialog.card.forecast
    qtbot.waitUntil(lambda: forecast.estimate is not None, timeout=60_000)
    return forecast


def test_it_settles_and_tells_a_fight_without_changing_the_campaign(desk, qtbot, forecast):
    cursor, state = desk.store.campaign.cursor, desk.state
    qtbot.waitUntil(lambda: not forecast.running, timeout=120_000)
    desk.sees(
        f"Forecast · {forecast.estimate.fights} fights",
        "It could go either way",
        "<b>Li</b> falls in",
        "An estimate",
    )
    assert 30 <= forecast.estimate.fights <= 200
    picture = desk.find("Forecast").grab().toImage()
    colours = {
        picture.pixelColor(x, y).name()
        for x in range(0, picture.width(), 3)
        for y in range(0, picture.height(), 2)
    }
    assert {look.tokens.danger, look.tokens.health, look.tokens.silver, look.tokens.accent} <= colours
    desk.click("Read a typical fight")
    assert "The fight ends." in desk.find("A typical fight", TextPane).toPlainText()
    assert (desk.store.campaign.cursor, desk.state) == (cursor, state)


def test_an_edit_restarts_it_and_closing_it_ends_the_workers(desk, qtbot, forecast):
    desk.store.dispatch(DealDamage(("Ox",), 9))
    qtbot.waitUntil(lambda: forecast.setup.state.characters["Ox"].left == 1)
    desk.click("Foes spread out")
    qtbot.waitUntil(lambda: forecast.setup.spread)
    assert multiprocessing.active_children()
    desk.press("Esc")
    qtbot.waitUntil(lambda: not multiprocessing.active_children(), timeout=30_000)


def test_a_worker_that_dies_is_reported_and_it_can_be_tried_again(desk, qtbot, forecast):
    multiprocessing.active_children()[0].kill()
    qtbot.waitUntil(lambda: forecast.failed, timeout=30_000)
    desk.sees("has stopped, so the forecast is incomplete")
    desk.click("Try again")
    qtbot.waitUntil(lambda: forecast.estimate is not None, timeout=60_000)
    assert not forecast.fault


def test_an_encounter_is_forecast_while_its_tab_shows(desk, qtbot):
    desk.demo().click("End fight")
    desk.press("Ctrl+Shift+F")
    forecast = desk.window.findChild(ForecastCard).forecast
    qtbot.waitUntil(lambda: forecast.estimate is not None, timeout=60_000)
    desk.sees("Wen the Heron falls in")
    desk.click("Run")
    qtbot.waitUntil(lambda: not multiprocessing.active_children(), timeout=30_000)


def test_a_change_towards_a_chance_is_one_click_and_one_undo(desk, qtbot):
    plan = Encounter("Gate", ((Troop(foe("Ox", health=6)),),))
    desk.open(AddCharacter(fresh(hero("Li", health=3))), SaveEncounter(plan)).press("Ctrl+Shift+F")
    forecast, before = desk.window.findChild(ForecastCard).forecast, desk.state
    qtbot.waitUntil(lambda: forecast.estimate is not None, timeout=60_000)
    desk.click("Even 50%")
    qtbot.waitUntil(lambda: forecast.changes is not None, timeout=120_000)
    assert len(forecast.changes) == 1
    desk.sees("This gives about 50%:")
    desk.click("Ox: Health")
    assert [each.waves[0][0].sheet.health < 6 for each in desk.state.encounters.values()] == [True]
    desk.press("Ctrl+Z")
    assert desk.state == before


def test_one_key_shows_a_foes_turn_and_enter_plays_it_as_one_step(desk):
    cast = (foe("Ox", dice=DiceMode.APP), hero("Li", dice=DiceMode.APP, aura=0), hero("Bao", health=30))
    desk.open(*(AddCharacter(fresh(each, each.name)) for each in cast), StartFight())
    desk.store.do(Together(tuple(SetInitiative(each.name, 30 - n) for n, each in enumerate(cast))))
    before = desk.state
    desk.sees("Play it for me")
    desk.press("Shift+Z").sees("Ox attacks Li", "Ox attacks Bao")
    assert desk.state == before
    desk.press("Return")
    assert desk.state.fight.place("Ox").full == 0
    desk.press("Ctrl+Z")
    assert desk.state == before
