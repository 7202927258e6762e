"""What typed text means at this step: faces, a total, the GM's number, or someone's Initiative."""

import re

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.apply import apply
from wotg_desktop.game.compound import Together
from wotg_desktop.game.core import order
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.core.new_rolls import new_roll
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.fight.initiative import RollOwnInitiative, still_to_call
from wotg_desktop.game.prompts.prompt import prompt
from wotg_desktop.game.rolling import groups
from wotg_desktop.game.rolling.attacks import CallDamage, Verdict
from wotg_desktop.game.rolling.rolls import CallTotal, Throw
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Call, Exchange, Group, Roll, Stage, Task
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.dice import Faces, best_set
from wotg_desktop.rules.notation.typed_dice import figures, is_amount, is_total, read_faces, read_number
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Skill, Use
from wotg_desktop.rules.words import Match, dice_count, folded, match, spaced


class Typed(Struct, frozen=True):
    command: Command
    preview: str  # How the text was read.
    query: str = ""  # If not empty, ask this before carrying it out.


def read_entry(state: Campaign, text: str, picked: str = "") -> Typed:
    """`picked` is as for `prompt`."""
    text = figures(limits.short_enough("That", text, limits.LINE_LENGTH)).strip()
    task = state.task
    if not (asked := prompt(state, picked)).typing:
        raise Refusal("There is nothing to type now.")
    if task is None:
        return read_initiative(state, text, asked.who if state.fight and not state.fight.begun else None)
    if isinstance(task, Group):
        return _call(state, task, text)
    if isinstance(task, Exchange) and text[:1].isalpha() and groups.can_gather(state, task):
        return _first_defence(state, text)
    if task.roll:
        return _dice(state, task, task.roll, text)
    if isinstance(task, Exchange) and task.stage is Stage.DAMAGE:
        amount = read_number(text, "Damage")
        return Typed(CallDamage(amount), f"{amount} damage, before armour and soak")
    number = _total(text)
    return Typed(Verdict(number), f"Against {number}")


def _total(text: str) -> int:
    return read_number(text, "A total", -limits.AMOUNT)


def _is_number(text: str) -> bool:
    return re.fullmatch("-?[0-9]{1,3}", text) is not None


def _too_high(text: str) -> str:
    """Three bare digits are more often faces or a slip than a total."""
    if len(text) == 3 and text.isdigit():
        return f"{text} is a very high total. Enter again to take it, or put spaces between faces."
    return ""


def _dice(state: Campaign, task: Task, roll: Roll, text: str) -> Typed:
    totals = totals_of(state, roll, task)
    if is_total(text) or (
        roll.mode is DiceMode.TOTALS and (_is_number(text) or ("+" in text and is_amount(text)))
    ):
        return Typed(CallTotal(_total(text)), f"A called total of {_total(text)}", _too_high(text))
    wanted = totals.owed or totals.count
    faces = read_faces(text, wanted)
    preview = spaced(faces) + (f": {best_set(faces)}" if roll.skill and not totals.owed else "")
    if len(faces) == wanted or roll.use is Use.SOAK or totals.owed:
        return Typed(Throw(faces), preview)
    instead = f", or type ={text} for a total" if _is_number(text) else ""
    query = f"That is {dice_count(len(faces))}, and the pool is {wanted}. Enter again to take them{instead}."
    return Typed(Throw(faces), f"{preview} ({len(faces)} of {wanted})", query)


def _call(state: Campaign, group: Group, text: str) -> Typed:
    waiting = groups.awaited(state, group)
    zeros = re.search(r"(?<=[0-9]) ?z(?:eros?)?$", text, re.IGNORECASE)
    text = text[: zeros.start()] if zeros else text
    who, text = _named(state, text, [*waiting, *group.everyone], next(iter(waiting), None))
    character, pool = state.character(who), totals_of(state, *groups.roll_of(state, group, who)).count
    if not _are_faces(character, text, pool):
        call = Call(total=_total(text), zeros=bool(zeros))
        return Typed(groups.CallFor(who, call), f"{character.name}: {call.total}", _too_high(text))
    faces = read_faces(text, pool)
    return Typed(
        groups.CallFor(who, Call(faces)),
        f"{character.does('rolls')} {spaced(faces)}",
        _miscounted(faces, pool),
    )


def _first_defence(state: Campaign, text: str) -> Typed:
    """A name and a number, against an attack on several, start taking the defences in any order."""
    gathering = apply(state, groups.GatherDefences(), silent=True).state
    assert isinstance(gathering.task, Group)
    typed = _call(gathering, gathering.task, text)
    return replace(typed, command=Together((groups.GatherDefences(), typed.command)))


def _are_faces(character: Character, text: str, pool: int) -> bool:
    """After a name, a short number is a total, unless it is just as many faces as they roll."""
    faces_fit = character.sheet.dice is DiceMode.FACES and text.isdigit() and len(text) == pool
    return not is_total(text) and (faces_fit or not _is_number(text))


def _miscounted(faces: Faces, pool: int) -> str:
    query = f"That is {dice_count(len(faces))}, and the pool is {pool}. Enter again to take them."
    return "" if len(faces) == pool else query


def read_initiative(state: Campaign, text: str, asked: str | None) -> Typed:
    waiting = still_to_call(state, app=False) + still_to_call(state, app=True)
    everyone = [*waiting, *(place.who for place in order.standing(state))]
    who, text = _named(state, text, everyone, asked or next(iter(waiting), None))
    character = state.character(who)
    pool = totals_of(state, new_roll(character, Skill.INITIATIVE)).count
    if not _are_faces(character, text, pool):
        total = _total(text)
        return Typed(
            order.SetInitiative(who, total), f"{character.name}: Initiative {total}", _too_high(text)
        )
    faces = read_faces(text, pool)
    command = Together((RollOwnInitiative(who), Throw(faces)), f"{character.does('rolls')} Initiative")
    return Typed(command, f"{character.does('rolls')} {spaced(faces)}", _miscounted(faces, pool))


def _named(state: Campaign, text: str, everyone: list[str], asked: str | None) -> tuple[str, str]:
    """Split `wen 34` or `guard 2 34` into a fighter and the rest. No name means whoever is asked."""
    if not re.match(r"[^0-9=+\-]", text):
        if asked is None:
            raise Refusal("Nobody is awaited. Type a name first, as in wen 34.")
        return asked, text
    words = re.sub(r"(?<=[^\s0-9=+\-])(?=[0-9=+])", " ", text).split()
    names = {who: folded(state.characters[who].name) for who in everyone}
    for length in range(max(len(words) - 1, 1), 0, -1):
        typed = folded(" ".join(word.rstrip(":,") for word in words[:length]))
        found = [who for who, name in names.items() if _answers_to(name, typed)]
        if found:
            who = next((each for each in found if names[each] == typed), found[0])
            if length == len(words):
                raise Refusal(f"{state.characters[who].name}: now type the number.")
            return who, " ".join(words[length:])
    raise Refusal(f"Nobody here is called “{words[0]}”.")


def _answers_to(name: str, typed: str) -> bool:
    """A copy's number must be typed whole."""
    numbers = {word for word in typed.split() if word.isdigit()}
    return match(name, typed) not in (None, Match.WITHIN) and numbers <= {*name.split()}
