"""Calling Initiative for the whole table."""

from wotg_desktop.game.core import foe_numbering, order
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.fight import channelling, rounds
from wotg_desktop.game.rolling import checks, groups
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.events import Tone
from wotg_desktop.game.state.tasks import Aim, Check
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Skill


def still_to_call(state: Campaign, *, app: bool) -> list[str]:
    """Those with no Initiative yet who are on app dice, or on real ones."""
    rolling = {task.who for task in state.pending if isinstance(task, Check) and task.aim is Aim.INITIATIVE}
    waiting = [place.who for place in order.without_initiative(state) if place.who not in rolling]
    if any(state.characters[who].vitals.band for who in waiting):  # One of a band rolls for all.
        waiting = [who for who in waiting if order.leader(state, who, waiting) == who]
    return [who for who in waiting if (state.characters[who].sheet.dice is DiceMode.APP) == app]


def roll_for(draft: Draft, who: str) -> None:
    """A whole Initiative roll on app dice, with the advisor's default play."""
    last = draft.state.last
    checks.start(draft, who, Aim.INITIATIVE, Skill.INITIATIVE)
    groups.make_roll(draft, None)
    draft.set(last=last)


class RollInitiative(Command, frozen=True):
    """For everyone on app dice who has none yet. Starts the fight if there is none."""

    def run(self, draft: Draft) -> str:
        channelling.answer(draft)
        starting = draft.state.fight is None
        if starting:
            rounds.start_fight(draft)
        uncalled = all(p.initiative is None and not p.acted and p.held is None for p in draft.fight.order)
        if draft.fight.begun and uncalled:
            starting = True
            # The round was begun with no Initiative at all, most likely by one Next too many.
            draft.set_fight(begun=False, turn=None, interrupted=())
        waiting = still_to_call(draft.state, app=True)
        if not waiting and not starting:
            real = still_to_call(draft.state, app=False)
            raise Refusal(
                "The others roll real dice: type their totals." if real else "Everyone has Initiative."
            )
        first = len(draft.events)
        draft.set_fight(called=False)
        for who in waiting:
            roll_for(draft, who)
        # One entry, with each roll as its detail, keeps a big table's log readable.
        told = draft.events[first:]
        rolls, draft.events[first:] = [e for e in told if e.detail], [e for e in told if not e.detail]
        if rolls:
            detail = "\n".join(each.detail for each in rolls)
            draft.tell("The app rolls Initiative.", public="", detail=detail, tone=Tone.BOOKKEEPING)
        return f"Initiative for round {draft.fight.round}"


class RollOwnInitiative(Command, frozen=True):
    """One character's Initiative as an ordinary roll. With no fight, it starts one with them alone."""

    who: str

    def run(self, draft: Draft) -> str:
        channelling.answer(draft)
        character = draft[self.who]
        if character.is_down:
            raise Refusal(
                f"{character.does('is')} {character.health_word(draft.state.table)}, and has no Initiative."
            )
        if draft.state.fight is None:
            rounds.open_fight(draft, ())
        if not draft.fight.place(self.who):
            foe_numbering.come_on_stage(draft, self.who)
            rounds.enter(draft, self.who)
        checks.start(draft, self.who, Aim.INITIATIVE, Skill.INITIATIVE)
        return f"{character.does('prepares')} Initiative"
