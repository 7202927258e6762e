"""Putting an effect on someone, and changing or ending one."""

import re
from functools import partial

from msgspec.structs import replace

from wotg_desktop.game.character import effects as afflictions
from wotg_desktop.game.prompts.prompt import ways_out
from wotg_desktop.models.questions import asking, rolls
from wotg_desktop.models.questions.question import Option, Question, matching, option_for, pick
from wotg_desktop.models.store import Store
from wotg_desktop.rules.effects import KINDS, Effect, EffectKind, landed
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.text.words import plain


def put_effect(store: Store) -> Question:
    state, who = store.state, store.selection
    if any(topic.id == "effect" for topic in store.prompt.topics) and not store.by_hand:
        return rolls.open_topic(store, "effect")
    fight = state.fight
    # Straight after an attack, it is the target who is meant.
    if fight and fight.last_target and fight.targets.get(fight.turn or "") == fight.last_target:
        place = fight.place(fight.turn)
        who = (fight.last_target,) if place and not place.full and not store.by_hand else who

    def critical(kind: EffectKind, size: int | None) -> list[Option]:
        size = size if kind.holds or kind.yards_per_die else None
        effect = landed(kind, damage=size or 0, dice=size or 1)
        whys = (afflictions.why_not_land(state.character(each), kind, size) for each in who)
        why, hint = next(filter(None, whys), ""), f"{effect.yards} yards" if effect.yards else kind.summary
        if kind.holds:
            hint = afflictions.how_it_ends(effect)
        offered = afflictions.PutEffect(who, kind.key, size)
        if not kind.price:
            return [Option(kind.name, offered, hint, why)]
        plainly = Option(kind.state, replace(offered, offer=False), f"With no payment offered. {hint}", why)
        return [Option(kind.name, offered, "The target may pay chi against it", why), plainly]

    def options(typed: str) -> list[Option]:
        sized = re.fullmatch(r"(.*?) *([0-9]{1,5})", plain(typed).strip())
        own = [Option(c.name, afflictions.PutCondition(who, c), c.note) for c in state.conditions]
        if named := matching(own, typed) if sized else []:
            return named
        found = [each for kind in KINDS.values() for each in critical(kind, int(sized[2]) if sized else None)]
        return matching([*found, *own, *present], sized[1] if sized else typed)

    present = [
        Option(
            f"End or change {effect.rules.state}", partial(manage_effect, store, who[0], effect.key), on=True
        )
        for effect in (state.character(who[0]).vitals.effects if len(who) == 1 else ())
    ]
    note = "A number gives a hold its damage (stun 23), or Knocking Back its dice."
    return Question(f"An effect on {asking.named(state, who)}", options, "Type its first letters", note)


def manage_effects(store: Store) -> Question:
    character = store.actor
    if not (effects := character.vitals.effects):
        raise Refusal(f"{character.name} is under no effect.")
    if len(effects) == 1:
        return manage_effect(store, character.id, effects[0].key)
    options = [
        Option(e.rules.state, partial(manage_effect, store, character.id, e.key), afflictions.how_it_ends(e))
        for e in effects
    ]
    return pick(f"Effects on {character.name}", options)


def manage_effect(store: Store, who: str, key: str) -> Question:
    character = store.state.character(who)
    if not (effect := character.effect(key)):
        raise Refusal(f"{character.name} is no longer under that effect.")
    kind = effect.rules

    def changed(text: str, new: Effect) -> list[Option]:
        return [Option(text, afflictions.EditEffect(who, new), afflictions.how_it_ends(new))]

    def rounds(count: int) -> list[Option]:
        return changed(f"Set to {count}" if count else "No time limit", replace(effect, rounds=count or None))

    def difficulty(count: int) -> list[Option]:
        return changed(f"Set to {count}", replace(effect, difficulty=count))

    def yards(count: int) -> list[Option]:
        return changed(f"{count} yards", replace(effect, yards=count))

    time_note = "Rounds left, counting this one. 0 is no limit."
    options = [option_for(choice) for choice in ways_out(store.state, character, effect)]
    options.append(Option("End it now", afflictions.EndEffect(who, key)))
    options.append(Option("Change how long it lasts", asking.number(kind.state, rounds, note=time_note)))
    if kind.escape:
        options.append(Option("Change its difficulty", asking.number("Difficulty", difficulty)))
    if kind.yards_per_die:
        options.append(Option("Change the distance", asking.number("Yards", yards)))
    lasting = afflictions.EditEffect(who, replace(effect, lasting=not effect.lasting))
    options.append(
        Option("Let it end with the scene" if effect.lasting else "Make it outlast the scene", lasting)
    )
    note = ". ".join(filter(None, (kind.summary, afflictions.how_it_ends(effect))))
    return pick(f"{character.name}: {kind.state}", options, f"{note}.")
