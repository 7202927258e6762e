"""Defending against an attack that the GM makes on paper, and naming a foe there."""

from msgspec.structs import replace

from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.core.new_rolls import defences
from wotg_desktop.game.prompts.choices import Choice, Question, Topic
from wotg_desktop.game.rolling import attacks, chances
from wotg_desktop.game.rolling.attacks import Defend
from wotg_desktop.game.rolling.paper_foes import DescribeFoe
from wotg_desktop.game.state.tasks import PAPER, Exchange, PaperFoe, Party, Stage
from wotg_desktop.models.questions.question import matching
from wotg_desktop.models.store import Store
from wotg_desktop.rules import limits
from wotg_desktop.rules.notation.typed_dice import figures, read_number
from wotg_desktop.rules.odds.spreads import percent
from wotg_desktop.rules.skills import Skill, Use

_USUAL_ATTACK = 30


def defend(store: Store) -> Question:
    """Once the attack is typed, each defence shows its chance, and the better one comes first."""
    state, who = store.state, store.actor.id

    def options(typed: str) -> list[Choice]:
        typed = figures(typed).rstrip(" +-")
        total = read_number(typed, "The attack", -limits.AMOUNT, limits.AMOUNT) if typed else None
        task = Exchange(0, PAPER, (Party(who),), None, Stage.DEFENCE, called=total)
        rolls = defences(state, task, who)
        if total is None:  # In the order that they will most likely keep.
            usual = replace(task, called=_USUAL_ATTACK)
            rolls.sort(key=lambda roll: -chances.defence_chance(state, usual, roll))
            return [Choice(chances.defence_name(r), Defend(who, r.use is Use.PARRY)) for r in rolls]
        odds = sorted(((chances.defence_chance(state, task, r), r) for r in rolls), key=lambda each: -each[0])
        return [
            Choice(
                f"{chances.defence_name(roll)} against {total}",
                Defend(who, roll.use is Use.PARRY, total),
                percent(chance) if state.table.odds else "",
            )
            for chance, roll in odds
        ]

    note = "With it, the odds and the advisor know the number to beat. Or leave it until you have rolled."
    return Question("What did the GM’s attack reach?", options, "Type the attack’s total", note, keypad=True)


def name_the_foe(task: Exchange, topic: Topic) -> Question:
    def options(name: str) -> list[Choice]:
        one, mob = (DescribeFoe(PaperFoe(name, each)) for each in (False, True))
        new = [Choice(name, one), Choice(f"{name}, a mob", mob)][:: -1 if task.foe.mob else 1] if name else []
        return [*matching(topic.choices(), name), *new]

    return Question(topic.text, lambda typed: options(typed.strip()), "What the GM calls them", verb="Name")


def defend_with(store: Store, *, parry: bool) -> Command:
    """Against the attack that is waiting for their dice, or else against a new one."""
    me, task = store.actor, store.state.task
    waits = isinstance(task, Exchange) and (task.attacker, task.target, task.stage) == (
        PAPER,
        me.id,
        Stage.DEFENCE,
    )
    if waits and task and task.roll and not task.roll.rolled:
        return attacks.ChooseDefence(me.held.skill if parry else Skill.DODGE)
    return attacks.Defend(me.id, parry)
