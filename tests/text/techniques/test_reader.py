"""Each line in texts/ is `[cost |] text => what it gives`.

(?) is any condition in words, and `~words` must be in a reminder.
"""

import random
import re
from functools import cache
from pathlib import Path

import pytest

from tests.support.fuzz import jumbles, repeated
from wotg_desktop.rules import Refusal, limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.kung_fu.abilities import Area, Modify, OfferEffect, When, Whom
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.validity import checked
from wotg_desktop.rules.words import counted, listed, signed
from wotg_desktop.text.techniques.costs import read_cost
from wotg_desktop.text.techniques.reader import full_cost, read_clauses, read_mechanics

ROWS = [
    row
    for path in sorted((Path(__file__).parent / "texts").glob("*.txt"))
    for row in path.read_text(encoding="utf-8").splitlines()
]


def parts(row):
    text, _, gives = row.rpartition(" =>")
    cost, _, text = text.rpartition(" | ")
    return text.replace("\\n", "\n"), read_cost(cost), sorted(filter(None, gives.strip().split("; ")))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[:40])
def test_what_a_text_gives(row):
    text, cost, gives = parts(row)
    read = read_mechanics(text, cost)
    kept = [each for each in gives if each[0] == "~"]
    lines = [re.sub(r"\(.*\)$", "(?)", line) for line in str(read).split("; ") if line]
    assert sorted(lines + kept) == gives
    assert all(any(words[1:] in each for each in read.reminders) for words in kept)
    assert read.abilities or read.duration or read.reminders


@cache
def short_rules():
    """Each text of one automated clause, with its abilities."""
    texts = (
        text for text, cost, _ in map(parts, ROWS) if cost == Cost() and re.fullmatch(r"[\w +'-]+\.?", text)
    )
    clauses = ((text.rstrip("."), read_clauses(text)) for text in texts if not text.startswith("- "))
    return [
        (text, each[0].abilities)
        for text, each in clauses
        if len(each) == 1 and each[0].standing == "automated" and each[0].abilities
    ]


@pytest.mark.parametrize(
    "frame",
    ["The heron waits in the reeds.\n* {}", "- {} (2)", "{}. WHAT A SHAME.", "**Effect:** {}",
     "{} (see Companion p. 33)", "No wall can stop the wind.\n• {}"],
)  # fmt: skip
def test_flavour_and_layout_change_no_ability(frame):
    assert len(short_rules()) > 100
    changed = [text for text, given in short_rules() if read_mechanics(frame.format(text)).abilities != given]
    assert changed == []


@pytest.mark.parametrize(
    ("right", "slip"), [("strike", "stirke"), ("damage", "damge"), ("target", "taget"), ("round", "roudn")]
)
def test_a_slip_changes_no_ability(right, slip):
    for text, given in short_rules():
        if right in text.split() and not any(each.only_if.words for each in given):
            assert read_mechanics(re.sub(rf"\b{right}\b", slip, text)).abilities == given, text


@pytest.mark.parametrize(
    "frame",
    ["You never get {}", "Your horse gets {}", "Dispels any charm that grants {}",
     "The bandit chief boasts of {}", "Choose one:\n- {}\n- Fly", "Prerequisite: Iron Vest ({})",
     "{}. This is for your mount.", "Pray for a day. Then {}",
     "Whoever drinks the tea gains the following.\n* {}", "Drunk: {}"],
)  # fmt: skip
def test_a_bonus_that_is_denied_or_someone_elses_is_not_kept(frame):
    bonuses = [
        (text, given) for text, given in short_rules() if text[0] == "+" and given[0].whom is Whom.USER
    ]
    assert len(bonuses) > 30
    assert [
        text for text, given in bonuses if {*read_mechanics(frame.format(text)).abilities} & {*given}
    ] == []


