"""One way of writing one thing, in each of the places where it may stand."""

import pytest
from msgspec.structs import replace

from wotg_desktop.rules.skills import Colour
from wotg_desktop.text.sheets import read_sheet

STYLE = "Kung Fu\nOx Fist (Jade)\n1. Gore: +5 Strike"
PLACES = pytest.mark.parametrize("above", ["", "Equipment\n• Rope\n• ", f"{STYLE}\n\n"], ids=range(3))


def read(text):
    return read_sheet(f"Name: Li\nMight 3\n\n{text}").character.sheet


@PLACES
@pytest.mark.parametrize(
    ("line", "name", "numbers"),
    [
        ("Sword (Sp5/St10/Dm5)", "Sword", (5, 10, 5)),
        ("(+5Sp/+10St/+5Dm) Sword", "Sword", (5, 10, 5)),
        ("Sword (+5Sp, Artful, +10St, +5Dm)", "Sword", (5, 10, 5)),
        ("Sword (Sp +5, Block +5, St +10, Dm +5)", "Sword", (5, 10, 5)),
        ("Sword (Sp +5 (+10 drawn), St +10, Dm +5)", "Sword", (5, 10, 5)),
        ("Sword (+5 Speed and Damage, +10 Strike)", "Sword", (5, 10, 5)),
        ("Sword (+5 Sp/Dm, +10 St)", "Sword", (5, 10, 5)),
        ("Sword, +10 Strike, +5 Damage", "Sword", (0, 10, 5)),
        ("Darts (+10 Speed)", "Darts", (10, 0, 0)),
        ("Moonlight (+10St/+5Dm)", "Moonlight", (0, 10, 5)),
        ("He Who Was Promised (+5Sp/+10St/+5Dm)", "He Who Was Promised", (5, 10, 5)),
        ("No. 2 Sword (+5Sp/+10St/+5Dm)", "No. 2 Sword", (5, 10, 5)),
        ("9-Ring Dao (+5Sp/+10St/+5Dm)", "9-Ring Dao", (5, 10, 5)),
    ],
)
def test_a_weapon(above, line, name, numbers):
    weapons = read(above + line).weapons
    assert [(each.name, (each.speed, each.strike, each.damage)) for each in weapons] == [(name, numbers)]


@PLACES
@pytest.mark.parametrize(
    ("line", "stops", "penalty"),
    [
        ("Armor: DR10, -5 Dodge", 10, -5),
        ("Armor, light (silk)", 5, 0),
        ("Iron bracers (-5 damage taken)", 5, 0),
        ("Protection: -5 damage", 5, 0),
        ("Damage Reduction: 5", 5, 0),
        ("A set of light armour, lacquered red", 5, 0),
        ("Medium Armor “Old Faithful” (-10 Damage)", 10, 0),
        ("Armor: none, but Iron Shirt gives -5 damage", 0, 0),
    ],
)
def test_armour(above, line, stops, penalty):
    armour = read(above + line).armour
    assert (armour.stops, armour.penalty) == (stops, penalty)


@pytest.mark.parametrize(
    ("line", "name", "cost"),
    [
        ("2. Toss (2 Jade) (2 Silver): throw", "Toss", "2 Jade + 2 Silver"),
        ("2. Toss (Crimson x3): throw", "Toss", "3 Crimson"),
        ("2. Toss (3 Speed Chi): throw", "Toss", "3 Crimson"),
        ("2. Toss (3 Red): throw", "Toss", "3 Crimson"),
        ("2. Toss = 3 Crimson = throw", "Toss", "3 Crimson"),
        ("2. Toss: throw him - 3 Crimson Chi", "Toss", "3 Crimson"),
        ("2. Toss: 3 pts. of Crimson, throw", "Toss", "3 Crimson"),
        ("2. Toss\nCost:\n3 Crimson\nThrow.", "Toss", "3 Crimson"),
        ("2-Toss (3 Crimson): throw", "Toss", "3 Crimson"),
        ("T2: Toss (3 Crimson): throw", "Toss", "3 Crimson"),
        ("Stance 2: Toss (3 Crimson): throw", "Toss", "3 Crimson"),
        ("2. Who Goes There? (3 Crimson): throw", "Who Goes There?", "3 Crimson"),
    ],
)
def test_a_second_technique(line, name, cost):
    found = [(each.name, each.level, str(each.cost)) for each in read(f"{STYLE}\n{line}").techniques]
    assert found == [("Gore", 1, "1 Jade"), (name, 2, cost)]


