"""Finding weapons by their Speed, Strike and Damage."""

import re
from typing import NamedTuple

from wotg_desktop.rules.gear import Weapon, WeaponKind
from wotg_desktop.rules.text.words import listed
from wotg_desktop.storage.characters.pasted.findings import TAKEN, Scan, is_name, is_sentence
from wotg_desktop.storage.characters.pasted.layout.lines import EDGES, Line, folded
from wotg_desktop.storage.characters.pasted.ratings import TERM
from wotg_desktop.storage.characters.pasted.vocabulary import (
    EFFECTS,
    END,
    GAP,
    SIGNED,
    SPECIALTY,
    START,
    WEAPON_NOUN,
    WEAPON_NUMBERS,
    any_of,
    named,
    number,
)

_IN_A_LINE = 20  # Runs of numbers that are looked at.
# A lone S is Speed or Strike, whichever the other words leave.
_WORD = rf"{START}(?:{any_of(WEAPON_NUMBERS)}|s|d){END}"
_BETWEEN = r"(?:[ ,;/|.]{0,4}(?:and |& )?|[)\]] ?[(\[])"
_VALUE = rf"(?:{SIGNED}|[-–]{{1,2}}(?=[ ,/|)]|$))"
_WORD_FIRST = rf"{_WORD}(?: bonus| mod)?[ :=.|]{{0,3}}(?:{_VALUE}|\({SIGNED}\))"
_NUMBER_FIRST = rf"(?<![0-9+-]){SIGNED} ?(?:to )?{_WORD}\.?"
_LEGEND = rf"{_WORD} ?[/,] ?{_WORD} ?[/,] ?{_WORD}"
_COLUMN_HEADS = re.compile(
    rf"(?:weapons? +)?(?:name +)?{_WORD} +{_WORD} +{_WORD}(?: +(?:notes|type|special))*"
)
_BARE = (
    rf"(?<![\w/+-]){SIGNED} ?/ ?{SIGNED} ?/ ?{SIGNED}(?! ?/)"
    r"|(?<![\w+-])(?:(?:[+-][0-9]{1,3}|0)[ ,|]{1,3}){2}(?:[+-][0-9]{1,3}|0)\b"
)
_FORMS = (
    re.compile(rf"(?:[(\[]?{_LEGEND}[)\]]?[ :=]{{1,3}})?(?P<bare>{_BARE})(?: ?[(\[]?{_LEGEND}[)\]]?)?"),
    re.compile(rf"{_WORD_FIRST}(?:{_BETWEEN}{_WORD_FIRST}){{0,2}}"),
    re.compile(rf"(?<!\w){_NUMBER_FIRST}(?:{_BETWEEN}{_NUMBER_FIRST}){{0,2}}"),
)
_QUALITY = re.compile(
    r"(?:[ ,;/|()\[\].-]|\b(?:and|or)\b){0,8}(?:"
    rf"(?:type: )?(?P<kind>brutal|artful|ranged)\b(?!{GAP}[0-9](?![ -]?h))"
    r"|(?P<hands>one|two|1|2)[ -]?(?:handed|hands?|h)\b"
    rf"|(?:{SPECIALTY})[ :=]{{1,3}}(?P<specialty>[^,;|()\[\]]{{1,120}})"
    rf"|(?:(?:offers|crit(?:ical)?s?(?: effects?)?|effects?)[ :]{{1,2}})?(?P<effect>{any_of(EFFECTS)})"
    r")"
)
_LABEL = re.compile(
    r"(?:(?:main|signature|favou?red|primary|secondary|backup|melee|ranged) )?(?:weapon\(s\)|weapons?"
    r"|attacks?|carrying|carries|wields|equipped)(?: [0-9]| name| of choice| of quality| carried)?"
    r" ?(?:[:|=]|- |(?<= )is (?:an? )?) ?"
)
_CARRIES = re.compile(
    r".*?\b(?:wields?|carr(?:y|ies)|uses|fights with|armed with) (?:an? |the |his |her |my )?"
)
_HASTENS = (
    r"horse|mare|stallion|pony|mule|steed|mount|boat|cart|boots|shoes|sandals|slippers|charm|potion|pill"
)
_SOUNDS_LIKE = {
    WeaponKind.RANGED: r"bow\b|sling|dart|throw|javelin|shuriken",
    WeaponKind.BRUTAL: r"punch|kick|fist|unarmed|bare hand|club|mace|hammer|cudgel",
}


