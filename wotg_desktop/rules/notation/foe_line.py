"""A usable foe from one line: `Guard x2 5d hp12 armour5`, or `Bandits mob 12 3d`."""

import re
from functools import cache

from msgspec import Struct

from wotg_desktop.rules import limits
from wotg_desktop.rules.gear import Armour, Weapon, WeaponKind
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Mob, Sheet, Side
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import counted, dice_count, folded, plain, signed

DEFAULT_POOL = 3

_N = "([+-]?[0-9]+)"
_SMALL = (-limits.MODIFIER, limits.MODIFIER)
_WEAPON = ("speed", "strike", "damage")


def _either_way(word: str) -> tuple[str, str]:
    return rf"(?:{word}) ?[:=]? ?{_N}", rf"{_N} ?(?:{word})"


# Each term: what it is called, the ways it is typed, and its range.
_TERMS: dict[str, tuple[tuple[str, ...], int, int]] = {
    "copies": ((rf"[x*] ?{_N}", rf"{_N}x"), 1, limits.COPIES),
    "mob size": (
        (*_either_way("mob(?: of| x)?"), rf"x? ?{_N} minions", rf"x ?{_N} mob(?! (?:of |x ?)?[0-9]+(?: |$))"),
        1,
        limits.AMOUNT,
    ),
    "dice": ((rf"{_N} ?(?:d|d10s?)", *_either_way("dice|die|pool")), 1, limits.POOL),
    "Health": (_either_way("hp|health"), 1, limits.MODIFIER),
    "armour": (_either_way("armou?r|arm"), 0, limits.MODIFIER),
    "defence": (_either_way("defen[cs]e|def"), 0, limits.MODIFIER),
    "chi": (_either_way("chi"), 0, limits.RATING),
    "Aura": (_either_way("aura"), 0, limits.RATING),
    "River": (_either_way("river"), 0, limits.RIVER),
    "speed": (_either_way("speed|init|initiative"), *_SMALL),
    "strike": (_either_way("strike"), *_SMALL),
    "damage": (_either_way("damage|dmg"), *_SMALL),
    **{colour.label: (_either_way(f"{colour}(?: chi)?"), 0, limits.RATING) for colour in Colour},
    "hidden": (("hidden()",), 0, 0),
    "hero": (("(?:hero|pc)()",), 0, 0),
}
_FLAGS = ("hidden", "hero")
_FORMS = [(key, rf"(?:{form})(?: |$)") for key, (forms, _, _) in _TERMS.items() for form in forms]

_Terms = tuple[tuple[str, int], ...]


class Troop(Struct, frozen=True):
    """Copies of one sheet, ready to be brought in. In an encounter it can stand for someone in the cast."""

    sheet: Sheet
    copies: int = 1
    hidden: bool = False
    person: limits.Name = ""  # Their id. They come as they then are, and `sheet` is only how they once were.
    library: limits.Name = ""  # The name of the library's foe that `sheet` was taken from.


def read_foe(line: str) -> Troop:
    """The name comes first. The terms after it may come in any order."""
    name, terms = split_line(line)
    mob = Mob(terms["mob size"], terms.get("defence")) if "mob size" in terms else None
    _check_kind(terms, mob)
    hero = "hero" in terms
    pools = {c: terms.get(c.label, terms.get("chi", 0)) for c in Colour}
    if hero:  # A colour that is not given follows its attribute.
        pools = {c: most for c, most in pools.items() if terms.keys() & {c.label, "chi"}}
    triple = [terms.get(key, 0) for key in _WEAPON]
    # A foe's weapon changes nothing unless the line says so. Bare hands would add +15 Speed and −5 damage.
    armed = not mob and (not hero or bool(terms.keys() & _WEAPON))
    sheet = Sheet(
        name,
        side=Side.HERO if hero else Side.FOE,
        wulin=hero or any(pools.values()),
        pool=terms.get("dice", None if hero else DEFAULT_POOL),
        mob=mob,
        health=terms.get("Health", 15),
        river_size=terms.get("River", 2 if hero else 0),
        aura=terms.get("Aura", 2 if hero else 0),
        chi_maxima=pools if hero or any(pools.values()) else {},
        strength=triple[2] if mob else 0,
        weapons=(Weapon("Weapon", triple[0], triple[1], triple[2], WeaponKind.ARTFUL),) if armed else (),
        armour=Armour(stops=terms.get("armour", 0)),
    )
    return Troop(sheet, terms.get("copies", 1), "hidden" in terms)


