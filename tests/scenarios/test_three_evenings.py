"""A villain is wounded, flees, grows stronger and returns. An ally turns. A hero misses an evening."""

from PySide6.QtGui import QGuiApplication

from tests.support.dialogs import fill

GAO, SHU = "Serpent Lord Gao", "Auntie Shu"


def add_someone(desk, line, choice):
    desk.click("+ Someone")
    desk.type(line)
    desk.click(choice)


def start_evening(desk, number, encounter, *lines):
    desk.press("Ctrl+J")
    desk.click(f"Start session {number}")
    desk.click("Encounters")
    desk.click("+ New")
    desk.type("".join(f"{each}\n" for each in (encounter, *lines)))
    fill(desk, "Scene name", encounter)
    desk.click("Start")


def fighters(desk):
    return [desk.state.character(place.who).name for place in desk.state.fight.order]


def hurt(desk, name, amount):
    desk.click(name)
    desk.type(f"d{amount}\n")


def end_evening(desk, destiny):
    """Gives the recap. The app is then closed and opened, as it would be in a week."""
    desk.menu("Fight", "End scene")
    desk.menu("Campaign", "End the play session")
    desk.type(f"{destiny}\n")
    desk.click("Copy recap")
    recap = QGuiApplication.clipboard().text()
    desk.restart().press("F4")
    return recap


def test_three_evenings(desk):
    desk.open(name="Salt").press("F4")
    add_someone(desk, "Wen", "Add Wen as a hero")
    add_someone(desk, "Pei", "Add Pei as a hero")
    add_someone(desk, f"{GAO} 6d hp20", f"Add {GAO} as a foe")
    fill(desk, "Description", "Secretly Wen’s uncle\n")
    add_someone(desk, SHU, f"Add {SHU} as an ally")
    assert all(each.vitals.away for each in desk.state.characters.values())
    desk.click("On stage")
    gao = desk.who(GAO).id

    start_evening(desk, 1, "The ferry", "Gao", "Thug x2 4d hp1")
    assert fighters(desk) == ["Wen", "Pei", GAO, SHU, "Thug 1", "Thug 2"]
    hurt(desk, "Thug 1", 9)
    hurt(desk, GAO, 45)
    desk.menu("Fight", "Order", "Send off stage")
    desk.type("tGao escaped across the ice")
    desk.click("Write it for the players too")
    desk.type("tShu was paid to stall\n")
    first = end_evening(desk, 5)
    assert all(each in first for each in ("The ferry", "Gao escaped across the ice.", "Destiny: 5 each."))
    assert "paid" not in first and "uncle" not in first and len(first.splitlines()) <= 12

    desk.sees("fled in session 1 · Wounded · Secretly Wen’s uncle")
    desk.click("Pei")
    desk.click("Absent tonight")
    start_evening(desk, 2, "The toll gate", "Yamen guard x2")
    assert fighters(desk) == ["Wen", SHU, "Yamen guard 1", "Yamen guard 2"]
    desk.click(SHU)
    desk.press("Shift+G")
    desk.click("Foe")
    second = end_evening(desk, 3)
    assert "Destiny: 3 for Wen." in second and "ferry" not in second
    assert [desk.who(name).sheet.destiny_left for name in ("Wen", "Pei")] == [8, 5]

    desk.click("Pei")
    desk.click("Absent tonight")
    desk.click(GAO, within=desk.find("Search the campaign").parentWidget())
    desk.press("Ctrl+E")
    fill(desk, "Health", "30\n")
    desk.press("Esc")
    start_evening(desk, 3, "The bell tower", "Gao", "Shu")
    assert fighters(desk) == ["Wen", "Pei", GAO, SHU]
    back = desk.state.character(gao)
    assert back.vitals.fled is None
    assert (back.name, back.sheet.health, back.vitals.damage) == (GAO, 30, 45)
    assert sum("Gao" in each.name for each in desk.state.characters.values()) == 1
    assert desk.who(SHU).sheet.side == "foe"
