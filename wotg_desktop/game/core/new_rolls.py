"""Preparing a roll, and starting an attack."""

from msgspec.structs import replace

from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.state.tasks import PAPER, Exchange, Party, Roll, Stage
from wotg_desktop.rules.bonuses import weapon_specialties
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Skill, Use


def new_roll(character: Character, skill: Skill, use: Use = Use.SKILL) -> Roll:
    return Roll(character.id, use, skill, character.sheet.dice, weapon_specialties(character, skill))


def start_attack(
    draft: Draft, who: str, targets: tuple[str, ...], skill: Skill | None = None, *, reply: bool = False
) -> int:
    """With a skill it is social. With no targets, the foe is on paper. Returns the exchange's serial."""
    attacker, social, serial = draft[who], skill is not None, draft.serial()
    roll = new_roll(attacker, skill or attacker.weapon.skill, Use.SKILL if social else Use.STRIKE)
    draft.push(
        Exchange(serial, Party(who), (), roll, Stage.ATTACK, roll.skill, social, not social, reply=reply)
    )
    aim(draft, targets)
    return serial


def aim(draft: Draft, targets: tuple[str, ...]) -> None:
    """Point the attack in hand at these people."""
    task = draft.state.task
    assert isinstance(task, Exchange)
    targets = tuple(dict.fromkeys(draft[who].id for who in targets if who != PAPER))
    if task.attacker in targets:
        raise Refusal(f"{draft[task.attacker].name} cannot be their own target.")
    draft.set_task(replace(task, targets=tuple(map(Party, targets)) or (PAPER,)))
    if draft.state.fight and targets and not task.reply:
        draft.set_fight(
            last_target=targets[0],
            just_attacked=True,
            targets={**draft.fight.targets, task.attacker: targets[0]},
        )
