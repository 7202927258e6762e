"""An attack in one line, as far as it is known: `yan heron 43v31d28s5 disarm`."""

from collections.abc import Iterable, Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from msgspec import Struct

from wotg_desktop.game.auto_advance import auto_advance
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.line.numbers import ZEROS, read_step
from wotg_desktop.game.line.words import Unfinished, Unread, Word, all_queries, words_of
from wotg_desktop.game.prompts.prompt import default_command
from wotg_desktop.game.rolling.attacks import Attack, PickEffect, SkipSoak
from wotg_desktop.game.rolling.exchange import name_of
from wotg_desktop.game.rolling.rolls import Throw
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Exchange, Stage
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.effects import KINDS
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import folded, listed

_MARKS = {"v": Stage.DEFENCE, "d": Stage.DAMAGE, "s": Stage.SOAK}
_ORDER = (Stage.ATTACK, Stage.DEFENCE, Stage.DAMAGE, Stage.SOAK, Stage.EFFECT, Stage.REPLY)
_LETTERS = {stage: letter for letter, stage in _MARKS.items()}


class Part(Struct, frozen=True):
    """What the line says for one step: a number as typed, or the key of an effect."""

    stage: Stage
    text: str
    first: Word
    last: Word


class Told(NamedTuple):
    """All of an attack's line after its targets."""

    techniques: tuple[str, ...] = ()
    parts: tuple[Part, ...] = ()
    query: str = ""


def is_mark(words: Sequence[Word]) -> bool:
    """Whether the words begin with v, d or s, and its number."""
    return bool(words[1:]) and words[0].text in _MARKS and (words[1].is_number or words[1].is_sign)


def _called(words: Sequence[Word], names: Iterable[str]) -> tuple[list[str], int]:
    """The names that the most of these words begin words of, and how many words that is."""
    split = {name: [each.text for each in words_of(folded(name))] for name in names}
    found: tuple[list[str], int] = ([], 0)
    for length in range(1, len(words) + 1):
        typed = [each.text for each in words[:length]]
        fits = [n for n, own in split.items() if all(any(w.startswith(t) for w in own) for t in typed)]
        if not fits or not words[length - 1].is_letters or is_mark(words[length - 1 :]):
            break
        found = [name for name in fits if split[name] == typed] or fits, length
    return found


def _unglued(word: Word) -> tuple[Word, ...]:
    """The `zd` of `20zd19` is two marks."""
    if word.text[:1] != "z" or word.text[1:] not in _MARKS:
        return (word,)
    return Word("z", word.start, word.start + 1), Word(word.text[1:], word.start + 1, word.end)


def read_told(attacker: Character, text: str, words: Sequence[Word]) -> Told:
    """Before the numbers a word is first tried as a technique, and after them as an effect."""
    known, effects = [each.name for each in attacker.sheet.techniques], {k.name: k for k in KINDS.values()}
    techniques: list[str] = []
    parts: dict[Stage, Part] = {}
    query, words = "", [*chain.from_iterable(map(_unglued, words))]
    while words:
        first = words[0]
        if first.is_comma:
            length = 1
        elif is_mark(words) or not first.is_letters:
            marked = int(first.is_letters)
            number = list(takewhile(lambda each: not each.is_letters, words[marked:]))
            after = words[marked + len(number) :][:1]
            number += [each for each in after if each.text in ZEROS and each.start == number[-1].end]
            stage, length = _MARKS[first.text] if marked else Stage.ATTACK, marked + len(number)
            if any(_ORDER.index(stage) <= _ORDER.index(each) < _ORDER.index(Stage.EFFECT) for each in parts):
                raise Unread(
                    "The numbers go in order: attack, v defence, d damage, s soak.", first, number[-1]
                )
            parts[stage] = Part(stage, text[number[0].start : number[-1].end].strip(",;"), first, number[-1])
        elif first.text in _MARKS and not words[1:] and parts:
            raise Unfinished(f"Now type the {_MARKS[first.text]}.")
        else:
            readings = [(_called(words, known), False), (_called(words, effects), True)]
            (names, length), is_effect = max(readings[:: -1 if parts else 1], key=lambda each: each[0][1])
            if not names:
                raise Unread(
                    f"“{first.text}” is no technique of {attacker.possessive}, and no effect.", first
                )
            query = all_queries(
                query, f"“{first.text}” could be {listed(names[:3], 'or')}." if names[1:] else ""
            )
            if len(first.text) == 1 and length == 1 and first.text.isascii() and not is_effect:
                query = all_queries(query, f"Does “{first.text}” mean {names[0]}?")
            if not is_effect:
                techniques.append(names[0])
            elif Stage.EFFECT in parts:
                raise Unread("A hit has one effect at most.", first)
            else:
                parts[Stage.EFFECT] = Part(Stage.EFFECT, effects[names[0]].key, first, words[length - 1])
        words = words[length:]
    return Told(tuple(techniques), tuple(parts[each] for each in _ORDER if each in parts), query)


