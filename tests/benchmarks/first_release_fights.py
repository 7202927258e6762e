"""Times plain fights with version 1. `forecast_speed` runs this against that release's source."""

import gc
import sys
import time

from msgspec.structs import replace
from wotg_desktop.game.attacks import Attack
from wotg_desktop.game.defaults import FinishWithDefaults, Together
from wotg_desktop.game.initiative import RollInitiative
from wotg_desktop.game.roster import AddCharacter
from wotg_desktop.game.rounds import NextTurn, StartFight
from wotg_desktop.game.sample_cast import CAST

from wotg_desktop.game.apply import apply
from wotg_desktop.game.state import About, Campaign


def play(state):
    while len({each.sheet.role for each in state.characters.values() if not each.is_down}) > 1:
        place = state.fight.place(state.fight.turn)
        if not state.fight.begun:
            command = RollInitiative()
        elif not place or not place.full or (me := state.characters[place.who]).is_down:
            command = NextTurn()
        else:
            foes = (
                c for c in state.characters.values() if not c.is_down and c.sheet.role is not me.sheet.role
            )
            command = FinishWithDefaults(Attack(me.id, (min(foes, key=lambda each: each.left).id,)))
        state = apply(state, command).state


if __name__ == "__main__":
    fights, cast = int(sys.argv[1]), (replace(each, sheet=replace(each.sheet, styles=())) for each in CAST)
    ready = apply(Campaign(), Together((*map(AddCharacter, cast), StartFight()))).state
    gc.freeze()
    start = time.process_time()
    for number in range(fights):
        play(replace(ready, about=About(seed=f"{sys.argv[2]}/{number}")))
    print(time.process_time() - start)
