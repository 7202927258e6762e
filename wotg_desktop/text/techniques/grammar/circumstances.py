"""Finding a clause's moment, duration and condition, and which other clauses share them."""

from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile

from wotg_desktop.rules import limits
from wotg_desktop.rules.kung_fu.abilities import Against, OnlyIf
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.text.techniques.grammar.clauses import Piece
from wotg_desktop.text.techniques.wording.patterns import Token, has, line_of, only, pattern, place

_ANY_ATTACK = "(a|all|who|THIS)* (@attack|@strike|BLOW|@damage|ATTACKER|TARGET|FOE|FOES|it)+"
_NO_MORE = (
    "(END|GAIN|LOSE|is|TAKE|DEAL|IF|by|(in|within) _? (reach|range)|around ME|nearby|as a free|for free)"
)
_CONDITION = f"only? (IF|UNLESS|against (?! {_ANY_ATTACK} {_NO_MORE}))"
# What opens a sentence and limits the rest of it. "With a roar" and "in a blur" are only flavour.
_SETTING = (
    "^ (only _|_{1,3} only END|(at|in|on|under|during|after|from|before|until|within|for) (?! a "
    "| all | #1 | MY "
    "| HIS | this)"
    "|otherwise END|all (second|third|other|#n) round|on a|in a scene|with a _? (description|narration"
    "|running start|shield)"
    "|(combined|paired) with|USE (from|in|as)|PUT END|(?! NOT) _{1,3} (excepted|REQUIRES) END|(standing"
    "|sitting|lying|fighting"
    "|facing) _"
    "|(mounted|drunk|outnumbered|surrounded|airborne|unarmored|unarmoured) END"
    "|with (?! a | #1 | MY | HIS | this)|after|once (ME|HE|THEY|MY|HIS|it|TARGET|FOE|FOES))"
)
_MARKS = ("~roll", "~each", "~once", "~kept", "~plain", "~later", "~near", "~slang", "&point", "&rank")
# After these, what the app could check is only words: "except against mobs", "foes with spears".
_NOT_A_CHECK = (
    "(UNLESS|IF _* (NOT|FOE|FOES|TARGET|ATTACKER|HE|THEY)|against (FOE|FOES|TARGET|ANYONE)) ((?! #) _)* END"
)
_NOT_THE_USERS = "(against|^ (FOE|FOES|TARGET|ATTACKER|DEFENDER|ANYONE) who? is?) (a|all)? END"
_RULE = "(?! #n) # | % | MORE | REPLY (?! only) | ADD | GAIN | PAY | CHI"
_NOTHING_MORE = (
    "(it|who|this|these|technique|stance|effect|effects|form|BONUS|LASTS|is|only|works|work|usable|USE|ADD"
    "|for|all"
    "|good|active|up|stays|of|DEAL|KEEP|ME|GAIN|following|benefits)*"
)


@dataclass(frozen=True)
class Circumstances:
    moment: str = ""  # Such as "!hit".
    time: str = ""  # Such as "~3".
    outer_time: str = ""  # Said before the moment, so it is the technique's: "For the round, on a hit..."
    against: Against | None = None
    weapon: str = ""
    words: str = ""

    @property
    def only_if(self) -> OnlyIf:
        return OnlyIf(self.against, self.weapon, self.words)

    @property
    def condition(self) -> "Circumstances":
        return Circumstances(against=self.against, weapon=self.weapon, words=self.words)

    def over(self, other: "Circumstances") -> "Circumstances":
        """These, with the other's where these say nothing. Conditions in words add up."""
        return Circumstances(
            self.moment or other.moment,
            self.time or other.time,
            self.outer_time or other.outer_time,
            self.against or other.against,
            self.weapon or other.weapon,
            both(other.words, self.words),
        )


NONE = Circumstances()


def both(first: str, second: str) -> str:
    """Two conditions as one. Past the limit of length, it grows no more."""
    if second in first or len(first) > limits.NAME_LENGTH:
        return first
    return second if first in second else f"{first}, {second}"


@dataclass
class Said:
    """One clause, with its circumstances taken out of its words."""

    sentence: str
    joiner: str
    start: int
    end: int
    tokens: list[Token] = field(default_factory=list)
    line: str = ""
    given: Circumstances = NONE
    opening: Circumstances = NONE  # Those that come before its first word.
    nearby: Circumstances = NONE  # A neighbour's, for a clause that needs some and has none.
    marks: set[str] = field(default_factory=set)  # Such as "~roll" and "&point".

    @property
    def text(self) -> str:
        return self.sentence[self.start : self.end]

    @property
    def is_setting(self) -> bool:
        """Whether it has circumstances and nothing else."""
        return (self.given != NONE or bool(self.marks)) and only(_NOTHING_MORE, self.line)

    def written(self, first: int, last: int | None = None) -> str:
        tokens = self.tokens[first:last]
        return " ".join(self.sentence[tokens[0].start : tokens[-1].end].split()) if tokens else ""

    def take_condition(self, first: int) -> None:
        """Everything from this word on is a condition."""
        self.given = Circumstances(words=self.written(first)).over(self.given)
        self.tokens = self.tokens[:first]
        self.line = line_of(self.tokens)


def quantity(word: str) -> Quantity | None:
    """What `#-5` or `~2*rank` says. None if it is not an amount, or is past the limit."""
    number, _, source = word[1:].partition("*")
    if not number.lstrip("+-").isdigit() or abs(int(number)) > limits.MODIFIER:
        return None
    if source and source not in tuple(Source):
        return None
    return Quantity(int(number), Source(source) if source else None)


