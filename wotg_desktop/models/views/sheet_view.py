"""What the sheet says about a character, in words and numbers that are ready to show."""

from collections.abc import Iterator

from msgspec import Struct

from wotg_desktop.game.character.moments import already_used, why_not_use
from wotg_desktop.game.character.wasted import wrong_weapon
from wotg_desktop.game.core.in_force import InForce, regaining
from wotg_desktop.game.core.resources import AURA, Tracked, joss_to_pay
from wotg_desktop.game.core.roll_terms import context_of, modifiers_of
from wotg_desktop.game.core.roll_totals import parts_text
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.views import glossary
from wotg_desktop.rules.bonuses import weapon_specialties
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.chi import Cost, lacking
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.gear import Armour, Weapon
from wotg_desktop.rules.kung_fu.abilities import Modify, StopChi, Whom
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.modifiers import Part, weigh
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.sheet import DiceMode, Sheet, Trait
from wotg_desktop.rules.skills import Colour, Skill, Use
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.words import counted, dice_count, listed, signed

DICE_MODES = {
    DiceMode.APP: ("App", "The app rolls"),
    DiceMode.FACES: ("Faces", "Real dice: someone types the faces"),
    DiceMode.TOTALS: ("Totals", "Real dice: the player keeps their own River and calls out the total"),
}
PLACEHOLDER = "These penalties are placeholders: check them against the rulebook, in Table Rules."
MEANINGS: dict[Tracked, str] = {
    AURA: glossary.AURA,
    Joss.XIA: glossary.XIA_JOSS,
    Joss.CORRUPT: glossary.CORRUPT_JOSS,
}

# What a foe with one pool is most often asked to roll.
_USUAL_SKILLS = (Skill.DODGE, Skill.FIGHT, Skill.MELEE, Skill.ATHLETICS, Skill.AWARENESS, Skill.CONFIDENCE)


class SkillLine(Struct, frozen=True):
    skill: Skill
    text: str
    dice: int  # With no specialty.
    trained: bool
    specialties: tuple[tuple[str, int, bool], ...]  # Name, the pool with it, and whether it is in hand.


