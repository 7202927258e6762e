"""Joining and leaving the Wulin, and kung fu that someone knows but cannot use."""

from msgspec.structs import replace

from wotg_desktop.rules.chi import can_pay
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Colour


def with_wulin(sheet: Sheet, wulin: bool) -> Sheet:
    """Outside the Wulin, chi maxima, Aura and River start at 0. Inside, they start as usual."""
    if not wulin:
        return replace(sheet, wulin=False, aura=0, river_size=0, chi_maxima={})
    usual = Sheet(sheet.name)
    return replace(
        sheet, wulin=True, aura=sheet.aura or usual.aura, river_size=sheet.river_size or usual.river_size
    )


def initiated(before: Sheet, sheet: Sheet) -> Sheet:
    """A first technique brings someone into the Wulin, with chi. Their Aura and River stay as they are."""
    first = sheet.techniques and not (before.techniques or before.wulin or sheet.mob)
    return replace(sheet, wulin=True) if first else sheet


def out_of_reach(sheet: Sheet) -> list[Technique]:
    """The techniques that they could not use even with full chi."""
    full = {colour: sheet.chi_maximum(colour) for colour in Colour}
    return [each for each in sheet.techniques if not (sheet.wulin and can_pay(full, each.cost))]
