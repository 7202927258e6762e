"""The errors that storage raises. Each message names the file and the cause."""

from wotg_desktop.rules.refusal import Refusal


class StorageError(Refusal):
    """A file could not be read or written. Nothing was changed."""


class TooNew(StorageError):
    """The file comes from a newer version of the app."""


class Damaged(StorageError):
    """The file is not what it should be."""


class WriteFailed(StorageError):
    """The disk is full, or the file is read-only or locked. Trying again may help."""


class ChangedElsewhere(StorageError):
    """The file was deleted, replaced, or written by a second window."""
