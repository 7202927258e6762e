"""Drives the real window as a person would: by keys, by clicks, and by what is on the screen."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QWidget,
)

from wotg_desktop.models.store import Store
from wotg_desktop.session import Session
from wotg_desktop.storage.disk.folders import unused_path, user_folders
from wotg_desktop.ui.river.line import Line
from wotg_desktop.ui.river.question_card import QuestionCard
from wotg_desktop.ui.window.main_window import MainWindow
from wotg_desktop.ui.window.window_actions import window_actions

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Desk:
    """One run of the app. `restart` closes it and starts another on the same files."""

    def __init__(self):
        self.window = None
        self.presses = 0
        self.restart()

    def restart(self, path=None, **options):
        self.close()
        self.store = Store(user_folders())
        self.window = MainWindow(self.store, window_actions)
        self.window.start(path, **options)
        self.window.resize(1366, 700)
        self.activate(self.window)
        return self

    def close(self):
        if self.window:
            self.window.shut_down()
            self.window.deleteLater()
            self.settle()
            self.window = None

    def demo(self):
        self.window.campaigns.demo()
        self.settle()
        return self

    def open(self, *setup, solo=False, seed="seed", name="Test"):
        """A new campaign, prepared with these commands."""
        folders = self.store.folders
        self.store.open(
            Session.create(unused_path(folders.campaigns, name), folders, name, solo, setup, seed)
        )
        self.settle()
        return self

    @property
    def state(self):
        return self.store.state

    def who(self, name):
        (found,) = (each for each in self.state.characters.values() if each.name == name)
        return found

    @staticmethod
    def settle():
        for _ in range(4):  # Where text wraps, one layout asks for another.
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def activate(self, window):
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
        self.settle()

    @property
    def dialog(self):
        """The dialog opened last that is still showing, or None."""
        shown = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        return shown[-1] if shown else None

    @property
    def front(self):
        return self.dialog or self.window

    # Keys

    def press(self, *keys):
        """Named keys and chords: "N", "Return", "Shift+Return", "Ctrl+Z", "Down", "Esc"."""
        for key in keys:
            chord = QKeySequence(key)[0]
            assert chord.key() != Qt.Key.Key_unknown, key
            self.presses += 1
            QTest.keyClick(self._keyboard(), chord.key(), chord.keyboardModifiers())
            self.settle()
        return self

    def type(self, text):
        """Characters, one key each. A newline is Enter."""
        for character in text:
            if character == "\n":
                self.press("Return")
                continue
            self.presses += 1
            if character.isascii():
                QTest.keyClick(self._keyboard(), character)
            else:
                QApplication.sendEvent(self._keyboard(), QKeyEvent(QEvent.Type.KeyPress, 0, NONE, character))
            self.settle()
        return self

    def hold(self, key, repeats=10):
        """Keep a key down, through the window as the system sends it."""
        code, text = QKeySequence(key)[0].key(), {"Return": "\r", "Space": " "}.get(key, key.lower()[:1])
        text = text if key in ("Return", "Space") or len(key) == 1 else ""
        QTest.keyPress(self._keyboard().window().windowHandle(), text if len(key) == 1 else code)
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress) * repeats:
            self.settle()
            QApplication.sendEvent(QApplication.focusWindow(), QKeyEvent(kind, code, NONE, text, True))
        QTest.keyRelease(QApplication.focusWindow(), code)
        self.settle()

    def _keyboard(self):
        if QApplication.activeWindow() is None:
            self.activate(self.front)
        return QApplication.activePopupWidget() or QApplication.focusWidget() or QApplication.activeWindow()

    # The mouse

    def find(self, text, kind=QWidget, within=None):
        """The uppermost showing widget with this text or accessible name."""
        found = [w for w in self._showing(kind, within) if text in (w.accessibleName(), self._text(w))]
        assert found, f"No “{text}” among:\n{self.text(within)}"
        return ([w for w in found if self._on_top(w)] or found)[0]

    def click(self, text, within=None, button=LEFT, modifiers=NONE):
        """A button, or a row of a list, by its text. What is uppermost wins; then an exact match."""
        self.click_at(*self._locate(text, within), button, modifiers)

    def double_click(self, text, within=None):
        self.double_click_at(*self._locate(text, within))

    def double_click_at(self, widget, point, gap=80):
        """Two clicks `gap` ms apart, sent to the window: the second meets what is there by then."""
        place, first = widget.mapToGlobal(point), widget.window()
        for wait in (1000, gap):
            window = first if wait != gap else QApplication.activePopupWidget() or self.front
            handle, spot = window.windowHandle(), window.mapFromGlobal(place)
            # Timestamps only advance, with no real wait.
            QTest.mousePress(handle, LEFT, NONE, spot, wait)
            QTest.mouseRelease(handle, LEFT, NONE, spot, 1)
            self.settle()

    def _locate(self, text, within):
        targets = [
            (w, w.rect().center(), w.accessibleName() or self._text(w))
            for w in self._showing(QAbstractButton, within)
        ]
        views = self._showing(QAbstractItemView, within)
        targets += [(view, index, index.data() or "") for view in views for index in self._rows(view)]
        found = [each for each in targets if each[2].startswith(text)]
        assert found, f"Nothing to click called “{text}” among:\n{self.text(within)}"
        picker = self._picker()

        def rank(each):
            return (
                not (picker and picker.isAncestorOf(each[0])),
                not self._on_top(each[0]),
                each[2] != text,
            )

        widget, spot, _ = min(found, key=rank)
        if not isinstance(spot, QPoint):
            widget.scrollTo(spot)
            widget, spot = widget.viewport(), widget.visualRect(spot).center()
        return widget, spot

    def click_at(self, widget, point, button=LEFT, modifiers=NONE):
        QTest.mouseClick(widget, button, modifiers, point)
        self.settle()

    def drag(self, widget, start, end):
        QTest.mousePress(widget, LEFT, NONE, start)
        QTest.mouseMove(widget, (start + end) / 2)
        QTest.mouseMove(widget, end)
        QTest.mouseRelease(widget, LEFT, NONE, end)
        self.settle()

    def tap(self, keys):
        """Digits on the keypad, by mouse."""
        for key in keys:
            self.click("A called total" if key == "=" else key, within=self.line)

    @property
    def line(self):
        return self._showing(Line, None)[0]

    @property
    def asking(self):
        """Whether a question is open."""
        return self._picker() is not None

    def die(self, zone, face):
        """Where a die lies: in the "roll", in the "river" or "washed"."""
        spots = self.window.table.river.roll.dice.spots
        return next(s for s in spots if (s.zone, s.die.face) == (zone, face)).rect.center()

    def menu(self, title, *path):
        """Click through the menu bar. Items match by the start of their text."""
        bar = self.window.menuBar()
        self.activate(self.window)
        self.click_at(bar, bar.actionGeometry(next(a for a in bar.actions() if a.text() == title)).center())
        self.choose(*path)

    def choose(self, *path):
        """Click through the menu that is open."""
        menu = QApplication.activePopupWidget()
        for text in path:
            assert isinstance(menu, QMenu), "No menu is open"
            action = next((a for a in menu.actions() if a.text().startswith(text)), None)
            if not action or not action.isEnabled():
                texts = [a.text() for a in menu.actions() if a.isEnabled()]
                while popup := QApplication.activePopupWidget():
                    popup.close()
                pytest.fail(f"No “{text}” to choose among {texts}")
            submenu = action.menu()
            spot = menu.actionGeometry(action).center()
            for wobble in range(8):  # A menu ignores a click until the mouse has moved over it.
                QTest.mouseMove(menu.windowHandle(), spot + QPoint(wobble, 0))
            self.click_at(menu, spot)
            menu = submenu
        self.activate(self.front)

    def choose_file(self, path):
        """Answer the file dialog that is open."""
        dialog = self.dialog
        assert isinstance(dialog, QFileDialog), "No file dialog is open"
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()
        self.activate(self.front)

    # Reading the screen

    def text(self, within=None):
        """Everything that shows, or that a screen reader would say of what is painted."""
        lines = []
        for widget in self._showing(QWidget, within):
            lines += [self._text(widget), widget.accessibleName(), widget.accessibleDescription()]
            if isinstance(widget, QAbstractItemView):
                roles = (
                    Qt.ItemDataRole.DisplayRole,
                    Qt.ItemDataRole.AccessibleTextRole,
                    Qt.ItemDataRole.AccessibleDescriptionRole,
                )
                lines += [index.data(role) for index in self._rows(widget) for role in roles]
        return "\n".join(dict.fromkeys(filter(None, lines)))

    def sees(self, *texts, within=None):
        screen = self.text(within)
        for text in texts:
            assert text in screen, f"No “{text}” among:\n{screen}"

    def row(self, name):
        """A fighter's row in the Combat panel, in words."""
        rows = self._rows(self.window.table.combat.list)
        return next(index for index in rows if index.data() == name).data(Qt.ItemDataRole.AccessibleTextRole)

    @property
    def order(self):
        return [index.data() for index in self._rows(self.window.table.combat.list)]

    @property
    def turn(self):
        return next((name for name in self.order if "their turn" in self.row(name)), None)

    def screenshot(self, path, widget=None):
        self.settle()
        assert (widget or self.front).grab().save(str(path))

    def _picker(self):
        picker = None if self.dialog else next(iter(self._showing(QuestionCard, self.window)), None)
        return picker if picker and picker.isVisible() else None

    def _showing(self, kind, within):
        top = within or self.front
        return [w for w in top.findChildren(kind) if w.isVisible() and w.window() is top.window()]

    @staticmethod
    def _on_top(widget):
        there = widget.window().childAt(widget.mapTo(widget.window(), widget.rect().center()))
        return there is not None and (there is widget or widget.isAncestorOf(there))

    @staticmethod
    def _rows(view):
        return [view.model().index(row, 0) for row in range(view.model().rowCount())]

    @staticmethod
    def _text(widget):
        if isinstance(widget, QLineEdit):
            return widget.text() or widget.placeholderText()
        if isinstance(widget, QAbstractButton):
            return widget.text().replace("&&", "&")
        return widget.text() if isinstance(widget, QLabel) else ""
