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
from wotg_desktop.rules.words import plain, spaced


def damage(store: Store) -> Question:
    state, selection = store.state, store.selection
    first = subject(store, Purpose.DAMAGE)

    def options(amount: int) -> list[Choice]:
        return [
            Choice(f"{amount} damage to {asking.named(state, who)}", vitals.DealDamage(who, amount))
            for who in dict.fromkeys((first, selection))
        ]

    mob = any(state.character(who).sheet.mob for who in first)
    note = "A mob loses that many members." if mob else "Taken as typed, with no armour or soak."
    asked = asking.number(f"Damage to {asking.named(state, first)}", options, note=note, low=1)
    return replace(asked, again=partial(damage, store))


def heal(store: Store) -> Question:
    state, who = store.state, store.selection
    hurt = [state.character(each) for each in who if state.character(each).vitals.damage]
    if not hurt:
        raise Refusal(f"There is no damage to heal on {asking.named(state, who)}.")

    def options(amount: int) -> list[Choice]:
        why = vitals.why_not_heal_with_jade(hurt, amount)
        warning = action_budget.warning(action_budget.limits_passed(state, hurt[0].id, full=False))
        return [
            Choice(
                f"Heal {amount}, spending Jade", vitals.Heal(who, amount, True), "free action", why, warning
            ),
            Choice(f"Heal {amount}, with no Jade spent", vitals.Heal(who, amount)),
        ]

    note = f"{hurt[0].vitals.damage} damage, and {hurt[0].chi[Colour.JADE]} Jade." if len(who) == 1 else ""
    asked = asking.number(f"Heal {asking.named(state, who)}", options, note=note, low=1)
    return replace(asked, again=partial(heal, store))


def chi(store: Store) -> Question:
    state, who, character = store.state, store.selection, store.actor

    def option(colour: Colour, amount: int) -> Choice:
        empty = [each for each in map(state.character, who) if each.chi[colour] + amount < 0]
        return Choice(
            f"{'Regain' if amount > 0 else 'Spend'} {abs(amount)} {colour.label}",
            vitals.Adjust(who, colour, amount),
            f"{character.chi[colour]} of {character.sheet.chi_maximum(colour)}" if len(who) == 1 else "",
            f"{empty[0].name} has {empty[0].chi[colour] or 'no'} {colour.label} chi" if empty else "",
            key=f"{'+' if amount > 0 else ''}{colour.letter}",
        )

    def options(typed: str) -> list[Choice]:
        found = re.fullmatch(r"([+-]?) *([0-9]{0,4}) *([jcgws]?)", plain(typed).strip().casefold())
        if not found:
            raise Refusal("Press J, C, G, W or S. Put + first to regain, or a number for more than one.")
        signs = (1,) if found[1] == "+" else (-1,) if found[1] or found[3] else (-1, 1)
        colours = [colour for colour in Colour if colour.startswith(found[3])]
        return [option(colour, sign * (int(found[2] or 1) or 1)) for sign in signs for colour in colours]

    def together(typed: str) -> list[Choice]:
        each = [option(colour, amount) for colour, amount in read_chi_changes(typed).items()]
        text, why = ", ".join(one.text for one in each), next((one.why for one in each if one.why), "")
        commands = tuple(one.command for one in each if one.command)
        return [Choice(text, Together(commands, text if each[1:] else ""), why=why)] if each else []

    title = f"Chi of {asking.named(state, who)}"
    how = "J C G W or S; + first to regain; 3J for three; 2J 1G for both"
    longer = Question(title, together, "2J 1G")
    return Question(title, options, how, instant=True, again=partial(chi, store), longer=longer)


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
