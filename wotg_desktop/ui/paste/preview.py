"""What every preview shares: the labelled text beside the sheet that it gives, and what is left to check."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QStackedWidget, QWidget

from wotg_desktop.game.core.seeded_hash import short_id
from wotg_desktop.game.prompts.choices import Question
from wotg_desktop.models.campaign.sheet_editor_store import WHO, SheetEditorStore
from wotg_desktop.models.forms.pasted_sheet import Choices, PastedSheet, known_styles
from wotg_desktop.models.forms.typed_form import FormKind
from wotg_desktop.models.store import Store
from wotg_desktop.rules.kung_fu.answers import all_accepted
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.words import counted
from wotg_desktop.storage.user.library import load_library
from wotg_desktop.text.import_result import Label as LineLabel
from wotg_desktop.text.import_result import LineKey
from wotg_desktop.ui.canvas.layout import Pen
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.kung_fu.rows import answer_name
from wotg_desktop.ui.paste import overview
from wotg_desktop.ui.paste.line_list import LineList
from wotg_desktop.ui.paste.text_box import SheetBox, text_in
from wotg_desktop.ui.river.picker import Picker
from wotg_desktop.ui.sheet.edit.editor import Editor
from wotg_desktop.ui.sheet.edit.form import Form
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Item, column, row
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.text import Label

_LONG_TEXT = 2_000  # Characters. Past this, reading waits for a pause in the typing.
_PAUSE_MS = 200
_MOST_NOTICES = 4


class Preview(LiveDialog):
    def __init__(self, parent: QWidget, store: Store, title: str, *, only_kung_fu: bool) -> None:
        super().__init__(parent, store, title)
        what = "style" if only_kung_fu else "sheet"
        self.library, notice = load_library(store.folders)
        self.message.show_or_hide(notice, "warning")
        self.pasted = PastedSheet(known_styles(store.state, self.library), only_kung_fu=only_kung_fu)
        self._kind = FormKind(f"pasted {what}", lambda state, key: f"Paste a {what}", lambda state, key: {})
        self.inputs = SavedInputs(self, store, self._kind)
        self._offered = ""
        self._visited = -1  # Among the suggestions.
        self.box = SheetBox(
            f"The {what}", f"Paste or type a {what} here, from a wiki, a forum or a spreadsheet"
        )
        self._lines, self._stack = LineList(), QStackedWidget()
        self._stack.addWidget(self.box)
        self._stack.addWidget(self._lines)
        self._switch = Button("", lambda: self._show_text(self._stack.currentWidget() is not self.box))
        paste = Button(Face("Paste", "chip", tip="In place of this text"), self._paste)
        self.left = QWidget()
        self.left.setLayout(
            column(row(Label("What you pasted", "subtitle"), None, self._switch, paste), self._stack)
        )
        self._editing = SheetEditorStore(store, f"pasted {what}", Sheet("Unnamed"), self._edited)
        self._editing.setParent(self)
        page = partial(self._page, only_kung_fu=only_kung_fu)
        self.editor = Editor(self._editing, WHO, only=page if only_kung_fu else None, overview=page)
        self._picker, self._right = Picker(self._editing, self), column()
        self._notices, self._count = Label("", "small", "warning", wrap=True), Label("", "strong")
        self._next = Button(Face("Next", key="F8"), self._go_on)
        self._all = Button("", self._accept_all)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.read)
        self.box.textChanged.connect(self._typed)
        self.box.filled.connect(partial(self._show_text, False))
        self._lines.labelled.connect(self._relabel)
        self._editing.changed.connect(self.refresh)
        self._editing.asked.connect(self.ask)
        self._picker.line.released.connect(self.editor.setFocus)
        self.editor.finished.connect(self.reject)
        QShortcut(QKeySequence("F8"), self).activated.connect(self._go_on)

    def show_preview(self, *buttons: Item, above: QWidget | None = None) -> None:
        self._right.addWidget(self._notices)
        for each in filter(None, (above, self.editor)):
            self._right.addWidget(each, 1)
        body = row((self.left, 4), (self._right, 6), gap=14)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self.press_default)
        self.present(
            body,
            self._count,
            self._next,
            self._all,
            None,
            *buttons,
            self.close_button,
            size=(1320, 700),
            scroll=False,
        )
        self.editor.open_at(Editor.OVERVIEW)

    def resume(self, given: str) -> None:
        """A draft's key stands for the text that it began as, so that its edits are not pasted over."""
        form, key = self.inputs.form, short_id(given)
        earlier = [each for each in self.store.autosave.drafts.values() if each.kind == self._kind.name]
        form.key = key if not earlier or any(each.key == key for each in earlier) else earlier[-1].key
        self.inputs.bind("text", self.box)
        self.inputs.fill()
        if given and (form.key != key or not form.drafts):
            self.store.autosave.discard(each for each in earlier if short_id(each.text) == each.key)
            form.key = key
            self._put(given)
            self._offered = self.box.text()
        elif draft := form.drafts.get("text"):
            self.pasted.resume(draft.choices)
        self.read()
        self._show_text(not self.box.text().strip())

    def finish_typing(self) -> None:
        self.editor.commit()
        if self._pause.isActive():
            self.read()

    def done(self, result: int) -> None:
        """What the clipboard only happened to hold is not kept as a draft."""
        self.finish_typing()
        if (
            self._offered
            and self.box.text() == self._offered
            and self.pasted.choices == Choices()
            and self.live
        ):
            self.inputs.form.discard()
        super().done(result)

    def read(self) -> None:
        self._pause.stop()
        self.pasted.read(self.box.text())
        self.show_sheet()

    def show_sheet(self) -> None:
        character = self.pasted.character
        self._editing.start_again(character.sheet if character else Sheet("Unnamed"))
        self.editor.rewrite()

    def notices(self) -> list[str]:
        """What a person should know before they add it."""
        reading = self.pasted.reading
        return [self.pasted.fault] if reading is None else [*reading.conflicts]

    def refresh(self) -> None:
        reading, unsettled, asked = self.pasted.reading, self.pasted.open_lines, len(self._suggestions)
        self._picker.line.dismiss()
        self._lines.show_lines(reading.lines if reading else (), set(unsettled))
        notices = [each for each in self.notices() if each]
        more = [f"…and {len(notices) - _MOST_NOTICES:,} more."] if notices[_MOST_NOTICES:] else []
        self._notices.show_text("\n".join((*notices[:_MOST_NOTICES], *more)))
        self._notices.setVisible(bool(notices))
        self.editor.setEnabled(reading is not None)
        left = len(unsettled) + asked
        self._count.show_text(
            f"{counted(left, 'thing')} to check" if left else "Nothing to check" if reading else ""
        )
        self._count.setToolTip("Whatever you leave is kept as words")
        self._next.setVisible(left > 0)
        self._all.wear(
            Face(
                {1: "Yes to the suggestion", 2: "Yes to both suggestions"}.get(
                    asked, f"Yes to all {asked} suggestions"
                )
            )
        )
        self._all.setVisible(asked > 0)

    def undo(self) -> None:
        self.editor.commit()
        if self.attempt(self.pasted.undo):
            self._keep_choices()
            self.show_sheet()

    @property
    def _suggestions(self) -> list[str]:
        techniques = self._editing.state.characters[WHO].sheet.techniques
        return [each.clauses[at].text for each in techniques for at in each.suggestions]

    def _page(self, pen: Pen, form: Form, *, only_kung_fu: bool) -> None:
        usual = self.pasted.reading.usual if self.pasted.reading else frozenset()
        (overview.kung_fu if only_kung_fu else overview.overview)(pen, form, usual)

    def _show_text(self, text: bool) -> None:
        if self._pause.isActive():
            self.read()
        self._stack.setCurrentWidget(self.box if text else self._lines)
        self._switch.wear(Face("Show the labels" if text else "Edit the text", "chip"))
        if text:
            self.box.setFocus()
        else:
            self._lines.go_to(next(iter(self.pasted.open_lines), 0))

    def _paste(self) -> None:
        self._put(text_in(QGuiApplication.clipboard().mimeData()))
        self._show_text(not self.box.text().strip())

    def _put(self, text: str) -> None:
        """Undo in the box brings back what was there."""
        self.box.selectAll()
        self.box.insertPlainText(text)
        self.box.moveCursor(QTextCursor.MoveOperation.Start)

    def _typed(self) -> None:
        if self.box.document().characterCount() > _LONG_TEXT:
            self._pause.start()
        else:
            self.read()

    def _relabel(self, line: LineKey, label: LineLabel, by_key: bool) -> None:
        self.editor.commit()
        was_open = self._lines.at in self.pasted.open_lines
        self.pasted.relabel(line, label)
        self._keep_choices()
        self.show_sheet()
        if by_key and was_open:
            self._go_on()

    def _edited(self, before: Sheet, after: Sheet) -> None:
        self.pasted.edit(after)
        self._keep_choices()

    def edit(self, sheet: Sheet) -> None:
        self._edited(sheet, sheet)
        self.show_sheet()

    def _keep_choices(self) -> None:
        self.inputs.form.choose("text", self.pasted.written)

    def _accept_all(self) -> None:
        self.editor.commit()
        if character := self.pasted.character:
            self.edit(replace(character.sheet, styles=all_accepted(character.sheet.styles)))

    def _go_on(self) -> None:
        """The lines come first, and then the suggestions."""
        unsettled, asked, in_list = self.pasted.open_lines, self._suggestions, not self.editor.holds_focus
        later = [at for at in unsettled if at > self._lines.at] if in_list else []
        self._visited = (
            0 if in_list else self._visited + self.editor.is_at([answer_name("Yes", each) for each in asked])
        )
        if later or (unsettled and self._visited >= len(asked)):
            self._show_text(False)
            self._lines.go_to((later or unsettled)[0])
        elif asked:
            self._visited %= len(asked)
            self.editor.go_to_spot(answer_name("Yes", asked[self._visited]))

    def ask(self, question: Question) -> None:
        self._picker.ask(question)
        self._picker.setGeometry(self._right.geometry())
