import pytest
from msgspec.structs import replace

from tests.support.table import foe
from wotg_desktop.game.state import Encounter
from wotg_desktop.models.encounter_form import FoeList, one_more
from wotg_desktop.models.foe_lines import read_line
from wotg_desktop.rules.foe_line import Troop, read_foe
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.library import starter_library

ABBOT, SECOND = foe("Iron Abbot"), foe("Iron Abbot 2", health=9)


@pytest.mark.parametrize(
    ("line", "troop"),
    [
        ("iron  abbot", Troop(ABBOT)),
        ("Iron Abbot ×３, hidden", Troop(ABBOT, 3, True)),
        ("Iron Abbot (hidden)", Troop(ABBOT, 1, True)),
        ("3x Iron Abbot", Troop(ABBOT, 3)),
        ("Iron Abbot 2 x2", Troop(SECOND, 2)),
        ("Iron Abbot 5d", read_foe("Iron Abbot 5d")),
        ("Iron Abbots x2", read_foe("Iron Abbots x2")),
    ],
)
def test_a_known_name_with_only_copies_or_hidden_uses_that_sheet(line, troop):
    assert read_line(line, [ABBOT, SECOND]) == troop


def test_too_many_copies_of_a_known_foe_are_refused():
    with pytest.raises(Refusal, match="from 1 to 100"):
        read_line("Iron Abbot x101", [ABBOT])


def test_an_encounter_reads_back_as_stored_whatever_its_names():
    names = ("Guard", "guard", "Wave 2", "---", "Guard x2", "Hidden 5d", "李偉")
    odd = tuple(Troop(foe(name, health=n), 2, n > 3) for n, name in enumerate(names, 1))
    typed = (read_foe("Guard x2 5d hp12 armour5 chi2 5/10/-5"), read_foe("Mob mob 9 def20 dmg5"))
    waves = (odd, typed, tuple(map(Troop, starter_library().foes)))
    changed_since = [replace(sheet, health=99) for sheet in starter_library().foes]
    lines = FoeList(Encounter("Ford", waves), changed_since)
    assert lines.waves(lines.text) == waves
    assert "Guard 5d hp12 armour5" in lines.text


def test_one_more_counts_up_within_the_last_wave():
    assert one_more("Archer x2\nGuard", "Archer") == "Archer x3\nGuard"
    assert one_more("Archer\n---\n", "Archer") == "Archer\n---\nArcher"
