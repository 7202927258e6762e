"""Each walker finds every value of its type, wherever a format keeps one."""

import pytest
from msgspec import Struct, to_builtins
from msgspec.structs import astuple

from tests.support.table import Table, foe, form, hero, knowing
from wotg_desktop.game.campaign.encounters import SaveEncounter
from wotg_desktop.game.character.corrections import Correct
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import Effect
from wotg_desktop.rules.kung_fu.boosts import Boost
from wotg_desktop.rules.kung_fu.mechanics import Lasts
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.storage.campaign import records
from wotg_desktop.storage.migrations import walkers
from wotg_desktop.storage.user.library import Library, Stock

WALKERS = {
    Sheet: walkers.sheets,
    Technique: walkers.techniques,
    Boost: walkers.boosts,
    Cost: walkers.costs,
    Effect: walkers.effects,
}
MIST = form("Mist", cost=Cost(1), lasts=Lasts.ROUND, channel=Cost(2))
LI = hero("Li", styles=knowing(MIST))


def count(kind, value):
    inside = (
        astuple(value) if isinstance(value, Struct) else value.values() if isinstance(value, dict) else value
    )
    below = (
        sum(count(kind, each) for each in inside) if isinstance(value, Struct | dict | tuple | list) else 0
    )
    return isinstance(value, kind) + below


def everything():
    table = Table(LI, foe("Ox")).fight()
    table.do(SaveEncounter(Encounter("Gate", ((Troop(LI),),))), UseTechnique("Li", "Mist"))
    table.do(PutEffect(("Li",), "stunning", 20), PutEffect(("Li",), "stunning", 30))
    table.do(Correct("1.0", table.events[-1].changes[0], 1, "Ox"), PutEffect(("Ox",), "downing"))
    library = Library((LI,), LI.styles, removed=(Stock((LI,), LI.styles),))
    li = table["Li"]
    return {
        "campaign": records.split(table.state) | {"step": {"events": table.events}},
        "character": {"styles": li.sheet.styles, "vitals": li.vitals},
        "library": library,
    }


@pytest.mark.parametrize("kind", WALKERS)
@pytest.mark.parametrize("format", ["campaign", "character", "library"])
def test_none_is_missed(format, kind):
    data = everything()[format]
    expected = 1 if (format, kind) == ("character", Sheet) else count(kind, data)
    assert expected or (format == "library" and kind in (Boost, Effect))
    assert len(list(WALKERS[kind](format, to_builtins(data)))) == expected
