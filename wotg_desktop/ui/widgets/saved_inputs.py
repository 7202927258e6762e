"""Text inputs that save themselves. Any widget can own some: give a FormKind, and bind each input by name."""

from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from wotg_desktop.models.forms.typed_form import NEW, FormKind, TypedForm
from wotg_desktop.models.store import Store
from wotg_desktop.ui.widgets.inputs import Switch

AnyInput = QLineEdit | QPlainTextEdit | Switch
Input = TypeVar("Input", bound=AnyInput)

BOUND = "saves_itself"  # A property of every input that has been bound.

_REASON = Qt.FocusReason
_BY_HAND = (_REASON.TabFocusReason, _REASON.BacktabFocusReason, _REASON.MouseFocusReason)
_FOR_A_MOMENT = (_REASON.ActiveWindowFocusReason, _REASON.PopupFocusReason, _REASON.MenuBarFocusReason)


class SavedInputs(QObject):
    """Each input shows what was typed in it, else what is saved, through every change and undo."""

    shown = Signal()  # The texts, or the reason why one is not saved, may have changed.
    _interrupted = Signal(str)

    def __init__(self, owner: QWidget, store: Store, kind: FormKind, key: str = NEW) -> None:
        super().__init__(owner)
        self.form = TypedForm(store.autosave, kind, key)
        self.widgets: dict[str, AnyInput] = {}
        self._store = store
        self._put: dict[
            str, str
        ] = {}  # Qt changes some characters, so a widget's own text cannot be compared.
        self._filling = False
        self._typing_in: str | None = None
        store.changed.connect(self.fill)
        store.autosave.changed.connect(self.fill)
        # Queued, because the program may take the focus in the middle of a command.
        self._interrupted.connect(self._left, Qt.ConnectionType.QueuedConnection)

    def bind(self, name: str, widget: Input) -> Input:
        """A switch has the text "on" or none. The input is filled at the next `fill`."""
        self.widgets[name] = widget
        self._put.pop(name, None)
        if widget.property(BOUND):  # It is bound again, and its signals are still connected.
            return widget
        widget.setProperty(BOUND, True)
        edited = partial(self._edited, name, widget)
        if isinstance(widget, Switch):
            widget.toggled.connect(edited)
            widget.toggled.connect(self.finish)
        else:
            widget.textChanged.connect(edited)
            widget.installEventFilter(self)
        if isinstance(widget, QLineEdit):
            widget.returnPressed.connect(self.finish)
        return widget

    def unbind(self, name: str) -> None:
        del self.widgets[name]

    def turn_to(self, key: str) -> None:
        self.form.turn_to(key)
        self.fill()

    def finish(self) -> bool:
        """Save now, and end the spell. False if some text is still only a draft."""
        if self.form.kind.command is None:
            return not self.form.drafts
        saved = self.form.finish()
        drafts = self.form.drafts
        for name, widget in self.widgets.items():  # From here on, Undo is the campaign's.
            if isinstance(widget, QLineEdit) and name not in drafts:
                widget.setModified(False)
            elif isinstance(widget, QPlainTextEdit) and name not in drafts:
                widget.document().clearUndoRedoStacks()
        return saved

    def fill(self) -> None:
        if self._filling or not self.form.live:
            return
        self._filling, texts = True, self.form.texts
        for name, widget in self.widgets.items():
            text = texts.get(name, "")
            if name != self._typing_in and text != self._put.get(name):
                self._put[name] = text
                _show(widget, text)
        self._filling = False
        self.shown.emit()

    def _edited(self, name: str, widget: AnyInput, *_: object) -> None:
        if self._filling or self.widgets.get(name) is not widget:
            return
        self._put[name] = text = _text(widget)
        self._typing_in = name
        try:
            self.form.type(name, text, widget.accessibleName())
        finally:
            self._typing_in = None

    def _left(self, name: str) -> None:
        if self._store.autosave.is_at(self.form, name):
            self.finish()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and isinstance(event, QFocusEvent):
            name = next((name for name, widget in self.widgets.items() if widget is watched), "")
            if event.reason() in _BY_HAND:
                self._left(name)
            elif event.reason() not in _FOR_A_MOMENT:
                self._interrupted.emit(name)
        return False


def _text(widget: AnyInput) -> str:
    if isinstance(widget, Switch):
        return "on" if widget.isChecked() else ""
    return widget.text() if isinstance(widget, QLineEdit) else widget.toPlainText()


def _show(widget: AnyInput, text: str) -> None:
    if text == _text(widget):
        return
    if isinstance(widget, Switch):
        widget.show_on(bool(text))
    elif isinstance(widget, QPlainTextEdit):
        widget.setPlainText(text)
    else:
        widget.setText(text)
        if widget.hasFocus():
            widget.selectAll()
        else:
            widget.setCursorPosition(0)
