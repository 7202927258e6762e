"""Adding a combatant: someone off stage, a foe from the library, or a typed line."""

import re
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from wotg_desktop.game.campaign.roster import AddTroop
from wotg_desktop.game.compound import Together
from wotg_desktop.game.fight import joining
from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.people import minding
from wotg_desktop.models.questions.question import matching
from wotg_desktop.models.store import Store
from wotg_desktop.rules.notation.foe_line import Troop, read_foe, split_line, troop_text, without_style
from wotg_desktop.rules.notation.usual_fighter import Makings
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet, Side
from wotg_desktop.rules.words import folded, listed

_TERMS = (
    "A name is enough. Also rank 3, x2, 5d, hp12 (a level), chi2, armour5, dmg+5, mob 12, hidden, ally, hero."
)
_AS = {Side.ALLY: " as an ally", Side.NEITHER: " on neither side"}
_MOST_MATCHES = 8

# The library's foes as last listed. Wording them all at each opening would be slow for a large library.
_listed: tuple[tuple[Sheet, ...], list[Choice]] = ((), [])


def _several(typed: str, known: Iterable[Choice], *, has_heroes: bool) -> list[Choice]:
    """Three names or more, between commas. Two may be one name and its epithet."""
    names = [name.strip() for name in re.split("[,，、]", typed) if name.strip()]
    if len(names) < 3 or any(split_line(line)[1] for line in (typed, *names)):
        return []
    meant = {folded(each.text): each.command for each in known}

    def adding(ending: str) -> Together:
        commands = (meant.get(folded(name)) or AddTroop(read_foe(name + ending)) for name in names)
        return Together(tuple(commands), f"Adding {listed(names)}")

    if not (new := [name for name in names if folded(name) not in meant]):
        return [Choice(f"Add {listed(names)}", adding(""))]
    beside = f"With {listed([name for name in names if name not in new])}" if new != names else ""
    sides = [
        Choice(f"Add {listed(new)} as {'foes' if new[1:] else 'a foe'}", adding(""), beside),
        Choice(f"Add {listed(new)} as {'heroes' if new[1:] else 'a hero'}", adding(", hero"), beside),
    ]
    return [
        *sides[:: 1 if has_heroes else -1],
        Choice(f"Add one foe, called {typed}", AddTroop(read_foe(typed))),
    ]


def _each_with_terms(typed: str, read: Callable[[str], Troop]) -> list[Choice]:
    """`Yan chi3, Guard x2 hp6`: a line for each, between commas."""
    parts = [each.strip() for each in re.split("[,，、]", typed) if each.strip()]
    try:
        terms = [split_line(each)[1] for each in parts]
        flags = [each for each in parts if split_line(f"A, {each}")[0] == "A"]  # As in "Guard 5d, hidden".
    except Refusal:
        return []
    if flags or not parts[1:] or not any(terms):
        return []
    troops = [*map(read, parts)]
    names = listed(troop_text(each).removesuffix(f" · {_facts(each)}") for each in troops)
    bare = next((part for part, given in zip(parts, terms, strict=True) if not given), "")
    command = Together(tuple(map(AddTroop, troops)), f"Adding {names}")
    return [Choice(f"Add {names}", command, query=bare and f"Is “{bare}” someone’s name?")]


def add_combatant(store: Store) -> Question:
    # Loaded on first use, which keeps start-up quick.
    from wotg_desktop.models.campaign.near_names import is_copy, near
    from wotg_desktop.rules.notation.known_foes import folded_name, read_line
    from wotg_desktop.storage.user.library import Library, load_library

    if store.preparing:
        from wotg_desktop.models.questions.cast import add_someone

        return add_someone(store)
    try:
        library, notice = load_library(store.folders)
    except Refusal as refusal:
        library, notice = Library(), str(refusal)
    foes, makings = library.foes, Makings(store.state.table.ranks, library.styles)
    state, stocked = store.state, _library_choices(foes)
    away = [each for each in state.characters.values() if not state.is_on_stage(each.id)]
    returning = [Choice(each.name, joining.Join((each.id,)), "Bring back on stage") for each in away]
    known = [*foes, *(each.sheet for each in away if not each.sheet.is_hero)]

    def options(typed: str) -> list[Choice]:
        if not typed:
            return [*returning, *stocked]
        wanted = folded(typed)
        hits = [(folded_name(each.text), each) for each in stocked]
        for word in wanted.split():
            hits = [hit for hit in hits if word in hit[0]]
        hits.sort(key=lambda hit: (hit[0] != wanted, not hit[0].startswith(wanted)))
        likely = [each for _, each in hits[: 3 * _MOST_MATCHES]]
        matches = matching([*returning, *likely], typed)[:_MOST_MATCHES]
        if any(folded(each.text) == wanted for each in matches):
            return matches  # A known name means that character, and never a blank foe.
        bare = without_style(typed, makings.styles)[0]
        has_heroes = any(each.sheet.is_hero for each in state.characters.values())
        apart = _each_with_terms(typed, lambda line: read_line(line, known, makings))
        if not apart and (several := _several(bare, (*stocked, *returning), has_heroes=has_heroes)):
            return several
        try:
            troop = read_line(typed, known, makings)
        except Refusal:
            if apart:
                return apart
            raise
        name = troop_text(troop).removesuffix(f" · {_facts(troop)}")
        as_foe = _AS.get(troop.sheet.side, "" if troop.sheet.is_hero or troop.sheet.mob else " as a foe")
        found = [Choice(f"Add {name}{as_foe}", AddTroop(troop), _facts(troop))]
        if not troop.sheet.is_hero and troop.sheet.name == typed:
            hero = read_foe(f"{typed} hero")
            if hero.sheet.is_hero:
                found.append(Choice(f"Add {name} as a hero", AddTroop(hero), "With chi, Aura and a River"))
        if split_line(bare)[1]:
            sure = apart and not apart[0].query  # Each part has terms of its own.
            return [*apart, *found, *matches] if sure else [*found, *apart, *matches]
        # Part of a name, or a slip in one, must not make a stranger by default.
        meant = near(typed, ((each.text, each) for each in returning if not is_copy(each.text)))
        guesses = [replace(each, text=f"Did you mean {each.text}?") for each in meant]
        return guesses + found + [each for each in matches if each not in meant]

    return asking.line(
        "Add a combatant", minding("hidden", options), "Guard x2 5d hp12 armour5", note=notice or _TERMS
    )


def _library_choices(foes: tuple[Sheet, ...]) -> list[Choice]:
    global _listed
    if _listed[0] is not foes:
        troops = map(Troop, foes)
        _listed = foes, [Choice(t.sheet.name, AddTroop(t), f"Library · {_facts(t)}") for t in troops]
    return _listed[1]


def _facts(troop: Troop) -> str:
    return troop_text(troop).partition(f"{troop.sheet.name} · ")[2]
