"""Damage, healing, chi, Joss and the other tracked numbers."""

import re
from functools import partial

from msgspec.structs import replace

from wotg_desktop.game.character import vitals
from wotg_desktop.game.compound import Together
from wotg_desktop.game.core import action_budget
from wotg_desktop.game.core.resources import AURA, DAMAGE, NAMES, Tracked, amount_of
from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.game.prompts.moves import person
from wotg_desktop.game.rolling import checks
from wotg_desktop.game.state.tasks import PAPER
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.people import Reader, doubted, for_someone
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.questions.subject import Purpose, subject
from wotg_desktop.models.store import Store
from wotg_desktop.models.views import glossary
from wotg_desktop.models.views.sheet_view import MEANINGS
from wotg_desktop.rules.notation.typed_chi import read_chi_changes
from wotg_desktop.rules.notation.typed_dice import read_faces
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import spaced


def _amount_for_someone(
    store: Store, verb: str, title: str, usual: tuple[str, ...], read: Reader, note: str
) -> Question:
    options = for_someone(store.state, usual, read)
    return Question(title, options, "12, or a name and 12", note, keypad=True, sums=True, verb=verb)


def damage(store: Store) -> Question:
    state, selection = store.state, store.selection
    first = subject(store, Purpose.DAMAGE)

    def options(who: tuple[str, ...], typed: str) -> list[Choice]:
        amount = asking.amount_in(typed, 1)
        return [
            Choice(f"{amount} damage to {asking.named(state, each)}", vitals.DealDamage(each, amount))
            for each in dict.fromkeys((who, selection) if who is first else (who,))
            if amount
        ]

    mob = any(state.character(who).sheet.mob for who in first)
    note = "A mob loses that many members." if mob else "Taken as typed, with no armour or soak."
    asked = _amount_for_someone(
        store, "Damage", f"Damage to {asking.named(state, first)}", first, options, note
    )
    return replace(asked, again=partial(damage, store))


def heal(store: Store) -> Question:
    state, usual = store.state, store.selection

    def options(who: tuple[str, ...], typed: str) -> list[Choice]:
        if not (amount := asking.amount_in(typed, 1)):
            return []
        if not (hurt := [each for each in map(state.character, who) if each.vitals.damage]):
            raise Refusal(f"There is no damage to heal on {asking.named(state, who)}.")
        why = vitals.why_not_heal_with_jade(hurt, amount)
        warning = action_budget.warning(action_budget.limits_passed(state, hurt[0].id, full=False))
        heal = f"Heal {amount}" + ("" if who is usual else f" on {asking.named(state, who)}")
        return [
            Choice(f"{heal}, spending Jade", vitals.Heal(who, amount, True), "free action", why, warning),
            Choice(f"{heal}, with no Jade spent", vitals.Heal(who, amount)),
        ]

    own = store.actor
    note = "" if usual[1:] else f"{own.vitals.damage or 'No'} damage, and {own.chi[Colour.JADE]} Jade."
    asked = _amount_for_someone(store, "Heal", f"Heal {asking.named(state, usual)}", usual, options, note)
    return replace(asked, again=partial(heal, store))


def chi(store: Store) -> Question:
    state, usual = store.state, store.selection

    def option(who: tuple[str, ...], changes: dict[Colour, int]) -> Choice:
        people = [state.character(each) for each in who]
        text = ", ".join(f"{'Regain' if n > 0 else 'Spend'} {abs(n)} {c.label}" for c, n in changes.items())
        text += "" if who is usual else f" for {asking.named(state, who)}"
        held = ", ".join(f"{people[0].chi[c]} of {people[0].sheet.chi_maximum(c)}" for c in changes)
        short = ((each, c) for each in people for c, n in changes.items() if each.chi[c] + n < 0)
        why = next((f"{each.name} has {each.chi[c] or 'no'} {c.label} chi" for each, c in short), "")
        commands = tuple(vitals.Adjust(who, colour, amount) for colour, amount in changes.items())
        return Choice(
            text, Together(commands, text) if commands[1:] else commands[0], "" if who[1:] else held, why
        )

    def options(who: tuple[str, ...], typed: str) -> list[Choice]:
        if not (bare := re.fullmatch(r" *([+-]?) *([0-9]{0,4}) *", typed)):
            return [option(who, changes)] if (changes := read_chi_changes(typed)) else []
        signs = {"+": (1,), "-": (-1,), "": (-1, 1)}[bare[1]]
        listing = [option(who, {c: sign * (int(bare[2] or 1) or 1)}) for sign in signs for c in Colour]
        return doubted(listing, f"Which colour? The first is {Colour.JADE.label}.")

    return Question(
        f"Chi of {asking.named(state, usual)}",
        for_someone(state, usual, options),
        "j, 2j 1g or +3 gold, after any name",
        again=partial(chi, store),
        verb="Chi",
        help="J, C, G, W or S spends one · a number for more · + first regains · a name first for another",
    )


