"""Finding ratings: attributes, skills, chi, Health, Joss and the rest."""

import re
from dataclasses import replace
from functools import lru_cache

from wotg_desktop.rules import limits
from wotg_desktop.rules.health import LEVELS
from wotg_desktop.rules.skills import ATTRIBUTE_OF_COLOUR, Attribute, Colour, Skill
from wotg_desktop.text.sheets.findings import Fact, Scan
from wotg_desktop.text.sheets.scanners.specialties import read_specialties
from wotg_desktop.text.sheets.vocabulary import (
    ARCHETYPES,
    ATTRIBUTES,
    COLOURS,
    END,
    GAP,
    NUMBER,
    ORDINALS,
    SKILLS,
    SPECIALTY,
    START,
    any_of,
    named,
)

_FULL, _EMPTY = "●•⬤■◆★", "○◯◦□◇☆"
_PER_LEVEL = r" ?(?:points |hp )?(?:per|a|each|/) ?(?:wound |health )?(?:level|lvl)"
_EACH_LEVEL = re.compile(rf"{_PER_LEVEL}| ?x ?5\b| each\b")
_TRACK = re.compile(
    r"\bhealth(?: levels)?[ :|=]{1,3}([0-9]{1,3})(?: ?/ ?\1){2,4}(?![ /]*[0-9])"
)  # 16/16/16/16
_NOT_BEFORE = rf"(?!{GAP}\(?{NUMBER} (?:%s)(?!:? ?[0-9]))"
_AURA_FROM = "(?:dodge|hardiness|might|speed)"
_MANY = 10**9

# Label: its words, and its lowest and highest value. Longer phrases come before their first words.
_COUNTS = {
    "Health": (
        rf"(?:health(?: points| levels?)?|hit points|hp)(?: ?\(?{_PER_LEVEL}\)?)?",
        1,
        limits.MODIFIER,
    ),
    "Aura": (rf"(?:chi )?aura(?: dice| ?\({_AURA_FROM} [0-9]\)|(?::| -) {_AURA_FROM},?)?", 0, limits.RATING),
    "River": ("river(?: size| slots)?", 0, limits.RIVER),
    "Xia Joss": (r"xia(?: joss)?|joss ?\(xia\)", 0, limits.AMOUNT),
    "Corrupt Joss": (r"corrupt(?: joss)?|joss ?\(corrupt\)", 0, limits.AMOUNT),
    "Joss": ("joss" + _NOT_BEFORE % "xia|corrupt", 0, limits.AMOUNT),
    "Destiny earned": ("(?:destiny )?(?:earned|gained)(?: destiny)?|total destiny|destiny total", 0, _MANY),
    "Destiny spent": ("(?:destiny )?spent(?: destiny)?", 0, _MANY),
    "Destiny left": ("(?:destiny )?(?:unspent|remaining)(?: destiny)?|destiny left", 0, _MANY),
    "Destiny": ("destiny" + _NOT_BEFORE % "earned|gained|spent|unspent|remaining", 0, _MANY),
    "Strength bonus": ("strength(?: bonus)?|damage (?:bonus|modifier)", -limits.MODIFIER, limits.MODIFIER),
    "Damage taken": ("damage taken|current damage|wounds|members lost", 0, limits.AMOUNT),
    "Damage": ("damage(?=:)", 0, limits.AMOUNT),
    "Mobility Bonus": ("mobility(?: bonus)?", 0, limits.MODIFIER),
    "Dice pool": ("dice pool|pool", 1, limits.POOL),
    "Mob": ("mob(?: of| size)?|head count", 1, limits.AMOUNT),
    "Fixed defence": ("fixed defen[cs]e", 0, limits.AMOUNT),
    "Armour": ("armou?r", 0, limits.MODIFIER),
}
_COUNT_WORDS = {label: words for label, (words, _, _) in _COUNTS.items()}
_SIGNED_COUNTS = ("Strength bonus", "Mobility Bonus", "Armour")


def _column(colour: Colour) -> str:
    """An attribute, its colour and its element, in any order: `Might (Jade/Wood chi)`."""
    word = f"(?:{ATTRIBUTES[ATTRIBUTE_OF_COLOUR[colour]]}|{COLOURS[colour]})"
    own = rf"(?:{word}|chi){END}"
    more = rf"[ /|:-]{{1,3}}{own}| {{0,2}}[(\[]{own}(?:[ /,-]{{1,3}}{own}){{0,3}}[)\]]"
    return rf"(?:max(?:imum)? )?{word}{END}(?:{more}){{0,4}}(?: max(?:imum)?{END})?"


