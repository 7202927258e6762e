"""Every ability can be built with its controls alone."""

import random

import pytest
from msgspec.structs import replace

from tests.support.any_kung_fu import any_ability
from wotg_desktop.models.forms.ability_form import ability_controls, tidied
from wotg_desktop.models.forms.sheet_edits import path_name, value_at
from wotg_desktop.models.forms.style_form import controls_at, with_text
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.abilities import (
    ABILITY_KINDS,
    AbilityBase,
    Afflict,
    Area,
    Modify,
    Reply,
    When,
    Whom,
)
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.rules.validity import checked

PLACE = ("styles", 0, "techniques", 0, "mechanics", "abilities", 0)
# A range of cost and a long duration, so that every part of an amount means something.
ROOMY = Technique("T", cost=Cost(1, up_to=3), mechanics=Mechanics(lasts=Lasts.SCENE))


def holding(ability):
    technique = replace(ROOMY, mechanics=replace(ROOMY.mechanics, abilities=(ability,)))
    return Sheet("S", styles=(Style("Style", techniques=(technique,)),))


def after(ability, **texts):
    sheet = holding(ability)
    for key, text in texts.items():
        sheet = checked(with_text(sheet, path_name((*PLACE, key)), text))
    return value_at(sheet, PLACE)


def keys(ability, technique=ROOMY):
    return [each.key for each in ability_controls(ability, technique)]


@pytest.mark.parametrize("kind", ABILITY_KINDS, ids=lambda kind: kind.__name__)
def test_any_ability_of_each_kind_is_built_from_another_by_its_controls(kind):
    dice = random.Random(kind.TITLE)
    for _ in range(12):
        wanted = tidied(any_ability(dice, kind))
        texts = {key: each.text for key, each in controls_at(holding(wanted), PLACE).items()}
        ability = Reply() if kind is Modify else Modify()
        for _ in range(3):  # A control may show only once a later one is set.
            for key, text in texts.items():
                if key in keys(ability):
                    ability = after(ability, **{key: text})
        assert str(ability) == str(wanted)


@pytest.mark.parametrize("kind", ABILITY_KINDS, ids=lambda kind: kind.__name__)
def test_each_field_has_a_control_and_each_choice_can_be_saved(kind):
    controls = ability_controls(kind(), ROOMY)
    assert len({each.key for each in controls}) == len({each.label for each in controls}) == len(controls)
    reached = [after(kind(), **{each.key: text}) for each in controls[1:] for text in each.options]
    edited = {each.path[0] for ability in reached for each in ability_controls(ability, ROOMY)[1:]}
    assert edited >= set(kind.__struct_fields__) - set(AbilityBase.__struct_fields__)
    assert ({each.whom for each in reached}, {each.when for each in reached}) == ({*kind.WHOM}, {*kind.WHEN})


def test_a_kind_that_the_editor_has_never_seen_gets_its_controls():
    class Glow(AbilityBase, frozen=True):
        TITLE, WHOM, WHEN = "Glow", (Whom.USER,), (When.USED, When.HIT)
        hue: Colour | None = None
        reach: Quantity = Quantity(2)
        blinds: bool = False

        def what(self):
            return f"{self.hue} {self.reach.size} {self.blinds}"

    found = {each.label: each for each in ability_controls(Glow(), Technique("T"))}
    assert [*found][1:6] == ["Hue", "Reach", "Reach from", "Blinds", "When"]
    assert (found["Hue"].read("Gold"), found["When"].options) == (Colour.GOLD, ("When used", "On a hit"))


@pytest.mark.parametrize(
    ("key", "shown", "hidden"),
    [
        ("skill", Modify(area=Area.SKILL), Modify(area=Area.STRIKE)),
        ("skill", Modify(area=Area.ROLL_DICE), Modify(area=Area.DAMAGE_DICE)),
        ("rounds", Modify(whom=Whom.ALLY), Modify()),
        ("rounds", Modify(whom=Whom.TARGET), Modify(whom=Whom.ATTACKER)),
        ("rounds", Afflict(), Reply()),
        ("margin", Reply(), Reply(when=When.STRUCK)),
    ],
)
def test_a_field_that_means_nothing_is_hidden(key, shown, hidden):
    assert (key in keys(shown), key in keys(hidden)) == (True, False)


def test_scaling_is_offered_only_with_a_range_of_cost_or_a_duration():
    assert set(keys(Modify())) - set(keys(Modify(), Technique("T"))) == {"amount_per_point", "amount_grows"}


def test_a_hidden_field_goes_back_to_its_default():
    given = Modify(area=Area.SKILL, skill=Skill.DODGE, whom=Whom.ALLY, rounds=Quantity(2))
    assert after(given, area="Strike", whom="The user") == Modify()


def test_a_penalty_of_5_becomes_one_modifier_and_not_five():
    assert after(Modify(), amount="-5", amount_of="× Gold modifier").amount == Quantity(-1, Source.GOLD)


def test_a_bad_number_is_refused_by_name():
    with pytest.raises(Refusal, match="Amount must be a whole number from -999 to 999, not “lots”"):
        after(Modify(), amount="lots")
