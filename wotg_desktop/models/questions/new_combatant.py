"""Adding a combatant: someone off stage, a foe from the library, or a typed line."""

from wotg_desktop.game.campaign.roster import AddTroop
from wotg_desktop.game.fight import joining
from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.question import matching
from wotg_desktop.models.store import Store
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.text.foe_line import Troop, troop_text

_TERMS = "A name is enough. Also x2, 5d, hp12, armour5, speed+5, strike+5, dmg+5, chi2, mob 12, hidden, hero."


def add_combatant(store: Store) -> Question:
    # Loaded on first use, which keeps start-up quick.
    from wotg_desktop.rules.text.known_foes import read_line
    from wotg_desktop.storage.user.library import load_library

    try:
        library, notice = load_library(store.folders)
        known = list(library.foes)
    except Refusal as refusal:
        known, notice = [], str(refusal)
    state = store.state
    away = [each for each in state.characters.values() if not state.is_on_stage(each.id)]
    listed = [Choice(each.name, joining.Join((each.id,)), "Bring back on stage") for each in away]
    listed += [Choice(s.name, AddTroop(Troop(s)), f"Library · {_facts(Troop(s))}") for s in known]

    def options(typed: str) -> list[Choice]:
        if not typed:
            return listed
        troop = read_line(typed, known)
        name = troop_text(troop).removesuffix(f" · {_facts(troop)}")
        found = [
            Choice(
                f"Add {name}{'' if troop.sheet.is_hero or troop.sheet.mob else ' as a foe'}",
                AddTroop(troop),
                _facts(troop),
            )
        ]
        if not troop.sheet.is_hero and troop.sheet.name == typed:
            hero = read_line(f"{typed} hero", ())
            found += (
                [Choice(f"Add {name} as a hero", AddTroop(hero), "With chi, Aura and a River")]
                if hero.sheet.is_hero
                else []
            )
        matches = matching(listed, typed)
        return [m for m in matches if m.text.casefold() == typed.casefold()] + found + matches[:8]

    note = notice or _TERMS
    return asking.line("Add a combatant", options, "Guard x2 5d hp12 armour5", note=note)


def _facts(troop: Troop) -> str:
    return troop_text(troop).partition(f"{troop.sheet.name} · ")[2]
