"""The odds of the open roll, and the advisor's River plays for it."""

from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.core.new_rolls import as_defence, defences, new_roll
from wotg_desktop.game.core.roll_totals import RollTotals, table_of, totals_of
from wotg_desktop.game.rolling.allowances import allowances
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import PAPER, Check, Exchange, Party, Roll, Stage, Task
from wotg_desktop.rules import limits
from wotg_desktop.rules.dice import Reading
from wotg_desktop.rules.odds import advisor, spreads
from wotg_desktop.rules.odds.advisor import Advice, Stakes
from wotg_desktop.rules.odds.changed_dice import spread_with_changes
from wotg_desktop.rules.odds.opposed import best_answer, chances_against
from wotg_desktop.rules.odds.spreads import Spread
from wotg_desktop.rules.outcome import DIFFICULTIES, difficulty_name, to_beat
from wotg_desktop.rules.river import Play
from wotg_desktop.rules.skills import Skill, Use

_MOST_TARGETS = 5
_SHOWN = (15, 18, 20, 30, 40)
_GRADES = (("Competent 20", 20), ("Impressive 25", 25), ("Stunning 30", 30))


class RollOdds(Struct, frozen=True):
    """Chances before the dice fall, with the River flowed in."""

    bars: tuple[tuple[str, Fraction], ...]
    goal: str  # What the two chances below are chances of.
    one_more: Fraction
    one_fewer: Fraction


class _TooMany(Exception):
    """Kung fu rerolls dice in a pool that is too large to count."""


def _changed(state: Campaign, task: Task, roll: Roll, more: int = 0) -> Spread:
    """With the dice that kung fu in force can change."""
    totals, allowed = totals_of(state, roll, task), allowances(state, task, roll)
    if not allowed:
        return spread_of(totals, more)
    dice, river = min(max(totals.count + more, 1), limits.POOL), totals.river if totals.uses_river else ()
    if not (spread := spread_with_changes(dice, river, tuple(each for _, each in allowed))):
        raise _TooMany
    return spread.shifted(totals.modifier)


def spread_of(totals: RollTotals, more: int = 0) -> Spread:
    dice = min(max(totals.count + more, 1), limits.POOL)
    return _spread(dice, totals.river if totals.uses_river else (), totals.modifier)


@lru_cache(maxsize=2048)
def _spread(dice: int, river: tuple[int, ...], modifier: int) -> Spread:
    return spreads.best_set_spread(dice, river).shifted(modifier)


def defence_chance(state: Campaign, exchange: Exchange, roll: Roll) -> Fraction:
    assert exchange.incoming is not None
    if missed_stunt(exchange):
        return Fraction(1)
    return _changed(state, exchange, roll).at_least(to_beat(exchange.incoming))


def missed_stunt(exchange: Exchange) -> bool:
    return exchange.attack is not None and any(exchange.attack.total < stunt for stunt in exchange.stunts)


def already_won(task: Task) -> bool:
    """Whether the active side missed a difficulty of its own, so that the passive side cannot fail."""
    first = task.first if isinstance(task, Check) else None
    return (
        isinstance(task, Check)
        and first is not None
        and any(first.total < each for each in task.difficulties)
    )


def best_defence(state: Campaign, exchange: Exchange, total: int) -> Roll:
    rolls = defences(state, exchange, exchange.target)
    if not rolls[1:]:
        return rolls[0]
    return rolls[best_answer([spread_of(totals_of(state, roll, exchange)) for roll in rolls], total)]


def _defences_of(state: Campaign, task: Exchange, who: str) -> list[Spread]:
    """What one target may roll. It is shifted by whatever the attack gains or loses against them alone."""
    target, aimed = state.character(who), replace(task, targets=(Party(who),))
    if target.sheet.mob and target.sheet.mob.defence is not None:
        found = [Spread.certain(target.sheet.mob.defence)]
    else:
        found = [_changed(state, aimed, r) for r in ([] if target.is_down else defences(state, task, who))]
    if who == task.target or not task.roll:
        return found
    shift = totals_of(state, task.roll, task).modifier - totals_of(state, task.roll, aimed).modifier
    return [each.shifted(shift) for each in found]


