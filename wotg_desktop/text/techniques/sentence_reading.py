"""Going through one sentence clause by clause, and noting what each is found to say."""

import re
from itertools import takewhile

from msgspec.structs import replace

from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.abilities import Ability, Afflict, DrainChi, Modify, OnlyIf, Whom
from wotg_desktop.text.techniques import prices
from wotg_desktop.text.techniques.doubts import hangs_on
from wotg_desktop.text.techniques.findings import Finding
from wotg_desktop.text.techniques.grammar.circumstances import Said, quantity, said_in
from wotg_desktop.text.techniques.grammar.clauses import clauses_of
from wotg_desktop.text.techniques.grammar.people import PERSON, SOMEONE_ELSE, Story
from wotg_desktop.text.techniques.headings import CHOICE, Heading
from wotg_desktop.text.techniques.kinds.afflictions import (
    damage_each_round,
    read_condition,
    read_effects,
)
from wotg_desktop.text.techniques.kinds.bonuses import read_bonus
from wotg_desktop.text.techniques.kinds.powers import read_power
from wotg_desktop.text.techniques.kinds.weapons import own_weapon
from wotg_desktop.text.techniques.timing import timed
from wotg_desktop.text.techniques.wording.patterns import Token, has, line_of, only, pattern, place
from wotg_desktop.text.techniques.wording.sentences import tokens_of

# What an ability cannot hold, so that its clause is a reminder too.
_LEFT_OVER = "range|yards|until|(REPLY|MORE @attack) _* #"
_REQUIREMENT = (
    "^ (ME|it|this|technique)* (REQUIRES (is|USE|wield|wielding|KEEP|GAIN|a|:)* <=> weapon?"
    "|REQUIRES is (?! USE | declared | activated | PAY | shouted | spoken | announced | learned | bought) _+)"
    "|^ (TARGET|FOE) REQUIRES is _+|^ (it|this|BONUS|technique)+ (only ADD|ADD only) _+"
)


def _limits_all(said: Said) -> bool:
    """ "Only while mounted" limits the technique. "If you fail you fall" is a rule of its own."""
    words = said.given.words.lower()
    short = re.fullmatch(r"(?:if|when|while)(?: \w+){1,3}", words)
    return not words or bool(
        short
        or has("^ only", said.line)
        or re.match(r"only|.* only$|against|vs|provided|as long|so long|unless|except|not ", words)
    )


