"""What someone can do with their turn, and to whom."""

from wotg_desktop.game.character.vitals import Heal, Wield
from wotg_desktop.game.core.order import HoldTurn, why_no_turn
from wotg_desktop.game.core.sides import likely_targets
from wotg_desktop.game.prompts.choices import Answer, Choice, Topic, TopicId
from wotg_desktop.game.prompts.kung_fu_prompt import technique_choice
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.rolling.checks import Recover, RollSkill, why_not_recover
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.sheet import Sheet, Side
from wotg_desktop.rules.skills import ATTRIBUTE_OF, Colour, Skill
from wotg_desktop.rules.words import dice_count


def person(state: Campaign, character: Character, answer: Answer) -> Choice:
    side = "mob" if character.sheet.mob and character.sheet.side is Side.FOE else character.sheet.side.value
    facts = [side, character.health_word(state.table), "off stage" if character.vitals.away else ""]
    facts += [f"{character.yards_away} yards away"] if character.yards_away else []
    return Choice(character.name, answer, " · ".join(filter(None, facts)))


def attack_choices(state: Campaign, who: str, skill: Skill | None = None) -> list[Choice]:
    """The likeliest target first. With a skill, the attack is social."""
    targets = likely_targets(state, state.character(who))
    return [
        *(person(state, each, Attack(who, (each.id,), skill)) for each in targets),
        Choice("Someone on paper", Attack(who, (), skill), "The GM calls the defence"),
    ]


def _pools(sheet: Sheet, skill: Skill) -> str:
    own = (
        f"{dice_in(sheet.skill_pool(skill, (s.name,)))} with {s.name}" for s in sheet.specialties_of(skill)
    )
    return ", ".join((dice_count(dice_in(sheet.skill_pool(skill))), *own))


def skill_choices(character: Character, *, ask: bool = False) -> list[Choice]:
    """With `ask`, the GM calls the difficulty after the roll."""
    return [
        Choice(
            skill.label,
            RollSkill(character.id, skill, ask),
            f"{_pools(character.sheet, skill)} · {ATTRIBUTE_OF[skill].label}",
        )
        for skill in Skill
    ]


def weapon_choices(character: Character, warning: str = "") -> list[Choice]:
    who, held = character.id, character.held
    return [
        Choice(w.name, Wield(who, w.name), w.triple, character.why_not_wield(w), warning, w == held)
        for w in character.sheet.armoury
    ]


def _healable(character: Character) -> int:
    return min(character.vitals.damage, character.vitals.chi.get(Colour.JADE, 0))


def heal_choices(character: Character) -> list[Choice]:
    """With Jade, the most first."""
    amounts = range(min(_healable(character), limits.RATING), 0, -1)
    return [
        Choice(f"Heal {n}, spending Jade", Heal((character.id,), n, True), "free action") for n in amounts
    ]


def moves(state: Campaign, who: str, *, on_turn: bool) -> tuple[Topic, ...]:
    """Skills and kung fu are open at any time. The rest needs a turn."""
    character = state.character(who)
    any_time = (
        Topic(TopicId.ROLL, "Roll a skill", lambda: skill_choices(character)),
        Topic(
            TopicId.KUNG_FU,
            "Kung fu",
            lambda: [technique_choice(state, character, t) for t in character.sheet.techniques],
        ),
    )
    if not on_turn:
        return any_time
    return (
        Topic(TopicId.ATTACK, "Attack", lambda: attack_choices(state, who)),
        *any_time,
        Topic(
            TopicId.RECOVER,
            "Recover chi",
            lambda: [Choice("Recover chi", Recover(who), why=why_not_recover(character))],
        ),
        *([Topic(TopicId.HEAL, "Heal", lambda: heal_choices(character))] if _healable(character) else []),
        Topic(
            TopicId.HOLD,
            "Hold turn",
            lambda: [Choice("Hold the turn", HoldTurn(who), why=why_no_turn(state, character))],
        ),
    )
