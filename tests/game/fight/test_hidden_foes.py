"""What the players read is the same whether or not a hidden foe exists, and holds nothing of the GM's."""

import re

import pytest

from tests.support.table import GLAIVE, Table, foe, hero, improvise, knowing, technique
from wotg_desktop.game.campaign.conditions import SetConditions
from wotg_desktop.game.campaign.destiny import AwardDestiny, FailCritically
from wotg_desktop.game.campaign.encounters import SaveEncounter, StartEncounter
from wotg_desktop.game.campaign.roster import AddTroop, Duplicate, Remove
from wotg_desktop.game.campaign.scenes import EndScene, LeaveNote, WriteNote
from wotg_desktop.game.character.corrections import Correct
from wotg_desktop.game.character.effects import (
    CureEffect,
    PayOffEffect,
    PutCondition,
    PutEffect,
)
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.character.vitals import Adjust, DealDamage, Heal, SetResource, SetRiver, TransferChi
from wotg_desktop.game.compound import FinishWithDefaults
from wotg_desktop.game.core.order import ActNow, HoldTurn, MoveInOrder, SetInitiative
from wotg_desktop.game.fight.initiative import RollInitiative
from wotg_desktop.game.fight.joining import Join, Leave, SetHidden
from wotg_desktop.game.fight.rounds import EndFight, EndRound, NextTurn
from wotg_desktop.game.rolling.attacks import Attack, PickEffect
from wotg_desktop.game.rolling.checks import Block, Recover, SetOpponent
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import Condition
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Colour, Skill

FLURRY = knowing(technique("Flurry", "1 extra action, +15 strike", 2))
GUARD = foe("Guard", dice=DiceMode.APP, styles=FLURRY)
POISON = Condition("Poison", "SECRET", damage=7, rounds=2)


def busy(who):
    """Much of what a foe can do or suffer alone."""
    return (
        DealDamage((who,), 37),
        Heal((who,), 2, jade=True),
        Adjust((who,), "xia", 4),
        SetResource(who, Colour.GOLD, 1),
        SetRiver(who, (8,)),
        PutCondition((who,), POISON),
        PutEffect((who,), "stunning", 23),
        PutEffect((who,), "knocking_back", 3, offer=False),
        UseTechnique(who, "Flurry"),
        UseTechnique(who, "Flurry"),
        improvise(who, Cost(1), "SECRET +5 lift"),
        FinishWithDefaults(Recover(who)),
        FailCritically(who, destiny=2, dice=(9,)),
        AwardDestiny((who,), 3, "SECRET"),
    )


def evening(lurk):
    table = Table(hero("Li", dice=DiceMode.APP), hero("Wen", dice=DiceMode.APP))
    lurk(table, 0)
    table.do(AddTroop(Troop(GUARD, 2)))
    guard = list(table.state.characters)[-1]
    for round in (1, 2, 3):
        table.do(RollInitiative())
        lurk(table, round)
        table.do(FinishWithDefaults(Attack("Li", (guard,))), FinishWithDefaults(Attack(guard, ("Wen",))))
        table.do(AddTroop(Troop(GUARD))).rest_of_round()
    return table.do(EndFight(), EndScene()).public


@pytest.mark.parametrize("arrives", [0, 1, 2])
@pytest.mark.parametrize("initiative", [1, 99])
@pytest.mark.parametrize("parting", [Remove, Leave, Join])
def test_a_hidden_foe_leaves_no_trace(arrives, initiative, parting):
    def lurk(table, round):
        if round == arrives:
            table.do(AddTroop(Troop(GUARD, 2, hidden=True)))
        hidden = [who for who, each in table.state.characters.items() if each.vitals.hidden]
        if round == 2:
            first, second = hidden
            table.do(*busy(first), SetInitiative(first, initiative), MoveInOrder(second, 0), Duplicate(first))
            table.do(HoldTurn(second, "SECRET"), FinishWithDefaults(Attack(first, (second,))))
        if round == 3:
            table.do(parting(tuple(hidden)))

    assert evening(lurk) == evening(lambda table, round: None)


def test_a_foe_in_reserve_leaves_no_trace():
    def played(*reserve):
        table = Table(hero("Li", dice=DiceMode.APP))
        table.do(
            SaveEncounter(Encounter("Gate", ((Troop(GUARD),), *reserve), "SECRET"), "a"), StartEncounter("a")
        )
        for who in list(table.state.characters)[2:]:
            table.do(*busy(who))
        return table.do(RollInitiative(), AddTroop(Troop(GUARD)), EndFight(), EndRound(), EndScene()).public

    assert played((Troop(GUARD, 2),)) == played()


def test_hiding_a_copy_closes_the_gap_and_revealing_it_takes_the_next_number():
    table = Table()
    first, _, _ = table.add("Guard x3")
    assert table.do(SetHidden((first,), True)).names == ["Guard (A)", "Guard 1", "Guard 2"]
    assert table.do(SetHidden((first,), False)).public == ["Guard 3 appears."]


def test_a_foe_in_sight_shows_no_numbers_and_no_notes():
    table = Table(
        hero("Li"), foe("Ox", dice=DiceMode.APP, weapons=(GLAIVE,), styles=FLURRY, health=30)
    ).fight()
    (mob,) = table.add("Bandits mob 12")
    table.do(*busy("Ox"), HoldTurn("Ox", "SECRET"), ActNow("Ox"), NextTurn(), SetConditions((POISON,)))
    table.do(WriteNote("SECRET"), LeaveNote("SECRET"), TransferChi("Ox", "Li", Colour.WHITE, 1))
    table.attack("Li", "Ox", 35, 25, "448").do(PickEffect("downing"), PayOffEffect())
    table.attack("Ox", "Li", 11, 25).attack("Li", mob, 30, 20)
    table.do(Correct("1.0", table.events[-1].changes[0], 2, mob), Block("Ox", "Li")).roll(25).roll(20)
    table.check("Li", Skill.LIFT).do(SetOpponent("Ox")).roll(25).roll("002")
    table.do(
        SetResource("Ox", Colour.JADE, 2), PutEffect(("Ox",), "maiming_leg"), CureEffect("Ox", "maiming_leg")
    )
    table.next_round().next_round().do(EndScene())
    assert {"Li hits Ox: critical.", "Ox withstands Downing.", "Bandits: Thinned."} <= set(table.public)
    assert [text for text in table.public if re.search(r"SECRET|\d", re.sub(r"Round \d", "", text))] == []


def test_heroes_numbers_and_shared_notes_are_public():
    table = Table(hero("Li")).do(DealDamage(("Li",), 7), WriteNote("Rain", shared=True), WriteNote("Trap"))
    assert table.public == ["Li takes 7 damage.", "Rain"]
    table.refuses(SetHidden(("Li",), True), "cannot be hidden")
