import pytest
from msgspec.structs import replace

from tests.support.table import Table, bought, hero, technique
from wotg_desktop.game.campaign.destiny import AwardDestiny
from wotg_desktop.game.campaign.purchases import Buy, on_offer, why_not_buy
from wotg_desktop.models.views.planner_view import what_it_does
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.sheet import Buying, DestinyEntry, Purchase, Specialty, Trait
from wotg_desktop.rules.skills import Attribute, Skill
from wotg_desktop.rules.table_rules import TableRules

MIGHT = Purchase(Buying.ATTRIBUTE, 4, "might")
JIAN = Weapon("Jian")


def test_buying_changes_the_sheet_the_ledger_and_the_wish_list():
    table = Table(hero("Li", wishes=(MIGHT, Purchase(Buying.AURA, 3)))).do(AwardDestiny(("Li",), 5))
    table.refuses(Buy("Li", MIGHT), "Type the price of Might 4 first")
    table.refuses(bought("Li", MIGHT, 6), "5 Destiny to spend")
    sheet = table.do(bought("Li", MIGHT, 4))["Li"].sheet
    assert (sheet.destiny[-1], table.chi("Li")[0], [*map(str, sheet.wishes)]) == (
        DestinyEntry(-4, "Might 4"),
        4,
        ["Aura 3"],
    )
    table.refuses(Buy("Li", MIGHT), "already has Might 4")
    table.refuses(bought("Li", Purchase(Buying.ATTRIBUTE, 6, "might"), 0), "Might 5 comes first")


def test_everything_on_offer_can_be_bought_once():
    library = [Style("Willow", 3, (Technique("Sway", 1), Technique("Bend", 2), Technique("Snap", 3)))]
    styles = (Style("willow", 1, (Technique("Sway", 1),)), Style("Fog"))
    sheet = hero("Li", weapons=(JIAN,), styles=styles, traits=(Trait("Lores", "Herbs", 1),))
    offers = list(on_offer(sheet, library))
    assert {each.kind for each in offers} == set(Buying) and "Bend (willow)" in map(str, offers)
    for each in offers:
        assert "already has" in why_not_buy(Table(sheet).do(bought("Li", each, 0))["Li"].sheet, each)


@pytest.mark.parametrize(("learnt", "level"), [(1, 3), (4, 4)])
def test_learning_a_technique_never_lowers_its_styles_level(learnt, level):
    sway = Purchase(Buying.TECHNIQUE, learnt, "willow", "Sway", Technique("", learnt))
    table = Table(hero("Li", styles=(Style("Willow", 3),))).do(bought("Li", sway, 0))
    assert [(each.name, each.level) for each in table["Li"].sheet.styles] == [("Willow", level)]


def test_the_odds_are_those_of_the_rolls_that_they_really_make():
    ratings = {"attributes": {Attribute.SPEED: 5}, "skills": {Skill.MELEE: 5, Skill.DODGE: 5}}
    sheet = hero("Li", weapons=(JIAN,), specialties=(Specialty(Skill.MELEE, "jian"),), **ratings)

    def does(*purchase):
        return what_it_does(sheet, TableRules(), Purchase(*purchase))

    assert does(Buying.SKILL, 6, "melee") == ["Jian attack, 6 → 7 dice · Hard 30: 16% → 25%"]
    assert does(Buying.SKILL, 6, "dodge") == ["Dodge stays at 6 dice: it loses the talent die"]
    assert does(Buying.TECHNIQUE, 1, "Fog", "Edge", technique("", "+10 strike"))[1].startswith(
        "Jian attack · Hard 30: 16% → 85%"
    )


def test_a_specialty_that_adds_no_die_names_its_own_weapon():
    fan = replace(JIAN, name="Iron fan", specialty="")
    sheet = hero("Li", weapons=(fan, JIAN), attributes={Attribute.SPEED: 3}, skills={Skill.MELEE: 3})
    said = what_it_does(sheet, TableRules(), Purchase(Buying.SPECIALTY, 1, "melee", "jian"))
    assert said == ["Jian attack stays at 4 dice: it loses the talent die"]
