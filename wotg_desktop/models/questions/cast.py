"""The short questions of the Campaign layout: adding someone, and naming or changing part of an encounter."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from wotg_desktop.game.campaign.encounters import SaveEncounter
from wotg_desktop.game.campaign.roster import AddTroop
from wotg_desktop.game.fight.morale import morale_text
from wotg_desktop.game.prompts.choices import Answer, Choice, Question
from wotg_desktop.models.campaign import encounter_lines as lines
from wotg_desktop.models.campaign.encounter_lines import At, LineReading, Sources
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.people import minding
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.store import Store
from wotg_desktop.rules.health import LEVELS, Morale
from wotg_desktop.rules.notation.foe_line import Troop, read_foe, troop_text
from wotg_desktop.rules.notation.known_foes import folded_name, read_line
from wotg_desktop.rules.notation.usual_fighter import Makings
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.words import folded
from wotg_desktop.storage.user.library import Library, load_library

_AS = {Side.NEITHER: "on neither side", Side.ALLY: "as an ally", Side.FOE: "as a foe", Side.HERO: "as a hero"}


def library_of(store: Store) -> Library:
    try:
        library, notice = load_library(store.folders)
    except Refusal:  # The Library tab says why.
        return Library()
    if notice:
        store.say(notice)
    return library


def add_someone(store: Store, tag: str = "") -> Question:
    """They take the tag that the list is narrowed to, and so stay in sight."""
    library, state = library_of(store), store.state

    def options(typed: str) -> list[Choice]:
        if not typed:
            return []
        troop = read_line(typed, library.foes, Makings(state.table.ranks, library.styles))
        name = folded(troop.sheet.name)
        found = [
            Choice(f"Go to {each.name}", partial(store.select, [who]), "Already in the cast")
            for who, each in state.characters.items()
            if folded_name(each.name) == name and troop.copies == 1
        ]
        bare = troop.sheet == replace(read_foe("Stranger").sheet, name=troop.sheet.name)
        first = Side.NEITHER if bare else troop.sheet.side
        for side in sorted(_AS, key=lambda each: each is not first):
            base = (
                replace(read_foe("Hero hero").sheet, name=troop.sheet.name)
                if bare and side is Side.HERO
                else troop.sheet
            )
            sheet = replace(base, side=side, tags=tuple(dict.fromkeys((*base.tags, *filter(None, [tag])))))
            facts = troop_text(Troop(sheet))[len(sheet.name) + 3 :]
            found.append(
                Choice(f"Add {sheet.name} {_AS[side]}", AddTroop(replace(troop, sheet=sheet), True), facts)
            )
        return found

    note = "They join the cast, and stay off stage. A name is enough, or a line such as Gao rank 3."
    return asking.line("Add someone", minding("hidden", options), "A name", note=note)


def reading_choice(sources: Sources, reading: LineReading, answer: Answer) -> Choice:
    troop, line = reading.troop, sources.line(reading.troop, offering=False)
    name = f"{troop.copies} × {line.name}" if troop.copies > 1 else line.name
    known = troop.person or troop.library
    text = f"Did you mean {name}?" if reading.guess else name if known else f"A new foe: {name}"
    return Choice(text, answer, line.facts)


def ask_name(title: str, now: str, answer: Callable[[str], Answer], note: str = "") -> Question:
    def options(name: str) -> list[Choice]:
        return [Choice(f"Call it {name}", partial(answer, name))] if name else []

    return asking.line(title, options, "A name", text=now, note=note)


def ask_arrival(store: Store, id: str, wave: int) -> Question:
    encounter = store.state.encounters[id]

    def options(round: int) -> list[Choice]:
        return [Choice(f"Round {round}", SaveEncounter(lines.arriving(encounter, wave, round), id))]

    title, note = f"When is wave {wave + 1} expected?", "In the fight, you still bring it in yourself."
    return asking.number(title, options, note=note, low=1, text=str(encounter.arrival(wave)))


def change_line(store: Store, id: str, at: At, edit_sheet: Callable[[], None]) -> Question:
    encounter, sources = store.state.encounters[id], Sources(store.state, library_of(store))
    troop = encounter.waves[at[0]][at[1]]
    name = sources.line(troop, offering=False).name

    def put(new: Troop | None) -> SaveEncounter:
        return SaveEncounter(lines.changed(encounter, at, new), id)

    def retyped(text: str) -> list[Choice]:
        readings = sources.readings(text) if text else []
        return [
            reading_choice(
                sources,
                each,
                partial(
                    put, replace(each.troop, morale=each.troop.morale or troop.morale, seen_as=troop.seen_as)
                ),
            )
            for each in readings
        ]

    def morale(new: Morale | None) -> Choice:
        text = morale_text(new, store.state.table, mob=bool(troop.sheet.mob)) if new else "fights to the end"
        return Choice(text[0].upper() + text[1:], put(replace(troop, morale=new)), on=new == troop.morale)

    every = (None, *(Morale(levels, yields) for yields in (False, True) for levels in (*range(1, LEVELS), 0)))
    giving_up = pick(
        f"When does {name} give up?", map(morale, every), "In the fight, the app only reminds you."
    )

    def seen_as(text: str) -> list[Choice]:
        return [
            Choice(f"Seen as “{text}”" if text else "By their own name", put(replace(troop, seen_as=text)))
        ]

    disguise = asking.line(f"The players know {name} as…", seen_as, "Say, A boatman", text=troop.seen_as)
    retype = asking.line(f"The line for {name}", retyped, "Guard x2 4d hp8", text=lines.as_typed(troop))
    waves = range(len(encounter.waves) + bool(encounter.waves[-1]))
    return pick(
        name,
        [
            Choice("Type the line again…", retype, retype.text),
            Choice("Edit the sheet…", edit_sheet, "" if troop.person else "For this encounter only"),
            Choice("Seen under another name…", disguise, troop.seen_as),
            Choice("Flee or yield…", giving_up, morale(troop.morale).text),
            Choice(
                "Start in sight" if troop.hidden else "Start hidden",
                put(replace(troop, hidden=not troop.hidden)),
            ),
            *(
                Choice(f"Move to wave {n + 1}", SaveEncounter(lines.moved(encounter, at, n), id))
                for n in waves
                if n != at[0]
            ),
            Choice("Take it out", put(None)),
        ],
    )