def joss(store: Store) -> Question:
    who, character = store.selection, store.actor
    options = [
        Choice(
            f"{verb} 1 {NAMES[what]}", vitals.Adjust(who, what, amount), f"has {amount_of(character, what)}"
        )
        for what in (Joss.XIA, Joss.CORRUPT, AURA)
        for verb, amount in (("Gain", 1), ("Spend", -1))
    ]
    return pick(f"Joss and Aura of {asking.named(store.state, who)}", options)


def set_number(store: Store, who: str, what: Tracked) -> Question:
    character = store.state.character(who)
    name = "members lost" if what == DAMAGE and character.sheet.mob else NAMES[what]

    def options(value: int) -> list[Choice]:
        return [Choice(f"Set {name} to {value}", vitals.SetResource(who, what, value))]

    return asking.number(
        f"{character.name}’s {name}",
        options,
        note=MEANINGS.get(what, ""),
        text=str(amount_of(character, what)),
    )


def set_river(store: Store, who: str, *, promised: bool = False) -> Question:
    character = store.state.character(who)

    def options(typed: str) -> list[Choice]:
        faces = read_faces(typed) if typed.strip() else ()
        return [
            Choice(f"Make it {spaced(faces)}" if faces else "Empty it", vitals.SetRiver(who, faces, promised))
        ]

    title, text = (
        f"{character.name}’s {'promised ' if promised else ''}River",
        spaced(character.vitals.promised if promised else character.vitals.river),
    )
    return Question(title, options, "Type the faces", glossary.RIVER, keypad=True, text=text)


def any_number(store: Store) -> Question:
    character, fight = store.actor, store.state.fight
    who = character.id
    options = [
        Choice(
            name[0].upper() + name[1:], partial(set_number, store, who, what), str(amount_of(character, what))
        )
        for what, name in NAMES.items()
    ]
    options.append(Choice("River", partial(set_river, store, who), spaced(character.vitals.river)))
    if promised := character.vitals.promised:
        options.append(
            Choice("Promised dice", partial(set_river, store, who, promised=True), spaced(promised))
        )
    if place := fight and fight.place(who):

        def full(count: int) -> list[Choice]:
            return [Choice(f"Set to {count}", action_budget.SetActions(who, count, place.free))]

        def free(count: int) -> list[Choice]:
            return [Choice(f"Set to {count}", action_budget.SetActions(who, place.full, count))]

        options.append(Choice("Full actions left", asking.number("Full actions left", full), str(place.full)))
        options.append(Choice("Free actions left", asking.number("Free actions left", free), str(place.free)))
    return pick(f"Set a number of {character.name}’s", options)


def transfer(store: Store) -> Question:
    state, giver = store.state, store.actor
    warning = action_budget.warning(action_budget.limits_passed(state, giver.id, full=True))

    def how_much(to: str) -> Question:
        def options(amount: int) -> list[Choice]:
            return [
                Choice(
                    f"Give {amount} {colour.label}",
                    vitals.TransferChi(giver.id, to, colour, amount)
                    if to
                    else vitals.ShareChi(giver.id, colour, -amount),
                    f"has {now}",
                    "" if now >= amount else f"{giver.name} has {now}",
                    warning,
                )
                for colour, now in giver.chi.items()
            ]

        taker = state.character(to).name if to else "a friend"
        return asking.number(f"Chi for {taker}", options, note="A full action.", low=1)

    if not (others := asking.others(state, giver.id)):
        return how_much(PAPER)
    people = [person(state, each, partial(how_much, each.id)) for each in others]
    friend = Choice("A friend on paper", partial(how_much, PAPER))
    return pick(f"{giver.name} gives chi to…", [friend, *people] if store.playing else [*people, friend])


def receive_chi(store: Store) -> Question:
    taker = store.actor

    def options(amount: int) -> list[Choice]:
        return [
            Choice(
                f"Receive {amount} {colour.label}", vitals.ShareChi(taker.id, colour, amount), f"has {now}"
            )
            for colour, now in taker.chi.items()
        ]

    note = "It may go above the maximum until the scene ends."
    return asking.number("Chi from a friend", options, note=note, low=1)


def chi_deeds(store: Store) -> Question:
    character = store.actor
    options = [
        Choice(
            "Recover chi", checks.Recover(character.id), "A full action", checks.why_not_recover(character)
        ),
        Choice("Give chi to a friend", partial(transfer, store), "A full action"),
        Choice("Receive chi from a friend", partial(receive_chi, store)),
        Choice("Spend or regain chi", partial(chi, store)),
    ]
    return pick(f"{character.possessive} chi", options)
