"""Starting an attack, and the decisions that are made during one."""

from msgspec.structs import replace

from wotg_desktop.game.character import effects
from wotg_desktop.game.character.ability_handlers import fire_triggered
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.core import delivery
from wotg_desktop.game.core.action_budget import cannot_attack
from wotg_desktop.game.core.draft import Command, Draft, does
from wotg_desktop.game.core.in_force import weapon_of
from wotg_desktop.game.core.new_rolls import aim, as_defence, defences, new_roll, start_attack, switch_defence
from wotg_desktop.game.core.resources import names, refund, refund_aura
from wotg_desktop.game.rolling import checks, clashes, exchange
from wotg_desktop.game.state.tasks import PAPER, Check, Exchange, Party, Stage
from wotg_desktop.rules import limits
from wotg_desktop.rules.effects import KINDS, landed
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.modifiers import Modifier, Part
from wotg_desktop.rules.outcome import CRITICAL_MARGIN
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Skill, Use
from wotg_desktop.rules.validity import checked


def _at(draft: Draft, *stages: Stage) -> Exchange:
    task = draft.state.task
    if not isinstance(task, Exchange) or task.stage not in stages:
        raise Refusal("That does not fit this step of the attack.")
    return task


def _before_dice(draft: Draft, *stages: Stage) -> Exchange:
    task = _at(draft, *stages)
    if task.roll and task.roll.rolled:
        raise Refusal("The dice have already fallen.")
    return task


class Attack(Command, frozen=True):
    """With the weapon in hand, or socially with `skill`. With no targets, the foe is on the GM's paper."""

    who: str
    targets: tuple[str, ...] = ()
    skill: Skill | None = None

    def run(self, draft: Draft) -> str:
        start_attack(draft, self.who, self.targets, self.skill)
        targets = [who for who in dict.fromkeys(self.targets) if who != PAPER]
        return f"{draft[self.who].does('attacks')} {names(draft, targets) if targets else ''}".strip()


def can_change_target(task: Exchange) -> bool:
    """Until a defence is rolled. A Reply is on the attacker alone."""
    open_ = task.stage is Stage.ATTACK or (
        task.stage in (Stage.DEFENCE, Stage.VERDICT)
        and not (task.defence or (task.roll and task.roll.rolled))
    )
    return open_ and task.attacker != PAPER and not task.reply


class ChangeTarget(Command, frozen=True):
    """In place of those who have yet to defend. An attack roll that is made stands."""

    targets: tuple[str, ...]

    def run(self, draft: Draft) -> str:
        task = draft.state.task
        if not isinstance(task, Exchange) or not can_change_target(task):
            raise Refusal("A target can be changed until a defence is rolled.")
        for who in task.targets:
            if who and who not in self.targets:
                delivery.refund_techniques(draft, task.serial, only=who)
        if task.stage is not Stage.ATTACK:
            refund(draft, task.roll)
            draft.set_task(replace(exchange.towards(task, task.targets), defences={}))
        aim(draft, self.targets)
        return "Changing the target"


class Defend(Command, frozen=True):
    """Roll a defence against an attack on the GM's paper."""

    who: str
    parry: bool = False
    against: int | None = None

    def run(self, draft: Draft) -> str:
        character = draft[self.who]
        if character.is_down:
            raise Refusal(f"{character.does('is')} down, and has no defence.")
        task = Exchange(draft.serial(), PAPER, (Party(self.who),), None, Stage.DEFENCE)
        rolls = [r for r in defences(draft.state, task, self.who) if (r.use is Use.PARRY) == self.parry]
        if not rolls:
            raise Refusal(f"{character.name} cannot parry with {weapon_of(draft.state, self.who).name}.")
        draft.push(replace(task, roll=rolls[0]))
        if self.against is not None:
            CallAttack(self.against).run(draft)
        return character.does("parries" if self.parry else "dodges")


class CallAttack(Command, frozen=True):
    """The total of an attack on the GM's paper, given before the defence is taken."""

    total: int

    def run(self, draft: Draft) -> str:
        task = _at(draft, Stage.DEFENCE)
        if task.attacker != PAPER:
            raise Refusal("This attack is rolled.")
        limits.within("The attack", self.total, -limits.AMOUNT, limits.AMOUNT)
        draft.set_task(replace(task, called=self.total))
        return f"An attack of {self.total}"


