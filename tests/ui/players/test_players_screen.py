import pytest
from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtTest import QTest

from tests.support.dialogs import AWKWARD, add
from tests.support.table import foe
from wotg_desktop.game.campaign.roster import AddTroop
from wotg_desktop.game.campaign.scenes import WriteNote
from wotg_desktop.game.character.vitals import Adjust, DealDamage
from wotg_desktop.game.core.order import ActNow, HoldTurn, SetInitiative
from wotg_desktop.game.fight.joining import SetHidden
from wotg_desktop.game.fight.rounds import NextTurn, StartFight
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.rolling.checks import RollSkill
from wotg_desktop.game.rolling.rolls import CallTotal, Take, Throw
from wotg_desktop.models.views.players_view import Fighter, Numbers, Onlooker
from wotg_desktop.rules.notation.foe_line import read_foe
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.ui.players.players_picture import arranged
from wotg_desktop.ui.players.players_screen import PlayersScreen

CAST = (add("Wen"), add(AWKWARD), add(foe("Guard")))
SPY = (add(foe("Spy")), SetHidden(("Spy",), True))
CALLED = (SetInitiative("Wen", 30), SetInitiative(AWKWARD, 20), SetInitiative("Guard", 10))
CLIMB = (RollSkill("Wen", Skill.CLIMB), Throw((4, 4, 1)), Take())


@pytest.fixture
def screen(desk):
    desk.open().menu("View", "Players’ screen")
    return desk.window.findChild(PlayersScreen)


def film(desk, screen, setup, commands):
    """Each picture that the players see, in order."""
    desk.open(*setup)
    frames = [screen.grab().toImage()]
    for command in commands:
        command() if callable(command) else desk.store.dispatch(command)
        if (frame := screen.grab().toImage()) != frames[-1]:
            frames.append(frame)
    return frames


@pytest.mark.parametrize("count", [40, 25, 15, 5])
def test_a_round_looks_the_same_wherever_a_hidden_foe_stands(desk, screen, count):
    plain = film(desk, screen, CAST, (StartFight(), *CALLED, *[NextTurn()] * 3))
    hidden = (StartFight(), *CALLED, SetInitiative("Spy", count), *[NextTurn()] * 4)
    assert len(plain) == 8
    assert film(desk, screen, CAST + SPY, hidden) == plain


def test_the_round_starts_while_only_a_hidden_foes_initiative_is_missing(desk, screen):
    plain = film(desk, screen, CAST, (StartFight(), *CALLED))
    assert film(desk, screen, CAST + SPY, (StartFight(), *CALLED)) == plain
    assert not desk.state.fight.begun


def test_a_held_turn_and_an_interruption_betray_nobody(desk, screen):
    setup = (StartFight(), *CALLED)
    plain = film(desk, screen, CAST + setup, (HoldTurn("Wen"), NextTurn()))
    hidden = (HoldTurn("Wen"), NextTurn(), ActNow("Spy"), NextTurn(), NextTurn())
    assert film(desk, screen, CAST + SPY + setup + (SetInitiative("Spy", 25),), hidden) == plain


@pytest.mark.parametrize(("attacker", "target"), [("Spy", "Wen"), ("Wen", "Spy"), ("Spy", "Guard")])
def test_an_exchange_with_a_hidden_foe_shows_nothing_even_when_undone(desk, screen, attacker, target):
    setup = (StartFight(), *CALLED)
    plain = film(desk, screen, CAST + setup, CLIMB)
    miss = (Attack(attacker, (target,)), Throw((1, 2, 3)), Take(), Throw((9, 9, 9)), Take())
    steps = (*CLIMB, *(lambda c=c: desk.store.do(c) for c in miss), desk.store.undo, desk.store.redo)
    assert film(desk, screen, CAST + SPY + setup + (SetInitiative("Spy", 25),), steps) == plain
    assert "misses" in desk.store.campaign.log()[0].event.text
    assert screen.view.roll.total == 24


def test_foes_numbers_and_the_gms_notes_never_show(desk, screen):
    def played(n):
        setup = (*CAST[:2], add(foe("Guard", health=20 + n)), StartFight(), *CALLED[:2])
        steps = (
            SetInitiative("Guard", 10 + n),
            Adjust(("Guard",), "jade", -n),
            DealDamage(("Guard",), n),
            WriteNote(f"Secret {n}"),
            Attack("Guard", ("Wen",)),
            Throw((n, n, 7)),
            Take(),
            CallTotal(50),
        )
        return film(desk, screen, setup, steps)

    assert played(1) == played(2)
    assert screen.view.lines[-1] == "Guard misses Wen."


