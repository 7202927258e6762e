"""Random keys and clicks through the real window. Any exception or Qt warning is a failure."""

import random
import sys
import traceback

from PySide6.QtCore import QPoint, Qt, qInstallMessageHandler
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QFileDialog, QWidget

from wotg_desktop.game.sample import script
from wotg_desktop.session import Session
from wotg_desktop.ui.actions.game_actions import GAME_ACTIONS

# They leave the campaign or the app, or reach a printer.
_AVOIDED = {"quit", "close", "print", "print_blank", "open"}
_TEXTS = (
    "5",
    "12",
    "0",
    "=34",
    "55997",
    "772",
    "8",
    "Guard x2 4d",
    "Rats mob 9",
    "<b>Li</b> & 李",
    "+10 strike",
    "-3",
    "st",
)
_KEYS = ("Return",) * 6 + (
    "Shift+Return",
    "Down",
    "Up",
    "Esc",
    "Tab",
    "Space",
    "N",
    "N",
    "I",
    "A",
    "A",
    "Ctrl+Z",
    "Ctrl+Y",
)
# The Campaign layout's tabs, Run, Play, and the kung fu editor.
_LAYOUTS = ("Ctrl+Shift+E", "Ctrl+Shift+O", "Ctrl+J", "Ctrl+B", "F5", "F5", "F5", "F6", "F6", "Ctrl+Shift+K")
# The platform that has no screen says this of itself.
_OFFSCREEN = "This plugin does not support"


def _click_something(desk, dice):
    kind = dice.choice((QAbstractButton, QAbstractButton, QAbstractItemView, QWidget))
    widgets = [w for w in desk.front.findChildren(kind) if w.isVisible() and w.window() is desk.front]
    widgets = [w for w in widgets if w is not desk.window.menuBar() and not w.size().isEmpty()]
    if widgets:
        widget = dice.choice(widgets)
        widget = widget.viewport() if isinstance(widget, QAbstractItemView) else widget
        desk.click_at(
            widget, QPoint(dice.randrange(widget.width()), dice.randrange(widget.height())), _button(dice)
        )


def _button(dice):
    return Qt.MouseButton.RightButton if dice.random() < 0.05 else Qt.MouseButton.LeftButton


def _act(desk, dice):
    luck = dice.random()
    if popup := QApplication.activePopupWidget():
        popup.close()
    elif isinstance(desk.dialog, QFileDialog) or (desk.dialog and luck < 0.08):
        desk.dialog.reject()
        desk.settle()
    elif not desk.store.session or len(desk.state.characters) > 40 or luck > 0.998:
        desk.open(*script.script(), seed=str(dice.random()))
    elif luck < 0.012:
        desk.press(dice.choice(_LAYOUTS))
    elif luck < 0.4:
        desk.press(dice.choice(_KEYS))
    elif luck < 0.53:
        desk.type(dice.choice(_TEXTS) + ("\n" if dice.random() < 0.8 else ""))
    elif luck < 0.8:
        _click_something(desk, dice)
    else:
        ids = [action.id for action in GAME_ACTIONS] if luck < 0.98 else list(desk.window.commands.by_id)
        desk.window.commands.run(dice.choice([id for id in ids if id not in _AVOIDED]))
        desk.settle()


def run(desk, actions, seed):
    """Returns a line that says what was done, or raises with the first fault."""
    dice, faults, steps = random.Random(seed), [], 0
    hook, sys.excepthook = (
        sys.excepthook,
        lambda *error: faults.append("".join(traceback.format_exception(*error))),
    )
    handler = qInstallMessageHandler(
        lambda _, __, text: None if _OFFSCREEN in text else faults.append(f"Qt: {text}")
    )
    try:
        desk.open(*script.script(), seed=str(dice.random()))
        for count in range(actions):
            before = desk.state
            _act(desk, dice)
            steps += desk.state is not before
            assert not faults, f"Action {count} of seed {seed}:\n{faults[0]}"
    finally:
        sys.excepthook = hook
        qInstallMessageHandler(handler)
    reopened = Session.open(desk.store.campaign.path, desk.store.folders)
    reopened.close()
    assert reopened.state == desk.state
    return f"{actions:,} random actions in the window made {steps:,} changes: no exception, no Qt warning."