class CallCritical(Command, frozen=True):
    """The GM says whether a hit on paper is critical."""

    critical: bool

    def run(self, draft: Draft) -> str:
        task = _at(draft, Stage.DAMAGE)
        if task.attacker != PAPER:
            raise Refusal("This attack is rolled.")
        draft.set_task(replace(task, margin=CRITICAL_MARGIN if self.critical else 0))
        return "A critical hit" if self.critical else "An ordinary hit"


class TakeHit(Command, frozen=True):
    """Damage that the GM calls out, to go through armour and soak."""

    who: str

    def run(self, draft: Draft) -> str:
        if draft[self.who].sheet.mob:
            raise Refusal("A mob has no armour or soak. Deal damage to remove members.")
        draft.push(Exchange(draft.serial(), PAPER, (Party(self.who),), None, Stage.DAMAGE))
        return f"{draft[self.who].does('takes')} a hit"


class CallDamage(Command, frozen=True):
    amount: int

    def run(self, draft: Draft) -> str:
        task = _at(draft, Stage.DAMAGE)
        if task.attacker != PAPER:
            raise Refusal("This damage is rolled.")
        damage = (Part("the GM’s call", limits.within("Damage", self.amount, 0, limits.AMOUNT)),)
        draft.set(last=None)
        draft.set_task(replace(task, stage=Stage.SOAK, damage=damage))
        return f"A hit for {self.amount}"


class Stunt(Command, frozen=True):
    """Say what the attack's stunt is, roll it with another skill, or strike with whatever is at hand."""

    name: str = ""
    skill: Skill | None = None
    weapon: Weapon | None = None

    def run(self, draft: Draft) -> str:
        task = _before_dice(draft, Stage.ATTACK) if self.skill or self.weapon else _at(draft, Stage.ATTACK)
        assert task.roll
        task = replace(
            task, stunt=limits.short_enough("A stunt", self.name, limits.NAME_LENGTH) or task.stunt
        )
        if self.weapon:
            task = replace(task, weapon=checked(self.weapon))
        if self.skill and task.roll:
            refund_aura(draft, task.roll)
            roll = as_defence(task.roll, new_roll(draft[task.attacker], self.skill, task.roll.use))
            task = replace(task, skill=self.skill, other_skill=True, roll=roll)
        draft.set_task(task)
        return "A stunt"


class SetWounding(Command, frozen=True):
    """A social attack deals damage only if the GM says so."""

    wounds: bool

    def run(self, draft: Draft) -> str:
        draft.set_task(replace(_at(draft, Stage.ATTACK, Stage.DEFENCE, Stage.VERDICT), wounds=self.wounds))
        return "The attack deals damage" if self.wounds else "The attack deals no damage"


class ChooseDefence(Command, frozen=True):
    skill: Skill

    def run(self, draft: Draft) -> str:
        task = _before_dice(draft, Stage.DEFENCE)
        legal = {roll.skill: roll for roll in defences(draft.state, task, task.target)}
        if self.skill not in legal or not task.roll:
            raise Refusal(f"{self.skill.label} is no defence against this attack.")
        switch_defence(draft, task, legal[self.skill])
        return f"{draft[task.target].does('defends')} with {self.skill.label}"


class Decline(Command, frozen=True):
    """The defender does not roll, and the GM names a difficulty."""

    def run(self, draft: Draft) -> str:
        task = _before_dice(draft, Stage.DEFENCE)
        refund(draft, task.roll)
        draft.set_task(replace(task, roll=None, stage=Stage.VERDICT))
        return f"{draft[task.target].does('does')} not defend"


class StepIn(Command, frozen=True):
    who: str

    def run(self, draft: Draft) -> str:
        task = _before_dice(draft, Stage.DEFENCE, Stage.VERDICT)
        if self.who in (task.attacker, task.target) or task.target == PAPER or task.defence:
            raise Refusal(f"{draft[self.who].name} cannot step in here.")
        if draft[self.who].is_down:
            raise Refusal(f"{draft[self.who].does('is')} down, and has no defence.")
        refund(draft, task.roll)
        text = draft.announce(
            lambda c: f"{c(self.who).does('steps')} in for {c(task.target).name}.", self.who, task.target
        )
        draft.set_task(exchange.towards(task, (Party(self.who), *task.targets[1:])))
        return text


