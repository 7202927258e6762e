from tests.support.table import Table, foe, form, hero, knowing
from wotg_desktop.game.campaign.encounters import SaveEncounter, StartEncounter
from wotg_desktop.game.campaign.roster import SetSide, beaten_foes
from wotg_desktop.game.campaign.scenes import EndScene
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.core.in_force import held_by
from wotg_desktop.game.fight.joining import Join, SetAbsent
from wotg_desktop.game.fight.rounds import EndFight
from wotg_desktop.game.prompts.choices import TopicId
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.rules.kung_fu.abilities import Area, Modify, Whom
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.skills import Skill


def cast():
    rally = form("Rally", Modify(Area.SKILL, Quantity(5), Skill.LIFT, whom=Whom.ALLIES))
    sheets = (
        hero("Li", styles=knowing(rally)),
        foe("Poet", side=Side.NEITHER),
        foe("Shu", side=Side.ALLY),
        foe("Ox"),
    )
    return Table(*sheets).fight()


def targets(table):
    return [choice.text for choice in table.topic(TopicId.ATTACK)][:-1]


def test_default_targets_follow_a_change_of_side():
    table = cast().attack("Li", "Ox", 10, 20)
    assert targets(table) == ["Ox", "Poet", "Shu"]
    assert targets(table.do(SetSide(("Ox",), Side.ALLY), SetSide(("Shu",), Side.FOE))) == [
        "Shu",
        "Poet",
        "Ox",
    ]
    assert table.public[-1] == "Shu is now a foe."


def test_all_allies_are_the_heroes_and_their_allies():
    table = cast().do(UseTechnique("Li", "Rally"))
    assert [who for who in table.state.characters if held_by(table.state, who)] == ["Shu"]


def test_only_foes_are_beaten():
    table = cast().do(DealDamage(("Poet", "Shu", "Ox"), 99), EndFight())
    assert beaten_foes(table.state) == ("Ox",)
    assert [who for who in table.state.characters if table.vitals(who).away] == ["Ox"]


def test_nothing_brings_in_an_absent_hero_unasked():
    table = Table(hero("Li"), hero("Wen")).fight().do(SetAbsent(("Wen",), True), EndScene())
    table.do(SaveEncounter(Encounter("Gate", ((Troop(foe("Ox")),),)), "gate"), StartEncounter("gate"))
    assert table.order == ["Li", "Ox"]
    assert not table.do(Join(("Wen",))).vitals("Wen").absent
