"""Finding armour: by what it stops, by what it takes off the damage, or by its class alone."""

import re

from wotg_desktop.rules import limits
from wotg_desktop.text.sheets.findings import TAKEN, Fact, Scan, is_sentence, is_titled
from wotg_desktop.text.sheets.scanners.ratings import TERM
from wotg_desktop.text.sheets.vocabulary import PAGE, any_of, named

_CLASSES = {"light": 5, "medium": 10, "heavy": 15}
_CLASS_WORDS = {"light": "light|lt|lgt", "medium": "medium|med", "heavy": "heavy|hvy"}
_WEIGHT = rf"{any_of(_CLASS_WORDS)}\b\.?"
_CLASS = re.compile(rf"\b({any_of(_CLASS_WORDS)})\b")
_ARMOUR = r"armou?r"
_GARMENT = (
    r"vest|(?:chain|scale|ring)?mail|breastplate|cuirass|lamellar|brigandine|jerkin|hauberk"
    r"|gambeson|leathers?"
    r"|\w*coat|jacket|robes?|shirt|plate|cloak|mantle|apron|tunic|bracers|harness|padding|scales"
)
_LABEL = re.compile(
    rf"(?:worn |body )?{_ARMOUR}(?: worn| value| rating| type| class)?"
    rf"(?: ?(?:[:|=]|- ) ?| of (?=[0-9])|  (?=[^\W\d])|,? (?={_WEIGHT}|none\b))"
)
_TAKES_OFF = r"stops?|absorb\w*|soaks?|protect\w*|reduc\w*|subtracts?|off|less(?:ens)?|negates|resist\w*"
_STOPS = rf"{_TAKES_OFF}|blocks?|damage|dmg|dam|dr|av|{_ARMOUR}"
_HINDERS = (
    r"penalt\w+|pen|physical\w*|bodily|activit\w+|actions?|feats|encumb\w+|hind\w+|mobility|movement|skills?"
    r"|rolls?|checks?|dodge|athletics|stealth|might|speed|initiative"
)
_FILLER = (
    r"to|of|on|and|all|from|by|any|the|off|points?|pts|taken|incoming|received|waived|no|none|bonus|value"
)
_SPELLED = {"five": "5", "ten": "10", "fifteen": "15", "twenty": "20", "minus ": "-"}
_IN_WORDS = re.compile(  # Not the five of "five layers".
    rf"\bminus |\b(?:five|ten|fifteen|twenty)(?= ?$| ?[,;.()/]| (?:{_FILLER}|{_STOPS}|{_HINDERS}|but)\b)"
)
_LINKING = "is|are|takes|counts|as|type|class|weight|every|each|hit|that|which"
_KNOWN = re.compile(rf"\b(?:{_STOPS}|{_HINDERS}|{_FILLER}|{_WEIGHT}|{_LINKING})\b|[^\w\u02ac]|[0-9]")
_NUMBER = re.compile(r"(?<![\w.])([+-]?)([0-9]{1,9})(?![0-9])")
_NOT_ITS_OWN = r"\b(?:lift|difficulty|dc|tn|costs?|level)\b[ .:(a-z]{0,14}$"
_PIECE = re.compile(rf"(?:\([^()]*\)|\[[^\[\]]*\]|\b{_WEIGHT}|(?!\. |  )[^,;|\0])+")
_NAME_END = re.compile(
    r" ?[(\[:|]| - | ?(?<![^\W\d])[+-]?[0-9]|$|(?:(?<=armor)|(?<=armour)) (?:and|&) "
    r"| (?:that|which) | ?\b(?:stops|absorbs|soaks|blocks|reduces|subtracts?|takes|minus)\b|\b(?:dr"
    r"|av)(?= ?[0-9])"
    r"| ?\b(?:all )?(?:incoming )?damage(?=:| [-0-9]| (?:is|taken|received|reduc\w*)\b)"
)
_WORN = re.compile(
    rf"\bwear(?:s|ing) (?:an? )?(?:suit of )?(?=(?:[\w.-]+ ){{0,3}}(?:{_ARMOUR}|{_GARMENT})\b)"
    rf"((?:{_WEIGHT}|\([^()]*\)|(?! (?:and (?!gives|-)|under|beneath|over|in |when))[^,;.(])+)"
)
# Earlier in its sentence: it is denied, or is about someone else.
_NOT_WORN = re.compile(
    r"\b(?:never|not|no|rarely|if|when|while|enem\w+|foes?|opponents?|targets?|those|anyone)\b|n't"
    r"|^(?:the|an?|his|her|their) "
)
_PENALTY = re.compile(rf"{_ARMOUR} penalty[ :=|]{{1,3}}-?([0-9]{{1,3}})")


