import pytest

from tests.support.fuzz import jumbles, repeated
from wotg_desktop.rules import Refusal, limits
from wotg_desktop.rules.notation.foe_line import read_foe, split_line, troop_text
from wotg_desktop.rules.sheet import Mob
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.validity import checked


def chi(sheet):
    return [sheet.chi_maximum(colour) for colour in Colour]


@pytest.mark.parametrize(
    "line",
    [
        "Guard x2 5d hp12 armour5",
        "Guard ARMOR 5 HP 12 5D10 2X",
        "Guard ×２ ５ｄ ｈｐ１２ armour５",
        "Guard (x2), 5 dice, hp: 12, armour = 5.",
        "Guard,x2,5d,hp12,arm5",
        "Guard - x 2 12 hp 5 armour 5 dice",
        "Guard 12 hp 5 armour x2 pool 5",
        "2x Guard 5d health 12 armour 5",
        "  Guard:\t5d  x2 12hp armour5 hp12\n",
    ],
)
def test_ways_to_type_two_guards(line):
    assert split_line(line) == ("Guard", {"copies": 2, "dice": 5, "Health": 12, "armour": 5})


@pytest.mark.parametrize(
    "name",
    ["Hidden Blade", "River 2", "Fallen Hero", "the hidden one", "Guard 2", "7 Sins Monk", "Jade Fox", "李偉",
     "Wu, the Elder", "Li (masked)", '<b>Li</b> & "Wu"', "../con", "Angry mob leader"],
)  # fmt: skip
def test_a_name_stays_as_typed(name):
    assert split_line(name) == (name, {})
    assert split_line(f"{name} hp 12 armour 5") == (name, {"Health": 12, "armour": 5})


def test_a_name_alone_makes_a_usable_foe_with_no_chi():
    sheet = read_foe("Thug").sheet
    assert (sheet.pool, sheet.health, sheet.aura, sheet.river_size, sheet.is_hero) == (3, 15, 0, 0, False)
    assert chi(sheet) == [0] * 5


def test_a_mob():
    sheet = read_foe("Bandits mob of 12 4d def 20 dmg −5").sheet
    assert (sheet.mob, sheet.pool, sheet.strength, sheet.weapons) == (Mob(12, 20), 4, -5, ())


@pytest.mark.parametrize("terms", ["+5/+10/−5", "speed+5 strike 10 dmg-5", "+5 init +10 strike -5 damage"])
def test_a_weapon(terms):
    assert read_foe(f"Captain {terms}").sheet.weapons[0].triple == "+5/+10/−5"


def test_chi_for_a_foe_is_only_what_is_given():
    assert chi(read_foe("Monk jade 4").sheet) == [4, 0, 0, 0, 0]
    assert chi(read_foe("Monk chi3 silver5").sheet) == [3, 3, 3, 3, 5]


def test_a_hero_keeps_the_usual_numbers_that_are_not_given():
    sheet = read_foe("Wen pc jade4 gold0").sheet
    assert (sheet.is_hero, sheet.pool, sheet.aura, sheet.river_size) == (True, None, 2, 2)
    assert chi(sheet) == [4, 2, 0, 2, 2]


@pytest.mark.parametrize(
    ("line", "text"),
    [
        (
            "Guard x2 5d hp12 armour5",
            "2 × Guard · 5 dice · Health 12 a level · armour 5 · no chi",
        ),
        ("Bandits hidden mob 12 3d dmg5", "Bandits · a mob of 12 · 3 dice · damage +5 · hidden"),
    ],
)
def test_the_preview(line, text):
    assert troop_text(read_foe(line)) == text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "Start with a name"),
        ("\u200b", "Start with a name"),
        ("x2 5d hp12", "Start with a name"),
        ("Guard x2 fierce hp12", "“fierce” is not understood"),
        ("Guard 5d6", "“5d6” is not understood"),
        ("Guard hp12 hp13", "Health twice: 12 and 13"),
        ("Guard hp-3", "Health must be from 1"),
        ("Guard x101", "Copies must be from 1 to 100"),
        ("Guard 31d", "Dice must be from 1 to 30"),
        ("Guard def20", "Only a mob"),
        ("Bandits mob 12 hp5", "A mob has no Health"),
        ("G" * 121, "120 characters"),
        ("G" * 501, "500 characters"),
    ],
)
def test_refusals_name_the_cause(line, cause):
    with pytest.raises(Refusal, match=cause):
        read_foe(line)


def test_any_line_gives_a_foe_that_can_be_saved_or_a_refusal():
    words = ["Guard", "x", "d", "hp", "mob", "armour", "def", "chi", "jade", "dmg", "hidden", "pc", "1/2/3"]
    pieces = ("pc ", "1 hp ", "1 ", "1/1/1 ", "x1 ", "9", ",", "( ")
    longest = [f"G {repeated(piece, limits.LINE_LENGTH - 4)} ?" for piece in pieces]
    read = 0
    for line in (*jumbles(words), *longest):
        try:
            troop = read_foe(line)
        except Refusal:
            continue
        read += 1
        assert troop.sheet.name in troop_text(troop)
        if "\ud800" not in line:
            checked(troop)
    assert read > 300


def test_chi_reads_as_the_lists_write_it():
    sheet = read_foe("Ah Lan hp16 J4, C3 S5").sheet
    assert (sheet.name, [*sheet.chi_maxima.values()]) == ("Ah Lan", [4, 3, 0, 0, 5])
    assert read_foe("Guard C2 hp9").sheet.name == "Guard C2"
