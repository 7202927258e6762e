"""What contests add to a prompt: a switch on a roll, and the turns of a social duel."""

from wotg_desktop.game.core import contests
from wotg_desktop.game.fight.rounds import EndRound
from wotg_desktop.game.prompts.choices import Choice, Prompt
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Landing, Task
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.words import dice_count

_PRESSING = (Skill.PERSUADE, Skill.INSPIRE, Skill.GRACE, Skill.PERFORM)


def towards_choices(state: Campaign, task: Task) -> list[Choice]:
    if isinstance(task, Landing) or not contests.can_count(task):
        return []
    return [
        Choice(
            f"Towards {each.name}",
            contests.RollTowards("" if each.id == task.towards else each.id),
            "Against a difficulty or an opponent, a success adds 1 and a critical 2",
            on=each.id == task.towards,
        )
        for each in contests.undecided(state)
    ]


def _best_skill(sheet: Sheet) -> Skill:
    return max(_PRESSING, key=lambda skill: dice_in(sheet.skill_pool(skill)))


def duel_prompt(state: Campaign) -> Prompt | None:
    """Outside a fight, each speaks once in a round."""
    duels = (
        each
        for each in contests.undecided(state)
        if each.duellists and {*each.duellists} <= state.characters.keys()
    )
    if not (duel := next(duels, None)):
        return None
    answers = []
    for who in sorted(duel.duellists, key=lambda each: each in duel.spoken):
        speaker, others = state.character(who), tuple(each for each in duel.duellists if each != who)
        skill = _best_skill(speaker.sheet)
        pool = dice_count(dice_in(speaker.sheet.skill_pool(skill)))
        answers.append(Choice(f"{speaker.does('speaks')}: {skill.label}", Attack(who, others, skill), pool))
    answers.insert(
        0 if duel.spoken[1:] else 2, Choice("Next round", EndRound(), "Chi returns, and effects count down")
    )
    line = f"{' against '.join(duel.sides)}: {duel.standing}. Social attack picks another skill."
    return Prompt(duel.name, lines=(line,), answers=tuple(answers), default=answers[0])
