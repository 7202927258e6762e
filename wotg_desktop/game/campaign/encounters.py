"""Fights prepared in advance, with waves in reserve."""

from wotg_desktop.game.campaign import roster
from wotg_desktop.game.campaign.scenes import NameScene
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.fight import joining, rounds
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.game.state.events import Tone
from wotg_desktop.rules import limits
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.validity import checked

UNNAMED = "New encounter"


def _prepared(draft: Draft, id: str) -> Encounter:
    if id not in draft.state.encounters:
        raise Refusal("That encounter is no longer in the campaign.")
    return draft.state.encounters[id]


class SaveEncounter(Command, frozen=True):
    encounter: Encounter
    id: str = ""  # Empty for a new one.

    def run(self, draft: Draft) -> str:
        name = checked(self.encounter).name.strip()
        if not name:
            raise Refusal("An encounter needs a name.")
        encounters = {**draft.state.encounters, self.id or draft.new_id(name): self.encounter}
        limits.within("The number of encounters", len(encounters), 1, limits.ITEMS)
        draft.set(encounters=encounters)
        return f"Preparing {name}"


class DeleteEncounter(Command, frozen=True):
    id: str

    def run(self, draft: Draft) -> str:
        name = _prepared(draft, self.id).name
        draft.set(encounters={id: each for id, each in draft.state.encounters.items() if id != self.id})
        return f"Deleting {name}"


class StartEncounter(Command, frozen=True):
    """Bring in the party and the cast as they are, and fresh copies of the rest. In a fight, they join it."""

    id: str

    def run(self, draft: Draft) -> str:
        encounter, fighting = _prepared(draft, self.id), draft.state.fight is not None
        cast = _cast_of(draft, encounter)
        if encounter.scene.strip() and not (fighting and draft.state.scene.name):
            NameScene(encounter.scene).run(draft)
        if not fighting:
            _clear_the_stage(draft, cast)
        waiting = max((each.vitals.wave for each in draft.state.characters.values()), default=0)
        for number, wave in enumerate(encounter.waves):
            for troop in wave:
                if not troop.person:
                    roster.add_troop(draft, troop, wave=number and waiting + number)
                elif troop.person in cast:
                    cast.remove(troop.person)
                    _call(draft, troop, number and waiting + number)
        if not fighting:
            rounds.start_fight(draft)
        for who, each in draft.state.characters.items():
            if each.vitals.wave > waiting:  # An encounter that joins a fight counts its rounds from now.
                draft.set_vitals(
                    who, arrives=draft.fight.round - 1 + encounter.arrival(each.vitals.wave - waiting)
                )
        draft.set_fight(encounter=self.id)
        return f"Starting {encounter.name}"


def _cast_of(draft: Draft, encounter: Encounter) -> set[str]:
    """Those whom its lines name. One who has since become a hero comes with the party instead."""
    lines = [troop for wave in encounter.waves for troop in wave if troop.person]
    for troop in lines:
        if troop.person not in draft.state.characters:
            raise Refusal(
                f"{troop.sheet.name} is no longer in the cast. Bring them back, or change their line."
            )
    return {troop.person for troop in lines if not draft[troop.person].sheet.is_hero}


def _clear_the_stage(draft: Draft, cast: set[str]) -> None:
    """Heroes who are here tonight come on, and allies stay where they are. Everyone else goes off."""
    for who, character in draft.state.characters.items():
        vitals, side = character.vitals, character.sheet.side
        if side is Side.HERO:
            if vitals.away and not vitals.absent:
                draft.set_vitals(who, away=False, wave=0, fled=None)
                draft.tell(f"{character.does('comes')} on stage.", who, tone=Tone.BOOKKEEPING)
        elif vitals.wave:
            draft.set_vitals(who, wave=0)
            if who not in cast:
                draft.tell(f"{character.does('is')} no longer in reserve.", who, tone=Tone.BOOKKEEPING)
        elif not vitals.away and side is not Side.ALLY and who not in cast:
            draft.set_vitals(who, away=True)
            draft.tell(f"{character.does('goes')} off stage.", who, tone=Tone.BOOKKEEPING)


def _call(draft: Draft, troop: Troop, wave: int) -> None:
    """Someone from the cast takes their place. One who is already fighting stays as they are."""
    who, fight = troop.person, draft.state.fight
    if fight and fight.place(who):
        return
    draft.set_vitals(who, morale=troop.morale)
    if troop.seen_as and troop.seen_as != draft[who].vitals.seen_as and not draft[who].sheet.is_hero:
        joining.SetSeenAs(who, troop.seen_as).run(draft)
    if troop.hidden:
        joining.SetHidden((who,), True).run(draft)
    if wave:
        draft.set_vitals(who, away=True, wave=wave)
        draft.tell(f"{draft[who].does('waits')} in reserve.", who, tone=Tone.BOOKKEEPING)
        return
    joining.join(draft, who)
