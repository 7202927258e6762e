"""Changing someone's numbers directly. The GM can do this at any moment."""

from collections.abc import Iterable

from msgspec.structs import replace

from wotg_desktop.game.core.action_budget import spend_action
from wotg_desktop.game.core.draft import Command, Draft, does
from wotg_desktop.game.core.resources import (
    DAMAGE,
    NAMES,
    Tracked,
    adjust,
    amount_of,
    health_turn,
    names,
    wound,
)
from wotg_desktop.game.core.sides import are_opposed
from wotg_desktop.game.state.tasks import Check, Exchange
from wotg_desktop.rules import limits
from wotg_desktop.rules.bonuses import weapon_specialties
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.dice import Faces, checked_faces
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import signed, spaced


class DealDamage(Command, frozen=True):
    """Damage as given, with no armour or soak. A mob loses that many members."""

    who: tuple[str, ...]
    amount: int

    def run(self, draft: Draft) -> str:
        limits.within("Damage", self.amount, 1, limits.AMOUNT)
        turn = draft.state.characters.get(draft.state.fight.turn or "") if draft.state.fight else None
        for who in self.who:
            # For the summary, it is put down to an opponent whose turn it is. Their own may yet be moved.
            theirs = turn and not turn.is_down and (are_opposed(turn, draft[who]) or turn.id == who)
            by = turn.id if turn and theirs else ""
            wound(draft, who, self.amount, by=by)
        return f"{self.amount} damage to {names(draft, self.who)}"


def why_not_heal_with_jade(hurt: Iterable[Character], amount: int) -> str:
    short = (each for each in hurt if each.chi[Colour.JADE] < min(amount, each.vitals.damage))
    return next((f"{each.name} has {each.chi[Colour.JADE]} Jade" for each in short), "")


class Heal(Command, frozen=True):
    """With `jade`, a free action in which each Jade spent removes 1 damage."""

    who: tuple[str, ...]
    amount: int
    jade: bool = False

    def run(self, draft: Draft) -> str:
        limits.within("Healing", self.amount, 1, limits.AMOUNT)
        if self.who and all(draft[who].sheet.mob for who in self.who):
            raise Refusal("Healing brings back none of a mob. Set its number instead.")
        hurt = [
            who for who in dict.fromkeys(self.who) if draft[who].vitals.damage and not draft[who].sheet.mob
        ]
        if not hurt:
            raise Refusal(f"There is no damage to heal on {names(draft, self.who)}.")
        for who in hurt:
            before, table = draft[who], draft.state.table
            amount = min(self.amount, before.vitals.damage)
            changes = [adjust(draft, who, Colour.JADE, -amount)] if self.jade else []
            if self.jade:
                spend_action(draft, who, full=False)
            changes.append(adjust(draft, who, DAMAGE, -amount))
            after = draft[who]
            name, turn = after.name, health_turn(before, after, table)
            text = f"{name} heals {amount} damage{' with Jade' if self.jade else ''}{turn}."
            public = does(who, "heals", turn.strip())
            draft.tell(text, who, public=public, changes=changes)
        return f"Healing {names(draft, hurt)}"


class Adjust(Command, frozen=True):
    """Spend or gain chi of a colour, Aura or Joss."""

    who: tuple[str, ...]
    what: Tracked
    amount: int

    def run(self, draft: Draft) -> str:
        limits.within("The amount", abs(self.amount), 1, limits.AMOUNT)
        more, less = ("takes", "heals") if self.what == DAMAGE else ("gains", "spends")
        verb, amount = more if self.amount > 0 else less, f"{abs(self.amount)} {NAMES[self.what]}"
        for who in self.who:
            change = adjust(draft, who, self.what, self.amount)
            draft.tell(f"{draft[who].does(verb)} {amount}.", who, changes=[change])
        return f"{signed(self.amount)} {NAMES[self.what]} for {names(draft, self.who)}"