@pytest.mark.parametrize(
    "line",
    [
        "Ox Fist, a Jade style, level 3",
        "Ox Fist (Might) 3",
        "Ox Fist (Jade) x3",
        "Ox Fist (uses Jade chi), rank 3",
        "Ox Fist\nChi Type: Jade\nMastery: 3",
        "Style 1: Ox Fist (Jade) 3",
        "Primary Style: Ox Fist (Jade) 3",
        "[Ox Fist] <Jade> [Level 3]",
    ],
)
def test_a_style(line):
    (style,) = read(f"Kung Fu\n{line}\n1. Gore: +5 Strike").styles
    assert (style.name, style.level, style.colour, len(style.techniques)) == ("Ox Fist", 3, Colour.JADE, 1)


@pytest.mark.parametrize("kung_fu", [STYLE, "Kung Fu\nOx Fist\nGore (1 Jade)\n+5 Strike"], ids=range(2))
@pytest.mark.parametrize(
    "lines",
    [
        "Talents\n1. Quick: +5 Initiative",
        "Medical Arts\nAcupuncture (1 White): heal 5 damage",
        "Age: 24",
        "Sect: Wudang",
        "Beauty 3",
        "Ren (Benevolence) 3",
        "Campaign Log\nSession 1: took 10 damage.",
        "Tactics\nOpen with Gore, then dodge.",
        "Li hates to attack first, and will parry for a round or two.",
    ],
)
def test_what_follows_the_kung_fu_is_no_part_of_it(kung_fu, lines):
    (style,) = read(f"{kung_fu}\n\n{lines}").styles
    assert [(each.name, each.text) for each in style.techniques] == [("Gore", "+5 Strike")]


def test_a_trait_above_the_kung_fu_heading_is_no_style():
    sheet = read(f"Lores\nFive Elements\n{STYLE}")
    assert [each.name for each in (*sheet.traits, *sheet.styles)] == ["Five Elements", "Ox Fist"]


@pytest.mark.parametrize(
    "lines",
    [
        "The bandit chief wears medium armor.",
        "Enemies wearing light armor take +5 damage from her.",
        "Iron Fist: +5 Damage, +5 Strike",
        "Equipment\nSword Charm: +5 Strike with swords",
        "Equipment\n3 gold",
        "Fire 2 arrows a round.",
        "Born 10/5/15",
        "Part 1: The Road\nPart 2: The Inn",
    ],
)
def test_words_that_only_look_like_numbers_of_the_sheet(lines):
    sheet = read(lines)
    assert lines.removeprefix("Equipment\n") == sheet.equipment + sheet.notes
    assert replace(sheet, equipment="", notes="") == read("")


@pytest.mark.parametrize(
    ("skills", "line", "kind"),
    [
        ("Fight 5", "Moonlight", "brutal"),
        ("Fight 5, Melee 2", "Moonlight", "artful"),
        ("Melee 4", "War hammer", "artful"),
        ("Melee 4", "Short bow", "ranged"),
        ("Ranged 4", "Needles", "ranged"),
        ("Dodge 2", "Iron gauntlets", "brutal"),
        ("Melee 4, Fight 3", "Jade claws (Fight)", "brutal"),
        ("Fight 3", "Club (uses Melee)", "artful"),
    ],
)
def test_a_weapons_kind_follows_its_skill_or_else_its_owners(skills, line, kind):
    (weapon,) = read(f"{skills}\n{line}: Speed +0, Strike +5, Damage +10").weapons
    assert (weapon.name, weapon.kind) == (line.partition(" (")[0], kind)


