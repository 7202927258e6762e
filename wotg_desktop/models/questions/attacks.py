"""Picking the targets of an attack."""

from functools import partial

from wotg_desktop.game.core.action_budget import limits_passed, warning
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.question import Answer, Option, Question, matching, pick
from wotg_desktop.models.store import Store
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.skills import SKILLS_OF, Attribute, Skill
from wotg_desktop.rules.text.words import dice_count


def _likely_targets(state: Campaign, attacker: Character) -> list[Character]:
    """Their last target, then the other side, then everyone else."""
    fight = state.fight
    own = fight.targets.get(attacker.id) if fight else None
    last = fight.last_target if fight else None

    def rank(each: Character) -> tuple[object, ...]:
        ally = each.sheet.is_hero == attacker.sheet.is_hero
        return (each.is_down, each.id != own, ally, each.id != last)

    return sorted(
        (c for c in state.characters.values() if c.id != attacker.id and not c.vitals.away), key=rank
    )


def attack(store: Store, skill: Skill | None = None) -> Answer:
    state = store.state
    turn = state.fight.turn if state.fight else None
    # Several people selected can only be the targets of whoever has the turn.
    attacker = state.character(turn) if turn and len(store.selection) > 1 else store.actor
    targets = _likely_targets(state, attacker)
    if store.playing and all(each.sheet.is_hero for each in targets):
        return Attack(attacker.id, (), skill)
    options = [asking.person(state, each, Attack(attacker.id, (each.id,), skill)) for each in targets]
    options.append(Option("Someone on paper", Attack(attacker.id, (), skill), "The GM calls the defence"))
    if turn and turn != attacker.id:
        instead = f"{state.character(turn).name} attacks {attacker.name} instead"
        options.append(Option(instead, Attack(turn, (attacker.id,), skill), "It is their turn"))
    passed = warning(limits_passed(state, attacker.id, full=True, attack=True))
    return Question(
        f"{attacker.name} {f'uses {skill.label} on' if skill else 'attacks'}…",
        lambda typed: matching(options, typed),
        "Type a name; a comma marks one of several",
        f"{passed}." if passed else f"With {skill.label if skill else attacker.weapon.name}.",
        several=lambda who: Attack(attacker.id, who, skill),
        marked=tuple(who for who in store.selection if who != attacker.id),
    )


def social_attack(store: Store) -> Question:
    sheet, social = store.actor.sheet, SKILLS_OF[Attribute.PRESENCE]
    pools = {skill: dice_in(sheet.skill_pool(skill)) for skill in Skill}
    skills = sorted(Skill, key=lambda skill: (skill not in social, -pools[skill]))
    options = [
        Option(skill.label, partial(attack, store, skill), dice_count(pools[skill])) for skill in skills
    ]
    return pick(f"{sheet.name}’s social attack", options)
