"""Searching one line for everything that is not kung fu."""

import re

from wotg_desktop.text.sheets.findings import RATED_LINE, Scan
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.scanners.armour import read_armour
from wotg_desktop.text.sheets.scanners.chi import read_chi
from wotg_desktop.text.sheets.scanners.identity import read_fields
from wotg_desktop.text.sheets.scanners.ratings import read_ratings
from wotg_desktop.text.sheets.scanners.weapons import Setting, read_weapons

_ANYWHERE = Setting()


def scanned(line: Line, setting: Setting = _ANYWHERE, *, weapons: bool = True) -> Scan:
    scan = Scan(line)
    if len(line.words) <= RATED_LINE:
        if place := re.match(r"[0-9]{1,2}[.)] (?=[^\W\d])", line.words):
            scan.take(*place.span())
        read_fields(scan)
        if weapons:
            read_weapons(scan, setting)
        read_armour(scan, expected=setting.is_armour)
        read_chi(scan)
        read_ratings(scan)
    return scan
