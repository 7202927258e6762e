"""Showing a page. It is painted as one widget, with a real, unseen button over each place to click."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QEnterEvent,
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMenu, QScrollArea, QWidget

from wotg_desktop.ui.canvas import marks, selection
from wotg_desktop.ui.canvas.layout import Page, Pen, Run, Spot
from wotg_desktop.ui.style.stock_style import menu_style
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint, text_metrics
from wotg_desktop.ui.widgets.button import ENTER_KEYS, Clickable, paint_button
from wotg_desktop.ui.widgets.copying import CopyKey
from wotg_desktop.ui.widgets.frames import on_panel
from wotg_desktop.ui.widgets.slips import TakesDoubleClicks
from wotg_desktop.ui.widgets.text import tooltip

BAR_WIDTH = 10
_ARROWS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}
_NOWHERE = Spot((0, 0, 0, 0), "", lambda: None, stop=False)


class SpotButton(Clickable):
    """Gives a spot its name, tooltip and keyboard focus. A click never takes the focus."""

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self.spot, self._canvas = _NOWHERE, canvas
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setUpdatesEnabled(False)  # The canvas paints it.
        self.hide()
        self._pressed = _NOWHERE
        self._releasing = False

    def cover(self, spot: Spot) -> None:
        old, self.spot = self.spot, spot
        if spot.name != old.name:
            self.setAccessibleName(spot.name)
        if spot.value != old.value:
            self.setAccessibleDescription(spot.value)
        if spot.stop != old.stop:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if spot.stop else Qt.FocusPolicy.NoFocus)
        if spot.box != old.box:
            self.setGeometry(*spot.box)
            if bool(spot.box[2]) != bool(old.box[2]):
                self.setVisible(bool(spot.box[2]))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The page may be written again before the release, and this button given to another spot.
        self._pressed = self.spot
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._releasing = True
        super().mouseReleaseEvent(event)
        self._releasing = False

    def _clicked(self) -> None:
        self._canvas.activate((self._pressed if self._releasing else self.spot).run, self)

    def repeatable_at(self, point: QPoint) -> object:
        return self.spot.name if self.spot.repeats else None

    def explain(self) -> None:
        """Tooltips are worded only when the mouse or the focus arrives."""
        tip = self.spot.tip
        self.setToolTip(tooltip(tip if isinstance(tip, str) else tip()))

    def enterEvent(self, event: QEnterEvent) -> None:
        self._canvas.light(self, self._canvas.focused)

    def leaveEvent(self, event: QEvent) -> None:
        self._canvas.light(None, self._canvas.focused)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._canvas.light(self._canvas.hovered, self)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._canvas.light(self._canvas.hovered, None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            event.ignore()
        elif key in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.click()
        elif key in _ARROWS:
            self._canvas.step(self, _ARROWS[key])
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        event.ignore()


class Canvas(QWidget, TakesDoubleClicks):
    def __init__(self, name: str, write: Callable[[Pen], None]) -> None:
        super().__init__()
        self.page, self.room = Page(), 0  # `room` is the height that shows without scrolling.
        self.hovered: SpotButton | None = None
        self.focused: SpotButton | None = None
        self._write, self._span = write, 0
        self._buttons: list[SpotButton] = []
        self._order: list[QWidget] = []
        self._lit: set[marks.Box] = set()
        self._selection: selection.Selection | None = None
        self._selecting = False
        self.setMouseTracking(True)
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def fit(self, width: int, room: int) -> None:
        if (width, room) != (self._span, self.room):
            self._span, self.room = width, room
            self.rewrite()

    def rewrite(self) -> None:
        """Write the page afresh, and repaint what differs."""
        if self._span <= 0:
            return
        old, page = self.page, Page()
        pen = Pen(page, 4, 0, self._span - 4)
        self._write(pen)
        if (
            pen.width != self._span - 4
        ):  # The writing resized it, and it has been written again at that width.
            return
        self.page = page
        if self._selection and old.paragraphs[self._selection.span] != page.paragraphs[self._selection.span]:
            self._select(None)
        self.resize(self._span, pen.y)
        shapes = {*old.grounds, *old.marks} ^ {*page.grounds, *page.marks}
        self._repaint({each.box for each in shapes} | {each.box for each in {*old.words} ^ {*page.words}})
        self._place(page)
        self.light(self.hovered, self.focused)
        buttons = [each.details[0].text for each in page.marks if each.draw is paint_button]
        self.setAccessibleDescription("\n".join(page.spoken + buttons))

    def activate(self, run: Run, button: SpotButton | None = None) -> None:
        run()

    def light(self, hovered: SpotButton | None, focused: SpotButton | None) -> None:
        before, self.hovered, self.focused = self._lit, hovered, focused
        self._lit = {button.spot.box for button in (hovered, focused) if button}
        self._repaint(before | self._lit)
        for button in filter(None, (hovered, focused)):
            button.explain()

    def step(self, start: SpotButton, by: int) -> None:
        stops = [each for each in self._buttons if each.spot.stop and each.isVisible()]
        if start in stops:
            target = stops[(stops.index(start) + by) % len(stops)]
            target.setFocus(Qt.FocusReason.TabFocusReason)
            self.reveal(target)

    def reveal(self, widget: QWidget) -> None:
        viewport = self.parentWidget()
        if viewport and isinstance(area := viewport.parentWidget(), QScrollArea):
            area.ensureVisible(0, widget.geometry().center().y(), 0, look.px(60))

    def _repaint(self, boxes: set[marks.Box]) -> None:
        if len(boxes) > 30:  # Clipping to that many pieces is slower than painting it all.
            self.update()
        else:
            for x, y, width, height in boxes:
                self.update(x - 2, y - 2, width + 4, height + 4)

    def _place(self, page: Page) -> None:
        self._chain(list(self._cover([each for each in page.controls if isinstance(each, Spot)])))

    def _cover(self, spots: list[Spot]) -> list[SpotButton]:
        """Buttons are reused in order, so the focus has to follow its spot by name."""
        held = self.focused.spot.name if self.focused else None
        self._buttons += [SpotButton(self) for _ in spots[len(self._buttons) :]]
        for button, spot in zip(self._buttons, spots, strict=False):
            button.cover(spot)
        if held and self.focused and self.focused.spot.name != held:
            next((b for b in self._buttons[: len(spots)] if b.spot.name == held), self.focused).setFocus()
        for button in self._buttons[len(spots) :]:
            button.cover(_NOWHERE)
        return self._buttons[: len(spots)]

    def _chain(self, order: list[QWidget]) -> None:
        # Qt leaves a widget that takes no focus out of setTabOrder.
        order = [each for each in order if not isinstance(each, SpotButton) or each.spot.stop]
        if order != self._order[: len(order)]:
            self._order = order
            for first, second in pairwise(order):
                QWidget.setTabOrder(first, second)

    def selected_text(self) -> str:
        return self._selection.text(self.page.paragraphs) if self._selection else ""

    def _select(self, chosen: "selection.Selection | None" = None) -> None:
        if chosen != self._selection:
            self._selection = chosen
            self.update()

    def repeatable_at(self, point: QPoint) -> object:
        paragraphs = self.page.paragraphs
        return (
            paragraphs[selection.nearest(paragraphs, point).paragraph]
            if selection.on_text(paragraphs, point)
            else None
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, paragraphs = event.position().toPoint(), self.page.paragraphs
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._select(None)
        self._selecting = selection.on_text(paragraphs, point)
        if self._selecting:
            CopyKey(self, self.selected_text, self._select)
            here, word = selection.nearest(paragraphs, point), event.type() == QEvent.Type.MouseButtonDblClick
            self._select(selection.word_at(paragraphs, here) if word else selection.Selection(here, here))
            self._selecting = not word

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, paragraphs = event.position().toPoint(), self.page.paragraphs
        if self._selecting and self._selection:
            self._select(selection.Selection(self._selection.anchor, selection.nearest(paragraphs, point)))
        elif selection.on_text(paragraphs, point):
            self.setCursor(Qt.CursorShape.IBeamCursor)
        else:
            self.unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._selecting = False

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if text := self.selected_text():
            menu = QMenu(self)
            menu.setStyleSheet(menu_style())
            menu.addAction("Copy", lambda: QGuiApplication.clipboard().setText(text))
            menu.aboutToHide.connect(menu.deleteLater)
            menu.popup(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        dirty, page = event.rect(), self.page
        left, top, right, bottom = dirty.left() - 2, dirty.top() - 2, dirty.right() + 2, dirty.bottom() + 2

        def shows(box: marks.Box) -> bool:
            x, y, width, height = box
            return y <= bottom and y + height >= top and x <= right and x + width >= left

        with paint.begin(self) as painter:
            painter.fillRect(dirty.adjusted(-1, -1, 1, 1), look.colour("panel"))
            spot = self.hovered.spot if self.hovered else None
            hot = [marks.Mark(spot.box, paint.box, ("raised", None, spot.radius))] if spot else []
            for box, draw, details in (*page.grounds, *hot, *page.marks):
                if spot and draw is paint_button and box == spot.box:
                    paint_button(painter, QRect(*box), details[0], hot=True)
                elif shows(box):
                    draw(painter, QRect(*box), *details)
            style, line = ("", ""), 0
            for box, text, role, ink in sorted((w for w in page.words if shows(w.box)), key=lambda w: w[2:]):
                if (role, ink) != style:
                    style, line = (role, ink), look.metrics(role).height()
                    painter.setFont(look.font(role))
                    painter.setPen(look.colour(ink))
                static, lift = text_metrics.shaped(text, role, look.scale)
                painter.drawStaticText(box[0], box[1] + (box[3] - line) // 2 - lift, static)
            for part, words in self._selection.boxes(page.paragraphs) if self._selection else ():
                painter.setClipRect(part)
                painter.fillRect(part, look.colour("accent"))
                paint.text(painter, QRect(*words.box), words.text, words.role, "on_accent")
                painter.setClipping(False)
            if self.focused:
                paint.focus_ring(painter, QRect(*self.focused.spot.box), self.focused.spot.radius)


class CanvasScroller(QScrollArea):
    """Always leaves room for its bar, so that a page does not reflow when the bar appears."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self.canvas = canvas
        on_panel(self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(canvas)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.canvas.fit(self.width() - BAR_WIDTH, self.height())
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()
