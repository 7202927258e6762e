"""The steps of every roll: throw the dice, play the River, take a set."""

from typing import Literal

from msgspec.structs import replace

from wotg_desktop.game.core import delivery, order
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.players_view import has_secrets, is_theirs, players_view
from wotg_desktop.game.core.resources import AURA, adjust, refund
from wotg_desktop.game.core.roll_terms import context_of
from wotg_desktop.game.core.roll_totals import RollTotals, parts_text, table_of, totals_of, unknown_to_caller
from wotg_desktop.game.rolling import checks, exchange
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.events import Tone
from wotg_desktop.game.state.tasks import Aim, Check, Exchange, Group, Landing, Result, Roll, has_begun
from wotg_desktop.rules import limits
from wotg_desktop.rules.dice import Faces, checked_faces, sets_of
from wotg_desktop.rules.modifiers import Part, total_of
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.river import Play
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Use
from wotg_desktop.rules.words import a_face, dice_count, spaced

Move = Literal["wash", "float", "flow"]

_PURPOSES = {Use.STRIKE: " to attack", Use.PARRY: " to parry"}  # One skill does both.


def in_hand(draft: Draft) -> tuple[Check | Exchange, Roll]:
    task = draft.state.task
    if not isinstance(task, (Exchange, Check)) or task.roll is None:
        raise Refusal("No roll is under way.")
    return task, task.roll


def set_roll(draft: Draft, roll: Roll) -> None:
    draft.set_task(replace(in_hand(draft)[0], roll=roll))


def subject(roll: Roll) -> str:
    return roll.skill.label if roll.skill else str(roll.use)


def skill_name(roll: Roll) -> str:
    return "Parry" if roll.use is Use.PARRY else subject(roll)


def title(state: Campaign, roll: Roll) -> str:
    return f"{state.character(roll.who).does('rolls')} {subject(roll)}{_PURPOSES.get(roll.use, '')}"


def lock(draft: Draft) -> None:
    """Carry out the play. The River comes before any late die, so it cannot change afterwards."""
    task, roll = in_hand(draft)
    if not roll.locked:
        if roll.play:
            draft.set_vitals(roll.who, river=totals_of(draft.state, roll, task).river)
        draft.set_task(replace(task, roll=replace(roll, locked=True)))


def _open_to_play(draft: Draft) -> tuple[Check | Exchange, Roll]:
    task, roll = in_hand(draft)
    if not roll.rolled:
        raise Refusal("Roll the dice first: the River comes after they fall.")
    if roll.locked:
        raise Refusal("The River is done: a die has been added since.")
    return task, roll


def _play(draft: Draft, play: Play, face: int | None) -> None:
    task, roll = _open_to_play(draft)
    if play and not totals_of(draft.state, roll, task).uses_river:
        raise Refusal(
            "Dice that are added up use no River."
            if draft[roll.who].sheet.river_size
            else f"{draft[roll.who].does('has')} no River."
        )
    play = Play(*map(checked_faces, (play.wash, play.float, play.flow)))
    roll = replace(roll, play=play, face=face and checked_faces([face])[0], chosen=True)
    totals_of(draft.state, roll, task)  # Refuses an illegal play, and says why.
    set_roll(draft, roll)


def _with_weapon(state: Campaign, task: Check | Exchange, roll: Roll) -> Roll:
    """A skill roll keeps the weapon that it was made with. Damage has the attack's."""
    if roll.weapon or not roll.skill:
        return roll
    weapon = context_of(state, task, roll.who, roll).own.weapon
    return replace(roll, weapon=replace(weapon, description="") if weapon.description else weapon)


def _finish(draft: Draft, result: Result, parts: tuple[Part, ...]) -> None:
    task, roll = in_hand(draft)
    if not draft.silent:
        counting = tuple(part for part in parts[1:] if part.counts)
        result = replace(result, serial=task.serial, skill=skill_name(roll), modifiers=counting)
    roll = _with_weapon(draft.state, task, roll)
    if isinstance(task, Check) and task.aim is Aim.INITIATIVE and draft.state.fight:
        order.note_bonus(draft, roll.who, totals_of(draft.state, replace(roll, rolled=()), task).modifiers)
    delivery.deliver(draft, task, roll)
    if roll.use is Use.SOAK:
        adjust(draft, roll.who, AURA, -result.count)
    draft.set(last=result)
    if isinstance(task, Check):
        checks.rolled(draft, task, roll, result)
    else:
        exchange.rolled(draft, task, roll, result, parts)