def test_the_turn_stays_in_view_among_thirty(desk, screen):
    desk.open(AddTroop(read_foe("Thug x30")), StartFight(), NextTurn())
    accent = screen.palette().highlight().color()
    for _ in range(30):
        picture = screen.grab().toImage()
        # Down the middle of each column, below the heading.
        assert any(
            picture.pixelColor(x, y) == accent for x in (220, 540) for y in range(54, picture.height())
        )
        desk.store.dispatch(NextTurn())


@pytest.mark.parametrize("heroes", [0, 4, 6, 12])
def test_twelve_fit_with_every_effect_on_a_hero(heroes, desk):
    numbers, effects = Numbers(20, 30, (), 1, 1, 1, (4,), 21), ("Prone", "Maimed leg", "Embarrassed")
    fighters = (
        *[Fighter("Ash", "Fresh", effects, numbers)] * heroes,
        *[Fighter("Bo", "Fresh")] * (12 - heroes),
    )
    zoom, places = arranged(fighters, QSize(862, 612))
    assert len(places) == 12
    assert max(place.bottom() for place in places.values()) * zoom <= 612
    many = Fighter("Ash", "Fresh", effects * 5, numbers)
    short, tall = arranged((fighters[0], many), QSize(862, 612))[1].values()
    assert tall.height() > short.height()


def test_it_repaints_only_for_its_own_view_and_for_the_theme(desk, screen):
    class Paints(QObject):
        count = 0

        def eventFilter(self, watched, event):
            self.count += event.type() == QEvent.Type.Paint
            return False

    desk.open(*CAST, *SPY)
    screen.installEventFilter(paints := Paints())
    for command, expected in (
        (DealDamage(("Spy",), 5), 0),
        (WriteNote("Hush"), 0),
        (DealDamage(("Wen",), 5), 1),
    ):
        desk.store.dispatch(command)
        desk.settle()
        assert paints.count == expected
    desk.menu("View", "Light theme")
    assert paints.count > 1
    assert screen.grab().toImage().pixelColor(1, 1).lightness() > 200


def test_full_screen_by_key_and_by_mouse(screen):
    QTest.keyClick(screen, Qt.Key.Key_F11)
    assert screen.isFullScreen()
    QTest.mouseDClick(screen, Qt.MouseButton.LeftButton)
    assert not screen.isFullScreen()


def test_opened_on_a_hidden_turn_after_a_held_one_it_marks_whoever_is_next(desk):
    def marked(*commands):
        desk.open(*commands, NextTurn(), HoldTurn(AWKWARD))
        return [each.name for each in Onlooker(desk.store.session).look().fighters if each.turn]

    hidden = marked(*CAST, *SPY, StartFight(), *CALLED, SetInitiative("Spy", 15))
    assert hidden == marked(*CAST, StartFight(), *CALLED) == ["Guard"]


def test_players_hear_that_a_mistake_is_mended_but_no_foes_numbers(desk):
    desk.open(*CAST, DealDamage(("Wen",), 12)).click("Wen takes 12")
    desk.type("move\nguard\n")
    assert desk.store.session.log()[0].event.public == "Correction: the damage of Wen and Guard is put right."


@pytest.mark.parametrize("side", [Side.ALLY, Side.NEITHER, Side.FOE])
def test_only_heroes_numbers_reach_the_screen(desk, screen, side):
    def frames(damage, jade, count):
        setup = (add("Wen"), add(foe("Tao", side=side)), StartFight(), SetInitiative("Wen", 30))
        numbers = (DealDamage(("Tao",), damage), Adjust(("Tao",), Colour.JADE, jade))
        return film(desk, screen, (*setup, SetInitiative("Tao", count), *numbers), ())

    assert frames(1, -1, 12) == frames(9, -2, 25)


def test_a_heros_roll_shows_when_the_whole_attack_is_one_line(desk, screen):
    desk.open(*CAST, StartFight(), *CALLED).activate(desk.window)
    desk.type("aguard 40v35d22s3\n")
    assert screen.view.roll.total == 40
