"""From version 2 to 3: a sheet has one `side`, and a technique no `order`. No stored ability changes."""

from wotg_desktop.storage.migrations import walkers
from wotg_desktop.storage.migrations.walkers import Plain


def campaign(data: Plain) -> Plain:
    for sheet in walkers.sheets("campaign", data):
        role, side = sheet.pop("role", "hero"), sheet.get("side", "foe")
        sheet["side"] = "hero" if role == "hero" else "ally" if side == "hero" else side
    return data


def character(data: Plain) -> Plain:
    return _without_order("character", data)


def library(data: Plain) -> Plain:
    for sheet in walkers.sheets("library", data):
        if sheet.get("side") == "hero" and sheet.get("role") != "hero":
            sheet["side"] = "ally"
    return _without_order("library", data)


def _without_order(kind: str, data: Plain) -> Plain:
    for each in (*walkers.techniques(kind, data), *walkers.boosts(kind, data)):
        each.pop("order", None)
    return data
