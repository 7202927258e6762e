"""Spending and awarding Destiny, and naming the bribe for a critical failure."""

from functools import partial

from wotg_desktop.game.campaign import destiny
from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.question import matching, pick
from wotg_desktop.models.questions.subject import Purpose, subject
from wotg_desktop.models.store import Store
from wotg_desktop.rules.text.typed_dice import read_faces
from wotg_desktop.rules.text.words import spaced


def spend(store: Store) -> Question:
    character = store.actor
    who, left = character.id, character.sheet.destiny_left
    note = f"{left} Destiny to spend."

    def price(what: str, rating: bool) -> Question:
        def options(cost: int) -> list[Choice]:
            command = (
                destiny.RaiseRating(who, what, cost) if rating else destiny.AwardDestiny((who,), -cost, what)
            )
            return [
                Choice(
                    f"{what}, for {cost} Destiny", command, f"leaves {left - cost}" if cost <= left else ""
                )
            ]

        return asking.number("At what price?", options, note=f"{what}. {note}")

    ratings = [Choice(name, partial(price, name, True)) for name in destiny.raises(character.sheet)]

    def options(typed: str) -> list[Choice]:
        other = Choice(f"Something else: {typed}", partial(price, typed, False), "Only the ledger changes")
        return matching(ratings, typed) + ([other] if typed else [])

    return asking.line(f"{character.name} spends Destiny", options, "On what?", note=note)


def award(store: Store) -> Question:
    state = store.state
    heroes = tuple(
        who for who, each in state.characters.items() if each.sheet.is_hero and not each.vitals.absent
    )

    def options(amount: int) -> list[Choice]:
        groups = [group for group in dict.fromkeys((store.selection, heroes)) if group]
        return [
            Choice(f"{amount} to {asking.named(state, g)}", destiny.AwardDestiny(g, amount)) for g in groups
        ]

    return asking.number("Destiny earned", options, low=1)


def critical_failure(store: Store, who: str = "") -> Question:
    who = who or subject(store, Purpose.CRITICAL_FAILURE)[-1]
    character, fail = store.state.character(who), partial(destiny.FailCritically, who)

    def points(amount: int) -> list[Choice]:
        return [Choice(f"{amount} Destiny", fail(destiny=amount))]

    def virtue(typed: str) -> list[Choice]:
        known = [
            Choice(t.name, fail(virtue=t.name), f"now {t.rating or 0}")
            for t in destiny.virtues(character.sheet)
        ]
        return matching(known, typed) + ([Choice(f"A point of {typed}", fail(virtue=typed))] if typed else [])

    def dice(typed: str) -> list[Choice]:
        faces = read_faces(typed) if typed.strip() else ()
        return [Choice(f"{spaced(faces)} at the next fight", fail(dice=faces))] if faces else []

    options = [
        Choice("Destiny", asking.number("How much Destiny?", points, low=1, text="1")),
        Choice("A point of a Virtue", asking.line("Which Virtue?", virtue, "Its name")),
        Choice(
            "Dice in the River",
            Question("Which dice?", dice, "Type the faces", keypad=True),
            "At the next fight",
        ),
    ]
    return pick(f"{character.name} fails critically", options, "What is the bribe?")
