"""When the GM's people flee or yield. The app only reminds, and the GM says so."""

from wotg_desktop.game.core.sides import same_side
from wotg_desktop.game.fight.joining import Leave
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.health import LEVELS, Morale
from wotg_desktop.rules.table_rules import TableRules


def morale_text(morale: Morale, table: TableRules, *, mob: bool) -> str:
    deed = "yields" if morale.yields else "flees"
    if not morale.levels:
        return f"{deed} when half their side is out"
    lost = f"{100 * morale.levels // LEVELS}% are down" if mob else table.wounds[morale.levels].name
    return f"{deed} when {lost}"


def is_broken(state: Campaign, character: Character) -> bool:
    morale, fight = character.vitals.morale, state.fight
    if not morale or not fight or character.is_down or not fight.place(character.id):
        return False
    if morale.levels:
        return LEVELS * character.vitals.damage >= morale.levels * character.capacity
    fought = (state.characters.get(place.who) for place in (*fight.order, *fight.departed))
    side = [each for each in fought if each and same_side(each, character)]
    return 2 * sum(each.is_down or each.vitals.away for each in side) >= max(len(side), 1)


def giving_up(character: Character) -> Leave:
    return Leave((character.id,), yields=bool(character.vitals.morale and character.vitals.morale.yields))
