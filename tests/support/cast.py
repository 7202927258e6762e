"""People for tests through the window. They roll typed faces unless a test says otherwise."""

from msgspec.structs import replace

from wotg_desktop.game.campaign.roster import AddCharacter, AddTroop
from wotg_desktop.game.core.order import SetInitiative
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.gear import Armour, Weapon, WeaponKind
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.notation.foe_line import read_foe
from wotg_desktop.rules.sheet import DiceMode, Sheet, Side
from wotg_desktop.rules.skills import Attribute, Skill
from wotg_desktop.text.techniques.costs import read_cost
from wotg_desktop.text.techniques.reader import read_mechanics


def technique(name, cost, text):
    return Technique(name, 1, read_cost(cost), text, read_mechanics(text))


def _attributes(**ratings):
    return dict.fromkeys(Attribute, 2) | {Attribute(name): n for name, n in ratings.items()}


# Initiative 3 dice, Melee 4, Dodge 3, Athletics 2. Chi J3 C3 G2 W2 S2.
TOTALS, APP = {"dice": DiceMode.TOTALS}, {"dice": DiceMode.APP}  # For `add`.
ASH = Sheet(
    "Ash",
    dice=DiceMode.FACES,
    attributes=_attributes(might=3, speed=3),
    skills={Skill.INITIATIVE: 2, Skill.MELEE: 3, Skill.DODGE: 2, Skill.ATHLETICS: 1},
    weapons=(Weapon("Sword", 5, 10, 5, effects=("disarming",)),),
)
KUNG_FU = (
    Style(
        "Falling Leaf",
        3,
        (
            technique("Keen Edge", "2 Crimson", "+15 strike"),
            technique("Heavy Hand", "1 Jade", "+10 damage"),
            technique("Second Wind", "2 Any", "an extra action"),
        ),
    ),
)
# Initiative 2 dice, Fight 4, Dodge 2, Athletics 3. Chi J3 C2 G2 W2 S2.
BRUTE = Sheet(
    "Brute",
    side=Side.FOE,
    dice=DiceMode.FACES,
    attributes=_attributes(might=3),
    skills={Skill.INITIATIVE: 1, Skill.FIGHT: 3, Skill.DODGE: 1, Skill.ATHLETICS: 2},
    aura=1,
    weapons=(Weapon("Club", 0, 5, 10, WeaponKind.BRUTAL, effects=("downing",)),),
    armour=Armour("Hide", 5),
)


def add(sheet, name=None, **changes):
    """Their id is their name in lower case."""
    sheet = replace(sheet, name=name or sheet.name, **changes)
    return AddCharacter(fresh(sheet, sheet.name.lower()))


def foes(line):
    return AddTroop(read_foe(line))


def fight(**initiative):
    return StartFight(), *(SetInitiative(who, count) for who, count in initiative.items())
