"""Joining and leaving the Wulin."""

from msgspec.structs import replace

from wotg_desktop.rules.sheet import Sheet


def with_wulin(sheet: Sheet, wulin: bool) -> Sheet:
    """Outside the Wulin, chi maxima, Aura and River start at 0. Inside, they start as usual."""
    if not wulin:
        return replace(sheet, wulin=False, aura=0, river_size=0, chi_maxima={})
    usual = Sheet(sheet.name)
    return replace(
        sheet, wulin=True, aura=sheet.aura or usual.aura, river_size=sheet.river_size or usual.river_size
    )
