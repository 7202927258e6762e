"""Who a sheet is about: labelled fields such as Name and Rank, and a name set as a title."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wotg_desktop.rules.sheet import DiceMode, Side
from wotg_desktop.rules.skills import Attribute, Colour
from wotg_desktop.rules.words import listed
from wotg_desktop.text.sheets.findings import (
    RATED_LINE,
    TAKEN,
    Fact,
    Findings,
    Scan,
    is_name,
    is_titled,
)
from wotg_desktop.text.sheets.layout.lines import EDGES, Line, folded
from wotg_desktop.text.sheets.scanners.ratings import TERM, read_ratings
from wotg_desktop.text.sheets.vocabulary import ARCHETYPES, COLOURS, SKILLS, any_of, named

FIELDS = {
    "Player": "player(?:'s)?(?: name)?"
    "|(?:(?:an? |this )?(?:character|pc|hero) (?:is )?|as |created and )?played by",
    "Name": "(?:character |char |full )?name|character(?: sheet)?",
    "Short name": "short name",
    "Epithet": "epithet|nickname|alias|title|known as",
    "Rank": "rank(?: ?(?:/|&|and) ?archetype)?|archetype ?/ ?rank",
    "Archetype": "arche?type|class|(?:character )?type",
    "Passion": "passions?",
    "Role": "role",
    "Wulin": "wulin",
    "Dice": "rolls with",
    "Wielding": "wielding|in hand",
    "Chi order": "chi order",
    "River dice": "in the river",
    "Promised dice": "promised dice",
}
_LABEL = re.compile(
    rf"(?:^|(?<=[,;|./)-] )|(?<=[;|(])|(?<=  ))({any_of(FIELDS)})(?:: ?\|| {{0,2}}[:=|]| {{1,2}}- "
    rf"| ?[._]{{3,40}}:?|(?<=played by) ) {{0,2}}"
)
# As a form prints them, with no colon.
_BARE_LABEL = re.compile(
    r"(?:(?:^|(?<=  ))(?:(?:Character |Player )?Name|Player)|\b(?:(?:CHARACTER |PLAYER )?NAME|PLAYER))"
    r"(?= {1,2}(?!Name|NAME|Characters?\b|CHARACTERS?\b)[^\W\d_a-z])"
)
_BARE_END = re.compile(r"  | (?=rank [0-9]|archetype\b|concept\b)")
_VALUE_END = re.compile(
    rf"[;|]|(?<=[^\W\d]{{4}})\. (?=\S+ \S+ \S)|  (?={TERM}|\w+:)|[,.] (?={TERM}[ :]{{1,2}}[0-9])"
)
_ASIDE = re.compile(" (?:-+|//) |  ")
_ARCHETYPE = re.compile(rf"\b{any_of(ARCHETYPES)}\b")
_AFTER_NAME = re.compile(r" - | ?[,|(\[:;]|\. |  |$")
_AFTER_LONG_NAME = re.compile(rf' -+ | / | "|{_AFTER_NAME.pattern}')
_BYNAME = re.compile(r" (?:a\.?k\.?a|alias|(?:also |better )?(?:called|known as)|formerly|the|who|of)\b")
_PAGE_TITLE = re.compile(r"(?:'s)?[ :-]*\b(?:character )?sheet\b.*|^weapons of the gods\b.*")
_STYLED = re.compile(r' ?[,–—-] ?"?(the [^\W\d][\w\'’ -]{1,80}?)\W*$')  # Mei, the Laughing Orchid
_WORDY_NAME = 60
_OTHER_WORDS = "lake|entanglement|cultivation|chivalrous|malicious|footwork|toughness|chi threshold|ripples?"
_OTHER_GAME = re.compile(
    rf"\b({_OTHER_WORDS})(?: size| joss|/river| \(\w+\))?(?:[ :+=|(-]{{1,4}}[0-9]| ?\|)"
    rf"|\+[0-9]{{1,2}} ({_OTHER_WORDS})\b|^(laughs at)\b"
)
_SKILL_IN_FIVES = re.compile(rf"(?:^|, ){any_of(SKILLS)}[ :|-]{{1,3}}\+(?:5|10|15)(?=$|,| \()")
_CHOICES: dict[str, dict[str, str]] = {
    "Role": {Side.HERO: "hero|pc|player character", Side.FOE: "foe|npc|villain"},
    "Wulin": {"yes": "yes", "no": "no"},
    "Dice": {mode: mode.value for mode in DiceMode},
}


def read_fields(scan: Scan) -> None:
    labels = list(_LABEL.finditer(scan.words))
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        end = following.start() if following else len(scan.words)
        if stop := _VALUE_END.search(scan.words, label.end(), end):
            end = stop.start()
        if scan.words.rfind("(", 0, label.start()) > scan.words.rfind(")", 0, label.start()):
            end = min(end, (scan.words + ")").index(")", label.end()))
        field = named(FIELDS, label[1]) or ""
        if field == "Player" and (aside := _ASIDE.search(scan.words, label.end() + 1, end)):
            end = aside.start()
        cuts = (each.search(scan.words, label.end() + 1, end) for each in (_AFTER_LONG_NAME, _BYNAME))
        cut = next((each for each in cuts if each and each.start() - label.end() <= _WORDY_NAME), None)
        wordy = field in ("Name", "Player", "Epithet") and end - label.end() > _WORDY_NAME and cut
        stop_at = cut.start() if cut and wordy else end
        if facts := _facts(field, scan.line, label.end(), stop_at):
            scan.facts += [replace(fact, sure=True) for fact in facts]
            scan.take(label.start(), end)
        if facts and stop_at < end:
            scan.pass_over(stop_at, end)
            scan.remarks.append(
                f"The {field.lower()} is taken to be {facts[0].value}. Its whole line is in the notes."
            )
    if not labels:
        _read_bare_fields(scan)


def _read_bare_fields(scan: Scan) -> None:
    """`NAME  Little Thunder  PLAYER  Sam`."""
    labels = list(_BARE_LABEL.finditer(scan.line.text))
    if not labels or (labels[0].start() and not scan.words.startswith(("archetype", "rank"))):
        return
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        end = following.start() if following else len(scan.words)
        stop = _BARE_END.search(scan.words, label.end() + 2, end)
        end = stop.start() if stop else end
        words = scan.words[label.end() : end].strip()
        if is_name(words) and not re.search("[0-9]", words) and not re.fullmatch(f"(?:{TERM} ?)+", words):
            facts = _facts(named(FIELDS, label[0].lower()) or "", scan.line, label.end(), end)
            scan.facts += [replace(fact, span=(label.start(), end)) for fact in facts]
            scan.take(label.start(), end)


def _facts(label: str, line: Line, start: int, end: int) -> list[Fact]:
    words, value = line.words[start:end], line.part(start, end)
    if not value:
        return []
    if label in _CHOICES:
        choice = named(_CHOICES[label], words.strip(" ,."))
        return [Fact(label, str(choice))] if choice else []
    if label == "Chi order":
        order = [str(named(COLOURS, word)) for word in re.findall(r"[a-z]+", words)]
        return [Fact(label, " ".join(order))] if sorted(order) == sorted(Colour) else []
    if label.endswith(" dice"):
        faces = re.findall("[0-9]", words.replace("10", "0"))
        return [Fact(label, " ".join(faces))] if re.fullmatch("[0-9 ,]+", words) else []
    if label == "Archetype":
        return _only_standing(line, start, end)
    if label == "Rank":
        archetype = _ARCHETYPE.search(words)
        text = line.text[start:end]
        rank = line.reworded(text[: archetype.start()] + text[archetype.end() :] if archetype else text)
        rank = rank.reworded(re.sub(r"(?i)[ -]?\brank\b ?", "", rank.text))
        if len(text) > 1:
            value = rank.part(edges=" ,;:|=-/()!.")
            value += ")" * (value.count("(") > value.count(")"))
        return ([Fact(label, value)] if value else []) + (
            [Fact("Archetype", archetype[0].title())] if archetype else []
        )
    cut = _AFTER_NAME.search(line.words, start, end)
    if (
        label == "Name"
        and cut
        and cut.start() > start
        and (standing := _only_standing(line, cut.start(), end))
    ):
        return [Fact(label, line.part(start, cut.start())), *standing]
    if label == "Player" and re.search(r"\w\w\.$", words.rstrip()):
        value = line.part(start, end, edges=EDGES + ".")
    return [Fact(label, value)]


def _only_standing(line: Line, start: int, end: int) -> list[Fact]:
    """The archetype and Rank, if the stretch says nothing else."""
    scan = Scan(line.reworded(line.text[start:end]))
    read_ratings(scan)
    if not scan.is_whole or any(fact.label not in ("Archetype", "Rank") for fact in scan.facts):
        return []
    return [Fact(fact.label, fact.value) for fact in scan.facts]


def title_in(scan: Scan) -> int:
    """Where a name at the start of the line ends, or 0 if there is none."""
    cut = _AFTER_NAME.search(scan.line.words)
    end = cut.start() if cut else 0
    facts = (fact for fact in scan.facts if fact.label != "Player")
    # "Scholar Qiu Yun" is a name, and "Scholar of the Western Court" is not.
    first = scan.line.shape.stands_out or scan.line.number == 0
    styled = first and re.fullmatch(r"\w+(?: [A-Z][^\W\d]+){1,3}", scan.line.text[:end])
    rated = [fact.span[0] for fact in facts if fact.label != "Archetype" or not (fact.span[0] or styled)]
    head = scan.line.words[: min([end, *rated])].rstrip()
    labels_something = scan.line.words[len(head) :].startswith(":") and not scan.found_any
    is_read = scan.words.startswith(TAKEN) and not (styled and scan.words[:end].strip(f"{TAKEN} "))
    if (
        not is_name(head)
        or head in ("a", "an", "the")
        or labels_something
        or is_read
        or re.fullmatch(TERM, head)
    ):
        return 0
    return len(head)


def title_among(scans: Sequence[Scan]) -> Scan | None:
    """The likeliest of these lines to start with the character's name."""

    def likelihood(scan: Scan) -> tuple[bool, ...]:
        end = title_in(scan)
        alone = not re.search(r"\w", re.sub(r"\(.*\)", "", scan.words[end:]))
        return (
            not _PAGE_TITLE.search(scan.line.words[:end]),
            is_titled(scan.line.text[:end]) and "/" not in scan.line.words[:end],
            scan.line.number == 0 and alone,
            scan.found_any,
            alone,
            scan.line.shape.stands_out,
        )

    titles = (each for each in scans if title_in(each) and not _PAGE_TITLE.match(each.line.words))
    return max(titles, key=likelihood, default=None)


