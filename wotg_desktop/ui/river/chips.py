"""The chips of a step: what can be put into the roll, or done on the turn."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from wotg_desktop.game.character.moments import usable
from wotg_desktop.game.character.wasted import worth_using
from wotg_desktop.game.prompts.choices import Choice, Topic, TopicId
from wotg_desktop.game.rolling.rolls import named_task, waiting_roll
from wotg_desktop.game.state.tasks import Check, Exchange
from wotg_desktop.models.questions.kung_fu import asking_first
from wotg_desktop.models.questions.rolls import open_topic
from wotg_desktop.models.store import Store
from wotg_desktop.models.views import choices_view
from wotg_desktop.models.views.posted_roll import just_finished
from wotg_desktop.models.ways_out import copy_roll
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.widgets.button import ButtonRow, Face

Chip = tuple[Face, Callable[[], object]]

# The action that opens each move, so that its button shows the key.
_ACTIONS: dict[TopicId, ActionId] = {
    TopicId.ATTACK: "attack",
    TopicId.ROLL: "roll",
    TopicId.KUNG_FU: "technique",
    TopicId.RECOVER: "recover",
    TopicId.HOLD: "hold",
    TopicId.HEAL: "heal",
}
_TOO_LATE = "That comes before the dice fall"


def _refuse(why: str) -> None:
    raise Refusal(why)


class Chips(ButtonRow):
    def __init__(self, store: Store, actions: Actions) -> None:
        super().__init__(gap=5)
        self._store, self._actions = store, actions
        self._roll: object = None  # The roll whose chips were last shown before its dice fell.
        self._before: dict[object, Face] = {}

    def refresh(self, listed: tuple[Choice, ...], marked: Choice | Topic | None) -> None:
        """`listed` are shown elsewhere. `marked` is where the arrow keys have reached."""
        store, prompt = self._store, self._store.prompt
        idle = store.playing and not (store.state.task or prompt.urgent)
        spare = (each for each in (() if listed or idle else prompt.answers) if each is not prompt.default)
        choices = [each for each in (*prompt.options, *spare) if each not in listed]
        own: dict[object, Chip] = {}
        for choice in choices:
            own[choices_view.identity(choice)] = self._face(choice, marked), partial(self.take, choice)
        for topic in prompt.topics:
            face = Face(topic.text, "chip", menu=True, marked=topic is marked)
            if topic.id is TopicId.KUNG_FU and (helping := self._helping()):
                face = replace(face, ink="accent", tip=f"Would help now: {helping}")
            own[topic.id] = face, partial(store.do, partial(open_topic, store, topic.id))
        chips = [*self._in_their_places(own), *self._others()]
        self.show_buttons(chips)
        self.setVisible(bool(chips))

    def _helping(self) -> str:
        """Beside a chat, a roll covers the sheet, which would show this."""
        state, who = self._store.state, self._store.prompt.who
        if not (who and self._store.playing):
            return ""
        return ", ".join(each.name for each in usable(state.character(who), worth_using(state, who)))

    def _in_their_places(self, chips: dict[object, Chip]) -> list[Chip]:
        """When the dice fall no chip moves. One that is now too late stays, greyed."""
        task = self._store.state.task
        if not isinstance(task, Check | Exchange) or not task.roll:
            return list(chips.values())
        roll = (task.serial, task.stage, task.roll.who)
        if not task.roll.rolled:
            self._roll, self._before = roll, {key: face for key, (face, _) in chips.items()}
        late = partial(self._store.do, partial(_refuse, f"{_TOO_LATE}."))
        before = self._before if roll == self._roll else {}
        kept: dict[object, Chip] = {
            key: (replace(face, inert=True, ink="muted", marked=False, tip=_TOO_LATE), late)
            for key, face in before.items()
            if key in chips or face.switch or not face.on  # A modifier that is taken off has gone.
        }
        return list((kept | chips).values())

    def _others(self) -> list[Chip]:
        store, actions = self._store, self._actions
        chips = [actions.face(_ACTIONS[move.id], move.text, "chip") for move in store.moves]
        fight, task, who = store.state.fight, store.state.task, store.prompt.who
        in_own_attack = isinstance(task, Exchange) and fight and who == task.attacker == fight.turn
        if (
            who
            and ((store.prompt.moves and store.moves) or in_own_attack)
            and not store.playing
            and not store.state.character(who).sheet.is_hero
        ):
            chips.append(actions.face("play_turn", "Play it for me", "chip"))
        if choices_view.is_time_for_destiny(store.state) and not store.playing:
            chips.append(actions.face("award_destiny", kind="chip"))
        if result := just_finished(store.state):
            face = Face(f"Copy “{result.partition(' · ')[0].partition(' (')[0]}”", "chip", tip=result)
            chips.append((face, partial(store.do, partial(copy_roll, store, finished=True))))
        if waiting := waiting_roll(store.state):
            face, run = actions.face(
                "switch_roll", f"{named_task(store.state, waiting)[1]} is waiting", "chip"
            )
            chips.append((replace(face, ink="warning"), run))
        return chips

    @staticmethod
    def _face(choice: Choice, marked: Choice | Topic | None) -> Face:
        notes = (choice.hint, choice.why, choice.warning, choices_view.meaning(choice))
        return Face(
            choice.text,
            "chip",
            tip="\n".join(filter(None, notes)),
            on=choice.on,
            switch=choices_view.is_switch(choice),
            struck=choice.struck,
            ink=choices_view.ink_of(choice),
            marked=choice is marked,
            inert=bool(choice.why),
        )

    def take(self, choice: Choice) -> None:
        why = partial(_refuse, f"{choice.text}: {choice.why}.")
        self._store.do(why if choice.why else asking_first(self._store, choice).answer)
