"""Corrections, shared Initiative, waves and the summary, where one thing changes under another."""

from tests.support.table import Table, foe, hero
from wotg_desktop.game.campaign.encounters import SaveEncounter, StartEncounter
from wotg_desktop.game.campaign.roster import Remove, SetSide
from wotg_desktop.game.character.corrections import Correct
from wotg_desktop.game.character.vitals import DealDamage, Heal
from wotg_desktop.game.core.order import SetInitiative, ShareInitiative, in_bands
from wotg_desktop.game.fight.initiative import still_to_call
from wotg_desktop.game.fight.joining import BringWave, arrival_round, next_wave
from wotg_desktop.game.fight.rounds import EndFight, StartFight
from wotg_desktop.game.rolling.attacks import Attack, Verdict
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.sheet import Side


def test_a_correction_and_its_reverse_leave_the_damage_as_it_was():
    table = Table(hero("Li", health=20)).do(DealDamage(("Li",), 80))
    change = table.events[-1].changes[0]
    assert table.do(Heal(("Li",), 30), Correct("1", change, 20, "Li")).vitals("Li").damage == 0
    assert table.do(Correct("1", change, 80, "Li")).vitals("Li").damage == 50


def band():
    return Table(hero("Li"), foe("A"), foe("B"), foe("C")).do(StartFight(), ShareInitiative(("A", "B", "C")))


def test_a_copy_that_changes_sides_leaves_its_band():
    table = band().do(SetSide(("C",), Side.ALLY), SetInitiative("A", 20))
    assert in_bands(table.state, ["A", "B", "C"]) == [("A", "B"), ("C",)]
    assert table.place("C").initiative is None


def test_the_least_hurt_rolls_a_shared_initiative():
    assert still_to_call(band().do(DealDamage(("A",), 60)).state, app=False) == ["Li", "B"]


def test_each_encounters_waves_come_in_their_own_rounds():
    def plan(name, arrival):
        return SaveEncounter(
            Encounter(name, ((Troop(foe(name)),), (Troop(foe(f"Late {name}")),)), "", (arrival,)), name
        )

    table = Table(hero("Li")).do(plan("Ox", 6), plan("Boar", 2), StartEncounter("Ox")).call().next_round()
    table.do(StartEncounter("Boar"))
    due = []
    while wave := next_wave(table.state):
        due.append((table[wave[0]].name, arrival_round(table.state, table[wave[0]])))
        table.do(BringWave())
    assert due == [("Late Boar", 3), ("Late Ox", 6)]


def test_a_foe_who_is_removed_stays_in_the_summary():
    table = Table(hero("Li"), foe("Ox", aura=0)).fight().attack("Li", "Ox", 20, 20, 80)
    report = table.do(Remove(("Ox",)), EndFight()).state.report
    assert report.lines[:2] == ("The heroes won in one round.", "Ox fell.")
    assert report.rows[1:] == (("Li", "80", "0", ""), ("Ox", "0", "80", "fell"))


def test_damage_to_a_foe_on_paper_counts_as_dealt():
    table = Table(hero("Li")).fight().do(Attack("Li")).roll(20).do(Verdict(20)).roll(35)
    assert table.do(EndFight()).state.report.rows[1] == ("Li", "35", "0", "")
