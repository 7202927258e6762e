"""The text of a group of fields: what is saved, what is typed over it, and the command that saves that."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.apply import apply
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.autosave import Attempt, Autosave, Texts
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.user.drafts import KeptText

NEW = ""  # The key of something that has not been saved yet, or that is the only one of its kind.


class FormKind(Struct, frozen=True):
    """How one kind of thing is edited. Each function is given a state and the key of one such thing.

    `command` must use that state and no other: during a spell of typing it is the one from before the spell.
    """

    name: str  # Stored with the drafts.
    title: Callable[[Campaign, str], str]
    saved: Callable[[Campaign, str], Texts]  # The text of every field.
    # Given only the fields that were typed in. Without one, the text is a draft until it is discarded.
    command: Callable[[Campaign, str, Texts], Command] | None = None
    key_after: Callable[[Campaign, str, Texts], str] | None = None  # If saving can make or rename it.


class TypedForm:
    """It edits one thing at a time, named by `key`. It needs no widget, so it can save after they close."""

    def __init__(self, autosave: Autosave, kind: FormKind, key: str = NEW) -> None:
        self.kind, self.key, self.campaign_id = kind, key, autosave.campaign_id
        self._autosave = autosave

    @property
    def live(self) -> bool:
        """False once another campaign is open."""
        return self.campaign_id == self._autosave.campaign_id

    @property
    def drafts(self) -> dict[str, KeptText]:
        own = (self.kind.name, self.key)
        return {at[2]: each for at, each in self._autosave.drafts.items() if at[:2] == own and self.live}

    @property
    def draft_keys(self) -> list[str]:
        """Each thing of this kind that has text which was not saved, and why is known."""
        drafts = self._autosave.drafts.values()
        return list(dict.fromkeys(each.key for each in drafts if each.kind == self.kind.name and each.reason))

    @property
    def reason(self) -> str:
        return next((each.reason for each in self.drafts.values() if each.reason), "")

    @property
    def texts(self) -> Texts:
        """What the fields should show."""
        return self._settled | {field: each.text for field, each in self.drafts.items()}

    @property
    def _settled(self) -> Texts:
        """A spell's text stays as it was typed, though saving may have tidied it."""
        return self.kind.saved(self._autosave.state, self.key) | self._autosave.accepted(self)

    def type(self, field: str, text: str, label: str = "") -> None:
        """`label` is what the list of drafts calls the field."""
        autosave = self._autosave
        if not self.live:
            return
        autosave.begin(self, field)
        place = (self.kind.name, self.key, field)
        if text == self._settled.get(field, ""):
            autosave.drafts.pop(place, None)
        else:
            title = " · ".join(
                dict.fromkeys(filter(None, (self.kind.title(autosave.state, self.key), label)))
            )
            draft = autosave.drafts.get(place) or KeptText(*place, "", title)
            # Half of a character, as a bad paste can leave, could be written to no file.
            autosave.drafts[place] = replace(draft, text=text.encode(errors="replace").decode())
        autosave.save_after_pause(self)

    def choose(self, field: str, choices: str) -> None:
        """Keep these with the field's draft, if it has one."""
        if draft := self.drafts.get(field):
            self._autosave.drafts[self.kind.name, self.key, field] = replace(draft, choices=choices)
            self._autosave.save_after_pause(self)

    def finish(self) -> bool:
        """Save now, and end the spell. False if some text is still only a draft."""
        self._autosave.finish(self)
        return not self.drafts

    def turn_to(self, key: str) -> None:
        self.finish()
        if error := self._autosave.unwritten.pop(self, None):  # A retry must still reach the last one.
            self._autosave.unwritten[TypedForm(self._autosave, self.kind, self.key)] = error
        self.key = key

    def discard(self, *fields: str) -> None:
        """Give up the drafts of these fields, or of them all."""
        self._autosave.discard([each for field, each in self.drafts.items() if field in fields or not fields])

    def attempt(self, state: Campaign, key: str, earlier: Texts) -> Attempt:
        """Try the drafts on top of what a spell has saved already. A bad field does not stop the others."""
        command, known = self.kind.command, self._settled
        waiting = {field: each.text for field, each in self.drafts.items() if field in known}
        best = Attempt(None, self.key, earlier, {})
        if command is None or not waiting:
            return best

        def tried(texts: Texts) -> Attempt:
            made = command(state, key, texts)
            after = apply(state, made).state
            return Attempt(
                made, self.kind.key_after(after, key, texts) if self.kind.key_after else key, texts, {}
            )

        reasons: Texts = {}
        try:
            return tried(earlier | waiting)
        except Refusal as refusal:
            if len(waiting) == 1:
                return replace(best, reasons=dict.fromkeys(waiting, str(refusal)))
        for _ in range(2):  # A field may need a later one, as a note needs a name.
            for field, text in list(waiting.items()):
                try:
                    best = tried(best.accepted | {field: text})
                    del waiting[field]
                except Refusal as refusal:
                    reasons[field] = str(refusal)
        return replace(best, reasons={field: reasons[field] for field in waiting})
