"""Typed text that could not be saved yet. It waits here, so that closing a dialog loses nothing."""

from weakref import WeakKeyDictionary

from wotg_desktop.models.store import Store

Texts = dict[str, str]  # By the name of the input.

_kept: WeakKeyDictionary[Store, dict[tuple[object, str], dict[str, Texts]]] = WeakKeyDictionary()


def unsaved(store: Store, topic: str) -> dict[str, Texts]:
    """For the open campaign, by the thing being edited. Changes to it are kept until the app closes."""
    return _kept.setdefault(store, {}).setdefault((store.session and store.session.path, topic), {})
