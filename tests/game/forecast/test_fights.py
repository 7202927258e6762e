"""Forecasts against what can be worked out some other way. Every fight is seeded."""

import random
from fractions import Fraction
from functools import partial
from itertools import product

import pytest
from msgspec.structs import replace

from tests.support.any_kung_fu import any_style
from tests.support.moves import check_state
from tests.support.table import Table, foe, form, hero, knowing, offered, technique
from wotg_desktop.game.campaign.encounters import SaveEncounter
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.fight.joining import SetAbsent
from wotg_desktop.game.fight.rounds import NextTurn, StartFight
from wotg_desktop.game.forecast.assumptions import assumptions
from wotg_desktop.game.forecast.estimate import estimate, wilson
from wotg_desktop.game.forecast.fights import play, steps, story
from wotg_desktop.game.forecast.setup import set_up
from wotg_desktop.game.prompts.prompt import prompt
from wotg_desktop.game.rolling import chances
from wotg_desktop.game.rolling.attacks import Attack, Defend
from wotg_desktop.game.rolling.groups import GroupCheck
from wotg_desktop.game.rolling.rolls import CallTotal, SetPlay
from wotg_desktop.game.sample.cast import CAST
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.gear import Armour, Weapon, WeaponKind
from wotg_desktop.rules.kung_fu.abilities import Reply
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.skills import Skill

SLIGHT = {"health": 3, "river_size": 0, "aura": 0, "wulin": False}


def ready(*sheets, **options):
    return set_up(Table(*sheets).do(StartFight()).state, **options)


def forecast(setup, fights):
    return estimate(setup, [play(setup, 0, number) for number in range(fights)])


def test_a_tiny_duel_matches_its_exact_chance():
    """One die each, and any hit fells. Li strikes first, and has +2."""
    one_die = {"pool": 1, "skills": {}, "health": 1, "river_size": 0, "aura": 0, "wulin": False}
    bow = partial(Weapon, "Bow", kind=WeaponKind.RANGED)
    li, ox = hero("Li", weapons=(bow(50, 2),), **one_die), foe("Ox", weapons=(bow(),), **one_die)
    hits, is_hit = (
        Fraction(sum(a + plus >= d for a, d in product(range(10), repeat=2)), 100) for plus in (2, 0)
    )
    exact = hits / (1 - (1 - hits) * (1 - is_hit))
    found = forecast(ready(li, ox), 1200)
    assert (round(float(exact), 3), found.undecided, found.rounds) == (0.824, 0, 1)
    assert found.interval[0] < exact < found.interval[1] < found.interval[0] + 0.05
    assert found.party[0].falls == found.loss


def test_equal_sides_win_about_equally():
    kit = {
        "health": 3,
        "styles": knowing(technique("Edge", "+10 strike"), form("Back", Reply(), cost=Cost(2))),
    }
    found = forecast(ready(hero("Li", **kit), hero("Wen", **kit), foe("Ox", **kit), foe("Boar", **kit)), 200)
    assert 0.4 < found.win < 0.6 and found.verdict == "It could go either way"


@pytest.mark.parametrize("better", [{"health": 6}, {"skills": dict.fromkeys(Skill, 4)}])
def test_more_health_or_dice_raises_the_chance(better):
    usual, more = (
        forecast(ready(hero("Li", **SLIGHT | change), foe("Ox", **SLIGHT)), 150) for change in ({}, better)
    )
    assert more.interval[0] > usual.win


@pytest.mark.parametrize("seed", range(6))
def test_every_command_is_one_that_the_prompt_offers_and_leaves_a_sound_state(seed):
    chance = random.Random(seed)
    sheets = [
        replace(each.sheet, health=5, styles=(*each.sheet.styles, any_style(chance, 8))) for each in CAST[:5]
    ]
    setup = ready(*sheets, spread=bool(seed % 2))
    state = setup.state
    for command, step in steps(setup, seed, 0):
        plays = [SetPlay(advice.play, advice.taken.face) for advice in chances.plays(state)]
        known = [choice.command for choice in offered(prompt(state)) if not choice.why]
        is_a_gift = isinstance(command, UseTechnique) and command.ally  # It is given from the giver's sheet.
        plain = replace(command, points=None) if isinstance(command, UseTechnique) else command
        assert is_a_gift or plain in (*known, *plays, NextTurn())
        check_state(state := step.state)


