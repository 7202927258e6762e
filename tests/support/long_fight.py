"""A fight of any size that never ends, played with the game's own commands, one key press to a step."""

import random

from msgspec.structs import replace

from tests.support.full_hero import YUELAN
from wotg_desktop.game.campaign.roster import AddTroop
from wotg_desktop.game.character.vitals import DealDamage, Heal
from wotg_desktop.game.fight.initiative import RollInitiative
from wotg_desktop.game.fight.rounds import NextTurn
from wotg_desktop.game.prompts.prompt import prompt
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.sheet import Side
from wotg_desktop.storage.user.library import starter_library


def muster(count):
    """Four heroes and their foes, all with full sheets and twelve techniques."""
    sheets = [replace(sheet, styles=YUELAN.styles) for sheet in starter_library().foes if sheet.styles]
    roles = [Side.HERO if n < 4 else Side.FOE for n in range(count)]
    return [AddTroop(Troop(replace(sheets[n % len(sheets)], side=role))) for n, role in enumerate(roles)]


def next_command(state, dice: random.Random):
    if state.task:
        asked = prompt(state)
        return (asked.default or asked.answers[0]).command
    if not state.fight or not state.fight.begun:
        return RollInitiative()
    place = state.fight.place(state.fight.turn)
    other = dice.choice([each for each in state.characters.values() if each.id != state.fight.turn])
    if other.levels_lost >= 2:
        return Heal((other.id,), other.vitals.damage, jade=False)
    if dice.random() < 0.2:
        return DealDamage((other.id,), dice.randint(1, 12))
    return Attack(place.who, (other.id,)) if place and place.full else NextTurn()
