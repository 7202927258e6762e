"""What is asked about an attack that the GM makes on paper."""

from msgspec.structs import replace

from wotg_desktop.game.character.effects import PutEffect, why_not_land
from wotg_desktop.game.prompts.choices import Choice, Prompt, Topic, TopicId
from wotg_desktop.game.rolling.attacks import CallAttack
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Exchange
from wotg_desktop.rules.effects import KINDS

_USUAL_ATTACKS = range(15, 50, 5)


def called_attack(task: Exchange) -> Topic:
    return Topic(
        TopicId.CALLED,
        "The GM’s attack" if task.called is None else f"Against {task.called}",
        lambda: [Choice(f"Against {total}", CallAttack(total)) for total in _USUAL_ATTACKS],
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
