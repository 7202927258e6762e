"""Finding weapons by their three numbers, and armour by its name."""

import re

from wotg_desktop.rules import limits
from wotg_desktop.rules.gear import Weapon, WeaponKind
from wotg_desktop.rules.text.words import listed
from wotg_desktop.storage.characters.pasted.findings import TAKEN, Fact, Scan, is_name
from wotg_desktop.storage.characters.pasted.lines import EDGES
from wotg_desktop.storage.characters.pasted.ratings import TERM
from wotg_desktop.storage.characters.pasted.vocabulary import (
    EFFECTS,
    GAP,
    SIGNED,
    SPECIALTY,
    START,
    WEAPON_NUMBERS,
    any_of,
    named,
    number,
)

_WORD = any_of(WEAPON_NUMBERS)
_BETWEEN = r"(?:[ ,;/|]{1,4}(?:and )?)"
_WORD_FIRST = rf"\b{_WORD}[ :=.|]{{0,3}}{SIGNED}"
_NUMBER_FIRST = rf"(?<![\w+-]){SIGNED} (?:to )?{_WORD}\b"
_TRIPLE = re.compile(
    rf"{_WORD_FIRST}(?:{_BETWEEN}{_WORD_FIRST}){{1,2}}|{_NUMBER_FIRST}(?:{_BETWEEN}{_NUMBER_FIRST}){{2}}"
    rf"|(?P<bare>(?<![\w/+-]){SIGNED} ?/ ?{SIGNED} ?/ ?{SIGNED}(?! ?/)"
    rf"|(?<![\w+-])(?:(?:[+-][0-9]{{1,3}}|0)[ ,|]{{1,3}}){{2}}(?:[+-][0-9]{{1,3}}|0)\b)"
)
_QUALITY = re.compile(
    r"(?:[ ,;/|()\[\].-]|\band\b){0,8}(?:"
    rf"(?P<kind>brutal|artful|ranged)\b(?!{GAP}[0-9](?![ -]?h))"
    r"|(?P<hands>one|two|1|2)[ -]?(?:handed|hands?|h)\b"
    rf"|(?:{SPECIALTY})[ :=]{{1,3}}(?P<specialty>[^,;|()\[\]]{{1,120}})"
    rf"|(?:(?:offers|crit(?:ical)?s?(?: effects?)?|effects?)[ :]{{1,2}})?(?P<effect>{any_of(EFFECTS)})"
    r")"
)
_LABEL = re.compile(r"(?:weapons?|attacks?) ?[:|=] ?")
_SOUNDS_LIKE = {
    WeaponKind.RANGED: r"bow\b|sling|dart|throw|javelin",
    WeaponKind.BRUTAL: r"punch|kick|fist|unarmed|bare hand|club|mace|hammer|cudgel",
}
_ARMOUR = re.compile(
    r"(?:armou?r ?[:|=-] ?(?P<after>[^(\[,;|0-9+]{0,120}?)|(?P<before>[^(\[,;:|0-9]{0,100}\barmou?r))"
    r"(?P<rest>(?: ?[(\[,;:|]| ?[+-]?[0-9]| - | stops ).*|$)"
)
_ARMOUR_WORDS = (
    r"stops?|absorbs?|soaks?|protection|penalty|damage|armou?r|to|physical|activities|actions|waived"
)


def read_weapons(scan: Scan, above: str = "") -> bool:
    """Whether a weapon took its name from `above`, the line before."""
    label = _LABEL.match(scan.words)
    at = label.end() if label else 0
    borrowed = False
    while triple := _TRIPLE.search(scan.words, at):
        numbers = _numbers(triple)
        start = _name_start(scan.words, at, triple.start(), labelled=bool(label))
        if not numbers:
            at = triple.end()
            continue
        name_end = start + len(scan.words[start : triple.start()].rstrip(EDGES + "(["))
        qualities: list[re.Match[str]] = []
        if bracket := re.search(r"[(\[|,]", scan.words[start:name_end]):
            early, stop = _qualities(scan.words[:name_end], start + bracket.start())
            if early and not scan.words[stop:name_end].strip(" )]"):
                qualities, name_end = early, start + bracket.start()
        late, end = _qualities(scan.words, triple.end())
        name = scan.line.part(start, name_end)
        if not name and above and not borrowed:
            name, borrowed = above, True
        if name and (
            label or not scan.words[start:name_end].strip() or is_name(scan.words[start:name_end].strip())
        ):
            scan.weapons.append(_weapon(scan, name, numbers, qualities + late))
            scan.take(start, end)
        at = end
    if label and scan.weapons:
        scan.take(*label.span())
    return borrowed and bool(scan.weapons)


