"""A sheet's side as files hold it: `role` says who plays them, and `side` counts for the GM's people."""

from enum import StrEnum

from msgspec import ValidationError

from wotg_desktop.rules.sheet import Side
from wotg_desktop.storage.migrations import walkers
from wotg_desktop.storage.migrations.walkers import Plain


class Role(StrEnum):
    HERO = "hero"
    FOE = "foe"  # Anyone that the GM plays.


def add_roles(kind: str, data: Plain) -> Plain:
    for sheet in walkers.sheets(kind, data):
        sheet["role"] = (Role.HERO if sheet["side"] == Side.HERO else Role.FOE).value
    return data


def take_roles(kind: str, data: Plain, usual: Side) -> None:
    """Leave each sheet with a side and no role. One that gives neither is on the `usual` side."""
    for sheet in walkers.sheets(kind, data):
        role, side = sheet.pop("role", None), sheet.setdefault("side", usual.value)
        if role == Role.HERO:
            sheet["side"] = Side.HERO.value
        elif role == Role.FOE:
            sheet["side"] = Side.FOE.value if side == Side.HERO else side
        elif role is not None:
            raise ValidationError(f"role cannot be {str(role)[:60]!r}")
