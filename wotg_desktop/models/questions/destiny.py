"""Spending and awarding Destiny, and naming the bribe for a critical failure."""

import re
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from wotg_desktop.game.campaign import destiny
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.question import matching, pick
from wotg_desktop.models.questions.subject import Purpose, subject
from wotg_desktop.models.store import Store
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.kung_fu.answers import yes_to_all
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.notation.typed_dice import figures, read_faces, read_number
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.words import spaced


def _priced(character: Character, what: str, command: Callable[[int], Command], note: str = "") -> Question:
    left = character.sheet.destiny_left

    def options(cost: int) -> list[Choice]:
        return [
            Choice(
                f"{what}, for {cost} Destiny", command(cost), f"leaves {left - cost}" if cost <= left else ""
            )
        ]

    return asking.number(
        "At what price?",
        options,
        note=" ".join(filter(None, (f"{what}.", note, f"{left} Destiny to spend."))),
    )


def _raise(character: Character, rating: str, raised: Sheet) -> Choice:
    pools = destiny.pools_moved(character.sheet, raised)
    own = next((pool for name, pool in pools.items() if rating.startswith(f"{name} ")), None)
    moved = [f"{name} {was}d→{now}d" for name, (was, now) in pools.items()]
    warning = "The pool does not grow, as it loses the talent die" if own and own[0] == own[1] else ""
    if own and own[0] > own[1]:
        warning = f"It would roll fewer dice than the {own[0]} of an unrated skill"
    hint = f"{own[0]}d→{own[1]}d" if own else ", ".join(moved)
    note = " ".join(f"{each}." for each in (moved and f"Pool: {', '.join(moved)}", warning) if each)
    price = partial(_priced, character, rating, partial(destiny.RaiseRating, character.id, rating), note)
    return Choice(rating, price, hint, warning=warning)


def _learn(character: Character) -> Question:
    """Its name, style, cost in chi and text, and then its price."""
    # The reader is slow to import, and most starts never need it.
    from wotg_desktop.text.techniques.costs import read_cost
    from wotg_desktop.text.techniques.reader import read_technique

    sheet = character.sheet

    def named(name: str) -> list[Choice]:
        why = destiny.why_not_learn(sheet, name)
        return (
            [Choice(name, asking.line(f"The style of {name}", partial(styles, name), "A style"), why=why)]
            if name
            else []
        )

    def styles(name: str, typed: str) -> list[Choice]:
        known = [
            Choice(style.name, partial(cost, name, style), f"level {style.level}") for style in sheet.styles
        ]
        new = [Choice(f"A new style: {typed}", partial(cost, name, Style(typed, 0)))] if typed else []
        return matching(known, typed) + new

    def cost(name: str, style: Style) -> Question:
        level = min(max((each.level for each in style.techniques), default=0) + 1, limits.RATING)

        def options(typed: str) -> list[Choice]:
            chi = read_cost(typed) if typed else style.usual_cost(level)
            texts = partial(text, style, Technique(name, level, chi))
            return [Choice(f"It costs {chi}", asking.line(f"What does {name} do?", texts, "+10 Strike"))]

        return asking.line(f"The chi that {name} costs", options, "2 Jade")

    def text(style: Style, bare: Technique, typed: str) -> list[Choice]:
        def learn(technique: Technique, hint: str) -> Choice:
            command = partial(destiny.LearnTechnique, character.id, style.name, technique)
            words = str(technique.mechanics) or ("Keep it as words" if typed else "Write it later")
            return Choice(words, _priced(character, bare.name, command), hint)

        read = read_technique(replace(bare, text=typed))
        suggested = [learn(yes_to_all(read), "Is this what it means?")] if read.suggestions else []
        return [*suggested, learn(read, "Ask about the rest later" if suggested else "")]

    return asking.line("A new technique", named, "Its name")


def spend(store: Store, who: str = "") -> Question:
    character = store.state.character(who) if who else store.actor
    offers = [_raise(character, *each) for each in destiny.raises(character.sheet).items()]
    if character.sheet.wulin:
        offers.insert(0, Choice("A new technique", partial(_learn, character)))

    def options(typed: str) -> list[Choice]:
        price = _priced(character, typed, lambda cost: destiny.AwardDestiny((character.id,), -cost, typed))
        other = Choice(f"Something else: {typed}", price, "Only the ledger changes")
        return matching(offers, typed) + ([other] if typed else [])

    note = f"{character.sheet.destiny_left} Destiny to spend."
    return asking.line(f"{character.name} spends Destiny", options, "On what?", note=note)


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
            Choice(f"{amount} to {asking.named(state, g)}", destiny.AwardDestiny(g, amount, reason), reason)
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
