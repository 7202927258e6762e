"""Numbers that several people call out, by name or down the list: `ox 31, lan 24` or `31, 24, 19`."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from wotg_desktop.game.apply import apply
from wotg_desktop.game.compound import Together
from wotg_desktop.game.core import order
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.new_rolls import new_roll
from wotg_desktop.game.core.roll_totals import totals_of, unknown_to_caller
from wotg_desktop.game.fight.initiative import RollOwnInitiative, still_to_call
from wotg_desktop.game.line.numbers import ZEROS, Typed, read_call, read_step
from wotg_desktop.game.line.people import Fit, People
from wotg_desktop.game.line.words import Unfinished, Unread, Word, all_queries, tidy, words_of
from wotg_desktop.game.prompts.prompt import prompt
from wotg_desktop.game.rolling import groups
from wotg_desktop.game.rolling.rolls import Take, Throw
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Aim, Call, Check, Exchange, Group
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.words import listed, spaced


class Called(NamedTuple):
    who: str
    call: Call
    query: str


def read_entry(state: Campaign, text: str, picked: str = "") -> Typed:
    """What is typed in answer to the prompt. `picked` is as for `prompt`."""
    text, task = tidy(text), state.task
    if not (asked := prompt(state, picked)).typing:
        raise Refusal("This step takes no number. Press Esc, and choose.")
    if task is None:
        return read_initiative(state, text, [asked.who] if asked.who and asked.step == "Initiative" else [])
    if isinstance(task, Group):
        return _for_group(state, task, text)
    if isinstance(task, Exchange) and groups.can_gather(state, task):
        gathering = apply(state, groups.GatherDefences(), silent=True).state
        assert isinstance(gathering.task, Group)
        typed = _for_group(gathering, gathering.task, text)
        if isinstance(typed.command, Together) or any(each.is_letters for each in words_of(text)):
            return replace(typed, command=Together((groups.GatherDefences(), typed.command)))
    return read_step(state, task, text)


def _length_of_call(words: Sequence[Word], mode: DiceMode, pool: int) -> int:
    """How many of the words are one person's number: a total or a sum, or faces that stand apart."""
    run = list(takewhile(lambda each: each.is_number or each.is_comma, words))
    faces = list(takewhile(lambda each: each.is_comma or len(each.text) == 1 or each.text == "10", run))
    if sum(each.is_number for each in faces) >= (2 if mode is DiceMode.FACES else 3):
        ends = [at for at, each in enumerate(faces, 1) if each.is_number]
        return ends[pool - 1] if len(ends) > pool and faces[ends[pool - 1]].is_comma else ends[-1]
    sets = list(takewhile(lambda each: each.is_number, words))
    if mode is DiceMode.FACES and sets and sum(len(each.text) for each in sets) == pool:
        return len(sets)
    length = len(list(takewhile(lambda each: each.is_sign, words))) + 1
    while length + 1 < len(words) and words[length].text in "+-" and words[length + 1].is_number:
        length += 2
    return length if length <= len(words) and words[length - 1].is_number else 0


