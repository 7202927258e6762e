"""Each line has one label. A person can change it, and the lines below follow."""

import pytest

from tests.support.any_character import SAMPLES
from tests.support.table import technique
from wotg_desktop.rules.gear import Armour, Weapon
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.sheet import Trait
from wotg_desktop.rules.skills import Colour
from wotg_desktop.text.import_result import Label, LineKey
from wotg_desktop.text.sheets import read_sheet

KETTLE = """Hu Sanniang
Patient Kettle, 4th Rank Scholar

Might 2, Speed 3, Presence 3, Genius 5, Wu Wei 3
Medicine 4, Dodge 3, Melee 2, Brewing 2
Iron ladle (+5Sp/+10St/+0Dm)
Padded robes, 5 armor, no penalty

Soup Kitchen Fist
Second level (Gold Chi), page 212
1. Stir the Pot: +5 to strike.
2. Boil Over
The broth flies, and the damage is raised by 10.
Should it land, the fool falls down.
Lightfoot 2

Fine Voice (3)
The Salt Road (2)
Owes the ferryman a favour.
"""


def chosen(**labels):
    return {LineKey(line): Label[name] for name, line in labels.items()}


def test_each_line_has_its_label_and_only_unused_words_are_lit():
    reading = read_sheet(KETTLE)
    assert [line.label for line in reading.lines] == [
        *("Name", "About", "Ratings", "Ratings", "Weapon", "Armour", "Style", "Style details"),
        *("Technique", "Technique", "Its text", "Its text", "Style", None, None, "Notes"),
    ]
    lit = [line.text[start:end] for line in reading.lines for start, end in line.unused]
    assert lit == ["Brewing 2", "Fine Voice (3)", "The Salt Road (2)"]
    assert reading.character.sheet.armour == Armour("Padded robes", 5)
    assert {"Health", "Stir the Pot cost"} <= reading.usual


def test_the_lines_below_follow_a_chosen_label():
    sheet = read_sheet(KETTLE, chosen(TRAIT="Fine Voice (3)")).character.sheet
    assert sheet.traits == (Trait("Traits", "Fine Voice", 3), Trait("Traits", "The Salt Road", 2))
    text = "Name: Li\n\nMud\n  * Splat\n    It is messy.\n  * Squelch"
    assert read_sheet(text).character.sheet.styles == ()
    (style,) = read_sheet(text, chosen(STYLE="Mud")).character.sheet.styles
    assert [(each.name, each.text) for each in style.techniques] == [
        ("Splat", "It is messy."),
        ("Squelch", ""),
    ]


@pytest.mark.parametrize(
    ("line", "label", "field", "value"),
    [
        ("Known to all: Old Wu", "NAME", "name", "Old Wu"),
        ("The Otter", "ABOUT", "epithet", "The Otter"),
        ("Born on a barge.", "ABOUT", "origin", "Born on a barge."),
        ("Turtle shell 7", "ARMOUR", "armour", Armour("Turtle shell", 7)),
        ("The old cleaver, 0, 5, 10", "WEAPON", "weapons", (Weapon("The old cleaver", 0, 5, 10),)),
        ("Scores +5/+5/+5", "NOTES", "weapons", ()),
        ("Rope", "EQUIPMENT", "equipment", "Rope"),
    ],
)
def test_a_person_says_what_a_line_is(line, label, field, value):
    reading = read_sheet(f"{'' if label == 'NAME' else 'Name: Li'}\nMight 3\n{line}", chosen(**{label: line}))
    assert (getattr(reading.character.sheet, field), reading.unread) == (value, ())


@pytest.mark.parametrize("label", Label)
def test_any_line_can_be_given_any_label(label):
    page = (SAMPLES / "sheets" / "wiki.txt").read_text("utf-8")
    text = "\n".join([KETTLE, page, "x" * 300, "+5", "9999 9999 9999", "«»", "()"])
    labels = {line.key: label for line in read_sheet(text).lines}
    assert {line.label for line in read_sheet(text, labels).lines} == {label}


def test_a_style_that_is_only_named_is_filled_in_up_to_its_level():
    steps = (technique("Hop", "+5 Mobility"), Technique("Skip", 2), Technique("Jump", 3))
    known = [Style("lightfoot", 3, steps, Colour.SILVER)]
    reading = read_sheet(KETTLE, known=known)
    assert reading.character.sheet.styles[1] == Style("Lightfoot", 2, steps[:2], Colour.SILVER)
    named = read_sheet("Kung Fu\nLightfoot\n1. Hop", known=known).character.sheet
    assert named.techniques == steps[:1]


PAGE = """<!DOCTYPE html><html><head><title>Wiki</title><style>p {color: red}</style></head><body>
<nav><ul><li>Main page</li></ul></nav><h1>Monk <b>Empty</b> Sleeve</h1>
<p><b>Archetype:</b> Scholar<br>Dodge <s>2</s> 3</p>
<table><tr><th>Weapon<th>Speed<th>Strike<th>Damage<tr><td>Whip<td>+10<td><td>&minus;5</table>
<h2>Kung Fu<span class="mw-editsection">[edit]</span></h2><h3>One Hand Clapping (Silver)</h3>
<ol start="2"><li><p><b>Silence</b></p><ul><li>+5 Stealth</li></ul></li><li>Sound: +10 damage</li></ol>
</body></html>"""


def test_a_web_page_keeps_its_list_numbers_and_empty_cells():
    reading = read_sheet(PAGE)
    sheet = reading.character.sheet
    assert (sheet.name, sheet.rating("dodge"), sheet.weapons[0].triple) == (
        "Monk Empty Sleeve",
        3,
        "+10/0/−5",
    )
    assert [(each.name, each.level, str(each.mechanics)) for each in sheet.techniques] == [
        ("Silence", 2, "+5 Stealth"),
        ("Sound", 3, "+10 damage"),
    ]
    assert sheet.notes == ""


@pytest.mark.parametrize("between", ",;\t")
def test_a_spreadsheet_reads_the_same_with_any_separator(between):
    rows = [
        ["Name", "Lady Frost", "", ""],
        ["Might", "3", "Speed", "4.0"],
        ["", "", "", ""],
        ["Style", "Technique", "Cost", "Effect"],
        ["Winter Sleeve", "Hoarfrost", "2 Gold", '"+10 Strike,\n+5 damage; Disarming"'],
    ]
    sheet = read_sheet("\r\n".join(map(between.join, rows))).character.sheet
    assert (sheet.name, sheet.attribute("speed"), sheet.notes) == ("Lady Frost", 4, "")
    assert str(sheet.techniques[0].mechanics) == "+10 Strike; +5 damage; Disarming on a critical"
