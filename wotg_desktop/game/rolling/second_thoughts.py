"""Judging a finished attack again, with the right numbers. Later rolls stay as they were."""

from msgspec.structs import replace

from wotg_desktop.game.character.corrections import Correct, standing
from wotg_desktop.game.core import contests
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.roll_totals import IN_SECRET
from wotg_desktop.game.rolling import exchange
from wotg_desktop.game.state.campaign import Campaign, Change, Resource
from wotg_desktop.game.state.events import Judged
from wotg_desktop.game.state.tasks import Exchange, Result, Stage
from wotg_desktop.rules import limits
from wotg_desktop.rules.modifiers import Part
from wotg_desktop.rules.outcome import Outcome
from wotg_desktop.rules.refusal import Refusal


def why_not_judge_again(state: Campaign, key: str, judged: Judged) -> str:
    if key in state.corrected:
        return "It has been judged again. Correct the later entry"
    if any(task.serial == judged.serial for task in state.pending):
        return "It is still under way. Finish it, or undo"
    gone = any(who and who not in state.characters for who in (judged.attacker, judged.target))
    return "One of the two is no longer in the campaign" if gone else ""


def outcome_of(judged: Judged) -> tuple[int, bool]:
    """The damage dice, which are none for a miss, and whether it is critical."""
    if judged.attack < max((judged.against, *judged.stunts)):
        return 0, False
    outcome = Outcome(judged.attack - judged.against)
    return outcome.result_dice, outcome.critical


class JudgeAgain(Command, frozen=True):
    """If the outcome differs, what the attack did is reversed, and it goes on from its new verdict."""

    key: str  # Names the verdict's log entry.
    judged: Judged
    attack: int
    against: int
    results: tuple[tuple[str, Change], ...] = ()  # The damage, effects and Joss that came of it, by key.
    soaked: int | None = None

    def run(self, draft: Draft) -> str:
        old, new = self.judged, replace(self.judged, attack=self.attack, against=self.against)
        if why := why_not_judge_again(draft.state, self.key, old):
            raise Refusal(f"{why}.")
        if new == old:
            raise Refusal("That is how it already stands.")
        for number in (new.attack, new.against):
            limits.within("A total", number, -limits.AMOUNT, limits.AMOUNT)
        draft.set(corrected={**draft.state.corrected, self.key: Change(old.attacker, Resource.DAMAGE, 0)})
        text = f"Correction: {new.attack} against {new.against}, not {old.attack} against {old.against}."
        if outcome_of(new) == outcome_of(old):
            draft.tell(f"{text} Nothing else changes.", old.attacker, old.target, public="")
            draft.amend_event(judged=new, serial=old.serial)
            return "Correcting an attack"
        draft.tell(text, old.attacker, old.target, public="")
        for key, change in self.results:
            if (now := standing(draft.state, key, change)).amount and now.who in draft.state.characters:
                Correct(key, change, 0, now.who).run(draft)
        dice, critical = outcome_of(old)
        contests.score(draft, old.towards, old.attacker, -(bool(dice) + critical))
        task = self._exchange(draft, new)
        draft.push(task)
        exchange.resolve(draft, task, new.attack - new.against, new.against if task.attack else new.attack)
        return "Correcting an attack"

    def _exchange(self, draft: Draft, new: Judged) -> Exchange:
        serial = draft.serial()

        def result(who: str, total: int, side: int, skill: str) -> Result | None:
            added = (Part(IN_SECRET, new.unknown[side]),) if new.unknown[side] else ()
            found = Result(
                who, "As corrected", total, new.zeros[side], serial=serial, skill=skill, modifiers=added
            )
            return found if who else None

        return Exchange(
            serial,
            new.attacker,
            (new.target,),
            None,
            Stage.VERDICT,
            new.skill,
            new.social,
            new.wounds,
            new.stunts,
            result(new.attacker, new.attack, 0, "attack"),
            result(new.target, new.against, 1, "defence"),
            weapon=new.weapon,
            soaked=self.soaked,
            towards=new.towards,
        )
