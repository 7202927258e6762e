"""Telling a rule that was not understood, which must be kept, from flavour."""

import re

from wotg_desktop.rules.text.techniques.patterns import has, line_of
from wotg_desktop.rules.text.techniques.phrases import folded_phrases
from wotg_desktop.rules.text.techniques.sentences import evened, tokens_of

_RULE_WORDS = (
    "(?! #1) #|(?! @attack | @strike | @grace | @fight | @defence | @initiative) @|%|!|&"
    "|ODD|ONCE|GROWS|LATE|LIMIT|RESIST|ROLL|DICE|JOSS|BONUS|PENALTY|CHANNEL|#n ($|CHI)|REPLY|REROLL|IGNORE"
    "|HEAL|REGAIN|DRAIN|STEAL|COSTS|PAY|REQUIRES|INSTEAD|MOVE|MOBS|MISSILES|DEFENDER|ATTACKER|US|LOSE"
    "|CRITICAL"
    "|HEALTH|UNLESS|^ (IF|only)|only END|until|action|scene|success|@attack|NOT (?! #1 | a)|RAISE|LOWER _* @"
    "|(FOE|FOES|ANYONE|TARGET|ALLY|ALLIES) (is|TAKE|GAIN)"
)
# What kung fu lets one do, that the app does not play.
_FEATS = (
    r"(?i)\b(?:can|may|able|allows?|lets?|counts?|declared?|announced?|activated?|range|reach|yards"
    r"|feet (?:away|high)"
    r"|met(?:er|re)s?"
    r"|doubled?|doubles|triple[ds]?|twice|surprise\w*|ambush\w*|morale|leap|jump|fly|run|walk|sprint"
    r"|swim|hover"
    r"|teleports?|invisible|intangible|unseen|poison\w*|free|breaks?|minutes?|hours?|days?|initiative"
    r"|(?:acts?|go|goes) (?:first|last|before)|you (?:always |instantly )?(?:see|hear|sense|know|learn|detect"
    r"|notice|understand|speak|look like|appear)|(?:as|like) (?:above|before|the (?:last|previous))"
    r"|(?:as|like) [\w ]{1,40} technique|works|same as)\b"
    r"|[\u3040-\u9fff]{6}"  # What cannot be read at all may be a rule.
)
# These set the scene when they come first. After a rule they say what else it does.
_DOINGS = "^ ME|THEY|HE|TARGET|FOE|FOES|ALLY|ALLIES|GAIN (?! a)|@initiative|@defence|~|move"
_FIGURE = r"(?i)^(?:like|as if|as though)\b|^\w+$"


def is_flavour(words: str, *, opens: bool, listed: bool) -> bool:
    """`opens` is before the first rule. `listed` is in a sentence or a list of bullets, after a rule."""
    line = _line(words)
    if has("(?! ~plain | ~roll) ~", line) or _states_a_rule(words, line):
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
    return bool(re.search(_FEATS, words)) or has(_RULE_WORDS, line)