class SentenceReading:
    def __init__(self, text: str, story: Story, cost: Cost, heading: Heading) -> None:
        self.text, self.story, self.cost, self.heading = text, story, cost, heading
        self.found: list[Finding] = []
        self.doubted = False  # An earlier clause may govern the next ones, and was not understood.

    def read(self, tokens: list[Token]) -> list[Finding]:
        line = line_of(tokens)
        if self.heading.unsure or has(CHOICE, line):
            return [Finding(0, len(self.text), 0, f"{line} ODD")]
        self.story.subject = self.heading.subject
        if weapon := own_weapon(line):
            last = place(line, weapon[2])
            last += last < len(tokens) and tokens[last].word == "]"
            time = next((token.word for token in tokens[: last + 1] if token.word[0] == "~"), "")
            self.found.append(Finding(0, tokens[last - 1].end, 0, line, True, [weapon[0]], time))
            tokens = tokens[last:]
        clauses = said_in(self.text, clauses_of(tokens), self.heading.given)
        if clauses and self.heading.subject:
            clauses[0].joiner += " :"
        for said in clauses:
            self.story.follow(said)
            self._clause(said)
        self._settings(clauses)
        return self.found

    def _clause(self, said: Said) -> None:
        last = self.found[-1] if self.found else None
        finding = Finding(said.start, said.end, 0, said.line + "".join(f" {mark}" for mark in said.marks))
        self.found.append(finding)
        finding.channel = prices.channel_in(said)
        finding.cost = None if finding.channel else prices.cost_in(said)
        if finding.channel or finding.cost or (last and last.channel and prices.explains_channel(said)):
            finding.understood = True
            return
        if said.is_setting or (last and self._adds_to(last, said)):
            finding.understood = not said.is_setting
            return
        self._paid_for(said, finding)
        previous = next((each for each in reversed(self.found[:-1]) if each.line), None)
        bonuses = [each for each in previous.abilities if isinstance(each, Modify)] if previous else []
        abilities = [] if self._is_doubted(said, previous) else self._abilities(said, bonuses)
        results = [timed(ability, said, self.cost) for ability in abilities]
        if results and all(results):
            finding.understood = not has(_LEFT_OVER, said.line) or has("(in|within) _? range", said.line)
            finding.understood &= "~near" not in said.marks
            finding.vague = "~slang" in said.marks and not said.given.moment
            finding.abilities = [each[0] for each in results if each]
            finding.time = next((each[1] for each in results if each and each[1]), "")
            finding.unnamed = not has(f"{PERSON}|MY|TAKE", said.line) and not self.story.subject
            self._choice(said, previous, finding)
            return
        finding.cost = None
        if has("^ (for all|per|instead|depending|IF|UNLESS)", said.line) or re.match(
            r"(?i)only (?:if|when|while|against|with)\b", said.text
        ):
            self._doubt(previous, finding)
        self.doubted |= has(
            "(?! #n) # _* @|@ _* (?! #n) #|GAIN #n @|PAY|LOSE _* (CHI|JOSS|$|action)|for #n _? (CHI|JOSS|$)",
            said.line,
        )
        self.doubted |= bool(said.marks & {"&point", "&rank"})
        if not has(SOMEONE_ELSE, said.line) and self.story.subject in ("", "ME"):
            finding.loose_time = said.given.time
        if found := pattern(_REQUIREMENT).fullmatch(said.line):
            finding.understood = True
            finding.only_if = OnlyIf(weapon=found[1][2:]) if found[1] else OnlyIf(words=said.written(0))

    def _abilities(self, said: Said, previous: list[Modify]) -> list[Ability]:
        return (
            read_power(said, self.story)
            or [*read_bonus(said, self.story, previous)]
            or read_effects(said, self.story)
            or read_condition(said, self.story)
        )

    def _paid_for(self, said: Said, finding: Finding) -> None:
        """In "Spend 2 Gold to gain +10 Strike", the price is the technique's own, unless that is another."""
        found = pattern("ME? PAY <(?! to) _>+? to").match(said.line)
        if not found:
            return
        count = place(said.line, found.end())
        tokens = said.tokens[: count - 1]
        price = prices.cost_in(Said(self.text, "", said.start, tokens[-1].end, tokens, line_of(tokens)))
        if price and not has("MORE", found[0]) and prices.covers(self.cost, price):
            said.tokens = said.tokens[count:]
            said.line = line_of(said.tokens)

    def _is_doubted(self, said: Said, previous: Finding | None) -> bool:
        if (
            previous
            and previous.cost
            and not prices.covers(self.cost, previous.cost)
            and has("PAY", previous.line)
        ):
            previous.understood, previous.cost, self.doubted = False, None, True
        if previous and not (previous.understood or previous.abilities) and hangs_on(said, previous.line):
            self.doubted = True
            return True
        return self.doubted and not (has("but|and", said.joiner) and has("^ (ME|MY)", said.line))

    def _adds_to(self, last: Finding, said: Said) -> bool:
        """Whether the clause only says more about the ability before it."""
        ability = last.abilities[-1] if last.abilities else None
        if isinstance(ability, Afflict) and (damage := damage_each_round(said)):
            rounds = ability.rounds or (quantity(said.given.time) if said.given.time else None)
            last.abilities[-1] = replace(ability, damage=damage, rounds=rounds)
            return True
        if isinstance(ability, DrainChi) and only(
            f"who? ME? (GAIN|REGAIN|KEEP) (it|same amount|as much|{SOMEONE_ELSE})? (for? ME)?"
            "|ME? ADD (it|who) to MY (CHI|pool)*|GIVE it to ME",
            said.line,
        ):
            last.abilities[-1] = replace(ability, steals=True)
            return True
        return False

    def _choice(self, said: Said, previous: Finding | None, finding: Finding) -> None:
        """ "+5 Strike or +10 damage" gives neither, as the app would give both."""
        if not (has("or", said.joiner) and previous):
            return
        firsts, seconds = previous.abilities, finding.abilities
        alike = (
            a.only_if == b.only_if and (a.when is b.when or not said.given.moment)
            for a in firsts
            for b in seconds
        )
        if all(alike):
            self._doubt(previous, finding)

    def _doubt(self, *findings: Finding | None) -> None:
        for each in filter(None, findings):
            each.leave_as_words()
        self.doubted = True

    def _settings(self, clauses: list[Said]) -> None:
        """A clause of circumstances alone belongs to its neighbours, or else to the whole technique."""
        pairs = list(zip(clauses, self.found[len(self.found) - len(clauses) :], strict=True))
        rules = [finding for said, finding in pairs if not said.is_setting]
        gives = any(each.abilities or each.channel for each in self.found)
        for said, finding in pairs:
            if not said.is_setting or finding.understood:
                continue
            if gives:
                finding.understood = not said.marks & {"~later"}
            elif (not rules and _limits_all(said)) or (
                said.given.time and has("LASTS", line_of(tokens_of(said.text)))
            ):
                one_roll = "~roll" if "~roll" in said.marks else ""
                finding.time, finding.only_if = said.given.time or one_roll, said.given.only_if
                finding.understood = (
                    bool(finding.time or finding.only_if != OnlyIf()) and not said.given.moment
                )
            elif all(not has("#|%|@|ROLL|NOT", each.line) for each in rules) and has(
                "^ only", f" {said.given.words.lower()}"
            ):
                finding.only_if, finding.understood = said.given.only_if, True
        if gives and not any(each.time for each in self.found):
            # "You dart about for the round, and so add +5 to Dodge."
            opening = takewhile(lambda each: not each.abilities and not has("NOT|RESIST", each.line), rules)
            time = next((each.loose_time for each in opening if each.loose_time), "")
            for each in rules:
                if time and each.abilities and all(one.whom is Whom.USER for one in each.abilities):
                    each.time = time
