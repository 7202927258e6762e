"""Every painted thing shows its values in pixels. `Desk.sees` reads only what a screen reader would say."""

from fractions import Fraction

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from tests.support.cast import ASH, add
from wotg_desktop.game.campaign.scenes import WriteNote
from wotg_desktop.game.character.vitals import SetRiver
from wotg_desktop.game.prompts.choices import Choice
from wotg_desktop.game.rolling.chances import RollOdds
from wotg_desktop.models.views.clash_view import ClashView, Term
from wotg_desktop.models.views.combat_view import Tag
from wotg_desktop.models.views.dice_view import DiceView, Die, Hand
from wotg_desktop.models.views.players_view import Fighter, Numbers, PlayersView, ShownRoll
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.ui.canvas import marks
from wotg_desktop.ui.canvas.canvas import Canvas
from wotg_desktop.ui.combat.row_painter import paint_row
from wotg_desktop.ui.players.players_screen import PlayersScreen
from wotg_desktop.ui.river.clash_board import ClashBoard
from wotg_desktop.ui.river.dice_table import DiceTable
from wotg_desktop.ui.river.odds_chart import OddsChart
from wotg_desktop.ui.river.steps import Steps
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.inputs import Switch
from wotg_desktop.ui.widgets.option_list import OptionList
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.text import Label

pytestmark = pytest.mark.usefixtures("desk")  # It sets the theme.


def picture(widget, width=480, height=120):
    widget.resize(width, height)
    return widget.grab().toImage()


def drawn(draw, width=480, height=80):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(0)
    with paint.begin(image) as painter:
        draw(painter, image.rect())
    return image


def all_differ(pictures):
    pictures = list(pictures)
    same = [(i, j) for j, b in enumerate(pictures) for i, a in enumerate(pictures[:j]) if a == b]
    assert len(pictures) > 1
    assert not same, "These look alike"


def each_shows(draw, value, **changes):
    """Changing any one of these fields changes the picture."""
    usual = draw(value)
    assert [name for name, new in changes.items() if draw(replace(value, **{name: new})) == usual] == []


def showing(make, show):
    def draw(value):
        widget = make()
        widget.resize(480, 120)
        show(widget, value)
        return picture(widget, height=max(widget.minimumHeight(), 120))

    return draw


def test_dice():
    draw = showing(DiceTable, DiceTable.show_view)
    hand = Hand((Die(5), Die(7)), "17", "one 7 = 17", "Earthly", "Success", True)
    view = DiceView(hand, owner="Ash", river=(Die(2),), washed=(Die(1),))

    def draw_hand(changed):
        return draw(replace(view, hand=changed))

    each_shows(
        draw, view, owner="Bo", play="Flow 2", hint="Click", river=(Die(3),), washed=(Die(4),), rival=hand
    )
    each_shows(draw_hand, hand, total="18", working="one 5", tier="Divine", verdict="Failure", won=False)
    each_shows(draw_hand, replace(hand, name="Ash"), name="Bo", skill="Dodge", side=Side.ALLY, total="18")
    dice = (Die(5), Die(6), Die(None), Die(5, taken=True), Die(5, moved=True))
    all_differ(draw_hand(replace(hand, dice=(each, Die(7)))) for each in dice)


def test_how_an_attack_went():
    draw, hand = showing(ClashBoard, ClashBoard.show_view), Hand((Die(5),), "15", name="Ash")
    view = ClashView("Bo: Miss.", (hand, hand), "Hit", True, (Term("5", "dice"),))
    other = replace(hand, dice=(Die(6),))
    each_shows(draw, view, earlier="Al: Miss.", hands=(hand, other), verdict="Miss", won=False)
    all_differ(draw(replace(view, terms=(Term(*each),))) for each in ("5a", "6a", "5b"))


def test_the_odds_chart():
    draw, half = showing(OddsChart, OddsChart.show_odds), Fraction(1, 2)
    odds = RollOdds((("18", half), ("20", half)), "18", Fraction(3, 4), Fraction(1, 4))
    each_shows(draw, odds, goal="20", one_more=Fraction(2, 3), one_fewer=Fraction(1, 5))
    usual, longer, renamed = (
        draw(replace(odds, bars=(("18", half), bar)))
        for bar in (("20", half), ("20", half / 2), ("30", half))
    )
    names, bars, figures = QRect(0, 0, 20, 38), QRect(60, 0, 360, 38), QRect(440, 0, 40, 38)
    assert usual.copy(names) != renamed.copy(names)
    assert usual.copy(bars) != longer.copy(bars)
    assert usual.copy(figures) != longer.copy(figures)


def test_the_plays_table(desk):
    desk.open(add(replace(ASH, skills={Skill.CLIMB: 5})), SetRiver("ash", (2, 5))).type("rclimb\n55997\n")
    desk.press("Shift+F")
    table = desk.window.table.river.roll.plays
    first, second = table.plays[:2]

    def draw(play, current=-1, unfolded=True, better=False):
        table.show_plays((play,), current, unfolded=unfolded, better=better, odds=True)
        return table.grab().toImage()

    all_differ(
        [draw(first), draw(second), draw(first, 0), draw(first, -1, False), draw(first, -1, False, True)]
    )


def test_steps():
    draw = showing(Steps, lambda widget, value: widget.show_steps(*value))
    all_differ(map(draw, [(("Hit", "Hurt"), "Hit"), (("Hit", "Hurt"), "Hurt"), (("Hit", "Heal"), "Hit")]))


