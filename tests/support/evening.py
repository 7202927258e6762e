"""The evening that docs/an-evening.md walks through, step for step."""

from PySide6.QtTest import QTest

from wotg_desktop.ui.forecast.card import ForecastCard


def wait_for_the_forecast(desk):
    forecast = desk.window.findChild(ForecastCard).forecast
    while not forecast.estimate or forecast.running:
        QTest.qWait(50)


def walk_through(desk):
    """Yields the name of each picture at its moment."""
    desk.open(name="The Toll Bridge", seed="evening")
    desk.click("Start a session")
    desk.click("+ Add a combatant")
    desk.type("Ox, Lan, Sparrow")
    desk.click("Add Ox, Lan and Sparrow as heroes")
    for _ in range(3):
        desk.click("Totals")
        desk.press("Down")
    desk.press("Ctrl+Shift+E")
    desk.type("Captain Yan rank 4 warrior\nGuard x2 4d hp6 flees\n")
    yield "evening-prepare"
    desk.click("Start")
    desk.type("ox 41, lan 24, spa 19\n\n")
    desk.type("ayan 43v31d28")
    yield "evening-attack"
    desk.type("\n\n\nn")
    desk.type("dguard 1 30\n")
    desk.type("elan salt cough -5 3 weeks secret\n")
    yield "players"
    desk.click("Ox hits Captain Yan")
    desk.type("+10\n37\n")
    desk.press("Shift+Return")
    yield "corrected"
    desk.type("dyan 70\n")
    desk.click("End fight")
    desk.click("Award Destiny")
    desk.type("3 held the toll bridge\n")
    desk.press("Ctrl+Shift+D")
    desk.type("7\n")
    desk.press("Ctrl+J")
    yield "evening-recap"
