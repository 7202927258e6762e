"""Using a technique, with whatever it asks: how much, paid with what, and on whom. Also improvising."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import Any

from msgspec.structs import replace

from wotg_desktop.game.character import moments, techniques
from wotg_desktop.game.character.moments import is_reply
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.character.wasted import why_wasted, worth_using
from wotg_desktop.game.core.in_force import listed_for
from wotg_desktop.game.core.resources import can_afford, joss_to_pay
from wotg_desktop.game.core.sides import likely_targets, same_side
from wotg_desktop.game.prompts.choices import Answer, Choice, Question, Topic
from wotg_desktop.game.prompts.kung_fu_prompt import switch_choices, technique_choice
from wotg_desktop.game.prompts.landing_prompt import MOST_PAYMENTS
from wotg_desktop.game.prompts.moves import person
from wotg_desktop.game.rolling import exchange
from wotg_desktop.game.rolling.attacks import MakeReply
from wotg_desktop.game.state.tasks import PAPER, Exchange
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.people import Targets
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.questions.subject import Purpose, subject_of
from wotg_desktop.models.store import Store
from wotg_desktop.rules import chi, limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour


def _mixes(character: Character, cost: Cost, answer: Callable[[dict[Colour, int]], Answer]) -> list[Choice]:
    """Each way to pay a cost with Any Chi in it, the proposed one first."""
    proposed = chi.propose_payment(character.chi, cost)
    others = (
        each for each in islice(chi.ways_to_pay(character.chi, cost), MOST_PAYMENTS) if each != proposed
    )
    return [
        Choice(f"Pay {chi.payment_text(each) or 'nothing'}", partial(answer, each))
        for each in (proposed, *others)
    ]


def use_technique(store: Store, who: str, technique: Technique, *, colours: bool = True) -> Answer:
    """At once if it leaves nothing open. With `colours`, the payer of Any Chi sees the proposed mix first."""
    if why := moments.why_not_use(store.state.character(who), technique):
        raise Refusal(f"{why}.")
    use = partial(_next, store, technique, UseTechnique(who, technique.name), colours)
    if colours and (wasted := why_wasted(store.state, who, technique)):  # No list has shown the warning.
        return pick(f"{technique.name}: {technique.cost.price}", [Choice("Use it anyway", use)], f"{wasted}.")
    return use()


def _next(store: Store, technique: Technique, use: UseTechnique, colours: bool) -> Answer:
    """The next thing to ask; or, once all is settled, the command."""
    state, cost, mechanics = store.state, technique.cost, technique.mechanics
    character, title = state.character(use.who), f"{technique.name}: {cost.price}"
    note = moments.already_used(character, technique) or why_wasted(state, use.who, technique)

    def then(**answered: Any) -> Answer:
        return partial(_next, store, technique, replace(use, **answered), colours)

    if cost.is_range and use.points is None:
        amounts = [
            n for n in range(cost.amount, cost.up_to + 1)[: limits.ITEMS] if can_afford(character, cost.at(n))
        ]
        return pick(title, (Choice(str(cost.at(n)), then(points=n)) for n in amounts), note or "How much?")
    price = cost.at(use.points or cost.amount)
    if colours and chi.any_chi(price) and use.payment is None:
        return pick(title, _mixes(character, price, lambda payment: then(payment=payment)), note)
    kinds = [kind for kind in Joss if character.joss(kind) >= cost.joss]
    if cost.joss and not cost.joss_kind and use.joss is None and kinds[1:]:
        kinds.sort(key=lambda kind: kind is not joss_to_pay(character, cost))
        return pick(
            title, (Choice(k.label, then(joss=k), f"has {character.joss(k)}") for k in kinds), "Which Joss?"
        )
    if use.ally is None and techniques.takes_an_ally(mechanics):
        allies = [
            person(state, each, then(ally=each.id))
            for each in techniques.likely_allies(state, use.who, mechanics)
        ]
        return pick(
            f"{technique.name} for…", [*allies, Choice("A friend on paper", then(ally=PAPER))], str(mechanics)
        )
    if use.targets is None and (
        techniques.takes_everyone(mechanics) or techniques.takes_a_target(state, use.who, mechanics)
    ):
        return _targets(store, character, technique, lambda who: then(targets=who))
    if use.colour is None and techniques.takes_a_colour(mechanics):
        return pick(f"{technique.name} drains…", (Choice(each.label, then(colour=each)) for each in Colour))
    task = state.task
    answering = isinstance(task, Exchange) and task.target == use.who and is_reply(state, task, technique)
    return MakeReply(technique.name, use) if answering else use


def _targets(
    store: Store, user: Character, technique: Technique, answer: Callable[[tuple[str, ...]], Answer]
) -> Answer:
    state, mechanics = store.state, technique.mechanics
    people = likely_targets(state, user)
    if store.playing and all(same_side(each, user) for each in people):
        return answer(())
    targets = Targets(state, people, [Choice("Someone on paper", answer(()))])
    marked = (
        techniques.usual_targets(state, user.id, mechanics) if techniques.takes_everyone(mechanics) else ()
    )
    return Question(
        f"{technique.name} on…",
        lambda typed: targets.options(typed, answer),
        "A name, or several between commas",
        str(mechanics),
        text=targets.text_for(marked),
        verb="Who",
    )


def asking_first(store: Store, choice: Choice) -> Choice:
    """A prompt's choice of a technique takes every default. This one asks for what is open."""
    use, task = choice.answer, store.state.task
    if isinstance(use, MakeReply) and isinstance(task, Exchange):
        if use.name in exchange.replies(store.state, task):
            return choice
        use = UseTechnique(task.target, use.name)
    if not isinstance(use, UseTechnique):
        return choice
    technique = techniques.technique_of(store.state.character(use.who), use.name)
    return replace(choice, answer=partial(use_technique, store, use.who, technique, colours=False))


