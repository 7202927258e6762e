"""How a forecast's fighters play, as docs/reference/forecast.md lists. Each command is one on offer.

It asks the functions that the prompt is made from, as wording whole prompts would take most of the time.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from wotg_desktop.game.character import moments
from wotg_desktop.game.character.techniques import UseTechnique, takes_everyone, technique_of
from wotg_desktop.game.core import order
from wotg_desktop.game.core.action_budget import cannot_attack, too_far
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.new_rolls import defences
from wotg_desktop.game.core.resources import can_afford
from wotg_desktop.game.core.roll_terms import context_of
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.core.seeded_hash import numbered_hash
from wotg_desktop.game.core.sides import allies_of, are_opposed, same_side
from wotg_desktop.game.fight import channelling, morale
from wotg_desktop.game.fight.initiative import RollInitiative, still_to_call
from wotg_desktop.game.fight.rounds import NextTurn
from wotg_desktop.game.forecast.tactics import Tactic, urgency
from wotg_desktop.game.prompts.moves import heal_choices
from wotg_desktop.game.prompts.prompt import default_command, prompt, ways_out
from wotg_desktop.game.rolling import chances, changed_dice, exchange
from wotg_desktop.game.rolling.allowances import allowances, as_allowances
from wotg_desktop.game.rolling.attacks import Attack, ChooseDefence, MakeReply
from wotg_desktop.game.rolling.groups import SettleGroup
from wotg_desktop.game.rolling.roll_options import BuyDie, Corrupt, why_not_buy
from wotg_desktop.game.rolling.rolls import Abandon, SetPlay
from wotg_desktop.game.state.campaign import Campaign, Place
from wotg_desktop.game.state.tasks import PAPER, Exchange, Group, Roll, Stage, Task
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.kung_fu.abilities import (
    Ability,
    AttackAll,
    ChangeDice,
    Defence,
    HealDamage,
    Modify,
    Reply,
    SwapSkill,
    When,
    Whom,
    changes_actions,
)
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.kung_fu.working import Facing, could_apply, source_value
from wotg_desktop.rules.modifiers import total_of
from wotg_desktop.rules.outcome import to_beat
from wotg_desktop.rules.skills import Skill, Use

_DIE = 4  # About what one more die adds to a total.
_REPLY = 5  # What the chance of one is worth to a defence.


class Aims(NamedTuple):
    tactic: Tactic = Tactic.WEAKEST  # The heroes'.
    spread: bool = False  # Foes pick at random. Otherwise they go for the weakest.
    target: str = ""  # In place of either.


def choose(state: Campaign, aims: Aims) -> Command:
    """The next command of a fight."""
    task, fight = state.task, state.fight
    assert fight
    if task is None and not fight.begun:
        return _before_the_round(state)
    if task is None:
        command = on_a_turn(state, aims)
        held = order.holding(state) if isinstance(command, NextTurn) else ()
        return order.ActNow(held[0].who) if held else command
    if isinstance(task, Exchange) and PAPER in (task.attacker, task.target):
        return Abandon()
    if isinstance(task, Group):
        return SettleGroup()
    # Nothing is spent on fallen dice until the River has been played.
    play = _advised(state, task, task.roll) if task.roll and task.roll.rolled else None
    return play or in_a_roll(state, task) or default_command(state) or prompt(state).answers[0].command


def _advised(state: Campaign, task: Task, roll: Roll) -> SetPlay | None:
    """The advisor's play, unless the roll has it already."""
    advised = chances.default_play(state, task, roll)
    return None if advised == roll else SetPlay(advised.play, advised.face)


def _before_the_round(state: Campaign) -> Command:
    if channelling.is_due(state):
        return channelling.KeepUp()
    for who in still_to_call(state, app=True):
        character, roll = state.characters[who], Roll(who, Use.SKILL, Skill.INITIATIVE)
        for technique in moments.usable(character, moments.techniques_for_roll(state, None, roll)):
            # Acting first is worth only the chi that would not otherwise return.
            cheap = sum(part.amount for part in technique.cost.parts) <= 1 and not technique.cost.joss
            if cheap or len(character.sheet.techniques) == 1:
                use = UseTechnique(who, technique.name)
                if _strength(_after(state, use), roll, None) > _strength(state, roll, None):
                    return use
    return RollInitiative()


