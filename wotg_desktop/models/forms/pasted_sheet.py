"""A sheet that is being brought in: its text, the labels that a person chose, and their edits."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.views.rich_text import when
from wotg_desktop.rules.character import Character, with_sheet
from wotg_desktop.rules.kung_fu.styles import Style, index_of
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.updates.facts import sheet_facts, sheet_from
from wotg_desktop.rules.words import listed
from wotg_desktop.storage.characters.character_file import character_from_json, is_character_file
from wotg_desktop.storage.user.library import Library
from wotg_desktop.text.import_result import ImportResult, Label, LineKey
from wotg_desktop.text.sheets import read_sheet
from wotg_desktop.text.techniques.reader import retyped

_LONGEST_STYLE = 20_000  # Characters. Longer text is not read twice to find out.
_OF_A_CHARACTER = (Label.RATINGS, Label.WEAPON, Label.ARMOUR)


class Choices(Struct, frozen=True):
    """It is kept with the draft of the text."""

    labels: tuple[tuple[LineKey, Label], ...] = ()
    read: Sheet | None = None  # As it was when it was edited.
    edited: Sheet | None = None


class PastedSheet:
    def __init__(self, known: Sequence[Style], *, only_kung_fu: bool) -> None:
        self.reading: ImportResult | None = None
        self.fault = ""
        self.choices = Choices()
        self._earlier: list[Choices] = []
        self._known, self._only_kung_fu = known, only_kung_fu
        self._text, self._what = "", ""

    def read(self, text: str, what: str = "That text", *, is_file: bool = False) -> None:
        self._text, self._what, self.reading, self.fault = text, what, None, ""
        try:
            if is_file or is_character_file(text):
                self.reading = character_from_json(text, what)
            elif text.strip():
                labels = dict(self.choices.labels)
                self.reading = read_sheet(text, labels, self._known, only_kung_fu=self._only_kung_fu)
        except Refusal as refusal:
            self.fault = str(refusal)

    def relabel(self, line: LineKey, label: Label) -> None:
        self._choose(replace(self.choices, labels=tuple((dict(self.choices.labels) | {line: label}).items())))
        self.read(self._text, self._what)

    def edit(self, sheet: Sheet) -> None:
        if self.reading:
            self._choose(replace(self.choices, read=self.reading.character.sheet, edited=sheet))

    def _choose(self, choices: Choices) -> None:
        self._earlier.append(self.choices)
        self.choices = choices

    def undo(self) -> None:
        if not self._earlier:
            raise Refusal("There is nothing to undo here.")
        self.choices = self._earlier.pop()
        if self.reading and self.reading.lines:
            self.read(self._text, self._what)

    @property
    def written(self) -> str:
        return json.encode(self.choices).decode()

    def resume(self, written: str) -> None:
        try:
            self.choices = json.decode(written, type=Choices)
        except DecodeError:
            self.choices = Choices()

    @property
    def character(self) -> Character | None:
        if not self.reading:
            return None
        character, read, edited = self.reading.character, self.choices.read, self.choices.edited
        if not read or not edited:
            return character
        sheet = edited if read == character.sheet else _with_edits(character.sheet, read, edited)
        return with_sheet(
            character,
            replace(sheet, edited=character.sheet.edited, former_names=character.sheet.former_names),
        )

    @property
    def open_lines(self) -> list[int]:
        """The places of those with words that gave nothing, until a person says what they are."""
        chosen = dict(self.choices.labels)
        lines = self.reading.lines if self.reading else ()
        return [
            at for at, line in enumerate(lines) if (line.unused or line.conflict) and line.key not in chosen
        ]


def _with_edits(now: Sheet, read: Sheet, edited: Sheet) -> Sheet:
    """What a person changed stays changed when the text is read again."""
    found, before, after = sheet_facts(now), sheet_facts(read), sheet_facts(edited)
    for key in before.keys() - after.keys():
        found.pop(key, None)
    for key, value in after.items():
        if value == before.get(key) or (key in before and key not in found):
            continue
        if key.field == "techniques" and key in before and found[key] != before[key]:
            style, technique = found[key]
            found[key] = style, retyped(value[1], technique.text, technique.cost)
        else:
            found[key] = value
    return sheet_from(found, now, edited)


def known_styles(state: Campaign, library: Library) -> list[Style]:
    """Of those with one name, the fullest comes first."""
    sheets = (*library.foes, *(each.sheet for each in state.characters.values()))
    styles = (*library.styles, *(style for sheet in sheets for style in sheet.styles))
    return sorted((each for each in styles if each.techniques), key=lambda each: -len(each.techniques))


def style_clashes(styles: Sequence[Style], own: Sequence[Style], shelved: Sequence[Style]) -> list[str]:
    clashes = []
    for style in styles:
        if (at := index_of(own, style.name)) is not None:
            twice = [t.name for t in style.techniques if index_of(own[at].techniques, t.name) is not None]
            replacing = f", replacing {listed(twice)}" if twice else ""
            clashes.append(f"The sheet has {style.name}. These techniques would join it{replacing}.")
        if index_of(shelved, style.name) is not None:
            clashes.append(f"The library has {style.name}. This would replace it, until it is put back.")
    return clashes


def age_warning(here: Character, incoming: Character) -> list[str]:
    ours, theirs = _edited(here), _edited(incoming)
    is_reply = incoming.received.number > here.received.number  # Then what changed here since is kept.
    if not ours or not theirs or theirs >= ours or is_reply:
        return []
    dates = f"it is from {when(theirs)}, and the sheet here from {when(ours)}"
    return [f"This file is older: {dates if when(theirs) != when(ours) else 'by under a minute'}."]


def _edited(character: Character) -> datetime | None:
    try:
        return datetime.fromisoformat(character.sheet.edited).astimezone()
    except (ValueError, OverflowError, OSError):
        return None


def is_only_kung_fu(text: str) -> bool:
    """Whether pasted text is a style for someone, with no name or numbers of a character."""
    if len(text) > _LONGEST_STYLE:
        return False
    try:
        reading = read_sheet(text, only_kung_fu=True)
    except Refusal:
        return False
    labels = {line.label for line in reading.lines}
    return Label.TECHNIQUE in labels and not labels & {Label.NAME, *_OF_A_CHARACTER}
