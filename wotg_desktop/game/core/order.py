"""The order of a fight: who comes next, and moving within it."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from wotg_desktop.game.core.delivery import deliver
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.in_force import weapon_of
from wotg_desktop.game.core.new_rolls import new_roll
from wotg_desktop.game.core.resources import names
from wotg_desktop.game.core.roll_totals import totals_of, unknown_to_caller
from wotg_desktop.game.state.campaign import FULL_ACTIONS, Campaign, Place
from wotg_desktop.game.state.events import EventKind, Tone, roll_call
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.modifiers import Part, total_of
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.skills import Attribute, Skill


def rank(state: Campaign, place: Place) -> tuple[bool, int, int, bool, tuple[int, int]]:
    """Highest Initiative first, then higher Speed, then heroes, then whoever joined first.

    Those with none come last, and stay in the order that they are in.
    """
    sheet, joined = state.characters[place.who].sheet, (place.joined, 0)
    if place.initiative is None:
        return (True, 0, 0, False, (0, 0))
    if state.characters[place.who].vitals.band:  # A band stands together, where its first member would.
        first = min(band_of(state, place.who) or [place], key=lambda each: each.joined)
        sheet, joined = state.characters[first.who].sheet, (first.joined, place.joined)
    return (False, -place.initiative, -sheet.attribute(Attribute.SPEED), not sheet.is_hero, joined)


def _band(character: Character) -> tuple[str, bool, Side]:
    """Hidden members roll apart, so that they shift nobody's dice or place. So do those on another side."""
    return character.vitals.band, character.vitals.hidden, character.sheet.side


def in_bands(state: Campaign, order: list[str]) -> list[tuple[str, ...]]:
    """Those of a band who stand together in this order make one group."""
    groups: list[tuple[str, ...]] = []
    last = None
    for who in order:
        band = _band(state.characters[who])
        if state.fight and band[0] and band == last:
            groups[-1] += (who,)
        else:
            groups.append((who,))
        last = band
    return groups


def band_of(state: Campaign, who: str) -> list[Place]:
    """Those in the fight who share this fighter's Initiative, with the fighter. Empty for most."""
    band = _band(state.characters[who])
    order = state.fight.order if state.fight and band[0] else ()
    return [place for place in order if _band(state.characters[place.who]) == band]


def leader(state: Campaign, who: str, among: Sequence[str]) -> str:
    """Who rolls for a band: the first of those whom wounds and effects hinder least."""
    if not (band := _band(state.characters[who]))[0]:
        return who
    members = (each for each in among if _band(state.characters[each]) == band)
    return max(members, key=lambda each: min([0, *(part.value for part in initiative_parts(state, each))]))


def initiative_parts(state: Campaign, who: str) -> tuple[Part, ...]:
    return totals_of(state, new_roll(state.character(who), Skill.INITIATIVE)).modifiers


def note_bonus(draft: Draft, who: str, parts: Sequence[Part]) -> None:
    """Keep the best bonus in their Initiative, which one that is improvised later must beat."""
    weapon = weapon_of(draft.state, who).name if draft.state.table.weapon_on_top else None
    draft.set_place(who, bonus=max([0, *(part.value for part in parts if part.name != weapon)]))


def standing(state: Campaign) -> list[Place]:
    order = state.fight.order if state.fight else ()
    return [place for place in order if not state.characters[place.who].is_down]


def without_initiative(state: Campaign) -> list[Place]:
    order = state.fight.order if state.fight else ()
    return [p for p in order if p.initiative is None and not p.acted and not state.characters[p.who].is_down]


def holding(state: Campaign) -> list[Place]:
    order = state.fight.order if state.fight else ()
    return [p for p in order if p.held is not None and not state.characters[p.who].is_down]


def anyone_standing(state: Campaign) -> bool:
    return any(not state.characters[p.who].is_down for p in (state.fight.order if state.fight else ()))


def up_next(state: Campaign) -> Place | None:
    """Whose turn follows the present one. None when the round would end."""
    if not (fight := state.fight):
        return None
    resumed = filter(None, map(fight.place, reversed(fight.interrupted)))
    waiting = (
        p for p in chain(resumed, fight.order) if not p.acted and p.held is None and p.who != fight.turn
    )
    extras = (p for p in fight.order if p.extra)
    return next((p for p in chain(waiting, extras) if not state.characters[p.who].is_down), None)


