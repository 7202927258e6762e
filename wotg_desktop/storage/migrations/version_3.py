"""From version 2 to 3: one `side`, no `order`, and one record for a technique in force."""

import re
from collections.abc import Callable, Iterator

from wotg_desktop.storage.migrations import walkers
from wotg_desktop.storage.migrations.walkers import Plain

_KINDS = {
    "fight_begins": r"A fight begins\.",
    "fight_ends": r"The fight ends\.",
    "fall": r".* takes? .* and is now Dying\.|.*: [0-9]+ down.*, none left\.",
    "flight": r".* leaves? the fight\.",
    "scene": r"Scene: .*",
}


def campaign(data: Plain) -> Plain:
    for sheet in walkers.sheets("campaign", data):
        role, side = sheet.pop("role", "hero"), sheet.get("side", "foe")
        sheet["side"] = "hero" if role == "hero" else "ally" if side == "hero" else side
    for key, vitals in data.items():
        if key.startswith("vitals/") and vitals.get("boosts"):
            others = data.others("vitals/") if isinstance(data, walkers.Record) else {}
            _drop_copies(key.removeprefix("vitals/"), vitals, others)
    if "table" in data:  # "Per Rank" went by the printed number.
        rows = ((5, 28, 7, 6), (4, 24, 6, 5), (3, 20, 5, 4), (2, 16, 4, 3), (1, 12, 3, 2))
        data["table"]["ranks"] = [
            dict(zip(("step", "aura", "health", "attribute", "skill"), (step, *row), strict=True))
            for step, row in enumerate(rows, 1)
        ]
    _as_records("campaign", data)
    read = data.others if isinstance(data, walkers.Record) else lambda start: {}
    for event in data.get("step", {}).get("events", ()):
        _give_fields(event, read)
    for key, session in data.items():
        # It is not known whether the edit came before or after the note was taken back.
        if key.startswith("sessions/") and session.get("recap"):
            session["recap_held"] = False in read("shared_notes").get("", {}).values()
    return data


def _give_fields(event: Plain, read: Callable[[str], Plain]) -> None:
    """What was known only from an event's words, as versions 1 and 2 put them. The words stay."""
    text = event["text"]
    if event.get("tone") == "note":
        return
    if event.get("kind") == "roll_call":
        order = f", {event.get('public', '').partition(': ')[2].removesuffix('.')}, "
        fighters = (place["who"] for place in (read("fight").get("") or {}).get("order", ()))
        names = {who: read(f"sheet/{who}").get("", {}).get("name") for who in fighters}
        event["seen"] = {who: name for who, name in names.items() if f", {name}, " in order}
    for kind, wording in _KINDS.items():
        if not event.get("kind") and re.fullmatch(wording, text, re.DOTALL):
            event["kind"] = kind
    for name in event.get("who", {}).values():
        if award := re.fullmatch(rf"{re.escape(name)} earns ([0-9]+) Destiny(?:: (.+))?\.", text, re.DOTALL):
            reason = "" if re.fullmatch("Session [0-9]+", award[2] or "") else award[2] or ""
            event |= {"kind": "destiny", "amount": int(award[1]), "what": reason}


def _as_records(kind: str, data: Plain) -> None:
    for number, boost in enumerate(walkers.boosts(kind, data), 1):
        boost.setdefault("id", number)
        if (task := boost.pop("task", None)) is not None:
            boost["served"] = [{"task": task}]
        if boost.get("by"):  # It stands alone, and only its user keeps anything up.
            boost.get("mechanics", boost).pop("channel", None)
            boost["due"] = False


def _copied_for(copy: Plain, giver: Plain) -> Iterator[tuple[Plain, str]]:
    """The giver's own record of a gift that lasts as long as its technique, and whom that was for."""

    def lasts(boost: Plain) -> list[object]:
        return [boost["mechanics"].get(key) for key in ("lasts", "rounds", "channel")]

    def what(ability: Plain) -> list[object]:
        return [ability.get(key) for key in ("kind", "area", "skill")]

    for own in giver.get("boosts", ()):
        if not own.get("by") and own["name"] == copy["name"] and lasts(own) == lasts(copy):
            given = [*map(what, copy["mechanics"].get("abilities", ()))]
            for each in own["mechanics"].get("abilities", ()):
                if what(each) in given and not each.get("rounds") and each.get("when", "used") == "used":
                    yield own, each.get("whom", "target" if each["kind"] == "stop_chi" else "user")


def _drop_copies(who: str, vitals: Plain, others: dict[str, Plain]) -> None:
    """A gift was a copy with whoever had it. Now its giver's record says whom it is for."""
    everyone = {**others, who: vitals}
    for holder, theirs in everyone.items():
        for copy in theirs.get("boosts", ()):
            for own, whom in _copied_for(copy, vitals) if copy.get("by") == who else ():
                if whom == "ally":
                    own["ally"] = holder
                elif whom == "target":
                    own["targets"] = [*own.get("targets", ()), holder]
    vitals["boosts"] = [
        each
        for each in vitals["boosts"]
        if all(whom == "user" for _, whom in _copied_for(each, everyone.get(each.get("by"), {})))
    ]


def character(data: Plain) -> Plain:
    _as_records("character", data)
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