def _numbers(triple: re.Match[str]) -> dict[str, int]:
    values = [number(each) for each in re.findall(SIGNED, triple[0])]
    if triple["bare"]:
        return dict(zip(WEAPON_NUMBERS, values, strict=True)) if _is_no_date(triple, values) else {}
    names = [named(WEAPON_NUMBERS, word) or "" for word in re.findall(rf"{START}{_WORD}(?![a-z])", triple[0])]
    # "Speed 4, Initiative 3" is an attribute and a skill, and no weapon.
    return (
        dict(zip(names, values, strict=True)) if "strike" in names and len(set(names)) == len(values) else {}
    )


def _is_no_date(triple: re.Match[str], values: list[int]) -> bool:
    in_fives = all(value % 5 == 0 and value <= 30 for value in values) and not re.search(
        r"\b0[0-9]", triple[0]
    )
    dated = re.search(
        r"\b(?:date|session|updated|edited|posted|created|on)\b", triple.string[: triple.start()]
    )
    return bool(re.search("[+-]", triple[0])) or (in_fives and not dated)


def _name_start(words: str, start: int, end: int, *, labelled: bool) -> int:
    """A name goes back to the start of the line, or to the last thing before it that is something else."""
    before = words[start:end].rstrip(EDGES + "([")
    others = (
        r"^[ )\]]*[,;|.]|;|\. " if labelled else rf"^[ )\]]*[,;|.]|;|\. |{TERM}{GAP}[0-9/]+[)\]]?[,| ]|: "
    )
    if TAKEN in words[:start]:  # In a list, a comma ends a name.
        others += "|, "
    return start + max((found.end() for found in re.finditer(others, before)), default=0)


def _qualities(words: str, at: int) -> tuple[list[re.Match[str]], int]:
    found = []
    while quality := _QUALITY.match(words, at):
        found.append(quality)
        at = quality.end()
    return found, at


def _weapon(scan: Scan, name: str, numbers: dict[str, int], qualities: list[re.Match[str]]) -> Weapon:
    kind = next((WeaponKind(each["kind"]) for each in qualities if each["kind"]), None)
    if kind is None:
        likely = (kind for kind, words in _SOUNDS_LIKE.items() if re.search(words, name.casefold()))
        kind = next(likely, WeaponKind.ARTFUL)
        scan.remarks.append(f"{name} is not marked Brutal, Artful or ranged: {kind.title()}.")
    if missing := [f"{each.title()} 0" for each in WEAPON_NUMBERS if each not in numbers]:
        scan.remarks.append(f"{name} has {listed(missing)}, as none is given.")
    return Weapon(
        name,
        speed=numbers.get("speed", 0),
        strike=numbers.get("strike", 0),
        damage=numbers.get("damage", 0),
        kind=kind,
        two_handed=any(each["hands"] in ("two", "2") for each in qualities),
        specialty=next(
            (scan.line.part(*each.span("specialty")) for each in qualities if each["specialty"]), ""
        ),
        effects=tuple(filter(None, (named(EFFECTS, each["effect"]) for each in qualities if each["effect"]))),
    )


def read_armour(scan: Scan) -> None:
    """`Armour: Silk vest (stops 5, penalty −5)`, or `Medium armour 10, −5`."""
    found = _ARMOUR.fullmatch(scan.words)
    if not found or (found["before"] and not re.search("[0-9]", found["rest"])):
        return
    name = scan.line.part(*found.span("before" if found["before"] else "after"))
    if found["before"] and not is_name(found["before"]):
        return
    other = re.compile(rf"(?!armou?r){TERM}").search(scan.words, found.start("rest"))
    rest = scan.words[found.start("rest") : other.start() if other else None]
    values = [number(each) for each in re.findall(r"(?<![0-9])-?[0-9]{1,9}", rest)]
    stops = next((each for each in values if each >= 0), None)
    penalty = next((each for each in values if each < 0), 0)
    if (found["after"] or "").strip() in ("none", "nil") or found["before"] in ("armour", "armor"):
        name = ""
    remark = f"The armour {name} has no number: it stops 0." if stops is None and name else ""
    scan.facts += [
        Fact("Armour", stops or 0, high=limits.MODIFIER, remark=remark),
        Fact("Armour penalty", penalty, low=-limits.MODIFIER, high=0),
        Fact("Armour waived", int("waived" in rest)),
        *([Fact("Armour name", name)] if name else []),
    ]
    plain = len(values) <= (stops is not None) + bool(penalty) and not re.search(
        r"[^\W\d_]", re.sub(rf"\b(?:{_ARMOUR_WORDS})\b", "", rest)
    )
    scan.take(0, found.start("rest") + len(rest) * plain)
    if not plain:  # As in "−5 unless Lift 20".
        scan.pass_over(found.start("rest"), len(scan.words.split(";")[0]))