def pass_turn(draft: Draft) -> Place | None:
    """Give the turn to whoever is next. The caller has dealt with whoever had it."""
    draft.set(last=None, clashes=draft.state.open_clashes, report=None)
    place = up_next(draft.state)
    who = place.who if place else None
    if place and (place.acted or place.held is not None):
        kept = 0 if place.acted else place.full  # A turn still held is taken along with it.
        draft.set_place(place.who, acted=False, held=None, extra=place.extra - 1, full=kept + 1)
        draft.say(place.who, "takes", "an extra action", tone=Tone.QUIET)
    draft.set_fight(
        turn=who,
        just_attacked=False,
        interrupted=tuple(each for each in draft.fight.interrupted if each != who),
    )
    return place


def _with_count(name: str, count: int | None) -> str:
    """Guard 2 on 24 must not read as "Guard 2 24"."""
    return name if count is None else f"{name} on {count}" if name[-1].isdigit() else f"{name} {count}"


def _tell_the_order(draft: Draft) -> None:
    able = [(draft[place.who], place.initiative) for place in standing(draft.state)]
    every = [_with_count(each.name, count) for each, count in able]
    seen, number = (
        {each.id: each.as_seen.name for each, _ in able if not each.vitals.hidden},
        draft.fight.round,
    )
    draft.tell(roll_call(number, every), tone=Tone.QUIET, kind=EventKind.ROLL_CALL)
    draft.amend_event(public=roll_call(number, seen.values()), seen=seen)


def begin_round(draft: Draft) -> None:
    state = draft.state
    draft.set_fight(order=tuple(sorted(draft.fight.order, key=lambda place: rank(state, place))), begun=True)
    if not draft.silent:
        _tell_the_order(draft)
    rolled = draft.state.last
    pass_turn(draft)
    if len(draft.fight.order) == 1:  # A player alone has yet to tell the GM their Initiative.
        draft.set(last=rolled)


def place_of(draft: Draft, who: str) -> Place:
    if not (place := draft.fight.place(who)):
        raise Refusal(f"{draft[who].does('is')} not in the fight.")
    return place


def _index_for(state: Campaign, place: Place, others: list[Place]) -> int:
    """Before the first who ranks lower. A hidden foe that the GM moved up never pulls anyone along."""
    own, index = rank(state, place), 0
    for after, other in enumerate(others, 1):
        hidden = state.characters[other.who].vitals.hidden
        if rank(state, other) < own:
            index = after
        elif not hidden:
            break
    return index


def set_initiative(draft: Draft, who: str, initiative: int) -> None:
    """For them and their band. In mid-round only they move, so the turn and the GM's own reordering stand."""
    limits.within("Initiative", initiative, -limits.AMOUNT, limits.AMOUNT)
    for each in [place.who for place in band_of(draft.state, draft[who].id)] or [who]:
        _set_one(draft, each, initiative)


def _set_one(draft: Draft, who: str, initiative: int) -> None:
    place = replace(place_of(draft, who), initiative=initiative)
    if not draft.fight.begun:
        draft.set_place(who, initiative=initiative)
        return
    others = [p for p in draft.fight.order if p.who != who]
    index = _index_for(draft.state, place, others)
    draft.set_fight(order=(*others[:index], place, *others[index:]))
    if draft.fight.turn is None and not place.acted:
        pass_turn(draft)


def drop_out(draft: Draft, who: tuple[str, ...]) -> None:
    """Take people out of the order. If it was the turn of one of them, it passes on."""
    if not (fight := draft.state.fight):
        return
    # Someone who leaves on their turn, with their action spent, has had that turn.
    leaving = [
        replace(place, acted=place.acted or (place.who == fight.turn and not place.full))
        for place in fight.order
        if place.who in who
    ]
    draft.set_fight(
        order=tuple(place for place in fight.order if place.who not in who),
        departed=(*fight.departed, *leaving),
        interrupted=tuple(each for each in fight.interrupted if each not in who),
        last_target=None if fight.last_target in who else fight.last_target,
        targets={attacker: target for attacker, target in fight.targets.items() if target not in who},
    )
    if fight.turn in who:
        pass_turn(draft)


def why_no_turn(state: Campaign, character: Character) -> str:
    return (
        f"{character.does('is')} {character.health_word(state.table)}, and has no turn"
        if character.is_down
        else ""
    )


def _reopen_turn(draft: Draft, place: Place) -> None:
    character = draft[place.who]
    if why := why_no_turn(draft.state, character):
        raise Refusal(f"{why}.")
    if place.acted:
        draft.warn(place.who, [f"{character.does('has')} already acted"])


class SetInitiative(Command, frozen=True):
    who: str
    initiative: int

    def run(self, draft: Draft) -> str:
        roll = new_roll(draft[self.who], Skill.INITIATIVE)
        total = self.initiative + total_of(unknown_to_caller(draft.state, roll))
        if place_of(draft, self.who).initiative is None:  # The total that is called has their kung fu in it.
            note_bonus(draft, self.who, initiative_parts(draft.state, self.who))
            deliver(draft, None, roll)
        set_initiative(draft, self.who, total)
        text = f"{draft[self.who].possessive} Initiative is {total}"
        if draft.fight.begun:
            draft.tell(f"{text}.", self.who, tone=Tone.QUIET)
        return text if total == self.initiative else f"{text} (called {self.initiative})"