class Verdict(Command, frozen=True):
    """The GM's word after a roll: the other side's number, or just the attack's or the roll's margin."""

    number: int | None = None
    margin: int | None = None

    def run(self, draft: Draft) -> str:
        for number in (self.number, self.margin):
            limits.within("The number", number or 0, -limits.AMOUNT, limits.AMOUNT)
        if isinstance(check := draft.state.task, Check) and check.stage is Stage.VERDICT:
            checks.called(draft, check, number=self.number, margin=self.margin)
            return "The GM’s call"
        task, margin = _at(draft, Stage.VERDICT), self.margin or 0
        number = None if self.number is None else self.number + task.hindered
        if number is not None and task.attack:
            margin = task.attack.total - number
        elif number is not None and task.defence:
            margin, task = number - task.defence.total, replace(task, called=self.number)
        exchange.resolve(draft, task, margin, number)
        return "The GM’s call"


class FellMob(Command, frozen=True):
    def run(self, draft: Draft) -> str:
        task = _at(draft, Stage.DAMAGE)
        if not exchange.target_is_a_mob(draft.state, task):
            raise Refusal("The target is not a mob.")
        exchange.fell_mob(draft, task)
        return f"Damage to {exchange.target_name(draft.state, task)}"


class SetSoak(Command, frozen=True):
    dice: int

    def run(self, draft: Draft) -> str:
        task = _before_dice(draft, Stage.SOAK)
        assert task.roll
        limits.within("The Aura dice", self.dice, 0, exchange.soak_dice(draft.state, task))
        draft.set_task(replace(task, roll=replace(task.roll, base=self.dice)))
        return f"Soaking with {self.dice} Aura"


class ChangeDamage(Command, frozen=True):
    """At soak, for what the app does not play, such as cover or a reminder."""

    modifier: Modifier

    def run(self, draft: Draft) -> str:
        task, by = _before_dice(draft, Stage.SOAK), checked(self.modifier)
        limits.within("The number of terms in the damage", len(task.damage) + 1, 1, limits.ITEMS)
        draft.set_task(replace(task, damage=(*task.damage, Part(by.name, by.value))))
        return f"Adding {by} to the damage"


class SkipSoak(Command, frozen=True):
    def run(self, draft: Draft) -> str:
        task = _before_dice(draft, Stage.SOAK)
        exchange.hurt(draft, task)
        return f"{draft[task.target].does('takes')} the hit"


class PickEffect(Command, frozen=True):
    """The attacker picks one of those offered, or none. The GM may pick any."""

    kind: str | None

    def run(self, draft: Draft) -> str:
        task = _at(draft, Stage.EFFECT)
        exchange.end_hit(draft, task)
        if self.kind is None:
            return "Picking no effect"
        kind = KINDS[self.kind]
        if task.target != PAPER:
            with draft.results_of(task.serial):
                effects.land(
                    draft, task.target, kind, damage=task.taken, dice=task.damage_dice, attack=task.serial
                )
        else:
            yards = landed(kind, dice=task.damage_dice).yards
            chosen = f"{kind.name}, {yards} yards" if yards else kind.name
            draft.tell(f"{draft[task.attacker].does('chooses')} {chosen}.", task.attacker)
            clashes.keep_effect(draft, task.serial, chosen)
        return kind.name


class MakeReply(Command, frozen=True):
    """Answer the attack with one of the target's own. The technique is paid for unless it is in force."""

    name: str
    use: UseTechnique | None = None  # How to pay, if not as proposed.

    def run(self, draft: Draft) -> str:
        task = _at(draft, Stage.REPLY)
        who = task.target
        if self.name not in exchange.replies(draft.state, task):
            (self.use or UseTechnique(who, self.name)).run(draft)
            fire_triggered(draft, _at(draft, Stage.REPLY), who)
        task = _at(draft, Stage.REPLY)
        if not (held := exchange.replies(draft.state, task).get(self.name)):
            raise Refusal(f"{self.name} gives no Reply to this attack.")
        draft.warn(who, cannot_attack(draft[who]))
        text = draft[who].does("replies")
        draft.announce(does(who, "replies", f"with {self.name}"), who, task.attacker)
        exchange.next_target(draft, task)
        serial = start_attack(draft, who, (task.attacker,), task.skill if task.social else None, reply=True)
        delivery.serve(draft, who, [held], serial)
        if held.boost.paid:  # It has done nothing else, so it comes back if the Reply is abandoned.
            paid = replace(held.boost.paid, task=serial)
            delivery.change(draft, who, held.boost.id, lambda boost: replace(boost, paid=paid))
        return text


class PassReply(Command, frozen=True):
    def run(self, draft: Draft) -> str:
        task = _at(draft, Stage.REPLY)
        exchange.next_target(draft, task)
        return "No Reply"
