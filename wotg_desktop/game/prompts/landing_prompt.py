"""The choice of paying chi against a critical effect before it lands."""

from itertools import islice

from wotg_desktop.game.character import effects
from wotg_desktop.game.prompts.choices import Choice, Prompt, Topic, TopicId
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Landing
from wotg_desktop.rules import chi
from wotg_desktop.rules.chi import Cost, payment_text
from wotg_desktop.rules.words import counted

MOST_PAYMENTS = 500


def landing_prompt(state: Campaign, task: Landing) -> Prompt:
    character, kind, amount = state.character(task.who), task.effect.rules, sum(task.payment.values())

    def result(paid: int) -> str:
        rest = effects.left_after(task.effect, paid)
        return counted(rest.yards, "yard") if rest else f"Not {kind.state}"

    def mixes() -> list[Choice]:
        every = islice(chi.ways_to_pay(character.chi, Cost(amount)), MOST_PAYMENTS)
        return [Choice(payment_text(p), effects.SetPayment(p), on=p == task.payment) for p in every]

    prices = effects.prices(state, task)
    proposals = {price: chi.propose_payment(character.chi, Cost(price)) for price in prices}
    options = [
        Choice(f"{n} chi", effects.SetPayment(p), result(n), on=n == amount) for n, p in proposals.items()
    ]
    distance = counted(task.effect.yards, "yard") if task.effect.yards else kind.summary
    suffer = Choice(f"Be {kind.state}", effects.SufferEffect(), distance)
    each = " for each damage die" if kind.yards_per_die else ""
    return Prompt(
        f"{kind.name}: {character.name}",
        task.who,
        lines=(f"{character.name} may pay {kind.price} Any Chi{each} to prevent it.",),
        options=tuple(options) if len(options) > 1 else (),
        topics=(Topic(TopicId.PAYMENT, "Other colours", mixes),),
        answers=(
            Choice(f"Pay {payment_text(task.payment)}", effects.PayOffEffect(), result(amount)),
            suffer,
        ),
        default=suffer,
    )