class Setting(NamedTuple):
    """What the lines above say about this one."""

    above: str = ""  # The line before, if it could be a weapon's name.
    order: tuple[str, ...] = tuple(WEAPON_NUMBERS)  # Of three numbers with no words.
    is_gear: bool = False  # Among gear, one or two of the numbers are enough.
    is_armour: bool = False


def order_in(words: str) -> tuple[str, ...]:
    """From a key such as `Strike/Speed/Damage`, or empty."""
    legend = re.search(_LEGEND, words) or _COLUMN_HEADS.fullmatch(words)
    names = _names(legend[0]) if legend else []
    return tuple(names) if len(set(names)) == 3 else ()


def name_alone(line: Line) -> str:
    """The line as the name of a weapon whose numbers follow, or empty."""
    label = _LABEL.match(line.words)
    start = label.end() if label else 0
    return line.part(start) if is_name(line.words[start:].removesuffix(":")) else ""


def read_weapons(scan: Scan, setting: Setting) -> None:
    label = _LABEL.match(scan.words)
    at = since = label.end() if label else 0
    for _ in range(_IN_A_LINE):
        if not (found := _next_numbers(scan.words, at)):
            break
        at = found.end()
        if not (numbers := _numbers(found, setting.order)):
            continue
        start = _name_start(scan.words, since, found.start(), labelled=bool(label))
        name_end, qualities = _name_end(scan.words, start, found.start())
        words = scan.words[start:name_end].strip(EDGES)
        borrows = re.fullmatch("(?:stats|bonus(?:es)?|modifiers)?", words) and not scan.weapons
        name = setting.above if borrows else scan.line.part(start, name_end)
        named_well = borrows or label or (is_name(words.replace(":", "")) and not is_sentence(words))
        expected = setting.is_gear or bool(label or scan.weapons)
        if not name or not named_well or not _are_enough(folded(name), numbers, found[0], expected):
            continue
        late, at = _qualities(scan.words, found.end())
        scan.weapons.append(_weapon(scan, name, numbers, qualities + late))
        scan.uses_line_above |= bool(borrows)
        scan.take(start, at)
        unread = _unread(scan.line.words, name_end, found.start(), qualities)
        if unread:
            scan.pass_over(name_end, found.start())
        if scan.line.words.count("(", start, at) > scan.line.words.count(")", start, at):
            close = (scan.words + ")").index(")", at)  # The rest of its bracket is a remark on it.
            if re.search(r"\w", scan.words[at:close]):
                scan.pass_over(at, close)
            at = close
        since = at
    if label and scan.weapons:
        scan.take(*label.span())


def _next_numbers(words: str, at: int) -> re.Match[str] | None:
    """The first run of numbers, in whichever form explains most of it."""
    found = [each for form in _FORMS if (each := form.search(words, at))]
    first = min(found, key=lambda each: each.start(), default=None)
    overlapping = [each for each in found if first and each.start() < first.end()]
    return max(
        overlapping, key=lambda each: (len(re.findall("[0-9]+", each[0])), -each.start()), default=None
    )


def _names(words: str) -> list[str]:
    said = re.findall(_WORD, words)
    names = [named(WEAPON_NUMBERS, word) or ("damage" if word == "d" else "") for word in said]
    left = (each for each in ("speed", "strike") if each not in names)
    return [name or next(left, "speed") for name in names]


def _numbers(found: re.Match[str], order: tuple[str, ...]) -> dict[str, int]:
    if found.lastgroup == "bare":
        values = [number(each) for each in re.findall(SIGNED, found["bare"])]
        return (
            dict(zip(order_in(found[0]) or order, values, strict=True)) if _is_no_date(found, values) else {}
        )
    values = [number(each) if each[-1].isdigit() else 0 for each in re.findall(_VALUE, found[0])]
    names = _names(found[0])
    return dict(zip(names, values, strict=True)) if len(set(names)) == len(names) == len(values) else {}


def _are_enough(name: str, numbers: dict[str, int], written: str, expected: bool) -> bool:
    """Whether the numbers make a weapon. With fewer than three, they may be any kind of bonus, or ratings."""
    if len(numbers) == 3:
        return True
    if re.search(rf"{START}[sd]{END}", written) or re.search(rf"armou?r|^{TERM}$", name):
        return False
    sounds_like_one = bool(re.search(WEAPON_NOUN, name))
    protects = numbers.get("damage", 0) < 0 and "strike" not in numbers and numbers.get("speed", 0) <= 0
    hastens = set(numbers) == {"speed"} and re.search(_HASTENS, name)
    if (protects and not (sounds_like_one and "chain" not in name)) or (hastens and not sounds_like_one):
        return False
    if len(numbers) == 2 and (expected or ("strike" in numbers and written[0].isalpha())):
        return True
    in_short = re.search(rf"{START}(?:spd?|st[kr]?|dmg?){END}", written)
    plainly = sounds_like_one and (("speed" in numbers and "init" not in written) or in_short)
    return bool((expected or plainly) and ("+" in written or sounds_like_one))


