"""Using kung fu, and improvising with chi."""

from msgspec.structs import replace

from wotg_desktop.game.core import order
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.resources import pay
from wotg_desktop.game.core.roll_totals import boosts_for
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Aim, Check, Exchange, Roll, Stage, Task
from wotg_desktop.rules import chi, limits
from wotg_desktop.rules.bonuses import fits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.mechanics import Lasts
from wotg_desktop.rules.kung_fu.styles import Area, Benefits, Boost, Technique
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour, Skill, Use
from wotg_desktop.rules.text.technique_text import benefits_text, read_benefits
from wotg_desktop.rules.validity import checked


def why_not_use(character: Character, technique: Technique) -> str:
    if not character.sheet.wulin:
        return f"{character.name} is outside the Wulin, and has no kung fu"
    if not chi.can_pay(character.chi, technique.cost):
        return f"{character.name} cannot pay {technique.cost} chi"
    return ""


def already_used(character: Character, technique: Technique) -> str:
    return f"{technique.name} was already used this round" if technique.name in character.vitals.used else ""


def _serves(benefits: Benefits, task: Task, roll: Roll) -> bool:
    """A social attack has no Strike, but it can carry an effect."""
    attacking = isinstance(task, Exchange) and task.stage is Stage.ATTACK
    return fits(benefits, roll.use, roll.skill) or (
        attacking and bool(benefits.on_hit or benefits.on_critical)
    )


def _bought_for(benefits: Benefits, task: Task, who: str) -> bool:
    """Whether it is for the roll in hand or for its damage. Anything else waits for a roll that it fits."""
    if task.roll and task.roll.who == who and _serves(benefits, task, task.roll):
        return True
    return isinstance(task, Exchange) and who == task.attacker and fits(benefits, Use.DAMAGE, None)


def fitting(state: Campaign, task: Task, roll: Roll) -> list[Technique]:
    """The roller's techniques that would do something for this roll, and are not in force already."""
    character = state.character(roll.who)
    active = {boost.name for boost in boosts_for(character, task.serial)}
    techniques = character.sheet.techniques if character.sheet.wulin else ()
    return [t for t in techniques if t.name not in active and _serves(t.benefits, task, roll)]


def ready(state: Campaign, task: Task, roll: Roll) -> list[Technique]:
    character = state.character(roll.who)
    return [
        t for t in fitting(state, task, roll) if not why_not_use(character, t) + already_used(character, t)
    ]


def bind(draft: Draft, task: Task, roll: Roll) -> None:
    """Techniques that last one roll, and have just served this one, now belong to it."""
    boosts = tuple(
        replace(boost, task=task.serial)
        if boost.task is None and boost.benefits.lasts is Lasts.ROLL and _serves(boost.benefits, task, roll)
        else boost
        for boost in draft[roll.who].vitals.boosts
    )
    draft.set_vitals(roll.who, boosts=boosts)


def release(draft: Draft, serial: int, *, spent: bool = True) -> None:
    """End the techniques bought for a roll or exchange. If no dice fell, they wait for the next one."""
    for who, character in draft.state.characters.items():
        if character.vitals.boosts:
            kept = [boost for boost in character.vitals.boosts if not spent or boost.task != serial]
            draft.set_vitals(
                who, boosts=tuple(replace(b, task=None) if b.task == serial else b for b in kept)
            )


def _without_actions(benefits: Benefits) -> Benefits:
    return replace(benefits, bonuses={a: n for a, n in benefits.bonuses.items() if a is not Area.ACTIONS})


def _grant(draft: Draft, who: str, name: str, benefits: Benefits) -> None:
    place = draft.state.fight.place(who) if draft.state.fight else None
    actions = benefits.bonuses.get(Area.ACTIONS, 0)
    if place and actions > place.granted:
        draft.set_place(who, extra=place.extra + actions - place.granted, granted=actions)
    if benefits.lasts is Lasts.ROLL:
        benefits = _without_actions(benefits)
    if not benefits:
        return
    task = draft.state.task
    serial = (
        task.serial if task and benefits.lasts is Lasts.ROLL and _bought_for(benefits, task, who) else None
    )
    others = [boost for boost in draft[who].vitals.boosts if (boost.name, boost.task) != (name, serial)]
    draft.set_vitals(who, boosts=(*others, Boost(name, benefits, serial)))


class UseTechnique(Command, frozen=True):
    who: str
    name: str
    payment: dict[Colour, int] | None = None

    def run(self, draft: Draft) -> str:
        character = draft[self.who]
        technique = next((each for each in character.sheet.techniques if each.name == self.name), None)
        if technique is None:
            raise Refusal(f"{character.name} does not know {self.name}.")
        if why := why_not_use(character, technique):
            raise Refusal(f"{why}.")
        paid, changes = pay(draft, self.who, technique.cost, self.payment)
        if again := already_used(character, technique):
            draft.warn(self.who, [again])
        elif draft.state.fight:
            draft.set_vitals(self.who, used=(*character.vitals.used, self.name))
        _grant(draft, self.who, self.name, technique.benefits)
        text = f"{character.name} uses {self.name}"
        detail = benefits_text(technique.benefits)
        price = f", for {paid}" if paid else ""
        draft.tell(f"{text}{price}.", self.who, public=f"{text}.", detail=detail, changes=changes)
        return text


class Improvise(Command, frozen=True):
    """A stunt bought with chi. The GM names the price and the benefit."""

    who: str
    cost: Cost
    benefit: str
    payment: dict[Colour, int] | None = None

    def run(self, draft: Draft) -> str:
        name = draft[self.who].name
        benefit = limits.short_enough("The benefit", self.benefit.strip(), limits.LINE_LENGTH)
        benefits = checked(read_benefits(benefit))
        paid, changes = pay(draft, self.who, self.cost, self.payment)
        place = draft.state.fight.place(self.who) if draft.state.fight else None
        task = draft.state.task
        rolling = isinstance(task, Check) and task.aim is Aim.INITIATIVE and task.who == self.who
        if place and place.initiative is not None and Skill.INITIATIVE in benefits.skills and not rolling:
            order.set_initiative(draft, self.who, place.initiative + benefits.skills[Skill.INITIATIVE])
            skills = {skill: n for skill, n in benefits.skills.items() if skill is not Skill.INITIATIVE}
            benefits = replace(benefits, skills=skills)
        if (
            place
            and benefits.lasts is not Lasts.SCENE
            and (actions := benefits.bonuses.get(Area.ACTIONS, 0)) > 0
        ):
            # It is not a technique, so it comes on top of any that kung fu gave.
            draft.set_place(self.who, extra=place.extra + actions)
            benefits = _without_actions(benefits)
        _grant(draft, self.who, f"Improvised ({benefit[:60]})", benefits)
        text = f"{name} improvises{f', for {paid}' if paid else ''}: {benefit.rstrip('.') or 'a stunt'}."
        draft.tell(text, self.who, public=f"{name} improvises.", changes=changes)
        return f"{name} improvises"


class EndBoost(Command, frozen=True):
    who: str
    name: str

    def run(self, draft: Draft) -> str:
        character = draft[self.who]
        kept = tuple(boost for boost in character.vitals.boosts if boost.name != self.name)
        if kept == character.vitals.boosts:
            raise Refusal(f"{self.name} is not in force for {character.name}.")
        draft.set_vitals(self.who, boosts=kept)
        draft.tell(f"{character.name}’s {self.name} ends.", self.who)
        return f"Ending {self.name}"
