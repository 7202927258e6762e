"""Preparing a roll or a defence, and starting an attack."""

from msgspec.structs import replace

from wotg_desktop.game.core.contests import RollTowards, duel_of
from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.core.in_force import weapon_of
from wotg_desktop.game.core.resources import refund_aura
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import PAPER, Exchange, PaperFoe, Party, Roll, Stage
from wotg_desktop.rules.bonuses import weapon_specialties
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Skill, Use


def new_roll(character: Character, skill: Skill, use: Use = Use.SKILL, weapon: Weapon | None = None) -> Roll:
    return Roll(character.id, use, skill, character.sheet.dice, weapon_specialties(character, skill, weapon))


def defences(state: Campaign, exchange: Exchange, who: str) -> list[Roll]:
    """Every legal defence, ready to roll."""
    character = state.character(who)
    if exchange.social:
        return [new_roll(character, s) for s in dict.fromkeys((Skill.CONFIDENCE, exchange.skill)) if s]
    weapon = weapon_of(state, who)
    parries = weapon.parries and not character.sheet.mob
    parry = [new_roll(character, weapon.skill, Use.PARRY, weapon)] if parries else []
    return [new_roll(character, Skill.DODGE), *parry]


def as_defence(roll: Roll, other: Roll) -> Roll:
    """The roll with another defence's skill. Aura dice belong to one skill, so they do not carry over."""
    return replace(roll, use=other.use, skill=other.skill, specialties=other.specialties, aura=0)


def switch_defence(draft: Draft, task: Exchange, other: Roll) -> None:
    if task.roll and other.skill is not task.roll.skill:
        refund_aura(draft, task.roll)
        draft.set_task(replace(task, roll=as_defence(task.roll, other)))


def start_attack(
    draft: Draft, who: str, targets: tuple[str, ...], skill: Skill | None = None, *, reply: bool = False
) -> int:
    """With a skill it is social. With no targets, the foe is on paper. Returns the exchange's serial."""
    attacker, social, serial = draft[who], skill is not None, draft.serial()
    weapon = weapon_of(draft.state, who, attacking=not social)
    roll = new_roll(attacker, skill or weapon.skill, Use.SKILL if social else Use.STRIKE, weapon)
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
    known = replace(task, foe=PaperFoe(), more=0, hindered=0) if targets else task
    draft.set_task(replace(known, targets=tuple(map(Party, targets)) or (PAPER,)))
    if task.social and targets and (duel := duel_of(draft.state, task.attacker, *targets)):
        RollTowards(duel.id).run(draft)
    if draft.state.fight and targets and not task.reply:
        draft.set_fight(
            last_target=targets[0],
            just_attacked=True,
            targets={**draft.fight.targets, task.attacker: targets[0]},
        )
