"""Lines that deny, wish for or plan something give no value."""

import pytest

from wotg_desktop.text.sheets import read_sheet
from wotg_desktop.text.techniques.reader import read_clauses, read_mechanics

TOP = "Name: Li\nMight 3, Speed 3\nMelee 4\n"


def read(text):
    return read_sheet(TOP + text)


@pytest.mark.parametrize("aside", ["(new)", "(not bought yet)"])
def test_a_technique_that_cannot_be_read_is_no_part_of_the_one_above(aside):
    got = read(
        f"Kung Fu\nPalm 2 (Gold)\nLv1 - Knead - 1 Gold - +5 strike\n"
        f"Lv2 - {aside} Supper - 2 Gold - +30 damage"
    )
    assert [str(each.mechanics) for each in got.character.sheet.techniques] == ["+5 Strike"]
    assert "Supper" in got.unread[0]


@pytest.mark.parametrize(
    "words", ["none (sold my heavy armour)", "no heavy armour", "wants heavy armour someday"]
)
def test_armour_that_is_only_spoken_of_stops_nothing(words):
    assert read(f"Armour: {words}").character.sheet.armour.stops == 0


@pytest.mark.parametrize(
    "line",
    ["I'd like a meteor hammer later (+5/+5/+10) if the GM allows", "Lost my spear in session 2 (+0/+5/+10)"],
)
def test_a_sentence_is_no_weapon(line):
    assert read(line).character.sheet.weapons == ()


@pytest.mark.parametrize("heading", ["== To buy next ==", "Saving up for:", "**Next purchases**"])
def test_skills_that_come_again_under_an_unknown_heading_are_left_to_the_person(heading):
    got = read(f"Weapon: Sword +5/+10/+5\n\n{heading}\nStealth 3, Dodge 5")
    assert got.character.sheet.skills == {"melee": 4} and "Stealth 3, Dodge 5" in got.unread


def test_a_technique_above_its_styles_level_is_queried():
    got = read("Kung Fu\nPalm 1 (Gold)\n1. Knead (1 Gold): +5 strike\n2. Supper (2 Gold): +30 damage")
    assert got.lines[-1].conflict == "Supper is level 2, above Palm 1. Is it learnt?"


def test_a_trait_keeps_its_rating_and_the_sign_of_its_number():
    text = (
        "Advantages:\nQuick Reflexes (3): +5 Initiative\nDisadvantages:\nOld Wound: -5 Athletics in the rain"
    )
    assert [(t.name, t.rating, t.description) for t in read(text).character.sheet.traits] == [
        ("Quick Reflexes", 3, "+5 Initiative"),
        ("Old Wound", None, "-5 Athletics in the rain"),
    ]


def test_what_a_skill_cost_is_not_its_rating():
    text = (
        "Attribute,Score,,Skill,Rank,Specialty,Cost\nMight,3,,Athletics,4,,8\n"
        "Speed,5,,Dodge,5,vs. arrows +1,11"
    )
    assert read_sheet(text).character.sheet.skills == {"athletics": 4, "dodge": 5}


def test_an_archetype_after_a_rank_is_taken():
    assert read("Fourth Rank Scholar of the Beggar clan").character.sheet.archetype == "scholar"


def test_a_technique_that_is_not_bought_is_left_to_the_person():
    got = read("Kung Fu\nOar (Silver)\nLevel 1 - Dip: +5 Dodge\nLevel 2 - Eddy (not bought yet, saving up)")
    assert [each.name for each in got.character.sheet.techniques] == ["Dip"] and "Eddy" in got.unread[0]


def test_a_field_ends_with_its_sentence():
    assert read("Played by Marguerite. Back to the main page").character.sheet.player == "Marguerite"


@pytest.mark.parametrize(
    "limit", ["Once per scene.", "Can't be used on herself.", "Only works if he has eaten."]
)
def test_a_limit_that_the_app_cannot_check_is_a_reminder(limit):
    assert read_clauses(f"+5 Strike. {limit}")[1].standing == "reminder"


@pytest.mark.parametrize(
    ("text", "gives"),
    [
        ("She takes -10 to her own Dodge for the rest of the round.", "−10 Dodge; for the round"),
        ("While this lasts she adds her Gold chi modifier to Dodge.", "+Gold modifier Dodge"),
        ("You whirl through the crowd, making an Area Attack.", "Attacks everyone in reach"),
        (
            "The victim suffers 5 damage each round until he makes a Hardiness roll of difficulty 20.",
            "“Lingering harm”, 5 damage a round, until Hardiness 20, on a hit",
        ),
        ("Spend 1 Silver chi to add +5 to a Dodge roll.", "+5 Dodge"),
        ("+10 Strike, but I take -5 to Block until my next turn.", "+10 Strike; −5 parry; for the round"),
        ("Anyone who hits him gets knocked back.", ""),
        ("+10 Dodge, plus 1 Gold per round to keep it up", "+10 Dodge; for the round; Channel 1 Gold"),
    ],
)
def test_a_suggestion_is_about_the_right_person(text, gives):
    assert str(read_mechanics(text)) == gives