@pytest.mark.parametrize(
    "line",
    ["Destiny: 3 unspent (53 total)", "Destiny: 53 total, 3 unspent", "Destiny 3 (Total: 53)"],
)
def test_destiny_with_its_total(line):
    sheet = read(line)
    assert (sheet.destiny_left, sheet.destiny_earned, sheet.notes) == (3, 53, "")


def test_a_title_may_start_with_an_archetype_and_a_table_may_give_chi_beside_attributes():
    table = "| Attribute | Rating | Chi |\n|---|---|---|\n| Might | 2 | 4 |\n| Speed | 3 | 3 |"
    sheet = read_sheet(f"# Scholar Qiu Yun\n**Archetype**: Scholar\n\n{table}").character.sheet
    assert (sheet.name, sheet.chi_maxima, sheet.notes) == ("Scholar Qiu Yun", {Colour.JADE: 4}, "")


@pytest.mark.parametrize(
    ("title", "epithet", "notes"),
    [
        ("== Mei Lian, the Laughing Orchid ==", "the Laughing Orchid", ""),
        ("Name: Mei Lian, the Drunken Heron", "the Drunken Heron", ""),
        ("Mei Lian – The Drunken Crane", "The Drunken Crane", ""),
        ("Mei Lian, the one I play on Fridays", "", "Mei Lian, the one I play on Fridays"),
    ],
)
def test_an_epithet_may_follow_the_name_in_a_title(title, epithet, notes):
    sheet = read_sheet(f"{title}\nMight 3\nMelee 3").character.sheet
    assert (sheet.name, sheet.epithet, sheet.notes) == ("Mei Lian", epithet, notes)


@pytest.mark.parametrize(
    ("text", "name", "rank"),
    [
        ("Name.......... Lady Jin\nRank.......... 4", "Lady Jin", "4"),
        ("Wandering Zhou\nA Rank 4 Warrior played by Ilse", "Wandering Zhou", "4"),
    ],
)
def test_a_name_after_dots_or_above_a_sentence(text, name, rank):
    sheet = read_sheet(f"{text}\n\nMight 3\nMelee 3").character.sheet
    assert (sheet.name, sheet.rank) == (name, rank)


@pytest.mark.parametrize("line", ["Health Levels: 16/16/16/16", "Health 16 / 16 / 16 / 16 / 16"])
def test_health_given_for_each_level_in_turn(line):
    assert (read(line).health, read(line).notes) == (16, "")


@pytest.mark.parametrize(
    ("lines", "styles"),
    [
        ("Goose (Silver)\nLv1 Wind - +5 strike\nLv2 (not bought yet)", [("Goose", 1, ["Wind 1 Silver"])]),
        (
            "Velvet (Gold) 1, p. 142\n1. Soft Word (1 Gold): +5 Persuade",
            [("Velvet", 1, ["Soft Word 1 Gold"])],
        ),
        ("[b]Style:[/b] Empty Bowl Palm\n[b]Level:[/b] 2", [("Empty Bowl Palm", 2, [])]),
        ("【Forge Fist】 Jade, level 2\n(1) Sparks — +10 damage", [("Forge Fist", 2, ["Sparks 1 Jade"])]),
        (
            "1. Wolf Style (Jade) 2\n   a. Scent - +5 strike\n   b. Hamstring - +10 damage\n2. Lightfoot 1",
            [("Wolf Style", 2, ["Scent 1 Jade", "Hamstring 2 Jade"]), ("Lightfoot", 1, [])],
        ),
        (
            "Chain (Jade)\n-- Level One: Halt! --\nSpend 1 Jade. +5 Strike.",
            [("Chain", 1, ["Halt! 1 Jade"])],
        ),
    ],
)
def test_more_ways_to_list_kung_fu(lines, styles):
    found = read(f"Kung Fu\n{lines}").styles
    assert [(s.name, s.level, [f"{t.name} {t.cost}" for t in s.techniques]) for s in found] == styles


