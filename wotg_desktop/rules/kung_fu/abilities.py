"""Every kind of ability: what it does, for whom, when, and only if what.

A kind that changes a roll says how in `shape`. One that does something at a moment has a handler in
game/character/ability_handlers.py. The editor makes its menus from the fields.
"""

from enum import StrEnum
from typing import Annotated, ClassVar, TypeGuard, get_args

from msgspec import Meta, Struct

from wotg_desktop.rules import limits
from wotg_desktop.rules.effects import FAMILIES, LEAST_DIFFICULTY
from wotg_desktop.rules.gear import Weapon, WeaponKind
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.limits import Amount, Bonus, Face, Name
from wotg_desktop.rules.modifiers import Modifier
from wotg_desktop.rules.skills import Colour, Skill, Use
from wotg_desktop.rules.words import counted, dice_count

MOBILE_SKILLS = (Skill.DODGE, Skill.ATHLETICS)


class Whom(StrEnum):
    USER = "user"
    ALLY = "ally"  # One, chosen on use. It may be the user.
    ALLIES = "allies"  # All on the user's side, but not the user.
    ATTACKER = "attacker"  # Whoever attacks the user.
    TARGET = "target"  # Whoever the user attacks; or, if it lasts `rounds` or acts at once, someone chosen.

    @property
    def label(self) -> str:
        return {"user": "the user", "ally": "an ally", "allies": "all allies", "attacker": "attackers"}.get(
            self, "the target"
        )


class When(StrEnum):
    USED = "used"  # At once, and for as long as the technique is in force.
    HIT = "hit"
    CRITICAL = "critical"
    DEFENDED = "defended"
    STRUCK = "struck"

    @property
    def label(self) -> str:
        return {
            When.USED: "when used",
            When.HIT: "on a hit",
            When.CRITICAL: "on a critical",
            When.DEFENDED: "after a defence",
            When.STRUCK: "when hit",
        }[self]


class Timing(StrEnum):
    BEFORE_ATTACK = "before_attack"
    AFTER_DICE = "after_dice"


class Against(StrEnum):
    MOBS = "mobs"
    MISSILES = "missiles"


