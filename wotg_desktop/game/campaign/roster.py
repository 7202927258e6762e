"""Who is in the campaign: adding, editing, copying and removing characters."""

from typing import TypeVar

from msgspec.structs import replace

from wotg_desktop.game.core import delivery, foe_numbering, order, scoring
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.resources import names, refund
from wotg_desktop.game.core.sides import is_beaten
from wotg_desktop.game.fight import joining
from wotg_desktop.game.rolling import exchange
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.events import EventKind, Tone
from wotg_desktop.game.state.tasks import Check, Exchange, Group, Landing, Stage, Task
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import (
    BLANK_HERO,
    Character,
    Vitals,
    fresh,
    full_chi,
    untouched,
    with_sheet,
)
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.boosts import away_from_the_table
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.kung_fu.wulin import initiated
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode, Sheet, Side
from wotg_desktop.rules.updates.sheet_changes import changes
from wotg_desktop.rules.validity import checked

_FEW_COPIES = 3  # More than this share one entry in the log.

_SIDES = {Side.HERO: "a hero", Side.ALLY: "an ally", Side.FOE: "a foe", Side.NEITHER: "on neither side"}

Named = TypeVar("Named", Weapon, Technique)


def _sound(sheet: Sheet) -> Sheet:
    if not sheet.name.strip():
        raise Refusal("A character needs a name.")
    if sheet.mob:
        sheet = replace(sheet, aura=0, river_size=0, wulin=False, pool=sheet.pool or 3)
    seen: dict[str, int] = {}
    styles = tuple(replace(style, techniques=_told_apart(style.techniques, seen)) for style in sheet.styles)
    return checked(replace(sheet, styles=styles, weapons=_told_apart(sheet.weapons, {})))


def _told_apart(items: tuple[Named, ...], seen: dict[str, int]) -> tuple[Named, ...]:
    """Weapons and techniques are used by name, so a second of the same name gets a number.

    `seen` has each name so far, with the last number that was tried after it.
    """
    found = []
    for item in items:
        name = item.name
        while name in seen:
            seen[item.name] += 1
            name = f"{item.name[: limits.NAME_LENGTH - 8]} {seen[item.name]}"
        seen[name] = 1
        found.append(item if name == item.name else replace(item, name=name))
    return tuple(found)


def allowed(vitals: Vitals, sheet: Sheet) -> Vitals:
    """Without what this kind of character cannot have."""
    if sheet.mob:
        conditions = tuple(effect for effect in vitals.effects if effect.condition)
        vitals = replace(vitals, chi=full_chi(sheet), aura=0, xia_joss=0, corrupt_joss=0, effects=conditions)
    return replace(
        vitals,
        hidden=vitals.hidden and not sheet.is_hero,
        seen_as="" if sheet.is_hero else vitals.seen_as,
        absent=vitals.absent and sheet.is_hero,
        band="" if sheet.is_hero else vitals.band,
        morale=None if sheet.is_hero else vitals.morale,
        river=vitals.river[: sheet.river_size],
    )


def add(draft: Draft, character: Character, *, wave: int = 0, away: bool = False) -> str:
    limits.within("The number of characters", len(draft.state.characters) + 1, 1, limits.CHARACTERS)
    taken = not character.id or character.id in draft.state.characters
    who = draft.new_id(character.name) if taken else character.id
    sheet = _sound(character.sheet)
    vitals = replace(
        allowed(character.vitals, sheet),
        away=away or wave > 0,
        absent=False,
        fled=None,
        wave=wave,
        boosts=away_from_the_table(character.vitals.boosts),
    )
    draft.put(checked(replace(character, id=who, sheet=sheet, vitals=vitals)))
    if draft.state.fight and not vitals.away:
        joining.join(draft, who)
    else:
        draft.tell(
            f"{draft[who].does('waits')} in reserve." if wave else f"{draft[who].does('is')} added.",
            who,
            tone=Tone.BOOKKEEPING,
        )
    return who


def add_troop(draft: Draft, troop: Troop, *, wave: int = 0, away: bool = False) -> list[str]:
    limits.within("The number of copies", troop.copies, 1, limits.COPIES)
    unseen = troop.hidden or wave > 0
    free = foe_numbering.free_names(draft.state, troop.sheet.name, unseen=unseen, several=troop.copies > 1)
    dice = draft.state.about.dice if troop.sheet.dice is DiceMode.APP else troop.sheet.dice
    sheet = replace(troop.sheet, former_names=(), dice=dice)
    copies = [fresh(_sound(replace(sheet, name=next(free)))) for _ in range(troop.copies)]
    return [
        add(
            draft,
            replace(
                c, vitals=replace(c.vitals, hidden=troop.hidden, morale=troop.morale, seen_as=troop.seen_as)
            ),
            wave=wave,
            away=away,
        )
        for c in copies
    ]


