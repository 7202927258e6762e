"""Folding phrases into single words: amounts, people, moments, durations, conditions and lists.

This adds marks to those of the vocabulary: `!` a moment, `~` a duration, and `&` a condition that the app
checks or a way in which an amount grows.
"""

import re

from wotg_desktop.text.techniques.wording.paraphrases import PARAPHRASES, Row
from wotg_desktop.text.techniques.wording.patterns import Token, line_of, pattern, place
from wotg_desktop.text.techniques.wording.vocabulary import ATTACK

_OWNER = "(MY|HIS|THEY)"
_SOMEONE = "(TARGET|DEFENDER|FOE|FOES|ATTACKER|ALLY|ALLIES|ANYONE|OTHER|MOBS)"
_ENEMY = "(TARGET|DEFENDER|FOE|FOES|ATTACKER|ANYONE)"
_SELF = "(ME|HE|HIS)"
_STOP = "(?= , | ] | [ | : | and | but | ~ | END)"
_GUARD = "(@parry|@dodge|@defence|stop|stops|RESIST)"
_WORKS = "(LAND|beats|wins|works|is successful)"
_MARGIN = "(by (a margin of|LIMIT)? <#n|ODD> POINT? (or (MORE|better))?)?"
_WHOSE = f"(a|all|{_OWNER})? (incoming|@melee|{_ENEMY} 's?)?"
_IT = "(it|this|technique|stance|guard|effect|form|this (technique|stance|effect|form))"
# The app checks one thing, so a list of them stays as words.
_ALONE = (
    "(?! (,|and|or|/)+ a? (=|MOBS|MISSILES) (END|,|and|or|only|]|~) | ,? (and|or|/) a? (OTHER|_w (END"
    "|,|FOE|FOES|@attack)))"
)
_ROUNDS = "(for|LASTS :? (for|of)?)"


def _multiple(times: str, amount: str) -> str:
    return f"#{'2' if times in ('twice', 'double') else times[1:]}*{amount.partition('*')[2]}"


def _weapons(thing: str) -> str:
    return f"#1*weapon_{thing[1:].replace('initiative', 'speed')}"


def _defended(*parts: str) -> str:
    """`!defended`, with the defence, what it stops and the margin, each after a colon."""
    said = " ".join(parts).replace("@ranged", "MISSILES")
    details = [each for each in ("parry", "dodge", "mobs", "missiles") if each in said.lower()]
    if "parry" in details and "dodge" in details:
        details = details[2:]
    return "IF ODD" if "ODD" in said else ":".join(("!defended", *details, *re.findall("[0-9]+", said)))


