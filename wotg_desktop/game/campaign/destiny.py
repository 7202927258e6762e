"""Earning and spending Destiny, and the bribes for a critical failure."""

from msgspec.structs import replace

from wotg_desktop.game.campaign import roster
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.resources import names
from wotg_desktop.game.state.events import EventKind, Tone
from wotg_desktop.rules import limits
from wotg_desktop.rules.dice import Faces, checked_faces
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.river import with_promised
from wotg_desktop.rules.sheet import TRAIT_GROUPS, DestinyEntry, Sheet, Trait
from wotg_desktop.rules.skills import Attribute, Skill
from wotg_desktop.rules.words import folded, spaced

VIRTUES = TRAIT_GROUPS[0]


def raises(sheet: Sheet) -> dict[str, Sheet]:
    """Each rating that can go up by one, as "Melee 3→4", with the sheet that results."""
    found: dict[str, Sheet] = {}

    def offer(name: str, now: int, most: int, **change: object) -> None:
        if now < most:
            found[f"{name} {now}→{now + 1}"] = replace(sheet, **change)

    for skill in Skill:
        now = sheet.rating(skill)
        offer(skill.label, now, limits.RATING, skills={**sheet.skills, skill: now + 1})
    for attribute in Attribute:
        now = sheet.attribute(attribute)
        offer(attribute.label, now, limits.RATING, attributes={**sheet.attributes, attribute: now + 1})
    for each in sheet.specialties:
        specialties = tuple(replace(s, dice=s.dice + 1) if s is each else s for s in sheet.specialties)
        offer(f"{each.skill.label} ({each.name})", each.dice, 2, specialties=specialties)
    for style in sheet.styles:
        styles = tuple(replace(s, level=s.level + 1) if s is style else s for s in sheet.styles)
        offer(style.name, style.level, limits.RATING, styles=styles)
    for trait in sheet.traits:
        offer(trait.name, trait.rating or 0, limits.RATING, traits=_raised(sheet, trait))
    offer("Health", sheet.health, limits.MODIFIER, health=sheet.health + 1)
    offer("Aura", sheet.aura, limits.RATING, aura=sheet.aura + 1)
    offer("River", sheet.river_size, limits.RIVER, river_size=sheet.river_size + 1)
    return found


def pools_moved(before: Sheet, after: Sheet) -> dict[str, tuple[int, int]]:
    """The dice before and after, for a raised skill or specialty, and for any other pool that moves."""
    found = {}
    for skill in Skill:
        pairs = zip(before.specialties_of(skill), after.specialties_of(skill), strict=True)
        lines: dict[str, tuple[tuple[str, ...], bool]] = {
            skill.label: ((), before.rating(skill) != after.rating(skill))
        }
        lines |= {f"{skill.label} ({old.name})": ((old.name,), old != new) for old, new in pairs}
        for name, (specialties, raised) in lines.items():
            was, now = (dice_in(each.skill_pool(skill, specialties)) for each in (before, after))
            if raised or was != now:
                found[name] = was, now
    return found


def why_not_learn(sheet: Sheet, name: str) -> str:
    if not sheet.wulin:
        return f"{sheet.name} is outside the Wulin, and has no kung fu"
    if not name.strip():
        return "A technique needs a name"
    known = any(folded(each.name) == folded(name) for each in sheet.techniques)
    return f"{sheet.name} already knows {name}" if known else ""


def virtues(sheet: Sheet) -> list[Trait]:
    return [trait for trait in sheet.traits if "virtue" in trait.group.casefold()]


def _raised(sheet: Sheet, trait: Trait) -> tuple[Trait, ...]:
    return tuple(replace(t, rating=(t.rating or 0) + 1) if t is trait else t for t in sheet.traits)


def _enter(draft: Draft, who: str, sheet: Sheet, amount: int, reason: str) -> None:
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
            _enter(draft, who, draft[who].sheet, self.amount, reason)
            text = f"{draft[who].name} {deed}{f': {reason}' if reason else ''}."
            draft.tell(text, who, kind=EventKind.DESTINY, what=reason, amount=self.amount)
        return f"Destiny for {names(draft, self.who)}"


class RaiseRating(Command, frozen=True):
    who: str
    rating: str  # One of the names from `raises`.
    price: int

    def run(self, draft: Draft) -> str:
        character = draft[self.who]
        if not (sheet := raises(character.sheet).get(self.rating)):
            raise Refusal(f"{self.rating} is not open to {character.name}.")
        _enter(draft, self.who, sheet, -limits.within("The price", self.price, 0, limits.AMOUNT), self.rating)
        draft.tell(f"{character.does('raises')} {self.rating} for {self.price} Destiny.", self.who)
        return f"Raising {self.rating}"


class LearnTechnique(Command, frozen=True):
    """A style that they do not know yet is begun. Its level rises to the technique's."""

    who: str
    style: str
    technique: Technique
    price: int

    def run(self, draft: Draft) -> str:
        character, name = draft[self.who], self.technique.name
        sheet = character.sheet
        if why := why_not_learn(sheet, name):
            raise Refusal(f"{why}.")
        if not self.style.strip():
            raise Refusal("A style needs a name.")
        known = next((each for each in sheet.styles if folded(each.name) == folded(self.style)), None)
        style = known or Style(self.style.strip())
        style = replace(
            style,
            level=max(style.level, self.technique.level),
            techniques=(*style.techniques, self.technique),
        )
        styles = tuple(style if s is known else s for s in sheet.styles) if known else (*sheet.styles, style)
        price = limits.within("The price", self.price, 0, limits.AMOUNT)
        _enter(draft, self.who, replace(sheet, styles=styles), -price, f"{name} ({style.name})")
        draft.tell(f"{character.does('learns')} {name} for {price} Destiny.", self.who)
        return f"Learning {name}"


class FailCritically(Command, frozen=True):
    """A failure made much worse, for a bribe: Destiny, a point of a Virtue, or dice for the next fight."""

    who: str
    destiny: int = 0
    virtue: str = ""
    dice: Faces = ()

    def run(self, draft: Draft) -> str:
        character, bribes = draft[self.who], []
        if limits.within("Destiny", self.destiny, 0, limits.AMOUNT):
            _enter(draft, self.who, character.sheet, self.destiny, "A critical failure")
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
