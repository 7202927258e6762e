"""Searching one line for everything that is not kung fu."""

from wotg_desktop.text.sheets.armour import read_armour
from wotg_desktop.text.sheets.chi import read_chi
from wotg_desktop.text.sheets.findings import RATED_LINE, Scan
from wotg_desktop.text.sheets.identity import read_fields
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.ratings import read_ratings
from wotg_desktop.text.sheets.weapons import Setting, read_weapons

_ANYWHERE = Setting()


def scanned(line: Line, setting: Setting = _ANYWHERE) -> Scan:
    scan = Scan(line)
    if len(line.words) <= RATED_LINE:
        read_fields(scan)
        read_weapons(scan, setting)
        read_armour(scan, expected=setting.is_armour)
        read_chi(scan)
        read_ratings(scan)
    return scan


def lacks_a_name(line: Line) -> bool:
    """Whether it has a weapon's numbers, and leaves the name to the line above."""
    return scanned(line, Setting("it")).uses_line_above