def test_a_fight_is_the_same_whether_or_not_it_is_logged_and_the_policy_uses_its_kung_fu():
    setup = ready(*(each.sheet for each in CAST[:5]))
    log = " ".join(event.text for number in range(6) for event in story(setup, 0, number))
    for deed in (
        "uses Heron Takes",
        "keeps up",
        "replies with",
        "rerolls a",
        "uses Vesper Peal",
        "heals",
        "no longer Prone",
        "extra action",
    ):
        assert deed in log
    silent, logged = (
        [step.state.characters for _, step in steps(setup, 0, 1, silent=each)] for each in (True, False)
    )
    assert silent == logged


def test_a_fight_that_nobody_can_win_is_undecided():
    walled = SLIGHT | {"armour": Armour("Wall", 999)}
    found = forecast(ready(hero("Li", **walled), foe("Ox", **walled)), 2)
    assert (found.undecided, found.rounds, found.verdict) == (1, 50, "Nobody usually wins within 50 rounds")


def campaign():
    table = Table(
        hero("Li"), hero("Wen"), foe("Shu", side=Side.ALLY), foe("Poet", side=Side.NEITHER), foe("Old foe")
    )
    plan = Encounter("Gate", ((Troop(foe("Guard"), 2),), (Troop(foe("Watch")),)), arrivals=(2,))
    return table.do(SaveEncounter(plan, "gate"), SetAbsent(("Wen",), True), DealDamage(("Li",), 40))


def test_an_encounter_has_allies_and_no_absent_heroes_and_its_waves_come_when_expected():
    setup = set_up(campaign().state, "gate")
    assert [each.name for each in setup.party] == ["Li", "Shu"]
    assert [event.round for event in story(setup, 0, 0) if event.text == "Watch joins the fight."] == [2]
    assert [
        each.party[0].vitals.damage for each in (setup, set_up(campaign().state, "gate", rested=True))
    ] == [40, 0]


def test_foes_gang_up_on_the_weakest_or_spread_out():
    def first_targets(spread):
        setup = set_up(campaign().state, "gate", spread=spread)
        fights = (steps(setup, 0, number) for number in range(8))
        return {
            next(c.targets for c, _ in fight if isinstance(c, Attack) and c.who not in ("Li", "Shu"))
            for fight in fights
        }

    assert (first_targets(False), first_targets(True)) == ({("Li",)}, {("Li",), ("Shu",)})


def test_it_plays_on_from_any_open_roll_and_says_what_it_leaves_out():
    table = Table(
        hero("Li", styles=knowing(form("Leap", reminders=("Leaps",))), **SLIGHT), foe("Ox", **SLIGHT)
    ).fight()
    setup = set_up(
        table.do(
            Defend("Li"), Attack("Li", ("Ox",)), CallTotal(99), GroupCheck(("Li", "Ox"), Skill.LIFT)
        ).state
    )
    assert forecast(setup, 5).win == 1
    assert assumptions(setup).endswith(
        "The wound table is a placeholder. Left out, as not for a fight or for a person to judge: Leap. "
        "Li lacks the chi for 1 technique."
    )


def test_the_interval_is_wilsons():
    assert [round(each, 4) for each in (*wilson(780, 1000), *wilson(0, 10))] == [0.7533, 0.8046, 0, 0.2775]


def test_a_handful_of_fights_gives_no_verdict():
    setup = set_up(Table(hero("Li", **SLIGHT), foe("Ox", **SLIGHT)).do(StartFight()).state)
    fought = [play(setup, 0, number) for number in range(30)]
    assert estimate(setup, fought[:29]).verdict == "Too few fights to say" != estimate(setup, fought).verdict


def test_foes_who_gang_up_start_on_either_of_two_equal_heroes():
    setup = set_up(Table(hero("Li"), hero("Bao"), foe("Ox")).do(StartFight()).state)
    attacks = ([c for c, _ in steps(setup, 0, n) if isinstance(c, Attack)] for n in range(12))
    first = {next((each.targets for each in made if each.who == "Ox"), None) for made in attacks}
    assert first - {None} == {("Li",), ("Bao",)}