def dotted(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def subtitle(sheet: Sheet) -> str:
    if sheet.mob:
        return "Mob"
    ordinal = sheet.rank.casefold().endswith(("st", "nd", "rd", "th"))
    rank = f"{sheet.rank} Rank" if ordinal else f"Rank {sheet.rank}"
    rank = rank if sheet.rank and "rank" not in sheet.rank.casefold() else sheet.rank
    return dotted(sheet.archetype.label, rank, not sheet.is_hero and sheet.side.value)


def health_word(character: Character, table: TableRules) -> str:
    """With any damage past the last level, which healing must make up first."""
    over = character.vitals.damage - character.capacity
    return character.health_word(table) + (f" ({over} over)" if over > 0 else "")


def health_text(character: Character, table: TableRules) -> str:
    joiner = " of " if character.sheet.mob else "/"
    return dotted(health_word(character, table), f"{character.left}{joiner}{character.capacity}")


def stopped_colours(state: Campaign, character: Character) -> tuple[Colour, ...]:
    returning = regaining(state, character.id)
    return tuple(c for c in Colour if c not in returning and character.sheet.chi_maximum(c))


def penalty_text(state: Campaign, character: Character) -> str:
    if character.sheet.mob:
        return ""
    if character.is_down:
        return "No Initiative, turns, defence or chi until healed"
    wound, stopped = character.wound(state.table), stopped_colours(state, character)
    penalty = dotted(
        wound.athletics and f"Athletics {signed(wound.athletics)}",
        wound.others and f"other skills {signed(wound.others)}",
        stopped and f"{listed(colour.label for colour in stopped)} not regained",
    )
    return penalty[:1].upper() + penalty[1:]


def rests_on_placeholder(character: Character, table: TableRules) -> bool:
    return table.wounds_are_placeholder and character.levels_lost > 0 and not character.is_down


def skill_line(character: Character, skill: Skill) -> SkillLine:
    sheet, rating = character.sheet, character.sheet.rating(skill)
    own = sheet.specialties_of(skill) if sheet.specialties else ()
    armed = weapon_specialties(character, skill) if own else ()
    return SkillLine(
        skill,
        f"{skill.label} {rating}" if rating else skill.label,
        dice_in(sheet.skill_pool(skill)),
        bool(rating or own),
        tuple(
            (each.name, dice_in(sheet.skill_pool(skill, (each.name,))), each.name in armed) for each in own
        ),
    )


def _pool_text(parts: tuple[Part, ...]) -> str:
    terms = (f"{p.name} {p.value}" if p.counts else f"({p.name} does not count)" for p in parts)
    return f"{dice_count(dice_in(parts))}: {' + '.join(terms)}"


def pool_explained(state: Campaign, character: Character, skill: Skill, *specialties: str) -> str:
    parts = character.sheet.skill_pool(skill, (*weapon_specialties(character, skill), *specialties))
    modifiers = parts_text(weigh(modifiers_of(context_of(state, None, character.id), Use.SKILL, skill)))
    return "\n".join(filter(None, (_pool_text(parts), modifiers)))


def short_list(sheet: Sheet) -> list[Skill]:
    """The skills on a one-pool foe's short sheet."""
    return [skill for skill in Skill if skill in _USUAL_SKILLS or (sheet.rating(skill) and not sheet.mob)]


def mob_facts(character: Character) -> Iterator[tuple[str, str]]:
    sheet = character.sheet
    fixed = sheet.mob.defence if sheet.mob else None
    yield "Standing", str(character.left)
    yield "Dice", str(sheet.pool)
    yield "Defence", f"{sheet.pool}d" if fixed is None else str(fixed)
    yield "Damage", signed(sheet.strength)


def weapon_note(character: Character, weapon: Weapon, in_use: bool) -> str:
    dice = dice_in(
        character.sheet.skill_pool(weapon.skill, weapon_specialties(character, weapon.skill, weapon))
    )
    return dotted(
        weapon.kind.title(),
        dice_count(dice) if in_use else weapon.parries and weapon.skill.label,
        weapon.two_handed and "two hands",
        *(FAMILIES.get(family, family) for family in weapon.effects),
    )


def armour_text(armour: Armour) -> str:
    if not (armour.name or armour.stops or armour.penalty):
        return "No armour"
    return f"{armour.name or 'Armour'} stops {armour.stops}"


def chi_modifier_note(sheet: Sheet, table: TableRules, colour: Colour) -> str:
    guessed = colour not in sheet.chi_modifiers and table.chi_modifiers_are_placeholder
    size = signed(sheet.chi_modifier(colour, table)) + (
        " (a placeholder: see Table Rules)" if guessed else ""
    )
    return dotted(f"Chi modifier {size}", "favoured colour" if colour is sheet.favoured_colour else "")


def technique_brief(technique: Technique) -> str:
    """What it does, for the end of one line."""
    does = str(technique.mechanics)
    return dotted(technique.mark if does or technique.suggestions else "", does or technique.text.strip())


def cost_parts(cost: Cost) -> tuple[tuple[str, Colour | None], ...]:
    """A cost in short: the words of each part, and the colour whose sign follows them."""
    first = f"{cost.amount}–{cost.up_to}" if cost.is_range else str(cost.amount)
    amounts = [(first, cost.colour), *((str(each.amount), each.colour) for each in cost.plus)]
    parts = [(n if colour else f"{n} Any", colour) for n, colour in amounts if n != "0"]
    if cost.joss:
        parts.append((f"{cost.joss} {cost.joss_kind.label.split()[0] if cost.joss_kind else 'Joss'}", None))
    if cost.each_round:
        parts.append(("a round", None))
    return tuple(parts) or (("free", None),)


def why_unusable(state: Campaign, character: Character, technique: Technique) -> str:
    """Exactly what is lacking, which is shorter than the whole price."""
    if not (why := why_not_use(character, technique)):
        return (
            "Already used this round"
            if already_used(character, technique)
            else wrong_weapon(state, character.id, technique)
        )
    cost = technique.cost
    more = [f"{c.amount} more {c.colour.label if c.colour else 'chi'}" for c in lacking(character.chi, cost)]
    if (joss := cost.joss - character.joss(joss_to_pay(character, cost))) > 0:
        more.append(f"{joss} more {cost.joss_kind.label if cost.joss_kind else 'Joss'}")
    return f"Needs {listed(more)}" if character.sheet.wulin else why


def trait_groups(sheet: Sheet) -> dict[str, list[Trait]]:
    groups: dict[str, list[Trait]] = {}
    for trait in sheet.traits:
        groups.setdefault(trait.group or "Traits", []).append(trait)
    return groups


def ledger(sheet: Sheet, most: int) -> list[tuple[str, str]]:
    """The latest entries first, as amount and reason."""
    lines = [
        (signed(entry.amount), entry.reason or ("Earned" if entry.amount > 0 else "Spent"))
        for entry in reversed(sheet.destiny[-most:])
    ]
    earlier = len(sheet.destiny) - most
    return [*lines, ("", counted(earlier, "earlier entry", "earlier entries"))] if earlier > 0 else lines


def hinders(listed: InForce) -> bool:
    """Whether someone else put it on them, to their harm."""
    harms = (
        isinstance(a, StopChi) or (isinstance(a, Modify) and a.amount.number < 0) for a in listed.abilities
    )
    return bool(listed.source) and any(harms)


def boost_gives(listed: InForce) -> str:
    return "; ".join(str(each).replace(f" for {Whom.USER.label}", "") for each in listed.abilities)


def boost_reminders(listed: InForce) -> str:
    return "" if listed.source else dotted(*(text[:200] for text in listed.boost.mechanics.reminders))


def boost_lasts(listed: InForce) -> str:
    channel = listed.boost.mechanics.channel
    return dotted(listed.time_left, channel and not listed.source and f"keep it up for {channel}")


def boost_note(listed: InForce) -> str:
    """What a technique in force does, and how long it has left."""
    return dotted(f"In force, {boost_lasts(listed)}", boost_gives(listed), boost_reminders(listed))
