"""Using kung fu, and improvising with chi."""

from functools import lru_cache

from msgspec.structs import replace

from wotg_desktop.game.character import moments
from wotg_desktop.game.character.ability_handlers import Firing, fire, put_in_force
from wotg_desktop.game.core import delivery, order
from wotg_desktop.game.core.draft import Command, Draft, does
from wotg_desktop.game.core.in_force import listed_for
from wotg_desktop.game.core.new_rolls import switch_defence
from wotg_desktop.game.core.resources import pay
from wotg_desktop.game.core.roll_terms import context_of
from wotg_desktop.game.core.sides import allies_of, opponents_of
from wotg_desktop.game.state.campaign import Campaign, Change
from wotg_desktop.game.state.tasks import Aim, Check, Exchange, Stage
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.abilities import (
    Ability,
    Area,
    AttackAll,
    DrainChi,
    HealDamage,
    Modify,
    When,
    Whom,
)
from wotg_desktop.rules.kung_fu.boosts import Boost, Payment
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics, as_used
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.kung_fu.working import could_apply, switches
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.rules.validity import checked
from wotg_desktop.rules.words import counted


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
    return any(each.whom is Whom.ALLY for each in mechanics.abilities)


def takes_a_colour(mechanics: Mechanics) -> bool:
    return any(isinstance(each, DrainChi) and each.picked and not each.colour for each in mechanics.abilities)


def most_targets(mechanics: Mechanics) -> int | None:
    return next((each.most for each in mechanics.abilities if isinstance(each, AttackAll)), None)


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
        aimed = filter(None, _other_side(state, who) if most_targets(mechanics) else ())
        others = (each.id for each in opponents_of(state, state.character(who)))
        return tuple(dict.fromkeys((*aimed, *others)))[: most_targets(mechanics)]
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
    draft: Draft,
    who: str,
    boost: Boost,
    paid: list[Change],
    targets: tuple[str, ...] | None = None,
    ally: str | None = None,
) -> None:
    """Make the record of one payment, and do whatever it does at once."""
    task, mechanics = draft.state.task, as_used(boost.mechanics)
    if isinstance(task, Exchange) and task.roll and task.roll.who == who:
        switch_defence(draft, task, moments.best_served(draft.state, task, task.roll, mechanics))
    state, context = draft.state, context_of(draft.state, draft.state.task, who)
    for_this_roll = moments.is_for(state, who, mechanics)
    if for_this_roll:  # Paying for it on the roll that it helps says that its conditions hold.
        met = (words for each in mechanics.abilities for words in switches(each.only_if, context.facing))
        boost = replace(boost, met=tuple(dict.fromkeys(met)))
    targets = usual_targets(state, who, mechanics) if targets is None else targets
    if (most := most_targets(mechanics)) and len({*targets}) > most:
        raise Refusal(f"{boost.name} reaches {counted(most, 'target')} at most.")
    if ally is None:
        ally = likely_allies(state, who, mechanics)[0].id if takes_an_ally(mechanics) else ""
    chosen = tuple(draft[each].id for each in targets if each) if mechanics.has_gifts else ()
    boost = replace(boost, mechanics=mechanics, ally=ally and draft[ally].id, targets=chosen)
    boost, renews = put_in_force(
        draft, who, replace(boost, waits=_is_for_the_next_round(state, who, mechanics))
    )
    now = [
        each
        for each in mechanics.abilities
        if each.when is When.USED
        and (each.STANDING or could_apply(each.only_if, context.own.weapon, context.facing))
    ]
    fire(Firing(draft, who, boost, targets), now)
    done = any(not each.STANDING and not isinstance(each, AttackAll) for each in now)
    if draft.state.task and (for_this_roll or takes_everyone(mechanics)) and not (done or renews):
        spent = {str(each.what): -each.amount for each in paid}
        chi = {each: spent[each] for each in Colour if each in spent}
        had = {each: draft[who].chi[each] + amount for each, amount in chi.items()}
        payment = Payment(
            draft.state.task.serial, chi, {each: spent[each] for each in Joss if each in spent}, had
        )
        delivery.change(draft, who, boost.id, lambda record: replace(record, paid=payment))


def _is_for_the_next_round(state: Campaign, who: str, mechanics: Mechanics) -> bool:
    """A player alone ends a round by rolling the next Initiative, so they pay for that roll beforehand."""
    alone = state.fight and state.fight.begun and [place.who for place in state.fight.order] == [who]
    initiative = any(
        isinstance(each, Modify) and each.skill is Skill.INITIATIVE for each in mechanics.abilities
    )
    return bool(alone and initiative and not state.task and mechanics.lasts is Lasts.ROLL)


