"""Earning Destiny, and the bribes for a critical failure."""

from msgspec.structs import replace

from wotg_desktop.game.campaign import roster
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.resources import names
from wotg_desktop.game.state.events import EventKind, Tone
from wotg_desktop.rules import limits
from wotg_desktop.rules.dice import Faces, checked_faces
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.river import with_promised
from wotg_desktop.rules.sheet import TRAIT_GROUPS, DestinyEntry, Sheet, Trait
from wotg_desktop.rules.words import folded, spaced

VIRTUES = TRAIT_GROUPS[0]


def virtues(sheet: Sheet) -> list[Trait]:
    return [trait for trait in sheet.traits if trait.is_virtue]


def _raised(sheet: Sheet, trait: Trait) -> tuple[Trait, ...]:
    return tuple(replace(t, rating=(t.rating or 0) + 1) if t is trait else t for t in sheet.traits)


def enter(draft: Draft, who: str, sheet: Sheet, amount: int, reason: str) -> None:
    if sheet.destiny_left + amount < 0 and amount < 0:
        raise Refusal(f"{sheet.name} has {sheet.destiny_left} Destiny to spend, not {-amount}.")
    roster.edit(draft, who, replace(sheet, destiny=(*sheet.destiny, DestinyEntry(amount, reason))))


class AwardDestiny(Command, frozen=True):
    """An amount below 0 is Destiny spent on something that has no rating."""

    who: tuple[str, ...]
    amount: int
    reason: str = ""

    def run(self, draft: Draft) -> str:
        limits.within("Destiny", abs(self.amount), 1, limits.AMOUNT)
        reason = self.reason.strip()
        deed = f"{'earns' if self.amount > 0 else 'spends'} {abs(self.amount)} Destiny"
        for who in self.who:
            enter(draft, who, draft[who].sheet, self.amount, reason)
            text = f"{draft[who].name} {deed}{f': {reason}' if reason else ''}."
            draft.tell(text, who, kind=EventKind.DESTINY, what=reason, amount=self.amount)
        return f"Destiny for {names(draft, self.who)}"


class FailCritically(Command, frozen=True):
    """A failure made much worse, for a bribe: Destiny, a point of a Virtue, or dice for the next fight."""

    who: str
    destiny: int = 0
    virtue: str = ""
    dice: Faces = ()

    def run(self, draft: Draft) -> str:
        character, bribes = draft[self.who], []
        if limits.within("Destiny", self.destiny, 0, limits.AMOUNT):
            enter(draft, self.who, character.sheet, self.destiny, "A critical failure")
            bribes.append(f"{self.destiny} Destiny")
        if name := self.virtue.strip():
            sheet = draft[self.who].sheet
            known = next((each for each in virtues(sheet) if folded(each.name) == folded(name)), None)
            traits = _raised(sheet, known) if known else (*sheet.traits, Trait(VIRTUES, name, 1))
            roster.edit(draft, self.who, replace(sheet, traits=traits))
            bribes.append(f"a point of {name}")
        if self.dice:
            size = character.sheet.river_size
            if len(self.dice) > size:
                raise Refusal(
                    f"{character.possessive} River holds {size}, so {len(self.dice)} dice cannot be promised."
                )
            draft.set_vitals(
                self.who, promised=with_promised(character.vitals.promised, checked_faces(self.dice), size)
            )
            bribes.append(f"{spaced(checked_faces(self.dice))} in the River at the next fight")
        if not bribes:
            raise Refusal("Name the bribe: Destiny, a Virtue, or dice.")
        text = f"{character.does('fails')} critically"
        draft.tell(
            f"{text}, for {' and '.join(bribes)}.",
            self.who,
            public=lambda c: f"{c(self.who).does('fails')} critically.",
            tone=Tone.GRAVE,
        )
        return text