def detail_of(state: Campaign, roll: Roll, totals: RollTotals) -> str:
    story = [f"{state.character(roll.who).name}: {totals.pool_text}", f"rolled {spaced(roll.rolled)}"]
    story += [str(roll.play)] if roll.play else []
    story += [f"changed {spaced(roll.removed)}"] if roll.removed else []
    story += [f"added {spaced(roll.late)}"] if roll.late else []
    story.append(f"{totals.taken or 'sum'} = {totals.value}")
    story += [parts_text(totals.modifiers), f"total {totals.total}"] if totals.modifiers else []
    return " · ".join(story)


def _detail_for_players(state: Campaign, roll: Roll, detail: str) -> str:
    roller, everyone = state.character(roll.who), state.characters.values()
    if not is_theirs(state, roller):
        return ""
    if not (has_secrets(roller) or any(each.is_out_of_sight and each.vitals.boosts for each in everyone)):
        return detail
    view = players_view(state)
    task = view.task
    if not (task and task.roll and state.task and task.serial == state.task.serial):
        return ""
    return detail_of(view, task.roll, totals_of(view, task.roll, task))


class Throw(Command, frozen=True):
    """Let the dice fall: these faces, or app dice. Afterwards it rolls dice bought late, or rolls afresh."""

    faces: Faces | None = None

    def run(self, draft: Draft) -> str:
        task, roll = in_hand(draft)
        totals = totals_of(draft.state, roll, task)
        if roll.use is Use.SOAK and self.faces is None and not roll.base:
            raise Refusal("There is no Aura die to soak with.")
        faces = (
            draft.draw(totals.owed or totals.count, unseen=draft[roll.who].is_unseen)
            if self.faces is None
            else checked_faces(self.faces)
        )
        limits.within("The number of dice", len(faces), 1, limits.POOL)
        if totals.owed:
            if len(faces) != totals.owed:
                raise Refusal(f"Only the {dice_count(totals.owed)} just added must be rolled.")
            lock(draft)
            late = (*roll.late, *faces)
            set_roll(draft, replace(in_hand(draft)[1], late=late, bought=totals.bought, face=None))
            return f"{draft[roll.who].does('adds')} {spaced(faces)}"
        if roll.locked:
            raise Refusal("A die has been added to this roll. Undo that first.")
        if roll.use is Use.SOAK and isinstance(task, Exchange):
            most = exchange.soak_dice(draft.state, task)
            if len(faces) > most:
                raise Refusal(f"{draft[roll.who].name} can soak with {dice_count(most)} at most.")
            roll = replace(roll, base=len(faces))
        if roll.rolled and self.faces is None:
            draft.tell(f"{draft[roll.who].does('rolls')} afresh.", roll.who, tone=Tone.QUIET)
        mode = DiceMode.APP if self.faces is None else DiceMode.FACES
        if roll.rolled or roll.zeros:
            roll = replace(roll, play=Play(), chosen=False, face=None, zeros=False, table=None)
        roll = _with_weapon(draft.state, task, roll)
        draft.set_task(replace(task, roll=replace(roll, rolled=faces, mode=mode, bought=totals.bought)))
        return "" if draft.silent else title(draft.state, roll)


class CallTotal(Command, frozen=True):
    """A total that the player worked out themselves. It is final."""

    total: int

    def run(self, draft: Draft) -> str:
        task, roll = in_hand(draft)
        limits.within("A total", self.total, 0 if roll.use is Use.SOAK else -limits.AMOUNT, limits.AMOUNT)
        if roll.use is Use.SOAK and not roll.base:
            raise Refusal("There is no Aura die to soak with.")
        name, count = draft[roll.who].name, totals_of(draft.state, roll, task).count
        detail = f"{name}: called {self.total}{', on zeros' if roll.zeros else ''}"
        unknown = unknown_to_caller(draft.state, roll, task)
        parts = (Part("the called total", self.total), *unknown)
        result = Result(
            roll.who,
            title(draft.state, roll),
            total_of(parts),
            roll.zeros,
            count=count,
            detail=", ".join((detail, *map(str, unknown))),
            modifiers=unknown,
            seen=detail,
        )
        _finish(draft, result, parts)
        return f"{draft[roll.who].does('calls')} {self.total}"


class MoveDie(Command, frozen=True):
    """Add one move to the play, or with `back` take one out of it."""

    move: Move
    face: int
    back: bool = False

    def run(self, draft: Draft) -> str:
        play, (face,) = _open_to_play(draft)[1].play, checked_faces([self.face])
        moves = {"wash": list(play.wash), "float": list(play.float), "flow": list(play.flow)}
        if not self.back:
            moves[self.move].append(face)
        elif face in moves[self.move]:
            moves[self.move].remove(face)
        else:
            raise Refusal(f"There is no {self.move} of {a_face(face)} to take back.")
        _play(draft, Play(*map(tuple, moves.values())), None)
        return f"Taking back {self.move.title()} {face}" if self.back else f"{self.move.title()} {face}"


