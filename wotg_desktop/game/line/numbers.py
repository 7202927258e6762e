"""What one typed number means at this step: faces, a total, or the GM's number."""

import re

from msgspec import Struct

from wotg_desktop.game.compound import Together
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.rolling.attacks import CallDamage, SkipSoak, Verdict
from wotg_desktop.game.rolling.roll_options import ToggleZeros
from wotg_desktop.game.rolling.rolls import CallTotal, Throw
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Call, Exchange, Roll, Stage, Task
from wotg_desktop.rules import limits
from wotg_desktop.rules.dice import best_set
from wotg_desktop.rules.notation.typed_dice import is_amount, is_total, read_faces, read_number
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Use
from wotg_desktop.rules.words import dice_count, spaced

ZEROS = ("z", "zero", "zeros")  # After a total.


class Typed(Struct, frozen=True):
    command: Command
    preview: str  # How the text was read.
    query: str = ""  # If not empty, ask this before carrying it out.


def _total(text: str) -> int:
    return read_number(text, "A total", -limits.AMOUNT)


def read_call(text: str, mode: DiceMode, pool: int) -> tuple[Call, str]:
    """With any query. One or two digits are a total, unless they type faces and have that many dice."""
    text = text.strip()
    as_many = text.isdigit() and len(text) == pool
    short = re.fullmatch("[0-9]{1,2}", text) is not None
    if text.isdigit() and len(text) == 3 and mode is DiceMode.TOTALS:
        return Call(total=int(text)), f"{text} is a very high total. For faces, put spaces between them."
    if is_total(text) or (is_amount(text) and not text.isdigit() and ("+" in text or text[0] == "-")):
        return Call(total=_total(text)), ""
    if short and not (as_many and mode is DiceMode.FACES):
        return Call(total=_total(text)), ""
    faces = read_faces(text, pool)
    return Call(faces), "" if len(
        faces
    ) == pool else f"That is {dice_count(len(faces))}, and the pool is {pool}."


def read_step(state: Campaign, task: Task, text: str) -> Typed:
    if task.roll:
        return _dice(state, task, task.roll, text)
    if isinstance(task, Exchange) and task.stage is Stage.DAMAGE:
        amount = read_number(text, "Damage")
        return Typed(CallDamage(amount), f"{amount} damage, before armour and soak")
    number, hindered = _total(text), task.hindered if isinstance(task, Exchange) else 0
    return Typed(
        Verdict(number),
        f"Against {number + hindered}" + (f", as {number} less {-hindered}" if hindered else ""),
        f"{number} is a very high total. This step takes the GM’s number." if number >= 100 else "",
    )


def _dice(state: Campaign, task: Task, roll: Roll, text: str) -> Typed:
    totals = totals_of(state, roll, task)
    if totals.owed and not is_total(text):
        return Typed(Throw(faces := read_faces(text, totals.owed)), spaced(faces))
    zeros = re.fullmatch(rf"(?i)(.*[0-9]) ?(?:{'|'.join(ZEROS)})", text.strip())
    call, query = read_call(zeros[1] if zeros else text, roll.mode, totals.count)
    if zeros and not (call.faces or roll.zeros):
        return Typed(Together((ToggleZeros(), CallTotal(call.total))), f"{call.total}, on zeros", query)
    if roll.use is Use.SOAK and not (call.faces or call.total or roll.rolled):
        return Typed(SkipSoak(), "No soak, and no Aura spent")
    dice = max(totals.count, roll.base) + totals.bought + len(totals.river)
    most = (9 * dice if roll.use is Use.SOAK else 10 * dice + 9) + totals.modifier
    if not roll.skill and roll.mode is not DiceMode.TOTALS and call.total > most and not is_total(text):
        query = f"{call.total} is more than those dice can give. For faces, put spaces between them."
    if not call.faces:
        aura = f", which spends {totals.count} Aura" if roll.use is Use.SOAK else ""
        return Typed(CallTotal(call.total), f"A called total of {call.total}{aura}", query)
    preview = spaced(call.faces) + (f": {best_set(call.faces)}" if roll.skill else "")
    if roll.use is Use.SOAK:  # Any number of their Aura dice may be rolled.
        return Typed(Throw(call.faces), preview)
    return Typed(
        Throw(call.faces), preview + (f" ({len(call.faces)} of {totals.count})" if query else ""), query
    )