def test_each_clause_is_in_the_users_own_words():
    text = "The sabre wanders like a moth.\n* **+5** to Strike (2)\n* Leap 10 yards, or 20 downhill; stuns"
    assert [(each.text, each.standing) for each in read_clauses(text)] == [
        ("The sabre wanders like a moth", "flavour"),
        ("+5** to Strike", "automated"),
        ("Leap 10 yards, or 20 downhill", "reminder"),
        ("stuns", "automated"),
    ]
    assert read_mechanics(text).reminders == ("Leap 10 yards, or 20 downhill",)


@pytest.mark.parametrize(
    ("words", "standing"),
    [
        ("Not one tile rattles", "flavour"),
        ("Cannot be tracked", "reminder"),
        ("Leaves no footprints", "reminder"),
        ("You are the willow in the storm", "flavour"),
        ("You see in the dark", "reminder"),
        ("Once a temple dance, now a killing art", "flavour"),
        ("Once per scene", "reminder"),
        ("A kick that sends foes flying", "reminder"),
        ("As above", "reminder"),
        ("No man can stand against the tide", "flavour"),
        ("The mantis waits, and then it does not", "flavour"),
        ("Foes can never find you", "reminder"),
        ("You pass through solid walls", "reminder"),
        ("You sink into a low stance", "flavour"),
    ],
)
def test_flavour_is_told_from_a_rule(words, standing):
    assert read_clauses(f"{words}. +10 Stealth")[0].standing == standing


def test_a_condition_keeps_the_users_words():
    assert (
        str(read_mechanics("When Haggling with 商人, add 10 to Persuade"))
        == "+10 Persuade (When Haggling with 商人)"
    )


@pytest.mark.parametrize(
    ("text", "reminder"),
    [("+10 damage on this attack; +5 Dodge for the round", "+5 Dodge for the round"),
     ("+5 Dodge. Lasts for as many rounds as your Rank.", "Lasts for as many rounds as your Rank"),
     ("+1000 strike", "+1000 strike"), ("+12345678 strike", "+12345678 strike"),
     ("21 extra dice", "21 extra dice"), ("+5 Strike. Once per scene.", "Once per scene"),
     ("+5 Strike. 身轻如燕，可踏水而行三丈", "身轻如燕，可踏水而行三丈")],
)  # fmt: skip
def test_what_cannot_be_played_in_full_is_a_reminder(text, reminder):
    assert read_mechanics(text).reminders == (reminder,)


@pytest.mark.parametrize(
    ("text", "cost", "full"),
    [("+5 Strike. Costs a Joss of either kind (-3)", "6 Jade", "6 Jade + 1 Joss"),
     ("Costs a Joss of either kind", "6 Jade and 1 Joss", "6 Jade + 1 Joss"),
     ("Also costs 1 Silver chi", "2 Gold", "2 Gold + 1 Silver"), ("Costs 2 chi. +5 Strike", "2 Gold",
      "2 Gold"),
     ("Cost: 2 Gold. +5 Strike", "", "2 Gold"), ("You may spend 1 Joss to reroll a die", "2 Gold", "2 Gold"),
     ("Attacking you costs 1 Joss", "2 Gold", "2 Gold"), ("Channel: 2 Crimson", "2 Gold", "2 Gold"),
     ("The target must pay 2 Jade or fall", "2 Gold", "2 Gold")],
)  # fmt: skip
def test_what_the_text_adds_to_the_cost(text, cost, full):
    assert full_cost(text, read_cost(cost)) == read_cost(full) == full_cost(text, read_cost(full))


