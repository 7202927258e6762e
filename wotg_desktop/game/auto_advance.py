"""After every command: recalculate the open roll, and skip steps that have no real choice."""

from msgspec.structs import replace

from wotg_desktop.game.character import effects, moments
from wotg_desktop.game.core import delivery, order
from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.core.new_rolls import defences, new_roll
from wotg_desktop.game.core.resources import refund
from wotg_desktop.game.core.roll_terms import context_of
from wotg_desktop.game.core.roll_totals import RollTotals, totals_of
from wotg_desktop.game.fight import channelling
from wotg_desktop.game.rolling import chances, checks, exchange, groups
from wotg_desktop.game.rolling.allowances import allowances
from wotg_desktop.game.rolling.roll_options import why_not_buy
from wotg_desktop.game.rolling.rolls import Take, Throw, lock, set_roll
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Check, Exchange, Landing, Roll, Stage
from wotg_desktop.rules.dice import best_set
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.river import Play
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Use


def auto_advance(draft: Draft) -> None:
    before = None
    while draft.state is not before:
        was, now = draft.settled, draft.state
        if (
            was.characters is not now.characters
            or was.fight is not now.fight
            or len(was.pending) != len(now.pending)
        ):
            delivery.settle(draft)
            draft.settled = draft.state
        before, task, fight = draft.state, draft.state.task, draft.state.fight
        if isinstance(task, (Exchange, Check)):
            if task.roll:
                (_after_the_fall if task.roll.rolled else _before_the_fall)(draft, task, task.roll)
            elif isinstance(task, Exchange):
                exchange.advance(draft, task)
            else:
                checks.advance(draft, task)
        elif isinstance(task, Landing):
            effects.advance(draft, task)
        elif task and task.skill is None and not groups.attack_under(before):
            draft.pop()  # The defences of a group, whose attacker has been removed.
        if draft.state is not before or (task and fight and fight.begun):
            continue
        if channelling.is_due(before):
            if not channelling.has_choice(before):
                channelling.answer(draft)
        elif fight and not fight.begun and _all_called(before):
            order.begin_round(draft)


def _all_called(state: Campaign) -> bool:
    return order.anyone_standing(state) and not order.without_initiative(state)


def _before_the_fall(draft: Draft, task: Check | Exchange, roll: Roll) -> None:
    """Weapons, wounds and Aura can all change while a roll waits."""
    if not isinstance(task, Exchange) or exchange.follow_the_target(draft, task):
        return
    character = draft[roll.who]
    if (
        roll.use is Use.STRIKE
        and not task.other_skill
        and roll.skill is not (weapon := context_of(draft.state, task, roll.who).own.weapon).skill
    ):
        new = new_roll(character, weapon.skill, weapon=weapon)
        draft.set_task(
            replace(task, skill=new.skill, roll=replace(roll, skill=new.skill, specialties=new.specialties))
        )
    elif task.stage is Stage.DEFENCE and chances.missed_stunt(task):
        refund(draft, roll)
        draft.set_task(replace(task, roll=None, stage=Stage.VERDICT))
    elif task.stage is Stage.DEFENCE:
        legal = roll.use is Use.SKILL or roll.skill in [
            each.skill for each in defences(draft.state, task, roll.who)
        ]
        if character.is_down or not legal:
            refund(draft, roll)
            draft.set_task(replace(task, roll=None))
        else:
            groups.use_called_defence(draft, task)
    elif task.stage is Stage.SOAK and (
        roll.base > exchange.soak_dice(draft.state, task) or not exchange.has_soak_choice(draft.state, task)
    ):
        draft.set_task(replace(task, roll=None))


def _after_the_fall(draft: Draft, task: Check | Exchange, roll: Roll) -> None:
    if isinstance(task, Exchange) and exchange.follow_the_target(draft, task):
        return
    try:
        totals = totals_of(draft.state, roll, task)
    except Refusal:
        # The River changed under the play, in an interrupting roll or by the GM's hand.
        set_roll(draft, replace(roll, play=Play(), face=None))
        return
    if totals.bought < roll.bought:
        # Kung fu that gave a die has ended. The die stays, and the next one bought is still rolled.
        set_roll(draft, replace(roll, bought=totals.bought))
    elif totals.owed:
        lock(draft)
        if roll.mode is DiceMode.APP:
            Throw().run(draft)
    elif not _has_choice(draft.state, task, roll, totals):
        Take().run(draft)
    elif roll.mode is DiceMode.APP and not draft[roll.who].sheet.is_hero:
        advised = chances.default_play(draft.state, task, roll)
        if advised != roll:
            set_roll(draft, advised)


def _river_can_help(roll: Roll, totals: RollTotals, size: int) -> bool:
    """Whether a die can be floated, or one that flows would raise the total."""
    if size and totals.floats and len(set(roll.rolled)) < len(roll.rolled):
        return True
    if not (totals.uses_river and totals.river):
        return False
    return not totals.taken or best_set((*totals.dice, *totals.river)).value > totals.taken.value


def _has_choice(state: Campaign, task: Check | Exchange, roll: Roll, totals: RollTotals) -> bool:
    if roll.use is Use.SOAK:
        return False
    return bool(
        roll.chosen
        or roll.locked
        or roll.play
        or _river_can_help(roll, totals, state.character(roll.who).sheet.river_size)
        or not all(why_not_buy(state, task, roll, source) for source in ("xia", "aura"))
        or moments.techniques_due_now(state, task, roll)
        or allowances(state, task, roll)
    )
