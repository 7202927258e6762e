"""What a technique's text says about paying: its Channel, and anything added to its cost."""

import re

from msgspec.structs import replace

from wotg_desktop.rules.chi import Chi, Cost
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.text.techniques.costs import read_cost
from wotg_desktop.text.techniques.grammar.circumstances import Said
from wotg_desktop.text.techniques.wording.patterns import has, only, pattern, place

_PART = (
    "(#n|a) MORE? (POINT of?)? (($|all) CHI?|CHI (of all (colour|color))?|JOSS (of (either|all) (kind"
    "|type))?) POINT?"
)
_PRICE = f"{_PART} (AND {_PART})*|(?! #1 round) #n END"
_UPKEEP = (
    "(CHANNEL|KEEP|PAY|COSTS|REQUIRES|ME|MY|it|this|technique|stance|effect|effects|form|is|to|for|by"
    "|with|at|of|a|all|up"
    "|going|active|MORE|round|LASTS|LATE|into|in|force|again|DEAL|HE|#1|thereafter|after|first|@attack"
    "|BONUS|on"
    "|from|USE (it|this technique?) again)*"
)


def _price(said: Said) -> tuple[Cost, str] | None:
    """The price in a clause, and the clause's other words."""
    if not (found := pattern(_PRICE).search(said.line)):
        return None
    written = said.written(place(said.line, found.start()), place(said.line, found.end()))
    written = re.sub(r"(?i)^an? (?!joss)", "1 ", written)
    try:
        cost = read_cost(
            re.sub(r"(?i)\b(?:extra|additional|more|further|the|too|also|as well)\b", "", written)
        )
    except Refusal:
        return None
    return cost, said.line[: found.start()] + said.line[found.end() :]


def channel_in(said: Said) -> Cost | None:
    if not has("CHANNEL|KEEP|PAY|COSTS", said.line) or not (found := _price(said)):
        return None
    cost, others = found
    keeps = has("CHANNEL|KEEP|LASTS", others) or "~each" in said.marks
    keeps &= not has("@attack", others) or bool(re.search(r"(?i)round|turn|channel", said.text))
    return cost if keeps and only(_UPKEEP, others) else None


def explains_channel(said: Said) -> bool:
    """Such as "keeps it up for another round"."""
    return only(_UPKEEP, said.line) and (has("KEEP|LASTS", said.line) or not said.line)


def cost_in(said: Said) -> Cost | None:
    """Such as "Costs a Joss of either kind"."""
    if not has("COSTS|PAY|REQUIRES", said.line) or not (found := _price(said)):
        return None
    optional = re.search(r"(?i)\b(?:may|can)\b", said.text) or said.given.words or said.given.moment
    plain = only("(COSTS|PAY|REQUIRES|ME|it|this|technique|is|to|USE|activate|MORE|a)*", found[1])
    return found[0] if plain and not optional and not said.marks else None


def with_added(cost: Cost, named: Cost) -> Cost:
    """A colour or Joss that the cost already has is the same one said again."""
    if named.joss > cost.joss:
        cost = replace(cost, joss=named.joss, joss_kind=named.joss_kind)
    if not cost.parts and not cost.is_range:
        return replace(cost, amount=named.amount, colour=named.colour, plus=named.plus)
    colours = {cost.colour, *(part.colour for part in cost.plus)}
    new = (
        []
        if colours == {None}
        else [Chi(p.amount, p.colour) for p in named.parts if p.colour not in {None, *colours}]
    )
    return replace(cost, plus=(*cost.plus, *new)[: len(Colour) + 1])


def covers(cost: Cost, named: Cost) -> bool:
    """Whether paying the cost pays what the text names."""
    total = sum(part.amount for part in cost.parts)
    return cost.joss >= named.joss and all(
        part in cost.parts or (part.colour is None and part.amount == total) for part in named.parts
    )
