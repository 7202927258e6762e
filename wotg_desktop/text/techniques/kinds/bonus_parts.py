"""Taking a bonus apart: its amount, whether that is added or taken away, and what it changes."""

from typing import NamedTuple

from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.text.techniques.grammar.circumstances import Said
from wotg_desktop.text.techniques.grammar.leads import RULE_WORD, SMALL, leads_plainly
from wotg_desktop.text.techniques.grammar.people import ENEMY, FRIEND, PERSON, named
from wotg_desktop.text.techniques.wording.patterns import has, line_of, only, pattern

_LINK = f"({SMALL}|{PERSON}|MORE|FEWER|is|ADD|LOWER|worth|DOING|$)"
_LIST = "@ (ROLL|DICE)* ((AND|OR) (to|on|for|MY|all|a|DOING|" + ENEMY + ")* @ (ROLL|DICE)*)*"
_CLOSE = (
    "(ROLL|DICE|BONUS|PENALTY|SKILL|POINT|FEWER|MORE|total|value|score|rating|only|higher|better|TAKE|DEAL"
    f"|(who? (ME|it) (MAKE|DEAL|TAKE|ROLL))|MAKE|(to|for) {FRIEND}|(to|on|against|at|for|of|from|by)?"
    f" {ENEMY} 's?"
    "|(to|on|of|for|from|with|against|in|DOING|AND|OR)? (MY|a|all|THIS|this)* (@attack|@strike|BLOW"
    "|@parry|@dodge"
    "|@defence|it|ROLL (?! to)|weapon))"
)
_AFTER_AMOUNT = (
    f"<{_LINK}* {_LIST} | (DICE|POINT|BONUS|PENALTY|MORE|FEWER)* ((to|on) (MY|all)* SKILL)?> <{_CLOSE}*> <_*>"
)
AGAINST_A_BLOW = "against (MY|a|all|THIS|this)* (@attack|@strike|BLOW) (?! ATTACKER)"


class Shape(NamedTuple):
    """A clause in its parts, in order. The lead and the rest are words that are not known."""

    lead: str
    head: str
    amount: str
    link: str
    close: str
    rest: str

    @property
    def core(self) -> str:
        return self.head + self.link + self.close


def shape_of(said: Said) -> Shape | None:
    amounts = [index for index, token in enumerate(said.tokens) if token.word[0] == "#"]
    # In "one cut at +10 Strike", the first number counts something else.
    if (
        len(amounts) == 2
        and said.tokens[amounts[0]].word == "#1"
        and not has("#1 (DICE|@|CHI|$|JOSS|POINT)", said.line)
    ):
        amounts = amounts[1:]
    if len(amounts) != 1:
        return None
    first = index = amounts[0]
    while first and only(RULE_WORD, f" {said.tokens[first - 1].word}"):
        first -= 1
    found = pattern(_AFTER_AMOUNT).fullmatch(line_of(said.tokens[index + 1 :]))
    lead, head = line_of(said.tokens[:first]), line_of(said.tokens[first:index])
    if not found or has(f"MORE @attack|= {ENEMY}", head) or not leads_plainly(said, lead + head):
        return None
    return Shape(lead, head, said.tokens[index].word, *found.groups())


def sign_of(shape: Shape, amount: Quantity) -> int:
    """0 if the words do not say that the number is added or taken away."""
    written = shape.amount[1]
    if not amount.number or (has("PENALTY", shape.head) and not has("PENALTY _* (of|EQUAL) END", shape.head)):
        return 0
    if written == "+" and has("BONUS _* RAISE to END", shape.head):
        return 1
    if (has("LOWER", shape.head) and has("PENALTY", shape.core)) or has(
        "(RAISE|LOWER) _* to END", shape.head
    ):
        return 0
    if has("PENALTY|LOWER|LOSE|FEWER", shape.core):
        return 0 if written == "+" else -1
    if written in "+-":
        return int(f"{written}1")
    if has("ADD|RAISE|MORE|BONUS|higher|better", shape.core):
        return 1
    if amount.of:
        return 0 if has("EQUAL|is END", shape.head) and not has("@armour", shape.head) else 1
    gained = has("GAIN|GIVE", shape.head) and (has("DICE", shape.core) or not has("@damage", shape.core))
    return int(gained or only("(POINT of)? (@armour|@mobility) of?", shape.core))


def things_of(shape: Shape) -> list[str] | None:
    """What the amount is added to. An attack that is only mentioned gives way to anything else."""
    groups = [
        [word[1:].replace("attack", "strike") for word in named("@", group)]
        for part in (shape.link, shape.head, pattern(AGAINST_A_BLOW).sub("", shape.close))
        for group in named(_LIST, part)
        for group in [f" {group}"]
    ]
    others = [group for group in groups if group != ["strike"]]
    if not others:
        # "+1 attack" may be one more attack.
        counted = shape.amount in ("#+1", "#+2") and only("@attack", shape.link)
        return None if counted else ["strike"] if groups else []
    chosen = others[0]
    # "+5 Strike on blocks" is a bonus to parry, but "your Dodge gives +5 Strike" is none to Dodge.
    if has("@strike|@attack", shape.link) and groups[0] == ["strike"] and chosen != ["parry"]:
        return None
    if any(not set(group) <= {*chosen, "strike", "defence"} for group in others[1:]):
        return None
    # One exchange has both, so a choice between them would give both.
    return None if "damage" in chosen and has("OR", shape.core) else list(dict.fromkeys(chosen))