class UseTechnique(Command, frozen=True):
    """Whatever is left as None takes its default."""

    who: str
    name: str
    payment: dict[Colour, int] | None = None
    points: int | None = None  # Where the cost is a range.
    joss: Joss | None = None  # Where it costs Joss of either kind.
    targets: tuple[str, ...] | None = None  # Empty for a foe on paper.
    ally: str | None = None
    colour: Colour | None = None  # For a drain. By default it takes from its victim's fullest pool.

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
        draft.tell(
            f"{text}{price}.",
            self.who,
            public=does(self.who, "uses", self.name),
            detail=detail,
            changes=changes,
        )
        points = cost.amount if technique.cost.is_range else 1
        boost = Boost(self.name, mechanics, points=points, colour=self.colour)
        _start(draft, self.who, boost, changes, self.targets, self.ally)
        return text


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
        draft.tell(text, self.who, public=does(self.who, "improvises"), changes=changes)
        rest = [each for each in boost.mechanics.abilities if not self._changes_the_order(draft, boost, each)]
        _start(draft, self.who, replace(boost, mechanics=replace(boost.mechanics, abilities=tuple(rest))), [])
        return deed

    def _changes_the_order(self, draft: Draft, boost: Boost, ability: Ability) -> bool:
        """Initiative that is already rolled goes up at once, and actions come on top of any from kung fu."""
        place, task = draft.state.fight.place(self.who) if draft.state.fight else None, draft.state.task
        if not place or not isinstance(ability, Modify) or ability.whom is not Whom.USER or ability.is_given:
            return False
        amount = Firing(draft, self.who, boost, ()).worth(ability.amount)
        if ability.area is Area.ACTIONS and amount > 0 and boost.mechanics.lasts is not Lasts.SCENE:
            draft.set_place(self.who, extra=place.extra + amount)
            return True
        rolling = isinstance(task, Check) and task.aim is Aim.INITIATIVE and task.who == self.who
        if (
            (ability.area, ability.skill) != (Area.SKILL, Skill.INITIATIVE)
            or place.initiative is None
            or rolling
        ):
            return False
        if 0 < amount <= place.bonus:
            raise Refusal(
                f"That Initiative has +{place.bonus} in it already, and only the best bonus counts."
            )
        order.set_initiative(draft, self.who, place.initiative + amount - (place.bonus if amount > 0 else 0))
        draft.set_place(self.who, bonus=max(amount, place.bonus))
        return True


def _records(draft: Draft, who: str, name: str) -> list[tuple[str, Boost]]:
    """Those that someone's sheet lists by this name, each with who keeps it."""
    listed = (each for each in listed_for(draft.state, who) if each.boost.name == name)
    if not (found := [(who if each.boost.by else each.source or who, each.boost) for each in listed]):
        raise Refusal(f"{name} is not in force for {draft[who].name}.")
    return found


class SwitchCondition(Command, frozen=True):
    """Say whether a condition in words, such as "when haggling", holds."""

    who: str
    name: str
    words: str

    def run(self, draft: Draft) -> str:
        records = _records(draft, self.who, self.name)
        met = checked(replace(records[0][1], met=tuple(sorted({*records[0][1].met} ^ {self.words})))).met
        for user, boost in records:
            delivery.change(draft, user, boost.id, lambda each: replace(each, met=met))
        return f"{self.name}: {self.words}"


class PickColour(Command, frozen=True):
    """The colour that a technique in force drains."""

    who: str
    name: str
    colour: Colour

    def run(self, draft: Draft) -> str:
        for user, boost in _records(draft, self.who, self.name):
            delivery.change(draft, user, boost.id, lambda each: replace(each, colour=self.colour))
        return f"{self.name}: {self.colour.label}"


class EndBoost(Command, frozen=True):
    """Their own ends for everyone. Someone else's ends for them alone."""

    who: str
    name: str

    def run(self, draft: Draft) -> str:
        character = draft[self.who]
        records = _records(draft, self.who, self.name)
        givers = {boost.by or user for user, boost in records} & draft.state.characters.keys()
        secret = any(boost.secret for _, boost in records) or any(
            draft[who].is_out_of_sight for who in givers
        )
        for user, boost in records:
            if user != self.who:
                delivery.change(draft, user, boost.id, lambda b: replace(b, withheld=(*b.withheld, self.who)))
        delivery.remove(draft, self.who, lambda each: each.name == self.name)
        draft.tell(f"{self.name} ends for {character.name}.", self.who, public="" if secret else None)
        return f"Ending {self.name}"
