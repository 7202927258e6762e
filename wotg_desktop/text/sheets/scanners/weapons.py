"""Finding weapons by their Speed, Strike and Damage."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from wotg_desktop.rules.gear import Weapon, WeaponKind
from wotg_desktop.rules.words import listed
from wotg_desktop.text.sheets.findings import TAKEN, Scan, is_name, is_sentence, is_titled
from wotg_desktop.text.sheets.layout.lines import EDGES, Line, folded
from wotg_desktop.text.sheets.scanners.ratings import TERM
from wotg_desktop.text.sheets.scanners.weapon_numbers import Numbers, next_numbers
from wotg_desktop.text.sheets.vocabulary import (
    EFFECTS,
    END,
    GAP,
    SPECIALTY,
    START,
    WEAPON_INITIALS,
    WEAPON_NOUN,
    WEAPON_NUMBERS,
    any_of,
    named,
)

_IN_A_LINE = 20  # Runs of numbers that are looked at.
_QUALITY = re.compile(
    r"(?:[ ,;/|()\[\].-]|\b(?:and|or)\b){0,8}(?:"
    rf"(?:type: )?(?P<kind>brutal|artful|ranged)\b(?!{GAP}[0-9](?![ -]?h))"
    r"|(?:uses |skill: ?)?(?P<skill>fight|melee)(?: skill)?(?= ?[)\],;|]|$)"
    r"|range: ?(?:(?P<far>short|medium|long|extreme)|close|melee)\b"
    r"|(?P<hands>one|two|1|2)[ -]?(?:handed|hands?|h)\b"
    rf"|(?:{SPECIALTY})[ :=]{{1,3}}(?P<specialty>[^,;|()\[\]]{{1,120}})"
    rf"|(?:(?:offers|(?:default )?crit(?:ical)?s?(?: effects?)?"
    rf"|effects?)[ :]{{1,2}})?(?P<effect>{any_of(EFFECTS)})"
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
    WeaponKind.RANGED: r"bow\b|sling|dart|throw|javelin|shuriken|needles",
    WeaponKind.BRUTAL: r"punch|kick|fist|unarmed|bare hand|club|mace|hammer|cudgel|gauntlet|knuckle",
}
_USED_WITH = {"fight": WeaponKind.BRUTAL, "melee": WeaponKind.ARTFUL}


class Setting(NamedTuple):
    """What the lines above say about this one."""

    above: str = ""  # The line before, if it could be a weapon's name.
    order: tuple[str, ...] = tuple(WEAPON_NUMBERS)  # Of three numbers with no words.
    is_gear: bool = False  # Among gear, one or two of the numbers are enough.
    is_armour: bool = False


def name_alone(line: Line) -> str:
    """The line as the name of a weapon whose numbers follow, or empty."""
    label = _LABEL.match(line.words)
    start = label.end() if label else 0
    return line.part(start) if is_name(line.words[start:].removesuffix(":")) else ""


def read_weapons(scan: Scan, setting: Setting) -> None:
    label = _LABEL.match(scan.words)
    at = since = label.end() if label else 0
    for _ in range(_IN_A_LINE):
        if not (found := next_numbers(scan.words, at, setting.order)):
            break
        at = found.end
        start = _name_start(scan.words, since, found.start, labelled=bool(label))
        name_end, qualities = _name_end(scan.words, start, found.start)
        words = scan.words[start:name_end].strip(EDGES)
        name = scan.line.part(start, name_end)
        unnamed = re.fullmatch("(?:stats|bonus(?:es)?|modifiers)?", words) and not scan.weapons
        after = _name_after(scan.line, at) if unnamed else ""
        if unnamed:
            name = after or setting.above
        elif not label and (
            not is_name(words.replace(":", "")) or (is_sentence(words) and not is_titled(name))
        ):
            continue
        expected = setting.is_gear or bool(label or scan.weapons)
        if not name or not _are_enough(folded(name), found, scan.words, expected):
            continue
        late, at = _qualities(scan.words, len(scan.words) if after else at)
        within = [_QUALITY.match(scan.words, *span) for span in found.interruptions]
        scan.weapons.append(_weapon(scan, name, found.values, [*qualities, *filter(None, within), *late]))
        scan.uses_line_above |= bool(unnamed and not after)
        scan.take(start, at)
        if _unread(scan.line.words, name_end, found.start, qualities) or not all(within):
            scan.pass_over(name_end, found.end)
        if scan.line.words.count("(", start, at) > scan.line.words.count(")", start, at):
            close = (scan.words + ")").index(")", at)  # The rest of its bracket is a remark on it.
            if re.search(r"\w", scan.words[at:close]):
                scan.pass_over(at, close)
            at = close
        since = at
    if label and scan.weapons:
        scan.take(*label.span())


def _name_after(line: Line, at: int) -> str:
    """As in `(+5/+10/+5) Longsword`."""
    name = line.part(at, edges=EDGES + ")]")
    plainly = is_name(folded(name)) and is_titled(name) and not re.search(r"[(\[,]", name)
    return name if plainly and not _QUALITY.match(line.words, at) else ""


def _are_enough(name: str, found: Numbers, words: str, expected: bool) -> bool:
    """Whether the numbers make a weapon. With fewer than three, they may be any kind of bonus, or ratings."""
    numbers, written = found.values, words[found.start : found.end]
    if len(numbers) in (0, 3):
        return bool(numbers)
    if re.search(rf"{START}[sd]{END}", written) or re.search(rf"armou?r|^{TERM}$", name):
        return False
    if re.match(r" (?:with|when|while|against|vs|for|if)\b", words[found.end :]):
        return False
    sounds_like_one = bool(re.search(WEAPON_NOUN, name))
    protects = numbers.get("damage", 0) < 0 and "strike" not in numbers and numbers.get("speed", 0) <= 0
    hastens = set(numbers) == {"speed"} and re.search(_HASTENS, name)
    if (protects and not (sounds_like_one and "chain" not in name)) or (hastens and not sounds_like_one):
        return False
    if len(numbers) == 2 and (expected or ("strike" in numbers and written[0].isalpha())):
        return True
    in_short = re.search(WEAPON_INITIALS, written)
    if len(numbers) == 2 and in_short and words[: found.start].endswith(("(", "[")):
        return True
    held = len(numbers) == 2 and not re.search("fist|punch|kick|claw", name)  # Kung fu is often named so.
    plainly = sounds_like_one and (in_short or held or "speed" in written)
    return bool((expected or plainly) and ("+" in written or sounds_like_one))


def _name_start(words: str, start: int, end: int, *, labelled: bool) -> int:
    """A name goes back to the start of the line, or to the last thing before it that is something else."""
    before = re.sub(r"\([^()]*\)?|\[[^\[\]]*\]?", lambda aside: "(" * len(aside[0]), words[start:end])
    before = before.rstrip(EDGES + "(.")
    others = r"^[ )\]]*[,;|./](?! and )|;|(?<!\bst)(?<!\bno)\. |\0|^[ )\]]*,? ?and (?:an? )?|^[0-9]{1,2}[.)] "
    others += r"|\barmou?r,? (?:and|&) (?:an? )?"
    if not labelled:
        others += rf"|{TERM}{GAP}[0-9/]+[)\]]?[,| ]|{_LABEL.pattern}|^{_CARRIES.pattern}"
    if TAKEN in words[:start] or re.search(r", .*[^\W\d] ?\($", words[start : start + len(before) + 2]):
        others += '|(?<!"), (?!brutal|artful|ranged|two|one)'  # In a list, a comma ends a name.
    return start + max((found.end() for found in re.finditer(others, before)), default=0)


def _name_end(words: str, start: int, end: int) -> tuple[int, list[re.Match[str]]]:
    """Where the name stops, and the qualities between it and the numbers."""
    end = start + len(words[start:end].rstrip(EDGES + "([."))
    stretch = words[start:end]
    for mark in re.finditer(r"[(\[|,:]| - ", stretch):
        at = start + mark.start()
        early, stop = _qualities(words[:end], at + (mark[0] == ":"))
        unclosed = mark[0] in "([" and not re.search(r"[)\]]", stretch[mark.start() :])
        wordy = (
            bool(early and mark[0] == "(")
            or len(stretch.split()) > 6
            or is_sentence(stretch[mark.start() :])
            or mark[0] == "|"
        )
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


def qualities_alone(line: Line) -> bool:
    """Whether it only says more of the weapon above, as `Default Critical: Maim` does."""
    qualities, end = _qualities(line.words, 0)
    return bool(qualities) and not re.search(r"\w", line.words[end:])


def with_qualities(weapon: Weapon, line: Line, qualities: list[re.Match[str]] | None = None) -> Weapon:
    qualities = _qualities(line.words, 0)[0] if qualities is None else qualities
    effects = (named(EFFECTS, each["effect"]) for each in qualities if each["effect"])
    specialties = (line.part(*each.span("specialty")) for each in qualities if each["specialty"])
    return replace(
        weapon,
        kind=_stated_kind(qualities) or weapon.kind,
        two_handed=weapon.two_handed or any(each["hands"] in ("two", "2") for each in qualities),
        specialty=next(specialties, weapon.specialty),
        effects=tuple(dict.fromkeys((*weapon.effects, *filter(None, effects)))),
    )


def _stated_kind(qualities: list[re.Match[str]]) -> WeaponKind | None:
    said = [each["kind"] or _USED_WITH.get(each["skill"]) for each in qualities]
    said += ["ranged" for each in qualities if each["far"]]
    return next((WeaponKind(each) for each in said if each), None)


def _weapon(scan: Scan, name: str, numbers: dict[str, int], qualities: list[re.Match[str]]) -> Weapon:
    if not _stated_kind(qualities):
        scan.unmarked.add(name)
    if missing := [f"{each.title()} 0" for each in WEAPON_NUMBERS if each not in numbers]:
        scan.remarks.append(f"{name} has {listed(missing)}, as none is given.")
    speed, strike, damage = (numbers.get(each, 0) for each in WEAPON_NUMBERS)
    return with_qualities(Weapon(name, speed, strike, damage, likely_kind(name)), scan.line, qualities)


def likely_kind(name: str) -> WeaponKind:
    likely = (kind for kind, words in _SOUNDS_LIKE.items() if re.search(words, name.casefold()))
    return next(likely, WeaponKind.ARTFUL)
