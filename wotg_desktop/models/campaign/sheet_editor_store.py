"""A store with one sheet in it and no file, so that the cast's editors can edit a sheet kept elsewhere."""

from collections.abc import Callable

from wotg_desktop.game.apply import Step, apply
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.core.seeded_hash import short_id
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.store import Store
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.session import Steps
from wotg_desktop.storage.campaign.log import LogEntry

WHO = "entry"

Put = Callable[[Sheet, Sheet], None]  # Saves the second sheet in place of the first, or raises a Refusal.


class _SheetSteps:
    """Each step is handed to `put`, and the history is kept in memory."""

    def __init__(self, first: Campaign, put: Put) -> None:
        self.latest_entries: list[LogEntry] = []
        self._steps, self._at, self._put = [Step(first, "")], 0, put

    @property
    def state(self) -> Campaign:
        return self._steps[self._at].state

    @property
    def cursor(self) -> int:
        return self._at

    @property
    def undo_label(self) -> str:
        return self._steps[self._at].label

    @property
    def redo_label(self) -> str:
        return "".join(step.label for step in self._steps[self._at + 1 : self._at + 2])

    def dispatch(self, command: Command) -> Step:
        return self._take(self._at, command)

    def amend(self, command: Command) -> Step:
        return self._take(self._at - 1, command)

    def _take(self, after: int, command: Command) -> Step:
        kept = self._steps[: after + 1]
        step = apply(kept[-1].state, command)
        if step.state.characters[WHO].portrait:
            raise Refusal("Only someone in the cast can have a portrait.")
        self._save(step)
        self._steps = kept if step.state == kept[-1].state else [*kept, step]
        self._at = len(self._steps) - 1
        return step

    def undo(self) -> None:
        self._move(-1)

    def redo(self) -> None:
        self._move(1)

    def _move(self, by: int) -> None:
        if not 0 <= self._at + by < len(self._steps):
            raise Refusal(f"There is nothing to {'undo' if by < 0 else 'redo'} here.")
        self._save(self._steps[self._at + by])
        self._at += by

    def _save(self, step: Step) -> None:
        before, after = self.state.characters[WHO].sheet, step.state.characters[WHO].sheet
        if after != before:
            self._put(before, after)


class SheetEditorStore(Store):
    def __init__(self, store: Store, key: str, sheet: Sheet, put: Put) -> None:
        """`key` tells its drafts from those of other sheets."""
        super().__init__(store.folders)
        self.state = Campaign(table=store.state.table, characters={WHO: fresh(sheet, WHO)})
        self._steps, self._put = _SheetSteps(self.state, put), put
        self.selection = (WHO,)
        self.autosave.open(f"entry-{short_id(key)}")
        self.autosave.changed.connect(store.autosave.changed)
        store.editors.append(self)
        self.destroyed.connect(lambda: store.editors.remove(self))
        store.opened.connect(self.opened)  # Its windows close with the campaign's.
        self.style_paste_asked.connect(store.style_paste_asked)

    def start_again(self, sheet: Sheet) -> None:
        """With another sheet, and no history."""
        first = Campaign(table=self.state.table, characters={WHO: fresh(sheet, WHO)})
        self._steps = _SheetSteps(first, self._put)
        self.autosave.stepped(None)
        self._show(first)

    @property
    def steps(self) -> Steps:
        return self._steps