@pytest.mark.parametrize("line", ["Medicine 3 (core book p. 57)", "Medicine 3 (+5 when in a temple)"])
def test_a_page_or_a_bonus_beside_a_skill_is_no_specialty(line):
    assert (read(line).specialties, read(line).notes) == ((), line)


def test_a_number_belongs_to_the_label_before_it():
    assert read("Age: 7 River: 3").river_size == 3


def test_a_player_named_inside_brackets():
    sheet = read_sheet("[b]Iron Ox Bao[/b] (Warrior, played by Tom)\nMight 3\nMelee 3").character.sheet
    assert (sheet.name, sheet.player) == ("Iron Ox Bao", "Tom")


@pytest.mark.parametrize("bullet", ["", "* "])
@pytest.mark.parametrize(
    "form",
    [
        "{} - Level {} - Cost: {} - {}",
        "{} – Level {} – Cost {} – {}",
        "{}, Level {}, Cost: {}. {}",
        "{} - Lvl {} - Chi Cost: {} - Effect: {}",
        "{} - Level {} - Chi: {} - {}",
    ],
)
def test_a_labelled_cost_after_the_level_is_no_name(bullet, form):
    known = [("Stone Skin", 1, "1 Jade", "+15 armour"), ("Avalanche", 2, "2 Jade", "+2 damage dice")]
    sheet = read("\n".join(["Kung Fu", "Mountain Body 2", *(bullet + form.format(*each) for each in known)]))
    (style,) = sheet.styles
    assert [(t.name, t.level, str(t.cost), str(t.mechanics)) for t in style.techniques] == known
    assert (style.name, sheet.notes) == ("Mountain Body", "")


def test_a_rank_keeps_its_brackets_and_earned_destiny_is_read_whole():
    read = read_sheet("Name: Lin\nRank: 4th (Fourth Rank)\nMight 3\nDestiny: 14 unspent (62 earned total)")
    sheet = read.character.sheet
    assert (sheet.rank, sheet.destiny_left, sheet.destiny_earned, read.unread) == ("4th (Fourth)", 14, 62, ())


def test_two_tables_side_by_side_keep_their_empty_cells():
    rows = ("Skill\tRanks\tSpecialty\tCost\t\tSkill\tRanks\tSpecialty\tCost", "Lift\t4\t\t8\t\tDodge\t2\t\t4")
    assert read_sheet("\n".join(("Name: Bao", *rows))).character.sheet.skills == {"lift": 4, "dodge": 2}


@pytest.mark.parametrize(
    "line", ["No armor (she wants a +5 silk vest)", "Armour: none (saving for heavy mail, 15)"]
)
def test_armour_that_is_only_wished_for_stops_nothing(line):
    assert read_sheet(f"Name: Mei\nMight 2\n{line}").character.sheet.armour.stops == 0


def test_a_price_in_words_is_the_cost():
    text = "Name: Mei\nKung Fu\nHoneyed Blade Style\n1. Kind Word: spend one Gold to add +5 to Persuade."
    assert str(read_sheet(text).character.sheet.techniques[0].cost) == "1 Gold"


def test_a_shortened_colour_is_a_cost():
    text = (
        "Name: Gao\nKung Fu\nOx Body Style (Crimson)\n2) Stagger Step - 1 crim, +10 "
        "dodge\n3) Horn (2 silv): +10 dmg"
    )
    assert [str(each.cost) for each in read_sheet(text).character.sheet.techniques] == [
        "1 Crimson",
        "2 Silver",
    ]


def test_the_wikis_own_name_and_menus_are_not_the_characters_name():
    menus = "Jump to content\nRivers Wiki\nSearch\nLog in\nMain page\nRecent changes\nRandom page\nTools\n\n"
    read = read_sheet(
        f"{menus}Heron Shu\nPage Discussion\nRead Edit View history\nFrom Rivers Wiki\n\nMight 3"
    )
    assert (read.character.sheet.name, read.unread) == ("Heron Shu", ())
