"""The odds with changed dice, against every way that the dice can fall."""

from fractions import Fraction
from itertools import combinations, product

import pytest

from tests.support.table import Table, foe, form, hero, knowing
from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.rolling.chances import roll_odds
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.dice import best_set
from wotg_desktop.rules.kung_fu.abilities import ChangeDice, DieChange
from wotg_desktop.rules.odds.changed_dice import Allowance, best_change, spread_with_changes
from wotg_desktop.rules.sheet import Mob
from wotg_desktop.rules.skills import Skill

ANY, NINE, REROLL = Allowance(False, tuple(range(10))), Allowance(False, (9,)), Allowance(True)


def best_by_setting(dice, count, faces):
    kept = (each for n in range(min(count, len(dice)) + 1) for each in combinations(dice, len(dice) - n))
    return max(best_set((*each, *[face] * (len(dice) - len(each)))).value for each in kept for face in faces)


def played(dice, allowed, target):
    """The chance, if each change that the app suggests is made."""
    if not (change := best_change(dice, allowed)):
        return Fraction(best_set(dice).value >= target)
    face, to = change
    used = next(each for each in allowed if (each.rerolls if to is None else to in each.faces))
    rest, left = list(dice), list(allowed)
    rest.remove(face)
    left.remove(used)
    faces = range(10) if to is None else [to]
    return sum(played((*rest, each), tuple(left), target) for each in faces) / len(faces)


@pytest.mark.parametrize("river", [(), (4,), (9, 9)])
@pytest.mark.parametrize(("allowance", "count"), [(ANY, 1), (ANY, 2), (NINE, 1), (NINE, 2)])
@pytest.mark.parametrize("dice", [1, 3])
def test_setting_dice(dice, allowance, count, river):
    values = [
        best_by_setting((*each, *river), count, allowance.faces) for each in product(range(10), repeat=dice)
    ]
    spread = spread_with_changes(dice, river, (allowance,) * count)
    for target in range(10, 62):
        assert spread.at_least(target) == Fraction(sum(each >= target for each in values), len(values))


@pytest.mark.parametrize(
    "allowed", [(REROLL,), (REROLL, REROLL), (REROLL, ANY), (Allowance(True, (9,)),), (NINE, NINE)]
)
@pytest.mark.parametrize("target", [20, 27, 33])
def test_the_odds_are_those_of_the_changes_that_are_suggested(allowed, target):
    chances = [played((*each, 4), allowed, target) for each in product(range(10), repeat=2)]
    assert spread_with_changes(2, (4,), allowed).at_least(target) == sum(chances) / 100


def test_the_open_roll_counts_a_die_that_can_be_set():
    table = Table(hero("Li", styles=knowing(form("Luck", ChangeDice(DieChange.SET)))))
    assert roll_odds(table.check("Li", Skill.LIFT, 30).state).bars[0] == ("Success", Fraction(1, 100))
    assert roll_odds(table.do(UseTechnique("Li", "Luck")).state).bars[0] == ("Success", Fraction(28, 100))


def test_no_odds_are_shown_where_they_could_not_be_exact():
    table = Table(hero("Li", skills={Skill.LIFT: 12}, styles=knowing(form("Luck", ChangeDice()))))
    assert roll_odds(table.do(UseTechnique("Li", "Luck")).check("Li", Skill.LIFT, 30).state) is None


def test_a_mob_gives_no_chance_of_a_critical():
    table = Table(hero("Li")).do(AddCharacter(fresh(foe("Mob", mob=Mob(5)), "Mob")), Attack("Li", ("Mob",)))
    assert [name for name, _ in roll_odds(table.state).bars] == ["Hit"]
