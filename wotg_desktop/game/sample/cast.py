"""The people of the sample campaign. They and their kung fu are our own inventions."""

from wotg_desktop.game.sample import kung_fu
from wotg_desktop.game.state.campaign import Encounter, Note
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.effects import Condition
from wotg_desktop.rules.gear import Armour, Weapon, WeaponKind
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.sheet import DestinyEntry, Mob, Sheet, Side, Specialty, Trait
from wotg_desktop.rules.skills import Archetype, Attribute, Skill

WEN, MEI, PEI, ABBOT, SMUGGLERS = "sample-wen", "sample-mei", "sample-pei", "sample-abbot", "sample-mob"


def _ratings(*ratings: int) -> dict[Attribute, int]:
    return dict(zip(Attribute, ratings, strict=True))


def _skills(**ratings: int) -> dict[Skill, int]:
    return {Skill(name): rating for name, rating in ratings.items()}


_WEN = Sheet(
    "Wen the Heron",
    attributes=_ratings(4, 4, 2, 2, 3),
    skills=_skills(
        athletics=3, climb=1, fight=2, hardiness=3, initiative=3, dodge=3, finesse=1, melee=3, ride=1
    )
    | _skills(confidence=2, inspire=1, learning=1, tactics=3, awareness=2, senses=1),
    specialties=(Specialty(Skill.MELEE, "swords"),),
    health=16,
    weapons=(Weapon("Longsword", 5, 10, 5, specialty="swords", effects=("maiming",)),),
    styles=kung_fu.WEN,
    rank="4",
    origin="A ferryman’s son, sworn to find who burned the salt barges.",
    traits=(
        Trait("Virtues", "Loyalty", 4),
        Trait("Backgrounds", "Status", 1),
        Trait("Disadvantages", "Rival"),
    ),
    equipment="A reed cloak, a coil of rope, his father’s tally stick",
    destiny=(DestinyEntry(10, "The road to the marshes"), DestinyEntry(-5, "Melee 2→3")),
)
_MEI = Sheet(
    "Mei Lan",
    Archetype.COURTIER,
    attributes=_ratings(2, 3, 5, 3, 3),
    skills=_skills(athletics=1, initiative=3, dodge=3, finesse=2, melee=3, confidence=4, grace=4, inspire=3)
    | _skills(perform=2, persuade=4, politics=3, awareness=2, stealth=2),
    specialties=(Specialty(Skill.PERSUADE, "flattery"),),
    health=16,
    weapons=(Weapon("Weighted sash", 10, 5, 0, effects=("entangling",)),),
    styles=kung_fu.MEI,
    rank="4",
    origin="Once the salt commissioner’s envoy. She knows where the ledgers are hidden.",
    traits=(Trait("Virtues", "Courtesy", 3), Trait("Lores", "Court gossip", 2)),
)
_PEI = Sheet(
    "Scholar Pei",
    Archetype.SCHOLAR,
    attributes=_ratings(2, 3, 3, 5, 3),
    skills=_skills(
        fight=2, initiative=2, dodge=2, confidence=2, learning=5, crafting=2, medicine=4, tactics=2
    )
    | _skills(awareness=3, investigation=3, ranged=3),
    specialties=(Specialty(Skill.RANGED, "needles"), Specialty(Skill.MEDICINE, "poisons", 2)),
    weapons=(Weapon("Needles", 10, 5, -5, WeaponKind.RANGED, specialty="needles", effects=("stunning",)),),
    styles=kung_fu.PEI,
    rank="4",
    origin="Failed the examinations three times, each time on purpose.",
    traits=(Trait("Virtues", "Curiosity", 4),),
)
_ABBOT = Sheet(
    "Iron Abbot",
    side=Side.FOE,
    attributes=_ratings(5, 3, 3, 3, 2),
    skills=_skills(athletics=3, fight=5, hardiness=4, lift=4, initiative=3, dodge=2, confidence=3, tactics=2),
    health=18,
    strength=2,
    weapons=(Weapon("Bell hammer", 0, 5, 10, WeaponKind.BRUTAL, True, effects=("stunning", "downing")),),
    armour=Armour("Iron vestment", 5),
    styles=kung_fu.ABBOT,
    origin="Melted his temple’s bell, and has been swinging it ever since.",
)
_SMUGGLERS = Sheet("Smuggler crew", side=Side.FOE, pool=3, mob=Mob(12))

CAST = tuple(map(fresh, (_WEN, _MEI, _PEI, _ABBOT, _SMUGGLERS), (WEN, MEI, PEI, ABBOT, SMUGGLERS)))

_TAO = Sheet(
    "Widow Tao",
    side=Side.ALLY,
    wulin=False,
    pool=4,
    description="keeps the last ferry",
    tags=("Marsh",),
)
_RONG = Sheet(
    "Inspector Rong",
    side=Side.FOE,
    pool=6,
    weapons=(Weapon("Iron ruler", 5, 10, 10),),
    health=8,
    description="wants Mei Lan’s ledgers",
    tags=("Yamen",),
)
_LUO = Sheet(
    "Madam Luo",
    side=Side.NEITHER,
    wulin=False,
    pool=3,
    description="owes Wen ten taels",
    tags=("Salt Guild",),
)
OFF_STAGE = tuple(map(fresh, (_TAO, _RONG, _LUO), ("sample-tao", "sample-rong", "sample-luo")))

SALT_GUILD = Note(
    "The Salt Guild",
    "It has held the marsh road for three reigns, and pays Inspector Rong not to count its barges.\n\n"
    "Madam Luo keeps its books. She hired the Iron Abbot to burn the old ones, and now cannot be rid of him.",
)

MARSH_FEVER = Condition("Marsh fever", "Shivering and slow", {Skill.AWARENESS: -5, Skill.DODGE: -5}, 1, 1, 3)

SALT_COUGH = Condition(
    "Salt cough",
    "From the smoke at the wharf",
    {Skill.HARDINESS: -5},
    ended_by=Skill.MEDICINE,
    difficulty=30,
    days=21,
)

_GUARD = Sheet(
    "Toll guard",
    side=Side.FOE,
    wulin=False,
    pool=4,
    health=10,
    river_size=0,
    aura=0,
    weapons=(Weapon("Staff"),),
)
AMBUSH = Encounter(
    "Ambush at the toll gate",
    (
        (Troop(_RONG, person="sample-rong"), Troop(_GUARD, 2)),
        (Troop(Sheet("Gate watch", side=Side.FOE, pool=3, mob=Mob(8))),),
    ),
    "The watch arrives once the gong is struck.",
    scene="The toll gate",
)
