"""Who has what from the techniques in force. It is all derived from the records that their users keep."""

from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.core.sides import allies_of, same_side
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.abilities import Ability, OnlyIf, OwnWeapon, StopChi, When, Whom
from wotg_desktop.rules.kung_fu.boosts import Boost, has_own_time, slot_of
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.working import Facing, applies, at_worth, could_apply, is_variable, worth
from wotg_desktop.rules.skills import Colour


class Held(Struct, frozen=True):
    """One ability that someone has now, as if it were their own."""

    user: Character  # Who keeps the record.
    boost: Boost
    slot: str
    ability: Ability
    once: bool  # The first roll that it serves spends it.

    def at_worth(self, state: Campaign, weapon: Weapon | None = None) -> Ability:
        """With its user's numbers."""
        if not is_variable(self.ability):
            return self.ability
        user = self.user
        return at_worth(
            self.ability, partial(worth, user.sheet, weapon or user.held, state.table, self.boost)
        )


class _Part(Struct, frozen=True):
    """One way in which an ability reaches someone."""

    ability: Ability
    slot: str
    whom: Whom  # Who holds it. One that hinders the other side of an exchange is held by its user.
    as_held: Ability
    timed: bool


@lru_cache(maxsize=2048)
def _parts(mechanics: Mechanics) -> tuple[_Part, ...]:
    """An ability that a hit or a defence sets off has two: the wait for that, and what is then gained."""
    found = []
    for each in mechanics.abilities:
        slot, timed = slot_of(each), has_own_time(mechanics, each)
        if each.when is not When.USED:
            found.append(_Part(each, slot, Whom.USER, each, False))
        if each.is_given and (each.when is When.USED or not each.is_hostile):
            only_if = OnlyIf() if each.is_hostile or each.when is not When.USED else each.only_if
            own = replace(each, whom=Whom.USER, when=When.USED, rounds=None, only_if=only_if)
            found.append(_Part(each, slot, each.whom, own, timed))
        elif each.STANDING and each.when is When.USED:
            found.append(_Part(each, slot, Whom.USER, each, timed))
    return tuple(found)


def _reaches(user: Character, boost: Boost, part: _Part, holder: Character) -> bool:
    if holder.id in boost.withheld:
        return False
    if part.whom is Whom.USER:
        return holder is user
    if part.whom is Whom.ALLIES:
        return holder is not user and same_side(holder, user) and not holder.vitals.away
    if part.whom is Whom.ALLY:
        return holder.id == boost.ally and (holder is user or same_side(holder, user))
    facing = Facing(holder.sheet.mob is not None)
    return holder.id in boost.targets and could_apply(part.ability.only_if, user.held, facing)


def _from(user: Character, boost: Boost, holder: Character, serial: int | None) -> Iterator[Held]:
    for part in _parts(boost.mechanics):
        if part.timed:
            lives = boost.rounds_left(part.slot) > 0
        else:
            lives = boost.is_running and not (boost.served and boost.is_spent(part.slot, holder.id, serial))
        if lives and _reaches(user, boost, part, holder):
            yield Held(user, boost, part.slot, part.as_held, boost.is_for_one_roll and not part.timed)


_GIVERS: list[tuple[dict[str, Character], tuple[Character, ...]]] = []  # The last answer.


def givers(state: Campaign) -> tuple[Character, ...]:
    """Those with a technique in force that can reach someone else."""
    if not (_GIVERS and _GIVERS[0][0] is state.characters):
        found = {c.id: c for c in state.characters.values() for b in c.vitals.boosts if b.mechanics.has_gifts}
        _GIVERS[:] = [(state.characters, tuple(found.values()))]
    return _GIVERS[0][1]


def held_by(state: Campaign, who: str, serial: int | None = None) -> list[Held]:
    """All that someone has for the roll or exchange with this serial, or between rolls. Their own is last."""
    holder = state.character(who)
    found: list[Held] = []
    for user in givers(state):
        for boost in user.vitals.boosts if user is not holder else ():
            found += _from(user, boost, holder, serial)
    for boost in holder.vitals.boosts:
        found += _from(holder, boost, holder, serial)
    return found


