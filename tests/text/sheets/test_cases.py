"""Sheets with part of the JSON that each must give. Objects match on the keys given, and lists in length."""

import json

import pytest

from tests.support.any_character import SAMPLES
from tests.support.plain_data import as_stated
from tests.text.sheets.composing import Composer
from wotg_desktop.storage.characters.character_file import character_to_json, read_character
from wotg_desktop.text.sheets import read_sheet, sheet_as_text

CASES = sorted(each for each in (SAMPLES / "sheets" / "cases").iterdir() if each.suffix != ".json")


def part_of(found, expected):
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: part_of(found.get(key), value) for key, value in expected.items()}
    if isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        return [part_of(*pair) for pair in zip(found, expected, strict=True)]
    return found


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_sheet_gives_what_it_means(path):
    expected = json.loads(path.with_suffix(".expected.json").read_text("utf-8"))
    reading = read_character(path).with_suggestions_accepted()
    assert expected.pop("_says", "") in " ".join(reading.assumed + reading.conflicts)
    assert part_of(json.loads(character_to_json(reading.character)), expected) == expected
    assert read_sheet(sheet_as_text(reading.character)).character == as_stated(reading.character)


@pytest.mark.parametrize("seed", range(60))
def test_ways_of_writing_each_part_work_together(seed):
    sheet = Composer(seed)
    reading = read_sheet(sheet.text)
    found = json.loads(character_to_json(reading.character))
    if part_of(found, sheet.expected) != sheet.expected:  # Then what is missing was left to the person.
        assert any(line.label is None for line in reading.lines), sheet.text
        for kind in ("styles", "weapons"):
            expected = {each["name"]: each for each in sheet.expected[kind]}
            assert all(
                part_of(each, expected[each["name"]]) == expected[each["name"]] for each in found[kind]
            )
        assert found["armour"]["stops"] in (0, sheet.expected["armour"]["stops"])
