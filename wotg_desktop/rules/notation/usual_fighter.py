"""A whole fighter of a Rank, made from the Rank table and a style."""

from collections.abc import Sequence
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.gear import BARE_HANDS, Armour, Weapon, WeaponKind
from wotg_desktop.rules.kung_fu.abilities import Area, Modify, Whom
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.ranks import LOWEST, RANKS, RankRow, rank_in
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import ATTRIBUTE_OF, ATTRIBUTE_OF_COLOUR, Archetype, Attribute, Colour, Skill
from wotg_desktop.rules.words import folded

_OWN_SKILLS = {
    Archetype.WARRIOR: (Skill.HARDINESS, Skill.ATHLETICS, Skill.TACTICS),
    Archetype.COURTIER: (Skill.CONFIDENCE, Skill.PERSUADE, Skill.GRACE),
    Archetype.SCHOLAR: (Skill.MEDICINE, Skill.AWARENESS, Skill.LEARNING),
}
_OWN_COLOURS = {
    Archetype.WARRIOR: (Colour.JADE, Colour.CRIMSON, Colour.SILVER),
    Archetype.COURTIER: (Colour.GOLD, Colour.CRIMSON, Colour.SILVER),
    Archetype.SCHOLAR: (Colour.WHITE, Colour.SILVER),
}
# Dice of attack beyond the Rank's best skill, the weapon's numbers, and armour. With these, each archetype
# of 4th
# Rank is about a match for the sample's hero of that archetype.
_ARMS = {
    Archetype.WARRIOR: (1, (5, 10, 10), Armour("Leather coat", 5)),
    Archetype.COURTIER: (0, (10, 5, 0), Armour()),
    Archetype.SCHOLAR: (-1, (5, 0, 0), Armour()),
}
_RANGED = ("bow", "needle", "dart", "sling", "throw")


class Makings(Struct, frozen=True):
    """What a fighter of a Rank is made from."""

    ranks: tuple[RankRow, ...] = RANKS
    styles: Sequence[Style] = ()


def _strikes(style: Style) -> bool:
    abilities = (ability for each in style.techniques[:3] for ability in each.mechanics.abilities)
    return any(
        isinstance(each, Modify) and each.whom is Whom.USER and each.area in (Area.STRIKE, Area.DAMAGE)
        for each in abilities
    )


def _usual_style(name: str, archetype: Archetype, styles: Sequence[Style]) -> Style | None:
    """It goes by the name, so that the same line gives the same person at any Rank."""
    martial = sorted(filter(_strikes, styles), key=lambda each: each.name)
    fitting = [each for each in martial if each.colour in _OWN_COLOURS[archetype]] or martial
    return fitting[crc32(folded(name).encode(errors="replace")) % len(fitting)] if fitting else None


def _weapon(style: Style | None, numbers: tuple[int, int, int]) -> Weapon:
    word = style.weapon.partition(",")[0].strip() if style else ""
    if folded(word) == "unarmed":
        return Weapon(BARE_HANDS.name, *numbers, WeaponKind.BRUTAL)
    kind = WeaponKind.RANGED if any(each in folded(word) for each in _RANGED) else WeaponKind.ARTFUL
    return Weapon(word.capitalize() or "Sword", *numbers, kind)


def usual_fighter(sheet: Sheet, rank: int, makings: Makings, style: Style | None = None) -> Sheet:
    """The sheet with that Rank's numbers, a weapon and a style."""
    row, style = makings.ranks[rank - 1], style or _usual_style(sheet.name, sheet.archetype, makings.styles)
    extra, numbers, armour = _ARMS[sheet.archetype]
    weapon, own = _weapon(style, numbers), _OWN_SKILLS[sheet.archetype]
    colour = (style and style.colour) or _OWN_COLOURS[sheet.archetype][0]
    best = (ATTRIBUTE_OF[weapon.skill], ATTRIBUTE_OF_COLOUR[colour], Attribute.SPEED)
    skills = dict.fromkeys((*own[1:], Skill.CONFIDENCE, Skill.AWARENESS, Skill.ATHLETICS), row.skill - 1)
    skills |= dict.fromkeys((own[0], Skill.DODGE, Skill.INITIATIVE), row.skill)
    skills[weapon.skill] = min(row.skill + extra, limits.RATING)
    level = min(LOWEST + 2 - rank, style.level) if style else 0
    known = tuple(each for each in style.techniques if each.level <= level) if style else ()
    return replace(
        sheet,
        rank=str(rank),
        wulin=True,
        pool=None,
        attributes={each: max(row.attribute - (each not in best), 1) for each in Attribute},
        skills={skill: rating for skill, rating in skills.items() if rating > 0},
        health=row.health,
        aura=row.aura,
        river_size=row.aura,
        chi_maxima={},
        weapons=(weapon,),
        armour=armour,
        styles=(replace(style, level=level, techniques=known),) if style else (),
    )


def at_rank(sheet: Sheet, rank: int, ranks: Sequence[RankRow]) -> Sheet:
    """Someone who has a Rank, moved to another by the differences in the table. Their kung fu stays."""
    old, new = ranks[(rank_in(sheet.rank) or rank) - 1], ranks[rank - 1]

    def moved(value: int, by: int, most: int = limits.RATING, least: int = 1) -> int:
        return min(max(value + by, least), most)

    return replace(
        sheet,
        rank=str(rank),
        attributes={each: moved(n, new.attribute - old.attribute) for each, n in sheet.attributes.items()},
        skills={each: moved(n, new.skill - old.skill) for each, n in sheet.skills.items()},
        pool=sheet.pool and moved(sheet.pool, new.skill - old.skill, limits.POOL),
        health=moved(sheet.health, new.health - old.health, limits.MODIFIER),
        aura=moved(sheet.aura, new.aura - old.aura, least=0),
        river_size=moved(sheet.river_size, new.aura - old.aura, limits.RIVER, 0),
    )