def unspent(state: Campaign, user: Character, boost: Boost) -> list[Held]:
    """What a record still has for anyone, in a roll under way or a later one."""
    others = [state.characters[who] for who in (boost.ally, *boost.targets) if who in state.characters]
    holders = [user, *others, *allies_of(state, user)] if boost.mechanics.has_gifts else [user]
    serials = {None, *(task.serial for task in state.pending)} if boost.served else {None}
    return [held for holder in holders for serial in serials for held in _from(user, boost, holder, serial)]


def only_reminds(boost: Boost) -> bool:
    """Whether nothing in it waits for a roll, so that the next one takes its reminders with it."""
    return all(part.timed for part in _parts(boost.mechanics))


def is_finished(state: Campaign, user: Character, boost: Boost) -> bool:
    if boost.due or any(map(boost.rounds_left, boost.until)):
        return False
    if boost.over:
        return True
    mechanics, open_rolls = boost.mechanics, {task.serial for task in state.pending}
    if mechanics.lasts is not Lasts.ROLL:
        return False
    if (boost.paid and boost.paid.task in open_rolls) or any(s.task in open_rolls for s in boost.served):
        return False
    if only_reminds(boost):
        return bool(boost.served) or not mechanics.reminders
    return bool(boost.served or mechanics.has_gifts) and not unspent(state, user, boost)


def weapon_among(character: Character, abilities: list[Held], *, attacking: bool) -> Weapon:
    """A technique's own weapon, or else what is in hand. One that lasts one roll is for an attack."""
    for held in reversed(abilities):
        own = held.ability
        if not isinstance(own, OwnWeapon) or own.is_given or (held.once and not attacking):
            continue
        if own.only_if.words in ("", *held.boost.met):
            return own.weapon(held.boost.name)
    return character.held


def weapon_of(state: Campaign, who: str, *, attacking: bool = False) -> Weapon:
    """Between rolls."""
    return weapon_among(state.character(who), held_by(state, who), attacking=attacking)


def regaining(state: Campaign, who: str) -> tuple[Colour, ...]:
    """The colours that return at the end of a round."""
    character = state.character(who)
    stopped = {
        held.ability.colour
        for held in held_by(state, who)
        if isinstance(held.ability, StopChi)
        and not held.ability.is_given
        and applies(held.ability.only_if, character.held, held.boost.met, Facing(False, False))
    }
    return () if None in stopped else tuple(c for c in character.regaining(state.table) if c not in stopped)


class InForce(Struct, frozen=True):
    """A technique as someone's sheet and row list it."""

    boost: Boost
    source: str  # The id of whoever it comes from, if that is someone else.
    abilities: tuple[Ability, ...]  # What is left of it.
    time_left: str


def listed_for(state: Campaign, who: str) -> list[InForce]:
    character, serial = state.character(who), state.task.serial if state.task else None
    found = []
    for boost in character.vitals.boosts:
        left = unspent(state, character, boost)
        slots = {held.slot for held in left}
        whole = boost.is_running and not boost.is_for_one_roll
        abilities = (
            each for each in boost.mechanics.abilities if whole or boost.due or slot_of(each) in slots
        )
        found.append(InForce(boost, boost.by, tuple(abilities), _time_left(boost, left, serial)))
    gifts: dict[tuple[str, int], list[Held]] = {}
    for held in held_by(state, who, serial):
        if held.user is not character:
            gifts.setdefault((held.user.id, held.boost.id), []).append(held)
    for (giver, _), given in gifts.items():
        boost, worths = given[0].boost, tuple(held.at_worth(state) for held in given)
        found.append(InForce(boost, giver, worths, _time_left(boost, given, serial)))
    return found


def _time_left(boost: Boost, left: list[Held], serial: int | None) -> str:
    mechanics = boost.mechanics
    if boost.due:
        return "waiting to be kept up"
    timed = [boost.rounds_left(held.slot) for held in left]
    if timed and all(timed):
        rounds = max(timed)
    elif mechanics.lasts is Lasts.ROUND:
        rounds = mechanics.rounds - boost.age
    elif mechanics.lasts is Lasts.SCENE:
        return "the scene"
    else:
        tasks = [*(each.task for each in boost.served), *([boost.paid.task] if boost.paid else [])]
        return "this roll" if serial in tasks else "next roll"
    return f"{rounds} rounds" if rounds > 1 else "this round"
