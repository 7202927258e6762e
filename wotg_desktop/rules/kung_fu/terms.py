"""What kung fu puts into one roll. Each ability that is in force adds its part."""

from dataclasses import dataclass, field

from wotg_desktop.rules.modifiers import Modifier
from wotg_desktop.rules.skills import Skill, Use


@dataclass
class Terms:
    use: Use
    skill: Skill | None = None
    attacking: bool = False
    defending: bool = False
    # Only the best bonus and the worst penalty of each list count.
    modifiers: list[Modifier] = field(default_factory=list)
    mobility: list[Modifier] = field(default_factory=list)
    dice: list[Modifier] = field(default_factory=list)
    armour: list[Modifier] = field(default_factory=list)
    armour_ignored: list[Modifier] = field(default_factory=list)
    other_skills: list[Skill] = field(default_factory=list)  # They may be rolled in place of `skill`.
    ignores_wounds: bool = False
