"""Coming on stage and leaving it, in mid-round or between fights."""

from msgspec.structs import replace

from wotg_desktop.game.core import foe_numbering, order, scoring
from wotg_desktop.game.core.draft import Command, Draft, does
from wotg_desktop.game.core.resources import names
from wotg_desktop.game.fight import initiative, rounds
from wotg_desktop.game.state.campaign import Campaign, Encounter
from wotg_desktop.game.state.events import EventKind, Tone
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.validity import checked


def join(draft: Draft, who: str) -> None:
    """A latecomer on app dice rolls Initiative on arrival. Anyone else is asked for it."""
    was_away = draft[who].vitals.away
    foe_numbering.come_on_stage(draft, who)
    if was_away and not draft.state.fight:
        draft.say(who, "comes", "on stage", kind=EventKind.ARRIVAL)
    if not draft.state.fight or draft.fight.place(who):
        return
    rounds.enter(draft, who)
    draft.say(who, "joins", "the fight", kind=EventKind.ARRIVAL)
    if rolled := next((p for p in order.band_of(draft.state, who) if p.initiative is not None), None):
        order.set_initiative(draft, who, rolled.initiative or 0)
    elif (
        draft.fight.begun
        and not draft.fight.called
        and who in initiative.still_to_call(draft.state, app=True)
    ):
        initiative.roll_for(draft, who)


def arrival_round(state: Campaign, character: Character) -> int:
    """When someone in reserve is expected: as their encounter began, or else as the fight's plan says."""
    plan = state.encounters.get(state.fight.encounter if state.fight else "", Encounter(""))
    return character.vitals.arrives or plan.arrival(character.vitals.wave)


def next_wave(state: Campaign) -> tuple[str, ...]:
    waiting = [each for each in state.characters.values() if each.vitals.wave]
    first = min(waiting, key=lambda each: (each.vitals.arrives, each.vitals.wave), default=None)
    return tuple(each.id for each in waiting if first and each.vitals.wave == first.vitals.wave)


class Join(Command, frozen=True):
    who: tuple[str, ...]

    def run(self, draft: Draft) -> str:
        for who in self.who:
            join(draft, who)
        return f"Bringing in {names(draft, self.who)}"


class Leave(Command, frozen=True):
    """Go off stage, and stay in the campaign."""

    who: tuple[str, ...]
    yields: bool = False

    def run(self, draft: Draft) -> str:
        for who in self.who:
            if (fight := draft.state.fight) and fight.place(who) and self.yields:
                draft.announce(does(who, "yields"), who, kind=EventKind.YIELDING)
                scoring.note_yielding(draft, who)
            elif fight and fight.place(who):
                draft.say(who, "leaves", "the fight", kind=EventKind.FLIGHT)
                under_way = fight.begun or fight.round > 1 or draft.state.scores.fighters
                if under_way and not draft[who].is_down:
                    draft.set_vitals(who, fled=draft.state.session_number)
            draft.set_vitals(who, away=True)
        order.drop_out(draft, self.who)
        return f"Sending off {names(draft, self.who)}"


class BringWave(Command, frozen=True):
    def run(self, draft: Draft) -> str:
        if not (wave := next_wave(draft.state)):
            raise Refusal("No wave is waiting in reserve.")
        Join(wave).run(draft)
        return "The next wave"


def _tell_of_hiding(draft: Draft, before: Character) -> None:
    now = draft[before.id]
    text = f"{now.does('is')} hidden from the players." if now.vitals.hidden else f"{now.does('appears')}."
    renamed = "" if now.name == before.name else f" That was {before.name}: numbers would show a gap."
    kind = EventKind.HIDING if now.vitals.hidden else EventKind.ARRIVAL
    draft.tell(text + renamed, now.id, public=does(now.id, "appears"), kind=kind)


class SetSeenAs(Command, frozen=True):
    """Have the players know someone by another name; or, with none, reveal who they are."""

    who: str
    name: str

    def run(self, draft: Draft) -> str:
        character, name = draft[self.who], " ".join(self.name.split())
        if character.sheet.is_hero:
            raise Refusal(f"{character.does('is')} a player character, whom the players know.")
        if name == (was := character.vitals.seen_as):
            raise Refusal(f"The players already know {character.name} by that name.")
        draft.put(checked(replace(character, vitals=replace(character.vitals, seen_as=name))))
        if name:
            text = f"{character.does('is')} seen as “{name}”"
            draft.tell(f"{text}.", self.who, public="", kind=None if was else EventKind.HIDING)
            return text
        draft.announce(
            lambda cast: f"{was} turns out to be {character.name}.", self.who, kind=EventKind.UNMASKING
        )
        draft.amend_event(what=was)
        return f"Revealing {character.name}"


class SetHidden(Command, frozen=True):
    """Hide foes from the players' screen and from shared logs, or reveal them."""

    who: tuple[str, ...]
    hidden: bool

    def run(self, draft: Draft) -> str:
        for who in self.who:
            character, fight = draft[who], draft.state.fight
            if character.sheet.is_hero and self.hidden:
                raise Refusal(f"{character.does('is')} a player character, and cannot be hidden.")
            if character.vitals.hidden == self.hidden:
                continue
            if not self.hidden and not character.vitals.wave:
                foe_numbering.appear(draft, who)
            draft.set_vitals(who, hidden=self.hidden)
            if self.hidden and not (fight and fight.place(who) and (fight.begun or fight.round > 1)):
                foe_numbering.vanish(draft, who)
            _tell_of_hiding(draft, character)
        return f"{'Hiding' if self.hidden else 'Revealing'} {names(draft, self.who)}"


class SetAbsent(Command, frozen=True):
    """A hero whose player is not here tonight. One who returns is ready for the next fight."""

    who: tuple[str, ...]
    absent: bool

    def run(self, draft: Draft) -> str:
        for who in self.who:
            character = draft[who]
            if not character.sheet.is_hero:
                raise Refusal(f"Only a hero can be absent. Send {character.name} off stage instead.")
            if character.vitals.absent != self.absent:
                away = self.absent or draft.state.fight is not None
                draft.set_vitals(who, absent=self.absent, away=away, fled=None)
                draft.tell(
                    f"{character.name} is {'absent' if self.absent else 'back'}.", who, tone=Tone.QUIET
                )
        if self.absent:
            order.drop_out(draft, self.who)
        return f"{names(draft, self.who)} {'absent' if self.absent else 'back'}"
