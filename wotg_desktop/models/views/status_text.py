"""How someone stands, in two or three plain lines for a chat or a forum."""

from wotg_desktop.game.core.in_force import listed_for
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.views.combat_view import effect_tag
from wotg_desktop.models.views.sheet_view import dotted, health_text, penalty_text
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.words import spaced


def status_text(state: Campaign, character: Character, *, numbers: bool = True) -> str:
    if not numbers:
        effects = (each.rules.state for each in character.vitals.effects)
        return dotted(f"{character.name}: {character.health_word(state.table)}", *effects)
    sheet, vitals = character.sheet, character.vitals
    place = state.fight.place(character.id) if state.fight else None
    penalty = penalty_text(state, character).replace(" · ", ", ")
    health = dotted(
        f"{character.name}: {health_text(character, state.table).replace(' · ', ' ')}"
        + (f" ({penalty})" if penalty else ""),
        state.fight and f"Round {state.fight.round}",
        place and place.initiative is not None and f"Initiative {place.initiative}",
    )
    chi = [(c.label, now, sheet.chi_maximum(c)) for c, now in character.chi.items()]
    pools = dotted(
        ", ".join(f"{label} {now}/{most}" for label, now, most in chi if now or most),
        (sheet.aura or vitals.aura) and f"Aura {vitals.aura}/{sheet.aura}",
        not sheet.mob and ", ".join(f"{kind.label} {character.joss(kind)}" for kind in Joss),
        sheet.river_size and f"River {spaced(vitals.river) or 'empty'}",
    )
    in_force = [effect_tag(each).text.replace(" · ", ", ") for each in vitals.effects]
    in_force += [f"{each.boost.name} ({each.time_left})" for each in listed_for(state, character.id)]
    return "\n".join(filter(None, (health, pools, f"In force: {dotted(*in_force)}" if in_force else "")))
