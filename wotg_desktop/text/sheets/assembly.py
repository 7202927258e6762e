"""Making a character of what was found, and saying what had to be assumed."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character, Vitals
from wotg_desktop.rules.gear import Armour, WeaponKind
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.sheet import DestinyEntry, DiceMode, Mob, Sheet, Side
from wotg_desktop.rules.skills import COLOUR_OF, Archetype, Attribute, Colour, Skill
from wotg_desktop.rules.validity import checked
from wotg_desktop.rules.words import listed
from wotg_desktop.text.import_result import ImportResult, ReadLine
from wotg_desktop.text.sheets.descriptions import add_descriptions
from wotg_desktop.text.sheets.findings import Findings, excerpt
from wotg_desktop.text.sheets.kung_fu.drafts import finished
from wotg_desktop.text.sheets.labels import Row
from wotg_desktop.text.sheets.scanners.identity import warn_of_another_game

_USUAL = Sheet("Unnamed")


def assembled(found: Findings, rows: Sequence[Row], known: Sequence[Style]) -> ImportResult:
    warn_of_another_game(found, [row.line for row in rows])
    _settle_doubts(found)
    _part_the_epithet(found)
    _infer_attributes(found)
    _guess_kinds(found)
    add_descriptions(found)
    sheet, chi = _with_chi(found, _sheet(found, finished(found, known)))
    aura = found.number("Aura now")
    river = _faces(found.text("River dice"))
    if len(river) > sheet.river_size:
        found.conflicts.append(
            f"{len(river)} dice do not fit a River of {sheet.river_size}. The first are kept."
        )
    vitals = Vitals(
        damage=found.number("Damage taken") or 0,
        chi=chi,
        aura=sheet.aura if aura is None else aura,
        xia_joss=found.number("Xia Joss") or 0,
        corrupt_joss=found.number("Corrupt Joss") or 0,
        river=river[: sheet.river_size],
        promised=_faces(found.text("Promised dice")),
        wielding=found.text("Wielding"),
        effects=tuple(found.effects),
    )
    unread = tuple(rows[number].line.typed.strip() for number in sorted(found.unused))
    notes = "\n".join([*found.prose["notes"], *unread])
    limits.short_enough("The notes, with every line that was not understood,", notes, limits.TEXT_LENGTH)
    character = Character("", checked(replace(sheet, notes=notes)), checked(vitals))
    assumed, conflicts = (tuple(dict.fromkeys(each)) for each in (found.assumed, found.conflicts))
    lines = tuple(_read_line(found, row) for row in rows)
    return ImportResult(character, assumed, conflicts, unread, lines, frozenset(found.usual))


def _read_line(found: Findings, row: Row) -> ReadLine:
    line = row.line

    def place(at: int) -> int:
        return len(line.restored(line.text[:at]))

    unused = tuple((place(start), place(end)) for start, end in sorted(found.unused.get(line.number, ())))
    fault = found.faults.get(line.number, "")
    return ReadLine(line.key, line.restored(line.text), row.label, unused, line.after_gap, fault)


def _settle_doubts(found: Findings) -> None:
    """A number from a line that was only partly understood gives way to one from a clear line."""
    taken: dict[str, list[str]] = {}
    rated = all(each.label in found.values for each in Attribute)
    for fact, line in found.doubtful:
        if rated and fact.label in ("Mob", "Dice pool"):
            continue  # In passing, it is someone else's number, or the pool of one roll.
        if fact.label not in found.values and fact.value and not fact.label.endswith(" waived"):
            taken.setdefault(excerpt(line), []).append(f"{fact.label} {fact.value}")
        found.put(fact, line)
    found.assumed += [f"Taken from “{line}”: {listed(facts)}." for line, facts in taken.items()]


def _guess_kinds(found: Findings) -> None:
    """A weapon of no stated kind goes by its name, unless its owner has only the other skill."""
    guesses = []
    for index, weapon in enumerate(found.weapons):
        if weapon.name not in found.unmarked:
            continue
        if weapon.kind is not WeaponKind.RANGED and not found.number(weapon.skill.label):
            ways = (replace(weapon, kind=kind) for kind in (WeaponKind.BRUTAL, WeaponKind.ARTFUL))
            found.weapons[index] = weapon = next((w for w in ways if found.number(w.skill.label)), weapon)
        guess = f"{weapon.kind.title()}, so it uses {weapon.skill.label}"
        found.usual.add(f"{weapon.name} kind")
        guesses.append(f"{weapon.name} is not marked Brutal, Artful or ranged: {guess}.")
    found.assumed[:0] = guesses


def _faces(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def _sheet(found: Findings, styles: tuple[Style, ...]) -> Sheet:
    missing: list[str] = []

    def given(label: str, usual: int) -> int:
        value = found.number(label)
        if value is None:
            found.usual.add(label)
            missing.append(f"{label} {usual}")
        return usual if value is None else value

    mob, pool = found.number("Mob"), found.number("Dice pool")
    wulin = found.text("Wulin") != "no"
    usual_pools = 0 if mob or not wulin else _USUAL.aura
    sheet = Sheet(
        found.text("Name") or _USUAL.name,
        archetype=Archetype(found.text("Archetype").lower() or _USUAL.archetype),
        side=Side(found.text("Role") or (Side.FOE if mob or pool else Side.HERO)),
        wulin=wulin,
        dice=DiceMode(found.text("Dice") or _USUAL.dice),
        attributes={each: given(each.label, _USUAL.attribute(each)) for each in Attribute},
        skills={skill: rating for skill in Skill if (rating := found.number(skill.label))},
        specialties=tuple(found.specialties.values()),
        pool=pool,
        mob=Mob(mob, found.number("Fixed defence")) if mob else None,
        health=given("Health", _USUAL.health),
        river_size=given("River", usual_pools),
        aura=given("Aura", usual_pools),
        chi_order=tuple(map(Colour, found.text("Chi order").split())) or _USUAL.chi_order,
        strength=found.number("Strength bonus") or 0,
        mobility=found.number("Mobility Bonus") or 0,
        weapons=tuple(found.weapons),
        armour=Armour(
            found.text("Armour name"),
            found.number("Armour") or 0,
            found.number("Armour penalty") or 0,
            bool(found.number("Armour waived")),
        ),
        styles=styles,
        player=found.text("Player"),
        epithet=found.text("Epithet"),
        called=found.text("Short name"),
        rank=found.text("Rank"),
        origin="\n".join(found.prose["origin"]),
        traits=tuple(found.traits),
        equipment="\n".join(found.prose["equipment"]),
        destiny=_ledger(found),
        chi_modifiers={c: n for c in Colour if (n := found.number(f"{c.label} modifier")) is not None},
        favoured=next((each for each in Colour if each.label == found.text("Favoured colour")), None),
        passion="\n".join(filter(None, (found.text("Passion"), *found.prose["passion"]))),
    )
    found.usual |= {"Name", "Archetype"} - found.values.keys()
    if "Name" not in found.values:
        found.assumed.append(f"No name was found: {sheet.name}.")
    if "Archetype" not in found.values:
        found.assumed.append(f"No archetype was found: {sheet.archetype.label}.")
    if "Role" not in found.values and not sheet.is_hero:
        found.assumed.append("With one pool or a head count, this is a foe.")
    if not mob and "Fixed defence" in found.values:
        found.conflicts.append("Only a mob has a fixed defence, and no head count is given. It is left out.")
    if missing:
        found.assumed.append(f"Not found, so the usual: {listed(missing)}.")
    if pool is None and any(skill.label not in found.values for skill in Skill):
        found.assumed.append("Skills that are not listed are 0.")
    for name, count in Counter(weapon.name for weapon in set(found.weapons)).items():
        if count > 1:
            found.conflicts.append(f"{name} is given {count} times, with different details. Each is kept.")
    return sheet


def _part_the_epithet(found: Findings) -> None:
    """`Lin Qiao, the Drunken Heron` would fill every line of the log. A copy's name stays as it was."""
    styled = re.fullmatch(r"([^,]+), ([Tt]he [A-Z][^,]*)", found.text("Name"))
    if styled and not found.is_copy and "Epithet" not in found.values:
        found.values |= {"Name": styled[1], "Epithet": styled[2]}
        found.assumed.append(f"The name is {styled[1]}, and {styled[2]} is an epithet.")