def edit(draft: Draft, who: str, sheet: Sheet, *, refill: bool = True) -> None:
    sheet = replace(_sound(sheet), edited=draft[who].sheet.edited)
    if sheet != draft[who].sheet:
        sheet = (
            sheet if draft[who].sheet.name == BLANK_HERO.name else sheet.remembering(draft[who].sheet.name)
        )
        character = with_sheet(draft[who], replace(sheet, edited=draft.now), refill=refill)
        draft.put(replace(character, vitals=allowed(character.vitals, sheet)))


class AddCharacter(Command, frozen=True):
    """A new, imported or restored character. Their id and name are kept unless someone here has them.

    A foe who was in reserve or off stage stays so, as the players may never have met them.
    """

    character: Character
    away: bool = False  # They join the cast, and do not walk on stage.

    def run(self, draft: Draft) -> str:
        sheet, vitals = self.character.sheet, self.character.vitals
        unseen = not sheet.is_hero and self.character.is_unseen
        name = next(foe_numbering.free_names(draft.state, _sound(sheet).name, unseen=unseen, several=False))
        who = add(
            draft,
            replace(self.character, sheet=replace(sheet, name=name)),
            wave=0 if sheet.is_hero else vitals.wave,
            away=self.away or (vitals.away and not sheet.is_hero),
        )
        return f"Adding {draft[who].name}"


class ImportCharacter(AddCharacter, frozen=True):
    """In a player's new file, they take the place of the blank character that it starts with."""

    def run(self, draft: Draft) -> str:
        state = draft.state
        alone = state.about.solo and len(state.characters) == 1 and not (state.fight or state.pending)
        if alone and untouched(*state.characters.values()):
            draft.set(characters={}, last=None, clashes=())
        return super().run(draft)


class SetEveryonesDice(Command, frozen=True):
    """Also for those who are made from now on."""

    mode: DiceMode

    def run(self, draft: Draft) -> str:
        for who, each in draft.state.characters.items():
            edit(draft, who, replace(each.sheet, dice=self.mode))
        draft.set(about=replace(draft.state.about, dice=self.mode))
        return "Everyone’s dice"


class AddTroop(Command, frozen=True):
    troop: Troop
    away: bool = False  # They join the cast, and do not walk on stage.

    def run(self, draft: Draft) -> str:
        first, copies = len(draft.events), add_troop(draft, self.troop, away=self.away)
        if len(copies) > _FEW_COPIES and not self.away:
            each, draft.events[first:] = draft.events[first:], []
            text = f"{draft[copies[0]].name} to {draft[copies[-1]].name} "
            text += "join the fight." if draft.state.fight else "are added."
            detail = "\n".join(event.detail for event in each if event.detail)
            draft.tell(
                text,
                *copies,
                public=(lambda c: text) if draft.state.fight else None,
                detail=detail,
                kind=EventKind.ARRIVAL,
            )
        return f"Adding {names(draft, copies)}"


class Duplicate(Command, frozen=True):
    """An unhurt copy."""

    who: str

    def run(self, draft: Draft) -> str:
        original = draft[self.who]
        # A copy of someone in disguise would give their name away as it arrives.
        troop = Troop(original.sheet, hidden=original.vitals.hidden or bool(original.vitals.seen_as))
        (copy,) = add_troop(draft, troop, wave=original.vitals.wave, away=original.vitals.away)
        draft.put(replace(draft[copy], portrait=original.portrait))
        draft.set_vitals(
            copy,
            arrives=original.vitals.arrives,
            seen_as=original.vitals.seen_as,
            morale=original.vitals.morale,
        )
        return f"Copying {original.name}"


