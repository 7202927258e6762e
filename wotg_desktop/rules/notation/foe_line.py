"""A usable foe from one line: `Guard x2 5d hp12 armour5`, or `Bandits mob 12 3d`."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.gear import Armour, Weapon, WeaponKind
from wotg_desktop.rules.health import Morale
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.notation.usual_fighter import Makings, usual_fighter
from wotg_desktop.rules.ranks import LOWEST, rank_in, rank_name
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Mob, Sheet, Side
from wotg_desktop.rules.skills import Archetype, Colour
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
    "Rank": ((rf"rank ?[:=]? ?{_N}(?:st|nd|rd|th)?", rf"{_N}(?:st|nd|rd|th)[ -]rank"), 1, LOWEST),
    "hero": (("(?:hero|pc)()",), 0, 0),
    **{word: ((f"{word}()",), 0, 0) for word in ("hidden", "ally", "neither", "flees", "yields", *Archetype)},
}
_FLAGS = ("hidden", "hero", "ally", "neither", "flees", "yields", *Archetype)
_SIDES = (Side.HERO, Side.ALLY, Side.NEITHER)
_RANKED = re.compile(r"(?i)\s(?:rank\b|\w+[ -]rank\b)")
_RANK_IN_WORDS = re.compile(
    r"\b(?:(first|second|third|fourth|fifth|[a-e])[ -]rank\b(?! ?[0-9])|rank ([a-e])\b)"
)
_NO_MAKINGS = Makings()
_FORMS = [(key, rf"(?:{form})(?: |$)") for key, (forms, _, _) in _TERMS.items() for form in forms]

_Terms = tuple[tuple[str, int], ...]


class Troop(Struct, frozen=True):
    """Copies of one sheet, ready to be brought in. In an encounter it can stand for someone in the cast."""

    sheet: Sheet
    copies: int = 1
    hidden: bool = False
    person: limits.Name = ""  # Their id. They come as they then are, and `sheet` is only how they once were.
    library: limits.Name = ""  # The name of the library's foe that `sheet` was taken from.
    morale: Morale | None = None
    seen_as: limits.Name = ""  # The name that the players know them by, if another.


def read_foe(line: str, makings: Makings = _NO_MAKINGS) -> Troop:
    """The name comes first. The terms after it may come in any order."""
    line, style = without_style(line, makings.styles)
    name, terms = split_line(line)
    if len(sides := [each for each in _SIDES if each in terms]) > 1:
        raise Refusal(f"The line gives two sides: {sides[0]} and {sides[1]}.")
    sheet = _from_terms(name, terms)
    sheet = replace(
        sheet,
        side=next(iter(sides), Side.FOE),
        archetype=next((each for each in Archetype if each in terms), sheet.archetype),
    )
    if "Rank" in terms:
        sheet = _overridden(usual_fighter(sheet, terms["Rank"], makings, style), sheet, terms)
    morale = Morale(yields="yields" in terms) if terms.keys() & {"flees", "yields"} else None
    return Troop(sheet, terms.get("copies", 1), "hidden" in terms, morale=morale)


def without_style(line: str, styles: Sequence[Style]) -> tuple[str, Style | None]:
    """A line with a Rank may name one of these styles after it, whole or as `style` and its start."""
    if not (rank := _RANKED.search(line)):
        return line, None
    head, rest = line[: rank.start()], plain(line[rank.start() :])
    for style in sorted(styles, key=lambda each: -len(each.name)):
        found = re.search(
            rf"(?i)(?:\b(?:style|with):? )?(?<!\w){re.escape(plain(style.name))}(?: style)?(?!\w)", rest
        )
        if found:
            return head + rest[: found.start()] + rest[found.end() :], style
    if not (named := re.search(r"(?i)\bstyle:? ([^,;]+)", rest)):
        return line, None
    fitting = [each for each in styles if folded(each.name).startswith(folded(named[1]))]
    if len(fitting) != 1:
        raise Refusal(
            f"The library has {'several styles' if fitting else 'no style'} called “{named[1].strip()}”."
        )
    return head + rest[: named.start()] + rest[named.end() :], fitting[0]


def _overridden(usual: Sheet, typed: Sheet, terms: dict[str, int]) -> Sheet:
    """A fighter of a Rank, with whatever else the line says."""
    fields = {"Health": "health", "Aura": "aura", "River": "river_size", "dice": "pool"}
    given = {field: getattr(typed, field) for term, field in fields.items() if term in terms}
    chi = {c: terms.get(c.label, terms.get("chi", 0)) for c in Colour if terms.keys() & {c.label, "chi"}}
    weapon = replace(usual.weapons[0], **{key: terms[key] for key in _WEAPON if key in terms})
    return replace(
        usual, **given, chi_maxima=chi, weapons=(weapon,), skills={} if "dice" in terms else usual.skills
    )


def _from_terms(name: str, terms: dict[str, int]) -> Sheet:
    mob = Mob(terms["mob size"], terms.get("defence")) if "mob size" in terms else None
    _check_kind(terms, mob)
    hero = "hero" in terms
    pools = {c: terms.get(c.label, terms.get("chi", 0)) for c in Colour}
    if hero:  # A colour that is not given follows its attribute.
        pools = {c: most for c, most in pools.items() if terms.keys() & {c.label, "chi"}}
    triple = [terms.get(key, 0) for key in _WEAPON]
    # A foe's weapon changes nothing unless the line says so. Bare hands would add +15 Speed and −5 damage.
    armed = not mob and (not hero or bool(terms.keys() & _WEAPON))
    return Sheet(
        name,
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
        raise Refusal(f"“{rest.split()[0]}” is not understood. Try x2, 5d, hp12, armour5, rank 4 or mob 12.")
    terms: dict[str, int] = {}
    for key, number in found:
        if terms.setdefault(key, number) != number:
            raise Refusal(f"The line gives {key} twice: {terms[key]} and {number}.")
        limits.within(key[0].upper() + key[1:], number, *_TERMS[key][1:])
    return limits.short_enough("A name", name, limits.NAME_LENGTH), terms


def _spelled(words: list[str]) -> str:
    """The words in one plain spelling, with a weapon's +5/+10/+5 and chi such as J4 C2 written out."""
    text = re.sub(r"[,;()\[\]]|\.(?![0-9])", " ", plain("".join(words)).casefold())
    text = _RANK_IN_WORDS.sub(lambda found: f"rank {rank_in(found[1] or found[2])}", text)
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
        and (first in ("hero", "ally", *Archetype) or (first == "hidden" and folded(before) == "the"))
    ):
        return False  # Fallen Hero; Wu the Hidden
    if first in tuple(Archetype) and not set_apart and "rank" not in text:
        return False  # Masked warrior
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
    for_mobs = {
        "copies",
        "mob size",
        "dice",
        "defence",
        "damage",
        "hidden",
        "ally",
        "neither",
        "flees",
        "yields",
    }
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
    if (rank := rank_in(sheet.rank)) and not sheet.mob:
        parts.append(f"{rank_name(rank)} {sheet.archetype.label}")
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
        one = f"{sheet.styles[0].name} {sheet.styles[0].level}" if len(sheet.styles) == 1 and rank else ""
        parts += [one or counted(len(sheet.techniques), "technique")] if sheet.techniques else []
    return " · ".join(parts + (["hidden"] if troop.hidden else []))