class SetPlay(Command, frozen=True):
    play: Play
    face: int | None = None

    def run(self, draft: Draft) -> str:
        _play(draft, self.play, self.face)
        return str(self.play) or "Leaving the River alone"


class ChooseSet(Command, frozen=True):
    face: int

    def run(self, draft: Draft) -> str:
        task, roll = in_hand(draft)
        totals = totals_of(draft.state, roll, task)
        chosen = next((each for each in sets_of(totals.dice) if each.face == self.face), None)
        if not chosen or not totals.taken:
            raise Refusal(f"The roll has no set of {self.face}s to take.")
        if table_of(draft.state, roll).must_take_best and chosen != totals.taken:
            raise Refusal("At this table the best set must be taken.")
        set_roll(draft, replace(roll, face=self.face, chosen=True))
        return f"Choosing {chosen}"


class Take(Command, frozen=True):
    def run(self, draft: Draft) -> str:
        task, roll = in_hand(draft)
        totals = totals_of(draft.state, roll, task)
        if not roll.rolled or totals.owed:
            raise Refusal("There are still dice to roll.")
        detail = "" if draft.silent else detail_of(draft.state, roll, totals)
        seen = detail and _detail_for_players(draft.state, roll, detail)
        if roll.play and not roll.chosen and not draft.silent and draft[roll.who].sheet.is_hero:
            draft.tell(f"The app plays {draft[roll.who].possessive} River: {roll.play}.", roll.who)
        if totals.river != draft[roll.who].vitals.river:
            draft.set_vitals(roll.who, river=totals.river)
        taken = totals.taken
        result = Result(
            roll.who,
            "" if draft.silent else title(draft.state, roll),
            totals.total,
            zeros=bool(taken and taken.face == 0 and roll.skill and not roll.style),
            dice=totals.dice,
            face=taken.face if taken else None,
            count=len(roll.rolled) + len(roll.late) - len(roll.removed),
            detail=detail,
            seen=seen,
        )
        dice = "" if draft.silent else f"dice {spaced(totals.dice)}"
        _finish(draft, result, (Part(dice, totals.value), *totals.modifiers))
        return "" if draft.silent else f"{draft[roll.who].does('takes')} {totals.total} for {subject(roll)}"


class Abandon(Command, frozen=True):
    def run(self, draft: Draft) -> str:
        task = draft.state.task
        if task is None:
            raise Refusal("No roll is under way.")
        draft.pop()
        draft.set(last=None, clashes=draft.state.open_clashes)
        refund(draft, task.roll)
        delivery.refund_techniques(draft, task.serial)
        if has_begun(task) and not isinstance(task, Group):
            who, what = named_task(draft.state, task)
            draft.tell(f"{what} is abandoned.", who, tone=Tone.QUIET)
        return "Abandoning the roll"


def named_task(state: Campaign, task: Check | Exchange | Landing) -> tuple[str, str]:
    """Whose it is, and what to call it."""
    character = state.character(task.attacker or task.target if isinstance(task, Exchange) else task.who)
    if isinstance(task, Landing):
        return character.id, f"{task.effect.rules.name} on {character.name}"
    if isinstance(task, Exchange):
        return character.id, f"The attack {'by' if task.attacker else 'on'} {character.name}"
    skill = task.first.skill if task.first else skill_name(task.roll) if task.roll else ""
    return character.id, " ".join(filter(None, (character.possessive, skill, "roll")))


def waiting_roll(state: Campaign) -> Check | Exchange | None:
    """The roll that the one in hand interrupted, unless any open roll follows from another."""
    free = [t for t in state.pending if isinstance(t, Check) or (isinstance(t, Exchange) and not t.reply)]
    return free[-2] if len(free) == len(state.pending) > 1 else None


class SwitchRoll(Command, frozen=True):
    """Take up the waiting roll. In play by post, the GM may answer them in any order."""

    def run(self, draft: Draft) -> str:
        if not (task := waiting_roll(draft.state)):
            raise Refusal("No other roll can be taken up now.")
        *rest, in_hand = draft.state.pending
        draft.set(pending=(in_hand, *rest), last=None)
        return f"Going back to {draft[named_task(draft.state, task)[0]].possessive} waiting roll"


def roll_default(roll: Roll, totals: RollTotals) -> Command | None:
    """None while real dice are awaited."""
    if roll.rolled:
        return None if totals.owed else Take()
    return Throw() if roll.mode is DiceMode.APP else None
