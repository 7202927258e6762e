"""When words that were not understood make the rule beside them unsure."""

import re

from wotg_desktop.rules.kung_fu.abilities import OnlyIf
from wotg_desktop.text.techniques.findings import Finding
from wotg_desktop.text.techniques.grammar.circumstances import Said
from wotg_desktop.text.techniques.grammar.people import DOUBT, ENEMY, FRIEND, PERSON
from wotg_desktop.text.techniques.wording.patterns import has, only


def hangs_on(said: Said, unread: str) -> bool:
    """Whether a clause may depend on the one before it, whose line is `unread`."""
    if only(PERSON, unread) and has("and|or", said.joiner):
        return True  # "You and the target take −5" is about both.
    if has("NOT|IGNORE|RESIST", unread) and (
        has("or", said.joiner) or (has("^ (is|%)", said.line) and not has("but", said.joiner))
    ):
        return True  # The denial goes on.
    if has("and|or|/", said.joiner) and has("@ - @|$ - #s", f"{unread} -{said.line}"):
        return True  # It is the end of a list that starts there.
    if has("^ by _* #", unread) and not has("PAY", unread):
        return True  # It is what is left of a moment: "If you block by less than 10".
    if has("_w who", unread) and said.joiner == " and" and re.match(r"(?i)(?:has|gains|gets)\b", said.text):
        return True  # "A crane that carries you and has +10 Dodge"
    if has("[", said.joiner):
        return has(f"(?! COSTS | PAY) {DOUBT}", unread)  # The bracket describes whatever is named there.
    if has(":", said.joiner):
        return only("_w|ODD", unread)  # "Drunk: +10 Dodge"
    # "Kill a foe and you gain +10" is a condition.
    orders = has(f"^ (_w|hit|LAND|@parry|@dodge) (a? ({ENEMY}|@))", unread)
    return orders and has("and", said.joiner) and has(f"^ {PERSON}", said.line)


def follows_on(sentence: str, earlier: list[Finding]) -> bool:
    """Whether the sentence is a choice, or the next step or other case of what was not understood."""
    last = [each for each in earlier if each.sentence == earlier[-1].sentence]
    if re.match(r"(?i)otherwise\b", sentence):
        return not any(one.only_if != OnlyIf() for each in last for one in each.abilities)
    if re.match(r"(?i)(?:then|afterwards?|after that)\b", sentence):
        return not any(each.understood or each.abilities for each in last)
    return bool(re.match(r"(?i)(?:or|alternatively|instead(?! of))\b", sentence))


def takes_back(unread: str, written: str) -> bool:
    """Whether a later clause gives the rule before it to someone else, or puts it off."""
    if only("NOT (for|on|to)? (ME|MY)", unread):
        return True
    return has(
        f"^ (it|this|these|BONUS|effect|benefit|ADD|for) _* ({FRIEND}|OTHER|~later)", unread
    ) and not re.search(r"(?i)\b(?:also|too|as well|cannot|can't|not (?:be|apply|work|affect))\b", written)
