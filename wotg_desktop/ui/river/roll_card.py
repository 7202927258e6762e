"""The card for the current roll or turn: who decides, the dice, and the prompt's choices."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.prompts.choices import Choice, Topic, TopicId
from wotg_desktop.game.rolling import chances
from wotg_desktop.game.rolling.rolls import SetPlay, named_task, waiting_roll
from wotg_desktop.game.state.tasks import Exchange, Stage
from wotg_desktop.models.questions.kung_fu import asking_first
from wotg_desktop.models.questions.rolls import open_topic, take_play
from wotg_desktop.models.store import Store
from wotg_desktop.models.views import choices_view
from wotg_desktop.models.views.clash_view import clash_view, just_finished
from wotg_desktop.models.views.dice_view import dice_view
from wotg_desktop.models.views.plays_view import is_better
from wotg_desktop.models.ways_out import copy_roll
from wotg_desktop.rules.odds.advisor import Advice
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.river.clash_board import ClashBoard
from wotg_desktop.ui.river.decision import Decision
from wotg_desktop.ui.river.dice_table import DiceTable
from wotg_desktop.ui.river.entry_bar import EntryBar
from wotg_desktop.ui.river.heading import PanelTitle
from wotg_desktop.ui.river.odds_chart import OddsChart
from wotg_desktop.ui.river.plays_table import PlaysTable
from wotg_desktop.ui.river.results_table import ResultsTable
from wotg_desktop.ui.river.steps import Steps
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import ButtonRow, Face
from wotg_desktop.ui.widgets.frames import Card, Scroller, column, row
from wotg_desktop.ui.widgets.text import Label

# The action that opens each move, so that its button shows the key.
_ACTIONS: dict[TopicId, ActionId] = {
    TopicId.ATTACK: "attack",
    TopicId.ROLL: "roll",
    TopicId.KUNG_FU: "technique",
    TopicId.RECOVER: "recover",
    TopicId.HOLD: "hold",
    TopicId.HEAL: "heal",
}
_MARGIN, _BAR, _SLACK = 12, 10, 80


class RollCard(Card):
    refreshed = Signal(str)  # With the decision in hand, in words.

    def __init__(self, store: Store, actions: Actions) -> None:
        super().__init__()
        self._store, self._actions = store, actions
        self._marked: Choice | Topic | None = None  # Where the arrow keys have reached.
        self._calling = False  # Initiative is being called, and the keypad must stay where it is.
        self._title = PanelTitle()
        self._copy = actions.button("copy_roll", "Copy", "quiet")
        self._cancel = actions.button("abandon", "Abandon", "quiet")
        self._steps = Steps()
        self.clash = ClashBoard()
        self._decision = Decision()
        self._listed: tuple[Choice, ...] = ()  # The decision's rows.
        self._lines = Label("", "small", "muted", wrap=True)
        self._warning = Label("", "small", "warning", wrap=True)
        self.results = ResultsTable()
        self._chips = ButtonRow()
        self.dice = DiceTable()
        self._odds = OddsChart()
        self.plays = PlaysTable()
        self.entry = EntryBar(store)
        parts = (
            self._steps,
            self.clash,
            self._decision,
            self._lines,
            self._warning,
            self.results,
            self._chips,
            self.dice,
            self._odds,
            self.plays,
        )
        self._content = column(*parts, None, gap=7)
        self._page = QWidget()
        self._page.setLayout(self._content)
        self._body = Scroller(self._page)
        self._body.setMinimumHeight(1)
        self._head = row((self._title, 1), self._cancel, self._copy, gap=0)
        # The scroll bar lies in the margin. If it narrowed the page, the dice would shrink, the page would
        # fit, and the bar would come and go without end.
        layout = column(self._head, (self._body, 1), self.entry)
        layout.setContentsMargins(_MARGIN, _MARGIN, _MARGIN - _BAR, _MARGIN)
        self._head.setContentsMargins(0, 0, _BAR, 0)
        self.entry.setContentsMargins(0, 0, _BAR, 0)
        self.setLayout(layout)
        self._body.verticalScrollBar().rangeChanged.connect(self._reveal)
        self.dice.moved.connect(store.do)
        self.plays.taken.connect(self._take_play)
        self.plays.folded.connect(self._fold)
        self._decision.answers.chosen.connect(self._answer)
        store.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        store, self._marked = self._store, None
        state, prompt, task = store.state, store.prompt, store.state.task
        asking = bool(prompt.urgent or (task and not task.roll) or (state.critical and not task))
        alone = store.playing and not (task or prompt.urgent or prompt.rows) and store.selected
        self._title.show_text(self._own_title() if alone else prompt.title)
        self._cancel.setVisible(task is not None)
        self._steps.show_steps(prompt.steps, prompt.step)
        self._listed = choices_view.listed(state, prompt)
        self.clash.show_view(clash_view(state), small=bool((task and task.roll) or self._listed[3:]))
        question, lines = (prompt.lines[:1], prompt.lines[1:]) if asking else ((), prompt.lines)
        self._decision.ask("".join(question), [choices_view.with_chance(state, c) for c in self._listed])
        # While numbers are called down the list, a River that came and went would shift the keypad.
        own = store.selection[-1] if store.selection and not (prompt.urgent or prompt.typing) else None
        self.dice.show_view(dice_view(state, own))
        rolled = bool(self.clash.parts or (self.dice.view.hand and self.dice.view.hand.total))
        if alone or not (task or state.fight or prompt.urgent or prompt.rows):
            lines = () if rolled or asking else (self._hint(),)
        calling = bool(prompt.typing) and not task
        self._lines.setMinimumHeight(self._lines.height() if calling and self._calling else 0)
        self._lines.show_or_hide("\n".join(lines))
        self._calling = calling
        self._warning.show_or_hide(prompt.warning and f"{prompt.warning}.")
        awaited = task and prompt.default is None and prompt.who
        self.results.show_rows(prompt.rows, state.character(awaited).name if awaited else "")
        self._copy.setVisible(rolled or bool(self.dice.view.rival and state.last))
        self._odds.show_odds(chances.roll_odds(state))
        self._show_plays()
        self._show_choices()
        self._body.verticalScrollBar().setValue(0)
        hand = self.dice.view.hand if task and task.roll and task.roll.rolled else None
        said = (hand.spoken,) if hand else (self._title.text(), prompt.step, *prompt.lines[:1])
        self.refreshed.emit(". ".join(filter(None, said)) if task or prompt.urgent else "")
        self._reveal()

    def height_within(self, width: int, most: int) -> int:
        """As tall as what it shows, so that the main button is near the dice. Beyond `most` it scrolls."""
        inner = width - 2 * _MARGIN
        self._page.setFixedWidth(max(inner, 1))
        foot = max(self.entry.heightForWidth(inner + _BAR), 0) or self.entry.sizeHint().height()
        body = self._content.totalHeightForWidth(inner) if self._content.hasHeightForWidth() else 0
        wanted = self._head.heightForWidth(inner + _BAR) + (body or self._content.sizeHint().height()) + foot
        wanted += 2 * _MARGIN + 12
        # In a roll it keeps a little slack, so that the main button seldom moves from under the pointer.
        slack = look.px(_SLACK) if self._store.state.task else 0
        steady = wanted <= self.height() <= wanted + slack and width == self.width()
        spare = min(slack // 2, max(most - wanted - slack, 0))  # Not at the cost of a short log.
        return min(self.height() if steady else wanted + spare, most)

    def _reveal(self) -> None:
        """When all of it does not fit, the question or the fallen dice and their River matter most."""
        task, bar = self._store.state.task, self._body.verticalScrollBar()
        if bar.maximum() and task and task.roll and (task.roll.rolled or self.clash.parts):
            bar.setValue(self.dice.geometry().bottom() + 1 - self._body.height())
        elif bar.maximum() and not self._decision.isHidden():
            bar.setValue(
                min(self._decision.y(), self._decision.geometry().bottom() + 1 - self._body.height())
            )

    def _own_title(self) -> str:
        fight = self._store.state.fight
        return f"Round {fight.round}" if fight else self._store.prompt.title

    def _hint(self) -> str:
        if not self._store.selected:
            return "Rolls appear here, once there is someone to make them."
        fight = (
            "use the bar under the sheet"
            if self._store.playing
            else f"{self._actions.press('initiative')} to start a fight and roll Initiative. "
            "For real dice, click Start a fight"
        )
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
        spare = (
            () if listed or (store.playing and not (store.state.task or prompt.urgent)) else prompt.answers
        )
        options = (each for each in prompt.options if each not in listed)
        chips = [self._chip(c) for c in (*options, *(a for a in spare if a is not prompt.default))]
        chips += [
            (Face(t.text, "chip", menu=True, marked=t is marked), partial(self._open, t))
            for t in prompt.topics
        ]
        chips += [self._actions.face(_ACTIONS[move.id], move.text, "chip") for move in store.moves]
        if choices_view.is_time_for_destiny(store.state) and not store.playing:
            chips.append(self._actions.face("award_destiny", kind="chip"))
        if result := just_finished(store.state):
            face = Face(f"Copy “{result.splitlines()[0]}”", "chip", tip=result)
            chips.append((face, self._copy_out))
        if waiting := waiting_roll(store.state):
            text = f"{named_task(store.state, waiting)[1]} is waiting"
            face, run = self._actions.face("switch_roll", text, "chip")
            chips.append((replace(face, ink="warning"), run))
        self._chips.show_buttons(chips)
        self._chips.setVisible(bool(chips))
        choice = marked if isinstance(marked, Choice) else None if marked else prompt.default
        if listed:
            answers = self._decision.answers
            answers.setCurrentIndex(
                answers.model().index(listed.index(choice) if choice in listed else -1, 0)
            )
        self.entry.refresh(choice, (choice and choices_view.meaning(choice)) or self.dice.view.lesson)

    def _chip(self, choice: Choice) -> tuple[Face, Callable[[], object]]:
        tip = "\n".join(filter(None, (choice.hint, choice.why, choice.warning, choices_view.meaning(choice))))
        face = Face(
            choice.text,
            "chip",
            tip=tip,
            on=choice.on,
            switch=choices_view.is_switch(choice),
            struck=choice.struck,
            ink=choices_view.ink_of(choice),
            marked=choice is self._marked,
            inert=bool(choice.why),
        )
        return face, partial(self._take, choice)

    def _take(self, choice: Choice) -> None:
        if choice.why:
            self.entry.say(f"{choice.text}: {choice.why}.", "muted")
        else:
            self._store.do(asking_first(self._store, choice).answer)

    def _copy_out(self) -> None:
        self._store.do(partial(copy_roll, self._store, finished=True))

    def _answer(self, index: int) -> None:
        self._take(self._listed[index])

    def _open(self, topic: Topic) -> None:
        self._store.do(partial(open_topic, self._store, topic.id))

    def _take_play(self, advice: Advice) -> None:
        self._store.do(take_play(advice))

    def _fold(self) -> None:
        self._actions.run("fold_plays")

    def enter(self, *, finish: bool) -> None:
        if isinstance(self._marked, Topic) and not self.entry.field.text():
            self._open(self._marked)
        else:
            self.entry.enter(finish)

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
