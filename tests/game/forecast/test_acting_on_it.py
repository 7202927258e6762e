"""Tactics, Ranks, morale, changes towards a chance, and a foe's turn at the real table."""

from functools import partial

import pytest
from msgspec.structs import replace

from tests.support.table import Table, foe, hero, knowing, technique
from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.encounters import SaveEncounter
from wotg_desktop.game.campaign.roster import AddTroop
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.core.order import HoldTurn
from wotg_desktop.game.fight.rounds import NextTurn, StartFight
from wotg_desktop.game.forecast.balancing import changes_towards, outcome_line
from wotg_desktop.game.forecast.estimate import damage_line
from wotg_desktop.game.forecast.fights import play, steps
from wotg_desktop.game.forecast.foes_turn import PlayTurn, intention
from wotg_desktop.game.forecast.plans import counted_out, until_settled
from wotg_desktop.game.forecast.setup import set_up
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.sample.cast import CAST
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.game.state.tasks import Stage
from wotg_desktop.rules.gear import Armour
from wotg_desktop.rules.notation.foe_line import read_foe
from wotg_desktop.rules.notation.usual_fighter import Makings
from wotg_desktop.rules.sheet import DiceMode, Side
from wotg_desktop.storage.user.library import starter_library

MAKINGS = Makings(styles=starter_library().styles)


def followed(plan):
    try:
        job = next(plan)
        while True:
            job = plan.send([play(job.setup, job.seed, number) for number in job.numbers])
    except StopIteration as end:
        return end.value


def chance(*sheets, fights=40):
    return followed(counted_out(set_up(Table(*sheets).do(StartFight()).state), 0, fights)).win


def ranked(line):
    return read_foe(line, MAKINGS).sheet


def encounter(heroes, *lines):
    plan = Encounter("Gate", (tuple(read_foe(each, MAKINGS) for each in lines),))
    return Table(*heroes).do(SaveEncounter(plan, "gate")).state


def test_a_rank_makes_a_whole_fighter_and_other_terms_override_it():
    gao = ranked("Ferryman Gao rank 3 warrior")
    assert (gao.name, gao.rank, gao.health, gao.aura, gao.river_size, gao.pool) == (
        "Ferryman Gao",
        "3",
        20,
        3,
        3,
        None,
    )
    assert gao.weapons and gao.techniques and gao == ranked("Ferryman Gao 3rd Rank warrior")
    tough = ranked("Ferryman Gao rank 3 warrior hp40 ally")
    assert (tough.health, tough.side, tough.styles) == (40, Side.ALLY, gao.styles)
    named = MAKINGS.styles[-1].name
    assert [each.name for each in ranked(f"Gao rank 2 {named} neither").styles] == [named]


@pytest.mark.parametrize("rank", [1, 2, 3, 4])
def test_each_rank_beats_the_one_below(rank):
    assert chance(ranked(f"Gao rank {rank} ally"), ranked(f"Hu rank {rank + 1}"), fights=20) >= 0.75


@pytest.mark.parametrize(
    "sample", [each.sheet for each in CAST if each.sheet.is_hero], ids=lambda each: each.name
)
def test_a_fourth_rank_foe_is_about_a_match_for_the_sample_hero_of_their_archetype(sample):
    foes = [ranked(f"{name} rank 4 {sample.archetype}") for name in ("Gao", "Hu", "Shen")]
    assert 0.25 <= sum(chance(sample, each, fights=12) for each in foes) / len(foes) <= 0.75


def test_the_range_covers_tactics_and_says_whom_to_attack():
    table = Table(*(each.sheet for each in CAST[:5])).do(StartFight())
    found = followed(until_settled(set_up(table.state), 0, lambda _: None))
    assert found.fights <= 200 and found.range[1] - found.range[0] > 0.15
    assert found.advice == "attack Iron Abbot first" and "comes from Iron Abbot" in damage_line(found)


def test_a_held_turn_is_taken():
    table = Table(hero("Li"), foe("Ox")).fight().do(HoldTurn("Li", ""))
    first_round = (c for c, step in steps(set_up(table.state), 0, 0) if step.state.fight.round == 1)
    assert {each.who for each in first_round if isinstance(each, Attack)} == {"Li", "Ox"}


def test_changes_reach_the_aim_on_other_dice_or_it_says_that_none_does():
    state = encounter([hero("Li", health=4, aura=0, river_size=0)], "Guard x3 3d hp1")
    ready = partial(set_up, encounter="gate")
    now = followed(counted_out(ready(state), 0, 60)).win
    changes = followed(changes_towards(state, "gate", ready, 0, now, 0.6))
    assert now < 0.5 and changes
    for each in changes:
        assert abs(followed(counted_out(ready(apply(state, each.command).state), 9, 100)).win - 0.6) < 0.2
    walled = encounter([hero("Li", armour=Armour("Wall", 999))], "Rat 1d hp1")
    assert not followed(changes_towards(walled, "gate", ready, 0, 1, 0.3))
    assert outcome_line(1, 0.3, []) == "No one small change that was tried reaches 30%."


def test_the_gm_is_reminded_that_a_foe_gives_up_and_the_forecast_plays_it():
    table = Table(hero("Li")).do(AddTroop(read_foe("Ox hp10 yields"))).fight()
    (ox,) = (who for who in table.state.characters if who != "Li")
    assert "give up" not in table.prompt.warning
    table.do(DealDamage((ox,), 40))
    assert table.prompt.warning == "Ox would give up now"
    assert play(set_up(table.do(NextTurn()).state), 0, 0).winner == "heroes"
    assert table.choose("Ox yields").vitals(ox).away


def test_a_foes_turn_is_shown_first_and_stops_for_a_heros_real_dice():
    ox = foe("Ox", dice=DiceMode.APP, styles=knowing(technique("Edge", "+10 strike")))
    table = Table(ox, hero("Li", health=5), hero("Bao")).fight()
    assert intention(table.state)[0] == "Ox attacks Li, with Edge"
    table.do(PlayTurn())
    assert (table.stage, table.prompt.who, table.state.task.roll.rolled) == (Stage.DEFENCE, "Li", ())
    table.refuses(PlayTurn(), "It waits for a person")
    assert table.roll(1).do(PlayTurn()).prompt.who == "Li"


def test_a_heros_turn_is_never_played():
    Table(replace(hero("Li"), dice=DiceMode.APP), foe("Ox")).fight().refuses(
        PlayTurn(), "their player decides"
    )
