"""Questions answered in free text: notes, and the names of the scene and the campaign."""

from functools import partial

from msgspec.structs import replace

from wotg_desktop.game.campaign import scenes
from wotg_desktop.game.fight.joining import SetSeenAs
from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.models.questions import asking
from wotg_desktop.models.store import Store


def write_note(store: Store) -> Question:
    solo = store.playing and store.state.about.solo

    def options(text: str) -> list[Choice]:
        own = Choice(
            "Write it in the log",
            scenes.WriteNote(text, solo, store.selection[-1] if solo and store.selection else ""),
            "" if store.playing else "For the GM only",
        )
        shared = Choice("Write it for the players too", scenes.WriteNote(text, shared=True))
        return [] if not text else [own] if store.playing else [own, shared]

    asked = asking.line("A note", options, "What happened?")
    return replace(asked, prose=True, again=partial(write_note, store))


def rename(store: Store, what: str) -> Question:
    command = scenes.NameScene if what == "scene" else scenes.NameCampaign
    now = store.state.scene.name if what == "scene" else store.state.about.name

    def options(name: str) -> list[Choice]:
        return [Choice(f"Call it {name}" if name else "Leave it unnamed", command(name))]

    return asking.line(f"Name the {what}", options, "A name", note="The players see this name.", text=now)


def seen_as(store: Store) -> Question:
    character = store.actor
    was = character.vitals.seen_as

    def options(name: str) -> list[Choice]:
        reveal = [Choice(f"Reveal {character.name}", SetSeenAs(character.id, ""))] if was else []
        return (
            [Choice(f"Seen as “{name}”", SetSeenAs(character.id, name)), *reveal]
            if name not in ("", was)
            else reveal
        )

    note = "The players’ screen, their log and the recap use it until you reveal who it is."
    note += " Lines that they could already read keep the true name."
    return asking.line(
        f"The players know {character.name} as…", options, "Say, A boatman", note=note, text=was
    )


def leave_note(store: Store) -> Question:
    def options(text: str) -> list[Choice]:
        return [Choice("Keep this note" if text else "No note", scenes.LeaveNote(text))]

    note = "Shown when the campaign resumes."
    asked = asking.line(
        "A note for next time", options, "Where were we?", note=note, text=store.state.about.note
    )
    return replace(asked, prose=True, again=partial(leave_note, store))
