"""The Help menu's windows: the keys, the rules on one page, and what this program is."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files

from PySide6.QtCore import qVersion
from PySide6.QtGui import QTextCursor, QTextDocument, QTextLength, QTextTable
from PySide6.QtWidgets import QWidget

from wotg_desktop import __version__
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.rich_text import Passage, labelled, section
from wotg_desktop.rules.words import folded
from wotg_desktop.ui.actions import menus
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import SEPARATOR, Actions, MenuItem
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.frames import column
from wotg_desktop.ui.widgets.inputs import aside
from wotg_desktop.ui.widgets.text import Field
from wotg_desktop.ui.widgets.text_pane import TextPane

_Keys = list[tuple[str, list[str]]]  # What is done, and each way to do it.

_FIRST = {"Fight": "The fight", "Act": "On a turn", "Roll": "During a roll"}  # By menu.
_TYPED: _Keys = [  # An id in braces stands for that action's key.
    ("The faces of real dice", ["55997", "5 5 9 9 7"]),
    ("A called total, for anyone", ["=34", "+34"]),
    ("Initiative, down the list", ["34"]),
    ("Initiative, as it is shouted", ["wen 34"]),
    ("Damage; healing", ["{damage} 12 Enter", "{heal} 3 Enter"]),
    ("Spend one Jade (or C, G, W, S)", ["{chi} J"]),
    ("Regain one Jade", ["{chi} + J"]),
    ("Wash, float or flow a 9", ["{wash} 9", "{float} 9", "{flow} 9"]),
    ("A whole attack with defaults", ["{attack} {finish}"]),
    ("A skill, by its first letters", ["{roll} dod Enter"]),
    ("Foes from one line", ["Guard x2 5d hp12 armour5"]),
    ("A mob from one line", ["Bandits mob 12 3d"]),
]


class KeysDialog(LiveDialog):
    def __init__(self, parent: QWidget, store: Store, actions: Actions) -> None:
        super().__init__(parent, store, "Keys")
        self._actions = actions
        actions.rebound.connect(self._show_keys)
        self._search = Field("Search the keys", "Search by action or by key")
        self._search.textChanged.connect(self._show_keys)
        self._page = TextPane("Keys")
        self.steer(self._search, self._page.step)
        self._show_keys()
        note = aside("Single letters work whenever no text is being typed. Every action is also in a menu.")
        body = column(note, self._search, (self._page, 1), gap=8)
        change = actions.button("change_keys", "Change keys…")
        self.present(body, change, None, self.close_button, size=(860, 620), scroll=False)
        self._search.setFocus()

    def _show_keys(self) -> None:
        wanted = folded(self._search.text())

        def matches(title: str, text: str, keys: list[str]) -> bool:
            if len(wanted) == 1:
                return any(wanted in folded(key).split("+") for key in keys)
            return all(word in folded(" ".join((title, text, *keys))) for word in wanted.split())

        found = {
            title: [each for each in keys if matches(title, *each)]
            for title, keys in _groups(self._actions).items()
        }
        sides: tuple[list[str], list[str]] = ([], [])
        for title, keys in found.items():
            if keys:
                min(sides, key=len).extend(_table_rows(title, keys))
        cells = (
            f'<td width="50%"><table width="100%" cellpadding="3">{"".join(s)}</table></td>' for s in sides
        )
        gutter = f'<td width="{look.px(24)}">&nbsp;&nbsp;&nbsp;</td>'
        table = f'<table width="100%"><tr>{gutter.join(cells)}</tr></table>'
        self._page.setHtml(table if sides[0] else "No key matches.")


def _table_rows(title: str, keys: _Keys) -> Iterator[str]:
    tokens = look.tokens
    heading = f"color: {tokens.accent}; font-size: {look.px(11)}px; font-weight: 600; padding-top: 10px"
    cap = f"background: {tokens.raised}; font-weight: 600; white-space: pre"
    yield f'<tr><td colspan="2" style="{heading}">{escape(title.upper())}</td></tr>'
    for text, ways in keys:
        caps = " ".join(f'<span style="{cap}">&nbsp;{escape(way)}&nbsp;</span>' for way in ways)
        yield f'<tr><td>{escape(text)}</td><td align="right">{caps}</td></tr>'


def _groups(actions: Actions) -> dict[str, _Keys]:
    """As the menus group them, with those for a fight first."""
    menu_of = {id: title for title, items in menus.BAR.items() for id in _ids(items)}
    groups: dict[str, _Keys] = {title: [] for title in _FIRST.values()} | {
        "What you can type": _typed(actions)
    }
    for id in dict.fromkeys((*menu_of, *actions.by_id)):
        if (action := actions.by_id.get(id)) and (keys := action.key_texts):
            menu = menu_of.get(id, "Other")
            groups.setdefault(_FIRST.get(menu, menu), []).append((action.text.rstrip("…"), keys))
    return groups


def _typed(actions: Actions) -> _Keys:
    """Without the ways that need an action that has no key."""
    keys = {str(id): action.key_text for id, action in actions.by_id.items()}

    def spelt(ways: list[str]) -> list[str]:
        return [way.format_map(keys) for way in ways if all(map(keys.get, re.findall(r"{(\w+)}", way)))]

    return [(text, spelt(ways)) for text, ways in _TYPED if spelt(ways)]


def _ids(items: Sequence[MenuItem]) -> Iterator[ActionId]:
    for item in items:
        if isinstance(item, tuple):
            yield from _ids(item[1])
        elif item != SEPARATOR:
            yield item


class ReferenceDialog(LiveDialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, store, "Rules reference")
        self._page = TextPane("Rules reference")
        self._search = Field("Find in the rules", "Find a word. Enter finds the next")
        self._search.textChanged.connect(self._find_first)
        self._search.returnPressed.connect(self._find_next)
        self.steer(self._search, self._page.step)
        text = (files("wotg_desktop.resources") / "reference.md").read_text(encoding="utf-8")
        document = self._page.document()
        document.setIndentWidth(look.px(22))
        document.setMarkdown(text.partition("\n")[2])  # The dialog has a title of its own.
        _dress(document)
        self.present(
            column(self._search, (self._page, 1)), None, self.close_button, size=(800, 640), scroll=False
        )
        self._page.moveCursor(QTextCursor.MoveOperation.Start)
        self._search.setFocus()

    def _find_first(self) -> None:
        self._page.moveCursor(QTextCursor.MoveOperation.Start)
        word = self._search.text()
        self.message.show_or_hide(
            f"“{word}” is not on this page." if word and not self._page.find(word) else ""
        )

    def _find_next(self) -> None:
        if not self._page.find(self._search.text()):
            self._find_first()


def _dress(document: QTextDocument) -> None:
    """Markdown comes with cramped headings and heavy table borders."""
    block = document.begin()
    while block.isValid():
        shape = block.blockFormat()
        if shape.headingLevel():
            cursor, letters = QTextCursor(block), block.charFormat()
            shape.setTopMargin(look.px(16))
            letters.setFontFamilies(look.font("title").families())
            letters.setForeground(look.colour("accent"))
            cursor.setBlockFormat(shape)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(letters)
        elif not block.textList() and not QTextCursor(block).currentTable():
            shape.setTopMargin(look.px(7))
            QTextCursor(block).setBlockFormat(shape)
        block = block.next()
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            frame = table.format()
            frame.setBorderBrush(look.colour("line"))
            frame.setBorderStyle(frame.BorderStyle.BorderStyle_Solid)
            frame.setBorderCollapse(True)
            frame.setTopMargin(look.px(6))
            frame.setCellPadding(look.px(4))
            frame.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
            table.setFormat(frame)


class AboutDialog(LiveDialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, store, "About WotG Desktop")
        folders, page = store.folders, TextPane("About")
        places = {
            "This campaign": store.session and store.session.path,
            "Campaigns": folders.campaigns,
            "Backups": folders.backups,
            "Library": folders.data,
            "Settings": folders.config,
            "Error logs": folders.logs,
        }
        what = (
            "An offline table companion for Weapons of the Gods. It is an unofficial fan tool, neither made"
            " nor endorsed by the game’s authors or publishers, and it does not replace the rulebook."
        )
        licences = (
            "WotG Desktop is free software under the MIT licence.",
            f"It uses Qt {qVersion()} and PySide6 under the GNU LGPL, version 3.",
        )
        page.show_passages(
            [
                Passage(f"Version {__version__}", "strong"),
                Passage(what),
                *section("Licences", licences),
                Passage("Where your files live", "caps", "muted"),
                *labelled(f"{name}: {path}" for name, path in places.items() if path),
            ]
        )
        self.present(page, None, self.close_button, size=(600, 440), scroll=False)
        self.close_button.setFocus()
