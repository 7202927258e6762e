"""Characters for the Sheet panel's tests."""

from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.gear import Armour, Weapon, WeaponKind
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.sheet import DestinyEntry, Mob, Sheet, Side, Specialty, Trait
from wotg_desktop.rules.skills import Attribute, Colour, Skill
from wotg_desktop.text.techniques.reader import read_mechanics


def technique(name, level, cost, text):
    return Technique(name, level, cost, text, read_mechanics(text))


REED = Style(
    "Reed in the Current",
    3,
    (
        technique("Bend and Return", 1, Cost(1, Colour.CRIMSON), "+5 Dodge for the round"),
        technique("Heron Takes the Fish", 2, Cost(2, Colour.CRIMSON), "+15 Strike; Disarming on a critical"),
        technique("Second Ripple", 3, Cost(3), "An extra action"),
    ),
)
WEN = Sheet(
    "Wen",
    attributes=dict(zip(Attribute, (4, 4, 2, 2, 3), strict=True)),
    skills={Skill.ATHLETICS: 3, Skill.FIGHT: 2, Skill.DODGE: 3, Skill.MELEE: 3, Skill.SENSES: 1},
    specialties=(Specialty(Skill.MELEE, "swords"), Specialty(Skill.SENSES, "weather", 2)),
    health=16,
    weapons=(
        Weapon("Longsword", 5, 10, 5, specialty="swords", effects=("disarming",)),
        Weapon("Punt pole", 0, 5, 10, WeaponKind.BRUTAL, two_handed=True),
    ),
    armour=Armour("Lacquered coat", 10, -5),
    styles=(REED,),
    epithet="The Heron",
    rank="4",
    player="Sam",
    origin="Ferryman’s son, sworn to find who burned the salt barges.",
    traits=(Trait("Virtues", "Loyalty", 4), Trait("Disadvantages", "Rival: the Iron Abbot")),
    equipment="A coil of rope and a salt merchant’s seal.",
    notes="Owes Pei a favour.",
    destiny=(DestinyEntry(12, "The salt ferry"), DestinyEntry(-5, "Melee 2→3")),
)
MEI = Sheet("Mei")
GUARD = Sheet("Guard", side=Side.FOE, wulin=False, pool=5, health=12, aura=0, river_size=0)
BANDITS = Sheet("Bandits", side=Side.FOE, pool=3, mob=Mob(12, 20), strength=5)


def cast(*sheets):
    return [AddCharacter(fresh(sheet, sheet.name.lower())) for sheet in sheets]
