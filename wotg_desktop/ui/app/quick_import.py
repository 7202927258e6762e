"""Importing PySide without the work that it does for features that the app never uses."""

import builtins
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any

_LONG_PATTERN = 1500  # Characters.
_compile = re.compile


class _LongPattern:
    def __init__(self, pattern: str, flags: int) -> None:
        self._source = pattern, flags

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return _compile(*self._source)

    def _call(self, method: str, *details: Any, **options: Any) -> Any:
        return getattr(self._compiled, method)(*details, **options)

    def __getattr__(self, name: str) -> Any:
        return (
            partial(self._call, name)
            if callable(getattr(re.Pattern, name))
            else getattr(self._compiled, name)
        )


def _compile_when_used(pattern: Any, flags: int = 0) -> Any:
    long = isinstance(pattern, str) and len(pattern) > _LONG_PATTERN
    return _LongPattern(pattern, flags) if long else _compile(pattern, flags)


@contextmanager
def quickly() -> Iterator[None]:
    """PySide compiles three huge patterns for reading and writing signatures: a twentieth of a start."""
    re.compile = _compile_when_used
    try:
        yield
    finally:
        re.compile = _compile
    # Its import hook reads the source of every module, to support `__feature__`.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
