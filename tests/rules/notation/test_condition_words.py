import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wotg_desktop.rules.notation.condition_words import modifiers_text, read_modifiers
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import SKILLS_OF, Attribute, Skill

BOTH = {Skill.DODGE: -5, Skill.ATHLETICS: -5}


@pytest.mark.parametrize(
    ("text", "modifiers"),
    [
        ("", {}),
        ("-5 dodge, -5 athletics", BOTH),
        ("−５ to Dodge and ath", BOTH),
        ("Dodge -5; Athletics: - 5", BOTH),
        ("+5 lift, -10 all", dict.fromkeys(Skill, -10) | {Skill.LIFT: 5}),
        ("-5 Wu Wei", dict.fromkeys(SKILLS_OF[Attribute.WU_WEI], -5)),
    ],
)
def test_modifiers_as_people_type_them(text, modifiers):
    assert read_modifiers(text) == modifiers


@pytest.mark.parametrize(
    ("text", "why"),
    [("-5", "applies to"), ("dodge", "a number"), ("-5 luck", "“luck” is not a skill"), ("-5000 all", "999")],
)
def test_a_slip_is_named(text, why):
    with pytest.raises(Refusal, match=why):
        read_modifiers(text)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dictionaries(st.sampled_from(Skill), st.sampled_from([-999, -10, -5, 5])))
def test_modifiers_read_back_as_shown(modifiers):
    assert read_modifiers(modifiers_text(modifiers)) == modifiers
