"""Turns and rounds, from the start of a fight to its end."""

from collections.abc import Sequence

from msgspec.structs import replace

from wotg_desktop.game.character import distance, effects
from wotg_desktop.game.core import contests, delivery, order
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.in_force import regaining
from wotg_desktop.game.core.resources import wound
from wotg_desktop.game.core.sides import is_beaten
from wotg_desktop.game.fight import channelling, summary
from wotg_desktop.game.state.campaign import FULL_ACTIONS, Fight, Place, Scores
from wotg_desktop.game.state.events import EventKind, Tone
from wotg_desktop.rules.effects import KNOCKED_BACK, after_round
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.river import with_promised
from wotg_desktop.rules.words import listed, spaced


def _next_round(place: Place) -> Place:
    """Kung fu's actions are counted afresh, by `delivery.settle`."""
    return Place(place.who, place.joined, full=max(FULL_ACTIONS - place.owed, 0), docked=place.owed)


def enter(draft: Draft, who: str) -> None:
    """Give someone a place, or the one that they left."""
    fight = draft.fight
    back = next((place for place in fight.departed if place.who == who), None)
    joined = max((place.joined for place in (*fight.order, *fight.departed)), default=0) + 1
    draft.set_fight(
        order=(*fight.order, back or Place(who, joined)),
        departed=tuple(place for place in fight.departed if place is not back),
    )
    if back and back.initiative is not None:
        order.set_initiative(draft, who, back.initiative)
    if not back:
        _keep_promise(draft, who)


def _keep_promise(draft: Draft, who: str) -> None:
    """Dice promised as a bribe arrive with their owner's first entry into a fight."""
    character = draft[who]
    if promised := character.vitals.promised:
        river = with_promised(character.vitals.river, promised, character.sheet.river_size)
        draft.set_vitals(who, river=river, promised=())
        draft.tell(f"{character.possessive} River gains the promised {spaced(promised)}.", who)


def open_fight(draft: Draft, fighters: Sequence[str]) -> None:
    draft.set(fight=Fight(order=tuple(Place(who, n) for n, who in enumerate(fighters, 1))))
    draft.set(scores=Scores(), report=None)
    draft.tell("A fight begins.", kind=EventKind.FIGHT_BEGINS)
    for who, character in draft.state.characters.items():
        # An effect that waits for the next round bites in the first.
        if any(effect.waits for effect in character.vitals.effects):
            now = (
                after_round(effect) or replace(effect, waits=0) if effect.waits else effect
                for effect in character.vitals.effects
            )
            draft.set_vitals(who, effects=tuple(now))


def start_fight(draft: Draft) -> None:
    if draft.state.fight:
        raise Refusal("A fight is already under way.")
    present = [each.id for each in draft.state.characters.values() if not each.vitals.away]
    if not present:
        raise Refusal("Add someone to fight first.")
    open_fight(draft, present)
    for who in present:
        _keep_promise(draft, who)


def end_round(draft: Draft) -> None:
    state, fight = draft.state, draft.state.fight
    # Time also passes for those who have left the fight, so that nothing outlasts its rounds.
    fighters = (place.who for place in (*fight.order, *fight.departed)) if fight else state.characters
    everyone = [who for who in fighters if who in state.characters]
    for place in fight.order if fight else ():
        if place.held is not None:
            draft.say(place.who, "loses", "their held turn", tone=Tone.QUIET)
    for who in everyone:  # Their turn may have been held, or passed over.
        if not (fight and (own := fight.place(who)) and own.came_nearer):
            distance.come_nearer(draft, who)
    short = [note for who in everyone if (note := _regain(draft, who))]
    ends = f"Round {fight.round} ends" if fight else "A round passes"
    shown = f", but {' and '.join(short)}" if 0 < len(short) <= 2 else ""
    detail = "" if shown else "; ".join(short)
    draft.tell(f"{ends}. Chi returns{shown}.", public=lambda cast: f"{ends}.", detail=detail, tone=Tone.QUIET)
    draft.set(last=None, clashes=draft.state.open_clashes)
    for who in everyone:
        delivery.age(draft, who)
    for who in everyone:
        _count_down(draft, who)
    contests.end_round(draft)
    if fight:
        places, departed = (
            tuple(_next_round(p) for p in group if p.who in state.characters)
            for group in (fight.order, fight.departed)
        )
        draft.set(
            fight=Fight(
                fight.round + 1,
                places,
                departed=departed,
                last_target=fight.last_target,
                targets=fight.targets,
                encounter=fight.encounter,
                paper_foes=fight.paper_foes,
                paper_harm=fight.paper_harm,
                called=fight.called,
            )
        )


