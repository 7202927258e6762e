"""Passing days, and starting an encounter in a scene that has been played in."""

from functools import partial

from msgspec.structs import replace

from wotg_desktop.game.campaign import scenes
from wotg_desktop.game.campaign.days import PassDays, SetDay
from wotg_desktop.game.campaign.encounters import StartEncounter
from wotg_desktop.game.compound import Together
from wotg_desktop.game.prompts.choices import Answer, Choice, Question
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.store import Store
from wotg_desktop.rules.notation.lasting import read_days
from wotg_desktop.rules.words import counted


def pass_days(store: Store) -> Question:
    state = store.state

    def healing(days: int, rate: int) -> list[Choice]:
        commands = (scenes.SetTableRules(replace(state.table, healed_a_day=rate)), PassDays(days))
        return [
            Choice(
                f"Pass {counted(days, 'day')}, healing {rate} a day",
                Together(commands, "Passing days"),
                "It becomes a Table Rule",
            )
        ]

    def options(typed: str) -> list[Choice]:
        days, rate = read_days(typed.strip() or "1"), state.table.healed_a_day
        heals = (
            f"Heals up to {days * rate}, at {rate} a day"
            if rate
            else "Heals nothing: damage healed a day is 0"
        )
        asked = asking.number("Damage healed a day", partial(healing, days), note="No source gives it.")
        return [
            Choice(f"Pass {counted(days, 'day')}", PassDays(days), heals),
            Choice("Set the damage healed a day first…", asked),
            *([Choice(f"Only call it day {days}", SetDay(days))] if typed.strip().isdecimal() else []),
        ]

    note = (
        f"It is day {state.day}. This ends the "
        f"{'fight and the ' if state.fight else ''}scene, heals, and counts conditions down."
    )
    return Question("Pass days", options, "9, or 3 weeks", note, keypad=True, verb="Days")


def start_encounter(store: Store, id: str) -> Answer:
    state, start = store.state, StartEncounter(id)
    plan = state.encounters.get(id)
    renames = plan and plan.scene and state.scene.name not in ("", plan.scene)
    if state.fight or not plan or (scenes.is_fresh(state) and not renames):
        return start
    afresh = Together((scenes.EndScene(), start), f"Starting {plan.name}")
    return pick(
        f"Start {plan.name}",
        [
            Choice("End the scene first", afresh, "Chi returns, Rivers empty, and passing effects end"),
            Choice("Start it in this scene", start, "Everyone stays as they are"),
        ],
    )


def pick_encounter(store: Store) -> Question:
    prepared = store.state.encounters.items()
    return pick(
        "Start an encounter",
        [Choice(e.name, partial(start_encounter, store, id), e.notes) for id, e in prepared],
    )
