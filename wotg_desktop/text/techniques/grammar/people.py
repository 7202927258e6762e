"""Working out whom a clause is about, from its words and the clauses before it."""

from dataclasses import dataclass, replace

from wotg_desktop.rules.kung_fu.abilities import Whom
from wotg_desktop.text.techniques.grammar.circumstances import Said, both
from wotg_desktop.text.techniques.wording.patterns import has, line_of, pattern

ENEMIES = ("ATTACKER", "DEFENDER", "TARGET", "FOE", "FOES")
ENEMY = f"({'|'.join(ENEMIES)})"
FRIENDS = {"ALLY": (Whom.ALLY,), "ALLIES": (Whom.ALLIES,), "US": (Whom.USER, Whom.ALLIES)}
FRIENDS["PAIR"] = (Whom.USER, Whom.ALLY)
FRIEND = f"({'|'.join(FRIENDS)})"
STRANGER = "(ANYONE|OTHER|MOBS)"
SOMEONE_ELSE = f"({ENEMY}|{FRIEND}|{STRANGER})"
PERSON = f"(ME|{SOMEONE_ELSE})"
# After one of these, what follows is not simply granted.
DOUBT = (
    "(NOT|LIMIT|ODD|RESIST|UNLESS|INSTEAD|instead|PAY|COSTS|REQUIRES|ONCE|GROWS|either|remove|removes"
    "|removing"
    "|replace|replaces|deny|denies|waive|waives|offset|offsets|eliminate|eliminates|suppress|suppresses"
    "|counts"
    "|count|treat _{0,4} as|treated|choose|pick (#|between|END)|stop|stops|end|ends|difficulty|example"
    "|whether|than"
    "|double|doubles"
    "|doubled|twice|copy|copies|destroy|destroys|break|breaks|absorb|absorbs|OTHER)"
)


@dataclass
class Story:
    """What the text has said so far."""

    other: str = ""  # The last person named who is not the user.
    says_you: bool = False  # So "he" is someone else.
    user_is: str = ""  # "He" or "she", if one came before anyone else was named.
    rolled: bool = False  # It calls for a skill roll, so "a success" may not be a hit.
    moment: str = ""  # The last that was named.
    subject: str = ""  # Of this sentence, so far.

    def follow(self, said: Said) -> None:
        """Take in a clause, and put people in the place of its pronouns. ANYONE stands for "not sure"."""
        if "!he_is_hit" in (said.given.moment, said.nearby.moment):
            moment = "!hit" if self.other in ENEMIES[1:] and not self.user_is else "!struck"
            said.given = replace(said.given, moment=said.given.moment.replace("!he_is_hit", moment))
            said.nearby = replace(said.nearby, moment=said.nearby.moment.replace("!he_is_hit", moment))
        if self.rolled and said.given.moment == "!success":
            said.given = replace(said.given, moment="", words=both(said.given.words, "if the roll succeeds"))
        if has("^ (HE|HIS|THEY)", said.line) and self.moment in ("!hit", "!critical"):
            said.nearby = replace(said.nearby, moment=said.nearby.moment or self.moment)
        self.moment = said.given.moment or self.moment
        self.rolled |= has(
            "(ROLL|MAKE) (a|MY|opposed)* ((?! @attack | @strike | @damage) @|(_w|$) CHI? ROLL)", said.line
        )
        hurts = bool(has("PENALTY|LOSE|LOWER|FEWER|TAKE|%", said.line) or " #-" in said.line)
        if said.given.moment.startswith(("!struck", "!defended")):
            self.other = "ATTACKER"
        elif said.given.moment:
            self.other = self.other or "TARGET"
        elif has("foe|opponent|enemy|target", f" {said.given.words.lower()}"):
            self.other = self.other or "FOE"
        for index, token in enumerate(said.tokens):
            if token.word in ("HE", "HIS", "THEY"):
                person = self._meant(token.word, _gender(said.written(index, index + 1)), hurts)
                owns = token.word == "HIS" and index + 1 < len(said.tokens)
                said.tokens[index] = token._replace(word="MY" if owns and person == "ME" else person)
            elif token.word in (*ENEMIES, *FRIENDS, "ANYONE", "OTHER", "MOBS"):
                self.other = token.word
        said.line = line_of(said.tokens)
        if found := pattern(f"^ (a|all|THIS|this)* <{PERSON}|MY|it>").match(said.line):
            self.subject = "ME" if found[1] in (" MY", " it") else found[1].strip()
        if found := pattern("^ (a|MY)? <OTHER>").match(said.line):
            self.subject = "OTHER"

    def _meant(self, pronoun: str, gender: str, hurts: bool) -> str:
        if not self.other:
            if self.says_you or (pronoun == "THEY" and hurts):
                return "FOE" if hurts else "ANYONE"
            self.user_is = self.user_is or (gender if pronoun != "THEY" else "")
            return "ME"
        if self.says_you or pronoun == "THEY" or self.user_is not in ("", gender):
            return self.other
        if self.user_is:
            return "ANYONE" if hurts or self.other in FRIENDS else "ME"
        if self.other in FRIENDS or self.subject == self.other:
            return self.other
        return self.other if hurts else "ME" if self.subject == "ME" else "ANYONE"


def _gender(written: str) -> str:
    return "she" if {"she", "her", "herself"} & set(written.lower().split()) else "he"


def foe(word: str, said: Said) -> Whom:
    """Which side of an exchange an enemy is on."""
    answering = (said.given.moment or said.nearby.moment).startswith(("!struck", "!defended"))
    return Whom.ATTACKER if word == "ATTACKER" or answering else Whom.TARGET


def enemies_in(said: Said, story: Story) -> list[str]:
    """Those that the clause names, or else the subject of its sentence."""
    return named(ENEMY, said.line) or [each for each in ENEMIES if each == story.subject]


def named(source: str, line: str) -> list[str]:
    return [found[0].strip() for found in pattern(source).finditer(line)]