def _regain(draft: Draft, who: str) -> str:
    """Return chi and Aura, and reset kung fu. Says which colours were held back, if any."""
    character = draft[who]
    sheet, vitals, pools = character.sheet, character.vitals, character.chi
    short = [colour for colour, now in pools.items() if now < sheet.chi_maximum(colour)]
    if not (short or vitals.used or vitals.capped or vitals.aura != sheet.aura):
        return ""
    colours = regaining(draft.state, who)
    pools |= {colour: pools[colour] + 1 for colour in short if colour in colours}
    draft.set_vitals(who, chi=pools, aura=sheet.aura, used=(), capped={})
    missed = [colour.label for colour in short if colour not in colours]
    return f"{character.name} regains no {listed(missed, 'or')}" if missed and not character.is_down else ""


def _count_down(draft: Draft, who: str) -> None:
    for effect in draft[who].vitals.effects:
        if effect.condition and effect.condition.damage:
            harm = 1 if draft[who].sheet.mob else effect.condition.damage
            if effect.secret:
                wound(draft, who, harm, detail=f"From {effect.condition.name}, which is secret")
            else:
                wound(draft, who, harm, cause=f" from {effect.condition.name}")
        if after_round(effect) is None:
            effects.lift(draft, who, effect.key)
    if remaining := draft[who].vitals.effects:
        draft.set_vitals(who, effects=tuple(map(after_round, remaining)))


def end_fight(draft: Draft) -> None:
    fight = draft.fight
    if fight.round > 1 and not fight.begun and all(place.initiative is None for place in fight.order):
        draft.set_fight(round=fight.round - 1)  # That round was never fought.
    draft.tell("The fight ends.", kind=EventKind.FIGHT_ENDS)
    draft.amend_event(ending=summary.ending(draft.state, draft.fight))
    summary.sum_up(draft)
    for place in (*fight.order, *fight.departed):
        if character := draft.state.characters.get(place.who):
            vitals, beaten = character.vitals, is_beaten(character)
            delivery.end_with_the_fight(draft, place.who)
            effects.lift(draft, place.who, KNOCKED_BACK)
            if beaten and not vitals.away:
                draft.tell(f"{character.does('goes')} off stage.", place.who, tone=Tone.BOOKKEEPING)
            aura, away = character.sheet.aura, vitals.away or beaten
            draft.set_vitals(place.who, aura=aura, used=(), away=away, morale=None)
    draft.set(fight=None, last=None, clashes=(), scores=Scores())


class StartFight(Command, frozen=True):
    called: bool = True  # Everyone's Initiative is typed, round after round, until the app is asked to roll.

    def run(self, draft: Draft) -> str:
        start_fight(draft)
        draft.set_fight(called=self.called)
        return "Start of the fight"


class NextTurn(Command, frozen=True):
    """Before Initiative is complete, this begins the round without those who are missing."""

    def run(self, draft: Draft) -> str:
        fight = draft.fight
        if channelling.is_due(draft.state):
            return channelling.KeepUp().run(draft)
        if not order.anyone_standing(draft.state):
            raise Refusal("Nobody in the fight can act. Heal or add someone, or end the fight.")
        if not fight.begun:
            order.begin_round(draft)
            return f"Start of round {fight.round}"
        if over := fight.place(fight.turn):
            draft.set_place(over.who, acted=True, came_nearer=True)
            if not over.came_nearer:
                distance.come_nearer(draft, over.who)
        if place := order.pass_turn(draft):
            return f"{draft[place.who].possessive} turn"
        end_round(draft)
        return f"End of round {fight.round}"


class EndRound(Command, frozen=True):
    """Also works outside a fight, to let a round pass."""

    def run(self, draft: Draft) -> str:
        fight = draft.state.fight
        if channelling.is_due(draft.state):
            return channelling.KeepUp().run(draft)
        end_round(draft)
        return f"End of round {fight.round}" if fight else "A round passes"


class EndFight(Command, frozen=True):
    def run(self, draft: Draft) -> str:
        end_fight(draft)
        return "End of the fight"
