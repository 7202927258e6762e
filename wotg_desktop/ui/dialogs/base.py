"""What every dialog shares: a title, a scrolling body, a line for refusals, and buttons always in reach."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPalette
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import ENTER_KEYS, Button
from wotg_desktop.ui.widgets.frames import Item, Scroller, column, row, screen_of
from wotg_desktop.ui.widgets.text import Label, MessageLine


class Dialog(QDialog):
    """Never modal: the fight goes on beside it. It is deleted when closed."""

    def __init__(self, parent: QWidget, store: Store, title: str) -> None:
        super().__init__(parent)
        self.store = store
        self.heading = Label(title, "title")
        self.message = MessageLine()
        self._default: Button | None = None
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Window, look.colour("panel"))
        self.setPalette(palette)
        store.opened.connect(self.reject)

    def present(
        self, body: QWidget | QLayout, *buttons: Item, size: tuple[int, int], scroll: bool = True
    ) -> None:
        """Lay it out and show it, no bigger than the screen. Enter presses the primary button."""
        primary = (each for each in buttons if isinstance(each, Button) and each.face.kind == "primary")
        self._default = next(primary, None)
        content = Scroller(body) if scroll else body
        above = column(self.heading, (content, 1), gap=10)
        self.setLayout(column((above, 1), self.message, row(*buttons), gap=2, margin=16))
        room = screen_of(self.parentWidget() or self).availableGeometry()
        self.resize(min(look.px(size[0]), room.width() - 40), min(look.px(size[1]), room.height() - 60))
        self.show()
        self.activateWindow()

    def attempt(self, deed: Callable[[], object]) -> bool:
        """Do it, or show why it was refused."""
        try:
            self.message.show_or_hide("")
            deed()
        except Refusal as refusal:
            self.message.show_or_hide(str(refusal), "danger")
            return False
        return True

    def press_default(self) -> None:
        if self._default:
            self._default.click()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self._default:
            self.press_default()
        else:
            super().keyPressEvent(event)
