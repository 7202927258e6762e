"""The controls of styles, techniques and their abilities, and what setting one does.

The styles are held on a sheet, if only a bare one, so a place is a path: ("styles", 0, "techniques", 2).
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from wotg_desktop.models.forms.ability_form import ability_controls, tidied
from wotg_desktop.models.forms.controls import Control, line, menu, number, prose, switch
from wotg_desktop.models.forms.sheet_edits import Path, added, changed, path_name, put_at, value_at
from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.kung_fu import answers
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.styles import Style, Technique, index_of
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Colour
from wotg_desktop.text.techniques.costs import read_cost
from wotg_desktop.text.techniques.reader import retyped, with_known_clauses

NEW_STYLE = Style("New style")
_LEVELS = (0, limits.RATING)
_LASTS = {Lasts.ROLL: "One roll or exchange", Lasts.ROUND: "Rounds", Lasts.SCENE: "The scene"}


def places(sheet: Sheet) -> Iterator[Path]:
    """Each style, followed by its techniques."""
    for at, style in enumerate(sheet.styles):
        yield "styles", at
        yield from (("styles", at, "techniques", index) for index in range(len(style.techniques)))


def controls_at(sheet: Sheet, place: Path) -> dict[str, Control]:
    """Those of a style, a technique, a technique's mechanics, or one ability; by key."""
    match value_at(sheet, place):
        case Style() as style:
            found = _style_controls(style)
        case Technique() as technique:
            found = _technique_controls(technique)
        case Mechanics() as mechanics:
            found = _mechanics_controls(mechanics)
        case ability:
            found = ability_controls(ability, value_at(sheet, place[:4]))
    return {each.key: each for each in found}


def texts_on(sheet: Sheet, page: Path) -> dict[str, str]:
    """The text of every control that can be typed in, for one style or technique."""
    groups, thing = [page], value_at(sheet, page)
    if isinstance(thing, Technique):
        abilities = range(len(thing.mechanics.abilities))
        groups += [(*page, "mechanics"), *((*page, "mechanics", "abilities", at) for at in abilities)]
    return {
        path_name((*place, key)): control.text
        for place in groups
        for key, control in controls_at(sheet, place).items()
        if control.is_typed
    }


def place_of(name: str) -> Path:
    """The place of the group that a control is in."""
    steps = name.split("/")
    return tuple(int(s) if s.isdigit() else s for s in steps[: -2 if "reminders" in steps else -1])


def with_text(sheet: Sheet, name: str, text: str) -> Sheet:
    """The sheet with one control set, and whatever follows from it."""
    place = place_of(name)
    if (control := controls_at(sheet, place).get(name.removeprefix(f"{path_name(place)}/"))) is None:
        raise Refusal("That is no longer on the sheet.")
    value, old = control.read(text.strip()), value_at(sheet, place)
    match old:
        case Style():
            return _with_style(sheet, place, control.path, value)
        case Technique():
            return _with_technique(sheet, place, control.key, value)
        case Mechanics():
            return set_by_hand(sheet, place, _consistent(put_at(old, control.path, value), control.key))
    return set_by_hand(sheet, place, tidied(put_at(old, control.path, value)))


def set_by_hand(sheet: Sheet, path: Path, value: Any) -> Sheet:
    """Part of a technique's mechanics changed or removed. The clause that it came from follows."""
    technique = with_known_clauses(value_at(sheet, path[:4]))
    match path[4:]:
        case ("mechanics", "abilities", at):
            value_at(sheet, path)  # Refused if it has gone.
            technique = answers.with_ability(technique, at, value)
        case inside:
            technique = answers.without_lost_reminders(put_at(technique, inside, value))
    return changed(sheet, path[:4], technique)


def with_answer(sheet: Sheet, place: Path, at: int, yes: bool) -> Sheet:
    technique = with_known_clauses(value_at(sheet, place))
    value_at(technique, ("clauses", at))
    return changed(sheet, place, answers.answered(technique, at, yes=yes))


def with_reading(sheet: Sheet, place: Path, at: int, gives: Mechanics) -> Sheet:
    technique = with_known_clauses(value_at(sheet, place))
    value_at(technique, ("clauses", at))
    return changed(sheet, place, answers.giving(technique, at, gives))


def _with_style(sheet: Sheet, place: Path, path: Path, value: object) -> Sheet:
    """Where every technique has its usual cost, they follow a change of colour."""
    old: Style = value_at(sheet, place)
    sheet = changed(sheet, (*place, *path), value)
    if path == ("colour",) and all(each.cost == old.usual_cost(each.level) for each in old.techniques):
        new: Style = value_at(sheet, place)
        repriced = tuple(replace(each, cost=new.usual_cost(each.level)) for each in new.techniques)
        return changed(sheet, (*place, "techniques"), repriced)
    return sheet


