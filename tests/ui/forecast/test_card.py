import multiprocessing

import pytest

from tests.support.table import foe, hero
from wotg_desktop.game.campaign.roster import AddCharacter, AddTroop
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.notation.foe_line import read_foe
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


def test_it_sharpens_varies_a_foe_and_tells_a_fight_without_changing_the_campaign(desk, qtbot, forecast):
    cursor, state = desk.store.campaign.cursor, desk.state
    qtbot.waitUntil(lambda: not forecast.running, timeout=120_000)
    desk.sees(
        "Forecast · 1,000 fights",
        "It could go either way",
        "<b>Li</b> falls in",
        "With one Ox fewer: 100%",
        "An estimate",
    )
    assert forecast.with_a_foe(more=True) < forecast.estimate.interval[0]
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


def test_the_foe_that_is_varied_follows_the_fight_until_one_is_picked(desk, qtbot, forecast):
    desk.store.do(AddTroop(read_foe("Guard x2")))
    qtbot.waitUntil(lambda: forecast.foe == "Guard")
    forecast.choose(foe="Ox")
    desk.store.do(AddTroop(read_foe("Archer x3")))
    qtbot.waitUntil(lambda: forecast.setup is not None and "Archer" in forecast.setup.foes)
    assert forecast.foe == "Ox"
