"""The dialogs and windows that actions open. Each is imported on first use, which keeps start-up quick."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

WindowClass = Callable[..., QWidget]


def importing() -> WindowClass:
    from wotg_desktop.ui.dialogs.importing import ImportDialog

    return ImportDialog


def keys() -> WindowClass:
    from wotg_desktop.ui.dialogs.help import KeysDialog

    return KeysDialog


def key_editor() -> WindowClass:
    from wotg_desktop.ui.dialogs.key_editor import KeyEditor

    return KeyEditor


def history() -> WindowClass:
    from wotg_desktop.ui.dialogs.history import HistoryDialog

    return HistoryDialog


def backups() -> WindowClass:
    from wotg_desktop.ui.dialogs.backups import BackupsDialog

    return BackupsDialog


def table_rules() -> WindowClass:
    from wotg_desktop.ui.dialogs.table_rules import TableRulesDialog

    return TableRulesDialog


def conditions() -> WindowClass:
    from wotg_desktop.ui.dialogs.conditions import ConditionsDialog

    return ConditionsDialog


def log() -> WindowClass:
    from wotg_desktop.ui.dialogs.log_browser import LogDialog

    return LogDialog


def removed() -> WindowClass:
    from wotg_desktop.ui.dialogs.removed import RemovedDialog

    return RemovedDialog


def players_screen() -> WindowClass:
    from wotg_desktop.ui.players.players_screen import PlayersScreen

    return PlayersScreen


def reference() -> WindowClass:
    from wotg_desktop.ui.dialogs.help import ReferenceDialog

    return ReferenceDialog


def about() -> WindowClass:
    from wotg_desktop.ui.dialogs.help import AboutDialog

    return AboutDialog


def forecast() -> WindowClass:
    from wotg_desktop.ui.forecast.card import ForecastDialog

    return ForecastDialog