def read_armour(scan: Scan, *, expected: bool) -> None:
    """`Armour: Silk vest (stops 5, penalty −5)`, `Light armour`, or `Leather coat (−5 damage)`.

    Where armour is `expected`, any name with a number will do.
    """
    if found := _PENALTY.search(scan.words):
        scan.add(Fact("Armour penalty", -int(found[1]), found.span(), -limits.MODIFIER, 0))
    if (found := _WORN.search(scan.words)) and (worn := _PIECE.match(scan.words, *found.span(1))):
        denied = _NOT_WORN.search(scan.words[: found.start()].split(". ")[-1])
        if not denied and _read(scan, worn.start(), worn.start(), [worn], False):
            return
    pieces = [each for each in _PIECE.finditer(scan.words) if each[0].strip()]
    for index, piece in enumerate(pieces):
        start = piece.end() - len(piece[0].lstrip(" )]."))
        label = _LABEL.match(scan.words, start)
        rest = [each for each in pieces[index:] if each.end() > (label.end() if label else start)]
        if rest and _read(scan, start, label.end() if label else start, rest, expected or bool(label)):
            return


def _read(scan: Scan, start: int, name_start: int, pieces: list[re.Match[str]], labelled: bool) -> bool:
    words, end = scan.words, pieces[0].end()
    stop = _NAME_END.search(words, name_start, end)
    name_end = stop.start() if stop else end
    name = words[name_start:name_end].strip(" .")
    for piece in pieces[1:] if name != "none" else ():
        if TAKEN in words[end : piece.start()] or not _says_more(
            _in_digits(piece[0].strip()), words[end:].startswith("  ")
        ):
            break
        end = piece.end()
    details = _in_digits(words[name_end:end])
    if len(details) > limits.LINE_LENGTH:
        return False
    # Among other words, as in "no heavy armour", a class says nothing of what is worn.
    wordy = name == "none" or (
        _CLASS.search(name)
        and not _CLASS.match(name.rpartition(" of ")[2].lstrip(",; "))
        and not is_titled(scan.line.text[name_start:name_end])
    )
    kind = None if wordy else _class_in(f"{name} {details}")
    stops, penalty = _numbers(re.sub(PAGE, "", details), kind)
    if name_start == start and not _is_armour(name, details, labelled, stated=stops is not None):
        return False
    if re.fullmatch(f"none|no {_ARMOUR}|unarmou?red", name) and _KNOWN.sub("", details):
        stops, penalty, kind = None, 0, None  # The rest is about armour that is not worn.
    nothing = re.fullmatch(rf"none|nil|n/a|no {_ARMOUR}|unarmou?red|{_ARMOUR}|", name)
    nothing = (
        nothing
        if name_start == start or not re.fullmatch(f"(?:no )?{_ARMOUR}|unarmou?red", name) or stops is None
        else None
    )
    shown = "" if nothing else scan.line.part(name_start, name_end, edges=" ,;:|=-.")
    remark = ""
    if stops is None and kind:
        stops = _CLASSES[kind]
        guess = "is guessed to stop" if kind == "heavy" else "stops"
        remark = f"{kind.title()} armour {guess} {stops}."
    elif stops is None and shown:
        remark = f"The armour {shown} has no number: it stops 0."
    span = (start, end)
    scan.facts += [
        *([Fact("Armour", stops or 0, span, high=limits.MODIFIER, remark=remark, sure=True)]),
        *([Fact("Armour penalty", penalty, span, -limits.MODIFIER, 0, sure=True)] if penalty else []),
        *([Fact("Armour waived", 1, span, sure=True)] if "waived" in details else []),
        *([Fact("Armour name", shown, span, sure=True)] if shown else []),
    ]
    scan.take(start, end)
    if wordy and stops is None and name != "none":
        scan.pass_over(name_start, end)
    elif _KNOWN.sub("", details):  # As in "−5 unless Lift 20".
        scan.pass_over(name_end, end)
    return True


