"""Saving each change that is typed into the kung fu editor."""

from collections.abc import Callable
from contextlib import suppress

from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.autosave import Texts
from wotg_desktop.models.forms.sheet_edits import Path, changed, path_name, value_at
from wotg_desktop.models.forms.style_form import place_of, set_by_hand, texts_on, with_text
from wotg_desktop.models.forms.style_homes import StyleHome, Styles
from wotg_desktop.models.forms.typed_form import FormKind, TypedForm
from wotg_desktop.models.store import Store
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.validity import checked


def held(home: StyleHome, state: Campaign) -> Sheet:
    """The home's styles, on a bare sheet."""
    if (styles := home.get(state)) is None:
        raise Refusal("That kung fu is no longer there.")
    return Sheet(home.name(state), styles=styles)


def change_styles(store: Store, home: StyleHome, change: Callable[[Sheet], Sheet]) -> None:
    before = held(home, store.state)
    after = checked(change(before))
    if after != before and (command := home.put(store.state, after.styles)):
        store.dispatch(command)


class StyleTyping:
    def __init__(self, store: Store, home: StyleHome) -> None:
        self.page: Path = ()  # The style or technique that shows, if any.
        self._store, self._home = store, home
        self.kind = FormKind("kung fu", self._title, self._texts, self._command if home.in_campaign else None)
        self._form = TypedForm(store.autosave, self.kind, home.key)
        self._previewed: tuple[tuple[Styles | None, Texts], Sheet] = ((None, {}), Sheet(""))

    @property
    def _drafts(self) -> Texts:
        return {name: each.text for name, each in self._form.drafts.items()}

    @property
    def preview(self) -> Sheet:
        """The styles as they will be once the typing is saved."""
        styles, drafts = self._home.get(self._store.state), self._drafts
        if (styles, drafts) != self._previewed[0]:
            sheet = Sheet("", styles=styles or ())
            for name, text in drafts.items():
                with suppress(Refusal):
                    sheet = with_text(sheet, name, text)
            self._previewed = (styles, drafts), sheet
        return self._previewed[1]

    def finish(self) -> None:
        """Outside the campaign, typing waits as a draft until now."""
        if self._home.in_campaign:
            return
        for name, text in self._drafts.items():
            self.change(lambda sheet: with_text(sheet, name, text))  # noqa: B023
            self._form.discard(name)

    def change(self, change: Callable[[Sheet], Sheet]) -> None:
        change_styles(self._store, self._home, change)
        # A refused number goes with its control, when a menu takes that away.
        known = _texts_on(held(self._home, self._store.state), self.page)
        if gone := [n for n in self._drafts if _page_of(n) == self.page and n not in known]:
            self._form.discard(*gone)

    def remove(self, path: Path) -> None:
        """A draft goes by its place in a list, so no list closes up under one."""
        own = {name for name in self._drafts if f"{name}/".startswith(f"{path_name(path)}/")}
        for name, draft in self._form.drafts.items():
            if name not in own and name.startswith(f"{path_name(path[:-1])}/"):
                raise Refusal(f"First mend or clear {draft.title}. {draft.reason}".strip())
        if own:
            self._form.discard(*own)
        self.change(lambda sheet: (set_by_hand if "mechanics" in path else changed)(sheet, path, None))

    def _title(self, state: Campaign, key: str) -> str:
        with suppress(Refusal):
            return f"{self._home.name(state)} · {value_at(held(self._home, state), self.page).name}"
        return self._home.name(state)

    def _texts(self, state: Campaign, key: str) -> Texts:
        """Fields that follow from the typing show it at once. Those typed in show what is saved."""
        texts, stored = _texts_on(self.preview, self.page), Sheet("", styles=self._home.get(state) or ())
        for name in self._drafts:
            if (text := _texts_on(stored, _page_of(name)).get(name)) is not None:
                texts[name] = text
        return texts

    def _command(self, state: Campaign, key: str, typed: Texts) -> Command:
        sheet = held(self._home, state)
        for name, text in typed.items():
            sheet = with_text(sheet, name, text)
        command = self._home.put(state, checked(sheet).styles)
        assert command is not None
        return command


def _page_of(name: str) -> Path:
    return place_of(name)[:4]


def _texts_on(sheet: Sheet, page: Path) -> Texts:
    with suppress(Refusal):
        return texts_on(sheet, page) if page else {}
    return {}