def _is_no_date(found: re.Match[str], values: list[int]) -> bool:
    in_fives = all(value % 5 == 0 and value <= 30 for value in values) and not re.search(
        r"\b0[0-9]", found[0]
    )
    dated = re.search(r"\b(?:date|session|updated|edited|posted|created|on)\b", found.string[: found.start()])
    return bool(re.search("[+-]", found[0])) or (in_fives and not dated)


def _name_start(words: str, start: int, end: int, *, labelled: bool) -> int:
    """A name goes back to the start of the line, or to the last thing before it that is something else."""
    before = re.sub(r"\([^()]*\)?|\[[^\[\]]*\]?", lambda aside: "(" * len(aside[0]), words[start:end])
    before = before.rstrip(EDGES + "(")
    others = r"^[ )\]]*[,;|./](?! and )|;|(?<!\bst)\. |\0|^[ )\]]*,? ?and (?:an? )?|^[0-9]{1,2}[.)] "
    others += r"|\barmou?r,? (?:and|&) (?:an? )?"
    if not labelled:
        others += rf"|{TERM}{GAP}[0-9/]+[)\]]?[,| ]|{_LABEL.pattern}|^{_CARRIES.pattern}"
    if TAKEN in words[:start] or re.search(r", .*[^\W\d] ?\($", words[start : start + len(before) + 2]):
        others += '|(?<!"), (?!brutal|artful|ranged|two|one)'  # In a list, a comma ends a name.
    return start + max((found.end() for found in re.finditer(others, before)), default=0)


def _name_end(words: str, start: int, end: int) -> tuple[int, list[re.Match[str]]]:
    """Where the name stops, and the qualities between it and the numbers."""
    end = start + len(words[start:end].rstrip(EDGES + "(["))
    stretch = words[start:end]
    for mark in re.finditer(r"[(\[|,:]| - ", stretch):
        at = start + mark.start()
        early, stop = _qualities(words[:end], at + (mark[0] == ":"))
        unclosed = mark[0] in "([" and not re.search(r"[)\]]", stretch[mark.start() :])
        wordy = len(stretch.split()) > 6 or is_sentence(stretch[mark.start() :]) or mark[0] == "|"
        if words[start:at].strip(EDGES) and (
            (early and not words[stop:end].strip(" )]")) or unclosed or wordy
        ):
            return at, early or [
                each
                for m in re.finditer(r"\b\w", words[at:end])
                if (each := _QUALITY.match(words, at + m.start(), end))
            ]
    return end, []


def _unread(words: str, start: int, end: int, qualities: list[re.Match[str]]) -> bool:
    read = sum(len(re.findall(r"\w", each[0])) for each in qualities)
    return len(re.findall(r"\w", words[start:end])) > read


def _qualities(words: str, at: int) -> tuple[list[re.Match[str]], int]:
    found = []
    while quality := _QUALITY.match(words, at):
        found.append(quality)
        at = quality.end()
    return found, at


def _weapon(scan: Scan, name: str, numbers: dict[str, int], qualities: list[re.Match[str]]) -> Weapon:
    kind = next((WeaponKind(each["kind"]) for each in qualities if each["kind"]), None)
    if kind is None:
        kind = likely_kind(name)
        scan.remarks.append(f"{name} is not marked Brutal, Artful or ranged: {kind.title()}.")
        scan.unmarked.add(name)
    if missing := [f"{each.title()} 0" for each in WEAPON_NUMBERS if each not in numbers]:
        scan.remarks.append(f"{name} has {listed(missing)}, as none is given.")
    effects = (named(EFFECTS, each["effect"]) for each in qualities if each["effect"])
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
        effects=tuple(dict.fromkeys(filter(None, effects))),
    )


def likely_kind(name: str) -> WeaponKind:
    likely = (kind for kind, words in _SOUNDS_LIKE.items() if re.search(words, name.casefold()))
    return next(likely, WeaponKind.ARTFUL)
