"""The first screen, when no campaign is open."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.rules.skills import Colour
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems, paint
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Card, Scroller, column, row
from wotg_desktop.ui.widgets.text import Label
from wotg_desktop.ui.window.campaigns import Campaigns

_STARTS: dict[ActionId, str] = {
    "demo": "Three heroes, a villain and a mob, in mid-round",
    "new_campaign": "For the GM: run fights from evening to evening",
    "new_solo": "For a player: your own sheet, dice and River",
    "open": "A campaign, or a character that you were sent",
}


class _LargeButton(Button):
    """A big button, with a line that says what it is for."""

    def sizeHint(self) -> QSize:
        return QSize(look.px(350), look.px(70))

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(200), look.px(70))


class _Emblem(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(look.px(5 * 58 + 16), look.px(58))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = look.px(56)
        with paint.begin(self) as painter:
            for index, face in enumerate((5, 5, 5, 9, 7)):
                square = QRect(index * look.px(58) + look.px(8) * max(index - 2, 0), 0, size, size)
                paint.die(painter, square, face, *(("taken", "on_die") if face == 5 else ()))


class _Elements(QWidget):
    """The five signs, above a line of hills."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        side, step = look.px(20), look.px(40)
        height = min(self.height() - step, self.width() // 5)
        with paint.begin(self) as painter:
            emblems.hills(painter, QRect(0, self.height() - height, self.width(), height))
            for index, colour in enumerate(Colour):
                x = (self.width() - side) // 2 + (index - 2) * step
                emblems.element(painter, QRect(x, look.px(10), side, side), colour)


class Welcome(Card):
    def __init__(self, store: Store, actions: Actions, campaigns: Campaigns) -> None:
        super().__init__()
        grid = QGridLayout()
        grid.setSpacing(12)
        for index, (id, purpose) in enumerate(_STARTS.items()):
            face = Face(actions.by_id[id].text.rstrip("…"), "large", tip=purpose, on=not index)
            button = _LargeButton(face, partial(actions.run, id))
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            grid.addWidget(button, index // 2, index % 2)
            if not index:
                self.setFocusProxy(button)
        recent = [
            Button(Face(name, "quiet", tip=str(path)), partial(store.do, partial(campaigns.open, path)))
            for path, name in list(store.recent().items())[:4]
        ]
        about = "An unofficial table companion for Weapons of the Gods. Offline, and saved as you go."
        lines = (_Emblem(), Label("WotG Desktop", "total"), Label(about, "body", "muted"))
        centred = [row(None, each, None) for each in (*lines, grid)]
        if recent:
            centred.append(row(None, Label("Recent", "caps", "muted"), *recent, None))
        self.setLayout(column(Scroller(column(None, *centred, (_Elements(), 1), gap=14)), margin=12))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