def on_a_turn(state: Campaign, aims: Aims) -> Command:
    assert state.fight
    place = state.fight.place(state.fight.turn)
    if place is None or (me := state.characters[place.who]).is_down:
        return NextTurn()
    if morale.is_broken(state, me):
        return morale.giving_up(me)
    foes = [
        each
        for each in state.characters.values()
        if not each.is_down and not each.vitals.away and are_opposed(each, me) and not each.vitals.hidden
    ]
    foes = [
        each for each in foes if not ((me.yards_away or each.yards_away) and too_far(me, me.held, [each]))
    ]
    if move := _look_after(state, me, place) or _open_with(state, me, place, foes):
        return move
    if not place.full or not (foes or aims.target) or cannot_attack(me):
        return NextTurn()
    return Attack(me.id, (aims.target or _target(state, me, foes, aims),))


def _target(state: Campaign, me: Character, foes: list[Character], aims: Aims) -> str:
    if aims.spread and not me.sheet.side.is_party:
        return foes[numbered_hash(f"{state.about.seed} aim ", state.counters.serial) % len(foes)].id
    tactic = aims.tactic if me.sheet.side.is_party else Tactic.WEAKEST
    scores = [urgency(tactic, each) for each in foes]
    first = [each.id for each, score in zip(foes, scores, strict=True) if score == max(scores)]
    # Equals take turns from fight to fight, or the first hero would always be the one to suffer.
    return first[numbered_hash(f"{state.about.seed} tie ", 0) % len(first) if first[1:] else 0]


def _look_after(state: Campaign, me: Character, place: Place) -> Command | None:
    """Escape, stand up, mend a limb, and heal when low."""
    for effect in me.vitals.effects:
        for choice in ways_out(state, me, effect):
            if not choice.why and not choice.warning:
                return choice.command
    if place.free and me.levels_lost >= 3 and not me.sheet.mob and (ways := heal_choices(me)):
        return ways[0].command
    return None


def _open_with(state: Campaign, me: Character, place: Place, foes: list[Character]) -> Command | None:
    """Kung fu that helps on a turn, and with no roll in particular."""
    if not me.sheet.wulin or not place.full or not foes:
        return None
    active = {boost.name for boost in me.vitals.boosts}
    for technique in me.sheet.techniques:
        abilities = _for_a_turn(technique.mechanics)
        if not abilities or technique.name in active or not moments.usable(me, [technique]):
            continue
        if not any(_is_worth_a_turn(state, me, place, foes, each) for each in abilities):
            continue
        return _use(me, technique)
    return None


@lru_cache(maxsize=1024)
def _for_a_turn(mechanics: Mechanics) -> tuple[Ability, ...]:
    """The abilities that could be worth one."""
    return tuple(
        each
        for each in mechanics.abilities
        if each.when is When.USED
        and (
            isinstance(each, AttackAll | HealDamage)
            or (changes_actions(each) and each.whom in (Whom.USER, Whom.ALLY))
            or each.whom is Whom.ALLIES
            or (each.whom is Whom.TARGET and (each.is_given or not each.STANDING))
        )
    )


def _is_worth_a_turn(
    state: Campaign, me: Character, place: Place, foes: list[Character], ability: Ability
) -> bool:
    if not could_apply(ability.only_if, me.held, Facing(False, False)):
        return False
    free = not cannot_attack(me)
    if isinstance(ability, AttackAll):
        return free and len(foes) > 1
    if isinstance(ability, HealDamage):
        friends = {Whom.USER: [me], Whom.ALLIES: allies_of(state, me)}.get(ability.whom) or [
            me,
            *allies_of(state, me),
        ]
        return any(each.levels_lost >= 2 for each in friends)
    if changes_actions(ability) and ability.whom in (Whom.USER, Whom.ALLY):
        return free and ability.amount.number > 0 and not place.granted
    return ability.whom is not Whom.ALLIES or any(not each.is_down for each in allies_of(state, me))


