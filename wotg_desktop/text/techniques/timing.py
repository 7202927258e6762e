"""Giving an ability its moment, its condition and its own rounds, and a technique its one duration."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu import abilities as kinds
from wotg_desktop.rules.kung_fu.abilities import Ability, Area, Modify, OnlyIf, When, Whom
from wotg_desktop.rules.kung_fu.mechanics import Lasts
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.skills import Skill
from wotg_desktop.text.techniques.grammar.circumstances import Said, both, quantity

_WHEN = {"": When.USED, "!success": When.HIT} | {f"!{when}": when for when in When}
# A condition with one of these words says when, so an ability's usual moment cannot be assumed.
_ANOTHER_MOMENT = r"(?i)\b(?:block|parr|dodge|defend|miss|hits|crit)"
_DEFENCES = (Area.PARRY, Area.DEFENCE_DICE, Area.ARMOUR)


def timed(ability: Ability, said: Said, cost: Cost) -> tuple[Ability, str] | None:
    """The ability in its circumstances, and how long they say the technique lasts. None if they clash."""
    given = said.given
    theirs = ability.whom in (Whom.TARGET, Whom.ATTACKER)
    moment = given.moment or (said.nearby.moment if theirs or isinstance(ability, kinds.Reply) else "")
    when = _WHEN[moment.partition(":")[0]] if moment else ability.when
    only_if = joined(ability.only_if, given.only_if)
    if not moment and when is not When.USED and re.search(_ANOTHER_MOMENT, given.words):
        return None
    if moment == "!success" and not theirs and not _needs_no_moment(ability, when):
        return None
    if _needs_no_moment(ability, when):
        when = When.USED
    elif ":" in moment and not isinstance(ability, kinds.Reply):
        only_if = joined(only_if, OnlyIf(words=_defence_words(moment)))
    scaled = _scaled(ability, said.marks, cost)
    if (
        not scaled
        or when not in ability.WHEN
        or "~later" in said.marks
        or len(only_if.words) > limits.NAME_LENGTH
    ):
        return None
    if (
        ability.whom is (Whom.TARGET if when in (When.DEFENDED, When.STRUCK) else Whom.ATTACKER)
        and when is not When.USED
    ):
        return None
    ability = replace(scaled, when=when, only_if=only_if)
    time = given.time or (said.nearby.time if theirs and not isinstance(ability, kinds.DrainChi) else "")
    if not _keeps_its_own_time(ability, time):
        one_roll = "~roll" in said.marks and not (said.marks & {"~each", "~once"} and time)
        return ability, "~roll" if one_roll else time or given.outer_time
    if time == "~scene" and not isinstance(ability, kinds.Afflict):
        return None
    rounds = quantity(time) if time else None
    if isinstance(ability, Modify) and when is When.USED and not rounds and not _is_defence(ability):
        rounds = Quantity(1)  # Without rounds it would hold only while the user attacks.
    return replace(ability, rounds=rounds), given.outer_time


def joined(first: OnlyIf, second: OnlyIf) -> OnlyIf:
    words = both(first.words, second.words)
    return OnlyIf(first.against or second.against, first.weapon or second.weapon, words)


def _needs_no_moment(ability: Ability, when: When) -> bool:
    """Damage counts only on a hit, and armour only when hit, whatever the text adds."""
    if ability.whom is not Whom.USER:
        blunts = isinstance(ability, Modify) and ability.area in (Area.DAMAGE, Area.DAMAGE_DICE)
        return blunts and ability.whom is Whom.ATTACKER and when is When.STRUCK
    if isinstance(ability, Modify):
        deals = ability.area in (Area.DAMAGE, Area.DAMAGE_DICE) and when is When.HIT
        return deals or (ability.area is Area.ARMOUR and when in (When.HIT, When.STRUCK))
    return isinstance(ability, kinds.IgnoreArmour) and when is When.HIT


def _defence_words(moment: str) -> str:
    details = moment.split(":")[1:]
    words = (
        f"by {each}" if each.isdigit() else f"against {each}" if each[0] == "m" else f"a {each}"
        for each in details
    )
    return " ".join(("after", *words))


def _is_defence(ability: Modify) -> bool:
    return ability.area in _DEFENCES or ability.skill is Skill.DODGE


def _keeps_its_own_time(ability: Ability, time: str) -> bool:
    """Whether a duration in its clause is how long it stays with someone, and not the technique's."""
    if isinstance(ability, kinds.OfferEffect):
        return time not in ("", "~1", "~scene")
    if isinstance(ability, kinds.Afflict):
        return True
    if ability.whom in (Whom.ALLY, Whom.ALLIES) and "*" in time:
        return ability.STANDING
    return ability.STANDING and (ability.whom is Whom.TARGET or ability.when is not When.USED)


def _scaled(ability: Ability, marks: set[str], cost: Cost) -> Ability | None:
    growth = [mark for mark in marks if mark[0] == "&"]
    amount = getattr(ability, "amount", None)
    if "~each" in marks and isinstance(ability, kinds.HealDamage | kinds.DrainChi):
        return None
    if (
        "~each" in marks
        and isinstance(ability, Modify)
        and ability.area is not Area.ACTIONS
        and "~roll" not in marks
    ):
        return None
    if not growth:
        return ability
    if len(growth) > 1 or not isinstance(amount, Quantity):
        return None
    if growth[0] == "&rank":
        return None if amount.of else replace(ability, amount=replace(amount, of=Source.RANK))
    if growth[0] == "&point":
        fixed = cost.parts and not cost.is_range
        return None if fixed else replace(ability, amount=replace(amount, per_point=True))
    most, _, step = growth[0].partition(":")[2].partition(":")
    if step not in ("", str(amount.number)):
        return None
    return replace(ability, amount=replace(amount, grows_to=int(most))) if most.isdigit() else None


def length(time: str) -> int:
    """In rounds: 0 for one roll. Rounds that depend on the sheet count as one."""
    if time in ("~roll", "~scene"):
        return 0 if time == "~roll" else limits.AMOUNT + 1
    rounds = quantity(time)
    return max(rounds.number, 1) if rounds and not rounds.of else 1


def shortest(times: Iterable[str]) -> tuple[Lasts, int]:
    rounds = min(map(length, times), default=0)
    if rounds > limits.AMOUNT:
        return Lasts.SCENE, 1
    return (Lasts.ROUND, rounds) if rounds else (Lasts.ROLL, 1)
