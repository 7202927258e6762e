"""Starting a roll, and the questions that come up during one."""

import re
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from wotg_desktop.game.compound import Together
from wotg_desktop.game.core.contests import RollTowards, undecided
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.prompts.choices import Answer, Choice, Question, Topic, TopicId
from wotg_desktop.game.prompts.moves import skill_choices
from wotg_desktop.game.prompts.roll_prompt import river_moves
from wotg_desktop.game.rolling import chances, checks, roll_options, rolls
from wotg_desktop.game.rolling.attacks import CallAttack, ChangeDamage
from wotg_desktop.game.rolling.changed_dice import ChangeDie
from wotg_desktop.game.rolling.groups import GroupCheck
from wotg_desktop.game.state.tasks import Exchange, Roll, Task
from wotg_desktop.models.questions import asking, kung_fu
from wotg_desktop.models.questions.paper import name_the_foe
from wotg_desktop.models.questions.question import matching, pick
from wotg_desktop.models.questions.stunts import stunt
from wotg_desktop.models.store import Store
from wotg_desktop.rules import limits
from wotg_desktop.rules.dice import sets_of
from wotg_desktop.rules.modifiers import Modifier
from wotg_desktop.rules.notation.typed_dice import figures
from wotg_desktop.rules.odds.advisor import Advice
from wotg_desktop.rules.outcome import difficulty_name
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.words import a_face, plain

# What a key opens at a step that lacks its own topic. An attack is a defence's difficulty.
_AKIN = {TopicId.DIFFICULTY: TopicId.CALLED, TopicId.MODIFIER: TopicId.DAMAGE}


def roll_skill(store: Store, who: str, skill: Skill, specialty: str = "") -> Answer:
    return checks.RollSkill(who, skill, store.playing, specialty)


def pick_skill(store: Store, contest: str = "") -> Question:
    """With a contest's id, the roll is towards that."""
    who = store.selection
    skills = (
        [Choice(s.label, GroupCheck(who, s)) for s in Skill]
        if who[1:]
        else skill_choices(store.actor, ask=store.playing)
    )

    def against(choice: Choice, difficulty: int) -> Choice:
        start, toggle = choice.command, roll_options.ToggleDifficulty(difficulty)
        if isinstance(start, GroupCheck):
            return replace(
                choice, answer=replace(start, difficulty=difficulty), hint=difficulty_name(difficulty)
            )
        answer = Together((replace(start, ask=False), toggle))
        return replace(choice, answer=answer, hint=f"{difficulty_name(difficulty)} · {choice.hint}")

    def towards(choice: Choice, aim: Choice) -> Choice:
        return replace(
            choice, text=f"{choice.text}, towards {aim.text}", answer=Together((choice.command, aim.command))
        )

    aims = [
        Choice(each.name, RollTowards(each.id)) for each in undecided(store.state) if contest in ("", each.id)
    ]

    def options(typed: str) -> list[Choice]:
        parts = re.fullmatch(r"(.*?) *(?:([0-9]{1,5})(?: +(.*))?)?", plain(typed).strip(), re.DOTALL)
        assert parts
        found = [against(each, int(parts[2])) if parts[2] else each for each in matching(skills, parts[1])]
        if contest or parts[3]:
            return [towards(each, aim) for each in found for aim in matching(aims, parts[3] or "")]
        return [*found, *(towards(found[0], aim) for aim in aims if found and parts[2])]

    title = f"One roll for {asking.named(store.state, who)}" if who[1:] else f"{store.actor.does('rolls')}…"
    return Question(title, options, "A skill, and any difficulty: aw 18", verb="Roll")


def block(store: Store) -> Question:
    who, state = store.actor.id, store.state
    note = "A free action, and an opposed Tactics roll."
    return asking.someone(
        f"{store.actor.name} blocks…", state, asking.others(state, who), partial(checks.Block, who), note
    )


def _fallen(store: Store) -> tuple[Roll, Task]:
    task = store.state.task
    if not task or not task.roll:
        raise Refusal("No roll is under way.")
    if not task.roll.rolled:
        raise Refusal("Roll the dice first: the River and the set come after they fall.")
    return task.roll, task


def _by_face(title: str, offered: list[Choice], command: Callable[[int], Answer]) -> Question:
    """One digit answers it. A face that is not offered is still tried, so that the rules say why not."""

    def options(typed: str) -> list[Choice]:
        face = figures(typed).strip().replace("-", "6")
        if face and not re.fullmatch("[0-9]", face):
            raise Refusal("Press the face of a die, 0 to 9.")
        return [Choice(face, command(int(face)))] if face else offered

    return Question(title, options, "Press the face", instant=True, verb="Face")


def move_die(store: Store, move: rolls.Move) -> Question:
    roll, task = _fallen(store)
    moves = river_moves(store.state, roll, totals_of(store.state, roll, task))
    offered = [c for c in moves if isinstance(c.command, rolls.MoveDie) and c.command.move == move]
    return _by_face(f"{move.title()} which die?", offered, partial(rolls.MoveDie, move))


