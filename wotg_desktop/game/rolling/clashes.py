"""Keeping how an attack or an opposed roll went, so that it can stay on screen once it is over."""

from msgspec.structs import replace

from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.state.tasks import Clash, Exchange
from wotg_desktop.rules.modifiers import Part


def _earlier(draft: Draft, serial: int) -> tuple[Clash, ...]:
    return tuple(each for each in draft.state.clashes if each.serial == serial)


def _put(draft: Draft, *clashes: Clash) -> None:
    """An attack that waits behind this one keeps its own."""
    waiting = (each for each in draft.state.open_clashes if each.serial != clashes[0].serial)
    draft.set(clashes=(*waiting, *clashes))


def keep(draft: Draft, clash: Clash) -> None:
    """Of an attack's earlier targets, only the outcome is kept."""
    if draft.silent:
        return
    earlier = (replace(each, active=None, passive=None, damage=()) for each in _earlier(draft, clash.serial))
    _put(draft, *earlier, clash)


def keep_damage(draft: Draft, exchange: Exchange, parts: tuple[Part, ...], taken: int) -> None:
    if draft.silent:
        return
    # A hit that the GM only calls out has had no rolls.
    *earlier, clash = _earlier(draft, exchange.serial) or (
        Clash(exchange.serial, exchange.attacker, exchange.target),
    )
    health = draft[exchange.target].health_word(draft.state.table) if exchange.target else ""
    _put(draft, *earlier, replace(clash, damage=parts, taken=taken, health=health))


def keep_effect(draft: Draft, serial: int, effect: str) -> None:
    """A foe on paper has no row to show it in, and the GM must be told."""
    if kept := _earlier(draft, serial):
        _put(draft, *kept[:-1], replace(kept[-1], verdict=f"{kept[-1].verdict} · {effect}"))
