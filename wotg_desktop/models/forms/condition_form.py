"""A condition as it is typed."""

from wotg_desktop.models.autosave import Texts
from wotg_desktop.rules import limits
from wotg_desktop.rules.effects import LEAST_DIFFICULTY, Condition
from wotg_desktop.rules.notation.condition_words import modifiers_text, read_modifiers
from wotg_desktop.rules.notation.lasting import read_days, read_skill
from wotg_desktop.rules.notation.typed_dice import read_number
from wotg_desktop.rules.skills import Colour


def condition_texts(condition: Condition) -> Texts:
    return {
        "name": condition.name,
        "modifiers": modifiers_text(condition.modifiers),
        "damage": str(condition.damage or ""),
        "colours": str(condition.colours_lost or ""),
        "rounds": str(condition.rounds or ""),
        "lasting": "on" if condition.lasting else "",
        "note": condition.note,
        "days": str(condition.days or ""),
        "cure": f"{condition.ended_by.label} {condition.difficulty}" if condition.ended_by else "",
    }


def read_condition(texts: Texts) -> Condition:
    days = read_days(texts["days"]) if texts["days"].strip() else None
    skill, _, difficulty = texts["cure"].strip().partition(" ")
    return Condition(
        limits.short_enough("A name", texts["name"].strip(), limits.NAME_LENGTH),
        texts["note"],
        read_modifiers(texts["modifiers"]),
        read_number(texts["colours"].strip() or "0", "Colours not regained", 0, len(Colour)),
        read_number(texts["damage"].strip() or "0", "Damage each round"),
        read_number(texts["rounds"], "Rounds", 1) if texts["rounds"].strip() else None,
        bool(texts["lasting"] or days),
        read_skill(skill) if skill else None,
        read_number(difficulty, "The cure’s difficulty") if difficulty else LEAST_DIFFICULTY,
        days,
    )