_COLUMNS = {colour: _column(colour) for colour in Colour}
_BRACKET = r" {0,2}[(\[](?=[^()\[\]]{0,20}[^\W\d])[^()\[\]\x00]{1,1500}[)\]]"
TERM = rf"{START}(?:{any_of(_COLUMNS)}|{any_of(SKILLS)}|{any_of(_COUNT_WORDS)}){END}"
VALUE = (
    rf"(?:[+-]?{NUMBER}(?: ?(?:/|of|out of) ?{NUMBER})?(?!/[0-9])|(?:none|nil){END}"
    rf"|[{_FULL}{_EMPTY}](?: ?[{_FULL}{_EMPTY}]){{0,29}}(?! ?[0-9]))"
)
_RATING = re.compile(
    rf"(?P<term>{TERM})(?P<early>{_BRACKET})?(?: is |{GAP})(?:[{_FULL}] (?=[0-9]))?"
    rf"(?P<open>[(\[])?(?P<value>{VALUE})(?(open)[)\]])"
    rf"|(?<![\w+/.-])(?P<first>{VALUE})[ |]{{1,3}}(?:in )?(?P<then>{TERM})"
    rf"|{START}(?P<unrated>{any_of(SKILLS)})(?={_BRACKET})"
)
_ASIDE = re.compile(r" {0,2}[(\[](?:[+-][0-9]{1,2}|[0-9]{1,2} ?(?:d|d10|dice))[)\]]")
_AFTER_SKILL = re.compile(
    rf"[*†‡^]?(?:(?!{_ASIDE.pattern}){_BRACKET}){{1,3}}"
    rf"|[ ,|-]{{1,3}}(?:{SPECIALTY}) ?[:|=] ?[^,;|()\x00]{{1,130}}"
)
_DASHED = re.compile(r"(?: - | ?\| ?|  )([^\W\d][^,;|()0-9\x00]{1,60}) \+[12]\b")
_SLOT = r" ?(?:[0-9]{1,2}|[x_-]{0,4}|empty) ?"
_RIVER_BOXES = re.compile(
    rf"{START}river(?: slots)?[ :=|-]{{0,4}}(?:[(\[<](?P<list>{_SLOT}(?:[,|/]{_SLOT}){{1,9}})[)\]>]"
    rf"|(?P<boxes>(?![(\[][0-9]+[)\]](?! ?[(\[]))(?:[(\[]{_SLOT}[)\]] {{0,2}}){{1,20}})"
    r"|(?P<blanks>_{1,6}(?:[ ,/|]{1,3}_{1,6}){1,9}))"
)
_INITIALS = {
    Attribute.MIGHT: "m[it]?",
    Attribute.SPEED: "sp?",
    Attribute.PRESENCE: "pr?",
    Attribute.GENIUS: "g[en]?",
    Attribute.WU_WEI: "w[wu]?",
}
_INITIALLED = re.compile(rf"({any_of(_INITIALS)})[ :=.|-]{{0,3}}([0-9])(?:[ ,;/|]{{1,3}}|\.?$)")
_TOTAL = re.compile(
    r"\b([0-9]{1,4}) (?:earned )?(?:in )?total\b(?! ?:| destiny)|(?<!destiny )\btotal[ :]{1,2}([0-9]{1,4})\b"
)
_POOL = re.compile(r"(?<![\w(\[+-])([0-9]{1,2})d(?:10)?\b")
_ARCHETYPE = re.compile(rf"(?:\ban? )?\b({any_of(ARCHETYPES)})\b")
_RANK = re.compile(
    r"\brank[ :]{1,2}([0-9]{1,2}|[a-fs])\b|\b([0-9]{1,2}|[a-fs](?=-))(?:st|nd|rd|th)?[ -]rank\b"
    rf"|\b(?:of (?:the )?)?({'|'.join(ORDINALS)})[ -]rank\b"
)


