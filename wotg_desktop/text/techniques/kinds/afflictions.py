"""Reading a clause as a critical effect, or as a named condition such as poison."""

import re

from wotg_desktop.rules import limits
from wotg_desktop.rules.kung_fu.abilities import Ability, Afflict, OfferEffect, When, Whom
from wotg_desktop.text.techniques.grammar.circumstances import Said
from wotg_desktop.text.techniques.grammar.leads import leads_plainly
from wotg_desktop.text.techniques.grammar.people import (
    DOUBT,
    ENEMIES,
    ENEMY,
    FRIEND,
    Story,
    enemies_in,
    foe,
    named,
)
from wotg_desktop.text.techniques.wording.patterns import has, only, pattern, place

_CAUSING = (
    "(it|this|THIS|a|all|MY|its|@attack|@strike|BLOW|hit|weapon|=|blade|technique|ME (?! is | TAKE "
    "| GAIN | fall)|DEAL|ADD"
    f"|GIVE|GAIN|TAKE|MAKE|PUT|is|to|on|with|'s|of|effect|effects|condition|status|AND|OR|{ENEMY}|leave"
    f"|leaves"
    "|leaving|left|render|renders|fall|falls|knock|knocks|knocked|knocking|count as|counts as|CRITICAL|ground"
    "|floor|flat|USE|allow|allows|instead|off|feet)"
)
# What people say for the common conditions, and the name that each goes by.
_COMMON = {
    "Poison": r"poison(?:s|ed|ing)?|envenoms?",
    "Burning": r"burn(?:s|ed|ing)?|ignites?|ablaze|alight|aflame",
    "Blinding": r"blind(?:s|ed|ing|ness)?",
    "Terrifying": r"terrif(?:y|ies|ied|ying)",
    "Bleeding": r"bleed(?:s|ing)?",
    "Paralysis": r"paraly[sz](?:is|es?|ed|ing)",
    "Deafening": r"deafen(?:s|ed|ing)?",
    "Freezing": r"freez(?:es?|ing)|frozen",
}
_ON_FIRE = f"SET {ENEMY}? (on $crimson|ablaze|alight|burning)|(catch|catches) (on)? $crimson"
_DAMAGE = "(for|DEAL|TAKE|who DEAL|of)? <#n> ((POINT of)? @damage|(?= END))"


def read_effects(said: Said, story: Story) -> list[Ability]:
    line = said.line
    families = [word[1:] for word in named("%", line)]
    if not families or has(f"(?! count | counts | instead) {DOUBT}|#|IGNORE|REGAIN|HEAL|{FRIEND}", line):
        return []
    moment = said.given.moment or said.nearby.moment
    if has("ME (is|TAKE|fall|falls)|% ME|ATTACKER", line) or story.subject not in ("", "ME", *ENEMIES[1:]):
        return []
    if story.subject == "ME" and has("^ (is|fall|falls|TAKE)", line):
        return []
    if not only(f"({_CAUSING}|%)*", line):
        # Flavour may lead up to it, if the clause says plainly when it happens or whom it hits.
        sure = said.given.moment or has(f"% {ENEMY}", line)
        found = pattern(f"<((?! %) _)*> % ({_CAUSING}|%)*").fullmatch(line)
        if not (sure and found and leads_plainly(said, found[1])) or has("@damage", found[1]):
            return []
    chosen = re.search(r"(?i)\b(?:may|can|option)\b", said.text)
    described = has(ENEMY, line) and not chosen
    when = {"!critical": When.CRITICAL, "": When.HIT if described else When.CRITICAL}.get(moment, When.HIT)
    return [OfferEffect(effect=family, when=when) for family in dict.fromkeys(families)]


def damage_each_round(said: Said) -> int | None:
    """What "3 damage a round" adds to the condition before it."""
    found = pattern(f"(it|who|{ENEMY})? {_DAMAGE} LATE? (until _+)?").fullmatch(said.line)
    return int(found[1][2:]) if found and "~each" in said.marks else None


def read_condition(said: Said, story: Story) -> list[Ability]:
    found = pattern(
        f"<{_CAUSING}*?> <{_ON_FIRE}|(?! {_CAUSING}) _{{1,5}}?>"
        f" <((on|to|in)? {ENEMY}|effect|condition|status)*> ({_DAMAGE} LATE?)? (until _+)?"
    ).fullmatch(said.line)
    if not found or has(
        f"{DOUBT}|^ $ END|@|%|{ENEMY} (?! on | ablaze | alight)|{FRIEND}|ME|MY|CHI|JOSS|DICE|ROLL|REPLY"
        "|REROLL|HEAL|IGNORE",
        found[2],
    ):
        return []
    if (found[4] and "~each" not in said.marks) or story.subject not in ("", "ME", *ENEMIES):
        return []
    written = said.written(place(said.line, found.start(2)), place(said.line, found.end(2)))
    written = re.sub(
        r"(?i)^(?:(?:the|may|can|also|will|automatically) )+| (?:too|also|as well|in addition.*)$",
        "",
        written,
    )
    people = enemies_in(said, story)
    moment = said.given.moment or (said.nearby.moment if people or found[1] or written.istitle() else "")
    caused = has("DEAL|ADD", found[1])
    if story.subject == "ME" and not people and has("is|TAKE|GAIN", found[1]):
        return []
    name = "Burning" if only(_ON_FIRE, found[2]) else _name(written, bool(moment and caused))
    # In "Burning for 2 damage a round, you gain +10", it is the user who burns.
    harms = found[4] and not re.match(r"(?i)\w+ing for\b", said.text)
    if not name or not (moment or caused or ((people or harms) and name in _COMMON)):
        return []
    whom = foe(people[0] if people else "", said)
    if whom is Whom.ATTACKER and has("=|weapon", said.line):
        return []  # Only the user's weapon can be checked.
    damage = int(found[4][2:]) if found[4] else 0
    return [
        Afflict(name=name, damage=damage, whom=whom, when=When.HIT if whom is Whom.TARGET else When.STRUCK)
    ]


def _name(written: str, caused: bool) -> str:
    """A common condition, or words in capitals. Others name one only if something is said to cause them."""
    for name, forms in _COMMON.items():
        if re.fullmatch(forms, written, re.IGNORECASE):
            return name
    words = written.split()
    if len(written) > limits.NAME_LENGTH or not re.fullmatch(r"(?:[^\W\d]|[' -])+", written):
        return ""
    if re.search(r"(?i)\b(?:poison|venom|toxin)$", written) and len(words) < 4 and not _is_verb(words[0]):
        return written[0].upper() + written[1:]
    if all(word[0].isupper() or word in ("of", "the") for word in words):
        # "Explodes on a hit" has a capital only because it starts its sentence.
        verb = len(words) == 1 and _is_verb(written) and not caused
        return "" if verb or (len(written) < 4 and written.isupper()) else written
    return written.capitalize() if caused and len(words) == 1 and not written.endswith("s") else ""


def _is_verb(word: str) -> bool:
    return bool(re.search(r"(?i)[^sui']s$", word))
