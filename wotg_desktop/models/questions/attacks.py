"""The line of an attack: its targets, and whatever else is known."""

from functools import partial

from msgspec.structs import replace

from wotg_desktop.game.core.action_budget import limits_passed, warning
from wotg_desktop.game.core.contests import duel_of
from wotg_desktop.game.core.in_force import weapon_of
from wotg_desktop.game.core.sides import likely_targets, opponents_of, same_side
from wotg_desktop.game.line.attack import AttackLine, Told, is_mark, read_told
from wotg_desktop.game.line.people import several_at_start
from wotg_desktop.game.line.words import all_queries, tidy, words_of
from wotg_desktop.game.prompts.choices import Answer, Choice, Question
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Stage
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.people import Targets, doubted, everyone_in
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.questions.subject import Purpose, subject_of
from wotg_desktop.models.store import Store
from wotg_desktop.rules.effects import KINDS
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.skills import SKILLS_OF, Attribute, Skill
from wotg_desktop.rules.words import dice_count

_HELP = "v defence · d damage · s soak · commas between targets · Enter at any point goes on step by step"


def _as_typed(state: Campaign, attack: Attack, told: Told, query: str) -> Choice:
    line = AttackLine(attack, told)
    draft, ahead = line.ahead(state)
    then = [KINDS[p.text].name if p.stage is Stage.EFFECT else f"{p.stage} {p.text}" for p in ahead.left]
    effect = [KINDS[p.text].name for p in told.parts if p.stage is Stage.EFFECT and p not in ahead.left]
    aura = [
        (each, each.vitals.aura - draft[each.id].vitals.aura) for each in map(state.character, attack.targets)
    ]
    spent = [f"{each.does('spends')} {count} Aura" for each, count in aura if count > 0]
    notes = (
        *told.techniques,
        *effect,
        *spent,
        *([f"The app rolls, and then {', '.join(then)}"] if then else []),
    )
    return Choice(
        f"{state.character(attack.who).does('attacks')} {asking.named(state, attack.targets)}".strip(),
        line,
        " · ".join(notes),
        query=all_queries(query, told.query, ahead.query),
        ahead=draft.state,
    )


def attack(store: Store, skill: Skill | None = None) -> Answer:
    state = store.state
    turn = state.fight.turn if state.fight else None
    attacker = subject_of(store, Purpose.ATTACK)
    among, on = likely_targets(state, attacker), partial(Attack, attacker.id, skill=skill)
    if skill and (duel := duel_of(state, attacker.id)):
        among.sort(key=lambda each: each.id not in duel.duellists)
    far = (
        f"{among[0].does('is')} {among[0].yards_away} yards away."
        if among and among[0].yards_away and not skill
        else ""
    )
    if store.playing and all(same_side(each, attacker) for each in among):
        return on(())
    others = [Choice("Someone on paper", on(()), "The GM calls the defence")]
    if (everyone := tuple(each.id for each in opponents_of(state, attacker)))[1:]:
        text = "All foes" if attacker.sheet.side.is_party else "All heroes"
        others.insert(0, Choice(text, on(everyone), asking.named(state, everyone)))
    if turn and turn != attacker.id:
        instead = f"{state.character(turn).name} attacks {attacker.name} instead"
        others.append(Choice(instead, Attack(turn, (attacker.id,), skill), "It is their turn"))
    targets = Targets(state, among, others)

    def options(typed: str) -> list[Choice]:
        words = words_of(text := tidy(typed))
        unnamed = bool(words) and (not words[0].is_letters or (words[0].text == "v" and is_mark(words)))
        names = several_at_start(targets.people, [] if unnamed else words)
        if not (unnamed or (names.rest and (names.last or names.settled))):
            found = targets.options(typed, on)
            return [*doubted(found[:1], "" if words else far), *found[1:]]
        told = read_told(attacker, text, words if unnamed else names.rest)
        if unnamed:
            return [_as_typed(state, on(tuple(each.id for each in among[:1])), told, far)]
        first, *rest = (on(everyone_in(names, last)) for last in (names.last.who if names.last else [None]))
        shown = _as_typed(state, first, told, names.query)
        titles = (f"{attacker.does('attacks')} {asking.named(state, each.targets)}" for each in rest)
        return [
            shown,
            *(
                replace(shown, text=title, answer=AttackLine(each, told), ahead=None)
                for title, each in zip(titles, rest, strict=True)
            ),
        ]

    passed = warning(limits_passed(state, attacker.id, full=True, attack=True))
    return Question(
        f"{attacker.name} {f'uses {skill.label} on' if skill else 'attacks'}…",
        options,
        "A name, and any numbers: 43v31d28",
        f"{passed}."
        if passed
        else f"With {skill.label if skill else weapon_of(store.state, attacker.id, attacking=True).name}.",
        text=targets.text_for([each.id for each in among if each.id in store.selection]),
        verb="Attack",
        help=_HELP,
    )


def social_attack(store: Store) -> Question:
    sheet, social = store.actor.sheet, SKILLS_OF[Attribute.PRESENCE]
    pools = {skill: dice_in(sheet.skill_pool(skill)) for skill in Skill}
    skills = sorted(Skill, key=lambda skill: (skill not in social, -pools[skill]))
    options = [
        Choice(skill.label, partial(attack, store, skill), dice_count(pools[skill])) for skill in skills
    ]
    return pick(f"{sheet.name}’s social attack", options, "The skill first, and then whom it is for.")