def _read_calls(
    state: Campaign, text: str, waiting: Sequence[str], others: Sequence[str], pool: Callable[[str], int]
) -> Iterator[Called]:
    """A number with no name is for the first of those waiting who has not called yet."""
    words, due, people = words_of(text), list(waiting), People(state, (*waiting, *others))
    if not words:
        raise Refusal("Type a number, or a name and a number.")
    while words:
        first, query = words[0], ""
        if first.is_comma:
            words = words[1:]
            continue
        if first.is_letters:
            named = people.must_start(words)
            who = next((each for each in named.who if each in due), named.who[0])
            last, words, query = words[named.length - 1], words[named.length :], named.query
            if (
                named.fit is Fit.START
                and first.start == 0
                and (named.length, first.text) in ((1, "i"), (1, "n"))
            ):
                query = query or f"Does “{first.text}” mean {state.character(who).name}?"  # Or was it a key?
            if named.fit is Fit.NEAR and not state.task:
                query = f"{query} This line is for Initiative."
            correcting = state.fight and state.fight.begun and not state.task
            if named.fit is Fit.START and due and who not in due and not correcting:
                query = query or f"{state.character(who).does('has')} called already."
        elif due:
            who, last = due[0], first
        else:
            raise Unread("Nobody is awaited for that number. Type a name first, as in wen 34.", first)
        character = state.character(who)
        if not (length := _length_of_call(words, character.sheet.dice, dice := pool(who))):
            why = f"{character.name}: now type the number."
            raise Unread(why, first, last) if words else Unfinished(why)
        in_a_list = not first.is_letters and due[1:] and any(each.is_comma for each in words[:length])
        if in_a_list and character.sheet.dice is not DiceMode.FACES:
            length, query = 1, "Is that a total for each? For one person’s dice, leave out the commas."
        try:
            call, doubt = read_call(text[words[0].start : words[length - 1].end], character.sheet.dice, dice)
        except Refusal as refusal:
            raise Unread(str(refusal), words[0], words[length - 1]) from None
        end, words = words[length - 1].end, words[length:]
        if words and words[0].text in ZEROS and (words[0].start == end or not words[1:] or words[1].is_comma):
            call, words = replace(call, zeros=not call.faces), words[1:]
        due = [each for each in due if each != who]
        yield Called(who, call, all_queries(query, doubt))


def _typed(state: Campaign, calls: Sequence[Called], commands: Sequence[Command], what: str) -> Typed:
    names = [state.character(each.who).name for each in calls]
    said = (
        f"{name}: {spaced(each.call.faces) or each.call.total}"
        for name, each in zip(names, calls, strict=True)
    )
    label = f"{what} for {listed(names) if len(names) <= 3 else len(names)}"
    return Typed(
        Together(tuple(commands), label) if commands[1:] else commands[0],
        f"{what}. {' · '.join(said)}",
        all_queries(*(each.query for each in calls)),
    )


def _for_group(state: Campaign, group: Group, text: str) -> Typed:
    def pool(who: str) -> int:
        return totals_of(state, *groups.roll_of(state, group, who)).count

    calls = list(_read_calls(state, text, groups.awaited(state, group), group.everyone, pool))
    commands = [groups.CallFor(each.who, each.call) for each in calls]
    return _typed(state, calls, commands, group.skill.label if group.skill else "Defence")


class AsItFell(Command, frozen=True):
    """Take an Initiative roll that waits for its River, since the line goes on to someone else."""

    def run(self, draft: Draft) -> str:
        task = draft.state.task
        return Take().run(draft) if isinstance(task, Check) and task.aim is Aim.INITIATIVE else ""


def read_initiative(state: Campaign, text: str, asked: Sequence[str]) -> Typed:
    """Numbers with no name go to those `asked`, and then to whoever still has none."""

    def pool(who: str) -> int:
        return totals_of(state, new_roll(state.character(who), Skill.INITIATIVE)).count

    waiting = [*dict.fromkeys((*asked, *still_to_call(state, app=False), *still_to_call(state, app=True)))]
    calls = list(_read_calls(state, tidy(text), waiting, [each.who for each in order.standing(state)], pool))
    commands: list[Command] = []
    for each in calls:
        if each.call.faces:
            passed = () if each is calls[-1] else (AsItFell(),)
            label = f"{state.character(each.who).does('rolls')} Initiative"
            commands.append(Together((RollOwnInitiative(each.who), Throw(each.call.faces), *passed), label))
        else:
            commands.append(order.SetInitiative(each.who, each.call.total))
    typed = _typed(state, calls, commands, "Initiative")
    rolls = (new_roll(state.character(each.who), Skill.INITIATIVE) for each in calls if not each.call.faces)
    added = [
        f"{part} for {state.character(r.who).name}" for r in rolls for part in unknown_to_caller(state, r)
    ]
    return replace(typed, preview=f"{typed.preview} ({listed(added)})") if added else typed
