"""Makes the pictures in docs/images from the real window: python -m docs.screenshots. Linux, with Xvfb."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from tests.support.evening import wait_for_the_forecast, walk_through
from tests.support.full_hero import in_mid_fight
from tests.support.window import Desk
from tests.support.x_server import x_server
from wotg_desktop.ui.players.players_screen import PlayersScreen

IMAGES = Path(__file__).with_name("images")
SHEET = Path(__file__).parents[1] / "tests/samples/sheets/wiki.txt"


def players_screen(desk):
    desk.press("F7")
    screen = desk.window.findChild(PlayersScreen)
    screen.resize(1280, 720)
    desk.screenshot(IMAGES / "players.png", screen)
    screen.close()
    desk.activate(desk.window)


def the_evening(desk):
    for name in walk_through(desk):
        if name == "evening-prepare":
            wait_for_the_forecast(desk)
        if name == "players":
            players_screen(desk)
        elif name.startswith("evening"):
            desk.screenshot(IMAGES / f"{name}.png")


def the_sample(desk):
    desk.demo().type("airon\nm5\n55997\nw2f9l5")
    desk.screenshot(IMAGES / "run.png")
    desk.press("Return", "Shift+Return", "F4")
    wait_for_the_forecast(desk)
    desk.screenshot(IMAGES / "campaign.png")


def a_player(desk):
    desk.open(*in_mid_fight(), solo=True)
    desk.type("i=24\n")
    desk.press("Shift+D")
    desk.type("v31\n3398\n")
    desk.screenshot(IMAGES / "play.png")
    desk.press("Return", "Shift+Return", "Esc")
    desk.window.resize(440, 720)
    desk.screenshot(IMAGES / "narrow.png")
    desk.window.resize(1366, 700)
    desk.press("Ctrl+Shift+L")
    desk.screenshot(IMAGES / "destiny.png")
    desk.press("Esc")
    QApplication.clipboard().setText(SHEET.read_text(encoding="utf-8"))
    desk.press("Ctrl+V")
    desk.screenshot(IMAGES / "paste.png", desk.dialog)


if __name__ == "__main__":
    with x_server() as environment, TemporaryDirectory() as home:
        os.environ.update(environment, WOTG_HOME=home)
        app, desk = QApplication(["screenshots", "-style", "fusion"]), Desk()
        desk.window.restyle(theme="dark", hero_plays_open=True)
        the_evening(desk)
        the_sample(desk)
        desk.window.restyle(theme="light")
        a_player(desk)
        desk.close()
    os._exit(0)  # Qt cannot shut down once its X server is gone.
