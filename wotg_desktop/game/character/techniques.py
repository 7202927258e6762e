"""Using kung fu, and improvising with chi."""

from functools import lru_cache

from msgspec.structs import replace

from wotg_desktop.game.character import moments
from wotg_desktop.game.character.ability_handlers import Firing, fire, put_in_force
from wotg_desktop.game.core import order
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.new_rolls import new_roll, switch_defence
from wotg_desktop.game.core.resources import pay
from wotg_desktop.game.core.roll_terms import context_of, facing, protection
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.core.sides import allies_of, opponents_of
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Aim, Check, Exchange, Roll, Stage
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.abilities import Ability, Area, AttackAll, HealDamage, Modify, When, Whom
from wotg_desktop.rules.kung_fu.in_force import could_apply, switches, worth
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics, as_used, gives_actions
from wotg_desktop.rules.kung_fu.styles import Boost, Technique
from wotg_desktop.rules.modifiers import Part, total_of
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour, Skill, Use
from wotg_desktop.rules.validity import checked


def technique_of(character: Character, name: str) -> Technique:
    technique = next((each for each in character.sheet.techniques if each.name == name), None)
    if technique is None:
        raise Refusal(f"{character.does('does')} not know {name}.")
    return technique


@lru_cache(maxsize=1024)
def _at_once(mechanics: Mechanics, whom: Whom) -> bool:
    return any(
        each.whom is whom and each.when is When.USED and (each.is_given or not each.STANDING)
        for each in mechanics.abilities
    )


def takes_an_ally(mechanics: Mechanics) -> bool:
    return _at_once(mechanics, Whom.ALLY)


def takes_everyone(mechanics: Mechanics) -> bool:
    return any(isinstance(each, AttackAll) for each in mechanics.abilities)


def takes_a_target(state: Campaign, who: str, mechanics: Mechanics) -> bool:
    """Whether someone must be picked. In an exchange, it is the other side."""
    aimed = _at_once(mechanics, Whom.TARGET) or _at_once(mechanics, Whom.ATTACKER)
    return aimed and not _other_side(state, who)


def _other_side(state: Campaign, who: str) -> tuple[str, ...]:
    task = state.task
    if not isinstance(task, Exchange):
        return ()
    if who == task.attacker:
        return task.targets if task.stage is Stage.ATTACK else task.targets[:1]
    return (task.attacker,) if who in task.targets else ()


def usual_targets(state: Campaign, who: str, mechanics: Mechanics) -> tuple[str, ...]:
    if takes_everyone(mechanics):
        return tuple(each.id for each in opponents_of(state, state.character(who)))
    if not takes_a_target(state, who, mechanics):
        return _other_side(state, who)
    return tuple(each.id for each in opponents_of(state, state.character(who))[:1])


def likely_allies(state: Campaign, who: str, mechanics: Mechanics) -> list[Character]:
    """For healing, the worst hurt first. Otherwise whoever is rolling, then the user."""
    user, roll = state.character(who), state.task.roll if state.task else None
    everyone = [user, *allies_of(state, user)]
    if any(isinstance(each, HealDamage) for each in mechanics.abilities):
        return sorted(everyone, key=lambda each: each.left / each.capacity)
    return sorted(everyone, key=lambda each: not roll or each.id != roll.who)


