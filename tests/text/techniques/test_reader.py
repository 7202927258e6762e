"""Each line in texts/ is `[cost |] text => what it means`. The meanings are model-labelled.

(?) is any condition in words, and `~words` is something that the app does not play.
"""

import random
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.support.fuzz import jumbles, repeated
from wotg_desktop.rules import Refusal, limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.abilities import Area, Modify
from wotg_desktop.rules.kung_fu.answers import answered, giving, with_ability, yes_to_all
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.validity import checked
from wotg_desktop.text.techniques.costs import read_cost
from wotg_desktop.text.techniques.reader import (
    full_cost,
    read_clauses,
    read_mechanics,
    read_technique,
    retyped,
)

TEXTS = sorted((Path(__file__).parent / "texts").glob("*.txt"))
TIMING = ("for ", "Channel")


def rows(path):
    for row in path.read_text(encoding="utf-8").splitlines():
        text, _, means = row.rpartition(" =>")
        cost, _, text = text.rpartition(" | ")
        played = {each for each in means.strip().split("; ") if each and each[0] != "~"}
        yield read(text.replace("\\n", "\n"), cost), played


def read(text, cost=""):
    return read_technique(Technique("Test", 1, read_cost(cost), text))


def lines(technique):
    return {re.sub(r"\(.*\)$", "(?)", line) for line in str(technique.mechanics).split("; ") if line}


def timing(found):
    return {each for each in found if each.startswith(TIMING)}


@pytest.mark.parametrize("path", TEXTS, ids=lambda path: path.stem)
def test_nothing_wrong_is_played_unasked(path):
    for technique, means in rows(path):
        assert lines(technique) <= means, technique.text
        assert timing(lines(technique)) == timing(means) or not technique.mechanics.abilities, technique.text


@pytest.mark.parametrize(("paths", "share"), [([p for p in TEXTS if p.stem == "pages"], 0.95), (TEXTS, 0.7)])
def test_most_texts_are_whole_once_their_suggestions_are_accepted(paths, share):
    whole = [lines(yes_to_all(technique)) == means for path in paths for technique, means in rows(path)]
    assert sum(whole) / len(whole) >= share


def test_each_clause_is_sure_suggested_a_reminder_or_words():
    technique = read(
        "The sabre wanders like a moth.\n* **+5** to Strike (2)\n* Leap 10 yards\n* The fool falls down"
    )
    assert [(each.text, each.standing) for each in technique.clauses] == [
        ("The sabre wanders like a moth.", "words"),
        ("+5 to Strike (2)", "sure"),
        ("Leap 10 yards", "reminder"),
        ("The fool falls down", "suggested"),
    ]
    assert (str(technique.mechanics), technique.mechanics.reminders) == ("+5 Strike", ("Leap 10 yards",))
    assert technique.mark == "1 to confirm"
    assert str(answered(technique, 3, yes=True).mechanics) == "+5 Strike; Downing on a hit"
    assert answered(technique, 3, yes=False).mark == "partly by hand"
    assert answered(technique, 0, yes=True).mechanics.reminders[-1] == "The sabre wanders like a moth."


@pytest.mark.parametrize(
    "text",
    [
        "You take half damage from this attack.",
        "Add your Might to damage.",
        "Usable only with a staff.",
        "Whenever you are struck, the attacker takes 5 damage.",
        "Recover one Health level.",
    ],
)
def test_a_rule_that_is_not_played_is_not_taken_for_flavour(text):
    assert read(text).mechanics == Mechanics(reminders=(text,))


@pytest.mark.parametrize(
    ("text", "played", "left"),
    [
        ("Adds +10 damage, and he is at -5 Speed next round.", "+10 damage", "he is at -5 Speed next round."),
        ("+5 to block, +10 if using a staff", "+5 parry", "+10 if using a staff"),
        ("heal 5 health, once per fight", "Heals 5", "once per fight"),
        ("+5 Strike and you leap 10 yards", "+5 Strike", "you leap 10 yards"),
    ],
)
def test_the_unplayed_end_of_a_sentence_stays_as_a_reminder(text, played, left):
    assert not read(text).mechanics.abilities
    mechanics = yes_to_all(read(text)).mechanics
    assert (str(mechanics), mechanics.reminders) == (played, (left,))


def test_a_changed_clause_replaces_its_reminder():
    mobility = Mechanics((Modify(Area.MOBILITY, Quantity(5)),))
    assert giving(read("Leap 10 yards"), 0, mobility).mechanics == mobility


def test_answers_and_corrections_outlast_an_edit_of_the_text():
    technique = answered(read("+5 Strike. The fool falls down."), 1, yes=False)
    technique = with_ability(technique, 0, Modify(Area.STRIKE, Quantity(15)))
    again = retyped(technique, "+5 Strike. The fool falls down. +5 parry", Cost())
    assert (str(again.mechanics), again.suggestions) == ("+15 Strike; +5 parry", [])
    assert str(retyped(again, "+5 parry", Cost()).mechanics) == "+5 parry"


