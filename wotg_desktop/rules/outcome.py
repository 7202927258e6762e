"""Judging a total: success, criticals, result dice, Joss and style."""

from enum import StrEnum

from msgspec import Struct

CRITICAL_MARGIN = 10

DIFFICULTIES = (
    ("Trivial", 5),
    ("Trivial", 10),
    ("Simple", 15),
    ("Everyday", 18),
    ("Moderate", 20),
    ("Hard", 30),
    ("Legendary", 40),
    ("Impossible", 60),
)


class Joss(StrEnum):
    XIA = "xia"
    CORRUPT = "corrupt"

    @property
    def label(self) -> str:
        return f"{self.value.title()} Joss"


class Outcome(Struct, frozen=True):
    """How far a total passed its difficulty. Below 0 is a failure."""

    margin: int

    @property
    def success(self) -> bool:
        return self.margin >= 0

    @property
    def critical(self) -> bool:
        return self.margin >= CRITICAL_MARGIN

    @property
    def result_dice(self) -> int:
        return 1 + self.margin // 5 if self.success else 0

    def __str__(self) -> str:
        return "critical" if self.critical else "success" if self.success else "failure"


def judge(total: int, difficulty: int, *others: int) -> Outcome:
    """A roll must meet every difficulty, so its margin is the smallest."""
    return Outcome(total - max((difficulty, *others)))


def to_beat(active_total: int) -> int:
    """The passive side's difficulty: the active side wins ties."""
    return active_total + 1


def joss_for(zeros: bool, success: bool) -> Joss | None:
    return (Joss.XIA if success else Joss.CORRUPT) if zeros else None


def style_grade(total: int) -> str:
    return (
        "stunning" if total >= 30 else "impressive" if total >= 25 else "competent" if total >= 20 else "poor"
    )


def difficulty_name(difficulty: int) -> str:
    name = next((name for name, value in DIFFICULTIES if value == difficulty), "Difficulty")
    return f"{name} {difficulty}"
