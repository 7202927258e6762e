"""The Encounters tab: fights prepared in advance, as rows in waves, with a line to type more."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.encounters import UNNAMED, DeleteEncounter, SaveEncounter
from wotg_desktop.game.prompts.choices import Answer, Choice
from wotg_desktop.game.state.campaign import Campaign, Encounter
from wotg_desktop.models.autosave import Texts
from wotg_desktop.models.campaign import encounter_lines as lines
from wotg_desktop.models.campaign.encounter_lines import At, Sources
from wotg_desktop.models.forms.typed_form import NEW, FormKind
from wotg_desktop.models.questions import cast as questions
from wotg_desktop.models.questions.evening import start_encounter
from wotg_desktop.models.questions.people import minding
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.store import Store
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.ui.campaign.bookmark import Bookmark
from wotg_desktop.ui.campaign.encounter_rows import LineRow, WaveHeading
from wotg_desktop.ui.campaign.parts import CampaignPage, Steering, TitleButton, menu_button
from wotg_desktop.ui.campaign.prose_box import ProseBox
from wotg_desktop.ui.forecast.card import ForecastCard
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Scroller, column, row
from wotg_desktop.ui.widgets.inputs import aside
from wotg_desktop.ui.widgets.option_list import ROW_HEIGHT, OptionList
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.text import Field, Label

Row = TypeVar("Row", LineRow, WaveHeading)

_HINT = (
    "Name someone in the cast, and they come as they stand, wounds and all. Name a foe in the library for"
    " fresh copies. Anything else makes a new foe."
)
_NAMING = "The players never see this name."


def _encounter(state: Campaign, id: str) -> Encounter:
    return state.encounters.get(id) or Encounter(UNNAMED)


def _title(state: Campaign, id: str) -> str:
    return _encounter(state, id).name


def _with_notes(state: Campaign, id: str, typed: Texts) -> SaveEncounter:
    return SaveEncounter(replace(_encounter(state, id), **typed), id)


_NOTES = FormKind(
    "encounter",
    _title,
    lambda state, id: {"notes": _encounter(state, id).notes, "scene": _encounter(state, id).scene},
    _with_notes,
    lambda state, id, typed: id or next(reversed(state.encounters)),
)
_LINE = FormKind("encounter line", lambda state, key: "Encounters", lambda state, key: {})


class EncountersPage(CampaignPage):
    def __init__(self, store: Store, bookmark: Bookmark, show_person: Callable[[str], None]) -> None:
        super().__init__(store)
        self._bookmark, self._show_person = bookmark, show_person
        self._rows: list[LineRow | WaveHeading] = []
        self._known = set(store.state.encounters)
        self._inputs = SavedInputs(
            self, store, _NOTES, bookmark.encounter or next(reversed(store.state.encounters), NEW)
        )
        self._typing = SavedInputs(self, store, _LINE)
        self._title = TitleButton("", partial(store.do, self._choose))
        new = Button(
            Face("+ New", "quiet", tip="Prepare another encounter"), partial(store.do, self._ask_new)
        )
        self._more = menu_button("More", self._menu, store)
        self._start = Button("", self._start_it)
        self._lines = column(gap=4)
        self._field = self._typing.bind(
            "line", Field("Add a foe", "Add a name, or a line such as Guard x2 4d hp8")
        )
        self._wave = Button(
            Face("+ Wave", tip="Start a wave that waits in reserve"), partial(self._change, lines.with_wave)
        )
        self._options = OptionList("What the line may mean")
        self._options.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._reason, self._hint = Label("", "small", "danger", wrap=True), aside(_HINT)
        notes = ProseBox(
            "Encounter notes", "Notes for the GM. They stay in view during the fight.", 2, store, show_person
        )
        self._inputs.bind("notes", notes).setMaximumHeight(look.px(58))
        scene = self._inputs.bind("scene", Field("Scene name", "The scene’s name, for the players"))
        adding = row((self._field, 1), self._wave)
        self.forecast = ForecastCard(store)
        self._body = column(self._lines, adding, self._options, self._reason, self._hint, self.forecast, None)
        head = row(self._title, None, new, self._more, self._start, gap=4)
        self.setLayout(column(head, (Scroller(self._body), 1), scene, notes))
        self.first_stop = self._field
        Steering(self._field, self._step)
        self._field.textChanged.connect(self._suggest)
        self._queried = ""  # The text that has been asked about once.
        self._field.returnPressed.connect(self._take)
        self._options.chosen.connect(self._take_at)
        self._inputs.shown.connect(self._explain)
        self._options.hide()
        self._fault = ""

    @property
    def id(self) -> str:
        """Of the encounter that shows. Empty until a new one is saved."""
        return self._inputs.form.key

    @property
    def encounter(self) -> Encounter:
        return _encounter(self.store.state, self.id)

    def _sources(self) -> Sources:
        return Sources(self.store.state, questions.library_of(self.store))

    def turn_to(self, key: str) -> None:
        self._inputs.turn_to(key)
        self.catch_up()

    def add(self, troop: Troop) -> bool:
        return self._change(lambda encounter: lines.with_line(encounter, troop))

    def _follow(self) -> None:
        """One that has just been made or brought back shows. If this one has gone, the latest does."""
        known, form = self.store.state.encounters, self._inputs.form
        arrived, self._known = [id for id in known if id not in self._known], set(known)
        if arrived or (form.key not in known and not form.drafts):
            form.key = next(reversed((*known, *arrived)), NEW)
        self._bookmark.encounter = form.key

    def refresh(self) -> None:
        self._follow()
        encounter, sources, saved = self.encounter, self._sources(), self.id != NEW
        self._title.wear(Face(encounter.name, tip="Choose or rename an encounter"))
        self._title.updateGeometry()
        fighting = self.store.state.fight is not None
        self._start.wear(Face("Join the fight" if fighting else "Start", "primary"))
        for button in (self._start, self._more):
            button.setEnabled(saved)
        self._wave.setEnabled(bool(encounter.waves and encounter.waves[-1]))
        self._hint.setVisible(not any(encounter.waves))
        count = 0
        for number, wave in enumerate(encounter.waves):
            if number:
                ask = partial(self.store.do, partial(questions.ask_arrival, self.store, self.id, number))
                drop = None if wave else partial(self._change, lines.without_last_wave)
                self._row(count, WaveHeading).show_wave(number, encounter.arrival(number), ask, drop)
                count += 1
            for index, troop in enumerate(wave):
                at = number, index
                change = partial(
                    questions.change_line, self.store, self.id, at, partial(self._edit_sheet, at)
                )
                self._row(count, LineRow).show_line(
                    sources.line(troop), partial(self.store.do, change), partial(self._put, at)
                )
                count += 1
        while len(self._rows) > count:
            self._drop(self._rows.pop())
        self._inputs.fill()
        self._typing.fill()
        self._suggest()
        if saved:
            self.forecast.show_encounter(self.id)
        self.forecast.setVisible(saved and any(encounter.waves))

    def _row(self, at: int, kind: type[Row]) -> Row:
        """Rows are used again, so that the keyboard stays on a button that is pressed twice."""
        if at < len(self._rows) and isinstance(found := self._rows[at], kind):
            return found
        for old in self._rows[at : at + 1]:
            self._drop(old)
        made = kind()
        self._rows[at : at + 1] = [made]
        self._lines.insertWidget(at, made)
        made.show()
        before = self._rows[at - 1].findChildren(Button)[-1] if at else self._start
        for button in made.findChildren(Button):
            QWidget.setTabOrder(before, button)
            before = button
        return made

    def _drop(self, old: QWidget) -> None:
        if old.isAncestorOf(self.window().focusWidget()):
            self._field.setFocus()
        self._lines.removeWidget(old)
        old.hide()
        old.deleteLater()

    def _change(self, change: Callable[[Encounter], Encounter]) -> bool:
        self._inputs.finish()
        done = self.store.do(lambda: SaveEncounter(change(self.encounter), self.id))
        self._follow()
        return done

    def _put(self, at: At, troop: Troop | None) -> None:
        self._change(lambda encounter: lines.changed(encounter, at, troop))

    def _edit_sheet(self, at: At) -> None:
        from wotg_desktop.ui.campaign.entry_editor import edit_line

        troop = self.encounter.waves[at[0]][at[1]]
        if troop.person in self.store.state.characters:
            self._show_person(troop.person)
        else:
            edit_line(self, self.store, self.id, at)

    def _suggest(self) -> None:
        text, options, self._fault, self._queried = self._field.text().strip(), [], "", ""
        try:
            if len(text.splitlines()) > 1 or lines.is_break(text):
                sources = self._sources()
                sources.with_typed(self.encounter, text)
                add = partial(self._adding, partial(sources.with_typed, text=text))
                options = [Choice("Start a wave" if lines.is_break(text) else "Add these lines", add)]
            elif text:
                options = [*minding("hidden", self._readings)(text)]
        except Refusal as refusal:
            self._fault = str(refusal)
        if [each.text for each in options] == [each.text for each in self._options.options]:
            self._options.show_options(options, max(self._options.currentIndex().row(), 0))
        else:
            self._options.show_options(options)
        self._options.setFixedHeight(len(options) * look.px(ROW_HEIGHT) + 2)
        self._options.setVisible(bool(options))
        self._explain()

    def _readings(self, text: str) -> list[Choice]:
        sources = self._sources()
        return [
            questions.reading_choice(
                sources, each, partial(self._adding, partial(lines.with_line, troop=each.troop))
            )
            for each in sources.readings(text)
        ]

    def _adding(self, change: Callable[[Encounter], Encounter]) -> SaveEncounter:
        command = SaveEncounter(change(self.encounter), self.id)
        self.store.autosave.discard_after(command, self._typing.form)
        return command

    def _explain(self) -> None:
        self._reason.show_or_hide(self._fault or self._inputs.form.reason)

    def _step(self, by: int) -> None:
        self._options.move_to(self._options.currentIndex().row() + by)

    def _take_at(self, at: int) -> None:
        self._options.move_to(at)
        self._queried = self._field.text()
        self._take()

    def _take(self) -> None:
        if (option := self._options.current) and option.query and self._queried != self._field.text():
            self._queried = self._field.text()
            self._reason.show_or_hide(f"{option.query} Enter again to take it.", "warning")
        elif option:
            self.store.do(option.answer)

    def _choose(self) -> Answer:
        state = self.store.state
        options = [
            Choice(each.name, partial(self.turn_to, id), lines.encounter_line(state, each), on=id == self.id)
            for id, each in state.encounters.items()
        ]
        others = [Choice("Rename this one…", self._ask_rename), Choice("A new encounter…", self._ask_new)]
        return pick("Which encounter?", [*options, *others]) if options else self._ask_rename

    def _ask_new(self) -> Answer:
        self._inputs.finish()
        return questions.ask_name("A new encounter", "", lambda name: SaveEncounter(Encounter(name)), _NAMING)

    def _ask_rename(self) -> Answer:
        def renamed(name: str) -> SaveEncounter:
            return SaveEncounter(replace(self.encounter, name=name), self.id)

        return questions.ask_name("Name the encounter", self.encounter.name, renamed, _NAMING)

    def _menu(self) -> dict[str, Callable[[], object]]:
        return {"Rename…": self._ask_rename, "Make a copy…": self._ask_copy, "Delete": self._delete_it}

    def _ask_copy(self) -> Answer:
        def copied(name: str) -> SaveEncounter:
            return SaveEncounter(replace(self.encounter, name=name))

        return questions.ask_name("Name the copy", self.encounter.name, copied, _NAMING)

    def _delete_it(self) -> None:
        name = self.encounter.name
        self._inputs.finish()
        self._inputs.form.discard()
        self.store.dispatch(DeleteEncounter(self.id))
        self.store.say(f"{name} is deleted. Undo brings it back.")

    def _start_it(self) -> None:
        self._inputs.finish()
        if self._field.text().strip():
            self._field.setFocus()
            self.store.said.emit("A line is still being typed. Add it with Enter, or clear it.", True)
        elif self.store.do(partial(start_encounter, self.store, self.id)) and self.store.state.fight:
            self.store.set_preparing(False)
