"""Keeping hidden foes secret: which rolls would reveal one, and the fight without them."""

from itertools import takewhile

from msgspec.structs import replace

from wotg_desktop.game.core import order
from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.state.campaign import Campaign, Fight
from wotg_desktop.game.state.tasks import Check, Exchange, Group, Stage, Task


def parties(task: Task) -> tuple[str | None, ...]:
    if isinstance(task, Exchange):
        return (task.attacker, task.target)
    if isinstance(task, Group):
        return task.everyone
    return (task.who, task.opponent) if isinstance(task, Check) else (task.who,)


def is_secret(task: Task, unseen: set[str]) -> bool:
    if isinstance(task, Exchange) and task.stage is Stage.ATTACK:
        return task.attacker in unseen or unseen.issuperset(task.targets)
    return not unseen.isdisjoint(parties(task))


def seen_fight(state: Campaign, unseen: set[str], marker: str | None) -> Fight | None:
    """The fight as it would stand with nobody hidden in it. `marker` is the turn that was last shown."""
    if not (fight := state.fight):
        return None
    seen = replace(fight, order=tuple(place for place in fight.order if place.who not in unseen))
    draft = Draft(replace(state, fight=seen))
    if not fight.begun and order.anyone_standing(draft.state) and not order.without_initiative(draft.state):
        order.begin_round(draft)
        return draft.fight
    if fight.turn not in unseen:
        return seen
    waiting = [who for who in fight.interrupted if who not in unseen]
    earlier = {p.who for p in takewhile(lambda p: p.who != fight.turn, fight.order)}
    passed = (p for p in reversed(seen.order) if p.acted or p.who in earlier)
    previous = seen.place(marker) or next(passed, None)
    if not waiting and previous and previous.acted:
        return replace(seen, turn=previous.who)
    following = order.up_next(draft.state) or next((p for p in reversed(seen.order) if p.acted), None)
    return replace(seen, turn=following.who if following else None)
