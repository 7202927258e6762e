import re

import pytest
from hypothesis import HealthCheck, given, settings
from msgspec.structs import asdict, replace

from tests.support.any_character import AWKWARD, SAMPLES, characters
from tests.support.plain_data import as_stated
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.gear import Armour, Weapon
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.sheet import DestinyEntry, Sheet, Specialty, Trait
from wotg_desktop.rules.skills import Skill
from wotg_desktop.storage.characters.character_file import read_character
from wotg_desktop.text.sheets import read_sheet, sheet_as_text


def carried(character):
    """Everything but the id, the portrait, the time of the last edit, and its place in a fight."""
    sheet = character.sheet
    passages = {
        name: re.sub("\r\n|[\r\f\x85\u2028\u2029]", "\n", getattr(sheet, name).replace("\0", ""))
        for name in ("origin", "equipment", "notes")
    }
    sheet = replace(sheet, edited="", specialties=set(sheet.specialties), **passages)
    vitals = replace(character.vitals, boosts=(), used=(), hidden=False, away=False, wave=0)
    return asdict(sheet) | {f"{name} now": value for name, value in asdict(vitals).items()}


def assert_pastes_back(character):
    reading = read_sheet(sheet_as_text(character))
    assert reading.unread == ()
    assert carried(reading.character) == carried(as_stated(character))
    assert sheet_as_text(character).count("    Gives: ") >= len(character.sheet.techniques)
    return reading


@settings(max_examples=100, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(characters)
def test_any_character_pastes_back_the_same(character):
    assert_pastes_back(character)


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_name_pastes_back_from_every_place(name):
    sheet = Sheet(
        name,
        player=name,
        epithet=name,
        called=name,
        rank=name,
        specialties=(Specialty(Skill.MELEE, name),),
        weapons=(Weapon(name, 5, 10, 5, specialty=name, description=f"{name}\n\nMight 9"),),
        armour=Armour(name, 10, -5),
        styles=(Style(name, 2, (Technique(name, text=name),), None, name, name),),
        passion=name,
        traits=(Trait(name, name, 2, name), Trait("Virtues", name)),
        destiny=(DestinyEntry(3, name),),
        origin=name,
        equipment=name,
        notes=name,
    )
    assert_pastes_back(fresh(sheet))


def test_the_copy_reads_like_a_sheet_and_leaves_nothing_to_assume():
    wen = read_character(SAMPLES / "character-v1.json").character
    lines = sheet_as_text(wen).splitlines()
    assert lines[0] == "Name: Wen the Heron"
    assert "Speed 4: Initiative 3, Dodge 3, Finesse 1, Melee 3 (swords +1), Ride 1" in lines
    assert "  Level 2, Heron Takes the Fish (2 Crimson): +15 Strike; Disarming on a critical" in lines
    assert "Armour: Oiled leather (stops 5, penalty -5, waived)" in lines
    reading = assert_pastes_back(wen)
    assert (reading.assumed, reading.conflicts) == (("Skills that are not listed are 0.",), ())


def test_the_longest_lists_paste_back():
    many = range(limits.ITEMS)
    sheet = Sheet(
        "Hoarder",
        specialties=tuple(Specialty(Skill.MELEE, f"blade {n}") for n in many),
        weapons=tuple(Weapon(f"Blade {n}", n) for n in many),
        traits=tuple(Trait("Lores", f"Lore {n}", 1) for n in many),
        styles=(Style("Long", 1, (Technique("Winded", text="and on " * 10_000 + "it goes"),)),),
        notes="Might 9\n" * 10_000,
    )
    assert_pastes_back(fresh(sheet))


@pytest.mark.parametrize(
    "path", sorted((SAMPLES / "sheets" / "copied-v1").glob("*.txt")), ids=lambda p: p.stem
)
def test_in_text_copied_by_version_1_each_gives_line_holds_and_the_rest_is_read(path):
    pasted, saved = read_character(path), read_character(path.with_suffix(".json")).character
    assert pasted.unread == ()
    stated = [each for each in pasted.character.sheet.techniques if not each.clauses]
    assert len(stated) == path.read_text(encoding="utf-8").count("Gives:")
    assert set(stated) <= set(saved.sheet.techniques)
    assert carried(pasted.character) | {"styles": ()} == carried(saved) | {"styles": ()}
    assert_pastes_back(pasted.character)


def test_a_description_of_something_that_is_gone_is_kept_in_the_notes():
    text = sheet_as_text(fresh(Sheet("Li"))) + "\nAbout weapon: Sabre\n> Lost at sea\n"
    assert read_sheet(text).character.sheet.notes == "About Sabre: Lost at sea"
