"""Fights prepared in advance, with waves in reserve."""

from wotg_desktop.game.campaign import roster
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.fight import rounds
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.validity import checked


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
    """Bring in fresh copies of its foes, and the party as they are. In a fight, they join it."""

    id: str

    def run(self, draft: Draft) -> str:
        encounter, fighting = _prepared(draft, self.id), draft.state.fight is not None
        if not fighting:
            for who, character in draft.state.characters.items():
                draft.set_vitals(who, away=character.vitals.absent or not character.sheet.is_hero, wave=0)
        waiting = max((each.vitals.wave for each in draft.state.characters.values()), default=0)
        for number, wave in enumerate(encounter.waves):
            for troop in wave:
                roster.add_troop(draft, troop, wave=number and waiting + number)
        if not fighting:
            rounds.start_fight(draft)
        draft.set_fight(encounter=self.id)
        return f"Starting {encounter.name}"
