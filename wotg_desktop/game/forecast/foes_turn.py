"""Playing the turn of one of the GM's people at the real table, with the forecast's policy."""

from wotg_desktop.game.auto_advance import auto_advance
from wotg_desktop.game.character import moments
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.fight.rounds import NextTurn
from wotg_desktop.game.forecast import policy
from wotg_desktop.game.prompts.prompt import default_command, prompt
from wotg_desktop.game.rolling import chances
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.rolling.rolls import SetPlay, Throw
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import PAPER, Exchange, Group, Stage, Task
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.kung_fu.abilities import Area, Modify, When
from wotg_desktop.rules.outcome import to_beat
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.words import listed

_MOST_COMMANDS = 500  # In case kung fu ever feeds itself for good.


def whose_turn(state: Campaign) -> Character:
    if not (state.fight and state.fight.turn):
        raise Refusal("It is nobody’s turn.")
    if (character := state.character(state.fight.turn)).sheet.is_hero:
        raise Refusal(f"It is {character.possessive} turn, and their player decides.")
    return character


def _has_a_say(state: Campaign, task: Task, hero: Character) -> bool:
    """A hero on app dice is stopped for only where they could change what happens."""
    if not isinstance(task, Exchange) or not (roll := task.roll) or task.stage is Stage.ATTACK:
        return True
    if task.stage is Stage.DEFENCE and roll.rolled:
        return totals_of(state, roll, task).total < to_beat(task.incoming or 0)
    return bool(moments.techniques_due_now(state, task, roll) or moments.to_judge(state, task, roll))


def _next(state: Campaign, target: str) -> Command | None:
    """None where it waits for a person, and when the turn is played."""
    if (task := state.task) is None:
        command = policy.on_a_turn(state, policy.Aims(target=target))
        return None if isinstance(command, NextTurn) else command
    if isinstance(task, Group) or not (who := prompt(state).who):
        return None
    decider, roll = state.character(who), task.roll
    if roll and roll.mode is not DiceMode.APP:
        return (
            policy.in_a_roll(state, task, party=False)
            if not decider.sheet.is_hero and not roll.rolled
            else None
        )
    if decider.sheet.is_hero:
        return None if _has_a_say(state, task, decider) else default_command(state)
    if isinstance(task, Exchange) and (PAPER in (task.attacker, task.target) or task.stage is Stage.VERDICT):
        return None
    if roll and roll.rolled and (advised := chances.default_play(state, task, roll)) != roll:
        return SetPlay(advised.play, advised.face)
    if spending := policy.in_a_roll(state, task, party=False):
        return spending
    if isinstance(task, Exchange) and task.stage is Stage.ATTACK and roll and not roll.rolled:
        heroes = [each for each in map(state.character, task.targets) if each.sheet.is_hero]
        spoilers = (
            state.character(who)
            for who, each in moments.techniques_before_attack(state, task)
            if moments.usable(state.character(who), [each])
        )
        if any(each.vitals.corrupt_joss for each in heroes) or any(each.sheet.is_hero for each in spoilers):
            return None
    return default_command(state)


class PlayTurn(Command, frozen=True):
    """It stops for real dice and for a hero's choice, and carries on when it is given again."""

    target: str = ""  # In place of the one that the policy picks.

    def run(self, draft: Draft) -> str:
        me, start = whose_turn(draft.state), draft.state
        for _ in range(_MOST_COMMANDS):
            if draft.fight.turn != me.id or not (command := _next(draft.state, self.target)):
                break
            command.run(draft)
            auto_advance(draft)
        if draft.state is start:
            waits = f"It waits for a person: {prompt(start).title}."
            raise Refusal(waits if start.task else f"{me.does('has')} nothing left to do this turn.")
        return f"Playing {me.possessive} turn"


def intention(state: Campaign, target: str = "") -> tuple[str, str]:
    """What they would do before any dice fall, and what they may do after."""
    me, draft, deeds, used = whose_turn(state), Draft(state), [], []
    for _ in range(_MOST_COMMANDS):
        command = _next(draft.state, target) if draft.fight.turn == me.id else None
        if (
            command is None
            or isinstance(command, Throw)
            or (draft.state.task and draft.state.task.roll and draft.state.task.roll.rolled)
        ):
            break
        label = command.run(draft)
        auto_advance(draft)
        if isinstance(command, UseTechnique) and command.who == me.id:
            used.append(command.name)
        elif not isinstance(command, Attack):
            deeds.append(label)
    task = draft.state.task
    if not isinstance(task, Exchange) or task.attacker != me.id:
        return "; then ".join([*deeds, *(f"{me.does('uses')} {each}" for each in used)]) or "Carry on", ""
    targets = listed(draft[each].name for each in task.targets if each)
    deeds.append(f"{me.does('attacks')} {targets}{f', with {listed(used)}' if used else ''}")
    later = (
        each.name
        for each in moments.usable(draft[me.id], me.sheet.techniques)
        for ability in each.mechanics.abilities
        if ability.when is When.HIT
        or (isinstance(ability, Modify) and ability.area in (Area.DAMAGE, Area.DAMAGE_DICE))
    )
    after = {
        "On a hit": listed(dict.fromkeys(later)),
        "On a critical": listed(FAMILIES.get(each, each) for each in me.held.effects[:1]),
    }
    return "; then ".join(deeds), " · ".join(f"{when}: {what}" for when, what in after.items() if what)