class OnlyIf(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    against: Against | None = None
    weapon: Name = ""  # "brutal", "artful", "ranged", "unarmed", or a word of its name or specialty.
    words: Name = ""  # Anything that the app cannot check, such as "when haggling". A person switches it.

    def __str__(self) -> str:
        parts = (
            f"against {self.against}" if self.against else "",
            f"with {self.weapon}" if self.weapon else "",
            f"({self.words})" if self.words else "",
        )
        return " ".join(filter(None, parts))


class Area(StrEnum):
    """Where a bonus applies."""

    SKILL = "skill"  # A named skill, Initiative and Dodge among them; or with none named, every skill.
    STRIKE = "strike"
    DAMAGE = "damage"
    PARRY = "parry"
    ARMOUR = "armour"
    MOBILITY = "mobility"
    ROLL_DICE = "roll_dice"  # Of a named skill, or of any.
    ATTACK_DICE = "attack_dice"
    DEFENCE_DICE = "defence_dice"
    DAMAGE_DICE = "damage_dice"
    ACTIONS = "actions"

    @property
    def label(self) -> str:
        return self.title() if self in (Area.STRIKE, Area.MOBILITY) else self.replace("_", " ")


class AbilityBase(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="kind",
    cache_hash=True,
):
    TITLE: ClassVar[str]  # Its name in the editor's menu.
    # The values of `whom` and `when` that make sense for it.
    WHOM: ClassVar[tuple[Whom, ...]] = (Whom.USER, Whom.ALLY, Whom.ALLIES)
    WHEN: ClassVar[tuple[When, ...]] = tuple(When)
    HELPS: ClassVar[Timing | None] = None  # When it is offered, if `shape`, `whom` and `when` do not tell.
    STANDING: ClassVar[bool] = True  # It works while in force. Otherwise it happens once, at `when`.

    whom: Whom = Whom.USER
    when: When = When.USED
    rounds: Quantity | None = None  # How long it stays with whoever is given it, counting this round.
    only_if: OnlyIf = OnlyIf()

    def what(self) -> str:
        """Its own words, such as "+10 Strike"."""
        raise NotImplementedError

    def shape(self, terms: Terms, name: str) -> None:
        """Add its part to a roll, once its amounts are plain numbers. `name` is its technique's."""

    @property
    def is_hostile(self) -> bool:
        return self.whom in (Whom.TARGET, Whom.ATTACKER)

    @property
    def shapes_no_roll(self) -> bool:
        """Whether it works on someone by the round, and not on their rolls."""
        return isinstance(self, StopChi) or (isinstance(self, Modify) and self.area is Area.ACTIONS)

    @property
    def is_given(self) -> bool:
        """Whether it goes to someone at its moment, and then stays with them."""
        aimed = (self.whom is Whom.TARGET and self.rounds is not None) or (
            self.is_hostile and self.shapes_no_roll
        )
        return self.STANDING and (
            aimed or self.when is not When.USED or self.whom in (Whom.ALLY, Whom.ALLIES)
        )

    def __str__(self) -> str:
        # "+5 Strike for 3 rounds" is how people say that the whole technique lasts so long.
        stays = "given for" if self.STANDING and not self.is_given else "for"
        # And "+5 damage on a hit" is how they say a plain bonus to damage.
        gained = self.STANDING and self.whom is Whom.USER and self.when in (When.HIT, When.STRUCK)
        parts = (
            self.what(),
            f"for {self.whom.label}" if self.whom is not self.WHOM[0] else "",
            "gained" if gained else "",
            self.when.label if self.when is not When.USED else "",
            f"{stays} {self.rounds.counting('round', 'rounds')}{self.rounds.scaling}" if self.rounds else "",
            str(self.only_if),
        )
        return " ".join(filter(None, parts))


class Modify(AbilityBase, frozen=True, tag="bonus"):
    """A bonus, a penalty, or more or fewer dice or actions."""

    TITLE = "A bonus, a penalty or dice"
    WHOM = tuple(Whom)

    area: Area = Area.STRIKE
    amount: Quantity = Quantity(5)
    skill: Skill | None = None

    def what(self) -> str:
        one = abs(self.amount.number) == 1 and not self.amount.of
        if self.area is Area.SKILL:
            thing = self.skill.label if self.skill else "every skill"
        elif self.area is Area.ACTIONS:
            thing = "action" if one else "actions"
        else:
            named = f"{self.skill.label} " if self.skill and self.area is Area.ROLL_DICE else ""
            thing = self.area.label.replace("roll ", named).replace("dice", "die" if one else "dice")
        return f"{self.amount.signed} {thing}{self.amount.scaling}"

    def shape(self, terms: Terms, name: str) -> None:
        if (place := self._place(terms)) is not None and (amount := self.amount.number):
            place.append(Modifier(name, amount))

    def _place(self, terms: Terms) -> list[Modifier] | None:
        its_skill = terms.skill is not None and self.skill in (None, terms.skill)
        match self.area:
            case Area.SKILL if its_skill:
                return terms.modifiers
            case Area.STRIKE | Area.PARRY | Area.DAMAGE if str(self.area) == terms.use:
                return terms.modifiers
            case Area.MOBILITY if terms.skill in MOBILE_SKILLS:
                return terms.mobility
            case Area.ARMOUR if terms.use is Use.SOAK:
                return terms.armour
            case Area.ROLL_DICE if its_skill:
                return terms.dice
            case Area.ATTACK_DICE if terms.attacking:
                return terms.dice
            case Area.DEFENCE_DICE if terms.defending:
                return terms.dice
            case Area.DAMAGE_DICE if terms.use is Use.DAMAGE:
                return terms.dice
        return None


class OfferEffect(AbilityBase, frozen=True, tag="effect"):
    """A critical effect that the attacker may pick."""

    TITLE = "A critical effect"
    WHOM = (Whom.TARGET,)
    WHEN = (When.CRITICAL, When.HIT)
    STANDING = False

    effect: Name = "stunning"  # A key of FAMILIES.
    whom: Whom = Whom.TARGET
    when: When = When.CRITICAL

    def what(self) -> str:
        return FAMILIES.get(self.effect, self.effect)


class Afflict(AbilityBase, frozen=True, tag="condition"):
    """A named condition, such as poison. The campaign's own of that name is used, if it has one."""

    TITLE = "A named condition"
    WHOM = (Whom.TARGET, Whom.ATTACKER, Whom.USER)
    STANDING = False

    name: Name = "Poison"
    damage: Amount = 0  # At the end of each round.
    ended_by: Skill | None = None  # Its victim's roll.
    difficulty: Amount = LEAST_DIFFICULTY
    whom: Whom = Whom.TARGET
    when: When = When.HIT

    def what(self) -> str:
        details = (
            f"{self.damage} damage a round" if self.damage else "",
            f"until {self.ended_by.label} {self.difficulty}" if self.ended_by else "",
        )
        return (
            f"“{self.name}”"
            + "".join(f", {each}" for each in details if each)
            + ("," if any(details) else "")
        )

    def __str__(self) -> str:
        return super().__str__().removesuffix(",")


class Defence(StrEnum):
    PARRY = "parry"
    DODGE = "dodge"


class Reply(AbilityBase, frozen=True, tag="reply"):
    """A counter-attack."""

    TITLE = "A Reply (counter-attack)"
    WHOM = (Whom.USER,)
    WHEN = (When.DEFENDED, When.STRUCK)
    STANDING = False

    defence: Defence | None = None  # Only after this one.
    margin: Amount = 0  # The defence must beat the attack by this much.
    when: When = When.DEFENDED

    def what(self) -> str:
        return "Reply"

    def __str__(self) -> str:
        after = f"after a {self.defence or 'defence'}{f' by {self.margin}' if self.margin else ''}"
        return super().__str__().replace(When.DEFENDED.label, after, 1)


class SwapSkill(AbilityBase, frozen=True, tag="other_skill"):
    TITLE = "One skill in place of another"

    skill: Skill = Skill.PERFORM
    instead_of: Skill = Skill.ATHLETICS

    def what(self) -> str:
        return f"{self.skill.label} in place of {self.instead_of.label}"

    def shape(self, terms: Terms, name: str) -> None:
        if terms.skill is self.instead_of:
            terms.other_skills.append(self.skill)


class OwnWeapon(AbilityBase, frozen=True, tag="weapon"):
    """It takes the place of the one in hand, and goes by its technique's name."""

    TITLE = "A weapon of its own"
    HELPS = Timing.BEFORE_ATTACK

    speed: Bonus = 0
    strike: Bonus = 0
    damage: Bonus = 0
    handling: WeaponKind = WeaponKind.ARTFUL

    def weapon(self, name: str) -> Weapon:
        return Weapon(name, self.speed, self.strike, self.damage, self.handling)

    def what(self) -> str:
        return f"Its own {self.handling} weapon, {self.weapon('').triple}"


class IgnoreArmour(AbilityBase, frozen=True, tag="ignore_armour"):
    TITLE = "Ignore armour"

    amount: Quantity | None = None  # None is all of it.

    def what(self) -> str:
        return (
            f"Ignores {self.amount.size} armour{self.amount.scaling}" if self.amount else "Ignores all armour"
        )

    def shape(self, terms: Terms, name: str) -> None:
        if terms.use is Use.DAMAGE:
            terms.armour_ignored.append(
                Modifier(name, abs(self.amount.number) if self.amount else limits.MODIFIER)
            )


class IgnoreWounds(AbilityBase, frozen=True, tag="ignore_wounds"):
    TITLE = "Ignore wound penalties"

    def what(self) -> str:
        return "Ignores wound penalties"

    def shape(self, terms: Terms, name: str) -> None:
        if terms.skill:
            terms.ignores_wounds = True


class StopChi(AbilityBase, frozen=True, tag="stop_chi"):
    TITLE = "Stop chi from returning"
    WHOM = (Whom.TARGET, Whom.ATTACKER, Whom.USER)

    colour: Colour | None = None  # None is every colour.
    whom: Whom = Whom.TARGET

    def what(self) -> str:
        return f"No {self.colour.label if self.colour else 'chi'} returns"


class DrainChi(AbilityBase, frozen=True, tag="drain"):
    TITLE = "Drain chi"
    WHOM = (Whom.TARGET, Whom.ATTACKER)
    STANDING = False

    amount: Quantity = Quantity(1)
    colour: Colour | None = None  # None takes from the fullest pools.
    steals: bool = False  # The user gains it.
    picked: bool = False  # With no colour of its own, the user picks one.
    whom: Whom = Whom.TARGET
    when: When = When.HIT

    def what(self) -> str:
        colour = self.colour.label if self.colour else "chi of a chosen colour" if self.picked else "chi"
        return f"{'Steals' if self.steals else 'Drains'} {self.amount.size} {colour}{self.amount.scaling}"


class HealDamage(AbilityBase, frozen=True, tag="heal"):
    TITLE = "Heal"
    STANDING = False

    amount: Quantity = Quantity(5)

    def what(self) -> str:
        return f"Heals {self.amount.size}{self.amount.scaling}"


class DieChange(StrEnum):
    REROLL = "reroll"
    SET = "set"
    EITHER = "either"


class ChangeDice(AbilityBase, frozen=True, tag="change_dice"):
    """After the River, like a late die."""

    TITLE = "Reroll or set dice"
    HELPS = Timing.AFTER_DICE

    change: DieChange = DieChange.REROLL
    count: Annotated[int, Meta(ge=1, le=limits.POOL)] = 1
    face: Face | None = None  # The only face that a die may be set to.

    def what(self) -> str:
        verb = "Reroll or set" if self.change is DieChange.EITHER else self.change.title()
        to = f" to {self.face}" if self.face is not None and self.change is not DieChange.REROLL else ""
        return f"{verb} {dice_count(self.count)}{to}"


class AttackAll(AbilityBase, frozen=True, tag="attack_all"):
    TITLE = "Attack several at once"
    HELPS = Timing.BEFORE_ATTACK
    WHOM = (Whom.USER,)
    WHEN = (When.USED,)
    STANDING = False

    most: Annotated[int, Meta(ge=1, le=limits.COPIES)] | None = None  # None is everyone in reach.

    def what(self) -> str:
        return f"Attacks up to {counted(self.most, 'target')}" if self.most else "Attacks everyone in reach"


Ability = (
    Modify
    | OfferEffect
    | Afflict
    | Reply
    | SwapSkill
    | OwnWeapon
    | IgnoreArmour
    | IgnoreWounds
    | StopChi
    | DrainChi
    | HealDamage
    | ChangeDice
    | AttackAll
)
ABILITY_KINDS: tuple[type[Ability], ...] = get_args(Ability)


def changes_actions(ability: Ability) -> TypeGuard[Modify]:
    return isinstance(ability, Modify) and ability.area is Area.ACTIONS
