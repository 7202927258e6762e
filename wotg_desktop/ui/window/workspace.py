"""The panels of an open campaign in the Run or the Play layout, with Enter, Esc, arrows and digits."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.core.order import standing
from wotg_desktop.game.fight.initiative import still_to_call
from wotg_desktop.models.store import Store
from wotg_desktop.rules.text.typed_dice import figures
from wotg_desktop.rules.text.words import folded
from wotg_desktop.ui import deferred
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import Action, Actions
from wotg_desktop.ui.combat.panel import CombatPanel
from wotg_desktop.ui.river.panel import RiverPanel
from wotg_desktop.ui.sheet.panel import SheetPanel
from wotg_desktop.ui.widgets.button import ENTER_KEYS
from wotg_desktop.ui.widgets.frames import column
from wotg_desktop.ui.widgets.splitter import GAP, Splitter

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_COMMANDING = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class Workspace(QWidget):
    """It holds the focus whenever no text is being typed."""

    def __init__(self, store: Store, actions: Actions) -> None:
        super().__init__()
        self._store, self._actions = store, actions
        self.combat = None if store.playing else CombatPanel(store, actions)
        self.river = RiverPanel(store, actions)
        self.sheet = SheetPanel(store, actions, wide=store.playing)
        if self.combat:
            shares = {self.combat: 424, self.river: 518, self.sheet: 392}
            body: QWidget = Splitter(store, "run", Qt.Orientation.Horizontal, shares)
        else:
            from wotg_desktop.ui.window.play_layout import PlayLayout  # A GM's start never needs it.

            body = PlayLayout(store, actions, self.sheet, self.river)
        layout = column(body)
        layout.setContentsMargins(GAP, 0, GAP, 0)
        self.setLayout(layout)
        self.setAccessibleName("Table")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.river.keys_freed.connect(self._take_keys)
        self._in_doubt: Action | None = None  # The letter just typed may be this action's key.
        self.river.roll.entry.field.textEdited.connect(self._settle_doubt)

    def _take_keys(self) -> None:
        self.setFocus()

    def step(self, by: int, *, extend: bool = False) -> None:
        store = self._store
        if store.state.task and not extend:
            self.river.roll.step(by)
        elif self.combat:
            self.combat.list.step(by, extend=extend)
        elif store.selection:
            everyone = list(store.state.characters)
            store.select([everyone[(everyone.index(store.selection[-1]) + by) % len(everyone)]])

    def _settle_doubt(self, text: str) -> None:
        """With Dao's number due, `D` starts a name if `a` or a space follows, and damage if `9` does."""
        action, self._in_doubt = self._in_doubt, None
        if not action or len(text) != 2 or text[1].isspace() or self._begins_a_name(text):
            return
        if action.asks_first:  # Only these, so that a slip in a name never passes a turn.
            self._as_a_key(action.id, ord(text[1].upper()[0]), text[1])

    def _as_a_key(self, id: ActionId, next_key: int, next_text: str) -> None:
        self.river.roll.entry.clear()
        if self._actions.run(id) and (field := self.focusWidget()) is not self:
            pressed = QKeyEvent(QEvent.Type.KeyPress, next_key, Qt.KeyboardModifier.NoModifier, next_text)
            QCoreApplication.sendEvent(field, pressed)

    def _enter(self, *, finish: bool) -> None:
        action, self._in_doubt = self._in_doubt, None
        if action and len(self.river.roll.entry.field.text()) == 1:
            self._as_a_key(action.id, Qt.Key.Key_Return, "\r")
        elif not self.river.dismiss():
            self.river.roll.enter(finish=finish)

    def _escape(self) -> None:
        if self.river.dismiss() or self.river.roll.entry.clear():
            return
        if self.sheet.editing:
            self.sheet.toggle_edit()
        elif self._store.state.task:
            self._actions.run("abandon")
        self.setFocus()

    def _starts_typing(self, event: QKeyEvent) -> bool:
        """Digits are always dice. When numbers are called by name, so is a name's first letter."""
        store, text = self._store, figures(event.text()).casefold()
        if len(text) != 1 or not store.prompt.typing or (text.isalpha() and event.modifiers() & _COMMANDING):
            return False
        if text in "0123456789=+-":
            return not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        state = store.state
        # The key that this step is waiting for outranks a name.
        awaited = self._actions.is_key(event, "difficulty" if state.task else "initiative", or_shifted=True)
        if store.playing or (awaited and (state.task or still_to_call(state, app=True))):
            return False
        return self._begins_a_name(text, self._actions.usable_by(event))

    def _begins_a_name(self, text: str, rival: Action | None = None) -> bool:
        """`rival` is what the key would do instead. The more that matters now, the fewer names outrank it."""
        state, due = self._store.state, self._store.prompt.awaited
        places = standing(state) if state.fight and not (state.task or state.fight.begun) else ()
        others: list[str] = []
        if not rival or (due and rival.asks_first):  # The next key will tell which was meant.
            others = [
                *(place.who for place in places),
                *(() if state.task else still_to_call(state, app=True)),
            ]
        elif due and rival.id != "next_turn":  # A number that is in may need correcting.
            others = [place.who for place in places if place.initiative is not None]
        names = (folded(state.character(who).name) for who in (*due, *others))
        return any(word.startswith(folded(text) or text) for name in names for word in name.split())

    def _calls_a_name(self, event: QKeyEvent) -> bool:
        """In mid-round, a letter that is no key now may start “wen 32”, whose other letters are keys."""
        store, letter = self._store, folded(event.text())
        state = store.state
        if not (state.fight and state.fight.begun and letter.isalpha()) or state.task or store.playing:
            return False
        if event.modifiers() & _COMMANDING or self.sheet.editing or self._actions.usable_by(event):
            return False
        names = (folded(state.character(place.who).name) for place in standing(state))
        return any(word.startswith(letter) for name in names for word in name.split())

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would repaint every panel, and nothing here shows the focus."""

    focusOutEvent = focusInEvent

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(self._starts_typing(event) or self._calls_a_name(event))
            return event.isAccepted()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if event.key() in ENTER_KEYS:
            # Enter in the sheet's editor belongs to the field, never to a roll that happens to be waiting.
            if not self.sheet.isAncestorOf(self.focusWidget()):
                self._enter(finish=shift)
        elif event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif step := _STEPS.get(Qt.Key(event.key())):
            if not self.sheet.editing:
                self.step(step, extend=shift)
        elif self._starts_typing(event):
            self.river.dismiss()
            self.river.roll.entry.type(event.text())
            self._in_doubt = self._actions.usable_by(event)
        elif self._calls_a_name(event):
            self._store.do(deferred.fight.initiative_by_name(self._store, event.text()))
            self.river.picker.field.deselect()
        else:
            event.ignore()
