import pytest

from tests.support.table import Table, foe
from wotg_desktop.game.campaign.notes import SaveNote
from wotg_desktop.game.state.campaign import Note
from wotg_desktop.models.campaign.mentions import mentions_in, notes_about

CAST = ("Li", "Li Mei", "Red Fang", "Wén the Heron", "李偉", "Smith Dong", "Widow Dong")


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("A lily for Li’s aunt, and li mei.", ["Li", "li mei"]),
        ("Fang has a fang, said WEN", ["Fang", "WEN"]),
        ("他見到李偉了", ["李偉"]),
        ("Dong could be either, but not Smith Dong", ["Smith Dong"]),
    ],
)
def test_names_are_found_whole_and_only_where_they_can_mean_one_person(text, found):
    assert [text[start:end] for start, end, _ in mentions_in(Table(*map(foe, CAST)).state, text)] == found


def test_a_longer_name_is_no_mention_of_a_shorter_one():
    table = Table(*map(foe, CAST)).do(SaveNote(Note("A", "Li Mei"), "a"), SaveNote(Note("Li’s debt"), "b"))
    assert notes_about(table.state, "Li") == ["b"]