def _use(me: Character, technique: Technique, ally: str | None = None) -> UseTechnique:
    """Of a range, as much as they can pay."""
    cost = technique.cost
    if not cost.is_range:
        return UseTechnique(me.id, technique.name, ally=ally)
    most = min(cost.up_to, sum(me.chi.values()))
    points = next((n for n in range(most, cost.amount, -1) if can_afford(me, cost.at(n))), None)
    return UseTechnique(me.id, technique.name, points=points, ally=ally)


def _after(state: Campaign, command: Command) -> Campaign:
    """The same step, had they done this: nothing that follows by itself is played."""
    draft = Draft(state, silent=True)
    command.run(draft)
    if isinstance(task := draft.state.task, Exchange):
        exchange.follow_the_target(draft, task)
    return draft.state


def _strength(state: Campaign, roll: Roll, task: Task | None) -> int:
    """Roughly what the roll comes to, less what the other side has."""
    totals = totals_of(state, roll, task)
    strength = totals.modifier + _DIE * totals.count
    if not isinstance(task, Exchange):
        return strength
    if task.stage is Stage.ATTACK:  # Only the first defence is looked at, to see whether it is hindered.
        defence = totals_of(state, defences(state, task, task.target)[0], task)
        # A technique's own weapon may give up Strike for Damage.
        damage = context_of(state, task, roll.who, roll).own.weapon.damage
        return strength + damage // 2 - defence.modifier - _DIE * defence.count
    if task.stage is Stage.DEFENCE:
        return strength - (task.incoming or 0)
    through = total_of(exchange.through_armour(state, task))
    return -max(through, 0) if task.stage is Stage.SOAK else strength + through


def _help_at_hand(state: Campaign, task: Exchange, roll: Roll, party: bool) -> list[UseTechnique]:
    """The roller's techniques for this roll, and then those that their friends could give them."""
    me = state.characters[roll.who]
    own = (
        each for each in moments.techniques_due_now(state, task, roll) if not takes_everyone(each.mechanics)
    )
    uses = [_use(me, each) for each in own]
    for friend in state.characters.values():
        gifts = friend.sheet.techniques_for_an_ally
        if gifts and friend is not me and same_side(friend, me) and (party or not friend.sheet.is_hero):
            able = [] if friend.is_down or friend.vitals.away else moments.usable(friend, gifts)
            active = {boost.name for boost in friend.vitals.boosts}
            uses += [
                _use(friend, t, me.id)
                for t in able
                if t.name not in active and moments.would_help(state, task, roll, t)
            ]
    return uses


def _gains(state: Campaign, task: Exchange, roll: Roll, party: bool) -> Iterator[tuple[int, UseTechnique]]:
    before = None
    for use in _help_at_hand(state, task, roll, party):
        after = _after(state, use)
        assert after.task and after.task.roll
        before = _strength(state, roll, task) if before is None else before
        yield _strength(after, after.task.roll, after.task) - before, use


def _helping(state: Campaign, task: Exchange, roll: Roll, party: bool, by: int = 1) -> Command | None:
    """The first technique that betters this roll by that much."""
    return next((use for gain, use in _gains(state, task, roll, party) if gain >= by), None)


def in_a_roll(state: Campaign, task: Task, *, party: bool = True) -> Command | None:
    """What is worth spending now. Without `party`, nothing of a hero's is spent."""
    if not isinstance(task, Exchange):
        return None
    roll = task.roll
    if roll is None:
        if task.stage in (Stage.EFFECT, Stage.REPLY):
            return _follow_up(state, task)
        more = exchange.more_damage_dice(state, task) if task.stage is Stage.DAMAGE else []
        return _use(state.characters[task.attacker], more[0]) if more else None
    if task.stage is Stage.DEFENCE:
        return _defend(state, task, roll, party) if roll.rolled else _pick_a_defence(state, task, roll, party)
    if roll.rolled:
        return _change_a_die(state, task, roll) if task.stage is Stage.ATTACK else None
    return (_spoil(state, task, roll, party) if task.stage is Stage.ATTACK else None) or _helping(
        state, task, roll, party
    )


