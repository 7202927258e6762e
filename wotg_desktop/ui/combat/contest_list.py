"""The contests under way, each with a track for each side. A click on a track adds a point."""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from wotg_desktop.game.core.contests import MoveContest
from wotg_desktop.game.state.contests import Contest
from wotg_desktop.models.questions.contests import manage
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import Button, Clickable, Face
from wotg_desktop.ui.widgets.frames import Scroller, column, row
from wotg_desktop.ui.widgets.text import tooltip

_ROW, _MOST_ROWS, _PIP = 26, 4, 11


class Track(Clickable):
    def __init__(self, store: Store, side: int) -> None:
        super().__init__()
        self._store, self._side, self._contest = store, side, Contest("", 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_contest(self, contest: Contest) -> None:
        self._contest, name = contest, contest.sides[self._side]
        self.setAccessibleName(f"+1 to {contest.name}{f' for {name}' if name else ''}")
        self.setAccessibleDescription(f"{contest.scores[self._side]} of {contest.goal}")
        self.setToolTip(tooltip(self.accessibleName()))
        self.update()

    def take_back(self) -> None:
        self._store.do(MoveContest(self._contest.id, self._side, -1))

    def _clicked(self) -> None:
        self._store.do(MoveContest(self._contest.id, self._side, 1))

    def sizeHint(self) -> QSize:
        return QSize(look.px(80), look.px(_ROW))

    def paintEvent(self, event: QPaintEvent) -> None:
        contest, px = self._contest, look.px
        score = contest.scores[self._side]
        ink: Ink = (
            "warning" if contest.ticks and not contest.sides[1:] else "silver" if self._side else "jade"
        )
        with paint.begin(self) as painter:
            paint.box(
                painter,
                self.rect().adjusted(0, 1, 0, -1),
                "raised" if self.underMouse() else "card",
                radius=6,
            )
            inner = self.rect().adjusted(px(7), 0, -px(7), 0)
            inner.setRight(
                inner.right()
                - px(6)
                - paint.text(painter, inner, f"{score}/{contest.goal}", "small_strong", ink, paint.RIGHT)
            )
            room = inner.width() // 2 if contest.sides[1:] else inner.width()
            width = min(px(_PIP) * contest.goal, room)
            paint.text(
                painter,
                inner.adjusted(0, 0, -width - px(4), 0),
                contest.sides[self._side].removeprefix("the "),
                "small",
            )
            marks = QRect(inner.right() - width if contest.sides[1:] else inner.x(), 0, width, self.height())
            if px(_PIP) * contest.goal > room:
                paint.health_bar(
                    painter,
                    QRectF(marks.x(), marks.center().y() - px(3), width, px(8)),
                    score / contest.goal,
                    ink,
                    1,
                )
            for at in range(contest.goal if px(_PIP) * contest.goal <= room else 0):
                paint.pip(
                    painter,
                    QPointF(marks.x() + px(_PIP) * (at + 0.5), self.height() / 2),
                    px(4),
                    ink,
                    at < score,
                )
            if self.hasFocus():
                paint.focus_ring(painter, self.rect(), 6)


class ContestRow(QWidget):
    def __init__(self, store: Store, contest: Contest) -> None:
        super().__init__()
        self._name = Button("", partial(store.do, partial(manage, store, contest.id)))
        self._name.setMinimumWidth(1)
        self._tracks = [Track(store, side) for side in range(len(contest.sides))]
        self._backs = [
            Button(Face("−", "quiet", tip="Take a point back"), each.take_back) for each in self._tracks
        ]
        sides = [
            item
            for pair in zip(((each, 1) for each in self._tracks), self._backs, strict=True)
            for item in pair
        ]
        name = row(self._name, None)
        self.setLayout(
            column(name, row(*sides, gap=0), gap=0) if contest.sides[1:] else row((name, 1), *sides, gap=0)
        )

    def show_contest(self, contest: Contest) -> None:
        facts = (
            contest.name,
            "decided" if contest.result else "ticks" if contest.ticks else "",
            "secret" * contest.secret,
        )
        self._name.wear(
            Face(" · ".join(filter(None, facts)), "quiet", tip=contest.result, ink="text", menu=True)
        )
        for track, back in zip(self._tracks, self._backs, strict=True):
            track.show_contest(contest)
            back.setAccessibleName(track.accessibleName().replace("+", "−", 1))


class ContestList(Scroller):
    def __init__(self, store: Store) -> None:
        self._column = column(gap=0)
        super().__init__(self._column)
        self._store = store
        self._rows: dict[str, ContestRow] = {}
        self._shown: dict[str, Contest] | None = None
        self.setAccessibleName("Contests")
        store.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if (contests := self._store.state.contests) == self._shown:
            return
        self._shown = contests
        for id in self._rows.keys() - contests.keys():
            old = self._rows.pop(id)
            old.hide()
            old.deleteLater()
        for at, (id, contest) in enumerate(contests.items()):
            if id not in self._rows:
                self._rows[id] = ContestRow(self._store, contest)
                self._column.insertWidget(at, self._rows[id])
            self._rows[id].show_contest(contest)
        wanted = sum(each.sizeHint().height() for each in self._rows.values())
        self.setFixedHeight(min(wanted, look.px(_ROW + 4) * _MOST_ROWS))
        if self.parentWidget() or not contests:  # With no parent yet, showing it would open a window.
            self.setHidden(not contests)
