"""What Destiny can buy, and buying it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wotg_desktop.game.campaign import destiny
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.rules import limits
from wotg_desktop.rules.bonuses import weapon_specialties
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.kung_fu.styles import Style, index_of
from wotg_desktop.rules.pool import MOST_SPECIALTY_DICE
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Buying, Purchase, Sheet, Specialty, Trait
from wotg_desktop.rules.skills import Attribute, Skill
from wotg_desktop.rules.validity import checked
from wotg_desktop.rules.words import folded

_BODY = {
    Buying.HEALTH: ("health", limits.MODIFIER),
    Buying.AURA: ("aura", limits.RATING),
    Buying.RIVER: ("river_size", limits.RIVER),
}


def _own_specialty(sheet: Sheet, purchase: Purchase) -> Specialty | None:
    return next(
        (s for s in sheet.specialties if (s.skill, folded(s.name)) == (purchase.of, folded(purchase.name))),
        None,
    )


def _own_trait(sheet: Sheet, purchase: Purchase) -> Trait | None:
    return next(
        (t for t in sheet.traits if (t.group, folded(t.name)) == (purchase.of, folded(purchase.name))), None
    )


def rating_now(sheet: Sheet, purchase: Purchase) -> int:
    """0 for what they lack."""
    match purchase.kind:
        case Buying.SKILL:
            return sheet.rating(Skill(purchase.of))
        case Buying.ATTRIBUTE:
            return sheet.attribute(Attribute(purchase.of))
        case Buying.SPECIALTY:
            return own.dice if (own := _own_specialty(sheet, purchase)) else 0
        case Buying.TRAIT:
            return (trait.rating or 1) if (trait := _own_trait(sheet, purchase)) else 0
        case Buying.STYLE:
            return 0 if (at := index_of(sheet.styles, purchase.of)) is None else sheet.styles[at].level
        case Buying.TECHNIQUE:
            return (
                purchase.rating
                if index_of(sheet.techniques, purchase.name) is not None
                else purchase.rating - 1
            )
    return int(getattr(sheet, _BODY[purchase.kind][0]))


def why_not_buy(sheet: Sheet, purchase: Purchase) -> str:
    if purchase.kind in (Buying.SPECIALTY, Buying.TRAIT, Buying.TECHNIQUE) and not purchase.name.strip():
        return f"A {purchase.kind} needs a name"
    if purchase.kind in (Buying.STYLE, Buying.TECHNIQUE) and not sheet.wulin:
        return f"{sheet.name} is outside the Wulin, and has no kung fu"
    if (now := rating_now(sheet, purchase)) >= purchase.rating:
        return f"{sheet.name} already has {purchase}"
    return f"{replace(purchase, rating=now + 1)} comes first" if now + 1 < purchase.rating else ""


def with_purchase(sheet: Sheet, purchase: Purchase) -> Sheet:
    rating = purchase.rating
    match purchase.kind:
        case Buying.SKILL:
            return replace(sheet, skills={**sheet.skills, Skill(purchase.of): rating})
        case Buying.ATTRIBUTE:
            return replace(sheet, attributes={**sheet.attributes, Attribute(purchase.of): rating})
        case Buying.SPECIALTY:
            if own := _own_specialty(sheet, purchase):
                return replace(
                    sheet,
                    specialties=tuple(replace(s, dice=rating) if s is own else s for s in sheet.specialties),
                )
            return replace(
                sheet, specialties=(*sheet.specialties, Specialty(Skill(purchase.of), purchase.name, rating))
            )
        case Buying.TRAIT:
            if trait := _own_trait(sheet, purchase):
                return replace(
                    sheet, traits=tuple(replace(t, rating=rating) if t is trait else t for t in sheet.traits)
                )
            return replace(
                sheet, traits=(*sheet.traits, Trait(purchase.of, purchase.name, rating, gives=purchase.gives))
            )
        case Buying.STYLE | Buying.TECHNIQUE:
            return _with_kung_fu(sheet, purchase)
    return replace(sheet, **{_BODY[purchase.kind][0]: rating})


def _with_kung_fu(sheet: Sheet, purchase: Purchase) -> Sheet:
    """A style that they do not know yet is begun. Its level rises to the technique's."""
    at = index_of(sheet.styles, purchase.of)
    style = Style(purchase.of, 0) if at is None else sheet.styles[at]
    learnt = (replace(purchase.technique, name=purchase.name),) if purchase.technique else ()
    style = replace(style, level=max(style.level, purchase.rating), techniques=(*style.techniques, *learnt))
    at = len(sheet.styles) if at is None else at
    return replace(sheet, styles=(*sheet.styles[:at], style, *sheet.styles[at + 1 :]))


def _next_of_a_style(sheet: Sheet, style: Style, library: Sequence[Style]) -> Iterator[Purchase]:
    known = () if (at := index_of(library, style.name)) is None else library[at].techniques
    unlearnt = [each for each in known if index_of(sheet.techniques, each.name) is None]
    if technique := min(unlearnt, key=lambda each: each.level, default=None):
        yield Purchase(Buying.TECHNIQUE, max(technique.level, 1), style.name, technique.name, technique)
    elif style.level < limits.RATING:
        yield Purchase(Buying.STYLE, style.level + 1, style.name)


def on_offer(sheet: Sheet, library: Sequence[Style]) -> Iterator[Purchase]:
    """The next step in everything.

    A style's next technique is taken from the library's style of that name.
    """
    rated = [
        *(Purchase(Buying.SKILL, sheet.rating(each) + 1, each.value) for each in Skill),
        *(Purchase(Buying.ATTRIBUTE, sheet.attribute(each) + 1, each.value) for each in Attribute),
        *(
            Purchase(Buying.TRAIT, t.rating + 1, t.group, t.name)
            for t in sheet.traits
            if t.rating and "disadvantage" not in t.group.casefold()
        ),
    ]
    yield from (each for each in rated if each.rating <= limits.RATING)
    yield from (
        Purchase(Buying.SPECIALTY, s.dice + 1, s.skill.value, s.name)
        for s in sheet.specialties
        if s.dice < MOST_SPECIALTY_DICE
    )
    for weapon in sheet.weapons:
        new = Purchase(Buying.SPECIALTY, 1, weapon.skill.value, weapon.specialty or weapon.name)
        if not weapon_specialties(fresh(sheet), weapon.skill, weapon) and weapon.takes(new.name):
            yield new
    for style in sheet.styles if sheet.wulin else ():
        yield from _next_of_a_style(sheet, style, library)
    yield from (
        Purchase(kind, now + 1)
        for kind, (name, most) in _BODY.items()
        if (now := getattr(sheet, name)) < most
    )


class Buy(Command, frozen=True):
    """At the Table Rules' price. It leaves the wish list."""

    who: str
    purchase: Purchase

    def run(self, draft: Draft) -> str:
        character, purchase = draft[self.who], checked(self.purchase)
        if why := why_not_buy(character.sheet, purchase):
            raise Refusal(f"{why}.")
        if (price := draft.state.table.prices.get(purchase.price_key)) is None:
            raise Refusal(f"Type the price of {purchase} first. No source gives it.")
        sheet = with_purchase(character.sheet, purchase)
        wishes = tuple(each for each in sheet.wishes if rating_now(sheet, each) < each.rating)
        destiny.enter(draft, self.who, replace(sheet, wishes=wishes), -price, str(purchase))
        draft.tell(f"{character.does('buys')} {purchase} for {price} Destiny.", self.who)
        return f"Buying {purchase}"
