"""The recap of a play session, to edit and copy, above the GM's note for next time."""

from collections.abc import Callable
from datetime import date

from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.play_sessions import EditRecap
from wotg_desktop.game.campaign.scenes import LeaveNote
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models import ways_out
from wotg_desktop.models.autosave import Texts
from wotg_desktop.models.forms.typed_form import FormKind
from wotg_desktop.models.store import Store
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.campaign.log import LogEntry
from wotg_desktop.storage.export.recap import NOTHING, built_recap, paragraphs, recap
from wotg_desktop.ui.campaign.parts import CampaignPage
from wotg_desktop.ui.campaign.prose_box import ProseBox
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Card, Scroller, column, row
from wotg_desktop.ui.widgets.inputs import TextBox, aside, caption
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.text import Label

_HINT = (
    "A recap tells who was met, fights, contests, lasting harm, days, Destiny, and the notes that you shared."
)
_HELD = "A note was taken back after you edited this, so your edit is set aside. Click Edit to look it over."
_NOTE = FormKind(
    "note for next time",
    lambda state, key: "The campaign",
    lambda state, key: {"note": state.about.note},
    lambda state, key, typed: LeaveNote(typed["note"]),
)


def _last_time(state: Campaign) -> int:
    """The latest session, unless that is today's and still under way."""
    count = len(state.sessions)
    tonight = state.session_number and state.sessions[-1].date == date.today().isoformat()
    return count - 1 if tonight and count > 1 else count


class RecapPanel(CampaignPage):
    def __init__(self, store: Store, show_person: Callable[[str], None]) -> None:
        super().__init__(store)
        self._chosen: int | None = None
        self._built: tuple[object, str] = (None, "")
        self._drawn = ""
        self._title, self._when = Label("", "title"), Label("", "small", "muted")
        self._copy = Button(
            Face("Copy recap", tip="It holds nothing that the players may not see"), self._copy_it
        )
        self._edit = Button("", self._toggle_edit)
        self._rebuild = Button(
            Face("Build afresh", "quiet", tip="From the log, without your edits"), self._reset
        )
        self._inputs = SavedInputs(self, store, FormKind("recap", self._name, self._saved, self._command))
        self._box = self._inputs.bind("recap", TextBox("Recap", lines=14))
        self._reason = Label("", "small", "danger", wrap=True)
        self._held = Label(_HELD, "small", "warning", wrap=True)
        self._release = Button("Use my edit", self._use_the_edit)
        self._card, self._lines = Card("card"), column(gap=5, margin=look.px(11))
        self._card.setLayout(self._lines)
        self._note = SavedInputs(self, store, _NOTE)
        note = self._note.bind(
            "note", ProseBox("Note for next time", "Where to pick up", 4, store, show_person)
        )
        note.setMaximumHeight(look.px(150))
        gm = column(
            caption("For the GM only"), note, aside("It also shows when the campaign resumes."), gap=4
        )
        gm.setContentsMargins(0, look.px(8), 0, 0)
        body = Scroller(column(self._held, self._release, self._card, self._box, self._reason, gm, None))
        head = row((self._title, 1), self._copy)
        panel = Card()
        panel.setLayout(
            column(head, row((self._when, 1), self._rebuild, self._edit, gap=2), (body, 1), margin=10)
        )
        self.setLayout(column(panel))
        self._box.hide()
        self._inputs.shown.connect(self._explain)
        store.logged.connect(self._logged)

    @property
    def _number(self) -> int:
        state, chosen = self.store.state, self._chosen
        return _last_time(state) if chosen is None or chosen > len(state.sessions) else chosen

    def follow(self, number: int | None) -> None:
        """Show this session's recap, or with None last time's."""
        if number != self._chosen:
            self._chosen = number
            self.catch_up()

    def _logged(self, entries: list[LogEntry] | None) -> None:
        if entries is None or entries:
            self._built = (None, "")
            self.catch_up()

    def _from_the_log(self, number: int) -> str:
        session = self.store.campaign
        state = session.state
        dated = state.sessions[number - 1].date if number else ""
        if self._built[0] != (source := (number, dated, state.about.name, state.shared_notes)):
            try:
                self._built = source, built_recap(ways_out.log(self.store), number)
            except Refusal as refusal:
                self._built = source, str(refusal)
        return self._built[1]

    def _name(self, state: Campaign, key: str) -> str:
        return f"Session {key}"

    def _saved(self, state: Campaign, key: str) -> Texts:
        number = int(key or 0)
        if not self.isVisible() or number > min(len(state.sessions), len(self.store.campaign.state.sessions)):
            return {"recap": ""}
        return {"recap": (state.sessions[number - 1].recap if number else "") or self._from_the_log(number)}

    def _command(self, state: Campaign, key: str, typed: Texts) -> EditRecap:
        return EditRecap(int(key), typed["recap"])

    def refresh(self) -> None:
        state, number = self.store.state, self._number
        if self._inputs.form.key != str(number):
            self._inputs.turn_to(str(number))
        self._inputs.fill()
        self._note.fill()
        session = state.sessions[number - 1] if number else None
        over = session and (session.ended or session.date != date.today().isoformat())
        self._title.show_text("Recap" if self._chosen else "Last time" if over else "So far")
        facts = (f"Session {number}", session.date, "edited" if session.recap else "") if session else ()
        none = "Outside a session" if state.sessions else "No play session has been started"
        self._when.show_text(" · ".join(filter(None, facts)) or none)
        editing = not self._box.isHidden()
        self._edit.wear(
            Face("Done" if editing else "Edit", "quiet", tip="Change the recap before you copy it")
        )
        self._edit.setVisible(session is not None)
        self._rebuild.setVisible(bool(session and session.recap))
        self._card.setVisible(not editing)
        held = bool(session and session.recap_held)
        self._held.setVisible(held)
        self._release.setVisible(held and editing)
        self._draw(self._from_the_log(number) if held else self._box.text())

    def _use_the_edit(self) -> None:
        self._inputs.finish()
        self.store.do(EditRecap(self._number, self._box.text(), checked=True))

    def _draw(self, text: str) -> None:
        if text == self._drawn:
            return
        self._drawn = text
        for old in self._card.findChildren(QWidget):
            old.hide()
            old.deleteLater()
        blocks = paragraphs(text)
        if blocks[1:] and len(blocks[0]) == 1 and blocks[0][0][1]:
            del blocks[0]  # The title is already above the card.
        for number, block in enumerate(blocks):
            for at, (line, heading) in enumerate(block):
                role = "subtitle" if heading else "body"
                label = aside(f"{line} {_HINT}") if line == NOTHING else Label(line, role, wrap=True)
                label.setContentsMargins(0, look.px(8) if number and not at else 0, 0, 0)
                self._lines.addWidget(label)
                label.show()

    def _explain(self) -> None:
        self._reason.show_or_hide(self._inputs.form.reason or self._note.form.reason)

    def _toggle_edit(self) -> None:
        self._inputs.finish()
        self._box.setVisible(self._box.isHidden())
        self.refresh()
        (self._edit if self._box.isHidden() else self._box).setFocus()

    def _reset(self) -> None:
        self._inputs.form.discard()
        self._inputs.finish()
        self.store.do(EditRecap(self._number, ""))

    def _copy_it(self) -> None:
        self._inputs.finish()
        text = ways_out.to_clipboard(recap(ways_out.log(self.store), self._number))
        self.store.say(f"The recap is copied: {len(text):,} characters.")
