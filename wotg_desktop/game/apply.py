"""Applying a command to a campaign. Nothing else changes one."""

from msgspec import Struct

from wotg_desktop.game.auto_advance import auto_advance
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.events import Event


class Step(Struct, frozen=True):
    state: Campaign
    label: str
    events: tuple[Event, ...] = ()


def apply(state: Campaign, command: Command, now: str = "", *, silent: bool = False) -> Step:
    """The campaign after a command, or a Refusal. `now` is the time, as ISO 8601 with its offset.

    With `silent` the rules are the same, but nothing is worded for the log or kept for the screen.
    """
    draft = Draft(state, now, silent=silent)
    if state.critical and not state.task:
        draft.set(critical=None)
    label = command.run(draft)
    auto_advance(draft)
    return Step(draft.state, label, tuple(draft.events))
