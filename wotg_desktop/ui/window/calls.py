"""Telling the numbers and names that players call out, as in “wen 34”, from the table's keys."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.core.order import standing
from wotg_desktop.game.fight.initiative import still_to_call
from wotg_desktop.models.questions.fight import initiative_by_name
from wotg_desktop.models.store import Store
from wotg_desktop.rules.notation.typed_dice import figures
from wotg_desktop.rules.words import folded
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import Action, Actions
from wotg_desktop.ui.river.panel import RiverPanel
from wotg_desktop.ui.sheet.panel import SheetPanel
from wotg_desktop.ui.window.spelt_name import SpeltName

_SMALL_WORDS = ("the", "of", "and")
_COMMANDING = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class Calls(QObject):
    def __init__(
        self, table: QWidget, river: RiverPanel, sheet: SheetPanel, store: Store, actions: Actions
    ) -> None:
        super().__init__(table)
        self._table, self._river, self._store, self._actions = table, river, store, actions
        self._sheet = sheet
        self._in_doubt: Action | None = None  # The letter just typed may be this action's key.
        self._spelling: SpeltName | None = None
        self._river.roll.entry.field.textEdited.connect(self._settle_doubt)

    def claims(self, event: QKeyEvent) -> bool:
        """Whether a key that is about to be pressed is typing, and no shortcut."""
        if self._starts_typing(event) or self._calls_a_name(event):
            return True
        if self._table.window().focusWidget() is self._table:
            self._watch_for_a_name(event)
        return False

    def take(self, event: QKeyEvent) -> bool:
        """Type the key, if it is typing."""
        if self._starts_typing(event):
            self._river.dismiss()
            self._river.roll.entry.type(event.text())
            self._in_doubt = self._actions.usable_by(event)
        elif self._calls_a_name(event):
            self._correct_by_name(event.text())
        else:
            return False
        return True

    def was_a_key(self) -> bool:
        """At Enter, a lone letter that was in doubt is its key after all."""
        action, self._in_doubt = self._in_doubt, None
        if not action or len(self._river.roll.entry.field.text()) != 1:
            return False
        self._as_a_key(action.id, Qt.Key.Key_Return, "\r")
        return True

    def _settle_doubt(self, text: str) -> None:
        """With Dao's number due, `D` starts a name if `a` or a space follows, and damage if `9` does."""
        action, self._in_doubt = self._in_doubt, None
        if not action or len(text) != 2 or text[1].isspace() or self._begins_a_name(text):
            return
        if action.asks_first:  # Only these, so that a slip in a name never passes a turn.
            self._as_a_key(action.id, ord(text[1].upper()[0]), text[1])

    def _as_a_key(self, id: ActionId, next_key: int, next_text: str) -> None:
        self._river.roll.entry.clear()
        if self._actions.run(id) and (field := self._table.focusWidget()) is not self._table:
            pressed = QKeyEvent(QEvent.Type.KeyPress, next_key, Qt.KeyboardModifier.NoModifier, next_text)
            QCoreApplication.sendEvent(field, pressed)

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
        if event.modifiers() & _COMMANDING or self._sheet.editing or self._actions.usable_by(event):
            return False
        names = (folded(state.character(place.who).name) for place in standing(state))
        return any(word.startswith(letter) for name in names for word in name.split())

    def _watch_for_a_name(self, event: QKeyEvent) -> None:
        """A key may be the start of a name, and is then taken back."""
        store, letter = self._store, folded(event.text())
        state = store.state
        if not (state.fight and letter.isalpha()) or state.task or store.playing:
            return
        split = (folded(state.character(place.who).name).split() for place in standing(state))
        names = [
            " ".join(words[at:])
            for words in split
            for at, word in enumerate(words)
            if word.startswith(letter) and word not in _SMALL_WORDS
        ]
        if not names or event.modifiers() & _COMMANDING or (self._spelling and self._spelling.is_on):
            return
        action, calling = self._actions.usable_by(event), not state.fight.begun
        # R takes a word and a number itself, as in “at 18”, which would spell Rat.
        if action and (calling or action.id != "roll"):
            spelt = partial(self._as_a_name, store.campaign.cursor)
            self._spelling = SpeltName(self._table, action, event.text(), names, spelt, calling=calling)

    def _as_a_name(self, step: int, text: str) -> None:
        store, field = self._store, self._river.picker.field
        for letter in reversed(text[1:-1]):  # Or a note would keep them as a draft.
            if field.isVisible() and field.text().endswith(letter):
                field.backspace()
        self._river.dismiss()
        self._river.roll.entry.clear()
        if store.campaign.cursor != step and not store.do(partial(store.jump, step)):
            return
        store.say("That is a name, so its letters did nothing else")
        if store.state.fight and store.state.fight.begun:
            self._correct_by_name(text)
        else:
            self._river.roll.entry.type(text)

    def _correct_by_name(self, text: str) -> None:
        self._store.do(initiative_by_name(self._store, text))
        self._river.picker.field.deselect()
