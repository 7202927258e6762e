"""Destiny for each hero, as a play session ends."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.play_sessions import EndSession
from wotg_desktop.models.autosave import Texts
from wotg_desktop.models.forms.typed_form import FormKind
from wotg_desktop.models.store import Store
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.notation.typed_dice import read_number
from wotg_desktop.storage.disk.errors import StorageError
from wotg_desktop.storage.export.recap import awards_in
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.frames import Card, column, row
from wotg_desktop.ui.widgets.inputs import Counter, Switch, aside, caption
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.text import Field, Label

_EVERYONE = "everyone"


class Awards(Card):
    entered = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__("card")
        self._store = store
        self._inputs = SavedInputs(self, store, FormKind("awards", lambda state, key: "Awards", self._usual))
        self._names: dict[str, str] = {}
        self._notes: list[str] = []
        self._lines: dict[str, tuple[QWidget, Field]] = {}
        self._nobody = aside("There are no player characters to award.")
        self._column = column(caption("Destiny earned this session"), self._nobody, gap=4)
        self.ends_scene = Switch("End the scene too")
        clean = aside("Chi returns and Rivers empty, so that the next evening starts clean.")
        self.setLayout(column(self._column, self.ends_scene, clean, gap=4, margin=look.px(11)))
        self.setFocusProxy(self._add_line(_EVERYONE, "Everyone", ""))

    def _usual(self, *_: object) -> Texts:
        """A hero gets what everyone gets, until their own amount is typed. One who is absent gets none."""
        shared = self._inputs.form.drafts.get(_EVERYONE)
        cast = self._store.state.characters
        here = {who for who in self._names if who in cast and not cast[who].vitals.absent}
        return {who: shared.text if shared and who in here else "" for who in self._names}

    def _add_line(self, who: str, name: str, note: str) -> Field:
        counter = Counter(f"Destiny for {name}")
        field, line = counter.field, QWidget()
        self._inputs.bind(who, field)
        if who == _EVERYONE:
            field.textChanged.connect(self._share)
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
        names, given = {hero.id: hero.name for hero in heroes}, self._given()
        notes = ["absent" if hero.vitals.absent else f"{hero.sheet.destiny_left} unspent" for hero in heroes]
        notes = [
            f"{given[h.id]} given already" if given[h.id] else note
            for h, note in zip(heroes, notes, strict=True)
        ]
        if (names, notes) == (self._names, self._notes):
            return
        for who in self._names:
            line, _ = self._lines.pop(who)
            self._inputs.unbind(who)
            line.hide()
            line.deleteLater()
        self._names, self._notes = names, notes
        for hero, note in zip(heroes, notes, strict=True):
            self._add_line(hero.id, hero.name, note)
        self._inputs.fill()

    def _given(self) -> defaultdict[str, int]:
        """In this play session so far."""
        given: defaultdict[str, int] = defaultdict(int)
        if number := self._store.state.session_number:
            with suppress(StorageError):  # The next write will explain it.
                entries = self._store.campaign.log(limit=None, session=number, text="Destiny")
                for who, _, amount, _ in awards_in(each.event for each in entries):
                    given[who] += amount
        return given

    def command(self) -> EndSession:
        command = EndSession(
            {
                who: read_number(self._lines[who][1].text().strip() or "0", f"{name}’s Destiny")
                for who, name in self._names.items()
            },
            self.ends_scene.isChecked(),
        )
        self._store.autosave.discard_after(command, self._inputs.form)
        return command

    def _share(self) -> None:
        if self._names and self._store.autosave.is_at(self._inputs.form, _EVERYONE):
            self._inputs.form.discard(*self._names)