class Ahead(NamedTuple):
    """How far a line has got."""

    query: str
    left: tuple[Part, ...]  # What waits for app dice.


class AttackLine(Command, frozen=True):
    """The steps that it passes over take their defaults. With several targets, it tells of the first."""

    attack: Attack
    told: Told

    def run(self, draft: Draft) -> str:
        label = self._begin(draft)
        self._play(draft, roll=True)
        return label

    def ahead(self, state: Campaign) -> tuple[Draft, Ahead]:
        """Played on a copy up to the first app dice, so that nobody sees those before they are rolled."""
        self._begin(draft := Draft(state))
        return draft, self._play(draft, roll=False)

    def _begin(self, draft: Draft) -> str:
        label = self.attack.run(draft)
        for name in self.told.techniques:
            auto_advance(draft)
            UseTechnique(self.attack.who, name).run(draft)
        return label

    def _play(self, draft: Draft, *, roll: bool) -> Ahead:
        auto_advance(draft)
        start, parts, query, rolled = draft.state.task, list(self.told.parts), "", False
        assert isinstance(start, Exchange)
        while parts:
            task, part = draft.state.task, parts[0]
            ours = isinstance(task, Exchange) and (task.serial, task.target) == (start.serial, start.target)
            if not (ours and isinstance(task, Exchange)) or _place(task) > _ORDER.index(part.stage):
                # After app dice, the line could not have known that it would not be needed.
                if not rolled and (part.stage, part.text) != (Stage.SOAK, "0"):
                    raise Unread(_why_not_needed(draft.state, start, part), part.first, part.last)
                del parts[0]
                continue
            if _place(task) < _ORDER.index(part.stage) or (task.roll and task.roll.rolled):
                if not (command := _default(draft.state, task)):
                    if rolled:
                        break
                    raise Unread(_missing(draft.state, task), part.first, part.last)
                if isinstance(command, Throw) and not roll:
                    break
                rolled = rolled or isinstance(command, Throw)
                command.run(draft)
            else:
                query = all_queries(query, _take(draft, task, parts.pop(0)))
            auto_advance(draft)
        return Ahead(query, tuple(parts))


def _place(task: Exchange) -> int:
    return _ORDER.index(Stage.DEFENCE if task.stage is Stage.VERDICT else task.stage)


def _default(state: Campaign, task: Exchange) -> Command | None:
    """Someone on real dice who calls no soak takes the damage unsoaked."""
    return default_command(state) or (SkipSoak() if task.stage is Stage.SOAK else None)


def _take(draft: Draft, task: Exchange, part: Part) -> str:
    """Gives any query about it."""
    try:
        if part.stage is Stage.EFFECT:
            PickEffect(part.text).run(draft)
            return ""
        typed = read_step(draft.state, task, part.text)
        typed.command.run(draft)
    except Refusal as refusal:
        raise Unread(str(refusal), part.first, part.last) from None
    return typed.query


def _missing(state: Campaign, task: Exchange) -> str:
    stage = _ORDER[_place(task)]
    whose = name_of(state, task.target if stage is Stage.DEFENCE else task.attacker)
    return f"The {stage} of {whose} comes first, as in {_LETTERS.get(stage, '')}34."


def _why_not_needed(state: Campaign, start: Exchange, part: Part) -> str:
    clash = next((each for each in state.clashes if each.serial == start.serial), None)
    target = name_of(state, start.target)
    if part.stage is Stage.DEFENCE:
        return f"The defence of {target} is fixed, and is not rolled."
    if clash and not clash.won:
        totals = (
            f", {clash.active.total} against {clash.passive.total}" if clash.active and clash.passive else ""
        )
        return f"That misses{totals}, so there is no {part.stage}."
    if part.stage is Stage.DAMAGE:
        return f"No damage is rolled against {target}."
    if part.stage is Stage.SOAK:
        return f"There is no soak: {target} has no Aura for it, or no damage gets through."
    return "That hit has no effect to pick. One can be put on by hand afterwards."