def split_line(line: str) -> tuple[str, dict[str, int]]:
    """The name as typed, and the number of each term that follows it."""
    limits.short_enough("The line", line, limits.LINE_LENGTH)
    words = re.findall(r"[^\s,;，；、]+[,;，；、]*\s*", line)
    if len(words) > 1 and re.fullmatch("[0-9]+x|x[0-9]+", _spelled(words[:1])):
        words = [*words[1:-1], words[-1] + " ", words[0]]  # 3x Guard
    # "Hidden Blade" and "River 2" are names when they come first, so terms start at the second word.
    start = next((i for i in range(1, len(words)) if _starts_terms(words[i:], words[i - 1])), len(words))
    name = " ".join("".join(words[:start]).split()).rstrip(",;:，；：、-–— ")
    first, rest = _read_terms(_spelled(words[:1]))
    if not plain(name).strip() or (first and not rest and first[0][0] not in _FLAGS):
        raise Refusal("Start with a name, as in Guard x2 5d hp12 armour5.")
    found, rest = _read_terms(_spelled(words[start:]))
    if rest:
        raise Refusal(f"“{rest.split()[0]}” is not understood. Try x2, 5d, hp12, armour5, dmg+5 or mob 12.")
    terms: dict[str, int] = {}
    for key, number in found:
        if terms.setdefault(key, number) != number:
            raise Refusal(f"The line gives {key} twice: {terms[key]} and {number}.")
        limits.within(key[0].upper() + key[1:], number, *_TERMS[key][1:])
    return limits.short_enough("A name", name, limits.NAME_LENGTH), terms


def _spelled(words: list[str]) -> str:
    """The words in one plain spelling, with a weapon's +5/+10/+5 and chi such as J4 C2 written out."""
    text = re.sub(r"[,;()\[\]]|\.(?![0-9])", " ", plain("".join(words)).casefold())
    # One alone may end a name, as in Guard C2.
    text = re.sub(r"(?<!\S)[jcgws][0-9]+(?: +[jcgws][0-9]+)+(?!\S)", _in_colours, text)
    return " ".join(re.sub(rf"(?<!\S){_N}/{_N}/{_N}", r"speed\1 strike\2 damage\3", text).split())


def _in_colours(found: re.Match[str]) -> str:
    colours = {colour[0]: colour for colour in Colour}
    return " ".join(colours[each[0]] + each[1:] for each in found[0].split())


def _starts_terms(words: list[str], before: str) -> bool:
    first, text = _spelled(words[:1]), _spelled(words)
    set_apart = not (before.strip()[-1].isalnum() and words[0][0].isalnum())
    if (
        words[0].istitle()
        and not set_apart
        and (first == "hero" or (first == "hidden" and folded(before) == "the"))
    ):
        return False  # Fallen Hero; Wu the Hidden
    if first in _FLAGS or first.isdigit():
        # These may belong to the name, as in Guard 2 hp 12, unless the line reads well without them.
        return not _read_terms(text)[1]
    # Other dice, such as 5d6, are a slip to point out.
    return bool(re.match("[0-9]+d[0-9]", text)) or any(re.match(form, text) for _, form in _FORMS)


def _read_terms(text: str) -> tuple[_Terms, str]:
    """The reading that gets furthest, and what it leaves. The 5 of `hp 5 armour` may go with either word."""

    @cache
    def read_from(at: int) -> tuple[_Terms, int]:
        best: tuple[_Terms, int] = ((), at)
        for key, form in _FORMS:
            if found := re.compile(form).match(text, at):
                later, end = read_from(found.end())
                if end > best[1]:
                    best = (((key, int(found[1] or 0)), *later), end)
        return best

    terms, end = read_from(0)
    return terms, text[end:]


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
        weapon = sheet.armoury[0]
        parts += (
            [f"{weapon.name} {weapon.triple}"] if any((weapon.speed, weapon.strike, weapon.damage)) else []
        )
        parts.append(chi or "no chi")
        parts += [f"Aura {sheet.aura}"] if sheet.aura else []
        parts += [f"River {sheet.river_size}"] if sheet.river_size else []
        parts += [counted(len(sheet.techniques), "technique")] if sheet.techniques else []
    return " · ".join(parts + (["hidden"] if troop.hidden else []))
