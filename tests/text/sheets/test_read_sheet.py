import random

import pytest
from msgspec.structs import replace

from tests.support.any_character import SAMPLES
from tests.support.fuzz import NUMBERS, ODD
from tests.support.plain_data import in_any_order
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.gear import Armour, Weapon, WeaponKind
from wotg_desktop.rules.kung_fu.abilities import OfferEffect, When
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Specialty, Trait
from wotg_desktop.rules.skills import Archetype, Attribute, Colour, Skill
from wotg_desktop.storage.characters.character_file import (
    character_from_json,
    character_from_text,
    character_to_json,
    read_character,
)
from wotg_desktop.text.sheets import SHEET_LENGTH, read_sheet

SHEETS = SAMPLES / "sheets"
LAYOUTS = sorted((SHEETS / "layouts").glob("*.txt"))


def attributes(sheet):
    return [sheet.attribute(each) for each in Attribute]


def read(*lines):
    return read_sheet("\n".join(["Name: Li", *lines]))


def test_a_sheet_of_labels():
    reading = read_character(SHEETS / "labels.txt")
    tan, sheet = reading.character, reading.character.sheet
    assert (sheet.name, sheet.archetype, sheet.rank) == ("Old Mother Tan", Archetype.SCHOLAR, "4")
    assert (attributes(sheet), sheet.health, sheet.rating(Skill.MEDICINE)) == ([2, 3, 3, 5, 4], 17, 5)
    assert sheet.specialties_of(Skill.MEDICINE) == (Specialty(Skill.MEDICINE, "Needles", 1),)
    assert (tan.chi[Colour.CRIMSON], sheet.chi_maximum(Colour.CRIMSON), tan.vitals.xia_joss) == (2, 3, 1)
    assert (sheet.destiny_earned, sheet.destiny_left) == (6, 4)
    assert [(style.name, style.level) for style in sheet.styles] == [("Steeping Leaf Palm", 2)]
    assert [technique.name for technique in sheet.techniques] == ["First Pour", "Bitter Dregs"]
    assert sheet.techniques[1].mechanics.abilities[-1] == OfferEffect(effect="disarming", when=When.HIT)
    assert "The specialty Needles has no number: 1 die." in reading.assumed
    assert (reading.conflicts, reading.unread) == ((), ())


def test_a_wiki_page():
    reading = read_character(SHEETS / "wiki.txt")
    sheet = reading.character.sheet
    assert (sheet.name, sheet.epithet, sheet.archetype) == (
        "Paper Lantern",
        "Zhi Deng 紙燈",
        Archetype.COURTIER,
    )
    assert (attributes(sheet), sheet.river_size, sheet.health) == ([3, 4, 5, 2, 2], 2, 16)
    assert [sheet.rating(each) for each in (Skill.INITIATIVE, Skill.MELEE, Skill.CLIMB)] == [3, 4, 0]
    assert Specialty(Skill.MELEE, "fans", 2) in sheet.specialties
    assert [(style.name, style.level) for style in sheet.styles] == [("Lightfoot", 2), ("Painted Sleeve", 3)]
    assert [weapon.triple for weapon in sheet.weapons] == ["+10/+5/0", "+15/0/−5"]
    assert sheet.traits == (Trait("Backgrounds", "Status (Notorious)", 2),)
    assert sheet.notes.splitlines() == ["Jump to: navigation, search", "Lantern's character sheet"]


def test_a_forum_post():
    sheet = read_character(SHEETS / "forum.txt").character.sheet
    assert (sheet.name, attributes(sheet), sheet.health) == ("Bo Two-Rivers", [5, 3, 2, 2, 3], 18)
    assert (sheet.rating(Skill.FIGHT), sheet.specialties) == (4, (Specialty(Skill.FIGHT, "staves", 1),))
    assert sheet.weapons == (Weapon("Iron-shod staff", 0, 5, 10, WeaponKind.BRUTAL, two_handed=True),)


