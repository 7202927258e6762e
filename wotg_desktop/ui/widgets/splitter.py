"""Panels that resize, and remember their size."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSplitter, QSplitterHandle, QWidget

from wotg_desktop.models.store import Store

GAP = 8


class _Gap(QSplitterHandle):
    def paintEvent(self, event: QPaintEvent) -> None:
        """The space between two panels is the handle."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if isinstance(splitter := self.splitter(), Splitter):
            splitter.remember()


class Splitter(QSplitter):
    def __init__(self, store: Store, name: str, way: Qt.Orientation, shares: dict[QWidget, int]) -> None:
        super().__init__(way)
        self._store, self._name = store, name
        self.setHandleWidth(GAP)
        self.setChildrenCollapsible(False)
        for panel in shares:
            self.addWidget(panel)
        saved = store.settings.splitters.get(name, ())
        # Sizes larger than any screen are scaled down in proportion.
        sizes = saved if len(saved) == len(shares) and all(saved) else tuple(shares.values())
        self.setSizes([10_000 * size // sum(sizes) for size in sizes])

    def createHandle(self) -> QSplitterHandle:
        return _Gap(self.orientation(), self)

    def remember(self) -> None:
        self._store.remember(splitters={**self._store.settings.splitters, self._name: tuple(self.sizes())})
