import pytest
from msgspec.structs import replace

from tests.support.table import Table, foe, hero
from wotg_desktop.game.campaign.roster import Remove
from wotg_desktop.game.campaign.scenes import EndScene
from wotg_desktop.game.character.corrections import Correct
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.character.vitals import Adjust, DealDamage, Heal, SetResource, SetRiver, TransferChi
from wotg_desktop.game.fight.rounds import EndFight
from wotg_desktop.game.rolling.checks import Recover
from wotg_desktop.rules.skills import Archetype, Colour, Skill


@pytest.fixture
def table():
    return Table(hero("Li"), hero("Wen"), foe("Ox")).fight()


def drained(table):
    return table.do(*(SetResource("Li", colour, 0) for colour in Colour))


@pytest.mark.parametrize(
    ("damage", "word", "athletics", "others", "chi"),
    [
        (14, "Fresh", 0, 0, [1, 1, 1, 1, 1]),
        (15, "Bruised", -5, 0, [1, 1, 1, 1, 0]),
        (30, "Wounded", -5, -5, [1, 1, 1, 0, 0]),
        (45, "Battered", -10, -5, [1, 1, 0, 0, 0]),
        (74, "Broken", -15, -10, [1, 0, 0, 0, 0]),
        (75, "Dying", -15, -10, [0, 0, 0, 0, 0]),
    ],
)
def test_what_each_level_costs(table, damage, word, athletics, others, chi):
    drained(table).do(DealDamage(("Li",), damage))
    assert table["Li"].health_word(table.state.table) == word
    assert (table.modifier("Li", Skill.ATHLETICS), table.modifier("Li", Skill.GRACE)) == (athletics, others)
    assert table.next_round().chi("Li") == chi


def test_the_sheet_says_which_colours_stop_first():
    table = drained(Table(hero("Li", chi_order=tuple(reversed(Colour)))).fight()).do(DealDamage(("Li",), 30))
    assert table.next_round().chi("Li") == [0, 0, 1, 1, 1]
    assert "Round 1 ends. Chi returns, but Li regains no Jade or Crimson." in table.log


@pytest.mark.parametrize(("total", "gold"), [(17, 0), (18, 1), (22, 1), (23, 2), (28, 3), (60, 3)])
def test_recovering_gives_the_result_dice_up_to_the_maximum(table, total, gold):
    drained(table).do(Recover("Li")).roll(total)
    if table.state.task:
        table.choose("Gold")
    assert (table.chi("Li"), table.place("Li").full) == ([0, 0, gold, 0, 0], 0)


@pytest.mark.parametrize(
    ("archetype", "skill"),
    [
        (Archetype.WARRIOR, Skill.HARDINESS),
        (Archetype.COURTIER, Skill.CONFIDENCE),
        (Archetype.SCHOLAR, Skill.MEDICINE),
    ],
)
def test_each_archetype_recovers_with_its_skill_and_one_short_colour_is_no_choice(archetype, skill):
    table = Table(hero("Li", archetype=archetype)).do(SetResource("Li", Colour.WHITE, 0), Recover("Li"))
    assert table.state.task.roll.skill is skill
    assert (table.roll(23).chi("Li"), table.state.task) == ([3, 3, 3, 2, 3], None)


def test_healing_with_jade_is_a_free_action_and_spends_no_more_than_needed(table):
    table.do(DealDamage(("Li",), 2), Heal(("Li",), 3, jade=True))
    assert (table.vitals("Li").damage, table.chi("Li")[0], table.place("Li").free) == (0, 1, 1)
    table.do(DealDamage(("Li",), 16)).refuses(Heal(("Li",), 2, jade=True), "only 1 Jade")
    assert table.do(Heal(("Li",), 2)).log[-1] == "Li heals 2 damage and is now Fresh."


def test_transferred_chi_passes_the_maximum_until_the_scene_ends(table):
    table.do(TransferChi("Li", "Wen", Colour.GOLD, 2))
    assert (table.chi("Li")[2], table.chi("Wen")[2], table.place("Li").full) == (1, 5, 0)
    assert table.next_round().do(EndFight()).chi("Wen")[2] == 5
    assert table.do(EndScene()).chi("Wen")[2] == 3


