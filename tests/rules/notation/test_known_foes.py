import pytest

from tests.support.table import foe
from wotg_desktop.rules.notation.foe_line import Troop, read_foe
from wotg_desktop.rules.notation.known_foes import read_line
from wotg_desktop.rules.notation.usual_fighter import Makings
from wotg_desktop.rules.refusal import Refusal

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
    assert read_line(line, [ABBOT, SECOND], Makings()) == troop


def test_too_many_copies_of_a_known_foe_are_refused():
    with pytest.raises(Refusal, match="from 1 to 100"):
        read_line("Iron Abbot x101", [ABBOT], Makings())
