"""From version 1 to 2: a technique's flat `benefits` become typed abilities. No stored bonus changes."""

import re

from wotg_desktop.storage.migrations import walkers
from wotg_desktop.storage.migrations.walkers import Plain

# How version 1 worded the events that now have a kind.
_EVENTS = {
    "hiding": r".* (?:is|are) hidden from the players\..*",
    "arrival": r".* joins? the fight\.|.* appears?\.(?: That was .*)?",
    "roll_call": r"Round [0-9]+: .*",
}


def only_gains_keys(data: Plain) -> Plain:
    """Character and library files keep `benefits`. Whatever is new has a default."""
    return data


def campaign(data: Plain) -> Plain:
    for each in (*walkers.techniques("campaign", data), *walkers.boosts("campaign", data)):
        benefits = each.pop("benefits", {})
        each["mechanics"] = {"abilities": abilities_for(benefits), "lasts": benefits.get("lasts", "roll")}
    for event in data.get("step", {}).get("events", ()):
        kinds = (kind for kind, wording in _EVENTS.items() if re.fullmatch(wording, event["text"], re.DOTALL))
        if event.get("tone") != "note" and (kind := next(kinds, None)):
            event["kind"] = kind
    return data


def abilities_for(benefits: Plain) -> list[Plain]:
    bonuses = [{"area": area, "amount": {"number": n}} for area, n in benefits.get("bonuses", {}).items()]
    bonuses += [
        {"area": "skill", "skill": skill, "amount": {"number": n}}
        for skill, n in benefits.get("skills", {}).items()
    ]
    effects = [
        {"kind": "effect", "effect": effect, "when": when}
        for when in ("hit", "critical")
        for effect in benefits.get(f"on_{when}", ())
    ]
    return [*({"kind": "bonus", **each} for each in bonuses), *effects]