def said_in(sentence: str, pieces: list[Piece], heading: Circumstances) -> list[Said]:
    clauses = [_said(sentence, piece) for piece in pieces]
    own = [each.given for each in clauses]
    carried = heading
    for index, said in enumerate(clauses):
        earlier, following = clauses[:index], clauses[index + 1 : index + 2]
        if said.is_setting and earlier:
            opens = has("and|but|or", said.joiner) and following and not has("and|but", following[0].joiner)
            if not opens:
                for each in _closed_by(said, earlier, last=not following):
                    words = both(each.given.words, own[index].words)  # In the order written.
                    each.given = replace(each.given.over(own[index]), words=words)
                    each.marks |= said.marks
            if not opens and (not following or has("and|but|]", following[0].joiner)):
                continue
        if said.opening.condition != NONE and earlier and not earlier[-1].is_setting:
            carried = replace(carried, against=heading.against, weapon=heading.weapon, words=heading.words)
        if said.given.moment and carried.time and not carried.moment:
            carried = replace(carried, time="", outer_time=carried.time)
        said.given = said.given.over(carried)
        if earlier and earlier[-1].is_setting and (index == 1 or has("and|but", earlier[-1].joiner)):
            said.marks |= earlier[-1].marks & {"&point", "&rank", "~later", "~each"}
        carried = (own[index] if said.is_setting else said.opening).over(carried)
    for index in reversed(range(1, len(clauses))):
        _reach_back(clauses[index - 1], clauses[index], own[index])
    subject = NONE
    for said in clauses:
        # "Your unarmed blows gain +5 Strike and +10 damage" has one subject for both.
        if has("^ (MY|HIS|all)* (@attack|@strike|BLOW) (GAIN|DEAL)", said.line):
            subject = Circumstances(weapon=said.given.weapon)
        elif has("^ (GAIN|DEAL)? a? (#|MORE)", said.line):
            said.given = said.given.over(subject)
        else:
            subject = NONE
    for before, said in pairwise(clauses):
        if not said.nearby.moment and not has("but", said.joiner):
            said.nearby = replace(said.nearby, moment=before.given.moment or before.nearby.moment)
    return clauses


def _closed_by(setting: Said, earlier: list[Said], *, last: bool) -> list[Said]:
    """In "+5 damage, sets them alight (Burning) on a critical", the moment is the effect's alone."""
    if has("[", setting.joiner) and not last:
        return earlier[-1:]
    if setting.given.moment and (since := [*takewhile(lambda each: not has("#", each.line), earlier[::-1])]):
        return since
    return earlier


def _reach_back(before: Said, said: Said, own: Circumstances) -> None:
    """What closes a list may hold for all of it: "−10 Strike and −5 Dodge for three rounds"."""
    if said.opening != NONE or has("but|[|:", said.joiner) or has("^ (ME|MY|ALLY|ALLIES|US)", said.line):
        return
    before.nearby = Circumstances(own.moment, own.time).over(said.nearby)
    if has("@dodge|@parry|@defence", before.line) and not (before.given.time or before.nearby.time):
        before.nearby = NONE  # A defence comes before the hit.
    if said.joiner in (" and", " /") and has("^ a? #", said.line) and before.given.condition == NONE:
        before.given = before.given.over(said.given.condition)
        before.marks |= said.marks & {"&point", "&rank", "~later"}


def _is_only_words(sentence: str, token: Token, before: list[Token]) -> bool:
    """Whether a circumstance is part of a condition: "if you have not moved this round"."""
    word = token.word
    if word[0] not in "~!&" or word == "~plain":
        return False
    line = line_of(before)
    if word[0] == "~":
        lasting = sentence[token.start : token.end].lower().startswith(("for", "until", "last"))
        return has("IF|UNLESS|who", line) and not lasting
    if word[0] == "!":
        return has("(UNLESS|until) END", line)
    if word.startswith("&weapon") and has(_NOT_THE_USERS, line):
        return True
    return word.startswith(("&mobs", "&missiles", "&weapon")) and has(_NOT_A_CHECK, line)


def _said(sentence: str, piece: Piece) -> Said:
    said = Said(sentence, piece.joiner, piece.tokens[0].start, piece.tokens[-1].end)
    for token in piece.tokens:
        word, given = token.word, said.given
        if _is_only_words(sentence, token, said.tokens):
            said.tokens.append(token._replace(word="now"))
        elif word in _MARKS or "&grows" in word:
            said.marks.add(word)
        elif word[0] == "!":
            outer = said.opening.time
            moment = "!critical" if given.moment == "!critical" else word
            said.given = replace(given, moment=moment, time="" if outer else given.time, outer_time=outer)
        elif word[0] == "~":
            said.given = replace(given, time=word)
        elif word.startswith("&weapon:"):
            said.given = replace(given, weapon=word.partition(":")[2])
        elif word[0] == "&":
            said.given = replace(given, against=Against(word[1:]))
        else:
            said.tokens.append(token)
        if not said.tokens:
            said.opening = said.given
    said.line = line_of(said.tokens)
    if found := pattern(_CONDITION).search(said.line):
        # "Dodge rolls against spears gain +5" has its amount inside, and stays as it is.
        rule = "(?! #n) #" if has("# | %", said.line[: found.start()]) else "(?! #n) # | % | REPLY"
        if not found.start() or not has(rule, said.line[found.end() :]):
            said.take_condition(place(said.line, found.start()))
    elif said.text.lower().startswith("having ") or (
        has(_SETTING, said.line) and not only(_NOTHING_MORE, said.line) and not has(_RULE, said.line)
    ):
        said.take_condition(0)
    if not said.tokens:
        said.opening = said.given
    return said