def reroll_die(store: Store) -> Question:
    roll, task = _fallen(store)
    faces = sorted({*totals_of(store.state, roll, task).dice})
    return _by_face(
        "Reroll which die?", [Choice(f"Reroll {a_face(face)}", ChangeDie(face)) for face in faces], ChangeDie
    )


def set_die(store: Store) -> Question:
    roll, task = _fallen(store)
    faces = sorted({*totals_of(store.state, roll, task).dice})

    def to(face: int) -> Question:
        if face not in faces:
            raise Refusal(f"The roll has no {face}.")
        offered = [
            Choice(f"Into {a_face(new)}", ChangeDie(face, new)) for new in range(9, -1, -1) if new != face
        ]
        return _by_face(f"Turn the {face} into…", offered, partial(ChangeDie, face))

    return _by_face(
        "Set which die?",
        [Choice(f"Turn {a_face(face)}", partial(to, face)) for face in faces],
        lambda face: partial(to, face),
    )


def choose_set(store: Store) -> Question:
    roll, task = _fallen(store)
    sets = sets_of(totals_of(store.state, roll, task).dice)
    offered = [Choice(str(each).capitalize(), rolls.ChooseSet(each.face), str(each.value)) for each in sets]
    return _by_face("Take which set?", offered, rolls.ChooseSet)


def take_play(advice: Advice) -> Answer:
    play = rolls.SetPlay(advice.play, advice.taken.face)
    return Together(
        (play, rolls.Take()), f"Taking {advice.total}{f' ({advice.play})' if advice.play else ''}"
    )


def best_play(store: Store) -> Answer:
    _fallen(store)
    if not (plays := chances.plays(store.state)):
        raise Refusal(
            "The advisor has no play for this roll." if store.state.table.advisor else "The advisor is off."
        )
    return take_play(plays[0])


def open_topic(store: Store, id: TopicId) -> Question:
    topic = next((each for each in store.prompt.topics if each.id in (id, _AKIN.get(id))), None)
    if topic is None:
        raise Refusal("That does not fit this step." if store.state.task else "No roll is under way.")
    if topic.id is TopicId.DIFFICULTY and isinstance(store.state.task, Exchange):
        return stunt(store.state, store.state.task, topic)
    if topic.id is TopicId.FOE and isinstance(store.state.task, Exchange):
        return name_the_foe(store.state.task, topic)
    if id is TopicId.KUNG_FU:
        return kung_fu.pick_technique(store, topic)
    typed = {
        TopicId.MODIFIER: _modifier,
        TopicId.DAMAGE: _modifier,
        TopicId.DIFFICULTY: _difficulty,
        TopicId.CALLED: _called,
    }.get(topic.id)
    return typed(topic) if typed else pick(topic.text, topic.choices())


def corrupt(store: Store) -> Question:
    choices = [c for topic in store.prompt.topics if topic.id is TopicId.DICE for c in topic.choices()]
    offered = [choice for choice in choices if isinstance(choice.command, roll_options.Corrupt)]
    if not offered:
        raise Refusal("Corrupt Joss is spent on a skill roll, before its dice fall.")
    return pick("Take a die away", offered)


def _modifier(topic: Topic) -> Question:
    at_soak = topic.id is TopicId.DAMAGE
    command = ChangeDamage if at_soak else roll_options.AddModifier

    def options(typed: str) -> list[Choice]:
        found = re.fullmatch(r"(.*?) *([+-]?) *([0-9]{1,6}) *(\D*)", plain(typed).strip())
        if not found:
            return [choice for choice in topic.choices() if choice.text.startswith(typed.replace("-", "−"))]
        size = limits.within("A modifier", int(found[3]), 0, limits.MODIFIER)
        values = [int(f"{sign}{size}") for sign in found[2] or ("-+" if at_soak else "+-")]
        modifiers = [
            Modifier(found[1] or found[4] or ("GM" if at_soak or n < 0 else "Stunt"), n) for n in values
        ]
        return [Choice(str(modifier), command(modifier)) for modifier in modifiers]

    if at_soak:
        return Question(topic.text, options, "−10, or a name and a number: cover −5")
    return Question("Add a modifier", options, "+5, or a name and a number: mud −10")


def _called(topic: Topic) -> Question:
    note = "The odds and the advisor then know the number to beat."
    return asking.number(
        "The GM’s attack", lambda total: [Choice(f"Against {total}", CallAttack(total))], note=note
    )


def _difficulty(topic: Topic) -> Question:
    named = list(topic.choices())

    def options(typed: str) -> list[Choice]:
        if not re.fullmatch("[0-9]{1,6}", digits := plain(typed).strip()):
            return matching(named, typed)
        return [Choice(f"Difficulty {int(digits)}", roll_options.ToggleDifficulty(int(digits)))]

    return Question(topic.text, options, "A name or a number", "Choose again to add a second one.")