def _spoil(state: Campaign, task: Exchange, roll: Roll, party: bool) -> Command | None:
    """The target takes dice from the attack, with kung fu or with Corrupt Joss."""
    target = state.characters.get(task.target)
    if (
        not target
        or (target.sheet.is_hero and not party)
        or not (target.sheet.styles or target.vitals.corrupt_joss)
    ):
        return None
    known = (each for who, each in moments.techniques_before_attack(state, task) if who == target.id)
    ways: list[Command] = [_use(target, each) for each in moments.usable(target, known)]
    ways += [Corrupt(target.id)] if target.vitals.corrupt_joss and not roll.corrupted_by else []
    return ways[0] if ways and totals_of(state, roll, task).count > 1 else None


def _added(state: Campaign, me: Character, defence: Roll, technique: Technique) -> int:
    """Roughly what a technique adds to one defence."""
    terms = Terms(defence.use, defence.skill, False, True)
    for each in technique.mechanics.abilities:
        if isinstance(each, Modify) and each.whom is Whom.USER and each.when is When.USED:
            amount = each.amount.number * (
                source_value(each.amount.of, me.sheet, me.held, state.table) if each.amount.of else 1
            )
            replace(each, amount=Quantity(amount)).shape(terms, "")
    return sum(each.value for each in (*terms.modifiers, *terms.mobility)) + _DIE * sum(
        each.value for each in terms.dice
    )


def _pick_a_defence(state: Campaign, task: Exchange, roll: Roll, party: bool) -> Command | None:
    """The one that is best with the kung fu that could follow. Another skill must come before the dice."""
    me = state.characters[roll.who]
    if not me.sheet.styles:
        return None
    options = defences(state, task, me.id)
    replies = {each.defence for _, each in me.sheet.abilities_at[When.DEFENDED] if isinstance(each, Reply)}

    def hopes(option: Roll) -> int:
        gains = (_added(state, me, option, each) for each in moments.usable(me, me.sheet.techniques))
        return max([0, *gains]) + _REPLY * (
            (Defence.PARRY if option.use is Use.PARRY else Defence.DODGE) in replies
        )

    if options[1:] and len(set(hoped := [hopes(each) for each in options])) > 1:
        best, _ = max(
            zip(options, hoped, strict=True), key=lambda pair: _strength(state, pair[0], task) + pair[1]
        )
        if best.skill is not roll.skill:
            return ChooseDefence(best.skill or Skill.DODGE)
    swaps = any(isinstance(each, SwapSkill) for _, each in me.sheet.abilities_at[When.USED])
    for gain, use in _gains(state, task, roll, party) if swaps else ():
        abilities = technique_of(state.characters[use.who], use.name).mechanics.abilities
        if gain > 0 and any(isinstance(each, SwapSkill) for each in abilities):
            return use
    return None


def _defend(state: Campaign, task: Exchange, roll: Roll, party: bool) -> Command | None:
    """Nothing is spent until the dice and the River have failed."""
    me, short = state.characters[roll.who], to_beat(task.incoming or 0) - totals_of(state, roll, task).total
    if short <= 0:
        return None
    if move := _helping(state, task, roll, party, by=short) or _change_a_die(state, task, roll):
        return move
    # One more die gains ten at best.
    return (
        BuyDie("xia")
        if short <= 10 and not roll.xia and me.vitals.xia_joss and not why_not_buy(state, task, roll, "xia")
        else None
    )


def _change_a_die(state: Campaign, task: Exchange, roll: Roll) -> Command | None:
    me = state.characters[roll.who]
    if not (me.sheet.styles or me.vitals.boosts):
        return None
    dice = totals_of(state, roll, task).dice
    if change := changed_dice.best_change(dice, (each for _, each in allowances(state, task, roll))):
        return change
    for technique in moments.techniques_due_now(state, task, roll):
        changes = (
            each
            for each in technique.mechanics.abilities
            if isinstance(each, ChangeDice) and not each.is_given
        )
        if any(changed_dice.best_change(dice, as_allowances(each)) for each in changes):
            return _use(me, technique)
    return None


def _follow_up(state: Campaign, task: Exchange) -> Command | None:
    """Whatever kung fu a hit or a defence allows, and every Reply."""
    replying = task.stage is Stage.REPLY
    me = state.characters[task.target if replying else task.attacker]
    for technique in moments.techniques_after_attack(state, task, me.id):
        if not (replying and moments.is_reply(state, task, technique)):
            return _use(me, technique)
        if not cannot_attack(me) and not exchange.replies(state, task):
            return MakeReply(technique.name)
    return None