def _infer_attributes(found: Findings) -> None:
    """A missing attribute shows in its colour of chi."""
    for attribute, colour in COLOUR_OF.items():
        most = found.number(f"{colour.label} chi when full") or found.number(f"{colour.label} chi")
        if most and attribute.label not in found.values:
            found.values[attribute.label] = most
            found.assumed.append(f"{attribute.label} is {most}, going by {colour.label} chi.")


def _with_chi(found: Findings, sheet: Sheet) -> tuple[Sheet, dict[Colour, int]]:
    maxima, chi = {}, {}
    for attribute, colour in COLOUR_OF.items():
        name, usual = colour.label, sheet.chi_maximum(colour)
        stated, full, lone, now = (
            found.number(f"{name} {end}") for end in ("maximum", "chi when full", "chi", "chi now")
        )
        if stated is not None:
            if stated != usual or found.is_copy:
                maxima[colour] = stated
            if full not in (None, stated) and not sheet.mob:
                found.conflicts.append(
                    f"{name} maximum is given as {stated} and as {full}. {stated} is kept."
                )
        elif (most := max(lone or 0, usual) if full is None else full) != usual:
            maxima[colour] = most
            found.conflicts.append(
                f"{name} chi goes up to {most}, but {attribute.label} gives {usual}. "
                f"{most} is kept as its maximum."
            )
        most = 0 if sheet.mob else maxima.get(colour, usual)
        if now is None and lone is not None and lone < most:
            found.assumed.append(f"{name} {lone} is what is left of {most}.")
        elif now is not None and lone not in (None, now, most):
            found.conflicts.append(
                f"{name} chi is given as {now}/{most} and as {lone}. {now}/{most} is kept."
            )
        chi[colour] = next(each for each in (now, lone, most) if each is not None)
    return replace(sheet, chi_maxima=maxima), chi


def _ledger(found: Findings) -> tuple[DestinyEntry, ...]:
    earned, spent, left = (found.number(f"Destiny {word}") for word in ("earned", "spent", "left"))
    if found.ledger:
        entries = tuple(found.ledger)
    else:
        gained = (spent or 0) + (left or 0) if earned is None else earned
        used = spent if spent is not None else 0 if left is None else max(gained - left, 0)
        entries = tuple(
            DestinyEntry(n, why) for n, why in ((gained, "Earned so far"), (-used, "Spent so far")) if n
        )
    kept = replace(_USUAL, destiny=entries)
    totals = (kept.destiny_earned, kept.destiny_earned - kept.destiny_left, kept.destiny_left)
    if any(said not in (None, total) for said, total in zip((earned, spent, left), totals, strict=True)):
        found.conflicts.append(
            f"The Destiny figures do not add up. {totals[0]} earned and {totals[1]} spent are kept."
        )
    return entries