class SetResource(Command, frozen=True):
    who: str
    what: Tracked
    value: int

    def run(self, draft: Draft) -> str:
        before = amount_of(draft[self.who], self.what)
        limits.within(f"{draft[self.who].possessive} {NAMES[self.what]}", self.value, 0, limits.AMOUNT)
        if self.value != before:
            change = adjust(draft, self.who, self.what, self.value - before)
            draft.tell(
                f"{draft[self.who].possessive} {NAMES[self.what]}: {before} → {self.value}.",
                self.who,
                changes=[change],
            )
        return f"{draft[self.who].possessive} {NAMES[self.what]} set to {self.value}"


class SetRiver(Command, frozen=True):
    who: str
    faces: Faces
    promised: bool = False  # The dice that wait for the next fight, in place of those there now.

    def run(self, draft: Draft) -> str:
        character, faces = draft[self.who], checked_faces(self.faces)
        if len(faces) > character.sheet.river_size:
            raise Refusal(
                f"{character.possessive} River holds {character.sheet.river_size}, not {len(faces)}."
            )
        what = f"{character.possessive} {'promised ' if self.promised else ''}River"
        draft.set_vitals(self.who, **{"promised" if self.promised else "river": faces})
        draft.tell(f"{what} is now {spaced(faces) or 'empty'}.", self.who)
        return what


class TransferChi(Command, frozen=True):
    """A full action. The receiver may go above their maximum until the scene ends."""

    who: str
    to: str
    colour: Colour
    amount: int

    def run(self, draft: Draft) -> str:
        giver, taker = draft[self.who].name, draft[self.to].name
        if self.who == self.to:
            raise Refusal("Chi is transferred to someone else.")
        limits.within("The chi given", self.amount, 1, limits.AMOUNT)
        changes = [adjust(draft, self.who, self.colour, -self.amount)]
        changes.append(adjust(draft, self.to, self.colour, self.amount))
        spend_action(draft, self.who, full=True)
        text = f"{giver} gives {self.amount} {self.colour.label} chi to {taker}"
        draft.tell(
            f"{text}.",
            self.who,
            self.to,
            public=lambda c: f"{c(self.who).name} gives chi to {c(self.to).name}.",
            changes=changes,
        )
        return text


class ShareChi(Command, frozen=True):
    """With a friend on paper. Above 0 it is received. Below 0 it is given, which is a full action."""

    who: str
    colour: Colour
    amount: int

    def run(self, draft: Draft) -> str:
        limits.within("The chi", abs(self.amount), 1, limits.AMOUNT)
        change = adjust(draft, self.who, self.colour, self.amount)
        if self.amount < 0:
            spend_action(draft, self.who, full=True)
        verb, way = ("gives", "to") if self.amount < 0 else ("receives", "from")
        text = f"{draft[self.who].does(verb)} {abs(self.amount)} {self.colour.label} chi {way} a friend"
        draft.tell(f"{text}.", self.who, changes=[change])
        return text


def _change_specialty(draft: Draft, before: Character) -> None:
    """A roll that is still waiting for its dice swaps the old weapon's specialty for the new one's."""
    task = draft.state.task
    if not isinstance(task, Check | Exchange) or not (roll := task.roll):
        return
    if roll.who == before.id and roll.skill and not roll.rolled:
        old, new = (weapon_specialties(each, roll.skill) for each in (before, draft[before.id]))
        specialties = tuple(sorted({*roll.specialties} - {*old} | {*new}))
        draft.set_task(replace(task, roll=replace(roll, specialties=specialties)))


class Wield(Command, frozen=True):
    """Changing weapons is a free action."""

    who: str
    weapon: str

    def run(self, draft: Draft) -> str:
        character = draft[self.who]
        weapon = next((each for each in character.sheet.armoury if each.name == self.weapon), None)
        if weapon is None:
            raise Refusal(f"{character.does('has')} no {self.weapon}.")
        if why := character.why_not_wield(weapon):
            raise Refusal(f"{why}.")
        text = f"{character.does('changes')} to {weapon.name}"
        if weapon != character.held:
            spend_action(draft, self.who, full=False)
            draft.say(self.who, "changes", f"to {weapon.name}")
        draft.set_vitals(self.who, wielding=weapon.name)
        _change_specialty(draft, character)
        return text
