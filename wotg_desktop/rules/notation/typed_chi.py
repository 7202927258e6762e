"""Chi of several colours on one line: `2j 1g`, `gold 2, jade 1`, or `+1 jade and 1 silver`."""

import re

from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import plain

_NUMBER_FIRST = re.compile(r" *(?P<sign>[+-]?) *(?P<amount>[0-9]{0,4}) *(?P<colour>[a-z]+) *")
# A number that touches the next colour belongs to that one, as in `j 2g`.
_COLOUR_FIRST = re.compile(
    r" *(?P<sign>[+-]?) *(?P<colour>[a-z]+)(?P<amount>[0-9]{1,4}| +[0-9]{1,4}(?![0-9a-z])|) *"
)


def read_chi_changes(line: str) -> dict[Colour, int]:
    """Below 0 to spend. A sign holds until the next one."""
    text = plain(limits.short_enough("That", line, limits.LINE_LENGTH)).casefold()
    changes: dict[Colour, int] = {}
    sign = "-"
    for part in re.split(r"[,;&]|\band\b", re.sub(r"\bchi\b", "", text)):
        while part.strip():
            found = _COLOUR_FIRST.match(part) or _NUMBER_FIRST.match(part)
            colour = found and next((each for each in Colour if each.startswith(found["colour"])), None)
            if not found or not colour:
                raise Refusal(
                    "Give each number its colour, as in 2J 1G: Jade, Crimson, Gold, White or Silver."
                )
            sign, part = found["sign"] or sign, part[found.end() :]
            changes[colour] = changes.get(colour, 0) + int(sign + (found["amount"].strip() or "1"))
    return {colour: amount for colour, amount in changes.items() if amount}
