"""A player's character after a year of play: twelve wordy techniques, long costs and a long backstory."""

from tests.support.sheet_folk import cast, technique
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.rules.chi import Chi, Cost
from wotg_desktop.rules.gear import Armour, Weapon, WeaponKind
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.sheet import DestinyEntry, Sheet, Specialty, Trait
from wotg_desktop.rules.skills import Archetype, Attribute, Colour, Skill

JADE, CRIMSON, GOLD, WHITE, SILVER = Colour
_LORE = " Her teacher showed it at dusk on the ferry, and made her practise it for a whole winter."


def _style(name, *known):
    techniques = (technique(n, level, cost, text + _LORE) for level, (n, cost, text) in enumerate(known, 1))
    return Style(name, len(known), tuple(techniques))


YUELAN = Sheet(
    "Shen Yuelan",
    Archetype.SCHOLAR,
    attributes=dict(zip(Attribute, (2, 3, 2, 4, 3), strict=True)),
    skills={Skill.HARDINESS: 1, Skill.INITIATIVE: 2, Skill.DODGE: 3, Skill.MELEE: 4, Skill.MEDICINE: 4},
    specialties=(Specialty(Skill.MELEE, "fans"),),
    weapons=(
        Weapon("Iron fan", 10, 5, 0, specialty="fans", description="Nine ribs, and a poem on each."),
        Weapon("Needles", 10, 5, -5, WeaponKind.RANGED),
    ),
    armour=Armour("Quilted robe", 5),
    styles=(
        _style(
            "Needle Sutra",
            ("Find the Pulse", Cost(1, WHITE), "+10 Strike."),
            ("Cold Liver", Cost(2, WHITE), "+10 damage. Disorienting on a critical."),
            ("Eight Gates Close at Midnight", Cost(3, WHITE), "Stunning on a hit."),
            ("Spring Returns", Cost(2, JADE, plus=(Chi(2, SILVER),), joss=1), "Heal 5 damage."),
        ),
        _style(
            "Lightfoot",
            ("Lotus Step", Cost(1), "She may walk on water."),
            ("Swallow’s Eaves", Cost(1, up_to=3), "+5 Athletics."),
        ),
        _style(
            "Morning Fog",
            ("First Wisp", Cost(1, JADE), "+5 Initiative."),
            ("Low Mist", Cost(1, SILVER), "+5 Dodge and +5 armour for the round. Channel 1 Silver."),
            ("Nothing There", Cost(3, JADE), "+15 Dodge."),
        ),
        _style(
            "Still Pond",
            ("Mirror Mind", Cost(1, GOLD), "+5 Awareness for the scene."),
            ("Stone Sinks", Cost(2, CRIMSON), "+10 Dodge."),
            ("Rain Recalled", Cost(1, SILVER), "Reroll a die."),
        ),
    ),
    epithet="The Orchid in Venom",
    rank="4",
    origin="The third daughter of a salt clerk, she learned poisons in order to undo them. " * 14,
    traits=(
        Trait("Virtues", "Benevolence", 4, "She treats whoever is carried in, and asks their name later."),
        Trait("Lores", "The river clans", None, "Who owes whom, from the delta to the gorges."),
        Trait("Disadvantages", "Hunted"),
    ),
    equipment="A medicine chest, and a letter that she has not opened.",
    notes="\n".join(f"Evening {n}: the ferry again, and nobody paid." for n in range(1, 21)),
    destiny=(DestinyEntry(20, "The salt ferry"), DestinyEntry(-7, "Melee 3→4")),
)
WHO = "shen yuelan"


def in_mid_fight():
    """Wounded and Prone, with two techniques in force."""
    return [
        *cast(YUELAN),
        DealDamage((WHO,), 25),
        UseTechnique(WHO, "Low Mist"),
        UseTechnique(WHO, "Mirror Mind"),
        PutEffect((WHO,), "downing", offer=False),
    ]
