"""What is asked about an attack that the GM makes on paper."""

from msgspec.structs import replace

from wotg_desktop.game.character.effects import PutEffect, why_not_land
from wotg_desktop.game.prompts.choices import Choice, Prompt, Topic, TopicId
from wotg_desktop.game.rolling import paper_foes
from wotg_desktop.game.rolling.attacks import CallAttack
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import PAPER, Exchange, Stage
from wotg_desktop.rules.effects import KINDS

_USUAL_ATTACKS = range(15, 50, 5)
_MOST_ADDED = 20


def called_attack(task: Exchange) -> Topic:
    return Topic(
        TopicId.CALLED,
        "The GM’s attack" if task.called is None else f"Against {task.called}",
        lambda: [Choice(f"Against {total}", CallAttack(total)) for total in _USUAL_ATTACKS],
    )


def with_paper_foes(state: Campaign, task: Exchange, prompt: Prompt) -> Prompt:
    options, topics, answers = [], [], []
    if penalty := paper_foes.own_penalty(state, task):
        hint = "Type the GM’s number as they call it, and this comes off"
        options.append(
            Choice(
                f"Apply {penalty}", paper_foes.ApplyPenalty(not task.hindered), hint, on=bool(task.hindered)
            )
        )
    if task.target == PAPER and task.stage in (Stage.ATTACK, Stage.VERDICT) and not task.reply:
        if task.more < _MOST_ADDED:
            options.append(
                Choice(
                    "Another target",
                    paper_foes.AddTarget(),
                    f"{task.more} more so far" if task.more else "With the same roll",
                )
            )
        if task.met:
            answers.append(Choice("No more targets", paper_foes.NoMoreTargets()))
    if task.target == PAPER and task.stage in (Stage.ATTACK, Stage.VERDICT):
        options.append(
            Choice(
                "A mob",
                paper_foes.DescribeFoe(replace(task.foe, mob=not task.foe.mob)),
                "Each damage die removes one",
                on=task.foe.mob,
            )
        )
        known = state.fight.paper_foes if state.fight else ()
        topics.append(
            Topic(
                TopicId.FOE,
                "Name the foe",
                lambda: [Choice(str(f), paper_foes.DescribeFoe(f), "mob" * f.mob) for f in known],
            )
        )
    return replace(
        prompt,
        options=(*prompt.options, *options),
        topics=(*prompt.topics, *topics),
        answers=(*prompt.answers, *answers),
        default=prompt.default or next(iter(answers), None),
    )


def with_critical_effect(state: Campaign, prompt: Prompt) -> Prompt:
    """Offer the effect of a critical hit that was just taken. Nothing waits for the answer."""
    hit = state.critical
    if hit is None or hit.who not in state.characters:
        return prompt
    character = state.character(hit.who)
    offered = [
        Choice(
            kind.name, PutEffect((hit.who,), kind.key, hit.damage if kind.holds else hit.dice), kind.summary
        )
        for kind in KINDS.values()
        if not why_not_land(character, kind, hit.damage)
    ]
    line = f"{character.name} took a critical hit. Which effect does the GM give it, if any?"
    return replace(prompt, lines=(line, *prompt.lines), options=(*offered, *prompt.options))
