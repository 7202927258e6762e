import pytest

from tests.support.table import Table, foe, hero
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Mob, Trait
from wotg_desktop.rules.skills import Skill
from wotg_desktop.storage.characters.character_file import character_from_text, character_to_json
from wotg_desktop.text.sheets import sheet_as_text
from wotg_desktop.text.techniques.trait_text import read_gives


def gifted(text):
    return hero("Li", traits=(Trait("Advantages", "Gift", gives=read_gives(text)),))


def test_a_standing_bonus_counts_in_every_such_roll_and_no_other():
    table = Table(gifted("+5 initiative"))
    assert [table.modifier("Li", each) for each in (Skill.INITIATIVE, Skill.INITIATIVE, Skill.DODGE)] == [
        5,
        5,
        0,
    ]


def test_one_against_mobs_follows_the_target():
    table = Table(gifted("+10 Strike against mobs"), foe("Ox"), foe("Rats", mob=Mob(5), pool=2))
    table.do(Attack("Li", ("Rats", "Ox"))).roll("125").roll(99)
    assert table.state.task.attack.total == 15 and "25 against 99" in " ".join(table.log)


def test_a_condition_in_words_is_a_chip_for_one_roll():
    table = Table(gifted("+5 Persuade (when haggling)")).check("Li", Skill.PERSUADE)
    assert table.totals.modifier == 0 and table.choose("Gift +5, when haggling").totals.modifier == 5


@pytest.mark.parametrize(
    ("text", "why"), [("+1 action", "make it a technique"), ("quick hands", "Type a bonus")]
)
def test_what_is_no_standing_bonus_is_refused(text, why):
    with pytest.raises(Refusal, match=why):
        read_gives(text)


@pytest.mark.parametrize("write", [sheet_as_text, lambda each: character_to_json(each).decode()])
def test_traits_survive_a_copy_and_a_file(write):
    traits = (
        Trait("Virtues", "Loyalty", 3, deeds=2),
        Trait("Lores", "Secret Art of Tea", 1, "+5 Grace", techniques=("Steep", "Pour, slowly")),
        Trait("Advantages", "Quick", gives=read_gives("+5 Initiative; +5 Dodge against missiles")),
    )
    assert character_from_text(write(fresh(hero("Li", traits=traits)))).character.sheet.traits == traits


@pytest.mark.parametrize(
    "line", ["Lightning Reflexes: +5 to Initiative rolls.", "Lightning Reflexes (+5 Initiative)"]
)
def test_a_pasted_advantage_gives_what_it_says(line):
    (trait,) = (
        character_from_text(f"Name: Li\nMight 3\n\nAdvantages\n{line}\n")
        .with_suggestions_accepted()
        .character.sheet.traits
    )
    assert [*map(str, trait.gives)] == ["+5 Initiative"]
