"""Styles and techniques while their lines are read, and finishing them with the usual levels and costs."""

import re
from dataclasses import dataclass, field

from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import counted, listed
from wotg_desktop.text.sheets.findings import Findings
from wotg_desktop.text.sheets.kung_fu.details import Details
from wotg_desktop.text.sheets.layout.lines import Line, folded
from wotg_desktop.text.sheets.vocabulary import COLOURS, any_of
from wotg_desktop.text.techniques.costs import find_cost
from wotg_desktop.text.techniques.reader import full_cost, read_mechanics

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
    lines: list[Line]
    level: int | None = None
    cost: Cost | None = None
    names_chi: bool = False  # Whether its colour is given. If not, it is the style's.
    colour: Colour | None = None  # Given with no amount.
    text: str = ""
    mechanics: Mechanics | None = None  # As a copy states them.
    numbered: bool = False
    listed: "TechniqueSoFar | None" = None  # An earlier mention, for what this one leaves out.
    place: int = 0  # Among its style's techniques, when it was first named.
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
        self.text = joiner.join(filter(None, (self.text, text)))


@dataclass
class StyleSoFar:
    name: str
    lines: list[Line]
    level: int | None = None
    has_colour: bool = False
    colour: Colour | None = None
    rarity: str = ""
    weapon: str = ""
    effects: tuple[str, ...] = ()
    techniques: list[TechniqueSoFar] = field(default_factory=list)
    copied: bool = False  # The app wrote it.
    about: list[Line] = field(default_factory=list)  # Its introduction, which a style has no place for.

    def listed(self, name: str) -> TechniqueSoFar | None:
        """The technique of that name, if it has been named and not described."""
        bare = (each for each in self.techniques[: limits.RATING] if not each.text)
        return next((each for each in bare if each.name.casefold() == name.casefold()), None)

    def add(self, technique: TechniqueSoFar) -> None:
        """One that was only listed before gives way to its description."""
        earlier, technique.place = self.listed(technique.name), len(self.techniques)
        if earlier and (technique.level in (None, earlier.level) or earlier.level is None):
            self.techniques = [each for each in self.techniques if each is not earlier]
            technique.listed, technique.place = earlier, earlier.place
        self.techniques.append(technique)

    def take(self, details: Details) -> None:
        cost = details.cost  # "Harvest Sickle 3 Crimson" is a level and a colour.
        if self.level is None:
            given = (details.level, details.number, cost.amount if cost else None)
            self.level = next((each for each in given if each is not None), None)
        if not self.has_colour and (details.has_colour or (details.names_chi and cost != Cost())):
            self.has_colour, self.colour = True, cost.colour if cost and cost.colour else details.colour
        self.rarity = self.rarity or details.rarity


def finished(found: Findings, drafts: list[StyleSoFar]) -> tuple[Style, ...]:
    styles: list[Style] = []
    for draft in drafts:
        lines = [*draft.lines, *(line for each in draft.techniques for line in each.lines)]
        text = f"{draft.name} ({counted(len(draft.techniques), 'technique')})"
        bare = Style(draft.name, rarity=draft.rarity, weapon=draft.weapon)
        if found.admits("Style", draft.name, lines, text=text, value=bare, count=len(styles)):
            styles.append(_style(found, draft))
        else:
            found.leave(*draft.about)
    return tuple(styles)


def _style(found: Findings, draft: StyleSoFar) -> Style:
    kept: list[TechniqueSoFar] = []
    for each in sorted(draft.techniques, key=lambda each: each.place):
        value = Technique(each.name, text=each.text)
        if found.admits("Technique", each.name, each.lines, value=value, count=len(kept)):
            kept.append(each)
            if each.cost is None:
                _cost_from_text(each)
            if short := each.listed:
                each.take(Details(short.level, short.cost, short.names_chi))
    style = Style(draft.name, 1, (), _colour(found, draft, kept), draft.rarity, draft.weapon, draft.effects)
    levels: list[int] = []
    for each in kept:
        level = _sound_level(found, each.name, each.level, each.lines[0])
        levels.append(min((levels[-1] if levels else 0) + 1, limits.RATING) if level is None else level)
    techniques = tuple(_technique(found, style, each, n) for each, n in zip(kept, levels, strict=True))
    pairs = list(zip(kept, techniques, strict=True))
    if guessed := [f"{each.name} {made.level}" for each, made in pairs if each.level != made.level]:
        found.assumed.append(f"With no level given, techniques go by their order: {listed(guessed)}.")
    if guessed := [f"{each.name} {made.cost}" for each, made in pairs if each.cost is None]:
        found.assumed.append(f"With no cost given, a technique costs its level: {listed(guessed)}.")
    level = _sound_level(found, draft.name, draft.level, draft.lines[0])
    if level is None:
        level = max(levels, default=1)
        found.assumed.append(f"The style {draft.name} has no level: {level}.")
    return replace(style, level=level, techniques=techniques)


def _sound_level(found: Findings, name: str, level: int | None, line: Line) -> int | None:
    if level is None or level <= limits.RATING:
        return level
    found.set_aside(f"The level of {name} can be {limits.RATING} at most, not {level}.", [line])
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


def _technique(found: Findings, style: Style, draft: TechniqueSoFar, level: int) -> Technique:
    cost = style.usual_cost(level) if draft.cost is None else draft.cost
    if cost.amount and not draft.exact and (draft.cost is None or cost.colour is None):
        cost = replace(cost, colour=draft.colour if draft.names_chi else style.colour)
    mechanics = draft.mechanics
    try:
        cost = cost if draft.exact else full_cost(draft.text, cost)
        mechanics = read_mechanics(draft.text, cost) if mechanics is None else mechanics
    except Refusal as refusal:
        found.conflicts.append(f"{draft.name} keeps its text, and gives nothing. {refusal}")
    return Technique(draft.name, level, cost, draft.text, mechanics or Mechanics(), draft.mechanics is None)
