"""Running the order: Initiative, turns, arrivals, scenes and notes."""

from wotg_desktop.game.campaign import scenes
from wotg_desktop.game.campaign.roster import AddTroop
from wotg_desktop.game.character import vitals
from wotg_desktop.game.compound import FinishWithDefaults, Together
from wotg_desktop.game.core import order
from wotg_desktop.game.fight import initiative, joining, rounds
from wotg_desktop.game.prompts.choices import Answer, Choice, Question
from wotg_desktop.game.rolling.rolls import Abandon
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.question import matching, pick
from wotg_desktop.models.questions.subject import Purpose, subject
from wotg_desktop.models.store import Store
from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.text.foe_line import Troop, troop_text

_TERMS = "A name is enough. Also x2, 5d, hp12, armour5, speed+5, strike+5, dmg+5, chi2, mob 12, hidden, hero."


def roll_initiative(store: Store) -> Answer:
    if not store.playing:
        return initiative.RollInitiative()
    fight, roll = store.state.fight, initiative.RollOwnInitiative(store.actor.id)
    place = fight.place(store.actor.id) if fight else None
    if not fight or not place or place.initiative is None:
        return roll
    ending = Together((rounds.EndRound(), roll))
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
        if store.playing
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
        *[Choice("Finish it with defaults, and go on", finish)] * bool(store.prompt.default),
        Choice("Go back to it", None),
        Choice("Abandon it, and go on", Together((Abandon(), onward)), "A hit not yet dealt is lost"),
        Choice("Leave it waiting, and go on", onward),
    ]
    return pick("This is not finished", options, store.prompt.title)


def set_initiative(store: Store, who: str) -> Question:
    def options(count: int) -> list[Choice]:
        return [Choice(f"Initiative {count}", order.SetInitiative(who, count))]

    return asking.number(f"{store.state.character(who).name}’s Initiative", options, low=-limits.AMOUNT)


def move(store: Store, by: int) -> Answer:
    places = [place.who for place in store.state.fight.order] if store.state.fight else []
    who = store.actor.id
    return order.MoveInOrder(who, places.index(who) + by if who in places else 0)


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


def add_combatant(store: Store) -> Question:
    # Loaded on first use, which keeps start-up quick.
    from wotg_desktop.rules.text.known_foes import read_line
    from wotg_desktop.storage.user.library import load_library

    try:
        library, notice = load_library(store.folders)
        known = list(library.foes)
    except Refusal as refusal:
        known, notice = [], str(refusal)
    state = store.state
    away = [each for each in state.characters.values() if not state.is_on_stage(each.id)]
    listed = [Choice(each.name, joining.Join((each.id,)), "Bring back on stage") for each in away]
    listed += [Choice(s.name, AddTroop(Troop(s)), f"Library · {_facts(Troop(s))}") for s in known]

    def options(typed: str) -> list[Choice]:
        if not typed:
            return listed
        troop = read_line(typed, known)
        name = troop_text(troop).removesuffix(f" · {_facts(troop)}")
        found = [
            Choice(
                f"Add {name}{'' if troop.sheet.is_hero or troop.sheet.mob else ' as a foe'}",
                AddTroop(troop),
                _facts(troop),
            )
        ]
        if not troop.sheet.is_hero and troop.sheet.name == typed:
            hero = read_line(f"{typed} hero", ())
            found += (
                [Choice(f"Add {name} as a hero", AddTroop(hero), "With chi, Aura and a River")]
                if hero.sheet.is_hero
                else []
            )
        matches = matching(listed, typed)
        return [m for m in matches if m.text.casefold() == typed.casefold()] + found + matches[:8]

    note = notice or _TERMS
    return asking.line("Add a combatant", options, "Guard x2 5d hp12 armour5", note=note)


def _facts(troop: Troop) -> str:
    return troop_text(troop).partition(f"{troop.sheet.name} · ")[2]


def wield(store: Store) -> Question:
    character = store.actor
    options = [
        Choice(
            w.name,
            vitals.Wield(character.id, w.name),
            w.triple,
            character.why_not_wield(w),
            on=w == character.weapon,
        )
        for w in character.sheet.armoury
    ]
    return pick(f"{character.name}’s weapon", options, "Changing weapons is a free action.")


def switch_character(store: Store) -> Question:
    def show(who: str) -> None:
        store.select([who])

    return asking.someone("Go to…", store.state, store.state.characters.values(), show)


def write_note(store: Store) -> Question:
    def options(text: str) -> list[Choice]:
        own = Choice(
            "Write it in the log", scenes.WriteNote(text), "" if store.playing else "For the GM only"
        )
        shared = Choice("Write it for the players too", scenes.WriteNote(text, shared=True))
        return [] if not text else [own] if store.playing else [own, shared]

    return asking.line("A note", options, "What happened?")


def rename(store: Store, what: str) -> Question:
    command = scenes.NameScene if what == "scene" else scenes.NameCampaign
    now = store.state.scene.name if what == "scene" else store.state.about.name

    def options(name: str) -> list[Choice]:
        return [Choice(f"Call it {name}" if name else "Leave it unnamed", command(name))]

    return asking.line(f"Name the {what}", options, "A name", text=now)


def leave_note(store: Store) -> Question:
    def options(text: str) -> list[Choice]:
        return [Choice("Keep this note" if text else "No note", scenes.LeaveNote(text))]

    note = "Shown when the campaign resumes."
    return asking.line(
        "A note for next time", options, "Where were we?", note=note, text=store.state.about.note
    )
