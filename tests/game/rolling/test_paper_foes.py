from tests.support.table import Table, form, hero, knowing, technique
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.fight.rounds import EndRound
from wotg_desktop.game.rolling.attacks import Attack, Defend
from wotg_desktop.game.rolling.paper_foes import DescribeFoe
from wotg_desktop.game.rolling.rolls import Abandon
from wotg_desktop.game.state.tasks import PaperFoe
from wotg_desktop.models.views.posted_roll import roll_in_a_line
from wotg_desktop.rules.kung_fu.abilities import Area, AttackAll, Modify, Whom
from wotg_desktop.rules.kung_fu.quantities import Quantity


def test_an_attack_on_everyone_in_reach_asks_until_there_are_no_more():
    table = Table(hero("Li", styles=knowing(form("Sweep", AttackAll())))).fight()
    table.do(UseTechnique("Li", "Sweep", targets=())).roll(30).do(DescribeFoe(PaperFoe("Captain Ma"))).type(
        "28"
    ).roll(12)
    table.do(DescribeFoe(PaperFoe("Bandits", mob=True))).type("19").type("31")
    assert table.prompt.default.text == "No more targets"
    assert roll_in_a_line(table.choose("No more").state) == (
        "Li rolls Melee to attack: 30 against the foe on 31: Miss by 1 · Bandits on 19: Hit by 11, 3 felled"
        " · Captain Ma on 28: Hit by 2, 12 damage before armour · This round: Sweep (free)"
    )
    assert [each.text for each in table.do(Attack("Li")).topic("foe")] == ["Bandits", "Captain Ma"]


def test_another_target_can_be_added_and_a_mob_meets_kung_fu_that_is_for_mobs():
    table = Table(hero("Li", styles=knowing(technique("Scythe", "+10 Strike against mobs"))))
    table.do(Attack("Li"), UseTechnique("Li", "Scythe")).choose("Another target").roll("125")
    table.type("40")
    table.choose("A mob").type("20")
    assert (table.stage, table.log[-1]) == (None, "Li fells 2 of the mob.")


def test_their_own_penalty_comes_off_the_gms_number_and_a_hit_says_its_dice():
    guard = form("Guard", Modify(Area.STRIKE, Quantity(-5), whom=Whom.ATTACKER))
    table = Table(hero("Li", styles=knowing(guard))).do(Defend("Li", against=40), UseTechnique("Li", "Guard"))
    table.choose("Apply Guard −5").roll(24)
    assert table.prompt.lines[0].startswith("35 against 24 hits, for 3 damage dice.")


def test_a_penalty_that_a_hit_leaves_is_offered_for_as_long_as_it_lasts():
    drag = technique("Drag", "On a hit, the victim is at -5 to all actions for 2 rounds")
    table = Table(hero("Li", styles=knowing(drag))).fight()
    table.do(Attack("Li"), UseTechnique("Li", "Drag")).roll(30).type("28").roll(12)
    offered = []
    for _ in range(3):
        offered.append(
            "Apply Drag −5" in [each.text for each in table.do(Defend("Li", against=40)).prompt.options]
        )
        table.do(Abandon(), EndRound())
    assert offered == [True, True, False]


def test_a_copied_roll_fits_a_line_whatever_the_names():
    name = "@here " + "Very " * 20 + "Long"
    table = Table(hero(name)).do(Attack(name))
    table.choose("Another target").choose("Another target").roll("559")
    for _ in range(3):
        table.do(DescribeFoe(PaperFoe("Foe " * 30, mob=True))).type("11")
    line = roll_in_a_line(table.state)
    assert (
        len(line) <= 200 and "\n" not in line and "@here" not in line and "on 11: Hit by 14, 3 felled" in line
    )