def test_someone_outside_the_wulin_heals_with_given_jade(table):
    (farmer,) = table.add("Farmer")
    table.do(DealDamage((farmer,), 5)).refuses(Heal((farmer,), 2, jade=True), "no Jade")
    table.do(TransferChi("Li", farmer, Colour.JADE, 2), Heal((farmer,), 2, jade=True))
    assert table.vitals(farmer).damage == 3
    table.refuses(Recover(farmer), "no chi to recover")


def test_a_change_for_several_is_all_or_nothing(table):
    table.do(SetResource("Wen", Colour.GOLD, 0)).refuses(
        Adjust(("Li", "Wen"), Colour.GOLD, -1), "Wen has no Gold"
    )


def test_a_fight_ends_with_aura_full_and_a_scene_with_only_damage_and_joss_left(table):
    drained(table).do(SetRiver("Li", (9,)), SetResource("Li", "aura", 0), DealDamage(("Li",), 20))
    own = table.do(Adjust(("Li",), "xia", 2), EndFight()).vitals("Li")
    assert (own.river, own.aura, table.chi("Li")) == ((9,), 2, [0] * 5)
    own = table.do(EndScene()).vitals("Li")
    assert (own.river, own.damage, own.xia_joss, table.chi("Li")) == ((), 20, 2, [3] * 5)


def last_change(table):
    return Correct(str(len(table.events)), table.events[-1].changes[0], 0, table.events[-1].changes[0].who)


def test_old_damage_is_resized_moved_and_reversed_while_later_damage_stands(table):
    mistake = last_change(table.do(DealDamage(("Li",), 21)))
    table.do(DealDamage(("Li",), 5), replace(mistake, size=12))
    assert table.vitals("Li").damage == 17
    table.do(replace(mistake, size=12, who="Wen"))
    assert (table.vitals("Li").damage, table.vitals("Wen").damage) == (5, 12)
    assert table.log[-1] == "Correction: 12 damage to Wen, not 12 damage to Li. Li is now Fresh."
    table.do(replace(mistake, who="Wen")).refuses(replace(mistake, who="Wen"), "already reversed")
    assert (table.vitals("Li").damage, table.vitals("Wen").damage) == (5, 0)


def test_a_correction_never_overfills_a_pool_or_goes_below_nothing(table):
    spent = last_change(table.do(Adjust(("Li",), Colour.GOLD, -2)))
    hurt = last_change(table.do(DealDamage(("Li",), 9)))
    table.next_round().do(Heal(("Li",), 5), spent, hurt)
    assert (table.chi("Li")[2], table.vitals("Li").damage) == (3, 0)


def test_joss_is_moved_to_whoever_earned_it(table):
    table.check("Li", Skill.LIFT, 18).roll("001").do(replace(last_change(table), size=1, who="Wen"))
    assert (table.vitals("Li").xia_joss, table.vitals("Wen").xia_joss) == (0, 1)


def test_damage_moves_from_someone_removed_and_no_further_than_a_mob_goes(table):
    mistake = last_change(table.do(DealDamage(("Ox",), 9)))
    (mob,) = table.do(Remove(("Ox",))).add("Bandits mob 4")
    assert table.do(replace(mistake, size=9, who=mob)).vitals(mob).damage == 4


def test_a_moved_effect_keeps_the_time_that_it_had_left(table):
    mistake = last_change(table.do(PutEffect(("Li",), "stunning", 23)))
    table.next_round().do(replace(mistake, size=1, who="Wen"))
    assert (table.effects("Li"), table.vitals("Wen").effects[0].rounds) == ([], 2)
    table.refuses(replace(mistake, size=1, who=table.add("Bandits mob 4")[0]), "A mob takes no")


def test_reversing_a_second_effect_brings_back_the_first(table):
    table.do(PutEffect(("Li",), "stunning", 20), PutEffect(("Li",), "stunning", 45))
    mistake = last_change(table)
    (effect,) = table.next_round().do(mistake).vitals("Li").effects
    assert (effect.difficulty, effect.rounds) == (20, 2)


def test_the_end_of_an_effect_can_be_reversed(table):
    table.do(PutEffect(("Li",), "downing", offer=False)).choose("Stand up").roll(15)
    mistake = last_change(table)
    table.refuses(replace(mistake, size=1, who="Wen"), "Wen is not under Downing")
    assert table.do(mistake).effects("Li") == ["Prone"]
