import pytest
from PySide6.QtCore import QPoint

from tests.support.cast import ASH, add, fight, foes
from wotg_desktop.game.core.order import SetInitiative
from wotg_desktop.ui.combat.row_painter import member_at


@pytest.fixture
def band(desk):
    desk.open(add(ASH), add(ASH, "Birch"), foes("Guard x3 4d hp4"), *fight(ash=30, birch=10))
    for number in (1, 2, 3):
        desk.store.do(SetInitiative(desk.who(f"Guard {number}").id, 23 - number))
    return desk.press("Down", "Shift+B", "Up")


def view(desk):
    return desk.window.table.combat.list


def rect(desk, row):
    return view(desk).visualRect(view(desk).model().index(row, 0))


def bar(desk, name):
    whole, row = rect(desk, 1), view(desk).order.row(1)
    points = (QPoint(x, y) for y in range(whole.top(), whole.bottom(), 4) for x in range(0, whole.width(), 9))
    return next(p for p in points if member_at(whole, row, view(desk).compact, p) == desk.who(name).id)


def test_copies_fold_into_one_row_and_unfold(band):
    assert band.order == ["Ash", "Guard ×3", "Birch"]
    assert "3 standing" in band.row("Guard ×3") and "Guard 3: Fresh · 20/20" in band.row("Guard ×3")
    band.press("Down", "Shift+B")
    assert band.order == ["Ash", "Guard 1", "Guard 2", "Guard 3", "Birch"]


def test_each_takes_a_turn_in_the_one_row(band):
    turns = [band.press("N").turn for _ in range(4)]
    assert turns == ["Guard 1", "Guard 2", "Guard 3", "Birch"]


def test_one_of_them_is_picked_by_key_or_by_a_click_on_their_bar(band):
    band.press("Down", "Down")
    assert "2 of 3" in band.row("Guard 2")
    band.click_at(view(band).viewport(), bar(band, "Guard 3"))
    before = view(band).grab(rect(band, 1)).toImage()
    band.press("D").type("20\n")
    assert [band.who(f"Guard {n}").left for n in (1, 2, 3)] == [20, 20, 0]
    assert view(band).grab(rect(band, 1)).toImage() != before
    band.click_at(view(band).viewport(), rect(band, 0).center())
    assert "2 standing" in band.row("Guard ×3")


def test_the_row_says_whose_effect_is_whose(band):
    band.press("Down", "Down", "E").type("soaked\n").press("Up", "Up")
    assert "2: soaked" in band.row("Guard ×3").lower()


def test_the_row_is_dragged_as_one(band):
    band.drag(view(band).viewport(), QPoint(20, rect(band, 1).center().y()), rect(band, 2).center())
    names = [band.state.characters[place.who].name for place in band.state.fight.order]
    assert names == ["Ash", "Birch", "Guard 1", "Guard 2", "Guard 3"]
    band.press("Ctrl+Z").drag(view(band).viewport(), rect(band, 2).center(), rect(band, 1).center())
    assert [row.split()[0] for row in band.order] == ["Ash", "Birch", "Guard"]
