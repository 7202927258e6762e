"""Pasting a style from a wiki onto a sheet or into the library, with an account of how it was read."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QTextCursor
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.forms.sheet_library import to_library
from wotg_desktop.models.forms.style_form import with_styles
from wotg_desktop.models.forms.style_homes import StyleHome, Styles
from wotg_desktop.models.forms.style_typing import change_styles
from wotg_desktop.models.forms.typed_form import FormKind
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.rich_text import Passage
from wotg_desktop.models.views.technique_view import paste_review
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import listed
from wotg_desktop.storage.user.library import load_library
from wotg_desktop.text.sheets import read_styles
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.inputs import TextBox, caption
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.text_pane import TextPane

_HINT = (
    "Paste a style from a wiki or a forum: its name, then its techniques. What was understood shows here"
    " before anything is added. If something is misread, change the text."
)
_PASTED = FormKind("pasted style", lambda state, key: "Paste a style", lambda state, key: {})
_LONG_TEXT = 1_000  # Characters. Past this, reading waits for a pause in the typing.
_PAUSE_MS = 200


class PasteStyleDialog(LiveDialog):
    """With no home, it only offers the library. `added` hears of the first style that was added."""

    def __init__(
        self,
        parent: QWidget,
        store: Store,
        home: StyleHome | None,
        added: Callable[[Style], object] | None = None,
    ) -> None:
        super().__init__(parent, store, "Paste a style")
        self._home, self._added = home, added
        self._styles: Styles = ()
        self._shelved: Styles = ()
        self._messages: tuple[str, ...] = ()
        self._fault = self._offered = ""
        self._inputs = SavedInputs(self, store, _PASTED)
        self._box = self._inputs.bind("text", TextBox("The style", "Paste or type a style here"))
        self._page = TextPane("How it was read")
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._to_library = Button(
            Face("Add to the library", "normal" if home else "primary"), partial(self._finish, self._shelve)
        )
        self._to_home = Button(Face("Add to the sheet", "primary"), partial(self._finish, self._give))
        self.attempt(self._load_library)
        self._inputs.fill()
        if not self._box.text() and "\n" in QGuiApplication.clipboard().text().strip():
            self._paste()
            self._offered = self._box.text()
        self._box.textChanged.connect(self._typed)
        self._pause.timeout.connect(self._read)
        self._read()
        paste = Button(Face("Paste", "chip", tip="In place of this text"), self._paste)
        left = column(row(caption("The style"), None, paste), self._box, gap=3)
        buttons = (None, self._to_library, *([self._to_home] if home else []), self.close_button)
        self.present(row((left, 1), (self._page, 1), gap=12), *buttons, size=(940, 580), scroll=False)
        self._box.setFocus()

    def finish_typing(self) -> None:
        """What the clipboard only happened to hold is not kept as a draft."""
        if self._box.text() == self._offered:
            self._inputs.form.discard()

    def _load_library(self) -> None:
        library, notice = load_library(self.store.folders)
        self._shelved = library.styles
        self.message.show_or_hide(notice, "warning")

    def _paste(self) -> None:
        """Undo in the box brings back what was there."""
        self._box.selectAll()
        self._box.insertPlainText(QGuiApplication.clipboard().text())
        self._box.moveCursor(QTextCursor.MoveOperation.Start)

    def _typed(self) -> None:
        if len(self._box.text()) > _LONG_TEXT and self._styles:
            self._pause.start()
        else:
            self._read()

    def _read(self) -> None:
        self._pause.stop()
        self._styles, self._messages, self._fault = (), (), ""
        try:
            if self._box.text().strip():
                self._styles, self._messages = read_styles(self._box.text())
        except Refusal as refusal:
            self._fault = str(refusal)
        self.refresh()

    def refresh(self) -> None:
        known = self._home.get(self.store.state) if self._home else None
        idle = Passage(self._fault, ink="danger") if self._fault else Passage(_HINT, ink="muted")
        review = paste_review(self._styles, self._messages, known or (), self._shelved)
        self._page.show_passages(review or [idle])
        self._to_library.setEnabled(bool(self._styles))
        self._to_home.setEnabled(bool(self._styles) and known is not None)
        if self._home and known is not None:
            self._to_home.wear(Face(f"Add to {self._home.name(self.store.state)}", "primary"))

    def _finish(self, add: Callable[[], None]) -> None:
        def finish() -> None:
            first = self._styles[0]  # Discarding the draft empties the box.
            add()
            self._inputs.form.discard()
            self.accept()
            if self._added:
                self._added(first)

        if self._pause.isActive():
            self._read()
        if self._styles:
            self.attempt(finish)

    def _shelve(self) -> None:
        self.store.say(to_library(self.store, "styles", self._styles))

    def _give(self) -> None:
        assert self._home is not None
        change_styles(self.store, self._home, partial(with_styles, styles=self._styles))
        names = listed(each.name for each in self._styles)
        self.store.say(f"{self._home.name(self.store.state)} now has {names}.")
