"""Telling a rule that was not understood, which must be kept, from flavour."""

import re

from wotg_desktop.text.techniques.grammar.people import PERSON, SOMEONE_ELSE
from wotg_desktop.text.techniques.wording.patterns import has, line_of
from wotg_desktop.text.techniques.wording.phrases import folded_phrases
from wotg_desktop.text.techniques.wording.sentences import evened, tokens_of

_RULE_WORDS = (
    "(?! #1) #|(?! @attack | @strike | @grace | @fight | @defence | @initiative) @|%|!|&"
    "|ODD|ONCE|GROWS|LATE|LIMIT|RESIST|ROLL|DICE|JOSS|BONUS|PENALTY|CHANNEL|#n ($|CHI)|REPLY|REROLL|IGNORE"
    "|HEAL|REGAIN|DRAIN|STEAL|COSTS|PAY|REQUIRES|INSTEAD|MOVE|MOBS|MISSILES|DEFENDER|ATTACKER|US|LOSE"
    "|CRITICAL"
    "|HEALTH|UNLESS|^ (IF|only)|only END|until|action|scene|success|@attack|RAISE|LOWER _* @"
    "|(FOE|FOES|ANYONE|TARGET|ALLY|ALLIES) (is|TAKE|GAIN)"
)
# What kung fu lets one do, that the app does not play.
_FEATS = (
    r"(?i)\b(?:able|allows?|lets?|counts?|declared?|announced?|activated?|range|reach|yards"
    r"|feet (?:away|high)"
    r"|met(?:er|re)s?"
    r"|doubled?|doubles|triple[ds]?|twice|surprise\w*|ambush\w*|morale|leap|jump|fly|run|walk|sprint"
    r"|swim|hover"
    r"|teleports?|invisible|intangible|unseen|poison\w*|free|breaks?|minutes?|hours?|days?|initiative"
    r"|you (?:always |instantly )?(?:see|hear|sense|know|learn|detect|notice|understand|speak|look like"
    r"|appear)"
    r"|(?:acts?|go|goes) (?:first|last|before)|(?:as|like) (?:above|before|the (?:last|previous))"
    r"|(?:as|like) [\w ]{1,40} technique|works|same as)\b"
    r"|[\u3040-\u9fff]{6}"  # What cannot be read at all may be a rule.
)
_MAY_OR_NOT = r"(?i)\b(?:can(?:not)?|may|not?|never|without|nobody|nothing|\w+n't)\b(?! (?:one|a)\b)"
# A rule about what may be done is about someone, or leaves the user out: "Leaves no footprints".
_NO_SUBJECT = r"(?i)^(?:can|may|never|\w+n't|\w+s no\b|no \w+(?: \w+)?$|[a-z]+ without)"
_PEOPLE = f"{PERSON}|MY"
# "You breathe water" is a rule. A sentence with any of these describes a move instead.
_A_MOVE = f"like|as|so|a|and|MY|ME is|BLOW|{SOMEONE_ELSE}"
# These set the scene when they come first. After a rule they say what else it does.
_DOINGS = "^ ME|THEY|HE|TARGET|FOE|FOES|ALLY|ALLIES|GAIN (?! a)|@initiative|@defence|~|move"
_FIGURE = r"(?i)^(?:like|as if|as though)\b|^\w+$"


def is_flavour(words: str, *, opens: bool, listed: bool, alone: bool) -> bool:
    """`opens` is before the first rule. `listed` is in a sentence or a list of bullets, after a rule.

    `alone` is a whole sentence.
    """
    line = _line(words)
    if has("(?! ~plain | ~roll) ~", line) or _states_a_rule(words, line):
        return False
    if alone and re.match(r"(?i)you\b", words) and not has(_A_MOVE, line):
        return False
    if not opens and re.search(_MAY_OR_NOT, words) and not words.isupper():
        return False
    if opens or re.search(_FIGURE, words) or words.isupper():
        return True
    return not listed and not has(_DOINGS, line)


def only_sets_the_scene(words: str) -> bool:
    """Whether it is flavour but for a duration."""
    return not _states_a_rule(words, _line(words))


def _line(words: str) -> str:
    return line_of(folded_phrases(tokens_of(evened(words))))


def _states_a_rule(words: str, line: str) -> bool:
    permits = re.search(_MAY_OR_NOT, words) and (has(_PEOPLE, line) or re.search(_NO_SUBJECT, words))
    return bool(permits or re.search(_FEATS, words)) or has(_RULE_WORDS, line)