def test_what_version_1_wrote_reads_the_same():
    chance = random.Random(1)

    def some(items):
        share = chance.choice([0, 0.1, 0.3, 1])
        return [item for item in items if chance.random() < share]

    def words(area, number):
        dice = "die" if abs(number) == 1 else "dice"
        if area is Area.ACTIONS:
            return counted(number, "extra action") if number > 0 else f"{signed(number)} actions"
        names = {Area.ROLL_DICE: dice, Area.DAMAGE_DICE: f"damage {dice}", Area.STRIKE: "Strike"}
        return f"{signed(number)} {names.get(area, 'Mobility' if area is Area.MOBILITY else area)}"

    old_areas = [area for area in Area if area not in (Area.SKILL, Area.ATTACK_DICE, Area.DEFENCE_DICE)]
    for _ in range(300):
        areas = {area: chance.choice([-20, -1, 1, 2, 20]) for area in some(old_areas)}
        skills = {skill: chance.choice([-999, -5, 1, 10, 999]) for skill in some(Skill)}
        effects = {when: some(FAMILIES) for when in (When.HIT, When.CRITICAL)}
        lasts = chance.choice(list(Lasts))
        bonuses = [words(*each) for each in areas.items()] + [
            f"{signed(n)} {s.label}" for s, n in skills.items()
        ]
        offers = [
            f"{listed(map(FAMILIES.get, names))} {when.label}" for when, names in effects.items() if names
        ]
        text = "; ".join(filter(None, [", ".join(bonuses), *offers]))
        text += "" if lasts is Lasts.ROLL else f" for the {lasts}"
        abilities = (
            *(Modify(area=area, amount=Quantity(number)) for area, number in areas.items()),
            *(
                Modify(area=Area.SKILL, skill=skill, amount=Quantity(number))
                for skill, number in skills.items()
            ),
            *(OfferEffect(effect=name, when=when) for when, names in effects.items() for name in names),
        )
        assert read_mechanics(text.strip()) == Mechanics(abilities, lasts), text


def texts_cut_and_joined(count):
    chance, words = random.Random(1), [parts(row)[0].split(" ") for row in ROWS]
    for _ in range(count):
        pieces = (
            each[chance.randrange(len(each)) :][: chance.randint(1, 9)] for each in chance.sample(words, 3)
        )
        yield " ".join(word for piece in pieces for word in piece)


def test_any_text_gives_mechanics_that_can_be_saved_and_copied():
    words = ["strike", "damage", "dice", "extra", "attack", "to", "and", "on a hit", "crit", "stuns",
    "for the",
             "round", "rounds", "knock", "back", "armour", "two", "d", "target", "heal", "channel",
             "jade"]  # fmt: skip
    for text in (*jumbles(words, 1000), *texts_cut_and_joined(1000)):
        read, clauses = read_mechanics(text), read_clauses(text)
        if "\ud800" not in text:
            checked(read)
        assert all(each.whom in each.WHOM and each.when in each.WHEN for each in read.abilities), text
        assert all(each.text == text[each.start : each.end] != "" for each in clauses), text
        assert sum((each.abilities for each in clauses), ()) == read.abilities, text
        assert read_mechanics(str(read)).abilities == read.abilities, text
        assert full_cost(text, full_cost(text, Cost())) == full_cost(text, Cost()), text


@pytest.mark.parametrize(
    "piece", ["knock", "9", ";", " ", "+", "strike and ", "for ", "foe", "on a hit,", "ﷺ", "(", "*"]
)
def test_the_longest_text_is_read(piece):
    text = repeated(piece, limits.TEXT_LENGTH - 20) + ".\n+5 parry"
    assert read_mechanics(text).abilities == (Modify(area=Area.PARRY, amount=Quantity(5)),)


def test_what_follows_the_500th_clause_is_kept_as_words():
    assert read_mechanics("+5 parry. " * 500 + "+5 Dodge. Fly.").reminders == ("+5 Dodge. Fly.",)


def test_a_longer_text_is_refused():
    with pytest.raises(Refusal, match="100,000 characters"):
        read_mechanics("a" * 100_001)


def test_every_example_in_the_manual_is_automated():
    page = (Path(__file__).parents[3] / "docs" / "technique-text.md").read_text(encoding="utf-8")
    examples = re.findall("`(.*?)`", page.partition("## What can be")[2].partition("## What stays")[0])
    assert len(examples) > 30
    for text in examples:
        assert {each.standing for each in read_clauses(text)} == {"automated"}, text
