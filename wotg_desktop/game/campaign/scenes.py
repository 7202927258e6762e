"""Scenes, and the table's own settings and notes."""

from msgspec.structs import replace

from wotg_desktop.game.campaign.notes import hold_recap
from wotg_desktop.game.character import effects
from wotg_desktop.game.core import contests, delivery
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.players_log import note_key
from wotg_desktop.game.core.resources import refund
from wotg_desktop.game.fight import rounds
from wotg_desktop.game.state.campaign import Campaign, Picture, Scene
from wotg_desktop.game.state.events import EventKind, Tone
from wotg_desktop.game.state.tasks import Check, Exchange
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import full_chi
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.validity import checked


def is_fresh(state: Campaign) -> bool:
    """Whether ending the scene would give nothing back, and take nothing off the screens."""
    return not (state.last or state.picture) and not any(
        each.vitals.river
        or each.vitals.boosts
        or each.chi != full_chi(each.sheet)
        or not all(effect.lasting for effect in each.vitals.effects)
        for each in state.characters.values()
    )


class ShowPicture(Command, frozen=True):
    """On the players' screen, until the scene ends."""

    picture: Picture | None

    def run(self, draft: Draft) -> str:
        draft.set(picture=self.picture and checked(self.picture))
        return "Showing a picture" if self.picture else "Taking the picture down"


class EndScene(Command, frozen=True):
    next_name: str = ""

    def run(self, draft: Draft) -> str:
        scene = checked(Scene(draft.state.scene.number + 1, self.next_name.strip()))
        for task in draft.state.pending:
            refund(draft, task.roll)
            delivery.refund_techniques(draft, task.serial)
        if fought := draft.state.fight:
            rounds.end_fight(draft)
        for who, character in draft.state.characters.items():
            for effect in character.vitals.effects:
                if not effect.lasting:
                    effects.lift(draft, who, effect.key)
            sheet = character.sheet
            draft.set_vitals(
                who, river=(), chi=full_chi(sheet), aura=sheet.aura, boosts=(), used=(), capped={}
            )
        contests.end_scene(draft)
        draft.set(picture=None)
        draft.tell("The scene ends. Rivers empty; chi and Aura are full.", tone=Tone.QUIET)
        draft.set(
            scene=scene, pending=(), last=None, clashes=(), report=draft.state.report if fought else None
        )
        return "End of the scene"


class NameScene(Command, frozen=True):
    name: str

    def run(self, draft: Draft) -> str:
        draft.set(scene=checked(replace(draft.state.scene, name=self.name.strip())))
        if self.name.strip():
            draft.tell(f"Scene: {self.name.strip()}.", tone=Tone.QUIET, kind=EventKind.SCENE)
        return "Naming the scene"


class WriteNote(Command, frozen=True):
    """A note in the log. It is the GM's alone unless shared."""

    text: str
    shared: bool = False
    who: str = ""  # In a player's file, whose log it belongs in.

    def run(self, draft: Draft) -> str:
        text = limits.short_enough("A note", checked(self.text).strip(), limits.TEXT_LENGTH)
        if not text:
            raise Refusal("Type the note first.")
        draft.tell(text, self.who, public=(lambda c: text) if self.shared else "", tone=Tone.NOTE)
        if (key := note_key(draft.events[-1])) in draft.state.shared_notes:
            draft.set(shared_notes={**draft.state.shared_notes, key: self.shared})
            if not self.shared:
                hold_recap(draft, draft.state.session_number)
        return "A note"


class NameCampaign(Command, frozen=True):
    name: str

    def run(self, draft: Draft) -> str:
        if not self.name.strip():
            raise Refusal("A campaign needs a name.")
        draft.set(about=checked(replace(draft.state.about, name=self.name.strip())))
        return "Renaming the campaign"


class LeaveNote(Command, frozen=True):
    """The GM's note for next time, shown when the campaign resumes."""

    text: str

    def run(self, draft: Draft) -> str:
        draft.set(about=checked(replace(draft.state.about, note=self.text.strip())))
        return "The note for next time"


class SetTableRules(Command, frozen=True):
    table: TableRules

    def run(self, draft: Draft) -> str:
        old = draft.state.table
        if checked(self.table) != old:
            # Dice that have already fallen are read under the rules that they fell under.
            pending = tuple(
                replace(task, roll=replace(task.roll, table=task.roll.table or old))
                if isinstance(task, Check | Exchange) and task.roll and task.roll.rolled
                else task
                for task in draft.state.pending
            )
            draft.set(table=self.table, pending=pending)
            draft.tell("The Table Rules change, for later rolls.", tone=Tone.BOOKKEEPING)
        return "Changing the Table Rules"
