"""Saying once that the wound table is a placeholder."""

from collections.abc import Callable

from wotg_desktop.models.store import Store
from wotg_desktop.models.views.sheet_view import rests_on_placeholder
from wotg_desktop.rules.character import Character


class PlaceholderNote:
    """It shows on the first wounded sheet that is ever seen, until it is dismissed or the sheet changes."""

    def __init__(self, store: Store, rewrite: Callable[[], None]) -> None:
        self._store, self._rewrite, self._on = store, rewrite, ""

    def dismissal(self, character: Character) -> Callable[[], None] | None:
        """What dismisses it, if it belongs on this sheet."""
        store = self._store
        if not store.settings.placeholder_said and rests_on_placeholder(character, store.state.table):
            store.remember(placeholder_said=True)
            self._on = character.id
        elif self._on != character.id:
            self._on = ""
        return self._dismiss if self._on else None

    def _dismiss(self) -> None:
        self._on = ""
        self._rewrite()
