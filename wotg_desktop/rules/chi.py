"""Chi: what it costs, how it is paid, and how it returns."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from wotg_desktop.rules.limits import Amount
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.text.words import listed

Pools = Mapping[Colour, int]

RECOVERY_DIFFICULTY = 18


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

    def __str__(self) -> str:
        parts = [*map(str, self.parts)]
        if self.is_range:
            parts[: 1 if self.amount else 0] = [f"{self.amount}–{Chi(self.up_to, self.colour)}"]
        if self.joss:
            parts.append(f"{self.joss} {self.joss_kind.label if self.joss_kind else 'Joss'}")
        return (" + ".join(parts) or "free") + (" a round" if self.each_round else "")


def can_pay(pools: Pools, cost: Cost) -> bool:
    return (pools[cost.colour] if cost.colour else sum(pools.values())) >= cost.amount


def propose_payment(pools: Pools, cost: Cost) -> dict[Colour, int]:
    """Point by point from the fullest pool. Jade heals, so it goes last among equals."""
    if not can_pay(pools, cost):
        there = f"{pools[cost.colour]} {cost.colour.label}" if cost.colour else f"{sum(pools.values())} chi"
        raise Refusal(f"That costs {cost} chi, with only {there} to pay it.")
    if cost.colour:
        return {cost.colour: cost.amount} if cost.amount else {}
    paid = dict.fromkeys(Colour, 0)
    for _ in range(cost.amount):
        paid[max(Colour, key=lambda colour: (pools[colour] - paid[colour], colour is not Colour.JADE))] += 1
    return {colour: amount for colour, amount in paid.items() if amount}


def payments(
    pools: Pools, amount: int, colours: Sequence[Colour] = tuple(Colour)
) -> Iterator[dict[Colour, int]]:
    """Every mix of colours that pays this much Any Chi."""
    if not amount:
        yield {}
    elif sum(pools[colour] for colour in colours) >= amount:
        first, rest = colours[0], colours[1:]
        for share in range(min(pools[first], amount), -1, -1):
            for others in payments(pools, amount - share, rest):
                yield {first: share, **others} if share else others


def check_payment(pools: Pools, cost: Cost, payment: Pools) -> None:
    for colour, amount in payment.items():
        if not 0 <= amount <= pools[colour]:
            raise Refusal(f"There is only {pools[colour]} {colour.label} chi to pay with.")
        if amount and cost.colour and colour is not cost.colour:
            raise Refusal(f"This must be paid in {cost.colour.label} chi.")
    if sum(payment.values()) != cost.amount:
        raise Refusal(f"That costs {cost} chi, and this pays {sum(payment.values())}.")


def payment_text(payment: Pools) -> str:
    return listed(f"{payment[colour]} {colour.label}" for colour in Colour if payment.get(colour))


def returning(order: Sequence[Colour], lost: int) -> tuple[Colour, ...]:
    """The colours that still return when the last `lost` of the order do not."""
    return tuple(order[: max(len(order) - lost, 0)])


def topped_up(now: int, gain: int, maximum: int) -> int:
    """A pool at or above its maximum stays as it is."""
    return max(now, min(now + gain, maximum))
