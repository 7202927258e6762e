"""Reading a weapon that a technique brings with it."""

import re

from wotg_desktop.rules.gear import WeaponKind
from wotg_desktop.rules.kung_fu import abilities as kinds
from wotg_desktop.text.techniques.grammar.circumstances import quantity
from wotg_desktop.text.techniques.grammar.people import (
    SOMEONE_ELSE,
)
from wotg_desktop.text.techniques.wording.patterns import has, pattern


def own_weapon(line: str) -> tuple[kinds.OwnWeapon, int, int] | None:
    """Three numbers that are said to be a weapon's, with where they start and end in the line."""
    gap = "(/|,|and|a)*"
    found = pattern(
        f"@initiative (:|of)? <#> {gap} @strike (:|of)? <#> {gap} @damage (:|of)? <#>"
        f"|<#> @initiative {gap} <#> @strike {gap} <#> @damage|<#> / <#> / <#>"
    ).search(line)
    if not found:
        return None
    lead = line[: found.start()]
    is_weapon = has(
        "(?! ME) _ (GAIN|is) END|as (a|MY)? _{0,3} (weapon|=)|(weapon|=|stats|blade) (with|of|a|:|[)+ END"
        "|(count|counts) as a? END|^ a? @ranged _{0,2} (,|:|[) END",
        lead,
    )
    conjured = has("conjure|conjures|create|creates|summon|summons|form|forms|manifest|manifests", lead)
    if not (is_weapon or conjured) or has(
        f"{SOMEONE_ELSE}|NOT|ADD|RAISE|MY (weapon|=|blade|@attack) GAIN", lead
    ):
        return None
    numbers = [quantity(part.strip()) for part in found.groups() if part]
    sizes = [each.number for each in numbers if each and not each.of]
    if len(sizes) != 3:
        return None
    usual = WeaponKind.BRUTAL if has("MY (fists|hands|feet) (count|counts|is)", lead) else WeaponKind.ARTFUL
    handling = next((kind for kind in WeaponKind if re.search(rf"[=@:]{kind}\b", line)), usual)
    return kinds.OwnWeapon(speed=sizes[0], strike=sizes[1], damage=sizes[2], handling=handling), *found.span()