def _in_digits(words: str) -> str:
    return _IN_WORDS.sub(lambda word: _SPELLED[word[0]], re.sub(r"\b(dr|av)(?=[0-9])", r"\1 ", words))


def _class_in(words: str) -> str | None:
    found = _CLASS.search(words)
    return named(_CLASS_WORDS, found[1]) if found else None


def _is_armour(name: str, details: str, expected: bool, *, stated: bool) -> bool:
    if is_sentence(name) or len(name.split()) > 8 or re.search(r"strike \+|\+[0-9]+ (?:to )?strike", details):
        return False
    classed = _CLASS.search(details) or (_CLASS.search(name) and expected)
    if re.search(rf'\b{_ARMOUR}(?:ed \w+| "[^"]+")?$|\b{_ARMOUR} of\b', name):
        return bool(stated or classed or _CLASS.search(name))
    if stated and re.match(rf"{_WEIGHT} {_ARMOUR} (?!of)", name):
        return True
    if re.fullmatch(TERM, name):
        return False
    if re.search(rf"\b{_WEIGHT} {_ARMOUR}\b", details) and not re.search(r"\+|ignor|against|vs", details):
        return True
    if expected or name in ("protection", "worn") or (not name and details.startswith("damage reduction:")):
        return bool(stated or classed)
    protects = stated and re.search(rf"\b(?:{_STOPS})\b", details)
    if re.search(rf"\b(?:{_GARMENT})\b", name):
        return bool(protects or classed)
    lessens = re.search(
        rf"-[0-9]+ (?:to |from )?(?:damage|dmg)|(?:damage|dmg):? -[0-9]|{_TAKES_OFF}", details
    )
    return bool(name and protects and lessens and (classed or "physical" in details))


def _says_more(piece: str, in_a_column: bool) -> bool:
    """Whether the words after a comma are still about the armour."""
    if not _KNOWN.sub("", piece):
        return not re.fullmatch(rf"(?!damage|{_ARMOUR}){TERM}:? ?[0-9]+", piece)
    if re.match(r"[a-z ]{1,30} (?:damage|dmg) by [0-9]", piece):
        return True
    return not in_a_column and bool(
        re.match(rf"[a-z ]+\((?:light|medium)\)$|-[0-9]|(?:{_STOPS}|penalty|unless|but|waived)\b", piece)
    )


def _numbers(details: str, kind: str | None) -> tuple[int | None, int]:
    """What it stops, and its penalty. A minus sign alone does not make a number a penalty."""
    stops, penalty, plain = None, 0, []
    details = re.sub(r"\b(?:no|without(?: any)?) (?:\w+ )?penalt\w+", "", details)
    for clause in re.split(
        r"[,;/|()\[\]]|\. | (?:and|but) (?=-|[a-z ]{0,12}-[0-9])| (?=[+-][0-9]+ \w+.*$)(?<=e )", details
    ):
        for found in _NUMBER.finditer(clause):
            before, after = clause[: found.start()], _NUMBER.split(clause[found.end() :])[0]
            if re.search(_NOT_ITS_OWN, before) or re.match(r" ?(?:destiny|xp|taels?|lbs?|kg)\b", after):
                continue
            near = (
                after
                if re.search(r"[a-z]", after) and not re.search(r"[a-z]:? ?$", before)
                else before + after
            )
            protects, hinders = (re.search(rf"\b(?:{each})\b", near) for each in (_STOPS, _HINDERS))
            if (
                protects
                and stops is None
                and not (hinders and re.search("penalt", near) and "damage" not in near)
            ):
                stops = int(found[2])
            elif hinders and not penalty:
                penalty = -int(found[2])
            else:
                plain.append(int(found[0]))
    by_class = _CLASSES[kind] if kind else None
    if stops is None and plain:
        first = next((each for each in plain if each >= 0), plain[0])
        if first >= 0 or by_class is None or -first >= by_class:
            stops = abs(first)
            plain.remove(first)
    return stops, penalty or next((each for each in plain if each < 0), 0)
