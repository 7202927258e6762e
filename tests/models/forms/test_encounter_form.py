from msgspec.structs import replace

from tests.support.table import foe
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.models.forms.encounter_form import FoeList, one_more
from wotg_desktop.rules.text.foe_line import Troop, read_foe
from wotg_desktop.storage.user.library import starter_library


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