@pytest.mark.parametrize("compact", [False, True])
def test_a_row_of_the_order(desk, compact):
    def draw(row):
        return drawn(lambda painter, rect: paint_row(painter, rect, row, compact=compact, focused=False))

    row = desk.open(add(ASH)).window.table.combat.list.order.row(0)
    row = replace(row, initiative="21", aura="Aura 1/2", unfull=frozenset({"aura"}), river=(4,))
    each_shows(draw, row, name="Bo", kind="Foe", initiative="12", status="acted", seal="Zz")
    each_shows(draw, row, unfull=frozenset({"aura", "jade"}))
    each_shows(
        draw, row, word="Hurt", left=1, hurt=True, side=Side.FOE, chi=((Colour.JADE, 1),), aura="Aura 2/2"
    )
    each_shows(draw, row, river=(5,), tags=(Tag("Down", "danger"),), turn=True, selected=False, faded=True)
    bar = QRect(80, 0, 50, 80)
    for mob in (False, True):
        all_differ(draw(replace(row, mob=mob, capacity=9, left=left)).copy(bar) for left in (0, 1, 9))


def test_the_order_shows_its_rows(desk):
    all_differ(desk.open(add(ASH, name)).window.table.combat.list.grab().toImage() for name in ("Al", "Bo"))


def test_a_health_bar():
    shares = (0, 0.01, 0.3, 0.35, 1)
    all_differ(
        drawn(lambda p, rect, share=share: paint.health_bar(p, rect, share, "health")) for share in shares
    )


def test_buttons_switches_and_labels():
    def draw(face):
        return picture(Button(face), 160, 70)

    each_shows(draw, Face("Go"), text="No", key="N", on=True, struck=True, ink="jade", menu=True, marked=True)
    each_shows(draw, Face("Go", "large"), text="No", tip="Why", on=True)
    all_differ(draw(Face("Go", kind)) for kind in ("normal", "primary", "quiet", "chip", "row", "large"))
    on = Switch("Go")
    on.setChecked(True)
    all_differ(map(picture, (on, Switch("Go"), Switch("No"))))
    for wrap in (False, True):
        labels = (("Go",), ("No",), ("Go", "small"), ("Go", "body", "danger"))
        all_differ(picture(Label(*each, wrap=wrap)) for each in labels)


def test_lists():
    options = showing(lambda: OptionList("List"), lambda widget, option: widget.show_options([option]))
    each_shows(
        options, Choice("Go", None), text="No", hint="Hint", why="Why", warning="Mind", key="K", on=True
    )
    rows = showing(lambda: RowList("List"), lambda widget, row: widget.show_rows([row]))
    each_shows(
        rows, ListRow(1, "Go", button="Add"), text="No", under="Low", aside="By", ink="jade", button="Odd"
    )
    all_differ(map(showing(lambda: RowList("List"), lambda w, text: setattr(w, "empty", text)), ("", "None")))


def test_the_log(desk):
    pictures = [desk.open(WriteNote(text)).window.table.river.log.list.grab().toImage() for text in "ab"]
    all_differ(pictures)
    heading = pictures[0].copy(0, 0, 60, 20)
    assert len({heading.pixel(x, 10) for x in range(40)}) > 1


def test_a_canvas():
    def in_card(pen):
        with pen.card() as inner:
            inner.skip(20)

    def draw(write):
        def page(pen):
            write(pen.part(0, 100))
            pen.skip(60)

        canvas = Canvas("Page", page)
        canvas.fit(200, 60)
        return canvas.grab().toImage()

    writers = [lambda pen: None, in_card]
    for text in "+×":
        writers += [
            lambda pen, text=text: pen.paragraph(text),
            lambda pen, text=text: pen.text(20, text, align=1),
            lambda pen, text=text: pen.button(Face(text), print),
            lambda pen, text=text: pen.sign(20, text, "Sign", print),
            lambda pen, text=text: pen.mark(20, marks.pip, "jade", text == "+"),
        ]
    all_differ(map(draw, writers))


def test_the_sheet_shows_its_character(desk):
    sheets = (ASH, replace(ASH, name="Bo"), replace(ASH, skills={}), replace(ASH, aura=4))
    all_differ(desk.open(add(each)).window.table.sheet.grab().toImage() for each in sheets)


def test_the_players_screen(desk):
    desk.open().press("F7")
    screen = desk.window.findChild(PlayersScreen)

    def draw(view):
        screen.view = view
        return screen.grab().toImage()

    numbers = Numbers(20, 30, ((Colour.JADE, 2),), 1, 1, 1, (4,), 21)
    hero, roll = Fighter("Ash", "Hale", numbers=numbers), ShownRoll("Climb", (5, 5, 7), 5, 25)
    view = PlayersView("Inn", "Round 1", (hero,), roll, ("Ash climbs",))

    def draw_hero(fighter):
        return draw(replace(view, fighters=(fighter,)))

    def draw_numbers(changed):
        return draw_hero(replace(hero, numbers=changed))

    each_shows(draw, view, title="Bridge", status="Round 2", lines=("Ash falls",))
    each_shows(lambda r: draw(replace(view, roll=r)), roll, title="Lift", dice=(5, 5, 8), face=7, total=17)
    each_shows(draw_hero, hero, name="Bo", health="Hurt", effects=("Down",), turn=True, done=True, down=True)
    each_shows(
        draw_numbers, numbers, left=5, chi=(), aura=2, xia_joss=2, corrupt_joss=2, river=(5,), initiative=9
    )
