"""Destiny for each hero, as a play session ends."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.forms.unsaved import Texts
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.text.typed_dice import read_number
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.frames import Card, column, row
from wotg_desktop.ui.widgets.inputs import Counter, aside, caption
from wotg_desktop.ui.widgets.text import Field, Label

_EVERYONE = ""


class Awards(Card):
    entered = Signal()

    def __init__(self, typed: Texts) -> None:
        """`typed` holds the amounts by id, and outlives the dialog."""
        super().__init__("card")
        self._typed = typed
        self._names: dict[str, str] = {}
        self._lines: dict[str, tuple[QWidget, Field]] = {}
        self._nobody = aside("There are no player characters to award.")
        self._column = column(caption("Destiny earned this session"), self._nobody, gap=4, margin=look.px(11))
        self.setLayout(self._column)
        self.setFocusProxy(self._add_line(_EVERYONE, "Everyone", ""))

    def _add_line(self, who: str, name: str, note: str) -> Field:
        counter = Counter(f"Destiny for {name}", self._typed.get(who, self._typed.get(_EVERYONE, "")))
        field, line = counter.field, QWidget()
        field.textChanged.connect(partial(self._edited, who))
        field.returnPressed.connect(self.entered)
        title = Label(name, "body" if who else "strong")
        line.setLayout(row((title, 1), Label(note, "small", "muted"), counter))
        self._column.addWidget(line)
        if self._lines:
            QWidget.setTabOrder(list(self._lines.values())[-1][1], field)
        self._lines[who] = line, field
        return field

    def show_heroes(self, heroes: Sequence[Character]) -> None:
        self._nobody.setVisible(not heroes)
        if (names := {hero.id: hero.name for hero in heroes}) == self._names:
            return
        for who in self._names:
            line, _ = self._lines.pop(who)
            line.hide()
            line.deleteLater()
        self._names = names
        for hero in heroes:
            self._add_line(hero.id, hero.name, f"{hero.sheet.destiny_left} unspent")

    def amounts(self) -> dict[str, int]:
        return {
            who: read_number(self._lines[who][1].text().strip() or "0", f"{name}’s Destiny")
            for who, name in self._names.items()
        }

    def clear(self) -> None:
        for _, field in self._lines.values():
            field.clear()
        self._typed.clear()

    def _edited(self, who: str, text: str) -> None:
        self._typed[who] = text
        if who == _EVERYONE:
            for each in self._names:
                self._lines[each][1].setText(text)
