"""Writing and reading the line for an effect or condition that someone is under."""

import re
from typing import Any

from wotg_desktop.rules.effects import CONDITION, KINDS, LEAST_DIFFICULTY, Condition, Effect
from wotg_desktop.rules.skills import Skill
from wotg_desktop.text.sheets.layout.lines import Line, quoted
from wotg_desktop.text.sheets.vocabulary import SKILLS, named

_OF_EFFECT = {
    "rounds": "rounds left",
    "waits": "rounds until it starts",
    "difficulty": "difficulty",
    "yards": "yards",
    "days": "days left",
}
_OF_CONDITION = {
    "damage": "damage each round",
    "colours_lost": "colours not regained",
    "rounds": "full duration",
    "days": "full days",
}
_STATES = {key: re.escape(kind.state.lower()) for key, kind in KINDS.items()}
_LABEL = re.compile(r"(under|condition): ")


def effect_line(effect: Effect) -> str:
    parts = [f"Under: {effect.rules.state}"]
    if own := effect.condition:
        parts = [f"Condition: {quoted(own.name)}"]
        parts += [f"{skill.label} {value:+}" for skill, value in own.modifiers.items()]
        parts += [f"{words} {getattr(own, key)}" for key, words in _OF_CONDITION.items() if getattr(own, key)]
        parts += [f"ended by {own.ended_by.label}"] if own.ended_by else []
        parts += [f"note {quoted(own.note)}"] if own.note else []
    usual = {"rounds": None, "waits": 0, "difficulty": LEAST_DIFFICULTY, "yards": 0, "days": None}
    parts += [
        f"{w} {getattr(effect, key)}" for key, w in _OF_EFFECT.items() if getattr(effect, key) != usual[key]
    ]
    parts += [f"without {quoted(weapon)}" for weapon in effect.weapons]
    return "; ".join([*parts, "lasting"] if effect.lasting else parts)


def read_effect(line: Line) -> Effect | None:
    """The effect, only if every part of the line is understood."""
    label = _LABEL.match(line.words)
    parts = list(re.compile(r"[^; ][^;]*").finditer(line.words, label.end())) if label else []
    if not label or not parts:
        return None
    kind = CONDITION if label[1] == "condition" else named(_STATES, parts[0][0])
    effect: dict[str, Any] = {"weapons": ()}
    condition: dict[str, Any] = {}
    modifiers: dict[Skill, int] = {}
    for part in parts[1:]:
        words, _, value = part[0].rpartition(" ")
        amount = int(value) if re.fullmatch(r"[+-]?[0-9]{1,9}", value) else None
        if part[0] == "lasting":
            effect["lasting"] = True
        elif words == "without":
            effect["weapons"] += (line.part(part.end() - len(value), part.end()),)
        elif words == "ended by" and kind == CONDITION and (cure := named(SKILLS, value)):
            condition |= {"ended_by": cure}
        elif words == "note" and kind == CONDITION:
            condition["note"] = line.part(part.end() - len(value), part.end())
        elif amount is not None and (key := named(_OF_EFFECT, words)):
            effect[key] = amount
        elif amount is not None and kind == CONDITION and (key := named(_OF_CONDITION, words)):
            condition[key] = amount
        elif amount is not None and kind == CONDITION and (skill := named(SKILLS, words)):
            modifiers[skill] = amount
        else:
            return None
    if kind == CONDITION:
        if not (name := line.part(*parts[0].span())):
            return None
        if "ended_by" in condition:
            condition["difficulty"] = effect.get("difficulty", LEAST_DIFFICULTY)
        effect["condition"] = Condition(name, modifiers=modifiers, lasting="lasting" in effect, **condition)
    return Effect(kind, **effect) if kind else None