def _by_target(state: Campaign, task: Task) -> dict[str, list[Spread]]:
    """Of an attack that is being rolled: each target who can defend, the hardest to hit first."""
    if (
        not isinstance(task, Exchange)
        or task.stage is not Stage.ATTACK
        or task.target == PAPER
        or not task.roll
    ):
        return {}
    found: dict[str, list[Spread]] = {
        who: each for who in task.targets if (each := _defences_of(state, task, who))
    }
    if len(found) < 2:
        return found
    attack = spread_of(totals_of(state, replace(task.roll, rolled=()), task))
    return dict(
        sorted(found.items(), key=lambda pair: chances_against(attack, None, pair[1], attack=True).success)
    )


def hardest_target(state: Campaign, task: Exchange) -> str | None:
    """Of several targets, the one whom the advisor weighs the plays against."""
    with suppress(_TooMany):
        return next(iter(_by_target(state, task)), None) if task.targets[1:] else None
    return None


def _answers(state: Campaign, task: Task) -> list[Spread]:
    """What the other side may yet roll against the roll in hand."""
    if isinstance(task, Check) and task.stage is Stage.ROLL and task.opponent and task.roll:
        roll = new_roll(state.character(task.opponent), task.opposing or task.roll.skill or Skill.TACTICS)
        return [_changed(state, task, roll)]
    return next(iter(_by_target(state, task).values()), [])


def _difficulty(task: Task, roll: Roll) -> tuple[int | None, bool]:
    """The hardest known difficulty, and whether the roller is the passive side."""
    if isinstance(task, Exchange):
        if task.stunts and missed_stunt(task):
            return -limits.AMOUNT, True
        if task.incoming is not None and task.stage is Stage.DEFENCE:
            return to_beat(task.incoming), True
    elif isinstance(task, Check) and task.first:
        if already_won(task):
            return -limits.AMOUNT, True
        if task.stage is Stage.OPPOSE:
            return to_beat(task.first.total), True
    return max(roll.difficulties) if roll.difficulties else None, False


def roll_odds(state: Campaign) -> RollOdds | None:
    """None where there are none, or they could not be exact."""
    with suppress(_TooMany):
        return _roll_odds(state)
    return None


def _roll_odds(state: Campaign) -> RollOdds | None:
    task = state.task
    if not task or not (roll := task.roll) or roll.rolled or not roll.skill or not state.table.odds:
        return None
    answers = _answers(state, task)
    (difficulty, passive), attack = _difficulty(task, roll), task.stage is Stage.ATTACK
    now, more, fewer = (_changed(state, task, roll, change) for change in (0, 1, -1))
    if difficulty is None and not answers:
        named = [(difficulty_name(value), value) for _, value in DIFFICULTIES if value in _SHOWN]
        ladder = [(name, value, now.at_least(value)) for name, value in (_GRADES if roll.style else named)]
        goal, value, _ = min(ladder, key=lambda rung: abs(rung[2] - Fraction(1, 2)))
        bars = tuple((name, chance) for name, _, chance in ladder)
        return RollOdds(bars, goal, more.at_least(value), fewer.at_least(value))
    if isinstance(task, Exchange) and passive:
        if missed_stunt(task):
            return None
        others = [r for r in defences(state, task, roll.who) if r.skill is not roll.skill]
        rolls = sorted(
            (roll, *(as_defence(roll, other) for other in others)), key=lambda r: r.use is Use.PARRY
        )
        bars = tuple((defence_name(each), defence_chance(state, task, each)) for each in rolls)
        return RollOdds(
            bars, defence_name(roll), more.at_least(difficulty or 0), fewer.at_least(difficulty or 0)
        )
    chances, better, worse = (
        chances_against(each, difficulty, answers, attack=attack) for each in (now, more, fewer)
    )
    if isinstance(task, Exchange) and task.targets[1:] and (targets := _by_target(state, task)):
        bars = tuple(
            (f"Hit {state.character(who).name}", chances_against(now, difficulty, rolls, attack=True).success)
            for who, rolls in targets.items()
        )
        if bars[_MOST_TARGETS:]:
            rest = f"Each of {len(bars) - _MOST_TARGETS + 1} more, at least"
            bars = (*bars[: _MOST_TARGETS - 1], (rest, bars[_MOST_TARGETS - 1][1]))
        return RollOdds(bars, bars[0][0], better.success, worse.success)
    goal = "Hit" if attack and answers else "Success"
    bars = ((goal, chances.success), ("Critical", chances.critical))
    mobs = isinstance(task, Exchange) and any(
        state.character(w).sheet.mob for w in (roll.who, task.target) if w
    )
    return RollOdds(
        bars[:1] if passive or mobs or (attack and not answers) else bars, goal, better.success, worse.success
    )


