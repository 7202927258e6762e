"""What kung fu puts into one roll. Each ability that is in force adds its part."""

from msgspec import Struct

from wotg_desktop.rules.modifiers import Modifier
from wotg_desktop.rules.skills import Skill, Use


class Terms(Struct):
    use: Use
    skill: Skill | None = None
    attacking: bool = False
    defending: bool = False
    # Only the best bonus and the worst penalty of each list count.
    modifiers: list[Modifier] = []
    mobility: list[Modifier] = []
    dice: list[Modifier] = []
    armour: list[Modifier] = []
    armour_ignored: list[Modifier] = []
    other_skills: list[Skill] = []  # They may be rolled in place of `skill`.
    ignores_wounds: bool = False
