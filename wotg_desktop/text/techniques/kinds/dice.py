"""Reading a clause as dice that are rerolled or set."""

import re

from wotg_desktop.rules import limits
from wotg_desktop.rules.kung_fu import abilities as kinds
from wotg_desktop.rules.kung_fu.abilities import Ability
from wotg_desktop.text.techniques.grammar.circumstances import Said
from wotg_desktop.text.techniques.grammar.people import FRIEND, Story
from wotg_desktop.text.techniques.kinds.power_parts import for_whom, led_parts
from wotg_desktop.text.techniques.wording.patterns import has

_ONES = f"(of)? (MY|{FRIEND} 's?)? (ROLL)?"
_IN_A_ROLL = (
    "((in|of|on|from|after) (a|all|MY|this|THIS)* (ROLL|river|@attack ROLL?) (ME MAKE)? | of MY choice "
    "| after DICE fall)*"
)


def read_change_dice(said: Said, story: Story) -> list[Ability]:
    some = f"((face|value|result) of)? LIMIT? all? <#n|a|all> {_ONES} DICE {_IN_A_ROLL}"
    setting = (
        "(to|into) (show)? (a? <#n|zero>|(all|a|MORE)? (face|faces|number|numbers|value|values|result"
        "|side)) (ME (like|choose"
        "|wish|want)|of MY choice)?"
    )
    parts = led_parts(
        f"(REROLL {some}|(REROLL (<#n|a> DICE?)? OR)? (SET|round) ({some}|it"
        f"|#1) ({setting})?) {_IN_A_ROLL} <((of|in|on|from) (a|all|MY|#1|failed|@|AND|OR|ROLL|SKILL)+)?>",
        said,
    )
    if not parts or (has("round", said.line) and not has("to|into", said.line)):
        return []
    if not has("REROLL|to|into", said.line):
        return []
    counts = {1 if part in (" a", " all") else int(part[2:]) for part in parts[1:4] if part}
    face = parts[4] and (0 if parts[4] in (" zero", " #10") else int(parts[4][2:]))
    if len(counts) != 1 or not 0 < (count := counts.pop()) <= limits.POOL or int(face or 0) > 9:
        return []
    if " all" in parts[1:4] and not re.search(r"(?i)\bdie\b", said.text):
        return []
    if parts[5]:
        said.take_condition(len(said.tokens) - parts[5].count(" "))
    both = has("REROLL", said.line) and has("SET|round", said.line)
    change = kinds.DieChange.EITHER if both else kinds.DieChange.REROLL if parts[1] else kinds.DieChange.SET
    ability = kinds.ChangeDice(change=change, count=count, face=face if isinstance(face, int) else None)
    return for_whom(ability, said.line, story)