class EditSheet(Command, frozen=True):
    who: str
    sheet: Sheet

    def run(self, draft: Draft) -> str:
        before = draft[self.who]
        edit(draft, self.who, sheet := initiated(before.sheet, self.sheet))
        found = changes(before.sheet, draft[self.who].sheet)
        if sheet.wulin != self.sheet.wulin:
            draft.tell(f"{before.does('joins')} the Wulin, to use kung fu.", self.who, tone=Tone.BOOKKEEPING)
        if before.sheet.is_hero and not draft[self.who].sheet.is_hero:
            draft.tell(
                f"{before.name} is now played by the GM.",
                self.who,
                tone=Tone.BOOKKEEPING,
                kind=EventKind.HIDING,
            )
        if draft[self.who].name != before.name:
            draft.tell(
                f"{before.does('is')} now called {draft[self.who].name}.", self.who, tone=Tone.BOOKKEEPING
            )
            draft.keep_from_players()  # The earlier name may be a secret.
            if len(found) == 1:
                return f"Renaming {before.name}"
        return (
            f"{before.name}: {found[0]}"
            if len(found) == 1 and len(found[0]) < 60
            else f"Editing {before.name}"
        )


class SetSide(Command, frozen=True):
    """It can change in mid-fight. Becoming a hero makes someone a player character."""

    who: tuple[str, ...]
    side: Side

    def run(self, draft: Draft) -> str:
        for who in self.who:
            before = draft[who]
            if before.sheet.side is self.side:
                continue
            if (before.is_unseen or before.vitals.seen_as) and self.side is Side.HERO:
                raise Refusal(f"{before.name} is out of the players’ sight. Reveal them first.")
            edit(draft, who, replace(before.sheet, side=self.side))
            fighting = (
                draft.state.fight is not None and draft.state.fight.begun and draft.state.is_on_stage(who)
            )
            hiding = EventKind.HIDING if before.sheet.is_hero and not fighting else None
            draft.say(who, "is", f"now {_SIDES[self.side]}", kind=hiding)
            if not fighting:  # Between fights it may be the GM's own secret.
                draft.keep_from_players()
        return f"The side of {names(draft, self.who)}"


class SetPortrait(Command, frozen=True):
    who: str
    portrait: bytes

    def run(self, draft: Draft) -> str:
        character = draft[self.who]
        sheet = replace(character.sheet, edited=draft.now)
        draft.put(checked(replace(character, sheet=sheet, portrait=self.portrait)))
        return f"{character.possessive} portrait"


class SetPrivateNotes(Command, frozen=True):
    who: str
    text: str

    def run(self, draft: Draft) -> str:
        draft.put(checked(replace(draft[self.who], private_notes=self.text)))
        return f"{draft[self.who].possessive} private notes"


def beaten_foes(state: Campaign) -> tuple[str, ...]:
    return tuple(who for who, each in state.characters.items() if is_beaten(each))


class Remove(Command, frozen=True):
    """They stay in the campaign's history, and can be brought back at any time."""

    who: tuple[str, ...]

    def run(self, draft: Draft) -> str:
        label = f"Removing {names(draft, self.who)}"
        for who in self.who:
            draft.tell(f"{draft[who].does('is')} removed from the campaign.", who, tone=Tone.BOOKKEEPING)
            scoring.keep_for_the_summary(draft, draft[who])
        order.drop_out(draft, self.who)
        tasks = [(task, _without(task, self.who)) for task in draft.state.pending]
        for task, rest in tasks:
            if not (rest and rest.roll):
                refund(draft, task.roll)
        last = draft.state.last
        draft.set(
            characters={who: each for who, each in draft.state.characters.items() if who not in self.who},
            pending=tuple(rest for _, rest in tasks if rest),
            last=None if last and last.who in self.who else last,
            clashes=(),
        )
        for task, rest in tasks:
            if rest is None:
                delivery.refund_techniques(draft, task.serial)
        return label


def _without(task: Task, gone: tuple[str, ...]) -> Task | None:
    """What is left of a waiting roll once these people are gone."""
    if isinstance(task, Exchange):
        targets = tuple(who for who in task.targets if who not in gone)
        if task.attacker in gone or not (targets or task.any_hit):
            return None
        moves_on = task.target in gone and task.stage is not Stage.ATTACK
        return exchange.towards(task, targets) if moves_on else replace(task, targets=targets)
    if isinstance(task, Group):
        everyone = tuple(who for who in task.everyone if who not in gone)
        return replace(task, everyone=everyone) if everyone else None
    if isinstance(task, Check | Landing) and task.who in gone:
        return None
    if isinstance(task, Check) and task.opponent in gone:
        return replace(task, opponent=None, roll=None if task.stage is Stage.OPPOSE else task.roll)
    return task
