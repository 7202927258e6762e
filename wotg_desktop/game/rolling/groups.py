"""One check for several people, and the defences of several targets, with real dice called in any order."""

from msgspec.structs import replace

from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.new_rolls import new_roll
from wotg_desktop.game.core.resources import names
from wotg_desktop.game.rolling import chances, checks
from wotg_desktop.game.rolling.rolls import CallTotal, Take, Throw, in_hand, set_roll
from wotg_desktop.game.state.campaign import Campaign, Report
from wotg_desktop.game.state.tasks import Aim, Call, Exchange, Group, Party, Roll, Stage, Task
from wotg_desktop.rules import limits
from wotg_desktop.rules.dice import checked_faces
from wotg_desktop.rules.outcome import difficulty_name
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.words import listed, spaced


def in_hand_group(draft: Draft) -> Group:
    if not isinstance(task := draft.state.task, Group):
        raise Refusal("No roll for several people is under way.")
    return task


def attack_under(state: Campaign) -> Exchange | None:
    """The attack whose defences the group in hand gathers."""
    below = state.pending[-2] if state.pending[1:] else None
    return below if isinstance(below, Exchange) else None


def roll_of(state: Campaign, group: Group, who: str) -> tuple[Roll, Task | None]:
    """The roll that someone will make, with the exchange that it is part of."""
    attack = attack_under(state)
    if group.skill or not attack or not attack.attack:
        return new_roll(state.character(who), group.skill or Skill.DODGE), None
    aimed = replace(attack, targets=(Party(who),))
    mine = attack.roll if attack.roll and attack.roll.who == who else None
    return mine or chances.best_defence(state, aimed, attack.attack.total), aimed


def awaited(state: Campaign, group: Group) -> list[str]:
    """Those on real dice who have not called yet."""
    real = (who for who in group.everyone if state.character(who).sheet.dice is not DiceMode.APP)
    return [who for who in real if who not in group.called]


def make_roll(draft: Draft, call: Call | None) -> None:
    """Finish the roll in hand. Called faces are taken as they fell; app dice get the advisor's play."""
    if call and not call.faces:
        set_roll(draft, replace(in_hand(draft)[1], zeros=call.zeros))
        CallTotal(call.total).run(draft)
        return
    Throw(call.faces if call else None).run(draft)
    if not call:
        set_roll(draft, chances.default_play(draft.state, *in_hand(draft)))
    Take().run(draft)


def can_gather(state: Campaign, task: Exchange) -> list[str]:
    """The targets whose defences can still be called, if there are several and any is on real dice."""
    if (
        task.stage is not Stage.DEFENCE
        or not task.attack
        or not task.roll
        or task.roll.rolled
        or not task.targets[1:]
    ):
        return []
    targets = [state.character(who) for who in task.targets]
    able = [c for c in targets if not c.is_down and not (c.sheet.mob and c.sheet.mob.defence is not None)]
    return [c.id for c in able] if able[1:] and any(c.sheet.dice is not DiceMode.APP for c in able) else []


def use_called_defence(draft: Draft, task: Exchange) -> bool:
    """Settle the defence in hand, if it was called ahead. True if it was."""
    if task.stage is not Stage.DEFENCE or not (call := task.defences.get(task.target)):
        return False
    draft.set_task(
        replace(task, defences={who: each for who, each in task.defences.items() if who != task.target})
    )
    make_roll(draft, call)
    return True


class GroupCheck(Command, frozen=True):
    who: tuple[str, ...]
    skill: Skill
    difficulty: int | None = None

    def run(self, draft: Draft) -> str:
        label = f"{self.skill.label} for {names(draft, self.who)}"
        known = (
            ()
            if self.difficulty is None
            else (limits.within("A difficulty", self.difficulty, 0, limits.AMOUNT),)
        )
        draft.push(Group(draft.serial(), tuple(dict.fromkeys(self.who)), self.skill, known))
        return label


class GatherDefences(Command, frozen=True):
    def run(self, draft: Draft) -> str:
        task = draft.state.task
        if not isinstance(task, Exchange) or not (everyone := can_gather(draft.state, task)):
            raise Refusal(
                "That needs an attack on several targets, some on real dice, before the next defence."
            )
        called = {who: call for who, call in task.defences.items() if who in everyone}
        draft.push(Group(draft.serial(), tuple(everyone), None, called=called))
        return "Calling the defences"


class CallFor(Command, frozen=True):
    """Someone's real dice. Calling again replaces them."""

    who: str
    call: Call

    def run(self, draft: Draft) -> str:
        group, call = in_hand_group(draft), replace(self.call, faces=checked_faces(self.call.faces))
        if self.who not in group.everyone:
            raise Refusal(f"{draft[self.who].name} is not part of this roll.")
        limits.within("The number of dice", len(call.faces), 0, limits.POOL)
        limits.within("A total", call.total, -limits.AMOUNT, limits.AMOUNT)
        draft.set_task(replace(group, called={**group.called, self.who: call}))
        return f"{draft[self.who].does('calls')} {spaced(call.faces) or call.total}"


class SettleGroup(Command, frozen=True):
    """The app rolls a check for whoever has not called. Defences go on target by target."""

    def run(self, draft: Draft) -> str:
        group, attack = in_hand_group(draft), attack_under(draft.state)
        draft.pop()
        if group.skill is None:
            if attack:
                draft.set_task(replace(attack, defences=group.called))
            return "The defences"
        rows = [self._roll(draft, group, group.skill, who) for who in group.everyone]
        passed = sum(row[3].startswith(("Success", "Critical")) for row in rows)
        against = listed(map(difficulty_name, group.difficulties))
        lines = (f"Against {against}: {passed} of {len(rows)} succeed.",) if against else ()
        headings = (group.skill.label, "Dice", "Total", "Result" if any(row[3] for row in rows) else "")
        draft.set(last=None, report=Report(group.skill.label, lines, (headings, *rows)))
        return f"{group.skill.label} for {names(draft, group.everyone)}"

    def _roll(self, draft: Draft, group: Group, skill: Skill, who: str) -> tuple[str, ...]:
        check = checks.start(draft, who, Aim.SKILL, skill, group.difficulties)
        if group.difficulties:
            draft.set_task(replace(check, towards=group.towards))
        make_roll(draft, group.called.get(who))
        result = draft.state.last
        assert result
        return (
            draft[who].name,
            spaced(sorted(result.dice, reverse=True)) or "called",
            str(result.total),
            result.verdict,
        )