# Each is a word that must be there (which keeps this quick), a pattern, and what takes its place.
# `{0}` is the first capture, and `{0.bare}` is that without its mark. They apply in this order.
_LABELS: tuple[Row, ...] = (
    (
        ":",
        "<^|,|/|[|]|-|—> (effect|effects|benefit|benefits|description|desc|mechanics|mechanic|rules|rule"
        "|system"
        "|reflexive|supplemental|buff|debuff|utility|passive|active|result|note|notes|text|summary|special"
        "|offense|offence|offensive|stance|technique) :"
        " (?= _)",
        "{0}",
    ),
)
_AMOUNTS: tuple[Row, ...] = (
    ("'s", "ME 's", "MY"),
    ("BONUS", "<$> CHI? 's? BONUS | CHI BONUS (for|of|[) <$> CHI? ]?", lambda a, b: f"#1*{(a or b)[1:]}"),
    ("FAVOURED", "FAVOURED (CHI|colour|color|element)* 's? BONUS", "#1*favoured"),
    ("rank", f"(per|for all|/) (POINT of|level of)? {_OWNER}? rank (ME GAIN)?", "&rank"),
    ("rank", "rank (?! #n | ODD)", "#1*rank"),
    (
        "weapon",
        f"<ADD|LOWER|by|EQUAL> ({_OWNER}? weapon 's? <@> BONUS?|<@> BONUS? of MY weapon) (?! by | ROLL | #)",
        lambda verb, a, b: f"{verb} {_weapons(a or b)}",
    ),
    (
        "weapon",
        f"<@> BONUS? of {_OWNER} weapon (?= is? ADD | to) | weapon 's? <@> BONUS? (?= is? ADD | to)",
        lambda a, b: _weapons(a or b),
    ),
    ("*", f"{_SOMEONE} 's #s | THEY #s", "ODD"),
    ("HIS", f"<HE _ a? {_SOMEONE} _{{0,4}} HE ADD> HIS <#s>", "{0} {1}"),
    ("HIS", f"<{_SOMEONE} (?! ME) _{{0,6}} ((?! ME | MY) _){{0,14}}> HIS #s", "{0} ODD"),
    ("*", "(MY|HIS) (full|current)? <#s>", "{0}"),
    ("[", "<#s> [ (currently|at present|EQUAL)? (?! #s) # ]", "{0}"),
    ("*", "<twice|double> <#s>", _multiple),
    ("*", "<#> (x|times) <#s>", _multiple),
    ("*", "<#s> (x|times) <#n>", lambda amount, times: _multiple(times, amount)),
    ("*", "PLUS <#s>", lambda amount: f"#+{amount[1:]}"),
    ("*", "(-|minus) <#s>", lambda amount: f"#-{amount[1:]}"),
    ("as", "(?= count | counts) _ as a? <@> BONUS END", "is ADD to {0}"),
    ("as", "as a? <BONUS|PENALTY>", "{0}"),
    ("minus", "minus <#n>", "#-{0.bare}"),
    ("[", "[ <#> ]", "{0}"),
    ("single", "a? single | #1 single", "#1"),
    (
        "",
        "(per|for all|/) (POINT of? $? CHI?|$? CHI POINT?|$) "
        " (who? ME? (PAY|PUT (?= into)) ((on|into) (it|this technique?))?)?"
        " (?! of | MORE)",
        "&point",
    ),
    ("all", "^ all (POINT (of $? CHI?)?|$? CHI POINT?) (ME? PAY)? (?= GIVE | ADD | HEAL | RAISE)", "&point"),
)
_PEOPLE: tuple[Row, ...] = (
    ("ALLIES", "#1 of (MY|HIS) ALLIES", "ALLY"),
    ("", f"all? (MY|HIS|a|#1|this)? (chosen|nearby|adjacent|willing|touched)? <{_SOMEONE}> (of MY"
     f" choice)?", "{0}"),
    ("", "<ALLY|ALLIES|ANYONE> (who|whom)? (ME|HE) (touch|touches|choose|chooses|name|pick)", "ALLY"),
    ("ALLIES", "ALLIES (nearby|(in|within) (sight|earshot|reach)|who (see|hear) (ME|it))", "ALLIES"),
    ("ALL", f"<ALLY|ALLIES> (who is)? (in|within) ((MY|same)? (reach|range|zone|area)"
     f"|_ _? (yards|feet|paces|range))"
     f" (of {_SELF})?",
     "{0} ~near"),
    ("UNLESS", f"(US|ALLIES) ,? [? (UNLESS|but NOT?) {_SELF} ]? {_STOP}", "ALLIES"),
    ("ALLIES", f"{_SELF} and ALLIES | ALLIES and {_SELF} | ALLIES ,? including {_SELF} ,?", "US"),
    ("", f"{_SELF} or (to|from|on)? (ALLY|ANYONE|MORE) | ALLY or {_SELF}", "ALLY"),
    ("ALLY", f"{_SELF} and ALLY", "PAIR"),
    ("", f"{_ENEMY} who? (hit|LAND a BLOW on|@strike|touches|WOUND) {_SELF}", "ATTACKER !struck"),
    ("", f"{_ENEMY} who? ((try|tries|trying|ROLL) to (hit|{ATTACK})|@attack) {_SELF} (?! _ MISS)",
     "ATTACKER"),
    ("by", f"({_ENEMY}|(a|all) (ME|person|creature)) who? is? (hit|struck) (by|with)"
     f" (it|this ({ATTACK}|technique)?)", "TARGET !hit"),
    ("", f"{_ENEMY} who? (ME (hit|@strike|WOUND)|is? (hit|struck) (by (it|this|{_SELF}) {ATTACK}?)?)"
     " (?= TAKE | LOSE | is | GAIN | % | ROLL | NOT | catches)", "TARGET !hit"),
    ("", f"{_ENEMY} who? (tries to|trying to)? @defence (against (it|(this|MY)? {ATTACK}))? (?= ROLL | TAKE"
     " | LOSE | GAIN | is | DEAL)", "DEFENDER"),
    ("", f"{_ENEMY} who? ((tries|trying|ROLL) to)? <@parry|@dodge> against? (it|(this|MY) {ATTACK})"
     " (?= ROLL | TAKE | LOSE | GAIN | is | DEAL)", "DEFENDER DOING {0}"),
    ("", f"<{ATTACK}> ROLL? (who is)? (MAKE|aimed|directed|targeting)? (at|against|on) {_SELF} (?! _ 's)",
     "{0} ATTACKER"),
    ("who", f"<{ATTACK}> who (hit|@strike|TARGET|LAND on) {_SELF}", "{0} ATTACKER"),
    ("REQUIRES", f"<{_ENEMY}> REQUIRES (?= LOWER | TAKE | LOSE | ROLL #)", "{0}"),
    ("hit", f"{_ENEMY} who? ME hit END", "TARGET !hit"),
    ("@attack", f"{_ENEMY} who? ME @attack END", "TARGET"),
    ("targeting", f"<{ATTACK}> targeting {_SELF}", "{0} ATTACKER"),
    ("incoming", f"incoming <{ATTACK}>", "{0} ATTACKER"),
    ("to", "to @damage ME (?! _)", "to @damage ATTACKER"),
    ("to", "to (hit|@strike|@attack) ME | to is (hit|struck)", "to @attack ATTACKER"),
    ("IF", "<#|PENALTY|DICE|@strike> IF (THEY|HE)? (@attack|(try|trying|ROLL) to (hit|@attack|@strike)) ME",
     "{0} to @attack ATTACKER"),
    ("against", f"against (ME|HE|HIS {_STOP})", "ATTACKER"),
)  # fmt: skip
_MOMENTS: tuple[Row, ...] = (
    ("CRITICAL", f"(on|with|after|IF (ME|HE|it|(this|MY)? {ATTACK})? (is|score|scores|ROLL|GAIN|LAND"
     f"|hit with)?)"
     " (a|all)? CRITICAL hit? (?! failure)", "!critical"),
    ("CRITICAL", "(as|to) (a|MY|its)? CRITICAL (effect|effects|option) | CRITICAL (effect|effects) :? "
     "| ^ a? CRITICAL :?",
     "!critical"),
    ("HE", "IF HE is (hit|struck)", "!he_is_hit"),
    ("", f"(IF|after) {_SELF}? is (hit|struck|WOUND) | IF {_WHOSE} ({ATTACK}|it|{_ENEMY}) (hit|@strike) ME"
     f" | IF {_SELF} ODD? TAKE (@damage|a hit) | IF struck", "!struck"),
    ("MISS", f"(IF|after) (?! MY) {_WHOSE} <MOBS 's?|@ranged>? ({ATTACK} ATTACKER?|{_ENEMY}|THEY|<MISSILES"
     f"|MOBS>) MISS {_SELF}? {_MARGIN}",
     _defended),
    ("", f"^ (a|all)? successful? <{_GUARD}> (against? a? <MOBS|MISSILES>|{_WHOSE} {ATTACK})? {_MARGIN}"
     " (?= (GIVE|allow|allows|lets|GAIN) ME? (to? MAKE)? a? free? REPLY)", _defended),
    ("successful", f"^ (a|all)? successful <{_GUARD}> (?= GIVE | allow | allows | lets | GAIN)", _defended),
    ("REPLY", f"(to|against|^) (a|all) {ATTACK} who? ME successful? <{_GUARD}> {_MARGIN}", _defended),
    ("MISS", f"(against|on) {_ENEMY} who MISS ME?", "!defended"),
    ("REPLY", f"REPLY on a? <@parry|@dodge> {_STOP}", lambda guard: f"REPLY {_defended(guard)}"),
    ("beat", f"IF {_WHOSE} {ATTACK} ((fail|fails) to|DEAL NOT) beat MY <{_GUARD}>", _defended),
    ("MISS", "IF it MISS (?= ,? ME REPLY)", "!defended"),
    ("MISS", "REPLY IF MISS", "REPLY !defended"),
    ("MISS", "(IF|after) ME is MISS", "!defended"),
    ("", f"(IF {_SELF} successful?|(after|on|following) (a|all|{_SELF})? successful|after (a|all|{_SELF})?"
     f"|on (a|all) (?= {_GUARD} by)|IF (MY|HIS|a)? (?= {_GUARD} {_WORKS}))"
     f" <{_GUARD} ((or|/) {_GUARD})?> {_WORKS}? against? {_WHOSE} <MOBS|MISSILES|@ranged>? 's?"
     f" ({ATTACK} ATTACKER?)? ((from|by|of) a? <MOBS|{_ENEMY}>)? successful? {_MARGIN} ~plain?", _defended),
    ("successful", f"<@damage ROLL?> of a successful {ATTACK}", "{0} !hit"),
    ("", f"(on|with|after) (a|all)? (successful|STANDARD)* hit | (on|with|after) (a"
     f"|all)? successful {ATTACK}"
     f" | IF (ME|HE|it|this|(this|MY|HIS|a)? {ATTACK}) (successful?"
     f" (hit|LAND (a (hit|BLOW))?|@strike (?= TARGET"
     f" | FOE)|DEAL @damage to?) ((TARGET|FOE) (?! LOSE | TAKE | is | %))?|is successful)"
     f" (with (it|this {ATTACK}?))? ~plain? (?! by)"
     f" | ^ (a|all)? ((successful|STANDARD)? hit|successful {ATTACK}) (:|(?= % | DEAL))"
     " | IF (TARGET|FOE) is (hit|struck)", "!hit"),
    ("", "(on|with) (a|all)? STANDARD? success | on STANDARD (?= END | , | ]) | IF successful"
     " | only? (a|all)? STANDARD? (success|hit) (is (enough|sufficient|REQUIRES|all it TAKE)|suffices) (to"
     "|for)"
     " | (it|ME)? (only? REQUIRES only?|only)? (a|all)? STANDARD (success|hit (?= to | EQUAL | :))"
     " (to|EQUAL)?"
     " | NOT (REQUIRES|REQUIRES for)? a? CRITICAL (is? REQUIRES|necessary)? (?= , | ] | END) | per hit",
     "!success"),
)  # fmt: skip
_DURATIONS: tuple[Row, ...] = (
    ("", "^ (after|before) ((ME GAIN?)? (ROLL|@attack) (MY? (DICE|@initiative|@attack))?|DICE (fall|is ROLL)"
     "|@initiative (is ROLL)?) (?= , | END)",
     "~plain"),
    ("once", "only? once (per|a|all) round", "~once"),
    ("", "only? (once|twice) (per|a|all) (scene|@fight|day|session)", ", ONCE ,"),
    ("round", f"(for|per) all? (consecutive|successive)? round (who? ME? KEEP {_IT}? (up|going)?"
     f"|{_IT} (is KEEP up?|LASTS)|in a row) | for all (consecutive|successive)? round", "GROWS"),
    ("round", "(all|per|a) round ,? [? cumulative ]? | cumulative (all|per) round", "GROWS"),
    ("RAISE", ",? (who|and)? RAISE by <#> MORE? DICE? (all|per) round ,? LIMIT (of|at)? <#> @? DICE?",
     lambda step, most: f"&grows:{most.lstrip('#+')}:{step.lstrip('#+')}"),
    ("GROWS", "GROWS (,|[)? LIMIT (of|at|:)? <#> (MORE|BONUS)? @? DICE? ]?",
     lambda most: f"&grows:{most[1:].lstrip('+')}"),
    ("IF", f"for? IF ({_OWNER}? {_IT} (is (KEEP up?|active|up|in effect|CHANNEL)|LASTS)"
     f"|{_SELF} (KEEP|CHANNEL) {_IT}? (up|going)? ({_STOP}|(?= {_SELF} | ADD | GAIN | #))"
     "|active|in this? stance)", "~kept"),
    ("", f"(IF|after|once) {_IT} (ends|expires|wears off)", "~later"),
    ("LASTS", "for LASTS (?! of)", "~kept"),
    ("end", "at end of all round", "LATE ~each"),
    ("round", "at (end|close) of this? round | [ end of round ]", "LATE"),
    ("round", "(as|IF) round (closes|ends)", "LATE"),
    ("until", f"until ((start|beginning) of)? {_OWNER}? next (round|action)", "~1"),
    ("until", "until end of next round", "~2"),
    ("round", f"({_ROUNDS} next?)? (as many round as|a number of round EQUAL|round EQUAL) <#n|#s>",
     "~{0.bare}"),
    ("round", f"({_ROUNDS}|over|during) (next|following)? <#n|#s> (full|MORE)? round (?! longer | MORE "
     f"| FEWER)", "~{0.bare}"),
    ("round", "[ <#n> round ]", "~{0.bare}"),
    ("round", "<^|,|/|@|!|%> <#n> round (?= END | , | ])", "{0} ~{1.bare}"),
    ("round", "[ full? round ]", "~1"),
    ("scene", "[ #1? scene ] | , #1? scene END", "~scene"),
    ("round", f"((for|on|in|during|until (end|start|beginning) of|until|at (start|end) of)? {_OWNER}?"
     f" ({_ENEMY} 's)? (next|following) round)", "~later"),
    ("round", "(for|during|in|throughout|until|LASTS :? (for|until)?)? (rest|remainder|end"
     "|LASTS) of (this|current)? round"
     f" | ({_ROUNDS}|during|throughout) (a|this|all)? (full|current)? round | in? this round"
     f" | round long"
     " | until this? round (ends|is over|closes) | until round 's? end", "~1"),
    ("", "(for|during|throughout|until|LASTS :? (for|until)?)? (rest|remainder|end"
     "|LASTS) of this? (scene|@fight)"
     f" | ({_ROUNDS}|throughout) (a|this|all|#1)? full? scene | (this|all) scene long?"
     f" (?! ROLL | SKILL | action | @) | scene long"
     f" | this @fight (?! ROLL)"
     " | until (scene|@fight) (ends|is over) | LASTS :? for? (a|all)? @fight", "~scene"),
    ("round", "(per|all|a) round (?! of)", "~each"),
    ("#1", f"<^|,|[> for? #1 ({ATTACK}|ROLL) only? (?= END | , | ])", "{0} ~roll"),
    ("", f"<to|on|of|for|against|from> ({_OWNER}|all)? (#1|next|first) (?= @ | = | BLOW | ROLL | SKILL)",
     "{0} ~roll"),
    ("#1", f"^ #1 (?= ({ATTACK}|@ (or @)? ROLL) (ATTACKER|GAIN|TAKE|is|hit))", "~roll"),
    ("next", "(next|first) (?= @ | = | BLOW | ROLL)", "~roll"),
    ("who", f"<against|on|to|for|from> who (?= {ATTACK} | ROLL | @damage)", "{0} this"),
    ("this", f"this (?= {ATTACK} | ROLL)", "~roll THIS"),
    ("LASTS", f"LASTS :? for? (#1|a) ({ATTACK}|ROLL|action)", "~roll"),
)  # fmt: skip
_CONDITIONS: tuple[Row, ...] = (
    ("to", "<# (BONUS|PENALTY|to|on|from|MY)* @ ROLL?> to (?= (GAIN|ADD|DEAL) a? #)", "{0} and"),
    ("REPLY", "^ REPLY (?= : _* #)", "ODD"),
    ("hit", "to (~roll)? hit", "to @attack"),
    ("MOBS", "^ MOBS (?= (TAKE|GAIN|is|ROLL) _{1,6} ATTACKER | ATTACKER)", "ATTACKER &mobs"),
    ("ATTACKER", f"(@ranged {ATTACK}|MISSILES) ATTACKER", "@attack ATTACKER &missiles"),
    ("or", f"<# POINT? @?> or <MORE|FEWER|better|higher> {_STOP}", "{0} OR {1}"),
    ("ATTACKER", f"(=|@melee) weapon? {ATTACK} ATTACKER", "ODD"),
    ("@ranged", f"<as|for|INSTEAD> (a|all|MY)? @ranged {ATTACK} {_STOP}", "{0} @ranged"),
    ("@ranged", f"<against|@parry|@dodge> (a|all)? @ranged ({ATTACK}|weapon)", "{0} MISSILES"),
    ("@ranged", f"against @ranged (?= only? {_STOP})", "against MISSILES"),
    ("MOBS", "only? (against|(IF ME? (@attack|fighting|facing|@fight))|IF (TARGET|FOE) is)"
     f" MOBS only? (?! who) {_ALONE}", "&mobs"),
    ("MOBS", "<@damage DICE?|@strike|@attack> (to|on)? MOBS only?", "{0} &mobs"),
    ("MOBS", "only (works|work|ADD) (on|against) MOBS END", "&mobs"),
    ("regardless", "<~|!> regardless (?= , | END)", "{0}"),
    ("MOBS", "[ MOBS only ] | , MOBS only END", "&mobs"),
    ("MISSILES", f"only? against (a|all)? MISSILES ((and|or) MISSILES)? only? {_ALONE}", "&missiles"),
    ("MISSILES", "<(to|on|IF) (@parry|@dodge)> (a|all)? MISSILES only?", "{0} &missiles"),
    ("", f"only? (with|USE|wielding|IF {_SELF}? is? (USE|wield|wields|wielding|KEEP|armed with|fighting with?"
     f"|@fight with?|@attack with?)?) (a|all|{_OWNER})? <=|@ranged (?= weapon)> weapon? only? (?! or "
     f"| / | 's | is) {_ALONE}",
     "&weapon:{0.bare}"),
    ("", f"<=|@ranged> weapon? (?= {ATTACK} | @damage | @parry) | <=|@ranged> weapon? only",
     lambda a, b: f"&weapon:{(a or b)[1:]}"),
    ("!", "<!> in (@melee scene?|close scene) (?= , | ME | TAKE | is | LOSE | END)", "{0}"),
    ("at", f"<with (a|#1) ({ATTACK} ROLL?|ROLL)> at (?= a? #)", "{0} and"),
    ("@melee", f"@melee (?= {ATTACK} | @damage)", "all"),
    ("IF", f"IF {_SELF}? <@attack|@parry|@dodge|@defence> (?= , | and | ~ | & | END)", "DOING {0}"),
    ("@", "<@> [ (?! # | only | IF | against | & | ~ | ! | LIMIT | NOT) _ ] (?= INSTEAD | as | ROLL "
     "| for | to)", "{0}"),
)  # fmt: skip
_ROWS = (*_LABELS, *_AMOUNTS, *PARAPHRASES, *_PEOPLE, *_MOMENTS, *_DURATIONS, *_CONDITIONS)


class _Capture(str):
    @property
    def bare(self) -> str:
        return self[1:]


def folded_phrases(tokens: list[Token]) -> list[Token]:
    line = line_of(tokens)
    for needed, source, rewrite in _ROWS:
        if needed not in line or not (matches := [*pattern(source).finditer(line)]):
            continue
        for found in reversed(matches):
            parts = [_Capture((part or "").strip()) for part in found.groups()]
            words = (rewrite.format(*parts) if isinstance(rewrite, str) else rewrite(*parts)).split()
            first, last = place(line, found.start()), place(line, found.end())
            # Words that stay keep their own places in the text.
            while len(words) > 1 and last - first > 1 and tokens[first].word == words[0]:
                first, words = first + 1, words[1:]
            start, end = tokens[first].start, tokens[last - 1].end
            tokens[first:last] = [Token(word, start, end) for word in words]
        line = line_of(tokens)
    return tokens
