"""Makes the pictures in docs/images from the real window: python -m docs.screenshots. Linux, with Xvfb."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.full_hero import in_mid_fight
from tests.support.window import Desk
from tests.support.x_server import x_server
from wotg_desktop.ui.forecast.card import ForecastCard
from wotg_desktop.ui.players.players_screen import PlayersScreen

IMAGES = Path(__file__).with_name("images")


def take_pictures(desk):
    desk.window.restyle(theme="dark", hero_plays_open=True)
    desk.demo().type("airon\nm5\n55997\nw2f9l5")
    desk.screenshot(IMAGES / "run.png")
    desk.press("F7")
    screen = desk.window.findChild(PlayersScreen)
    screen.resize(1280, 720)
    desk.screenshot(IMAGES / "players.png", screen)
    screen.close()
    desk.activate(desk.window)
    desk.press("Return", "Shift+Return")
    desk.press("F4")
    forecast = desk.window.findChild(ForecastCard).forecast
    while not forecast.estimate or forecast.running:
        QTest.qWait(200)
    desk.screenshot(IMAGES / "campaign.png")
    desk.window.restyle(theme="light")
    desk.open(*in_mid_fight(), solo=True)
    desk.click("Read Cold Liver")
    desk.type("i=24\n")
    desk.press("Shift+D")
    desk.type("v31\n3398\n")
    desk.screenshot(IMAGES / "play.png")


if __name__ == "__main__":
    with x_server() as environment, TemporaryDirectory() as home:
        os.environ.update(environment, WOTG_HOME=home)
        IMAGES.mkdir(exist_ok=True)
        app, desk = QApplication(["screenshots", "-style", "fusion"]), Desk()
        take_pictures(desk)
        desk.close()
    os._exit(0)  # Qt cannot shut down once its X server is gone.