def read_title(scan: Scan) -> None:
    """A name with no label, and an epithet after it."""
    line = scan.line
    label = None if title_in(scan) else re.match(r"[^:]{1,30}: ?(?=\S)", line.words)
    start, end = label.end() if label else 0, title_in(scan) or len(line.words)
    page = _PAGE_TITLE.search(line.words, start + 1, end)
    name = line.part(start, page.start() if page else end)
    if name.isupper():
        name = re.sub(r"[^\W\d_]+(?:['’][^\W\d_]+)?", lambda word: word[0].capitalize(), name)
    scan.facts = [fact for fact in scan.facts if fact.span[0] >= end or fact.sure]
    scan.add(Fact("Name", name or line.first_words()[0], (0, end)))
    aside = re.compile(r" ?\(([^()\0]{1,120})\)").match(scan.words, end)
    if not aside and (styled := _STYLED.match(scan.words, end)):
        aside = styled if is_titled(line.part(*styled.span(1))[4:]) else None
    if aside:
        scan.add(Fact("Epithet", line.part(*aside.span(1)), aside.span()))


def read_epithet(scan: Scan) -> None:
    """The one title on a line under the name, as in `Patient Kettle, 4th Rank Scholar`."""
    (start, end), *others = scan.unused or [(0, 0)]
    words = scan.line.part(start, end, edges=EDGES + '"()')
    if (
        not others
        and is_name(folded(words))
        and is_titled(words.removeprefix("the "))
        and not re.search("[0-9]", words)
    ):
        scan.add(Fact("Epithet", words, (start, end)))


def warn_of_another_game(found: Findings, lines: Sequence[Line]) -> None:
    typed = [re.sub(r"\t|!!|\n", "|", folded(line.typed[:RATED_LINE])) for line in lines]
    cells = [f"{each}|" for each in typed if "|" in each]  # Header rows may be gone from the lines' words.
    texts = [*(line.words for line in lines), *cells]
    words = sorted({"".join(each) for text in texts for each in _OTHER_GAME.findall(text)})
    in_fives = sum(len(_SKILL_IN_FIVES.findall(line.words)) for line in lines) > 1
    unrated = not any(each.label in found.values for each in (Attribute.PRESENCE, Attribute.GENIUS))
    if (
        len(words) > 2 or (unrated and words and (len(words) + in_fives > 1 or "lake" in words))
    ) and not found.is_copy:
        found.conflicts.insert(
            0,
            "This looks like a sheet for Legends of the Wulin, a different game: "
            f"it has {listed(map(str.title, words))}. Few of its numbers mean the same here.",
        )
