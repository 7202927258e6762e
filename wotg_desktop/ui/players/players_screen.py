"""A second, read-only window for a TV. It paints a PlayersView, and knows nothing else."""

import sys

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.models.views.players_view import Onlooker, PlayersView
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.campaign.log import LogEntry
from wotg_desktop.ui.actions.keymap import FULL_SCREEN, shown
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.input.layouts import key_of
from wotg_desktop.ui.players.players_picture import paint_view
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.frames import screen_of
from wotg_desktop.ui.widgets.slips import TakesDoubleClicks


def _is_full_screen_key(event: QKeyEvent) -> bool:
    return QKeySequence(event.keyCombination()).toString() in FULL_SCREEN


class PlayersScreen(QWidget, TakesDoubleClicks):
    """Any key that is not its own acts as if pressed in the main window."""

    def __init__(self, parent: QWidget, store: Store, actions: Actions) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.view = PlayersView()
        self._store, self._main, self._actions = store, parent, actions
        self._onlooker: Onlooker | None = None
        self._tokens = look.tokens
        key = shown(FULL_SCREEN[1 if sys.platform == "darwin" else 0])
        self.setWindowTitle(f"Players’ screen ({key} or double-click for full screen)")
        self.setAccessibleName("Players’ screen")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(480, 270)
        self.resize(960, 540)
        if other := next((each for each in QGuiApplication.screens() if each is not screen_of(parent)), None):
            self.move(other.availableGeometry().center() - self.rect().center())
        store.opened.connect(self._follow)
        store.logged.connect(self._follow)
        store.changed.connect(self._follow_theme)
        self._follow()
        self.show()

    def _is_closing_key(self, event: QKeyEvent) -> bool:
        return event.key() == Qt.Key.Key_Escape or self._actions.is_key(key_of(event), "players_screen")

    def _follow(self, entries: list[LogEntry] | None = None) -> None:
        session = self._store.session
        if session is not (self._onlooker and self._onlooker.session):
            self._onlooker = Onlooker(session) if session else None
        events = None if entries is None else [entry.event for entry in entries]
        try:
            view = self._onlooker.look(events) if self._onlooker else PlayersView()
        except Refusal as refusal:  # The log could not be read. That is for the GM to hear.
            self._store.said.emit(str(refusal), True)
            return
        if view != self.view:
            self.view = view
            turn = next((f"{each.name}’s turn" for each in view.fighters if each.turn), "")
            scores = (f"{each.name}: {each.standing}" for each in view.contests)
            self.setAccessibleDescription(
                ". ".join(filter(None, (view.status, turn, *scores, *view.lines[-1:])))
            )
            self.update()

    def _follow_theme(self) -> None:
        if self._tokens is not look.tokens:
            self._tokens = look.tokens
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.begin(self) as painter:
            paint_view(painter, self.rect(), self.view)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def repeatable_at(self, point: QPoint) -> object:
        return True

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _is_full_screen_key(event) or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._toggle_full_screen()
        elif self._is_closing_key(event):
            self.close()
        else:
            QGuiApplication.sendEvent(self._main.focusWidget() or self._main, event.clone())
