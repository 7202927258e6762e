"""Full and free actions. Passing a table limit is allowed, with a warning."""

from collections.abc import Iterable

from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.gear import Weapon, WeaponKind
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import counted


def cannot_attack(character: Character) -> tuple[str, ...]:
    return tuple(
        f"{character.does('is')} {kind.state} and cannot attack" for kind in character.under if kind.holds
    )


def too_far(attacker: Character, weapon: Weapon, targets: Iterable[Character]) -> tuple[str, ...]:
    apart = () if weapon.kind is WeaponKind.RANGED else (attacker, *targets)
    return tuple(
        f"{each.does('is')} {counted(each.yards_away, 'yard')} away" for each in apart if each.yards_away
    )


def limits_passed(state: Campaign, who: str, *, full: bool, attack: bool = False) -> tuple[str, ...]:
    character = state.character(who)
    found = []
    if character.is_down:
        found.append(f"{character.does('is')} {character.health_word(state.table)}")
    if attack:
        found += cannot_attack(character)
    if state.fight and (place := state.fight.place(who)):
        if full and not place.full and place.extra:
            found.append(f"{character.possessive} extra action comes after everyone has acted")
        elif not (place.full if full else place.free):
            found.append(f"{character.does('has')} no {'full' if full else 'free'} action left")
        elif full and state.fight.turn != who:
            found.append(f"it is not {character.possessive} turn")
    return tuple(found)


def warning(passed: tuple[str, ...]) -> str:
    text = "; ".join(passed)
    return "It" + text[2:] if text.startswith("it is not") else text


def spend_action(draft: Draft, who: str, *, full: bool, attack: bool = False) -> None:
    draft.warn(who, limits_passed(draft.state, who, full=full, attack=attack))
    fight = draft.state.fight
    if not fight or not (place := fight.place(who)):
        return
    if not full:
        draft.set_place(who, free=max(place.free - 1, 0))
    elif place.full:
        draft.set_place(who, full=place.full - 1)
    else:
        draft.set_place(who, extra=max(place.extra - 1, 0))


class SetActions(Command, frozen=True):
    who: str
    full: int
    free: int

    def run(self, draft: Draft) -> str:
        if not draft.fight.place(self.who):
            raise Refusal(f"{draft[self.who].does('is')} not in the fight.")
        full, free = (limits.within("Actions", count, 0, limits.RATING) for count in (self.full, self.free))
        draft.set_place(self.who, full=full, free=free)
        draft.tell(
            f"{draft[self.who].does('has')} {counted(full, 'full action')} and {free} free left.", self.who
        )
        return f"{draft[self.who].possessive} actions"
