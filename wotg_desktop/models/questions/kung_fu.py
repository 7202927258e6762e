"""Using a technique, choosing which chi pays for it, and improvising."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from wotg_desktop.game.character import techniques
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.prompts.choices import Answer, Choice, Question
from wotg_desktop.game.prompts.exchange_prompt import MOST_PAYMENTS
from wotg_desktop.game.prompts.roll_prompt import technique_choice
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.questions.subject import Purpose, subject_of
from wotg_desktop.models.store import Store
from wotg_desktop.rules import chi
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.text.technique_text import benefits_text, read_benefits


def _mixes(
    character: Character, amount: int, command: Callable[[dict[Colour, int]], Command]
) -> list[Choice]:
    """Each way to pay an Any Chi cost, the proposed one first."""
    proposed = chi.propose_payment(character.chi, Cost(amount))
    every = [
        proposed,
        *(p for p in islice(chi.payments(character.chi, amount), MOST_PAYMENTS) if p != proposed),
    ]
    return [Choice(f"Pay {chi.payment_text(payment) or 'nothing'}", command(payment)) for payment in every]


def use_technique(store: Store, who: str, technique: Technique) -> Answer:
    """At once if its cost has a colour. Otherwise the payer sees the proposed mix first."""
    character = store.state.character(who)
    if why := techniques.why_not_use(character, technique):
        raise Refusal(f"{why}.")
    if technique.cost.colour or not technique.cost.amount:
        return techniques.UseTechnique(who, technique.name)
    mixes = _mixes(character, technique.cost.amount, partial(techniques.UseTechnique, who, technique.name))
    return pick(
        f"{technique.name}: {technique.cost} chi", mixes, techniques.already_used(character, technique)
    )


def pick_technique(store: Store, *, fitting_only: bool = False) -> Question:
    task = store.state.task
    roll = task.roll if task else None
    character = (
        store.state.character(roll.who) if roll and fitting_only else subject_of(store, Purpose.KUNG_FU)
    )
    fitting = (
        techniques.fitting(store.state, task, roll) if task and roll and roll.who == character.id else []
    )
    known = fitting if fitting_only else sorted(character.sheet.techniques, key=lambda t: t not in fitting)
    options = [technique_choice(character, technique) for technique in known]
    options += [
        Choice(f"Other colours for {technique.name}", partial(use_technique, store, character.id, technique))
        for technique in known
        if technique.cost.amount
        and not technique.cost.colour
        and not techniques.why_not_use(character, technique)
    ]
    options.append(Choice("Improvise with chi", partial(improvise, store), "At the GM’s price"))
    options += [
        Choice(f"End {boost.name}", techniques.EndBoost(character.id, boost.name), "In force", on=True)
        for boost in character.vitals.boosts
    ]
    return pick(f"{character.name}’s kung fu", options)


def improvise(store: Store) -> Question:
    character = subject_of(store, Purpose.KUNG_FU)

    def price(benefit: str) -> Question:
        def options(amount: int) -> list[Choice]:
            return _mixes(
                character, amount, partial(techniques.Improvise, character.id, Cost(amount), benefit)
            )

        return asking.number("The GM’s price in chi", options, note=benefit)

    def benefits(typed: str) -> list[Choice]:
        texts = (
            [typed] if typed else ["+5 strike", "+5 damage", "+5 Dodge", "+10 Initiative", "An extra action"]
        )
        return [
            Choice(text, partial(price, text), benefits_text(read_benefits(text)) or "A note in the log only")
            for text in texts
        ]

    return asking.line(f"{character.name} improvises", benefits, "What does it buy? +10 strike, say")
