"""The techniques offered at a step, their reminders, and the question of paying Channel."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from wotg_desktop.game.campaign.roster import EditSheet
from wotg_desktop.game.character import moments
from wotg_desktop.game.character.techniques import SwitchCondition, UseTechnique
from wotg_desktop.game.character.wasted import still_possible, why_wasted
from wotg_desktop.game.core.delivery import working
from wotg_desktop.game.core.roll_totals import RollTotals
from wotg_desktop.game.fight import channelling
from wotg_desktop.game.fight.channelling import KeepUp, SwitchStance
from wotg_desktop.game.prompts.choices import Choice, Prompt, Topic, TopicId
from wotg_desktop.game.rolling import changed_dice
from wotg_desktop.game.rolling.allowances import allowances, allowed_by
from wotg_desktop.game.rolling.changed_dice import ChangeDie
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import PAPER, Exchange, Roll, Task
from wotg_desktop.rules import chi
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.chi import payment_text, propose_payment
from wotg_desktop.rules.kung_fu.abilities import IgnoreArmour, OnlyIf, When, Whom
from wotg_desktop.rules.kung_fu.answers import answered, with_technique
from wotg_desktop.rules.kung_fu.boosts import Boost
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.skills import Skill, Use
from wotg_desktop.rules.words import a_face

_SHORT = 160  # Characters of a reminder in a prompt. The sheet has it whole.


def technique_choice(
    state: Campaign, character: Character, technique: Technique, *, named: bool = False
) -> Choice:
    """With only what can still happen, or else a warning. With `named`, it says whose it is."""
    why, cost = moments.why_not_use(character, technique), str(technique.cost)
    if not why and chi.any_chi(technique.cost):
        cost += f" ({payment_text(propose_payment(character.chi, technique.cost))})"
    mechanics = still_possible(state, character.id, technique.mechanics)
    by_hand = f"By hand: {mechanics.reminders[0][:_SHORT]}" if mechanics.reminders else ""
    return Choice(
        f"{character.name}: {technique.name}" if named else technique.name,
        UseTechnique(character.id, technique.name),
        hint=" · ".join(
            filter(None, (cost, str(mechanics), technique.mark if technique.suggestions else "", by_hand))
        ),
        why=why,
        warning=moments.already_used(character, technique) or why_wasted(state, character.id, technique),
    )


def roll_topic(state: Campaign, task: Task, roll: Roll) -> tuple[Topic, ...]:
    """The roller's techniques that fit, then the target's that must come before the dice."""
    knows = state.character(roll.who).sheet.techniques
    theirs = moments.techniques_before_attack(state, task) if isinstance(task, Exchange) else []

    def choices() -> list[Choice]:
        own = moments.techniques_for_roll(state, task, roll)
        found = [technique_choice(state, state.character(roll.who), each) for each in own]
        return found + [
            technique_choice(state, state.character(who), each, named=True) for who, each in theirs
        ]

    found = (Topic(TopicId.KUNG_FU, "Kung fu", choices),) if knows or theirs else ()
    return (*found, *_suggestion_topic(state, task, roll))


def _suggestion_topic(state: Campaign, task: Task, roll: Roll) -> tuple[Topic, ...]:
    if not (asked := moments.suggestions_for_roll(state, task, roll)):
        return ()
    sheet = state.character(roll.who).sheet

    def choice(technique: Technique, at: int, yes: bool) -> Choice:
        clause, styles = technique.clauses[at], with_technique(sheet.styles, answered(technique, at, yes=yes))
        text = f"Yes: {technique.name} gives {clause.gives}" if yes else "No: leave it as words"
        return Choice(text, EditSheet(roll.who, replace(sheet, styles=styles)), f"“{clause.text[:_SHORT]}”")

    first, at = asked[0]
    chip = f"{first.name}: {first.clauses[at].gives}?"
    return (
        Topic(
            TopicId.SUGGESTION,
            chip if len(chip) < 50 else f"Confirm {first.name}?",
            lambda: [choice(*each, yes) for each in asked for yes in (True, False)],
        ),
    )


def initiative_topic(state: Campaign, waiting: Sequence[str]) -> tuple[Topic, ...]:
    def found() -> Iterator[Choice]:
        for who in waiting:
            for each in moments.techniques_for_roll(state, None, Roll(who, Use.SKILL, Skill.INITIATIVE)):
                yield technique_choice(state, state.character(who), each, named=len(waiting) > 1)

    return (Topic(TopicId.KUNG_FU, "Kung fu first", lambda: list(found())),) if next(found(), None) else ()


def switch_choices(who: str, conditions: Iterable[tuple[Boost, str]]) -> tuple[Choice, ...]:
    return tuple(
        Choice(
            words,
            SwitchCondition(who, boost.name, words),
            f"{boost.name} counts only if this is on",
            on=words in boost.met,
        )
        for boost, words in conditions
    )


def reminders(character: Character) -> list[str]:
    return [
        f"By hand, for {boost.name}: {text if len(text) <= _SHORT else text[:_SHORT] + '…'}"
        for boost in character.vitals.boosts
        if boost.is_running
        for text in boost.mechanics.reminders
    ]


def for_the_gm(state: Campaign, task: Exchange) -> list[str]:
    """What kung fu does to a side on paper, whose numbers the GM works out."""
    who, whom = (task.target, Whom.ATTACKER) if task.attacker == PAPER else (task.attacker, Whom.TARGET)
    if PAPER not in (task.attacker, task.target) or who == PAPER:
        return []
    found = []
    for held in working(state, task, who):
        ability = held.ability
        hinders = ability.whom is whom or (isinstance(ability, IgnoreArmour) and who == task.attacker)
        if hinders and ability.when is When.USED:
            found.append(
                f"Tell the GM, for {held.boost.name}: {replace(held.at_worth(state), only_if=OnlyIf())}."
            )
    return found


def dice_changes(
    state: Campaign, task: Task, roll: Roll, totals: RollTotals
) -> tuple[tuple[Choice, ...], tuple[Topic, ...]]:
    """The best change that kung fu allows, and all the others."""
    allowed = allowances(state, task, roll)
    if not allowed or changed_dice.why_not_change(roll, totals):
        return (), ()

    def choice(change: ChangeDie) -> Choice:
        text = (
            f"Reroll {a_face(change.face)}"
            if change.to is None
            else f"Turn {a_face(change.face)} into {a_face(change.to)}"
        )
        return Choice(text, change, allowed_by(allowed, change.to))

    def every() -> list[Choice]:
        return [
            choice(ChangeDie(face, to))
            for to in (None, *range(9, -1, -1))
            for face in sorted({*totals.dice})
            if face != to and allowed_by(allowed, to)
        ]

    best = changed_dice.best_change(totals.dice, (each for _, each in allowed))
    return (choice(best),) if best else (), (Topic(TopicId.CHANGE_DIE, "Change a die", every),)


def channel_prompt(state: Campaign) -> Prompt:
    stances = channelling.stances(state)
    several = len({stance.who for stance in stances}) > 1
    options = tuple(
        Choice(
            f"{f'{state.character(s.who).name}: ' if several else ''}{s.name}, {s.price}",
            SwitchStance(s.who, s.name),
            "Kept up. Click to let it end" if s.kept else "It ends. Click to keep it up",
            s.why,
            on=s.kept,
        )
        for s in stances
    )
    kept = [stance.name for stance in stances if stance.kept]
    go = Choice(f"Keep up {len(kept)}" if kept[1:] else "Keep it up" if kept else "Carry on", KeepUp())
    none = Choice("Let all end" if stances[1:] else "Let it end", KeepUp(none=True))
    owner = "" if several else f"{state.character(stances[0].who).name} may pay to keep going. "
    return Prompt(
        "Keep techniques up?",
        stances[0].who,
        lines=(f"Chi has returned. {owner}Those that are lit last one more round, and the rest end.",),
        options=options,
        answers=(go, none) if kept else (go,),
        default=go,
        urgent=True,
    )
