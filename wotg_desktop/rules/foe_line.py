"""A usable foe from one line: `Guard x2 5d hp12 armour5`, or `Bandits mob 12 3d`."""

import re

from msgspec import Struct

from wotg_desktop.rules import limits
from wotg_desktop.rules.gear import Armour, Weapon, WeaponKind
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Mob, Role, Sheet
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import counted, dice_count, plain, signed

DEFAULT_POOL = 3

_N, _SIGNED = r"[ :=]?([0-9]+)", r"[ :=]?([+-]?[0-9]+)"
_SMALL = (-limits.MODIFIER, limits.MODIFIER)
# Each term: what it is called, how it is typed, and its range.
_TERMS: dict[str, tuple[str, int, int]] = {
    "copies": (r"x ?([0-9]+)|([0-9]+)x", 1, limits.COPIES),
    "mob size": (rf"mob(?: of)?{_N}", 1, limits.AMOUNT),
    "dice": (r"([0-9]+) ?(?:d|d10|dice)", 1, limits.POOL),
    "Health": (rf"(?:hp|health){_N}|([0-9]+)hp", 1, limits.MODIFIER),
    "armour": (rf"(?:armou?r|arm){_N}", 0, limits.MODIFIER),
    "defence": (rf"(?:defen[cs]e|def){_N}", 0, limits.MODIFIER),
    "chi": (rf"chi{_N}", 0, limits.RATING),
    "Aura": (rf"aura{_N}", 0, limits.RATING),
    "River": (rf"river{_N}", 0, limits.RIVER),
    "speed": (rf"(?:speed|init){_SIGNED}", *_SMALL),
    "strike": (rf"strike{_SIGNED}", *_SMALL),
    "damage": (rf"(?:damage|dmg){_SIGNED}", *_SMALL),
    **{colour.label: (rf"{colour}{_N}", 0, limits.RATING) for colour in Colour},
    "hidden": (r"hidden()", 0, 0),
    "hero": (r"(?:hero|pc)()", 0, 0),
}


class Troop(Struct, frozen=True):
    """Copies of one sheet, ready to be brought in."""

    sheet: Sheet
    copies: int = 1
    hidden: bool = False


def read_foe(line: str) -> Troop:
    """The name comes first. The terms after it may come in any order."""
    name, terms = split_line(line)
    mob = Mob(terms["mob size"], terms.get("defence")) if "mob size" in terms else None
    _check_kind(terms, mob)
    pools = {c: terms.get(c.label, terms.get("chi", 0)) for c in Colour}
    hero = "hero" in terms
    triple = [terms.get(key, 0) for key in ("speed", "strike", "damage")]
    armed = not mob and bool(terms.keys() & {"speed", "strike", "damage"})
    sheet = Sheet(
        name,
        role=Role.HERO if hero else Role.FOE,
        wulin=hero or any(pools.values()),
        pool=terms.get("dice", None if hero else DEFAULT_POOL),
        mob=mob,
        health=terms.get("Health", 15),
        river_size=terms.get("River", 2 if hero else 0),
        aura=terms.get("Aura", 2 if hero else 0),
        chi_maxima=pools if any(pools.values()) else {},
        strength=triple[2] if mob else 0,
        weapons=(Weapon("Weapon", triple[0], triple[1], triple[2], WeaponKind.ARTFUL),) if armed else (),
        armour=Armour(stops=terms.get("armour", 0)),
    )
    return Troop(sheet, terms.get("copies", 1), "hidden" in terms)


def split_line(line: str) -> tuple[str, dict[str, int]]:
    """The name as typed, and the number of each term that follows it."""
    words = limits.short_enough("The line", line, limits.LINE_LENGTH).split()
    spelled = [plain(word).casefold().strip(",;()") for word in words]
    # "Hidden Blade" and "River 2" are names when they come first, so terms start at the second word.
    start = next((i for i in range(1, len(words)) if _starts_terms(spelled[i:])), len(words))
    name = " ".join(words[:start]).rstrip(",;:")
    if not name:
        raise Refusal("Start with a name, as in Guard x2 5d hp12 armour5.")
    terms: dict[str, int] = {}
    rest = " ".join(word for word in spelled[start:] if word)
    while rest:
        term = _next_term(rest)
        if term is None:
            raise Refusal(
                f"“{rest.split()[0]}” is not understood. Try x2, 5d, hp12, armour5, dmg+5 or mob 12."
            )
        key, number, rest = term
        if terms.setdefault(key, number) != number:
            raise Refusal(f"The line gives {key} twice: {terms[key]} and {number}.")
        limits.within(key[0].upper() + key[1:], number, *_TERMS[key][1:])
    return limits.short_enough("A name", name, limits.NAME_LENGTH), terms


def _starts_terms(words: list[str]) -> bool:
    term = _next_term(" ".join(words))
    if term and term[0] in ("hidden", "hero") and term[2]:
        return _starts_terms(words[1:])
    return term is not None


def _next_term(text: str) -> tuple[str, int, str] | None:
    for key, (pattern, _, _) in _TERMS.items():
        if found := re.match(rf"(?:{pattern})(?: |$)", text):
            return key, int(next(filter(None, found.groups()), 0)), text[found.end() :]
    return None


def _check_kind(terms: dict[str, int], mob: Mob | None) -> None:
    for_mobs = {"copies", "mob size", "dice", "defence", "damage", "hidden"}
    if mob and (extra := [key for key in terms if key not in for_mobs]):
        raise Refusal(f"A mob has no {extra[0]}: only a head count, dice, a defence and damage.")
    if not mob and "defence" in terms:
        raise Refusal("Only a mob has a fixed defence. Add its head count, as in mob 12.")


def troop_text(troop: Troop) -> str:
    """How a line was read, for showing before it is accepted."""
    sheet = troop.sheet
    parts = [f"{troop.copies} × {sheet.name}" if troop.copies > 1 else sheet.name]
    if sheet.mob:
        parts.append(f"a mob of {sheet.mob.count}")
    elif sheet.is_hero:
        parts.append("player character")
    if sheet.pool:
        parts.append(dice_count(sheet.pool))
    if sheet.mob:
        parts += [f"defence {sheet.mob.defence}"] if sheet.mob.defence is not None else []
        parts += [f"damage {signed(sheet.strength)}"] if sheet.strength else []
    else:
        chi = " ".join(f"{c.letter}{sheet.chi_maximum(c)}" for c in Colour if sheet.chi_maximum(c))
        parts.append(f"Health {sheet.health} a level")
        parts += [f"armour {sheet.armour.stops}"] if sheet.armour.stops else []
        parts += [f"{sheet.armoury[0].name} {sheet.armoury[0].triple}", chi or "no chi"]
        parts += [f"Aura {sheet.aura}"] if sheet.aura else []
        parts += [f"River {sheet.river_size}"] if sheet.river_size else []
        parts += [counted(len(sheet.techniques), "technique")] if sheet.techniques else []
    return " · ".join(parts + ["hidden"] * troop.hidden)
