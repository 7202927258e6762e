"""Whether the words that lead up to a rule leave its meaning alone.

Any verb may turn a rule round: "dispels a technique that gives +10 Strike". So words that the reader does not
know are allowed only in the few shapes that can be nothing but flavour.
"""

from wotg_desktop.text.techniques.grammar.circumstances import Said
from wotg_desktop.text.techniques.grammar.people import DOUBT, ENEMY, FRIEND, PERSON
from wotg_desktop.text.techniques.wording.patterns import has, line_of, only, pattern, place
from wotg_desktop.text.techniques.wording.vocabulary import ATTACK

VERB = "(GAIN|TAKE|ADD|PUT|GIVE|DEAL|RAISE|LOWER|LOSE)"
SMALL = (
    "(MY|'s|a|all|this|THIS|its|of|to|on|for|from|in|weapon|total|full|SKILL|ROLL|DICE|POINT|BONUS|PENALTY)"
)
# The words that a bonus is made of.
RULE_WORD = (
    f"({SMALL}|{VERB}|{PERSON}|@|BLOW|AND|OR|is|it|who|by|at|with|against|EQUAL|MAKE|MORE|DOING|technique|=)"
)
_LETS = "(allow|allows|allowing|let|lets|letting|enable|enables|enabling|permits)"
_PLAIN = (
    f"({RULE_WORD}|{_LETS}|USE|CRITICAL|hit|successful|free|immediate|touch|thereafter|first|only (?= ME)|as"
    "|provokes (?= a? REPLY)|unleash|unleashes|execute|executes|had|score|scored|scores|chance|option|ability"
    "|leave|leaves|leaving|render|renders|force|forces)"
)
_PREPOSITION = "(with|in|into|like|by|through|of|on|at|from|across|around|during|as)"
_FREE = f"((?! {_PREPOSITION} | a | all | who | to | is | it | for | only | second | third | success) _w)"
_NOUN = f"({_FREE}|STUFF|CHI|BLOW|$|=|@attack|@strike|@initiative|@grace)"
_ACT = f"({_FREE}|PUT|KEEP|LAND|CHANNEL|USE|@attack|@strike|BLOW)"
_MANNER = f"({_PREPOSITION} (a|#1|MY|all)? ({_NOUN}|{ENEMY}){{1,3}})"
_THE_USERS = (
    "(@attack|@strike|BLOW|weapon|=|blade|blades|fist|fists|hand|hands|palm|palms|skin|body|flesh|feet|legs"
    "|arms|eyes|mind|muscles|stance|style|form|technique|move|moves|cut|robes|edge|CHI|steps|guard)"
)
_COMPELS = "force | forces | compel | compels | order | orders | teach | teaches"
_GIVES = "(GIVE|ADD|DEAL|RAISE|LOWER|IGNORE|HEAL|REGAIN|DRAIN|STEAL|hit|@strike|leave|leaves|%)"
_THING = f"(MY|a|this|THIS)? {_NOUN}{{1,3}}"
# Each shape of flavour, under an example.
_FLAVOUR = "|".join(
    (
        # You lunge for
        f"ME? {_ACT} (MY {_NOUN}{{1,3}}|{ENEMY}|{FRIEND}|ME|CHI|{_FREE})? {_MANNER}* (to {_FREE})?"
        " (?= to | for | with | at)",
        # Strike a pressure point to
        f"ME? (?! {_COMPELS}) {_ACT} (a|MY)? ({_NOUN}|HEAL|POINT){{1,3}} {_MANNER}* (?= to)",
        # Deliver a crushing blow with
        f"ME? ({_ACT}|MAKE) (a|#1) {_FREE}{{1,2}} {ATTACK} (?= with | at | for | who)",
        # Your iron skin gains
        f"(MY|a|#1|this|THIS|first)* {_NOUN}{{0,2}} {_THE_USERS} (LAND|{_FREE}{{0,2}}) {_MANNER}* (?! who "
        f"| a)",
        # Flames wreathe your weapon adding
        f"{_NOUN}{{1,2}} {_ACT} {_PREPOSITION}? MY {_THE_USERS} (?= {_GIVES})",
        # A wall of wind grants
        f"({_THING} {_MANNER}?|(?= a) {_THING} ({_MANNER}|to {_NOUN})? who) (?= {_GIVES})",
        # The foe is hurled back as
        f"{ENEMY} is {_ACT} {_FREE}? (?= as)",
        # Long years of practice let you
        f"((?! who) _)+? (?= ({_LETS}|GIVE) ME)",
        # Use this technique after the roll to
        "ME? USE this technique _+ (?= to)",
    )
)


def leads_plainly(said: Said, lead: str) -> bool:
    """`lead` is the start of the clause's line, up to the rule's first word."""
    if has(DOUBT, lead) or _names_a_kind(said, lead):
        return False
    line = line_of(said.tokens[: lead.count(" ") + 1])
    # The shapes of flavour are slow to compile, and most texts never need them.
    return only(f"{_PLAIN}* _", line) or only(f"({_FLAVOUR}) {_PLAIN}* _", line)


def _names_a_kind(said: Said, lead: str) -> bool:
    """In "Charging attacks gain", the unknown word is a condition."""
    found = pattern(f"^ MY? {_FREE}{{1,2}} (weapon|{ATTACK}) (?= {VERB} | IGNORE | %)").match(
        line_of(said.tokens)
    )
    if not found or found.end() > len(lead):
        return False
    return said.written(0, place(lead, found.end())).lower().endswith(("s", "weapon"))
