"""Pasting a style from a wiki, onto a sheet or into the library."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.forms.pasted_sheet import style_clashes
from wotg_desktop.models.forms.sheet_library import to_library
from wotg_desktop.models.forms.style_form import with_styles
from wotg_desktop.models.forms.style_homes import StyleHome, Styles
from wotg_desktop.models.forms.style_typing import change_styles
from wotg_desktop.models.store import Store
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.words import listed
from wotg_desktop.ui.paste.preview import Preview
from wotg_desktop.ui.paste.text_box import text_in
from wotg_desktop.ui.widgets.button import Button, Face

_NO_STYLE = "No style was found. Label the line that has its name as Style, and the rest will follow."


class PasteStyleDialog(Preview):
    """With no home, it only offers the library. `added` hears of the first style that was added."""

    def __init__(
        self,
        parent: QWidget,
        store: Store,
        home: StyleHome | None,
        added: Callable[[Style], object] | None = None,
    ) -> None:
        super().__init__(parent, store, "Paste a style", only_kung_fu=True)
        self._home, self._added = home, added
        self._to_library = Button(
            Face("Add to the library", "normal" if home else "primary"), partial(self._finish, self._shelve)
        )
        self._to_home = Button(Face("Add to the sheet", "primary"), partial(self._finish, self._give))
        self.show_preview(self._to_library, *([self._to_home] if home else []))
        text = text_in(QGuiApplication.clipboard().mimeData())
        self.resume(text if "\n" in text.strip() else "")

    @property
    def _styles(self) -> Styles:
        return character.sheet.styles if (character := self.pasted.character) else ()

    def notices(self) -> list[str]:
        own = self._home.get(self.store.state) if self._home else None
        missing = [_NO_STYLE] if self.pasted.reading and not self._styles else []
        return [*missing, *style_clashes(self._styles, own or (), self.library.styles), *super().notices()]

    def refresh(self) -> None:
        super().refresh()
        there = self._home is not None and self._home.get(self.store.state) is not None
        self._to_library.setEnabled(bool(self._styles))
        self._to_home.setEnabled(bool(self._styles) and there)
        if self._home and there:
            self._to_home.wear(
                Face(f"Add to {self._home.name(self.store.state)}", "primary", key="Ctrl+Enter")
            )

    def _finish(self, add: Callable[[], None]) -> None:
        def finish() -> None:
            first = self._styles[0]  # Discarding the draft empties the box.
            add()
            self.inputs.form.discard()
            self.accept()
            if self._added:
                self._added(first)

        self.finish_typing()
        if self._styles:
            self.attempt(finish)

    def _shelve(self) -> None:
        self.store.say(to_library(self.store, "styles", self._styles))

    def _give(self) -> None:
        assert self._home is not None
        change_styles(self.store, self._home, partial(with_styles, styles=self._styles))
        names = listed(each.name for each in self._styles)
        self.store.say(f"{self._home.name(self.store.state)} now has {names}.")