def test_editing_a_stored_technique_with_no_clauses_changes_only_what_was_typed():
    stored = Technique(
        "Old", text="+5 Strike. Fly.", mechanics=Mechanics((Modify(Area.DAMAGE, Quantity(10)),))
    )
    assert str(retyped(stored, "+5 Strike. Fly. +5 parry", Cost()).mechanics) == "+10 damage; +5 parry"


@pytest.mark.parametrize(
    "frame",
    ["You never get {}", "Your horse gets {}", ("Dispels any charm that "
    "grants {}"), "Your hawk attacks with {}",
     "The bandit chief boasts of {}", "Choose one:\n- {}\n- Fly", "Prerequisite: Iron Vest ({})",
     "{}. This is for your mount.", "Whoever drinks the tea gains the following.\n* {}", "Drunk: {}"],
)  # fmt: skip
@pytest.mark.parametrize("bonus", ["+5 Strike", "+10 Dodge and parry", "2 extra damage dice"])
def test_a_bonus_that_is_denied_or_someone_elses_is_not_played(frame, bonus):
    assert read(bonus).mechanics.abilities
    assert not read(frame.format(bonus)).mechanics.abilities


def test_a_condition_keeps_the_users_words():
    text = "When Haggling with 商人, add 10 to Persuade"
    assert str(read_mechanics(text)) == "+10 Persuade (When Haggling with 商人)"


@pytest.mark.parametrize("text", ["+1000 strike", "+12345678 strike"])
def test_a_number_past_a_limit_is_a_reminder(text):
    assert read_mechanics(text) == Mechanics(reminders=(text,))


@pytest.mark.parametrize(
    ("text", "cost", "full"),
    [("+5 Strike. Costs a Joss of either kind (-3)", "6 Jade", "6 Jade + 1 Joss"),
     ("Costs a Joss of either kind", "6 Jade and 1 Joss", "6 Jade + 1 Joss"),
     ("You may spend 1 Joss to reroll a die", "2 Gold", "2 Gold"),
     ("Attacking you costs 1 Joss", "2 Gold", "2 Gold"), ("Channel: 2 Crimson", "2 Gold", "2 Gold")],
)  # fmt: skip
def test_what_the_text_adds_to_the_cost(text, cost, full):
    assert full_cost(text, read_cost(cost)) == read_cost(full) == full_cost(text, read_cost(full))


@pytest.mark.parametrize(
    ("written", "means"),
    [
        (
            "+10 Strike, +1 damage die, +5 Dodge; Disarming and Stunning on a hit for the round",
            "+10 Strike; +1 damage die; +5 Dodge; Disarming on a hit; Stunning on a hit; for the round",
        ),
        ("1 extra action for the round", "+1 action; for the round"),
        (
            "−2 dice, +5 Mobility; Knocking Back on a critical",
            "−2 dice; +5 Mobility; Knocking Back on a critical",
        ),
    ],
)
def test_what_version_1_wrote_reads_the_same(written, means):
    assert str(read_mechanics(written)) == means


def texts_cut_and_joined(count):
    chance = random.Random(1)
    words = [
        row.partition(" =>")[0].split(" ") for path in TEXTS for row in path.read_text("utf-8").splitlines()
    ]
    for _ in range(count):
        pieces = (
            each[chance.randrange(len(each)) :][: chance.randint(1, 9)] for each in chance.sample(words, 3)
        )
        yield " ".join(word for piece in pieces for word in piece)


def test_any_text_gives_a_technique_that_can_be_saved():
    words = (
        "strike damage dice extra attack to and hit crit stuns for the round rounds knock back armour two d"
    )
    for text in (
        *jumbles([*words.split(), "target", "heal", "channel", "jade"], 1000),
        *texts_cut_and_joined(1000),
    ):
        technique = yes_to_all(read(text))
        if "\ud800" not in text:
            checked(replace(technique, text=""))
        assert all(
            each.whom in each.WHOM and each.when in each.WHEN for each in technique.mechanics.abilities
        ), text


@pytest.mark.parametrize(
    "piece", ["knock", "9", ";", " ", "+", "strike and ", "for ", "foe", "on a hit,", "ﷺ", "(", "*"]
)
def test_the_longest_text_is_read(piece):
    text = repeated(piece, limits.TEXT_LENGTH - 20) + ".\n+5 parry"
    assert read_mechanics(text).abilities == (Modify(area=Area.PARRY, amount=Quantity(5)),)


def test_a_longer_text_is_refused():
    with pytest.raises(Refusal, match="100,000 characters"):
        read_mechanics("a" * 100_001)


def test_every_example_in_the_manual_is_sure():
    page = (Path(__file__).parents[3] / "docs/reference/technique-text.md").read_text(encoding="utf-8")
    examples = re.findall("`(.*?)`", page.partition("## What can be")[2].partition("\n## ")[0])
    assert len(examples) > 30
    for text in examples:
        assert {each.standing for each in read_clauses(text)} == {"sure"}, text
