"""Awarding Destiny, and naming the bribe for a critical failure."""

import re
from functools import partial

from wotg_desktop.game.campaign import destiny
from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.question import matching, pick
from wotg_desktop.models.questions.subject import Purpose, subject
from wotg_desktop.models.store import Store
from wotg_desktop.rules import limits
from wotg_desktop.rules.notation.typed_dice import figures, read_faces, read_number
from wotg_desktop.rules.words import spaced


def award(store: Store, who: str = "") -> Question:
    state, chosen = store.state, (who,) if who else store.selection
    heroes = tuple(
        id for id, each in state.characters.items() if each.sheet.is_hero and not each.vitals.absent
    )
    groups = [group for group in dict.fromkeys((chosen, () if store.playing else heroes)) if group]
    if not who and not (store.by_hand and any(state.character(each).sheet.is_hero for each in chosen)):
        groups.reverse()  # They are selected by chance, as the last to act or to be hit.

    def options(typed: str) -> list[Choice]:
        number, reason = re.split(r"(?=[^\d\s+＋-])|$", typed, maxsplit=1)
        if not typed.strip():
            return []
        amount = read_number(figures(number).rstrip(" +-") or typed, "That", 1, limits.AMOUNT)
        reason = reason.lstrip(":,").strip()
        return [
            Choice(
                f"{amount}{' each' * (len(g) > 1)} to {asking.named(state, g)}",
                destiny.AwardDestiny(g, amount, reason),
                reason,
            )
            for g in groups
        ]

    note = "A reason after the number goes in the ledger: 3 saved the ferry."
    note = f"For {asking.named(state, groups[0])}. {note}" if groups else note
    return Question("Destiny earned", options, "A number, then what for", note, keypad=True)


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
