import pytest

from tests.support.table import LONGSWORD, Table, foe, hero
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.core.order import SetInitiative
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.game.line.calls import read_entry
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.rolling.roll_options import ChangePool
from wotg_desktop.game.rolling.rolls import CallTotal, Throw
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Skill

APP, FACES, TOTALS = DiceMode


def rolling(mode):
    """With five dice."""
    return Table(hero("Li", dice=mode)).check("Li", Skill.LIFT).do(ChangePool(2)).state


@pytest.mark.parametrize("mode", DiceMode)
@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("55997", Throw((5, 5, 9, 9, 7))),
        ("5 5 9 9 7", Throw((5, 5, 9, 9, 7))),
        ("5,5,10,9,7", Throw((5, 5, 0, 9, 7))),
        ("５５９９７", Throw((5, 5, 9, 9, 7))),
        ("=34", CallTotal(34)),
        ("+34", CallTotal(34)),
        ("=−3", CallTotal(-3)),
    ],
)
def test_faces_and_marked_totals_work_for_anyone(mode, text, command):
    typed = read_entry(rolling(mode), text)
    assert (typed.command, typed.query) == (command, "")


def test_one_or_two_digits_are_a_total_unless_that_many_faces_are_due():
    assert read_entry(rolling(TOTALS), "34").command == CallTotal(34)
    assert "very high total" in read_entry(rolling(TOTALS), "559").query
    assert read_entry(rolling(FACES), "34").command == CallTotal(34)
    two_dice = Table(hero("Li", dice=FACES)).check("Li", Skill.LIFT).do(ChangePool(-1)).state
    assert read_entry(two_dice, "34").command == Throw((3, 4))
    assert read_entry(rolling(FACES), "345").query == "That is 3 dice, and the pool is 5."
    assert read_entry(rolling(TOTALS), "٣٤").command == CallTotal(34)


@pytest.mark.parametrize(
    ("text", "why"), [("five", "not dice"), ("5,12", "not 12"), ("=", "whole number"), ("5" * 501, "500")]
)
def test_nonsense_is_refused_with_the_cause(text, why):
    with pytest.raises(Refusal, match=why):
        read_entry(rolling(FACES), text)


def test_nothing_is_read_when_nothing_is_asked():
    with pytest.raises(Refusal, match="takes no number"):
        read_entry(Table(hero("Li")).state, "34")


def test_a_called_total_is_final_and_the_prompt_says_what_it_includes():
    table = Table(hero("Li", dice=TOTALS, weapons=(LONGSWORD,)), foe("Ox", aura=0)).do(
        DealDamage(("Li",), 30)
    )
    table.do(Attack("Li", ("Ox",)))
    assert table.prompt.lines[-1] == "The total is final, so it must include Longsword +10, Wounded −5."
    assert "with Longsword +5 added" in table.type("25").type("=25").prompt.lines[-1]
    assert table.type("22").vitals("Ox").damage == 22


@pytest.fixture
def roll_call():
    names = ("Iron Wen", "Wendel", "Guard 1", "Guard 12", "李偉")
    return Table(*(hero(name, dice=TOTALS) for name in names), hero("Li", weapons=(LONGSWORD,))).do(
        StartFight()
    )


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("34", "Iron Wen"),
        ("wen 34", "Iron Wen"),
        ("WEND34", "Wendel"),
        ("guard 12 34", "Guard 12"),
        ("g 1 =34", "Guard 1"),
        ("李 ３４", "李偉"),
        ("li: 34", "Li"),
    ],
)
def test_initiative_as_it_is_shouted(roll_call, text, who):
    assert read_entry(roll_call.state, text).command == SetInitiative(who, 34)


def test_initiative_goes_down_the_list(roll_call):
    roll_call.type("wendel 30").type("20").type("10")
    assert [roll_call.place(who).initiative for who in ("Iron Wen", "Wendel", "Guard 1")] == [20, 30, 10]


def test_initiative_as_faces_keeps_the_river_open(roll_call):
    assert roll_call.type("li 773").choose("Float 7").choose("Take 22").place("Li").initiative == 22
    assert roll_call.vitals("Li").river == (7,)


@pytest.mark.parametrize(
    ("text", "why"), [("zed 34", "Nobody here is called"), ("wendel", "now type the number")]
)
def test_initiative_needs_a_known_name_and_a_number(roll_call, text, why):
    with pytest.raises(Refusal, match=why):
        read_entry(roll_call.state, text)
