"""Picking the targets of an attack."""

from functools import partial

from wotg_desktop.game.core.action_budget import limits_passed, warning
from wotg_desktop.game.core.in_force import weapon_of
from wotg_desktop.game.core.sides import likely_targets, opponents_of, same_side
from wotg_desktop.game.prompts.choices import Answer, Choice, Question
from wotg_desktop.game.prompts.moves import attack_choices
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.question import matching, pick
from wotg_desktop.models.questions.subject import Purpose, subject_of
from wotg_desktop.models.store import Store
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.skills import SKILLS_OF, Attribute, Skill
from wotg_desktop.rules.words import dice_count


def attack(store: Store, skill: Skill | None = None) -> Answer:
    state = store.state
    turn = state.fight.turn if state.fight else None
    attacker = subject_of(store, Purpose.ATTACK)
    if store.playing and all(same_side(each, attacker) for each in likely_targets(state, attacker)):
        return Attack(attacker.id, (), skill)
    options = attack_choices(state, attacker.id, skill)
    if (everyone := tuple(each.id for each in opponents_of(state, attacker)))[1:]:
        text = "All foes" if attacker.sheet.side.is_party else "All heroes"
        options.insert(-1, Choice(text, Attack(attacker.id, everyone, skill), asking.named(state, everyone)))
    if turn and turn != attacker.id:
        instead = f"{state.character(turn).name} attacks {attacker.name} instead"
        options.append(Choice(instead, Attack(turn, (attacker.id,), skill), "It is their turn"))
    passed = warning(limits_passed(state, attacker.id, full=True, attack=True))
    return Question(
        f"{attacker.name} {f'uses {skill.label} on' if skill else 'attacks'}…",
        lambda typed: matching(options, typed),
        "Type a name; a comma marks one of several",
        f"{passed}."
        if passed
        else f"With {skill.label if skill else weapon_of(store.state, attacker.id, attacking=True).name}.",
        several=lambda who: Attack(attacker.id, who, skill),
        marked=tuple(who for who in store.selection if who != attacker.id),
    )


def social_attack(store: Store) -> Question:
    sheet, social = store.actor.sheet, SKILLS_OF[Attribute.PRESENCE]
    pools = {skill: dice_in(sheet.skill_pool(skill)) for skill in Skill}
    skills = sorted(Skill, key=lambda skill: (skill not in social, -pools[skill]))
    options = [
        Choice(skill.label, partial(attack, store, skill), dice_count(pools[skill])) for skill in skills
    ]
    return pick(f"{sheet.name}’s social attack", options)
