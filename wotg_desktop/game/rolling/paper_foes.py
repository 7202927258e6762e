"""What a player says of the GM's foes, who exist only on paper."""

from msgspec.structs import replace

from wotg_desktop.game.core import delivery
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import PAPER, Exchange, PaperFoe, Stage
from wotg_desktop.rules import limits
from wotg_desktop.rules.kung_fu.abilities import When, Whom
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.modifiers import Modifier
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Skill, Use
from wotg_desktop.rules.validity import checked

_REMEMBERED = 12


def is_unjudged(task: Exchange) -> bool:
    return task.stage in (Stage.ATTACK, Stage.DEFENCE, Stage.VERDICT)


def _on_paper(draft: Draft, *, unjudged: bool) -> Exchange:
    task = draft.state.task
    if not isinstance(task, Exchange) or task.target != PAPER or (unjudged and not is_unjudged(task)):
        raise Refusal("That is for an attack on a foe on paper, before the GM gives the defence.")
    return task


def own_penalty(state: Campaign, task: Exchange) -> Modifier | None:
    """The worst that their kung fu puts on the roll that the GM makes."""
    if PAPER not in (task.attacker, task.target) or not is_unjudged(task):
        return None
    if task.attacker:
        whom, skills = Whom.TARGET, [Skill.CONFIDENCE] if task.social else [Skill.DODGE]
        rolls = [Terms(Use.SKILL, skill, defending=True) for skill in skills]
        rolls += [] if task.social else [Terms(Use.PARRY, Skill.MELEE, defending=True)]
    else:
        whom, rolls = Whom.ATTACKER, [Terms(Use.STRIKE, Skill.MELEE, attacking=True)]
    for held in delivery.working(state, task, task.attacker or task.target):
        for terms in rolls if held.ability.whom is whom and held.ability.when is When.USED else ():
            held.at_worth(state).shape(terms, held.boost.name)
    for harm in state.fight.paper_harm if state.fight else ():
        for terms in rolls if state.fight and harm.last_round >= state.fight.round else ():
            harm.penalty.shape(terms, harm.technique)
    return min(
        (each for terms in rolls for each in terms.modifiers if each.value < 0),
        key=lambda m: m.value,
        default=None,
    )


class ApplyPenalty(Command, frozen=True):
    """Take their own penalty off the GM's number, or stop doing so."""

    on: bool

    def run(self, draft: Draft) -> str:
        task = draft.state.task
        if not isinstance(task, Exchange) or not (penalty := own_penalty(draft.state, task)):
            raise Refusal("No kung fu in force hinders the GM’s roll.")
        draft.set_task(replace(task, hindered=penalty.value if self.on else 0))
        return f"{penalty} on the GM’s number" if self.on else "The GM’s number as it is"


class DescribeFoe(Command, frozen=True):
    """A name is kept until the fight ends, to be picked again."""

    foe: PaperFoe

    def run(self, draft: Draft) -> str:
        foe = checked(replace(self.foe, name=" ".join(self.foe.name.split())))
        draft.set_task(replace(_on_paper(draft, unjudged=True), foe=foe))
        if (fight := draft.state.fight) and foe.name:
            others = (each for each in fight.paper_foes if each.name != foe.name)
            draft.set_fight(paper_foes=(foe, *others)[:_REMEMBERED])
        return f"The target is {foe}"


class AddTarget(Command, frozen=True):
    def run(self, draft: Draft) -> str:
        task = _on_paper(draft, unjudged=False)
        draft.set_task(
            replace(task, more=limits.within("The number of targets", task.more + 2, 1, limits.COPIES) - 1)
        )
        return "Another target"


class NoMoreTargets(Command, frozen=True):
    def run(self, draft: Draft) -> str:
        task = _on_paper(draft, unjudged=True)
        if not task.met:
            raise Refusal("The attack has met nobody yet.")
        draft.set_task(replace(task, targets=()))
        return "No more targets"
