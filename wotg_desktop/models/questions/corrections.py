"""What can be done from a log entry: correct it, share it, or copy it."""

import re
from functools import partial
from itertools import takewhile

from msgspec.structs import replace

from wotg_desktop.game.campaign.notes import ShareNote
from wotg_desktop.game.character.corrections import Correct, change_text, standing
from wotg_desktop.game.compound import Together
from wotg_desktop.game.core.players_log import is_shared
from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.game.rolling.second_thoughts import JudgeAgain, outcome_of, why_not_judge_again
from wotg_desktop.game.state.campaign import Change
from wotg_desktop.game.state.events import Judged, Tone
from wotg_desktop.models import ways_out
from wotg_desktop.models.questions import asking
from wotg_desktop.models.questions.people import doubted
from wotg_desktop.models.questions.question import matching, pick
from wotg_desktop.models.store import Store
from wotg_desktop.rules import limits
from wotg_desktop.rules.notation.typed_dice import figures, is_amount, read_number
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import dice_count, signed
from wotg_desktop.storage.campaign.log import LogEntry
from wotg_desktop.storage.export.version import Audience, Version

_SEARCHED = 500  # Older entries are reached from the whole log.
_LONGEST = 700  # Characters of an entry's working. The whole log has the rest.


def can_be_corrected(entry: LogEntry) -> bool:
    return bool(entry.event.changes or entry.event.judged)


def _judging_again(store: Store, entry: LogEntry, judged: Judged, typed: str) -> list[Choice]:
    """`+10` or `53` for the attack, and `v+5` or `v36` for the defence."""
    if not (found := re.fullmatch(r"([^v]*)(?:v(.+))?", figures(typed).casefold().strip())) or not all(
        is_amount(each) for each in found.groups() if each
    ):
        return []

    def total(text: str | None, was: int, unknown: int) -> int:
        text = (text or "+0").strip()
        return read_number(text, "A total", -limits.AMOUNT) + (was if text[0] in "+-" else unknown)

    attack, against = map(total, found.groups(), (judged.attack, judged.against), judged.unknown)
    new = replace(judged, attack=attack, against=against)
    secret = "".join(f", with {signed(each)} in secret" for each in judged.unknown if each)
    later = takewhile(lambda each: each.position > entry.position, store.campaign.log(limit=_SEARCHED))
    own = [
        each
        for each in later
        if each.event.serial == judged.serial and {judged.attacker, judged.target} & each.event.who.keys()
    ]
    dice, critical = outcome_of(new)
    undone = (each for each in own if not (dice and each.event.any_hit))
    results = tuple((f"{e.id}.{at}", change) for e in undone for at, change in enumerate(e.event.changes))
    soaked = next((each.event.soaked for each in own if each.event.soaked is not None), None)
    outcome = f"{'A critical hit' if critical else 'A hit'}, for {dice_count(dice)}" if dice else "A miss"
    return [
        Choice(
            f"Make it {new.attack} against {new.against}",
            JudgeAgain(entry.id, judged, new.attack, new.against, results, soaked),
            ("Nothing else changes" if outcome_of(new) == outcome_of(judged) else outcome) + secret,
            why_not_judge_again(store.state, entry.id, judged),
        )
    ]


def pick_entry(store: Store) -> Question:
    entries = [entry for entry in store.campaign.log(limit=_SEARCHED) if can_be_corrected(entry)]
    if not entries:
        raise Refusal("No recent entry is an attack, or changed damage, chi, Joss or an effect.")
    options = [
        Choice(
            each.event.text,
            partial(correct, store, each),
            f"round {each.event.round}" if each.event.round else "",
        )
        for each in entries
    ]
    return pick("Correct which entry?", options, "The difference is applied now, and later rolls stand.")


def _copy(store: Store, entry: LogEntry, audience: Audience) -> None:
    def write(version: Version) -> str:
        return "\n".join(
            filter(None, (text for e in version.newest_first for text in (e.event.text, e.event.detail)))
        )

    ways_out.to_clipboard(ways_out.entries(store, [entry], write, audience))


def correct(store: Store, entry: LogEntry) -> Question:
    state, event = store.state, entry.event
    changes = {f"{entry.id}.{index}": change for index, change in enumerate(event.changes)}
    options = [option for key, change in changes.items() for option in _corrections(store, key, change)]
    live = {key: now for key, change in changes.items() if (now := standing(state, key, change)).amount}
    if len(live) > 1:
        reverse = tuple(Correct(key, changes[key], 0, now.who) for key, now in live.items())
        options.insert(0, Choice("Reverse all of it", Together(reverse, "Reversing an entry")))
    if event.tone is Tone.NOTE:
        shared = is_shared(state, event)
        text = "Keep it from the players" if shared else "Show it to the players"
        options.append(
            Choice(text, ShareNote(event, not shared), "Now in the recap" if shared else "Now the GM’s alone")
        )
    options.append(
        Choice("Copy the text", partial(_copy, store, entry, ways_out.PLAYERS), "As the players see it")
    )
    options.append(
        Choice(
            f"Copy {ways_out.own_version(store)}, with its working", partial(_copy, store, entry, ways_out.GM)
        )
    )
    sized = {key: now for key, now in live.items() if not now.effect and now.who in state.characters}

    if judged := event.judged:
        amounts = (f"{mark}{n:+}" for mark in ("", "v") for n in (5, 10, -5, -10))
        usual = [each for text in amounts for each in _judging_again(store, entry, judged, text)]
        return Question(
            "Correct an attack",
            lambda typed: (
                (typed.strip() and _judging_again(store, entry, judged, typed))
                or matching([*doubted(usual, "Type what was forgotten, such as +10."), *options], typed)
            ),
            "+10, or the right total; v+5 for the defence",
            f"{event.text}\n{event.detail}".strip()[:_LONGEST],
            verb="Correct",
        )

    def offered(typed: str) -> list[Choice]:
        if not is_amount(typed):
            return matching(options, typed)
        amount = read_number(typed, "The amount")
        return [
            Choice(f"Make it {amount}", Correct(key, changes[key], amount, now.who), change_text(state, now))
            for key, now in sized.items()
        ]

    title, hint = (
        "Correct an entry" if changes else "Log entry",
        "The right amount" if sized else "Type to search",
    )
    return Question(title, offered, hint, f"{event.text}\n{event.detail}".strip()[:_LONGEST])


def _corrections(store: Store, key: str, change: Change) -> list[Choice]:
    state = store.state
    now = standing(state, key, change)
    text, size = change_text(state, now if now.amount else change), abs(now.amount or change.amount)

    def resized(amount: int) -> list[Choice]:
        return [Choice(f"Make it {amount}", Correct(key, change, amount, now.who))]

    move = asking.someone(
        "To whom?", state, asking.others(state, now.who), partial(Correct, key, change, size), text
    )
    found = [Choice("Move it to someone else", move, text)]
    if now.who in state.characters:
        if not change.effect:
            found.insert(
                0, Choice("Change the amount", asking.number("The right amount", resized, note=text), text)
            )
        undo = Correct(key, change, 0 if now.amount else size, now.who)
        found.insert(0, Choice("Reverse it" if now.amount else "Let it stand again", undo, text))
    return found