def _start(
    draft: Draft, who: str, boost: Boost, targets: tuple[str, ...] | None = None, ally: str | None = None
) -> None:
    task, mechanics = draft.state.task, boost.mechanics
    if isinstance(task, Exchange) and task.roll and task.roll.who == who:
        switch_defence(draft, task, moments.best_served(draft.state, task, task.roll, mechanics))
    state = draft.state
    if (mechanics := as_used(mechanics)) is not boost.mechanics:
        boost = replace(boost, mechanics=mechanics)
    other = facing(state, state.task, who)
    if state.task and moments.is_for(state, who, mechanics):
        # Paying for it on the roll that it helps says that its conditions hold.
        judged = mechanics.abilities if mechanics.has_conditions else ()
        met = dict.fromkeys([words for each in judged for words in switches(each.only_if, other)])
        boost = replace(
            boost, met=tuple(met), task=state.task.serial if mechanics.lasts is Lasts.ROLL else None
        )
    targets = usual_targets(state, who, mechanics) if targets is None else targets
    if ally is None:
        ally = likely_allies(state, who, mechanics)[0].id if takes_an_ally(mechanics) else who
    put_in_force(draft, who, boost)
    now = [
        a for a in mechanics.abilities if a.when is When.USED and could_apply(a.only_if, draft[who], other)
    ]
    fire(Firing(draft, who, boost, targets, ally), now)


class UseTechnique(Command, frozen=True):
    """Whatever is left as None takes its default."""

    who: str
    name: str
    payment: dict[Colour, int] | None = None
    points: int | None = None  # Where the cost is a range.
    joss: Joss | None = None  # Where it costs Joss of either kind.
    targets: tuple[str, ...] | None = None  # Empty for a foe on paper.
    ally: str | None = None

    def run(self, draft: Draft) -> str:
        character = draft[self.who]
        technique = technique_of(character, self.name)
        if why := moments.why_not_use(character, technique):
            raise Refusal(f"{why}.")
        cost = technique.cost.at(technique.cost.amount if self.points is None else self.points)
        paid, changes = pay(draft, self.who, cost, self.payment, self.joss)
        if again := moments.already_used(character, technique):
            draft.warn(self.who, [again])
        elif draft.state.fight:
            draft.set_vitals(self.who, used=(*character.vitals.used, self.name))
        mechanics, text = technique.mechanics, f"{character.does('uses')} {self.name}"
        detail = "" if draft.silent else "\n".join(filter(None, (str(mechanics), *mechanics.reminders)))
        price = f", for {paid}" if paid else ""
        draft.tell(f"{text}{price}.", self.who, public=f"{text}.", detail=detail, changes=changes)
        points = cost.amount if technique.cost.is_range else 1
        _start(draft, self.who, Boost(self.name, mechanics, points=points), self.targets, self.ally)
        return text


def _roll_in_hand(state: Campaign, who: str) -> Roll | None:
    """Before a round begins, it is their Initiative."""
    if task := state.task:
        return task.roll if task.roll and task.roll.who == who else None
    return new_roll(state.character(who), Skill.INITIATIVE) if state.fight and not state.fight.begun else None


def outdone_by(state: Campaign, who: str, technique: Technique) -> str:
    """If all that it gives is a bonus to their roll in hand, the bonus there that is already as good."""
    roll, mechanics = _roll_in_hand(state, who), technique.mechanics
    if not roll or moments.why_not_use(state.character(who), technique):
        return ""
    if technique.cost.is_range or mechanics.lasts is not Lasts.ROLL or mechanics.reminders:
        return ""
    if not all(isinstance(each, Modify) and each.whom is Whom.USER for each in mechanics.abilities):
        return ""
    draft = Draft(state, silent=True)
    UseTechnique(who, technique.name).run(draft)
    if not (then := _roll_in_hand(draft.state, who)) or then.skill is not roll.skill:
        return ""
    before, after = _bonuses(state, roll), _bonuses(draft.state, then)
    given = sum(part.name == technique.name for part in after)
    if not (given == len(mechanics.abilities) > 0 and total_of(after) == total_of(before)):
        return ""
    rivals = [part for part in before if part.counts]
    if roll.use is Use.DAMAGE:  # Strength and the weapon add to kung fu, so they are no rivals.
        boosts = {boost.name for boost in state.character(who).vitals.boosts}
        rivals = [part for part in rivals if part.name in boosts]
    return str(max(rivals, key=lambda part: part.value, default=""))


def _bonuses(state: Campaign, roll: Roll) -> tuple[Part, ...]:
    """Those of a roll in hand. For a soak, they are the layers of armour."""
    if roll.use is not Use.SOAK:
        return totals_of(state, roll, state.task).modifiers
    layers = protection(context_of(state, state.task, roll.who), None)
    return tuple(replace(part, value=-part.value) for part in layers)