def defence_name(roll: Roll) -> str:
    label = roll.skill.label if roll.skill else ""
    return f"Parry ({label})" if roll.use is Use.PARRY else label


def _stakes(state: Campaign, task: Task, roll: Roll, totals: RollTotals, opposition: Spread | None) -> Stakes:
    difficulty, passive = _difficulty(task, roll)
    sheet = state.character(roll.who).sheet
    return Stakes(
        modifier=totals.modifier,
        difficulty=difficulty,
        opposition=opposition,
        passive=passive,
        style=not totals.floats if totals.uses_river else roll.style or not roll.skill,
        must_take_best=table_of(state, roll).must_take_best,
        next_pool=totals.count if roll.skill else max(sheet.pool or 0, 5),
    )


def advisable(state: Campaign, roll: Roll, totals: RollTotals) -> bool:
    return state.table.advisor and bool(roll.rolled) and not roll.locked and totals.reading is Reading.SET


def default_play(state: Campaign, task: Task, roll: Roll) -> Roll:
    """The roll with the advisor's default play, unless someone has chosen one."""
    character = state.character(roll.who)
    if roll.chosen or not character.sheet.river_size:
        return roll
    totals = totals_of(state, roll, task)
    if not totals.uses_river or not advisable(state, roll, totals):
        return roll
    stakes = _stakes(state, task, roll, totals, advisor.ANY_OPPOSITION if _is_opposed(state, task) else None)
    play, face = advisor.default_moves(
        roll.rolled, character.vitals.river, character.sheet.river_size, stakes
    )
    if not play and not roll.play and roll.face is None and totals.taken and totals.taken.face == face:
        return roll
    return replace(roll, play=play, face=face)


def _is_opposed(state: Campaign, task: Task) -> bool:
    """Whether `_answers` has any, without working them out."""
    if not isinstance(task, Exchange):
        return isinstance(task, Check) and bool(task.opponent) and task.stage is Stage.ROLL
    if task.stage is Stage.ATTACK and task.target != PAPER:
        for each in map(state.character, task.targets):
            if not each.is_down or (each.sheet.mob and each.sheet.mob.defence is not None):
                return True
    return False


def plays(state: Campaign) -> tuple[Advice, ...]:
    """The plays that no other beats both now and later, the default first."""
    task = state.task
    if not task or not (roll := task.roll):
        return ()
    totals, character = totals_of(state, roll, task), state.character(roll.who)
    if not totals.uses_river or not advisable(state, roll, totals):
        return ()
    answers = []
    with suppress(_TooMany):
        answers = _answers(state, task)
    best = totals_of(state, replace(roll, play=Play(), face=None), task).total
    stakes = _stakes(state, task, roll, totals, answers[best_answer(answers, best)] if answers else None)
    found = advisor.advise(roll.rolled, character.vitals.river, character.sheet.river_size, stakes)
    if not answers:
        return found
    attack = task.stage is Stage.ATTACK
    return tuple(
        replace(
            each,
            chances=chances_against(Spread.certain(each.total), stakes.difficulty, answers, attack=attack),
        )
        for each in found
    )