class MoveInOrder(Command, frozen=True):
    who: str
    index: int

    def run(self, draft: Draft) -> str:
        place, character = place_of(draft, self.who), draft[self.who]
        others = [each for each in draft.fight.order if each is not place]
        if not 0 <= self.index <= len(others):
            raise Refusal(f"{character.does('is')} already {'first' if self.index < 0 else 'last'}.")
        if not draft.fight.begun and place.initiative is not None:
            raise Refusal(
                f"{character.possessive} Initiative sets their place. Move them once the round begins."
            )
        order = (*others[: self.index], place, *others[self.index :])
        if order != draft.fight.order:
            draft.set_fight(order=order)
            draft.tell(
                f"{character.does('moves')} to place {self.index + 1} in the order.",
                self.who,
                tone=Tone.QUIET,
            )
            draft.keep_from_players()
            _settle_a_tie_for_first(draft)
        return f"Moving {character.name} in the order"


def _settle_a_tie_for_first(draft: Draft) -> None:
    """The round begins with the last number, so this tie can be reordered only once someone has the turn."""
    fight, able = draft.fight, standing(draft.state)
    own = fight.place(fight.turn)
    untouched = not (
        draft.state.task or fight.interrupted or any(p.acted or p.held is not None for p in able)
    )
    if own and able and untouched and own.full == FULL_ACTIONS and able[0].initiative == own.initiative:
        draft.set_fight(turn=able[0].who)


class HoldTurn(Command, frozen=True):
    who: str
    note: str = ""

    def run(self, draft: Draft) -> str:
        place, character = place_of(draft, self.who), draft[self.who]
        note = limits.short_enough("The note", self.note.strip(), limits.NAME_LENGTH)
        if not draft.fight.begun:
            raise Refusal("A turn can be held once Initiative is in.")
        _reopen_turn(draft, place)
        draft.set_place(self.who, held=note, acted=False)
        draft.say(self.who, "holds", "their turn")
        if note:  # It may name a hidden foe.
            draft.amend_event(text=f"{character.does('holds')} their turn: {note}.")
        if draft.fight.turn == self.who:
            pass_turn(draft)
        return f"{character.does('holds')} their turn"


class ActNow(Command, frozen=True):
    """Give someone the turn. Whoever had it carries on afterwards."""

    who: str

    def run(self, draft: Draft) -> str:
        place, character = place_of(draft, self.who), draft[self.who]
        if not draft.fight.begun:
            raise Refusal("Nobody acts until Initiative is in.")
        if (turn := draft.fight.turn) == self.who:
            raise Refusal(f"It is already {character.possessive} turn.")
        _reopen_turn(draft, place)
        waiting = [each for each in (*draft.fight.interrupted, turn) if each and each != self.who]
        draft.set_place(self.who, held=None, acted=False)
        draft.set_fight(turn=self.who, interrupted=tuple(waiting))
        return draft.say(self.who, "acts", "now")


class WaitForNextRound(Command, frozen=True):
    who: str

    def run(self, draft: Draft) -> str:
        place_of(draft, self.who)
        draft.set_place(self.who, acted=True, held=None, extra=0)
        text = draft.say(self.who, "waits", "for the next round", tone=Tone.QUIET)
        if draft.fight.turn == self.who:
            pass_turn(draft)
        return text


class ShareInitiative(Command, frozen=True):
    """Make a band of these, who then act one after another; or break it up."""

    who: tuple[str, ...]
    shared: bool = True

    def run(self, draft: Draft) -> str:
        label, members = names(draft, self.who), [draft[who] for who in dict.fromkeys(self.who)]
        if self.shared and (len(members) < 2 or any(each.sheet.is_hero for each in members)):
            raise Refusal("Select two or more of the GM’s characters, or one of several copies.")
        if self.shared and len({each.sheet.side for each in members}) > 1:
            raise Refusal("Only those on one side can share an Initiative.")
        band = draft.new_id("band") if self.shared else ""
        for each in members:
            draft.set_vitals(each.id, band=band)
        places = (
            filter(None, (draft.state.fight.place(each.id) for each in members)) if draft.state.fight else ()
        )
        if self.shared and (rolled := next((p for p in places if p.initiative is not None), None)):
            set_initiative(draft, rolled.who, rolled.initiative or 0)
        return f"{'One Initiative' if self.shared else 'Their own Initiative'} for {label}"
