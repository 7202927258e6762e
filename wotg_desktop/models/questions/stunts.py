"""A stunt on an attack: what it is, its difficulty, another skill, and a weapon that is at hand."""

import re

from wotg_desktop.game.compound import Together
from wotg_desktop.game.prompts.choices import Choice, Question, Topic
from wotg_desktop.game.rolling.attacks import Stunt
from wotg_desktop.game.rolling.roll_options import ToggleDifficulty
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Exchange
from wotg_desktop.models.questions.question import matching, pick
from wotg_desktop.rules import limits
from wotg_desktop.rules.gear import Weapon, WeaponKind
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.words import dice_count, plain


def _improvised(typed: str) -> list[Choice]:
    found = re.fullmatch(r"(.*?)((?: *[+-] *[0-9]{1,3}){0,2})", plain(typed).strip(), re.DOTALL)
    assert found
    strike, damage = [0, 0, *map(int, re.findall("[+-][0-9]+", found[2].replace(" ", "")))][-2:]
    name = limits.short_enough("A weapon’s name", found[1].strip(" ,"), limits.NAME_LENGTH)
    if re.search("[+-] *[0-9]", name):
        raise Refusal("Give at most two numbers: Strike, and then damage.")
    weapons = (Weapon(name[:1].upper() + name[1:], 0, strike, damage, kind) for kind in WeaponKind if name)
    return [Choice(f"{w.name}, with {w.skill.label}", Stunt(weapon=w), w.triple) for w in weapons]


def stunt(state: Campaign, task: Exchange, topic: Topic) -> Question:
    sheet, listed = state.character(task.attacker).sheet, list(topic.choices())
    if task.roll and not task.roll.rolled and not task.social:
        skills = [Choice(s.label, Stunt(skill=s), dice_count(dice_in(sheet.skill_pool(s)))) for s in Skill]
        weapon = Question(
            "An improvised weapon",
            _improvised,
            "Bench +10, or with Strike first: bench −5 +10",
            "For this attack only.",
            verb="Weapon",
        )
        listed += [
            Choice("Another skill…", pick("Attack with…", skills)),
            Choice("An improvised weapon…", weapon),
        ]

    def options(typed: str) -> list[Choice]:
        found = re.fullmatch(r"(.*?) *([0-9]{1,6})?", plain(typed).strip(), re.DOTALL)
        assert found
        name, difficulty = found[1], ToggleDifficulty(int(found[2])) if found[2] else None
        if difficulty:
            both = Together((Stunt(name), difficulty)) if name else difficulty
            return [Choice(f"{name}, difficulty {found[2]}" if name else f"Difficulty {found[2]}", both)]
        return [*matching(listed, name), *([Choice(f"Call it “{name}”", Stunt(name))] if name else [])]

    note = "Choose again to add more: a name, a difficulty, another skill or an improvised weapon."
    return Question(topic.text, options, "off the chandelier 20", note, verb="Stunt")
