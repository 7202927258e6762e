import pytest

from tests.support.table import Table, foe, hero
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.models.campaign.encounter_lines import Sources, as_typed, changed, moved
from wotg_desktop.rules.notation.foe_line import Troop, read_foe
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.user.library import Library

SOURCES = Sources(
    Table(hero("Wen"), foe("Serpent Lord Gao"), foe("李偉"), foe("Thug 2")).state,
    Library(foes=(foe("Monk"),)),
)


@pytest.mark.parametrize(
    ("typed", "first", "guess"),
    [
        ("serpent lord gao hidden", "Serpent Lord Gao", False),
        ("Gao", "Serpent Lord Gao", True),
        ("Serpant Lord Gao", "Serpent Lord Gao", True),
        ("偉", "李偉", True),
        ("Monks x3", "Monk", True),
        ("Gao 6d", "Gao", False),
        ("Thug", "Thug", False),
    ],
)
def test_what_a_line_most_likely_means(typed, first, guess):
    reading = SOURCES.readings(typed)[0]
    assert (reading.troop.sheet.name, reading.guess) == (first, guess)


def test_a_hero_is_never_made_into_a_foe_of_the_same_name():
    with pytest.raises(Refusal, match="Wen is a hero"):
        SOURCES.readings("Wen")


@pytest.mark.parametrize(
    ("troop", "offer"),
    [(Troop(foe("Serpent Lord Gao", health=9)), "Link to the cast"), (read_foe("Gao"), "Did you mean")],
)
def test_a_line_without_a_link_offers_one(troop, offer):
    line = SOURCES.line(troop)
    assert line.offer.text.startswith(offer) and line.offer.troop.person == "Serpent Lord Gao"


@pytest.mark.parametrize("line", ["Guard x2 5d hp12 armour5 chi2 5/10/-5 hidden", "Mob mob 9 def20 dmg5"])
def test_a_typed_line_can_be_typed_again(line):
    assert read_foe(as_typed(read_foe(line))) == read_foe(line)


def test_an_emptied_wave_takes_its_round_with_it():
    a, b, c = map(read_foe, "abc")
    ford = Encounter("Ford", ((a,), (b,), (c,)), arrivals=(2, 7))
    assert changed(ford, (1, 0), None) == Encounter("Ford", ((a,), (c,)), arrivals=(7,))
    assert moved(ford, (0, 0), 3).waves == ((), (b,), (c,), (a,))