def read_ratings(scan: Scan) -> None:
    if (track := _TRACK.search(scan.words)) is not None:
        scan.facts += [
            replace(fact, span=track.span()) for fact in _counts("Health", int(track[1]), None, stated=True)
        ]
        scan.take(*track.span())
    _read_initials(scan)
    for found in _RIVER_BOXES.finditer(scan.words):
        scan.add(*_river(found))
    for found in _RANK.finditer(scan.words):
        rank = str(ORDINALS.index(found[3]) + 1) if found[3] else found[1] or found[2]
        scan.add(Fact("Rank", rank.upper(), found.span()))
    if re.search(r"destiny|\bspent\b", scan.words) and (total := _TOTAL.search(scan.words)):
        scan.add(Fact("Destiny earned", int(total[1] or total[2]), total.span(), high=_MANY))
    at = 0
    while rating := _RATING.search(scan.words, at):
        at = _read_rating(scan, rating)
    for found in _POOL.finditer(scan.words):
        scan.add(Fact("Dice pool", int(found[1]), found.span(), 1, limits.POOL))
    for found in _ARCHETYPE.finditer(scan.words):
        ranked = scan.line.words[: found.start()].endswith("rank ")
        scan.add(Fact("Archetype", found[1].title(), found.span(), sure=ranked))


def _read_initials(scan: Scan) -> None:
    """`Mi 2 / Sp 3`, on a line that has nothing else. Single letters count only with Might's among them."""
    if not re.fullmatch(rf"(?:(?:attributes|stats)[ :|-]+)?(?:{_INITIALLED.pattern})+", scan.words):
        return
    pairs = list(re.finditer(rf"{START}{_INITIALLED.pattern}", scan.words))
    if all(len(each[1]) > 1 for each in pairs) or (pairs[1:] and any(each[1][0] == "m" for each in pairs)):
        for each in pairs:
            if attribute := named(_INITIALS, each[1]):
                scan.add(Fact(attribute.label, int(each[2]), each.span()))


def _river(found: re.Match[str]) -> list[Fact]:
    """Each box or place in the list is a slot, unless it is crossed out."""
    if found["boxes"]:
        slots = re.findall(r"[(\[]([^)\]]*)", found["boxes"])
    else:
        slots = re.split("[,|/]", found["list"]) if found["list"] else re.findall("_+", found["blanks"])
    slots = [slot for slot in slots if "x" not in slot]
    size = Fact(
        "River",
        len(slots),
        found.span(),
        high=limits.RIVER,
        remark=f"The River’s {len(slots)} boxes are its size.",
    )
    dice = " ".join(face[-1] for slot in slots for face in re.findall("[0-9]+", slot))
    return [size, Fact("River dice", dice, found.span())] if dice else [size]


def _read_rating(scan: Scan, found: re.Match[str]) -> int:
    """Reads one word and its number, and gives the place to go on from."""
    term, value = found["term"] or found["then"] or found["unrated"], found["value"] or found["first"] or ""
    skill, label = _meaning(term)
    between_labels = scan.words.endswith(": ", 0, found.start()) and re.match(
        ": ?[0-9]", scan.words[found.end() :]
    )
    if found["then"] and between_labels:  # In "Age: 7 River: 2", the 7 is not the River's.
        return found.start("then")
    if (
        re.fullmatch("-[0-9]", value)
        and found.start("value") == found.end("term")
        and label not in _SIGNED_COUNTS
    ):
        value = value[1:]  # In "Might—3" the dash is no minus sign.
    now, most = _numbers(value)
    if found["early"] and not skill and (not label or re.search("[0-9]", found["early"])):
        return found.start("early")
    if value.startswith(("+", "-")) and label not in _SIGNED_COUNTS:  # A modifier is not a rating.
        return found.end()
    start, end = found.span()
    if not value and not re.search(SPECIALTY, scan.line.words):
        return end
    after = _AFTER_SKILL.match(scan.words, end) if skill else None
    if skill and not after and (dashed := _DASHED.match(scan.words, end)):
        after = None if any(_meaning(dashed[1])) else dashed
    spans = [*([found.span("early")] if found["early"] else []), *([after.span()] if after else [])]
    footnotes = [span for span in spans if skill and not read_specialties(scan, skill, now, *span)]
    end = after.end() if after else end
    if aside := _ASIDE.match(scan.words, end):
        scan.remarks.append("A bonus or a dice pool in brackets after a rating is not part of the rating.")
        end = aside.end()
    if skill:
        if most is not None and value[0].isdigit():
            return end
        facts = [Fact(skill.label, now)] if value else []
    elif label:
        per_level = _EACH_LEVEL.match(scan.words, end) if label == "Health" else None
        end = per_level.end() if per_level else end
        facts = _counts(label, now, most, stated=bool(per_level) or "l" in term.replace("health", ""))
    else:
        facts = _column_facts(term, now, most, dots=not value[0].isalnum())
        echo = re.compile(rf" {{0,2}}[(\[]{_COLUMNS[_colour_of(term)]}[)\]]").match(scan.words, end)
        end = echo.end() if echo else end
    for fact in facts:
        fact.span = (start, end)
    scan.facts += facts
    scan.take(start, end)
    for span in footnotes:
        scan.pass_over(*span)
    return end


