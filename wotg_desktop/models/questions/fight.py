"""Running the order: Initiative and turns."""

from collections.abc import Sequence

from msgspec.structs import replace

from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.roster import EditSheet, SetEveryonesDice, SetSide
from wotg_desktop.game.character.distance import SetDistance
from wotg_desktop.game.compound import FinishWithDefaults, Together
from wotg_desktop.game.core import order
from wotg_desktop.game.core.contests import duel_of
from wotg_desktop.game.core.foe_numbering import copies_of
from wotg_desktop.game.core.sides import on_side, opponents_of
from wotg_desktop.game.fight import channelling, initiative, rounds
from wotg_desktop.game.line.calls import read_initiative
from wotg_desktop.game.prompts.choices import Answer, Choice, Question
from wotg_desktop.game.prompts.moves import weapon_choices
from wotg_desktop.game.rolling.rolls import Abandon
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.questions.subject import Purpose, subject
from wotg_desktop.models.store import Store
from wotg_desktop.rules.notation.typed_dice import is_amount
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode, Side


def roll_initiative(store: Store) -> Answer:
    if not store.playing:
        return initiative.RollInitiative()
    fight, roll = store.state.fight, initiative.RollOwnInitiative(store.actor.id)
    place = fight.place(store.actor.id) if fight else None
    if not fight or not place or place.initiative is None:
        return roll

    def ending() -> Answer:
        ended = apply(store.state, rounds.EndRound()).state
        # What is kept up must be settled before the roll, which it may help.
        return rounds.EndRound() if channelling.is_due(ended) else Together((rounds.EndRound(), roll))

    return pick(
        "A new round?",
        [
            Choice(f"End round {fight.round}, then roll", ending, "Chi and Aura return"),
            Choice("Roll again in this round", roll),
        ],
    )


def next_turn(store: Store) -> Answer:
    onward = (
        rounds.EndRound()
        if store.playing or (not store.state.fight and duel_of(store.state))
        else rounds.NextTurn()
        if store.state.fight
        else rounds.StartFight()
    )
    if not store.state.task:
        return onward

    def finish() -> Answer:
        store.dispatch(FinishWithDefaults())
        if store.state.task:
            raise Refusal("The turn stays: this still needs real dice, or a player’s choice.")
        return onward

    # The first is what Enter takes, so it must never throw a hit away.
    options = [
        *([Choice("Finish it with defaults, and go on", finish)] if store.prompt.default else []),
        Choice("Go back to it", None),
        Choice("Abandon it, and go on", Together((Abandon(), onward)), "A hit not yet dealt is lost"),
        Choice("Leave it waiting, and go on", onward),
    ]
    return pick("This is not finished", options, store.prompt.title)


def play_turn(store: Store) -> Answer:
    """It shows the plan first. Once a roll is under way, it just carries on."""
    from wotg_desktop.game.forecast import foes_turn

    state, me = store.state, foes_turn.whose_turn(store.state)
    if state.task:
        return foes_turn.PlayTurn()
    plans = {foes_turn.intention(state): ""}
    for each in opponents_of(state, me):
        plans.setdefault(foes_turn.intention(state, each.id), each.id)
    options = [Choice(text, foes_turn.PlayTurn(target), later) for (text, later), target in plans.items()]
    return pick(
        f"{me.possessive} turn",
        options,
        "It stops for real dice, and for a hero’s choice. Play it for me then carries on.",
        "Play",
    )


def call_initiative(store: Store, who: Sequence[str]) -> Question:
    """For these people, unless the line names others. One number alone is for them all."""
    state, whose = store.state, asking.named(store.state, who)

    def options(typed: str) -> list[Choice]:
        if not typed.strip(" =+-"):
            on_app_dice = {*who} & {*initiative.still_to_call(state, app=True)}
            return [Choice("Let the app roll", initiative.RollInitiative())] if on_app_dice else []
        read = read_initiative(state, typed, who)
        if who[1:] and is_amount(typed) and isinstance(one := read.command, order.SetInitiative):
            text = f"Initiative {one.initiative} for {whose}"
            return [
                Choice(text, Together(tuple(replace(one, who=each) for each in who), text), query=read.query)
            ]
        return [Choice(read.preview, read.command, query=read.query)]

    return Question(
        f"Initiative of {whose}" if who[1:] else f"{state.character(who[0]).possessive} Initiative",
        options,
        "31, or a name and 31",
        keypad=True,
        sums=True,
        verb="Initiative",
    )


