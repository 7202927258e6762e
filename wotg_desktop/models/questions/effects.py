"""Putting an effect on someone, and changing or ending one."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import partial

from msgspec.structs import replace

from wotg_desktop.game.character import effects
from wotg_desktop.game.prompts.choices import Choice, Question, TopicId
from wotg_desktop.game.prompts.prompt import ways_out
from wotg_desktop.game.state.tasks import Exchange
from wotg_desktop.models.questions import asking, fight, rolls
from wotg_desktop.models.questions.people import for_someone, minding
from wotg_desktop.models.questions.question import is_started, matching, pick
from wotg_desktop.models.questions.subject import Purpose, is_about_the_hit, subject
from wotg_desktop.models.store import Store
from wotg_desktop.rules import limits
from wotg_desktop.rules.effects import KINDS, Condition, Effect, EffectKind, landed
from wotg_desktop.rules.notation.condition_words import condition_line, modifiers_text, read_modifiers
from wotg_desktop.rules.notation.lasting import Lasting, split_lasting
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.words import counted, plain

_MODIFIED = re.compile(r"([^0-9]+ )([+-][0-9]{1,3}(?:\D.*?)??)(?: +([0-9]{1,5}))?")


def put_effect(store: Store) -> Question:
    task = store.state.task
    if not (is_about_the_hit(store) and isinstance(task, Exchange)):
        return _by_hand(store, subject(store, Purpose.EFFECT))
    of_the_hit = rolls.open_topic(store, TopicId.EFFECT)
    by_hand = _by_hand(store, (task.target or task.attacker,))

    def options(typed: str) -> Sequence[Choice]:
        """What is no effect of the hit is put on by hand: on its target, or on whoever is named."""
        return of_the_hit.options(typed) or [c for c in by_hand.options(typed) if task.target or c.for_others]

    return replace(of_the_hit, options=options)


def _by_hand(store: Store, usual: tuple[str, ...]) -> Question:
    state = store.state
    known = [Choice(name, None) for each in KINDS.values() for name in (each.name, each.state)]
    known += [Choice(each.name, None) for each in state.conditions]

    def is_plain(text: str) -> bool:
        return is_started(known, re.sub(r"[0-9+-].*|\b(secret|lasting)\s*$", "", text))

    def options(who: tuple[str, ...], typed: str) -> list[Choice]:
        found = _effects_for(store, who, typed)
        whose = "" if who is usual else f" on {asking.named(state, who)}"
        return [replace(each, text=each.text + whose) for each in found]

    note = "A number gives a hold its damage (stun 23), or Knocking Back its dice."
    note += (
        " Any other word is a tag, with any modifier and its rounds (blessed 3, poisoned −5 2), or its days"
    )
    note += " and its cure (salt cough −5 3 weeks until medicine 20)."
    note += " End with “secret” to keep it from the players."
    title, read = (
        f"An effect on {asking.named(state, usual)}",
        minding("secret", for_someone(state, usual, options, is_plain=is_plain)),
    )
    return Question(title, read, "stun 23, or a name first", note, verb="Effect")


def _effects_for(store: Store, who: tuple[str, ...], typed: str) -> list[Choice]:
    state = store.state

    def critical(kind: EffectKind, size: int | None) -> list[Choice]:
        size = size if kind.holds or kind.yards_per_die else None
        effect = landed(kind, damage=size or 0, dice=size or 1)
        whys = {each: effects.why_not_land(state.character(each), kind, size) for each in who}
        spared = [each for each, why in whys.items() if why]
        why = whys[who[0]] if len(spared) == len(who) else ""
        hint = (
            effects.how_it_ends(effect)
            if kind.holds
            else f"{effect.yards} yards"
            if effect.yards
            else kind.summary
        )
        if spared:
            hint = f"Not on {asking.named(state, spared)}. {hint}"
        offered = effects.PutEffect(who, kind.key, size)
        if not kind.price:
            return [Choice(kind.name, offered, hint, why)]
        plainly = Choice(kind.state, replace(offered, offer=False), f"With no payment offered. {hint}", why)
        return [Choice(kind.name, offered, "The target may pay chi against it", why), plainly]

    def options(typed: str) -> list[Choice]:
        text, said = split_lasting(typed)
        if said == Lasting():
            return openly(text)
        return [each for each in map(partial(_lasting, said), openly(text)) if each]

    def openly(typed: str) -> list[Choice]:
        typed = re.sub(r"(?i)(?: +for)?( +[0-9]+) *rounds?$", r"\1", typed)
        if modified := _MODIFIED.fullmatch(typed):
            modifiers = read_modifiers(
                modified[2] if modified[2].strip("+-0123456789") else f"{modified[2]} all"
            )
            return _tag(who, modified[1].strip(" ,:"), int(modified[3] or 0), modifiers)
        sized = re.fullmatch(r"(.*?) *([0-9]{1,5})", plain(typed).strip())
        own = [Choice(c.name, effects.PutCondition(who, c), c.note) for c in state.conditions]
        if named := matching(own, typed) if sized else []:
            return named
        found = [each for kind in KINDS.values() for each in critical(kind, int(sized[2]) if sized else None)]
        word = sized[1] if sized else plain(typed).strip()
        if fitting := matching([*found, *own, *present], word):
            return fitting
        by_name = {each.text.casefold(): each for each in (*found, *own)}
        letters = sorted(word.casefold())
        swapped = [name for name in by_name if letters[3:] and sorted(name[: len(letters)]) == letters]
        meant = [
            by_name[name] for name in swapped[:1] or get_close_matches(word.casefold(), by_name, 1, 0.85)
        ]
        guesses = [replace(each, query=f"Did you mean {each.text}?") for each in meant]
        return guesses + _tag(who, word, int(sized[2]) if sized else 0, {})

    present = [
        Choice(
            f"End or change {effect.rules.state}", partial(manage_effect, store, who[0], effect.key), on=True
        )
        for effect in (state.character(who[0]).vitals.effects if len(who) == 1 else ())
    ]
    return options(typed)


def _lasting(said: Lasting, choice: Choice) -> Choice | None:
    """A critical effect has its own cure."""
    command, text = choice.answer, f"{choice.text}, in secret" if said.secret else choice.text
    if isinstance(command, effects.PutEffect) and not said.ended_by and said.lasting == bool(said.days):
        hint = f"For {counted(said.days, 'day')}" if said.days else choice.hint
        return replace(
            choice, text=text, hint=hint, answer=replace(command, secret=said.secret, days=said.days)
        )
    if not isinstance(command, effects.PutCondition):
        return None
    own = command.condition
    own = replace(own, days=said.days, lasting=True, rounds=None) if said.lasting else own
    own = replace(own, ended_by=said.ended_by, difficulty=said.difficulty) if said.ended_by else own
    put = effects.PutCondition(command.who, own, said.secret)
    return Choice(text, put, condition_line(own), query=choice.query)


def _tag(who: tuple[str, ...], word: str, rounds: int, modifiers: dict[Skill, int]) -> list[Choice]:
    """A word that the app does not know is shown on them. It changes no number but by its modifiers."""
    name = limits.short_enough("A tag", word[:1].upper() + word[1:], limits.NAME_LENGTH)
    tag = Condition(name, modifiers_text(modifiers), modifiers, rounds=rounds or None)
    hint = condition_line(tag) if modifiers else f"A plain tag. {condition_line(tag)}"
    return [Choice(name, effects.PutCondition(who, tag), hint)] if name else []


def manage_effects(store: Store) -> Question:
    character = store.actor
    if not (present := character.vitals.effects):
        raise Refusal(f"{character.name} is under no effect.")
    if len(present) == 1:
        return manage_effect(store, character.id, present[0].key)
    options = [
        Choice(e.rules.state, partial(manage_effect, store, character.id, e.key), effects.how_it_ends(e))
        for e in present
    ]
    return pick(f"Effects on {character.name}", options)


def manage_effect(store: Store, who: str, key: str) -> Question:
    character = store.state.character(who)
    if not (effect := character.effect(key)):
        raise Refusal(f"{character.name} is no longer under that effect.")
    kind = effect.rules

    def changed(text: str, new: Effect) -> list[Choice]:
        return [Choice(text, effects.EditEffect(who, new), effects.how_it_ends(new))]

    def rounds(count: int) -> list[Choice]:
        return changed(f"Set to {count}" if count else "No time limit", replace(effect, rounds=count or None))

    def difficulty(count: int) -> list[Choice]:
        return changed(f"Set to {count}", replace(effect, difficulty=count))

    def days(count: int) -> list[Choice]:
        text = counted(count, "day") if count else "No limit in days"
        return changed(text, replace(effect, days=count or None, rounds=None, lasting=True))

    time_note = "Rounds left, counting this one. 0 is no limit."
    options = ways_out(store.state, character, effect)
    options.append(Choice("End it now", effects.EndEffect(who, key)))
    options.append(Choice("Change how long it lasts", asking.number(kind.state, rounds, note=time_note)))
    if kind.escape:
        options.append(Choice("Change its difficulty", asking.number("Difficulty", difficulty)))
    if kind.yards_per_die:
        options.append(Choice("Change the distance", partial(fight.set_distance, store, (who,))))
    options.append(Choice("Make it last some days", asking.number("Days left", days, note="0 is no limit.")))
    lasting = effects.EditEffect(who, replace(effect, lasting=not effect.lasting, days=None))
    options.append(
        Choice("Let it end with the scene" if effect.lasting else "Make it outlast the scene", lasting)
    )
    secrecy = effects.EditEffect(who, replace(effect, secret=not effect.secret))
    options.append(Choice("Show it to the players" if effect.secret else "Keep it from the players", secrecy))
    note = ". ".join(filter(None, (kind.summary, effects.how_it_ends(effect))))
    return pick(f"{character.name}: {kind.state}", options, f"{note}.")