@lru_cache(maxsize=512)
def _meaning(term: str) -> tuple[Skill | None, str | None]:
    """The skill or the count that the words name."""
    return named(SKILLS, term), "Damage" if term == "damage" else named(_COUNT_WORDS, term)


def _numbers(value: str) -> tuple[int, int | None]:
    """The number, and the maximum where it is a pair or a row of dots."""
    if digits := re.findall(r"-?[0-9]+", value):
        return int(digits[0]), int(digits[1]) if digits[1:] else None
    full, empty = (sum(map(value.count, dots)) for dots in (_FULL, _EMPTY))
    return full, full + empty if empty else None


@lru_cache(maxsize=512)
def _colour_of(term: str) -> Colour:
    return next(colour for colour, words in _COLUMNS.items() if re.match(words, f"{term} 0"))


def _column_facts(term: str, now: int, most: int | None, *, dots: bool) -> list[Fact]:
    colour = _colour_of(term)
    attribute = ATTRIBUTE_OF_COLOUR[colour]
    says_attribute = re.search(rf"\b(?:{ATTRIBUTES[attribute]})\b", f"{term} 0")
    if "max" in term:
        return [Fact(f"{colour.label} maximum", now)]
    if says_attribute and (most is None or dots) and (says_attribute.start() == 0 or "chi" not in term):
        return [Fact(attribute.label, now)]
    if most is None:
        return [Fact(f"{colour.label} chi", now)]
    facts = [
        Fact(f"{colour.label} chi now", now, high=limits.AMOUNT),
        Fact(f"{colour.label} chi when full", most),
    ]
    if says_attribute and says_attribute.start() == 0:
        name = attribute.label
        remark = f"{name} {now}/{most} is {name} {most} with {now} {colour.label} chi."
        facts.append(Fact(attribute.label, most, remark=remark))
    return facts


def _counts(label: str, now: int, most: int | None, *, stated: bool) -> list[Fact]:
    """`stated` says that Health was given as so much a level."""
    _, low, high = _COUNTS[label]
    if label == "Health" and most is not None:
        level = most // LEVELS if most % LEVELS == 0 and most >= 40 and not stated else most
        damage = max(most - now, 0)
        remark = f"Health {now}/{most} is {level} a level, with {damage} damage taken."
        return [
            Fact(label, level, low=low, high=high, remark=remark),
            Fact("Damage taken", damage, high=limits.AMOUNT),
        ]
    if label == "Health" and now >= 40 and not stated:
        doubt = (
            f"Health {now} is for each level, not for all five. If it is the whole, make it {now // LEVELS}."
        )
        return [Fact(label, now, low=low, high=high, doubt=doubt)]
    if label == "Aura" and most is not None:
        return [Fact("Aura now", now, high=limits.AMOUNT), Fact(label, most)]
    if label == "River" and most is not None:
        return [Fact(label, most, high=high, remark=f"River {now}/{most} is a River of {most} slots.")]
    if label == "Destiny" and most is not None:
        remark = f"Destiny {now}/{most} is {now} left of {most} earned."
        return [Fact("Destiny left", now, high=high, remark=remark), Fact("Destiny earned", most, high=high)]
    if label == "Destiny":
        return [Fact("Destiny left", now, high=high, remark=f"Destiny {now} is what is left to spend.")]
    if label == "Damage":
        return [Fact("Damage taken", now, high=high, remark=f"Damage {now} is damage taken.")]
    if label == "Joss" and most is not None:
        remark = f"Joss {now}/{most} is {now} Xia and {most} Corrupt."
        return [Fact("Xia Joss", now, high=high, remark=remark), Fact("Corrupt Joss", most, high=high)]
    if label == "Joss":
        return [Fact("Xia Joss", now, high=high, remark=f"Joss {now} is Xia Joss.")]
    remark = "" if most is None else f"{label} {now}/{most} is {label} {now}."
    return [Fact(label, now, low=low, high=high, remark=remark)]
