import pytest

from tests.support.any_character import SAMPLES
from wotg_desktop.rules.bonuses import weapon_specialties
from wotg_desktop.rules.gear import Armour
from wotg_desktop.rules.sheet import Trait
from wotg_desktop.rules.skills import Skill
from wotg_desktop.text.import_result import Fixes, LineKey, Meaning
from wotg_desktop.text.sheets import read_sheet
from wotg_desktop.text.sheets.writer import written

WORDY = (SAMPLES / "sheets" / "cases" / "wiki-rendered-contents.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("line", "meaning", "field", "value"),
    [
        ("Called: Old Wu", Meaning.NAME, "name", "Old Wu"),
        ("Otter", Meaning.PLAYER, "player", "Otter"),
        ("Turtle shell 7", Meaning.ARMOUR, "armour", Armour("Turtle shell", 7)),
        ("Owes money 2", Meaning.DISADVANTAGE, "traits", (Trait("Disadvantages", "Owes money", 2),)),
        ("Born on a barge.", Meaning.ORIGIN, "origin", "Born on a barge."),
    ],
)
def test_a_person_says_what_a_line_is(line, meaning, field, value):
    text = f"Name: Li\nMight 3\n{line}"
    assert read_sheet(text).fixable.lines == (LineKey(line),)
    reading = read_sheet(text, Fixes({LineKey(line): meaning}))
    assert (getattr(reading.character.sheet, field), reading.unread) == (value, ())


def test_a_style_is_made_from_unread_lines():
    said = {"mud": Meaning.STYLE, "splat": Meaning.TECHNIQUE, "it is messy.": Meaning.TEXT}
    fixes = Fixes({LineKey(line): meaning for line, meaning in said.items()})
    (style,) = read_sheet("\n".join(["Name: Li", *said]), fixes).character.sheet.styles
    assert (style.name, [(each.name, each.text) for each in style.techniques]) == (
        "mud",
        [("splat", "it is messy.")],
    )


def test_any_item_can_go_to_the_notes_with_its_line():
    plain = read_sheet(WORDY)
    assert len(plain.fixable.items) == 11
    for key, _ in plain.fixable.items:
        fixed = read_sheet(WORDY, Fixes(to_notes=frozenset({key})))
        assert key.line.text in fixed.unread
        assert (fixed.understood, fixed.assumed) != (plain.understood, plain.assumed)


@pytest.mark.parametrize("meaning", Meaning)
def test_any_line_can_be_given_any_meaning(meaning):
    lines = [*WORDY.splitlines(), "x" * 300, "+5", "9999 9999 9999"]
    fixes = Fixes(dict.fromkeys(map(LineKey, lines), meaning))
    assert len(read_sheet("\n".join(lines), fixes).fixable.lines) == len(lines)


@pytest.mark.parametrize(
    ("skill", "weapon", "offered"),
    [
        ("Melee 3 (swords +1)", "Longsword", True),
        ("Melee 3 (sabres +1)", "Willow-leaf dao", True),
        ("Melee 3 (spears +1)", "Longsword", False),
        ("Crafting 3 (swords +1)", "Longsword", False),
    ],
)
def test_a_specialty_that_fits_a_weapon_is_offered_and_not_linked_unasked(skill, weapon, offered):
    reading = read_sheet(f"{skill}\n{weapon} +5/+10/+5")
    assert (bool(reading.fixable.links), reading.character.sheet.weapons[0].specialty) == (offered, "")


@pytest.mark.parametrize(
    ("weapon", "answer", "applies"),
    [
        ("Iron sabre", None, True),
        ("Iron sabre", True, True),
        ("Iron sabre", False, False),
        ("Willow-leaf dao", None, False),
        ("Willow-leaf dao", True, True),
        ("Willow-leaf dao", False, False),
    ],
)
def test_the_answer_about_a_link_decides_the_dice_and_outlasts_a_copy(weapon, answer, applies):
    text = f"Name: Li\nMelee 3 (sabres +1)\n{weapon} +5/+10/+5"
    (link,) = read_sheet(text).fixable.links
    reading = read_sheet(text, Fixes(links={} if answer is None else {link: answer}))
    assert any("by its name" in each for each in reading.assumed) == (applies and answer is None)
    for character in (reading.character, read_sheet(written(reading.character)).character):
        assert weapon_specialties(character, Skill.MELEE) == (("sabres",) if applies else ())
