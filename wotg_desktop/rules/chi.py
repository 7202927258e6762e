"""Chi: what it costs, how it is paid, and how it returns."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.limits import Amount
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import listed

Pools = Mapping[Colour, int]

RECOVERY_DIFFICULTY = 18

_COLOURS = tuple(Colour)
_JADE_LAST = sorted(Colour, key=lambda colour: colour is Colour.JADE)


class Chi(Struct, frozen=True):
    amount: Amount = 0
    colour: Colour | None = None  # None is Any Chi.

    def __str__(self) -> str:
        return f"{self.amount} {self.colour.label if self.colour else 'Any'}"


class Cost(Struct, frozen=True):
    amount: Amount = 0
    colour: Colour | None = None  # None is Any Chi.
    up_to: Amount = 0  # Above `amount`, the payer picks how much of the first colour.
    plus: Annotated[tuple[Chi, ...], Meta(max_length=len(Colour) + 1)] = ()
    joss: Amount = 0
    joss_kind: Joss | None = None  # None is either.
    each_round: bool = False  # The same price keeps it up.

    @property
    def parts(self) -> tuple[Chi, ...]:
        return tuple(part for part in (Chi(self.amount, self.colour), *self.plus) if part.amount)

    @property
    def is_range(self) -> bool:
        return self.up_to > self.amount

    @property
    def price(self) -> str:
        """As a sentence names it."""
        return str(self) if self.joss or self.each_round else f"{self} chi"

    def at(self, points: int) -> "Cost":
        """With this much picked from its range."""
        if not self.is_range:
            return self
        return replace(self, amount=limits.within("The chi paid", points, self.amount, self.up_to), up_to=0)

    def __str__(self) -> str:
        parts = [*map(str, self.parts)]
        if self.is_range:
            parts[: 1 if self.amount else 0] = [f"{self.amount}–{Chi(self.up_to, self.colour)}"]
        if self.joss:
            parts.append(f"{self.joss} {self.joss_kind.label if self.joss_kind else 'Joss'}")
        return (" + ".join(parts) or "free") + (" a round" if self.each_round else "")


@lru_cache(maxsize=256)
def _needs(cost: Cost) -> tuple[Pools, int]:
    """The chi that must be of a colour, and how much may be of any."""
    named: dict[Colour, int] = {}
    for part in cost.parts:
        if part.colour:
            named[part.colour] = named.get(part.colour, 0) + part.amount
    return named, sum(part.amount for part in cost.parts if not part.colour)


def any_chi(cost: Cost) -> int:
    return _needs(cost)[1]


def shortfall(pools: Pools, cost: Cost) -> str:
    """What there is too little of, such as "1 Jade". Empty if the chi can be paid."""
    named, free = _needs(cost)
    for colour, amount in named.items():
        if pools[colour] < amount:
            return f"{pools[colour]} {colour.label}"
    return f"{sum(pools.values())} chi" if free and sum(pools.values()) < free + sum(named.values()) else ""


def lacking(pools: Pools, cost: Cost) -> list[Chi]:
    """The least chi that would have to be gained before it could be paid."""
    named, free = _needs(cost)
    short = [
        Chi(amount - pools[colour], colour) for colour, amount in named.items() if amount > pools[colour]
    ]
    spare = sum(max(pools[colour] - named.get(colour, 0), 0) for colour in Colour)
    return [*short, Chi(free - spare)] if free > spare else short


def can_pay(pools: Pools, cost: Cost) -> bool:
    return not shortfall(pools, cost)


def propose_payment(pools: Pools, cost: Cost) -> dict[Colour, int]:
    """Any Chi comes point by point from the fullest pool. Jade heals, so it goes last among equals."""
    if there := shortfall(pools, cost):
        raise Refusal(f"That costs {cost.price}, with only {there} to pay it.")
    named, free = _needs(cost)
    paid = {**dict.fromkeys(_COLOURS, 0), **named}
    for _ in range(free):
        paid[max(_JADE_LAST, key=lambda colour: pools[colour] - paid[colour])] += 1
    return {colour: amount for colour, amount in paid.items() if amount}


def ways_to_pay(pools: Pools, cost: Cost) -> Iterator[dict[Colour, int]]:
    """Every mix of colours that pays the cost's chi."""
    named, free = _needs(cost)
    for mix in _mixes(
        {colour: pools[colour] - named.get(colour, 0) for colour in Colour}, free, tuple(Colour)
    ):
        yield {c: named.get(c, 0) + mix.get(c, 0) for c in Colour if c in named or c in mix}


def _mixes(pools: Pools, amount: int, colours: Sequence[Colour]) -> Iterator[dict[Colour, int]]:
    if not amount:
        yield {}
    elif sum(pools[colour] for colour in colours) >= amount:
        first, rest = colours[0], colours[1:]
        for share in range(min(pools[first], amount), -1, -1):
            for others in _mixes(pools, amount - share, rest):
                yield {first: share, **others} if share else others


def check_payment(pools: Pools, cost: Cost, payment: Pools) -> None:
    named, free = _needs(cost)
    for colour, amount in payment.items():
        if not 0 <= amount <= pools[colour]:
            raise Refusal(f"There is only {pools[colour]} {colour.label} chi to pay with.")
    if sum(payment.values()) != free + sum(named.values()):
        raise Refusal(f"That costs {cost.price}, and this pays {sum(payment.values())}.")
    for colour, amount in named.items():
        if payment.get(colour, 0) < amount:
            raise Refusal(f"This must be paid in {colour.label} chi.")


def payment_text(payment: Pools) -> str:
    return listed(f"{payment[colour]} {colour.label}" for colour in _COLOURS if payment.get(colour))


def returning(order: Sequence[Colour], lost: int) -> tuple[Colour, ...]:
    """The colours that still return when the last `lost` of the order do not."""
    return tuple(order[: max(len(order) - lost, 0)])


def topped_up(now: int, gain: int, maximum: int) -> int:
    """A pool at or above its maximum stays as it is."""
    return max(now, min(now + gain, maximum))
