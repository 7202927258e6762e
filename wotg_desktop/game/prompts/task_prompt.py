"""The decision that an open task waits for. A check's is worded here."""

from msgspec.structs import replace

from wotg_desktop.game.core.action_budget import warning
from wotg_desktop.game.prompts.choices import Choice, Prompt, Topic, TopicId
from wotg_desktop.game.prompts.contest_prompt import towards_choices
from wotg_desktop.game.prompts.exchange_prompt import exchange_prompt
from wotg_desktop.game.prompts.group_prompt import group_prompt
from wotg_desktop.game.prompts.landing_prompt import landing_prompt
from wotg_desktop.game.prompts.roll_prompt import roll_prompt
from wotg_desktop.game.rolling import chances, checks
from wotg_desktop.game.rolling.attacks import Verdict
from wotg_desktop.game.rolling.roll_options import OpposeWith
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Aim, Check, Exchange, Group, Landing, Stage, Task
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.outcome import CRITICAL_MARGIN, to_beat
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.words import dice_count


def task_prompt(state: Campaign, task: Task) -> Prompt:
    asked = _by_kind(state, task)
    return (
        replace(asked, options=(*asked.options, *towards_choices(state, task))) if state.contests else asked
    )


def _by_kind(state: Campaign, task: Task) -> Prompt:
    if isinstance(task, Group):
        return group_prompt(state, task)
    if isinstance(task, Exchange):
        return exchange_prompt(state, task)
    return landing_prompt(state, task) if isinstance(task, Landing) else _check(state, task)


def _check(state: Campaign, task: Check) -> Prompt:
    character = state.character(task.who)
    if task.stage is Stage.COLOUR:
        colours = tuple(
            Choice(c.label, checks.TakeChi(c), f"{character.chi[c]} of {character.sheet.chi_maximum(c)}")
            for c in checks.short_colours(character)
        )
        title = f"{character.name} recovers {task.gain} chi"
        return Prompt(title, task.who, lines=("Which colour?",), answers=colours, default=colours[0])
    if not task.roll:
        assert task.first
        margins = {"Success": 0, "Critical success": CRITICAL_MARGIN, "Failure": -1}
        answers = [Choice(text, Verdict(margin=margin)) for text, margin in margins.items()]
        none = Choice("No difficulty", Verdict())
        lines = (f"The total is {task.first.total}. What is the difficulty?",)
        typing = "Type the GM’s number"
        return Prompt(
            task.first.title, task.who, lines=lines, answers=(*answers, none), default=none, typing=typing
        )
    asked = roll_prompt(state, task, task.roll)
    asked = replace(asked, warning=warning(checks.warnings(state, task)) or asked.warning)
    if task.stage is Stage.OPPOSE and task.first:
        other = state.character(task.roll.who)
        need = f"{other.does('needs')} {to_beat(task.first.total)} to beat {task.first.total}."
        if chances.already_won(task):
            need = (
                f"{character.name} missed the difficulty, so {other.does('succeeds')} whatever the dice say."
            )
        topics = () if task.roll.rolled else (Topic(TopicId.SKILL, "Other skill", lambda: _skills(other)),)
        return replace(asked, lines=(need, *asked.lines), topics=(*asked.topics, *topics))
    if checks.can_be_opposed(state, task):
        text = f"Opposed by {state.character(task.opponent).name}" if task.opponent else "Opposed"
        asked = replace(
            asked, topics=(*asked.topics, Topic(TopicId.OPPONENT, text, lambda: _opponents(state, task)))
        )
    return replace(asked, title=_aim_title(state, task) or asked.title)


def _skills(character: Character) -> list[Choice]:
    return [Choice(s.label, OpposeWith(s), dice_count(dice_in(character.sheet.skill_pool(s)))) for s in Skill]


def _aim_title(state: Campaign, task: Check) -> str:
    character = state.character(task.who)
    if task.aim is Aim.BLOCK and task.opponent:
        return f"{character.does('blocks')} {state.character(task.opponent).name}"
    effect = character.effect(task.effect)
    if effect and effect.rules.escape:
        return f"{character.name}: {effect.rules.escape.verb}"
    return f"{character.name} recovers chi" if task.aim is Aim.RECOVER else ""


def _opponents(state: Campaign, task: Check) -> list[Choice]:
    others = sorted((c for c in state.characters.values() if c.id != task.who), key=lambda c: c.vitals.away)
    found = [Choice(c.name, checks.SetOpponent(c.id), on=c.id == task.opponent) for c in others]
    return [*found, Choice("Nobody", checks.SetOpponent(None))]