def _with_technique(sheet: Sheet, place: Path, key: str, value: object) -> Sheet:
    """The style's level and a usual cost follow the level, and the clauses follow the text."""
    old: Technique = value_at(sheet, place)
    style: Style = value_at(sheet, place[:2])
    sheet = changed(sheet, (*place, key), value)
    new: Technique = value_at(sheet, place)
    if key == "level":
        sheet = changed(sheet, (*place[:2], "level"), max(style.level, new.level))
    if key == "level" and old.cost == style.usual_cost(old.level):
        return changed(sheet, (*place, "cost"), style.usual_cost(new.level))
    if key in ("text", "cost"):
        return changed(sheet, place, retyped(old, new.text, new.cost))
    return sheet


def _consistent(mechanics: Mechanics, key: str) -> Mechanics:
    """Only what lasts for rounds is counted in them, or kept up."""
    if key == "channel" and mechanics.channel:
        return replace(mechanics, lasts=Lasts.ROUND)
    if key == "lasts" and mechanics.lasts is not Lasts.ROUND:
        return replace(mechanics, rounds=1, channel=None)
    return mechanics


def with_new_technique(sheet: Sheet, place: Path) -> Sheet:
    """It follows the style's last, at the usual cost."""
    style: Style = value_at(sheet, place)
    level = min(style.techniques[-1].level + 1, limits.RATING) if style.techniques else 1
    sheet = changed(sheet, (*place, "level"), max(style.level, level))
    return added(sheet, (*place, "techniques"), Technique("New technique", level, style.usual_cost(level)))


def with_styles(sheet: Sheet, styles: Sequence[Style]) -> Sheet:
    """A style that is there already gains the techniques, each in place of its namesake."""
    for style in styles:
        if (at := index_of(sheet.styles, style.name)) is None:
            sheet = added(sheet, ("styles",), style)
            continue
        old, path = sheet.styles[at], ("styles", at, "techniques")
        details = {name: getattr(style, name) for name in ("colour", "rarity", "weapon", "effects")}
        stated = {name: value for name, value in details.items() if value}
        sheet = changed(sheet, path[:2], replace(old, level=max(old.level, style.level), **stated))
        for technique in style.techniques:
            if (index := index_of(old.techniques, technique.name)) is None:
                sheet = added(sheet, path, technique)
            else:
                sheet = changed(sheet, (*path, index), replace(technique, name=old.techniques[index].name))
    return sheet


def _style_controls(style: Style) -> list[Control]:
    def effects(family: str, on: bool) -> tuple[str, ...]:
        others = tuple(each for each in style.effects if each != family)
        return (*others, family) if on else others

    colours = {each: each.label if each else "Any Chi" for each in (None, *Colour)}
    return [
        line("name", "Style name", ("name",), style.name),
        number("level", "Level", ("level",), style.level, _LEVELS),
        menu("colour", "Colour", ("colour",), style.colour, colours),
        line("rarity", "Rarity", ("rarity",), style.rarity, "Say, Common"),
        line("weapon", "Kind of weapon", ("weapon",), style.weapon, "Say, sword"),
        *(
            switch(family, text, ("effects",), family in style.effects, partial(effects, family))
            for family, text in FAMILIES.items()
        ),
    ]


def _technique_controls(technique: Technique) -> list[Control]:
    cost = "" if technique.cost == Cost() else str(technique.cost)
    hint = "Type or paste what it does: say, +10 Strike, and disarms on a critical."
    return [
        line("name", "Technique name", ("name",), technique.name),
        number("level", "Level", ("level",), technique.level, _LEVELS),
        Control("cost", "Cost", "line", cost, ("cost",), read_cost, "Free. Or, say, 2 Jade + 1 Joss"),
        prose("text", "Text", ("text",), technique.text, hint),
    ]


def _mechanics_controls(mechanics: Mechanics) -> list[Control]:
    found = [menu("lasts", "Lasts", ("lasts",), mechanics.lasts, _LASTS)]
    if mechanics.lasts is Lasts.ROUND:
        found.append(number("rounds", "Rounds", ("rounds",), mechanics.rounds, (1, limits.AMOUNT)))
    if mechanics.lasts is not Lasts.SCENE or mechanics.channel:
        text = str(mechanics.channel or "")
        found.append(
            Control("channel", "Channel (upkeep)", "line", text, ("channel",), _read_channel, "Say, 2 Gold")
        )
    return found + [
        Control(
            f"reminders/{at}", f"Reminder {at + 1}", "paragraph", words, ("reminders", at), _read_reminder
        )
        for at, words in enumerate(mechanics.reminders)
    ]


def _read_channel(text: str) -> Cost | None:
    return replace(read_cost(text), each_round=False) if text else None


def _read_reminder(text: str) -> str:
    if not text:
        raise Refusal("A reminder needs some words. Its × removes it.")
    return limits.short_enough("A reminder", text, limits.TEXT_LENGTH)
