"""The pasted lines, each with its label. Only the words that gave nothing are lit."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QMenu

from wotg_desktop.text.import_result import Label, ReadLine
from wotg_desktop.ui.style.stock_style import menu_style
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import ENTER_KEYS, Face, paint_button
from wotg_desktop.ui.widgets.painted_list import PaintedList, RowsModel
from wotg_desktop.ui.widgets.text_metrics import width_of

KEYS = dict(zip("NARWMESDTXIHO", Label, strict=True))
_UNKNOWN = "What is this?"
_SHOWN = 300  # Characters. A row never has room for more.


def _words(line: ReadLine) -> tuple[str, str, str]:
    unused = ", ".join(line.text[start:end][:_SHOWN] for start, end in line.unused) if line.label else ""
    about = ". ".join(filter(None, (line.label or _UNKNOWN, unused and f"Not used: {unused}", line.conflict)))
    return line.text[:_SHOWN], about, f"{line.text[: 3 * _SHOWN]}\n{line.conflict}".strip()


class _LabelMenu(QMenu):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt does not run the shortcuts that an open menu shows."""
        for action in self.actions():
            if action.text() == KEYS.get(event.text().upper()):
                self.close()
                action.trigger()
                return
        super().keyPressEvent(event)


class LineList(PaintedList):
    labelled = Signal(object, object, bool)  # The line's key, its new label, and whether a key chose it.

    def __init__(self) -> None:
        self._model = RowsModel(_words)
        super().__init__("What you pasted", self._model)
        self._open: Collection[int] = ()

    def show_lines(self, lines: Sequence[ReadLine], unsettled: Collection[int]) -> None:
        self._open = unsettled
        if len(lines) == len(self._model.rows):
            self._model.rows = lines
            self.viewport().update()
        else:
            self._model.reset(lines)

    @property
    def at(self) -> int:
        return self.currentIndex().row()

    def go_to(self, at: int) -> None:
        self.setCurrentIndex(self._model.index(at))
        self.scrollTo(self._model.index(at))
        self.setFocus()

    def height_of(self, at: int) -> int:
        return look.px(25)

    def _chip(self, rect: QRect, at: int) -> tuple[QRect, Face]:
        label = self._model.rows[at].label
        face = Face(label or _UNKNOWN, "chip", menu=True, ink="muted" if label else "warning")
        return QRect(rect.x() + 3, rect.y() + 2, face.width, rect.height() - 4), face

    def paint_row(self, painter: QPainter, rect: QRect, at: int) -> None:
        line = self._model.rows[at]
        if at == self.at:
            paint.box(painter, rect, "card", "accent" if self.hasFocus() else None, 6)
        paint_button(painter, *self._chip(rect, at))
        words = rect.adjusted(Face(_UNKNOWN, "chip", menu=True).width + look.px(12), 0, -4, 0)
        # A long line shows from just before its first lit word.
        first = line.unused[0][0] if line.unused else 0
        start = (
            max(first - 12, 0) if width_of(line.text[: first + 8][-_SHOWN:], "body") > words.width() else 0
        )
        text, lead = line.text[start : start + _SHOWN], "…" if start else ""
        for low, high in line.unused:
            left, right = (width_of(lead + text[: max(each - start, 0)], "body") for each in (low, high))
            lit = QRect(words.x() + left - 2, rect.y() + 3, right - left + 4, rect.height() - 6)
            paint.box(painter, lit.intersected(rect), "lit" if at in self._open else "raised", None, 4)
        paint.text(painter, words, lead + text, "body", "muted" if line.label is Label.NOTES else "text")

    def _ask(self, at: int) -> None:
        line, menu = self._model.rows[at], _LabelMenu(self)
        menu.setStyleSheet(menu_style())
        menu.aboutToHide.connect(menu.deleteLater)
        for key, label in KEYS.items():
            action = menu.addAction(label, partial(self.labelled.emit, line.key, label, False))
            action.setShortcut(key)
            if label is (line.label or Label.NOTES):
                menu.setActiveAction(action)
        chip, _ = self._chip(self.visualRect(self._model.index(at)), at)
        menu.popup(self.viewport().mapToGlobal(chip.bottomLeft() + QPoint(0, 2)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if (at := self.row_at(event.position().toPoint())) >= 0 and at == self.at:
            self._ask(at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held = event.modifiers() & ~(Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier)
        if held and event.key() in ENTER_KEYS:
            event.ignore()
        elif self.at >= 0 and event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._ask(self.at)
        elif self.at >= 0 and not held and (label := KEYS.get(event.text().upper())):
            self.labelled.emit(self._model.rows[self.at].key, label, True)
        else:
            super().keyPressEvent(event)