@pytest.mark.parametrize("path", LAYOUTS, ids=lambda path: path.stem)
def test_every_layout_gives_the_same_character(path):
    reading = read_character(path)
    sheet = reading.character.sheet
    assert (sheet.name, sheet.archetype, sheet.health) == ("Red Sparrow", Archetype.COURTIER, 17)
    assert attributes(sheet) == [3, 5, 4, 2, 1]
    assert sheet.skills == {Skill.ATHLETICS: 2, Skill.INITIATIVE: 3, Skill.MELEE: 4, Skill.CONFIDENCE: 1}
    assert sheet.specialties == (Specialty(Skill.MELEE, "whips", 2),)
    assert sheet.weapons == (Weapon("Chain whip", 10, 5, -5),)
    assert reading.conflicts == ()
    assert reading.unread == ()
    if "Falling Ember" in path.read_text("utf-8"):
        assert [(style.name, style.level) for style in sheet.styles] == [("Falling Ember", 2)]
        found = [(each.name, each.cost, str(each.mechanics)) for each in sheet.techniques]
        assert found == [("Spark", Cost(2, Colour.CRIMSON), "+10 Strike")]


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        str.lower,
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace(" ", "\u3000"),
        lambda text: text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace(" - ", " — ").replace("-5", "−5"),
        lambda text: text.translate({ord("0") + n: ord("０") + n for n in range(10)}),
        lambda text: "\n".join(f"    {line}\t " for line in text.splitlines()),
    ],
)
@pytest.mark.parametrize("name", ["labels.txt", "wiki.txt", "forum.txt"])
def test_the_way_it_is_typed_changes_no_number(name, retype):
    def numbers(text):
        character = read_sheet(text).character
        sheet = character.sheet
        lists = [[each.triple for each in sheet.weapons], [str(each.mechanics) for each in sheet.techniques]]
        return sheet.name.casefold(), sheet.attributes, sheet.skills, sheet.health, character.vitals, lists

    text = (SHEETS / name).read_text("utf-8")
    assert numbers(retype(text)) == numbers(text)


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("Melee 3 - Swords +1", "specialties", (Specialty(Skill.MELEE, "Swords", 1),)),
        ("Melee 3 (5 with swords)", "specialties", (Specialty(Skill.MELEE, "swords", 2),)),
        ("Melee 3\n - Specialty: Swords +2", "specialties", (Specialty(Skill.MELEE, "Swords", 2),)),
        ("Melee (Speed) 3 (4d)", "specialties", ()),
        ("Speed 4, Initiative 3, Dodge 2", "weapons", ()),
        ("Weapons\nMight 5 +5/0/0", "weapons", (Weapon("Might 5", 5),)),
        ("Spear 5/5/10 two-handed", "weapons", (Weapon("Spear", 5, 5, 10, two_handed=True),)),
        ("Medium armor: stops 10, −5", "armour", Armour("Medium armor", 10, -5)),
        ("Armour: Medium (absorbs 10, -5 unless Lift 20)", "skills", {}),
        ("Health 16 x 5", "health", 16),
        ("Health 16 as of last week", "health", 16),
        ("Fight 4, Lift 3 on a good day", "skills", {Skill.FIGHT: 4, Skill.LIFT: 3}),
        ("\x1b[1;31mHealth\x1b[0m 16", "health", 16),
        (
            "Might/Speed/Presence/Genius/Wu Wei: 3/4/5/2/1",
            "attributes",
            dict(zip(Attribute, (3, 4, 5, 2, 1), strict=True)),
        ),
        (
            "Virtues\nHonour 3 Loyalty 2",
            "traits",
            (Trait("Virtues", "Honour", 3), Trait("Virtues", "Loyalty", 2)),
        ),
        ("Lores\nMedicine 2", "skills", {}),
        ("Equipment\nRope, 50 ft\nLeather armour (5)\nTea set", "equipment", "Rope, 50 ft\nTea set"),
        ("Might 3 (2 Jade): Athletics 2", "styles", ()),
    ],
)
def test_ways_of_putting_things(line, field, value):
    assert getattr(read(line).character.sheet, field) == value


