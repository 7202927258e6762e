"""Starting an encounter whose lines are people in the cast."""

import pytest

from tests.support.table import Table, foe, hero
from wotg_desktop.game.campaign.encounters import SaveEncounter, StartEncounter
from wotg_desktop.game.campaign.roster import EditSheet, Remove, SetSide
from wotg_desktop.game.character.vitals import Adjust, DealDamage
from wotg_desktop.game.fight.joining import BringWave, Leave, SetHidden
from wotg_desktop.game.fight.rounds import EndRound, NextTurn, StartFight
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.sheet import Side

GAO = Troop(foe("Gao"), person="Gao")


@pytest.fixture
def table():
    return Table(hero("Li"), foe("Gao"), foe("Shu"))


def start(table, *waves, name="The bridge"):
    return table.do(SaveEncounter(Encounter(name, waves), "a"), StartEncounter("a"))


def test_a_line_for_someone_in_the_cast_is_that_person_as_they_stand(table):
    table.do(DealDamage(("Gao",), 20), Adjust(("Gao",), "corrupt", 2), Leave(("Gao",)))
    start(table.do(EditSheet("Gao", foe("Lord Gao", health=30))), (GAO, GAO))
    gao = table.state.character("Gao")
    assert [place.who for place in table.state.fight.order] == ["Li", "Gao"]
    assert (gao.name, gao.sheet.health, gao.vitals.damage, gao.vitals.corrupt_joss) == ("Lord Gao", 30, 20, 2)
    assert (len(table.state.characters), table.state.scene.name) == (3, "")
    assert {"Shu goes off stage.", "Lord Gao comes on stage."} <= {each.text for each in table.events}


def test_an_ally_on_stage_stays_and_someone_in_reserve_keeps_their_name(table):
    start(table.do(SetSide(("Shu",), Side.ALLY)), (), (GAO,))
    assert [place.who for place in table.state.fight.order] == ["Li", "Shu"]
    assert table.do(BringWave()).order == ["Li", "Shu", "Gao"]


def test_a_hidden_person_stays_hidden_and_the_scene_does_not_name_them(table):
    table.do(EditSheet("Gao", foe("Serpent Lord Gao")), SetHidden(("Gao",), True), Leave(("Gao",)))
    start(table, (GAO,), name="Gao’s ambush")
    assert table.vitals("Gao").hidden and table.state.fight.place("Gao")
    assert table.state.scene.name == "" and not any("Gao" in each.public for each in table.events)


def test_someone_already_fighting_is_not_sent_into_reserve(table):
    assert start(table.do(StartFight()), (), (GAO,)).order == ["Li", "Gao", "Shu"]


def test_a_line_for_someone_removed_is_refused_by_name(table):
    table.do(SaveEncounter(Encounter("Gate", ((GAO,),)), "a"), Remove(("Gao",)))
    table.refuses(StartEncounter("a"), "Gao is no longer in the cast")


def test_a_wave_is_offered_from_the_round_in_which_it_is_expected(table):
    start(table, (Troop(foe("Shu"), person="Shu"),), (GAO,))
    cues = []
    for _ in range(4):
        cues.append((table.prompt.warning, [each.command for each in table.prompt.options]))
        table.do(NextTurn(), EndRound())
    due = [BringWave()]
    assert cues == [("", []), ("", []), ("The next wave is expected this round", due), ("", due)]
