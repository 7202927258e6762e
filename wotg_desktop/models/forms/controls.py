"""The controls of a form, described without widgets. Each is shown as text, and set by text."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Literal

from msgspec import Struct

from wotg_desktop.models.forms.sheet_edits import Path, read_blank
from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import signed

ON = "on"  # The text of a switch that is on. One that is off has none.


class Control(Struct, frozen=True):
    key: str  # No two in one group share it.
    label: str
    kind: Literal["line", "number", "paragraph", "prose", "menu", "switch"]
    text: str
    path: Path  # What it sets, from the thing that its group edits.
    read: Callable[[str], Any]  # The value that a text stands for.
    hint: str = ""
    options: tuple[str, ...] = ()  # A menu's texts.

    @property
    def is_typed(self) -> bool:
        return self.kind not in ("menu", "switch")


def menu(key: str, label: str, path: Path, now: Any, options: Mapping[Any, str]) -> Control:
    values = {text: value for value, text in options.items()}

    def read(text: str) -> Any:
        if text not in values:
            raise Refusal(f"{label} can no longer be “{text}”.")
        return values[text]

    return Control(key, label, "menu", options.get(now, str(now)), path, read, options=tuple(values))


def switch(key: str, label: str, path: Path, on: bool, value: Callable[[bool], Any] = bool) -> Control:
    return Control(key, label, "switch", ON if on else "", path, lambda text: value(bool(text)))


def line(key: str, label: str, path: Path, text: str, hint: str = "", *, needed: bool = False) -> Control:
    def read(typed: str) -> str:
        if needed and not typed:
            raise Refusal(f"{label} cannot be empty.")
        return limits.short_enough(label, typed, limits.NAME_LENGTH)

    return Control(key, label, "line", text, path, read, hint)


def prose(key: str, label: str, path: Path, text: str, hint: str = "") -> Control:
    read = partial(limits.short_enough, label, most=limits.TEXT_LENGTH)
    return Control(key, label, "prose", text, path, read, hint)


def number(
    key: str,
    label: str,
    path: Path,
    now: int | None,
    span: tuple[int, int],
    value: Callable[[int], Any] = int,
    empty: str = "",
) -> Control:
    """With a word for `empty`, it can be left so, and then sets None."""

    def read(typed: str) -> Any:
        return None if empty and not typed else value(read_blank(label, typed or "0", *span))

    text = "" if now is None else signed(now) if span[0] < 0 else str(now)
    return Control(key, label, "number", text, path, read, empty or "0")
