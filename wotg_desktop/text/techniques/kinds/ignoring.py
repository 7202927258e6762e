"""Reading a clause as armour or wound penalties that are ignored."""

from wotg_desktop.rules.kung_fu import abilities as kinds
from wotg_desktop.rules.kung_fu.abilities import Ability
from wotg_desktop.text.techniques.grammar.circumstances import Said
from wotg_desktop.text.techniques.grammar.people import ENEMY, Story, named
from wotg_desktop.text.techniques.kinds.power_parts import amount_of, for_whom, led_parts
from wotg_desktop.text.techniques.wording.patterns import has, only
from wotg_desktop.text.techniques.wording.vocabulary import ATTACK

_SMALL = "(a|all|its|it|of|to|for|from|on|with|by|against|is|'s|this|THIS|technique|DEAL|GIVE|GAIN|TAKE)"
_ARMOUR = (
    f"({_SMALL}|{ENEMY}|{ATTACK}|MY {ATTACK}|@armour|@damage|ROLL|POINT|#|LIMIT|EQUAL|first|worn"
    f"|physical|wears"
    "|wearing|who|BONUS|worth)"
)
_USELESS = (
    "(useless|worthless|(count|counts) for NOT|NOT (ADD|LOWER|count|counts|RESIST|USE|help|helps|effect"
    "|benefit|matter|work"
    "|allowed))"
)
_AS_IF = "(count|counts|treat|treats|treated|considered|as|IF|were|was)"
_WOUND_PENALTY = "WOUND _? PENALTY|PENALTY _{1,4} (WOUND|@damage|HEALTH)"
_SPARED = "(IGNORE|NOT|RESIST|unaffected|unhindered|unhampered|suspended|free)"
_WOUNDS = (
    f"({_SMALL}|{_SPARED}|ME|MY|WOUND|PENALTY|@damage|HEALTH|LOSE|level|levels|due|ADD|count|affect|affected"
    "|hindered|feel|feels|current|existing|effects|ROLL|action|who)"
)


def read_ignore_armour(said: Said, story: Story) -> list[Ability]:
    sizes = named("#", said.line)
    amount = amount_of(sizes[0]) if sizes else None
    if (
        len(sizes) > 1
        or (sizes and not amount)
        or has("@armour _* @armour|@damage (?! ROLL | END)", said.line)
    ):
        return []
    ability = kinds.IgnoreArmour(amount=amount)
    if parts := led_parts(f"IGNORE {_ARMOUR}* @armour {_ARMOUR}*", said):
        return for_whom(ability, parts[0], story)
    if story.subject == "ME" and not has(f"{ENEMY}|{ATTACK}", said.line):
        return []
    if sizes:
        lower = f"ME? ({_ARMOUR}|{_AS_IF})* (FEWER|LOWER) (than STANDARD)? {_ARMOUR}*"
        counts = has(f"{_AS_IF}|is #n POINT? (FEWER|LOWER)", said.line) and has(
            f"{ENEMY}|^ treats", said.line
        )
        sure = (counts and only(lower, said.line)) or only(
            f"@armour IGNORE #|{_ARMOUR}* @armour (is IGNORE|{_USELESS}) {_ARMOUR}*", said.line
        )
    else:
        sure = only(
            f"{_ARMOUR}* (IGNORE|{_USELESS}) {_ARMOUR}*|NOT @armour (ADD|count|counts|allowed|is ADD)"
            f" {_ARMOUR}*"
            f"|{ENEMY} (GAIN NOT|DEAL NOT GAIN) @armour {_ARMOUR}*",
            said.line,
        )
        sure &= not has("@armour IGNORE", said.line)  # "Armour piercing" does not say how much.
    return [ability] if sure and not has("ATTACKER", said.line) else []


def read_ignore_wounds(said: Said, story: Story) -> list[Ability]:
    parts = led_parts(f"{_WOUNDS}+", said)
    if not parts or len(named(_SPARED, said.line)) != 1:
        return []
    if not has(
        f"{_WOUND_PENALTY}|WOUND _{{1,3}} NOT PENALTY|IGNORE (all|MY|effects|of)* WOUND END", said.line
    ):
        return []
    return for_whom(kinds.IgnoreWounds(), parts[0], story)
