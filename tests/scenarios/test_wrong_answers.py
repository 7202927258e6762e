"""Small things that a table would get wrong, each through the window."""

import re

import pytest

from tests.support.table import foe, hero
from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.game.core.order import SetInitiative
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.sheet import Mob
from wotg_desktop.rules.skills import Skill


def fight(desk, *sheets):
    cast = [AddCharacter(fresh(sheet, sheet.name)) for sheet in sheets]
    return desk.open(
        *cast, StartFight(), *(SetInitiative(sheet.name, 40 - n) for n, sheet in enumerate(sheets))
    )


@pytest.mark.parametrize("typed", ["lu bu", "LU", "ｌｕ ｂｕ", "lǚ"])
def test_a_name_is_found_without_its_accents(desk, typed):
    fight(desk, hero("Wen"), foe("Ox"), foe("Lǚ Bù"))
    desk.type(f"a{typed}\n")
    desk.sees("Wen attacks Lǚ Bù")
    desk.press("Esc", "Ctrl+G")
    desk.type(f"{typed}\nd3\n")
    assert [entry.event.text for entry in desk.store.campaign.log(text=f"{typed[:2]}", limit=1)] == [
        "Lǚ Bù takes 3 damage."
    ]


def test_initiative_is_shouted_without_accents(desk):
    desk.open(*(AddCharacter(fresh(hero(name), name)) for name in ("Wen", "Éa Bù")), StartFight())
    desk.type("ea bu 34\n")
    assert desk.state.fight.place("Éa Bù").initiative == 34


def test_amounts_take_sums_and_dice_keep_their_meaning(desk):
    fight(desk, hero("Wen"), foe("Ox"))
    desk.type("d12+5-3\nh1+1\n")
    assert desk.who("Wen").vitals.damage == 12
    desk.type("rlift\n5-5-9\n\nrlift\n+34\n")
    desk.sees("Wen rolls Lift: 25.", "Wen rolls Lift: 34.")


def test_damage_defaults_to_the_target_only_in_the_turn_of_the_attack(desk):
    fight(desk, hero("Wen"), hero("Li"), foe("Ox"))
    desk.type("aox\n=10\n=20\nd")
    desk.sees("Damage to Ox")
    desk.press("Esc", "N", "D")
    desk.sees("Damage to Li")


def test_an_effect_passes_over_a_mob_in_the_selection(desk):
    fight(desk, foe("Rabble", mob=Mob(5)), hero("Wen"), foe("Ox"))
    desk.press("Shift+Down", "Shift+Down")
    desk.type("estun\n")
    assert [len(each.vitals.effects) for each in desk.state.characters.values()] == [0, 1, 1]


def test_each_of_several_targets_has_its_odds_and_the_advisor_names_its_measure(desk):
    fight(desk, hero("Wen"), foe("Ox"), foe("Viper", skills={Skill.DODGE: 6}))
    desk.type("aox,viper\n")
    viper, ox = re.search(r"Hit Viper (\d+)%, Hit Ox (\d+)%", desk.text()).groups()
    assert int(viper) < 50 < int(ox)
    desk.type("559\n")
    desk.sees("weighed against Viper, the hardest to hit")


def test_a_note_in_a_players_file_is_the_gms_alone_in_the_run_layout(desk):
    desk.open(AddCharacter(fresh(hero("Wen"))), solo=True)
    desk.type("tMine\n")
    desk.press("F5")
    desk.type("tTrap\n")
    assert [entry.event.public for entry in desk.store.campaign.log(limit=2)] == ["", "Mine"]
