"""Cutting a sentence into clauses that each say one thing, keeping lists and conditions whole."""

from typing import NamedTuple

from wotg_desktop.text.techniques.wording.patterns import (
    Token,
    Tokens,
    has,
    line_of,
    only,
    pattern,
    place,
)
from wotg_desktop.text.techniques.wording.vocabulary import ATTACK

_JOINERS = frozenset((",", "and", "or", "but", "/", ":", "[", "]", "—", "-", "PLUS"))
_LISTING = "(,|and|or|/|PLUS)+"
_BEFORE_THING = "(to|on|for)? (MY|HIS|THEY|all|~roll|&)*"
_VERB = "(ADD|GAIN|TAKE|LOSE|LOWER|RAISE|GIVE|DEAL|IGNORE|HEAL|REROLL|DRAIN|STEAL)"
_SUBJECT = "(ME|HE|THEY|it|TARGET|DEFENDER|FOE|FOES|ATTACKER|ALLY|ALLIES|US)"
_CLOSED = "(ROLL|DICE|BONUS|&|~|!|only)*"
# Where one clause runs into the next with no mark between them: the first ends where the capture does.
_RUN_ON = (
    f"^ <(?! IF) ((?! # | @) _)* # ((?! # | @ | IF | against | LIMIT | INSTEAD) _){{0,5}} (@"
    f"|action) {_CLOSED}>"
    f" (# (?! END | round) | % | ({_SUBJECT} (?! ROLL))? {_VERB} (?! by | # END) _ | CHANNEL | COSTS "
    f"| a? MORE (@attack|action))",
    f"^ <((?! # | @) _)* @ DICE? BONUS? # {_CLOSED}> (@ DICE? BONUS? # | %)",
    f"^ <(IF|against) {_SUBJECT}? (?! {_VERB} | {_SUBJECT}) ((?! #) _)+?>"
    f" ({_SUBJECT}? {_VERB} (a|ME)? (#|MORE) | (?! #n) #)",
    f"^ <(with|in|on|at|from|under|during|like|by|through) (a|#1|MY|this)? (_w|STUFF|CHI|$|scene){{1,4}}?>"
    f" ((ME|MY? {ATTACK})? {_VERB}|ME (ROLL|is))",
    "^ <% (TARGET|FOE)? !> (# | %)",
    f"^ <((?! IF) _)* # ((?! IF) _)* @ {_CLOSED}> IF {_SUBJECT} {_VERB} a? (?! #n) #",
)

# An opening phrase, and the rest of its clause.
_ACROSS_A_COMMA = (("^ DOING @ END", "#"), ("^ by PAY", "KEEP"), ("^ INSTEAD (ROLL|USE)? @ END", "USE|ROLL"))


class Piece(NamedTuple):
    joiner: str  # The marks and words that stand before it, as a line.
    tokens: list[Token]


def clauses_of(tokens: Tokens) -> list[Piece]:
    pieces: list[Piece] = []
    cut = _cut(tokens)
    for index, piece in enumerate(cut):
        if pieces and (link := _link(pieces[-1], piece, cut[index + 1 : index + 6])) is not None:
            gap = (pieces[-1].tokens[-1].end, piece.tokens[0].start)
            pieces[-1].tokens.extend([*(Token(word, *gap) for word in link.split()), *piece.tokens])
        else:
            pieces.append(piece)
    return [part for piece in pieces for part in _run_on(piece)]


def _cut(tokens: Tokens) -> list[Piece]:
    pieces = [Piece("", [])]
    for token in tokens:
        if token.word not in _JOINERS:
            pieces[-1].tokens.append(token)
        elif pieces[-1].tokens:
            pieces.append(Piece(f" {token.word}", []))
        else:
            pieces[-1] = Piece(f"{pieces[-1].joiner} {token.word}", [])
    return [piece for piece in pieces if piece.tokens]


def _link(first: Piece, second: Piece, later: list[Piece]) -> str | None:
    """The word that joins two pieces into one clause, or None if they are two."""
    before, after = line_of(first.tokens), line_of(second.tokens)
    word = "OR" if has("or", second.joiner) else "AND"
    if second.joiner == " :":
        labelled = only("@ DICE? BONUS?", before) and only(f"# DICE? {_CLOSED} ((IF|against) _*)?", after)
        return "" if labelled or only("CHANNEL COSTS?|KEEP|COSTS|REQUIRES", before) else None
    if second.joiner == " [" and only("CHANNEL", before) and has("^ #n", after):
        return ""
    if second.joiner == " ," and any(
        has(one, before) and has(other, after) for one, other in _ACROSS_A_COMMA
    ):
        return ""
    if not only(_LISTING, second.joiner) or (second.joiner == " ," and only("(@melee|@ranged) only", after)):
        return None
    in_condition = has("(IF|UNLESS|against|# _* ROLL MAKE? to (?! @)) ((?! #) _)* END", before) and not has(
        ",", second.joiner
    )
    if in_condition and not has(f"# | % | {_VERB} | REPLY | MORE", after):
        return word
    if has("(@|DOING @) (ROLL|DICE)* END", before) and has(f"^ {_BEFORE_THING} @", after):
        if has("#|REROLL", before):
            ends = (
                f"^ {_BEFORE_THING} @ {_CLOSED}"
                " ((for|on|of|with)? (a|all|MY|~roll|THIS)+ (@attack|@strike|BLOW|ROLL) (~|only)*)?"
                f" (END|IF|against|UNLESS|by #s|(to|for) (ALLY|ALLIES|US))"
            )
            return word if has(ends, after) else None
        listed = second.joiner != " ," or any(has("and|or", piece.joiner) for piece in later)
        head = f"({_SUBJECT}|{_VERB}|MY|HIS|'s|all|a|BONUS|PENALTY|to|on|~|!|&|@|ROLL|AND|OR)+"
        return word if listed and only(head, before) else None
    if has("(with|USE|against) a? = ((AND|OR) a? =)* END", before) and only("a? = only?", after):
        return word
    if has("% END", before) and has("^ %", after) and (not has("!", before) or not has("!", after)):
        return word
    if has("(#n|a) POINT? of? ($|CHI|all|JOSS)+ END", before) and has(
        "^ (#n|a) POINT? of? ($|CHI|all|JOSS)", after
    ):
        return word
    if has("REROLL (#n|a)? DICE? END", before) and has("^ (SET|round)", after):
        return word
    if has("$ END", before) and has("^ $ (CHI|breath)? (~|!)* END", after):
        return word
    return None


def _run_on(piece: Piece) -> list[Piece]:
    parts = []
    while len(piece.tokens) > 2:
        line = line_of(piece.tokens)
        found = next(filter(None, (pattern(source).match(line) for source in _RUN_ON)), None)
        if not found:
            break
        cut = place(line, found.end(1))
        parts.append(Piece(piece.joiner, piece.tokens[:cut]))
        piece = Piece(" ,", piece.tokens[cut + (piece.tokens[cut].word == "IF") :])
    return [*parts, piece]
