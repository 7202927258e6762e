"""Keeping techniques up. Everyone has 3 chi of each colour."""

from msgspec.structs import replace

from tests.support.table import Table, foe, form, hero, knowing
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.core.in_force import listed_for
from wotg_desktop.game.fight.channelling import KeepUp
from wotg_desktop.game.fight.initiative import RollInitiative
from wotg_desktop.game.fight.rounds import EndRound, NextTurn
from wotg_desktop.game.rolling.rolls import Abandon
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.abilities import Area, Modify, Whom
from wotg_desktop.rules.kung_fu.mechanics import Lasts
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Colour, Skill

DODGE = Modify(Area.SKILL, Quantity(5), Skill.DODGE)


def stance(name="Mist", *abilities, price=2, **mechanics):
    return form(
        name, *abilities or [DODGE], lasts=Lasts.ROUND, channel=Cost(price, Colour.SILVER), **mechanics
    )


def holding(*techniques, others=()):
    table = Table(hero("Li", styles=knowing(*techniques)), *others or [foe("Ox")]).fight()
    return table.do(*(UseTechnique("Li", each.name) for each in techniques))


def test_it_is_paid_after_chi_returns_and_ends_by_itself_when_it_cannot_be():
    table, silver = holding(stance()), []
    for _ in range(2):
        table.do(EndRound(), KeepUp()).call()
        silver.append(table.chi("Li")[4])
        assert table.modifier("Li", Skill.DODGE) == 5
    assert silver == [1, 0]
    assert table.do(EndRound()).log[-1] == "Mist ends for Li, who cannot pay 2 Silver chi."
    assert (table.prompt.title, table.vitals("Li").boosts) == ("Round 4: Initiative", ())


def test_the_whole_table_is_asked_once_and_each_last_answer_is_the_default():
    table = holding(stance(price=1), others=[foe("Ox", styles=knowing(stance("Wall", price=1)))])
    table.do(UseTechnique("Ox", "Wall"), EndRound())
    assert [(each.text, each.on) for each in table.prompt.options] == [
        ("Li: Mist, 1 Silver", True),
        ("Ox: Wall, 1 Silver", True),
    ]
    table.choose("Ox: Wall").do(NextTurn()).call()
    assert table.log[-3:-1] == ["Li keeps up Mist, for 1 Silver.", "Wall ends for Ox."]
    assert [each.on for each in table.do(UseTechnique("Ox", "Wall"), EndRound()).prompt.options] == [
        True,
        False,
    ]


def test_two_that_need_the_same_chi_are_paid_in_turn():
    table = holding(stance(), stance("Rain")).do(EndRound())
    assert [bool(each.why) for each in table.prompt.options] == [False, True]
    assert [each.on for each in table.choose("Mist").prompt.options] == [False, True]
    assert table.choose("Let all end").vitals("Li").boosts == ()


def test_with_nothing_to_keep_up_next_ends_the_round_in_one_press():
    table = holding(form("Mist", DODGE, lasts=Lasts.ROUND)).do(NextTurn(), NextTurn())
    assert table.prompt.title == "Round 2: Initiative"


def test_it_is_not_in_force_until_paid_and_rolling_initiative_takes_the_answers():
    table = holding(stance(), others=[foe("Ox", dice=DiceMode.APP)]).do(EndRound())
    assert table.modifier("Li", Skill.DODGE) == 0
    assert (table.do(RollInitiative()).modifier("Li", Skill.DODGE), table.chi("Li")[4]) == (5, 1)


def test_its_own_rounds_come_first():
    table = holding(stance(rounds=2))
    assert listed_for(table.next_round().state, "Li")[0].time_left == "this round"
    assert table.do(EndRound()).prompt.title == "Keep techniques up?"


def test_what_it_gives_allies_goes_on_and_ends_with_it():
    table = holding(stance("Mist", replace(DODGE, whom=Whom.ALLIES)), others=[hero("Wen")])
    assert table.do(EndRound(), KeepUp()).call().modifier("Wen", Skill.DODGE) == 5
    assert table.do(EndRound(), KeepUp(none=True)).vitals("Wen").boosts == ()


def test_it_gives_its_extra_action_again_and_can_grow():
    wheel = (Modify(Area.ACTIONS, Quantity(1)), Modify(Area.DAMAGE_DICE, Quantity(1, grows_to=2)))
    table, found = holding(stance("Wheel", *wheel, price=1)), []
    for _ in range(3):
        found.append((table.place("Li").extra, table.attack("Li", "Ox", 20, 20).totals.count))
        table.do(Abandon(), EndRound(), KeepUp()).call()
    assert found == [(1, 2), (1, 3), (1, 3)]
