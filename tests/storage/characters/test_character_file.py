import base64
import json
import random
import struct

import pytest
from hypothesis import HealthCheck, given, settings

from tests.support.any_character import SAMPLES, characters
from tests.support.plain_data import in_any_order, lost
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Archetype, Attribute, Colour, Skill
from wotg_desktop.storage.characters.character_file import (
    character_from_json,
    character_to_dict,
    character_to_json,
    read_character,
)
from wotg_desktop.storage.characters.portrait import check_portrait, portrait_size
from wotg_desktop.storage.disk.errors import TooNew
from wotg_desktop.storage.migrations import VERSIONS

SAMPLE = SAMPLES / "character-v1.json"


def read(**fields):
    return character_from_json(json.dumps({"name": "Li", **fields}))


def png(width, height):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height)


def jpeg(width, height):
    return b"\xff\xd8\xff\xe0\0\x04ab\xff\xff\xc2\0\x11\x08" + struct.pack(">HH", height, width)


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(characters)
def test_any_character_survives_whole(character):
    reading = character_from_json(character_to_json(character).decode())
    assert in_any_order(reading.character) == in_any_order(character)
    assert (reading.assumed, reading.unread) == ((), ())


def test_the_version_1_sample_opens_whole():
    reading = read_character(SAMPLE)
    wen = reading.character
    assert (wen.name, wen.vitals.damage, wen.sheet.rating(Skill.MELEE)) == ("Wen the Heron", 19, 3)
    assert portrait_size(wen.portrait) == (68, 80)
    assert lost(json.loads(SAMPLE.read_bytes()), character_to_dict(wen)) == [
        "version",
        "vitals boosts 0 task",
    ]
    assert [each.triple for each in reading.character.sheet.weapons] == ["+5/+10/+5", "0/+5/+10"]


def test_the_file_is_readable_and_has_its_defaults_written_out():
    data = character_to_json(fresh(Sheet("李偉")))
    assert '\n  "name": "李偉",\n' in data.decode()
    fields = json.loads(data)
    assert (fields["format"], fields["version"], fields["health"]) == ("wotg-character", 3, 15)
    assert (fields["attributes"]["wu_wei"], fields["skills"]["melee"], fields["weapons"]) == (2, 0, [])


def test_a_name_is_enough():
    reading = read()
    assert reading.character == fresh(Sheet("Li"))
    assert "No Health is given: 15 a level." in reading.assumed


def test_a_hand_written_file_is_forgiven_its_spelling():
    fields = {"Archetype": "SCHOLAR", "ATTRIBUTES": {"Wu Wei": "４"}, "Skills": {"Melee": 3.0, "ride": 0}}
    li = read(**fields, Armor={"stops": "+5"}, rank=4, notes=None, Vitals={"chi": {"Jade": 1}}).character
    assert (li.sheet.archetype, li.sheet.attribute(Attribute.WU_WEI)) == (Archetype.SCHOLAR, 4)
    assert (li.sheet.skills, li.sheet.armour.stops, li.sheet.rank) == ({Skill.MELEE: 3}, 5, "4")
    assert (li.chi[Colour.JADE], li.chi[Colour.SILVER], li.vitals.aura) == (1, 4, 2)


def test_benefits_are_read_from_the_text_unless_they_are_given():
    typed = {"name": "Spark", "cost": "2 Crimson", "text": "+10 strike"}
    sheet = read(styles=[{"name": "Ember", "techniques": [typed, {**typed, "benefits": {}}]}]).character.sheet
    assert [str(each.mechanics) for each in sheet.techniques] == ["+10 Strike", ""]
    assert sheet.techniques[0].cost == Cost(2, Colour.CRIMSON)


def test_unknown_keys_are_reported_and_kept_in_the_notes():
    reading = read(hair="black", skills={"cooking": 2}, weapons=[{"name": "Fan", "reach": 1}], notes="Tall")
    assert reading.unread == ('hair: "black"', "skills cooking: 2", "weapons 1 reach: 1")
    assert reading.character.sheet.notes.splitlines() == ["Tall", *reading.unread]


def test_the_time_of_the_last_edit_keeps_its_offset():
    assert read(edited="2025-03-02T01:00:00+05:30").character.sheet.edited == "2025-03-02T01:00:00+05:30"


def test_a_newer_file_is_refused_as_such():
    with pytest.raises(TooNew):
        read(version=VERSIONS["character"] + 1, health="lots")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " "}, "has no name"),
        ({"name": None}, "has no name"),
        ({"name": "\ud800"}, "broken character"),
        ({"NAME": "Bo"}, "gives name twice"),
        ({"format": "wotg-campaign"}, "not a character file"),
        ({"version": "one"}, "version"),
        ({"attributes": {"might": 21}}, "attributes might must be from 0 to 20, not 21"),
        ({"skills": {"melee": "N/A"}}, 'skills melee must be a whole number, not "N/A"'),
        ({"archetype": "monk"}, "archetype cannot be 'monk'"),
        ({"weapons": [{"name": ""}]}, "weapon 1 has no name"),
        ({"weapons": [{"name": "Fan", "effects": ["tickling"]}]}, "'tickling', which is no critical effect"),
        ({"vitals": {"effects": [{"kind": "tickling"}]}}, "no effect called 'tickling'"),
        ({"vitals": {"river": [1, 2, 3]}}, "holds 3 dice"),
        ({"portrait": base64.b64encode(b"GIF89a").decode()}, "PNG or JPEG"),
    ],
)
def test_refusals_name_the_cause(fields, cause):
    with pytest.raises(Refusal, match=cause):
        read(**fields)


@pytest.mark.parametrize("picture", [png, jpeg])
def test_a_portrait_is_judged_by_its_header(picture):
    assert portrait_size(picture(300, 400)) == (300, 400)
    with pytest.raises(Refusal, match="10,000 by 6,501"):
        check_portrait(picture(10_000, 6501))
    with pytest.raises(Refusal, match="damaged"):
        check_portrait(picture(300, 400)[:-1])
    with pytest.raises(Refusal, match="1,000,000 bytes"):
        check_portrait(picture(300, 400) + bytes(1_000_000))


def test_the_content_tells_json_from_a_typed_sheet(tmp_path):
    (tmp_path / "li.txt").write_text('```json\n{"name": "Li"}\n```', "utf-16")
    (tmp_path / "bo").write_text("{{Infobox\n| name = Bo\n}}")
    assert [read_character(tmp_path / name).character.name for name in ("li.txt", "bo")] == ["Li", "Bo"]


def test_a_damaged_file_gives_a_character_or_a_refusal(tmp_path):
    chance, whole, path = random.Random(1), SAMPLE.read_bytes(), tmp_path / "wen.json"
    wrong = [None, True, -1, 10**30, 1.5, "", "x", "9" * 5000, [], [[]], [None], {}, {"name": {}}]

    def spoiled(value):
        if not isinstance(value, dict | list) or not value or chance.random() < 0.1:
            return chance.choice(wrong)
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = spoiled(value[key])
        return value

    refused = 0
    for _ in range(200):
        at = chance.randrange(len(whole))
        flipped = whole[:at] + bytes([chance.randrange(256)]) + whole[at + 1 :]
        for data in (whole[:at], flipped, json.dumps(spoiled(json.loads(whole))).encode()):
            path.write_bytes(data)
            try:
                character = read_character(path).character
            except Refusal:
                refused += 1
            else:
                assert character_from_json(character_to_json(character).decode()).character == character
    assert 200 < refused < 600