def _with_other_colours(store: Store, choices: Sequence[Choice]) -> list[Choice]:
    found = [asking_first(store, choice) for choice in choices]
    for choice in choices:
        if isinstance(use := choice.answer, UseTechnique) and not choice.why:
            technique = techniques.technique_of(store.state.character(use.who), use.name)
            if chi.any_chi(technique.cost):
                found.append(
                    Choice(f"Other colours for {use.name}", partial(use_technique, store, use.who, technique))
                )
    return found


def pick_technique(store: Store, topic: Topic | None = None) -> Question:
    """All that they know, with those that fit first."""
    state = store.state
    character = (
        state.character(store.prompt.who)
        if topic and store.prompt.who
        else subject_of(store, Purpose.KUNG_FU)
    )
    if topic:
        choices = list(topic.choices())
        fitting = {each.text for each in choices}
        rest = (each for each in character.sheet.techniques if state.task and each.name not in fitting)
        choices += [technique_choice(state, character, each) for each in rest]
    else:
        helping = worth_using(state, character.id)
        known = [*helping, *(each for each in character.sheet.techniques if each not in helping)]
        choices = [technique_choice(state, character, each) for each in known]
    options = _with_other_colours(store, choices)
    if topic and not state.task:
        return pick("Kung fu before Initiative", options)
    options.append(Choice("Improvise with chi", partial(improvise, store), "At the GM’s price"))
    for listed in listed_for(state, character.id):
        boost = listed.boost
        words = dict.fromkeys(each.only_if.words for each in listed.abilities if each.only_if.words)
        options += switch_choices(character.id, ((boost, each) for each in words))
        options += [
            Choice(
                f"{boost.name} drains {c.label}",
                techniques.PickColour(character.id, boost.name, c),
                on=c is boost.colour,
            )
            for c in (Colour if techniques.takes_a_colour(boost.mechanics) and not listed.source else ())
        ]
        options.append(
            Choice(
                f"End {boost.name}",
                techniques.EndBoost(character.id, boost.name),
                f"In force, {listed.time_left}",
                on=True,
            )
        )
    return pick(f"{character.name}’s kung fu", options, verb="Kung fu")


def improvise(store: Store) -> Question:
    from wotg_desktop.text.techniques.reader import read_mechanics  # Slow to import.

    character = subject_of(store, Purpose.KUNG_FU)

    def price(benefit: str, mechanics: Mechanics) -> Question:
        def options(amount: int) -> list[Choice]:
            cost = Cost(amount)
            stunt = partial(techniques.Improvise, character.id, cost, benefit, mechanics)
            return _mixes(character, cost, stunt)

        return asking.number("The GM’s price in chi", options, note=benefit)

    def benefits(typed: str) -> list[Choice]:
        texts = (
            [typed] if typed else ["+5 strike", "+5 damage", "+5 Dodge", "+10 Initiative", "An extra action"]
        )
        readings = [(text, read_mechanics(text)) for text in texts]
        if typed and str(readings[0][1]):
            readings.append((typed, Mechanics()))
        return [
            Choice(text, partial(price, text, read), str(read) or "A note in the log only")
            for text, read in readings
        ]

    return asking.line(f"{character.name} improvises", benefits, "What does it buy? +10 strike, say")
