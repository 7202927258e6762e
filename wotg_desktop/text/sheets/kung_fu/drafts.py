"""Styles and techniques while their lines are read, and finishing them with the usual levels and costs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.answers import yes_to_all
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.kung_fu.styles import Style, Technique, index_of
from wotg_desktop.rules.skills import Colour
from wotg_desktop.text.sheets.findings import Findings
from wotg_desktop.text.sheets.kung_fu.details import Details
from wotg_desktop.text.sheets.layout.lines import Line, folded
from wotg_desktop.text.sheets.vocabulary import COLOURS, any_of
from wotg_desktop.text.techniques.costs import find_cost
from wotg_desktop.text.techniques.reader import read_technique

LIGHTFOOT = r"light[ -]?foot|q?ing ?[gk][ou]ng"
_PAYS = (
    r"(?:\bcosts?(?: is| of| you)?:?|\bcosting|\b(?:spend|expend|pay|burn)(?:s|ing)?|\brequires|(?:^|, )for"
    r"|^(?:it |this )?(?:uses?|using|takes|needs|with)|[(\[]| -|^) ?$"
)
_KEEPS = r"channel|\b(?:keep|maintain|sustain|extend)|\b(?:may|can) (?:also\b|spend|pay)"
_PAYS_FOR_MORE = rf"{_KEEPS}|target|foe|enem|opponent|attacker"


@dataclass
class TechniqueSoFar:
    name: str
    line: Line
    level: int | None = None
    cost: Cost | None = None
    names_chi: bool = False  # Whether its colour is given. If not, it is the style's.
    colour: Colour | None = None  # Given with no amount.
    text: str = ""
    mechanics: Mechanics | None = None  # As a copy states them.
    exact: bool = False  # The app wrote it, so nothing is left to assume.

    def take(self, details: Details) -> None:
        level, cost = details.level, details.cost
        if details.number is not None:
            if level is None and self.level is None and (cost is not None or not details.has_colour):
                level = details.number
            elif cost is None:
                cost = Cost(details.number)
        if self.level is None:
            self.level = level
        if self.cost is None and cost is not None:
            self.cost, self.names_chi = cost, details.names_chi
        if details.has_colour and not self.names_chi:
            self.colour, self.names_chi = details.colour, True
        self.add_text(details.text)

    def add_text(self, text: str, joiner: str = "\n") -> None:
        text = re.sub(
            r"(?i)^effects?: ",
            "",
            text[1:-1] if re.fullmatch(r"\((?!.*\bp[a-z.]* ?[0-9])[^()]*\)", text) else text,
        )
        self.text = joiner.join(filter(None, (self.text, text)))


@dataclass
class StyleSoFar:
    name: str
    line: Line
    level: int | None = None
    has_colour: bool = False
    colour: Colour | None = None
    rarity: str = ""
    weapon: str = ""
    effects: tuple[str, ...] = ()
    techniques: list[TechniqueSoFar] = field(default_factory=list)
    copied: bool = False  # The app wrote it.

    def take(self, details: Details) -> None:
        cost = details.cost  # "Harvest Sickle 3 Crimson" is a level and a colour.
        if self.level is None:
            given = (details.level, details.number, cost.amount if cost else None)
            self.level = next((each for each in given if each is not None), None)
        if not self.has_colour and (details.has_colour or (details.names_chi and cost != Cost())):
            self.has_colour, self.colour = True, cost.colour if cost and cost.colour else details.colour
        self.rarity = self.rarity or details.rarity


def finished(found: Findings, known: Sequence[Style]) -> tuple[Style, ...]:
    styles: list[Style] = []
    for draft in found.styles:
        if found.admits(
            "Style", draft.line, Style(draft.name, rarity=draft.rarity, weapon=draft.weapon), len(styles)
        ):
            at = None if draft.copied else index_of(known, draft.name)
            styles.append(_style(found, draft, None if at is None else known[at]))
    return tuple(styles)


def _style(found: Findings, draft: StyleSoFar, known: Style | None) -> Style:
    kept: list[TechniqueSoFar] = []
    for each in draft.techniques:
        if found.admits("Technique", each.line, Technique(each.name, text=each.text), len(kept)):
            kept.append(each)
            if each.cost is None:
                _cost_from_text(each)
    colour = known.colour if known and not draft.has_colour else _colour(found, draft, kept)
    style = Style(draft.name, 1, (), colour, draft.rarity, draft.weapon, draft.effects)
    techniques: list[Technique] = []
    for each in kept:
        at = index_of(known.techniques, each.name) if known and not each.text and each.cost is None else None
        after = min(techniques[-1].level + 1, limits.RATING) if techniques else 1
        techniques.append(
            _technique(found, style, each, after) if not known or at is None else known.techniques[at]
        )
    level = _sound_level(found, draft.name, draft.level, draft.line)
    if level is None:
        level = max((each.level for each in techniques), default=1)
        found.usual.add(f"{draft.name} level")
        found.assumed.append(f"The style {draft.name} has no level: {level}.")
    for typed, made in zip(kept, techniques, strict=True):
        if made.level > level and not draft.copied:
            found.query(
                f"{made.name} is level {made.level}, above {draft.name} {level}. Is it learnt?", typed.line
            )
    if known and not techniques:
        found.usual.add(f"{draft.name} techniques")
        techniques = [each for each in known.techniques if each.level <= level]
        style = replace(
            style,
            rarity=style.rarity or known.rarity,
            weapon=style.weapon or known.weapon,
            effects=style.effects or known.effects,
        )
    return replace(style, level=level, techniques=tuple(techniques))


def _sound_level(found: Findings, name: str, level: int | None, line: Line) -> int | None:
    if level is None or level <= limits.RATING:
        return level
    found.set_aside(f"The level of {name} can be {limits.RATING} at most, not {level}.", line)
    return None


def _colour(found: Findings, draft: StyleSoFar, techniques: list[TechniqueSoFar]) -> Colour | None:
    if draft.has_colour or draft.copied or re.search(LIGHTFOOT, folded(draft.name)):
        return draft.colour
    paid = {each.colour or (each.cost and each.cost.colour) for each in techniques if _is_priced(each)}
    if len(paid) == 1 and (colour := paid.pop()):
        found.assumed.append(f"{draft.name} is {colour.label}, going by what its techniques cost.")
        return colour
    if not all(each.names_chi for each in techniques):
        found.assumed.append(f"The style {draft.name} has no colour: Any Chi.")
    return None


def _is_priced(technique: TechniqueSoFar) -> bool:
    return technique.names_chi and (technique.cost is None or bool(technique.cost.amount))


def _cost_from_text(technique: TechniqueSoFar) -> None:
    """`Costs 2 Crimson.` or `Spend 2 Jade to…`, but not a Channel, nor chi that someone else loses."""
    words = re.sub(r"\ba(?: single)?(?= point)", "1", folded(technique.text[: limits.LINE_LENGTH * 10]))
    words = re.sub(r"\b(points?),(?= any\b)", r"\1", words)
    words = re.sub(rf"\b(and (?:one|two|three|[0-9])) (?=of {any_of(COLOURS)})", r"\1 point ", words)
    words = re.sub(r"\bany (?:one|(?:one )?(?:type|kind|sort|colou?r) of) chi", "any chi", words)
    for sentence in re.split(r"\n|(?<!\bpt)(?<!\bpts)[.;!] ", words):
        if re.search(r"\b(?:costs? (?:nothing|no chi)|no chi cost)\b|^free\.?$|\(free\)", sentence):
            technique.cost, technique.names_chi = Cost(), True
            return
        if not (price := find_cost(sentence)) or not price[0].amount:
            continue
        if _is_its_cost(sentence[: price[1]], sentence[price[2] :]):
            technique.cost = price[0]
            technique.names_chi = price[0].colour is not None or "any" in sentence[price[1] : price[2]]
            return


def _is_its_cost(before: str, after: str) -> bool:
    """By the words of its sentence on each side of an amount of chi."""
    if re.search(r"(?:\bat (?:a|the) cost of|[,(] ?(?:it )?costs?:?) $", before):
        return not re.search(_KEEPS, before + after)
    if re.search(_PAYS_FOR_MORE, before) or re.match(r" to (?:keep|maintain|sustain|extend|channel)", after):
        return False
    if before.endswith(" for ") and after in ("", "."):
        return not re.search(r"\b(?:chi|next|again|extra|another|more|additional|each)\b", before)
    if re.fullmatch(r"(?!on |if |when )[\w -]{1,40}, ", before) and after.startswith(","):
        return True
    leads = re.match(r"\.?$|[,:]| (?:to|for|or|-|lets|allows|gives|grants|buys|adds|and you) ", after)
    return bool((before.strip() or leads) and re.search(_PAYS, before))


def _technique(found: Findings, style: Style, draft: TechniqueSoFar, next_level: int) -> Technique:
    if (level := _sound_level(found, draft.name, draft.level, draft.line)) is None:
        level = next_level
        found.assumed.append(f"{draft.name} has no level, and goes by its place: {level}.")
    cost = style.usual_cost(level) if draft.cost is None else draft.cost
    if cost.amount and not draft.exact and (draft.cost is None or cost.colour is None):
        cost = replace(cost, colour=draft.colour if draft.names_chi else style.colour)
    if draft.cost is None:
        found.usual.add(f"{draft.name} cost")
        found.assumed.append(f"{draft.name} has no cost, and costs its level: {cost}.")
    bare = Technique(draft.name, level, cost, draft.text)
    if draft.mechanics is not None:
        return replace(bare, mechanics=draft.mechanics)
    read = read_technique(bare)
    # A copy with no Gives line is from a release that played its text, so it asks nothing.
    return yes_to_all(replace(read, cost=cost)) if draft.exact and found.is_copy else read