def set_initiative(store: Store) -> Question:
    fight = store.state.fight
    if not fight or not fight.order:
        raise Refusal("Nobody is in a fight.")
    return call_initiative(
        store, [each for each in store.selection if fight.place(each)] or [fight.order[0].who]
    )


def share_initiative(store: Store) -> Answer:
    """With one copy of a foe selected, it is for them all."""
    state, actor = store.state, store.actor
    if band := actor.vitals.band:
        return order.ShareInitiative(
            tuple(w for w, each in state.characters.items() if each.vitals.band == band), False
        )
    return order.ShareInitiative(
        store.selection if store.selection[1:] else copies_of(state, actor) or store.selection
    )


def select_side(store: Store, side: Side) -> None:
    state = store.state
    if not (who := [each.id for each in on_side(state, side)]):
        raise Refusal(f"No {side} is standing on stage.")
    store.select(who)


def move(store: Store, by: int) -> Answer:
    places = [place.who for place in store.state.fight.order] if store.state.fight else []
    who = store.actor.id
    return order.MoveInOrder(who, places.index(who) + by if who in places else 0)


def set_distance(store: Store, who: tuple[str, ...] = ()) -> Question:
    who = who or store.selection

    def options(yards: int) -> list[Choice]:
        return [Choice(f"{yards} yards away" if yards else "Back in the fight", SetDistance(who, yards))]

    note = "In yards. They come 10 nearer after each of their turns, and 0 says that they are back."
    return asking.number(f"The distance of {asking.named(store.state, who)}", options, note=note)


def hold(store: Store) -> Question:
    character = store.actor

    def options(note: str) -> list[Choice]:
        return [Choice(f"Hold: {note}" if note else "Hold the turn", order.HoldTurn(character.id, note))]

    return asking.line(f"{character.name} waits", options, "For what? Optional")


def act_now(store: Store) -> Answer:
    notes = {place.who: place.held or "" for place in order.holding(store.state)}
    options = [
        Choice(store.state.character(who).name, order.ActNow(who), notes.get(who, ""))
        for who in subject(store, Purpose.ACT_NOW)
    ]
    return options[0].answer if len(options) == 1 else pick("Who acts now?", options)


def wield(store: Store) -> Question:
    character = store.actor
    return pick(f"{character.name}’s weapon", weapon_choices(character), "Changing weapons is a free action.")


def switch_character(store: Store) -> Question:
    def show(who: str) -> None:
        store.select([who])

    return asking.someone("Go to…", store.state, store.state.characters.values(), show)


def change_dice(store: Store) -> Question:
    state, ways = store.state, {DiceMode.TOTALS: "totals", DiceMode.FACES: "faces", DiceMode.APP: "app dice"}

    def for_the_selection(mode: DiceMode) -> Choice:
        edits = tuple(
            EditSheet(who, replace(state.character(who).sheet, dice=mode)) for who in store.selection
        )
        return Choice(text := f"{asking.named(state, store.selection)}: {ways[mode]}", Together(edits, text))

    options = [*map(for_the_selection, ways)]
    options += [Choice(f"Everyone: {ways[mode]}", SetEveryonesDice(mode), "Newcomers too") for mode in ways]
    return pick("Who rolls how", options, "With real dice, they call totals, or you type the faces.")


def change_side(store: Store) -> Question:
    now, who = store.actor.sheet.side, store.selection
    hints = {
        Side.HERO: "A player character",
        Side.ALLY: "Fights beside the heroes",
        Side.NEITHER: "Nobody’s target by default",
    }
    options = [Choice(side.title(), SetSide(who, side), hints.get(side, ""), on=side is now) for side in Side]
    return pick(f"The side of {asking.named(store.state, who)}", options)
