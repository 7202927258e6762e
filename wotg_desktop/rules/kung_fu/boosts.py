"""A technique in force: one record for one payment, kept with its user. What others get is derived."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.kung_fu.abilities import Ability, Modify, When
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics, as_used
from wotg_desktop.rules.limits import Amount, Name
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.skills import Colour


class Served(Struct, frozen=True):
    """One ability of a one-roll technique belongs to a roll or exchange, and is spent for any other."""

    task: int
    slot: Name = ""  # Empty for the whole technique.
    who: Name = ""  # Empty for everyone.


class Payment(Struct, frozen=True):
    """What comes back if the roll that it was paid for is abandoned."""

    task: int
    chi: dict[Colour, Amount] = {}
    joss: dict[Joss, Amount] = {}
    had: dict[Colour, Amount] = {}  # In those pools beforehand, which a transfer can put above the maximum.


class Boost(Struct, frozen=True):
    """A technique or an improvised stunt that is paid for; or, with `by`, the harm that a hit left."""

    name: Name
    mechanics: Mechanics
    id: Amount = 0  # Tells it from its holder's others.
    by: Name = ""  # The id of whoever struck.
    secret: bool = False  # Whoever struck was out of the players' sight.
    points: Amount = 1  # Paid for it, where the cost is a range.
    ally: Name = ""  # The ids of those chosen for it.
    targets: tuple[Name, ...] = ()
    colour: Colour | None = None  # Chosen for a drain.
    met: tuple[Name, ...] = ()  # Its conditions in words that are switched on.
    age: Amount = 0  # Round ends since it was used.
    waits: bool = False  # It was bought for the next round, so the end of this one passes it by.
    due: bool = False  # Its time is up, and it waits to be kept up or let go.
    over: bool = False  # Its time is up, and only what has a time of its own goes on.
    until: dict[Name, Amount] = {}  # For each slot with a time of its own, the age at which that is up.
    served: tuple[Served, ...] = ()
    withheld: tuple[Name, ...] = ()  # Those for whom the GM has ended it.
    paid: Payment | None = None  # Until any of it is delivered.

    @property
    def is_running(self) -> bool:
        return not (self.due or self.over)

    @property
    def is_for_one_roll(self) -> bool:
        return self.mechanics.lasts is Lasts.ROLL

    def is_spent(self, slot: str, who: str, serial: int | None = None) -> bool:
        """For any roll or exchange but the one with this serial."""
        return any(s.task != serial and s.slot in ("", slot) and s.who in ("", who) for s in self.served)

    def rounds_left(self, slot: str) -> int:
        """Of an ability with a time of its own, counting this round."""
        return max(self.until.get(slot, 0) - self.age, 0)


@lru_cache(maxsize=4096)
def slot_of(ability: Ability) -> str:
    """Names an ability within its technique, whatever its place in the list or its size."""
    place = (ability.area, ability.skill or "") if isinstance(ability, Modify) else ()
    return " ".join(map(str, (ability.__struct_config__.tag, ability.whom, ability.when, *place))).strip()


def has_own_time(mechanics: Mechanics, ability: Ability) -> bool:
    """Whether it works for a number of rounds from its moment, and not for as long as its technique."""
    if ability.is_given and (ability.rounds or ability.when is not When.USED):
        return True
    return mechanics.lasts is Lasts.ROLL and ability.when is When.USED and ability.shapes_no_roll


def corrected(boost: Boost, mechanics: Mechanics) -> Boost:
    """The boost once its technique is edited. Whether it is for one roll does not change."""
    old, new = boost.mechanics, as_used(mechanics)
    if Lasts.ROLL in (old.lasts, new.lasts):
        new = replace(new, lasts=old.lasts, rounds=old.rounds)
    if boost.due and not new.channel:  # The text may be half typed, and the question must not vanish.
        new = replace(new, channel=old.channel)
    was, now = ({each.only_if.words for each in m.abilities} - {""} for m in (old, new))
    # Conditions that were all switched on stay on when they are reworded.
    reworded = boost.met and now and was <= {*boost.met}
    met = tuple(sorted({*boost.met} - was | now)) if reworded else boost.met
    timed = (each for each in new.abilities if each.when is When.USED and has_own_time(new, each))
    until = {slot_of(each): max(each.rounds.number, 1) if each.rounds else 1 for each in timed}
    return replace(boost, mechanics=new, met=met, until=until | boost.until)


def aged(boost: Boost) -> Boost:
    """The boost one round later."""
    if boost.waits:
        return replace(boost, waits=False)
    mechanics, older = boost.mechanics, replace(boost, age=min(boost.age + 1, limits.AMOUNT))
    if mechanics.lasts is Lasts.SCENE or (mechanics.lasts is Lasts.ROUND and older.age < mechanics.rounds):
        return older
    keepable = bool(mechanics.channel) and not (boost.over or boost.by)
    return replace(older, due=keepable, over=not keepable)


def away_from_the_table(boosts: tuple[Boost, ...]) -> tuple[Boost, ...]:
    """For a file or another campaign, where this one's rolls mean nothing."""
    return tuple(
        replace(each, id=number, paid=None, served=tuple(replace(s, task=0) for s in each.served))
        for number, each in enumerate(boosts, 1)
    )