def worth_using(state: Campaign, who: str) -> list[Technique]:
    """Someone's techniques that would change something at this step."""
    return [each for each in moments.techniques_for_step(state, who) if not outdone_by(state, who, each)]


class Improvise(Command, frozen=True):
    """A stunt bought with chi. The GM names the price and the benefit."""

    who: str
    cost: Cost
    benefit: str  # In words, for the log.
    mechanics: Mechanics = Mechanics()
    payment: dict[Colour, int] | None = None

    def run(self, draft: Draft) -> str:
        benefit = limits.short_enough("The benefit", self.benefit.strip(), limits.LINE_LENGTH)
        boost = checked(Boost(f"Improvised ({benefit[:60]})", replace(self.mechanics, reminders=())))
        paid, changes = pay(draft, self.who, checked(self.cost), self.payment)
        deed = draft[self.who].does("improvises")
        text = f"{deed}{f', for {paid}' if paid else ''}: {benefit.rstrip('.') or 'a stunt'}."
        draft.tell(text, self.who, public=f"{deed}.", changes=changes)
        rest = [each for each in boost.mechanics.abilities if not self._changes_the_order(draft, boost, each)]
        _start(draft, self.who, replace(boost, mechanics=replace(boost.mechanics, abilities=tuple(rest))))
        return deed

    def _changes_the_order(self, draft: Draft, boost: Boost, ability: Ability) -> bool:
        """Initiative that is already rolled goes up at once, and actions come on top of any from kung fu."""
        place, task = draft.state.fight.place(self.who) if draft.state.fight else None, draft.state.task
        if not place or not isinstance(ability, Modify) or ability.whom is not Whom.USER or ability.is_given:
            return False
        amount = worth(draft[self.who], draft.state.table, boost, ability.amount)
        if gives_actions(ability) and amount > 0 and boost.mechanics.lasts is not Lasts.SCENE:
            draft.set_place(self.who, extra=place.extra + amount)
            return True
        rolling = isinstance(task, Check) and task.aim is Aim.INITIATIVE and task.who == self.who
        if (
            (ability.area, ability.skill) == (Area.SKILL, Skill.INITIATIVE)
            and place.initiative is not None
            and not rolling
        ):
            order.set_initiative(draft, self.who, place.initiative + amount)
            return True
        return False


class SwitchCondition(Command, frozen=True):
    """Say whether a condition in words, such as "when haggling", holds."""

    who: str
    name: str
    words: str

    def run(self, draft: Draft) -> str:
        boosts = draft[self.who].vitals.boosts
        if not (same := [boost for boost in boosts if boost.name == self.name]):
            raise Refusal(f"{self.name} is not in force for {draft[self.who].name}.")
        met = checked(replace(same[0], met=tuple(sorted({*same[0].met} ^ {self.words})))).met
        draft.set_vitals(self.who, boosts=tuple(replace(b, met=met) if b in same else b for b in boosts))
        return f"{self.name}: {self.words}"


class EndBoost(Command, frozen=True):
    who: str
    name: str

    def run(self, draft: Draft) -> str:
        character = draft[self.who]
        kept = tuple(boost for boost in character.vitals.boosts if boost.name != self.name)
        if kept == character.vitals.boosts:
            raise Refusal(f"{self.name} is not in force for {character.name}.")
        draft.set_vitals(self.who, boosts=kept)
        if any(boost.name == self.name and not boost.by for boost in character.vitals.boosts):
            for ally in allies_of(draft.state, character):  # What it gave them ends with it.
                left = (each for each in ally.vitals.boosts if (each.name, each.by) != (self.name, self.who))
                draft.set_vitals(ally.id, boosts=tuple(left))
        draft.tell(f"{self.name} ends for {character.name}.", self.who)
        return f"Ending {self.name}"
