"""The card for the current roll or turn: who decides, the dice, and the prompt's choices."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.core.seeded_hash import short_id
from wotg_desktop.game.prompts.choices import Choice, Topic
from wotg_desktop.game.prompts.roll_prompt import keeps_own_sheet
from wotg_desktop.game.rolling import chances
from wotg_desktop.game.rolling.rolls import SetPlay
from wotg_desktop.game.state.tasks import Exchange, Stage
from wotg_desktop.models.questions.rolls import open_topic, take_play
from wotg_desktop.models.store import Store
from wotg_desktop.models.views import choices_view
from wotg_desktop.models.views.clash_view import clash_view
from wotg_desktop.models.views.dice_view import dice_view
from wotg_desktop.models.views.plays_view import is_better
from wotg_desktop.rules.odds.advisor import Advice
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.river.chips import Chips
from wotg_desktop.ui.river.clash_board import ClashBoard
from wotg_desktop.ui.river.decision import Decision
from wotg_desktop.ui.river.dice_table import DiceTable
from wotg_desktop.ui.river.heading import PanelTitle
from wotg_desktop.ui.river.odds_chart import OddsChart
from wotg_desktop.ui.river.plays_table import PlaysTable
from wotg_desktop.ui.river.results_table import ResultsTable
from wotg_desktop.ui.river.steps import Steps
from wotg_desktop.ui.widgets.frames import Scroller, column, row
from wotg_desktop.ui.widgets.text import Label

_MARGIN, _BAR = 12, 10
_LESSON_TIMES = 3  # After that it is only in the rules reference.


class RollCard(QWidget):
    refreshed = Signal(str)  # With the decision in hand, in words.
    offered = Signal(object, str)  # What Enter takes, if anything, and a sentence about the dice.

    def __init__(self, store: Store, actions: Actions) -> None:
        super().__init__()
        self._store, self._actions = store, actions
        self._marked: Choice | Topic | None = None  # Where the arrow keys have reached.
        self._teaching: tuple[object, str] = (None, "")  # A roll, and the lesson that it shows.
        self._title = PanelTitle()
        self._copy = actions.button("copy_roll", "Copy", "quiet")
        self._working = actions.button("copy_working", "In full", "quiet")
        self._cancel = actions.button("abandon", "Abandon", "quiet")
        self._finish = actions.button("finish", "Finish all", "quiet")
        self._steps = Steps()
        self.clash = ClashBoard()
        self._decision = Decision()
        self._listed: tuple[Choice, ...] = ()  # The decision's rows.
        self._lines = Label("", "small", "muted", wrap=True)
        self._warning = Label("", "small", "warning", wrap=True)
        self.results = ResultsTable()
        self.chips = Chips(store, actions)
        self.dice = DiceTable()
        self._odds = OddsChart()
        self.plays = PlaysTable()
        parts = (
            self.clash,
            self._decision,
            self._lines,
            self._warning,
            self.results,
            self.dice,
            self._odds,
            self.plays,
        )
        self._content = column(*parts, None, gap=7)
        self._page = QWidget()
        self._page.setLayout(self._content)
        self._body = Scroller(self._page)
        self._body.setMinimumHeight(1)
        self._head = row((self._title, 1), self._copy, self._working, gap=0)
        self._top = column(
            self._head, row((self._steps, 1), self._finish, self._cancel, gap=0), self.chips, gap=4
        )
        # The scroll bar lies in the margin. If it narrowed the page, the dice would shrink, the page would
        # fit, and the bar would come and go without end.
        layout = column(self._top, (self._body, 1))
        layout.setContentsMargins(_MARGIN, _MARGIN - 2, _MARGIN - _BAR, 0)
        self._top.setContentsMargins(0, 0, _BAR, 0)
        self.setLayout(layout)
        self._body.verticalScrollBar().rangeChanged.connect(self._reveal)
        self.dice.moved.connect(store.do)
        self.plays.taken.connect(self._take_play)
        self.plays.folded.connect(self._fold)
        self._decision.answers.chosen.connect(self._answer)
        store.changed.connect(self.refresh)

    def refresh(self) -> None:
        store, self._marked = self._store, None
        state, prompt, task = store.in_view, store.prompt, store.state.task
        asking = bool(prompt.urgent or (task and not task.roll) or (state.critical and not task))
        alone = store.playing and not (task or prompt.urgent or prompt.rows) and store.selected
        self._title.show_text(self._own_title() if alone else prompt.title)
        self._cancel.setVisible(task is not None)
        # A player alone has few steps to skip, and a narrow panel.
        self._finish.setVisible(task is not None and not store.playing)
        self._finish.setEnabled(prompt.default is not None)
        self._steps.show_steps(prompt.steps, prompt.step)
        self._listed = choices_view.listed(state, prompt)
        self.clash.show_view(clash_view(state), small=bool((task and task.roll) or self._listed[3:]))
        question, lines = (prompt.lines[:1], prompt.lines[1:]) if asking else ((), prompt.lines)
        self._decision.ask("".join(question), [choices_view.with_chance(state, c) for c in self._listed])
        own = store.selection[-1] if store.selection and not (prompt.urgent or prompt.typing) else None
        self.dice.show_view(dice_view(state, own))
        rolled = bool(self.clash.parts or (self.dice.view.hand and self.dice.view.hand.total))
        if alone or not (task or state.fight or prompt.urgent or prompt.rows):
            lines = () if rolled or asking else (self._hint(),)
        self._lines.show_or_hide("\n".join(lines))
        self._warning.show_or_hide(prompt.warning and f"{prompt.warning}.")
        awaited = task and prompt.default is None and prompt.who
        self.results.show_rows(prompt.rows, state.character(awaited).name if awaited else "")
        self._copy.setVisible(rolled or bool(self.dice.view.rival and state.last))
        self._working.setVisible(store.playing and not self._copy.isHidden())
        unknown = task and task.roll and keeps_own_sheet(state.character(task.roll.who))
        self._odds.show_odds(None if unknown else chances.roll_odds(state))
        self._show_plays()
        self._show_choices()
        self._body.verticalScrollBar().setValue(0)
        hand = self.dice.view.hand if task and task.roll and task.roll.rolled else None
        said = (hand.spoken,) if hand else (self._title.text(), prompt.step, *prompt.lines[:1])
        self.refreshed.emit(". ".join(filter(None, said)) if task or prompt.urgent else "")
        self._reveal()

    def wanted_height(self, width: int) -> int:
        inner = width - 2 * _MARGIN
        self._page.setFixedWidth(max(inner, 1))
        body = self._content.totalHeightForWidth(inner) if self._content.hasHeightForWidth() else 0
        return (
            self._top.heightForWidth(inner + _BAR) + (body or self._content.sizeHint().height()) + 2 * _MARGIN
        )

    def be_low(self, low: bool) -> None:
        """In a low panel the chips scroll with the rest, or the dice would have no room."""
        home = self._content if low else self._top
        if home.indexOf(self.chips) < 0:
            home.insertWidget(1 if home is self._content else -1, self.chips)

    def _reveal(self) -> None:
        """When all of it does not fit, what matters most is the fallen dice, the question or the verdict."""
        task, bar = self._store.state.task, self._body.verticalScrollBar()
        if bar.maximum() and task and task.roll and (task.roll.rolled or self.clash.parts):
            bar.setValue(self.dice.geometry().bottom() + 1 - self._body.height())
        elif bar.maximum() and not self._decision.isHidden():
            bar.setValue(
                min(self._decision.y(), self._decision.geometry().bottom() + 1 - self._body.height())
            )
        elif bar.maximum() and not task and self.clash.parts:
            bar.setValue(self.clash.geometry().bottom() + 1 - self._body.height())

    def _own_title(self) -> str:
        fight = self._store.state.fight
        return f"Round {fight.round}" if fight else self._store.prompt.title

    def _hint(self) -> str:
        if not self._store.selected:
            return "Rolls appear here, once there is someone to make them."
        fight = (
            "roll Initiative to start a fight"
            if self._store.playing
            else f"{self._actions.press('initiative')} to start a fight and roll Initiative. "
            "For real dice, click Start a fight"
        )
        if self._store.playing and self._store.state.fight:
            return "Click a skill to roll it, or Attack or Defend."
        return f"Click a skill to roll it, or {fight}."

    def _show_plays(self) -> None:
        state, settings = self._store.state, self._store.settings
        plays, task, current, unfolded, better = chances.plays(state), state.task, -1, False, False
        attack = task.incoming if isinstance(task, Exchange) and task.stage is Stage.DEFENCE else None
        if plays and task and task.roll:
            now = totals_of(state, task.roll, task)
            shown = [(each.taken, sorted(each.keeps)) == (now.taken, sorted(now.river)) for each in plays]
            current = shown.index(True) if True in shown else -1
            better = is_better(plays[0], now.total, attack)
            hero = state.character(task.roll.who).sheet.is_hero
            unfolded = settings.hero_plays_open if hero else settings.foe_plays_open
        self.plays.show_plays(
            plays, current, unfolded=unfolded, better=better, odds=state.table.odds, attack=attack
        )

    def _show_choices(self) -> None:
        store, marked = self._store, self._marked
        prompt, listed = store.prompt, self._listed
        self.chips.refresh(listed, marked)
        choice = marked or prompt.default
        if isinstance(choice, Topic):
            choice = Choice(f"{choice.text}…", partial(open_topic, store, choice.id))
        if listed:
            answers = self._decision.answers
            answers.setCurrentIndex(
                answers.model().index(listed.index(choice) if choice in listed else -1, 0)
            )
        self.offered.emit(
            choice, self._lesson((choice and choices_view.meaning(choice)) or self.dice.view.lesson)
        )

    def _lesson(self, sentence: str) -> str:
        """Each is shown with a few rolls, and then no more."""
        store, task = self._store, self._store.state.task
        teaching, seen = (task and task.serial, sentence), store.settings.lessons
        if sentence and teaching != self._teaching:
            if (times := seen.get(key := short_id(sentence), 0)) >= _LESSON_TIMES:
                return ""
            self._teaching = teaching
            store.remember(lessons={**seen, key: times + 1})
        return sentence

    def _answer(self, index: int) -> None:
        self.chips.take(self._listed[index])

    def _take_play(self, advice: Advice) -> None:
        self._store.do(take_play(advice))

    def _fold(self) -> None:
        self._actions.run("fold_plays")

    def step(self, by: int) -> None:
        """Move among the plays if they are showing, or else among the prompt's choices."""
        if plays := self.plays.plays:
            advice = plays[(self.plays.current + by) % len(plays) if self.plays.current >= 0 else 0]
            self._store.do(SetPlay(advice.play, advice.taken.face))
            return
        prompt = self._store.prompt
        answers = self._listed or tuple(each for each in prompt.answers if each is prompt.default)
        choices = [c for c in (*answers, *prompt.options, *prompt.answers) if not c.why]
        stops: list[Choice | Topic] = [*{id(choice): choice for choice in choices}.values(), *prompt.topics]
        here = next((i for i, stop in enumerate(stops) if stop is (self._marked or prompt.default)), None)
        if stops:
            self._marked = stops[(here + by) % len(stops) if here is not None else min(by, 0)]
            self._show_choices()
