"""Several commands as one undo step."""

from wotg_desktop.game.auto_advance import auto_advance
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.prompts.prompt import default_command, prompt
from wotg_desktop.game.rolling import chances, groups
from wotg_desktop.game.rolling.roll_options import ToggleDifficulty
from wotg_desktop.game.rolling.rolls import set_roll
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Exchange, Group, Landing, Stage, Task
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode


def _is_for_a_person(state: Campaign, task: Task) -> bool:
    """The GM's number, and every decision of someone on real dice."""
    if task.roll:
        return task.roll.mode is not DiceMode.APP
    if isinstance(task, Group):
        return bool(groups.awaited(state, task))
    if not isinstance(task, Landing) and task.stage is Stage.VERDICT:
        return True
    who = task.attacker if isinstance(task, Exchange) and task.stage is Stage.EFFECT else prompt(state).who
    return not who or state.character(who).sheet.dice is not DiceMode.APP


class Together(Command, frozen=True):
    """All of them or none. It is named after the first unless given a name."""

    commands: tuple[Command, ...]
    label: str = ""

    def run(self, draft: Draft) -> str:
        labels = []
        for command in self.commands:
            labels.append(command.run(draft))
            auto_advance(draft)
        return self.label or next(iter(labels), "")


class FinishWithDefaults(Command, frozen=True):
    """Take each default until the roll or exchange is over, or real dice or a number are needed.

    No default spends Joss or chi. `first` is run beforehand, so that a whole attack is one undo step.
    """

    first: Command | None = None

    def run(self, draft: Draft) -> str:
        label = (
            Together((self.first,)).run(draft) if self.first else f"Finishing “{prompt(draft.state).title}”"
        )
        start = draft.state
        if not (task := draft.state.task):
            if self.first:
                return label
            raise Refusal("No roll is under way.")
        attack = groups.attack_under(start) if isinstance(task, Group) and not task.skill else None
        first = (attack or task).serial
        # What it interrupted stays waiting. What it leads to, such as an effect's price, is finished too.
        while (now := draft.state.task) and now.serial >= first:
            if draft.state is not start and _is_for_a_person(draft.state, now):
                break
            roll = now.roll if now.roll and now.roll.rolled and now.roll.mode is DiceMode.APP else None
            if roll and (advised := chances.default_play(draft.state, now, roll)) != roll:
                set_roll(draft, advised)
            if not (default := default_command(draft.state)):
                break
            default.run(draft)
            auto_advance(draft)
        if draft.state is start and not self.first:
            raise Refusal(f"{prompt(draft.state).typing} first.")
        return label


def continues(state: Campaign, command: Command) -> bool:
    """Whether it belongs in one undo step with the command before it. A check for several people is one."""
    if isinstance(command, FinishWithDefaults):
        return continues(state, command.first or groups.SettleGroup())
    if isinstance(command, Together):
        return all(continues(state, each) for each in command.commands) and bool(command.commands)
    in_a_group = isinstance(state.task, Group) and state.task.skill is not None
    return in_a_group and isinstance(command, groups.CallFor | groups.SettleGroup | ToggleDifficulty)
