"""Whom an action is for. A selection made by hand always wins; otherwise the fight suggests someone."""

from enum import Enum, auto

from wotg_desktop.game.core import order
from wotg_desktop.game.prompts.choices import TopicId
from wotg_desktop.models.store import Store
from wotg_desktop.rules.character import Character


class Purpose(Enum):
    ATTACK = auto()  # Who makes it.
    DAMAGE = auto()
    EFFECT = auto()
    KUNG_FU = auto()
    CRITICAL_FAILURE = auto()
    ACT_NOW = auto()


def subject(store: Store, purpose: Purpose) -> tuple[str, ...]:
    """Those whom the action is for. Where it takes one person, that is the last."""
    state, selection = store.state, store.selection
    turn = state.fight.turn if state.fight else None
    if purpose is Purpose.ATTACK and turn and len(selection) > 1:
        return (turn,)  # Several people selected can only be the targets.
    if store.by_hand:
        return selection
    return tuple(filter(None, _suggested(store, purpose))) or selection


def subject_of(store: Store, purpose: Purpose) -> Character:
    return store.state.character(subject(store, purpose)[-1])


def _suggested(store: Store, purpose: Purpose) -> list[str | None]:
    state, fight = store.state, store.state.fight
    match purpose:
        case Purpose.DAMAGE if fight and fight.just_attacked:
            return [fight.last_target]
        case Purpose.EFFECT if (
            fight and fight.just_attacked and (place := fight.place(fight.turn)) and not place.full
        ):
            return [fight.last_target] if fight.targets.get(place.who) == fight.last_target else []
        case Purpose.KUNG_FU if state.task:
            return [store.prompt.who]
        case Purpose.CRITICAL_FAILURE if state.last and state.last.failed:
            return [state.last.who]
        case Purpose.ACT_NOW:
            held = [place.who for place in order.holding(state)]
            return [] if store.actor.id in held else [*held]
    return []


def is_about_the_hit(store: Store) -> bool:
    """Whether an effect is for the hit that is waiting to pick one."""
    return not store.by_hand and any(topic.id is TopicId.EFFECT for topic in store.prompt.topics)