@pytest.mark.parametrize(
    "line",
    [
        "Might 3.5",
        "Might -3",
        "Dodge +5",
        "Date: 12/05/2020",
        "Session 10/5/25",
        "Archetype: Monk",
        "He can lift 12 sacks, and his speed 5 miles an hour.",
        "[b]Ｌｉ[/b] — 李偉 owes “Wu” ½ a tael",
    ],
)
def test_a_line_that_is_not_understood_changes_nothing_and_is_kept_as_typed(line):
    reading = read(line)
    assert reading.unread == (line,)
    assert reading.character.sheet == replace(read().character.sheet, notes=line)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (("Might 3", "Might 4"), "Might is given as 3 and as 4. 3 is kept."),
        (("Might 4, Brewing 2", "Might 3"), "Might is given as 3 and as 4. 3 is kept."),
        (("Name: Bo",), "Name is given as Li and as Bo. Li is kept."),
        (("Might 3", "Jade 5/5"), "Jade chi goes up to 5, but Might gives 3. 5 is kept as its maximum."),
        (("Fan +5/0/0", "Fan +10/0/0"), "Fan is given 2 times, with different details. Each is kept."),
        (
            ("Destiny: 6 earned, 2 spent, 5 unspent",),
            "The Destiny figures do not add up. 6 earned and 2 spent are kept.",
        ),
    ],
)
def test_values_that_disagree_get_a_message(lines, message):
    assert read(*lines).conflicts == (message,)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Might 300", "Might must be from 0 to 20, not 300."),
        ("Player: " + "x" * 121, "120 characters at most"),
        ("Spear +5/+1000/+5", "strike can be 999 at most"),
        ("Virtues: Honour 45", "rating can be 20 at most"),
        ("Armour: 5000", "Armour must be from 0 to 999"),
        ("Kung fu: Crane 212", "The level of Crane can be 20 at most"),
    ],
    ids=range(6),
)
def test_one_odd_value_goes_to_the_notes_with_a_message(line, cause):
    reading = read("Speed 4", line)
    assert cause in reading.conflicts[0]
    assert (reading.character.sheet.notes, reading.character.sheet.attribute(Attribute.SPEED)) == (line, 4)


def test_an_introduction_to_a_style_is_kept_and_is_not_called_unread():
    about = ["Fears: archers", "A cook made it."]
    reading = read("Kung fu", "Nine Ladles (White)", *about, "1. Skim: +5 to parry")
    assert (reading.unread, reading.character.sheet.notes) == ((), "Nine Ladles: " + "\n".join(about))


def test_a_misspelt_rating_is_read_with_a_message():
    reading = read("Presense 4, Mihgt 3", "Light 5")
    assert (attributes(reading.character.sheet), reading.unread) == ([3, 2, 4, 2, 2], ("Light 5",))
    assert "“Presense” is taken to be Presence." in reading.assumed


def test_a_wiki_page_with_curled_apostrophes():
    text = (SHEETS / "cases" / "technique-becomes-weapon.txt").read_text("utf-8")
    assert read_sheet(text.replace("'", "’")).character == read_sheet(text).character


def test_quoted_notes_are_never_rearranged():
    lines = ["Speed: +10", "Strike: +5", "Damage: +0"]
    assert read("Notes", *(f"> {line}" for line in lines)).character.sheet.notes.splitlines() == lines


def test_a_guess_is_listed():
    reading = read("Health 61/80")
    assert (reading.character.sheet.health, reading.character.vitals.damage) == (16, 19)
    assert "Health 61/80 is 16 a level, with 19 damage taken." in reading.assumed
    assert "No archetype was found: Warrior." in reading.assumed


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no text"),
        ("Dear Bo,\nThe tea has arrived.", "does not look like a character sheet"),
        ("x" * (SHEET_LENGTH + 1), "300,000 characters at most"),
        ("x\n" * 20_001, "20,000 lines at most"),
        ("Name: Li\n" + "The tea has arrived.\n" * 5_000, "100,000 characters at most"),
    ],
    ids=range(5),
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        character_from_text(text)


def test_a_mangled_sheet_gives_a_character_that_can_be_saved_or_a_refusal():
    chance, read_whole = random.Random(4), 0
    sheets = [path.read_text("utf-8") for path in sorted(SHEETS.rglob("*.txt"))]
    pieces = [*ODD, *NUMBERS, *"«»|>●", *" ".join(sheets).split()]
    for _ in range(500):
        text = chance.choice(sheets)
        for _ in range(chance.randint(1, 12)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(pieces) + text[at + chance.choice((0, 1, 3, 20)) :]
        try:
            reading = read_sheet(text)
        except Refusal:
            continue
        read_whole += 1
        assert all(line in reading.character.sheet.notes for line in reading.unread)
        filed = character_from_json(character_to_json(reading.character).decode()).character
        assert in_any_order(filed) == in_any_order(reading.character)
    assert read_whole > 300
