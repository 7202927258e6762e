"""Starting, moving and ending contests."""

from msgspec.structs import replace

from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.contests import Contest
from wotg_desktop.game.state.events import EventKind, Tone
from wotg_desktop.game.state.tasks import Aim, Check, Exchange, Group, Stage, Task
from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.validity import checked


def undecided(state: Campaign) -> list[Contest]:
    return [each for each in state.contests.values() if each.winner is None]


def duel_of(state: Campaign, *who: str) -> Contest | None:
    """The social duel that all of these are in."""
    return next((each for each in undecided(state) if each.duellists and {*who} <= {*each.duellists}), None)


def as_it_stands(state: Campaign, contest: Contest) -> Contest:
    """A duel goes by the names that the players know now, and is secret while either is hidden."""
    pair = [state.characters[who] for who in contest.duellists if who in state.characters]
    if not pair[1:]:
        return contest
    hidden = any(each.is_unseen for each in pair)
    return replace(contest, sides=tuple(each.as_seen.name for each in pair), secret=contest.secret or hidden)


def can_count(task: Task) -> bool:
    """Whether a roll can still be made towards a contest."""
    if isinstance(task, Check):
        return task.aim is Aim.SKILL and not (task.roll and task.roll.style)
    if isinstance(task, Exchange):
        return task.social and task.stage in (Stage.ATTACK, Stage.DEFENCE, Stage.VERDICT)
    return isinstance(task, Group) and task.skill is not None


def _known(draft: Draft, id: str) -> Contest:
    if id not in draft.state.contests:
        raise Refusal("That contest is over.")
    return as_it_stands(draft.state, draft.state.contests[id])


def _tell(draft: Draft, contest: Contest, text: str, kind: EventKind = EventKind.CONTEST) -> None:
    tone = Tone.QUIET if kind is EventKind.CONTEST_PUT_AWAY else Tone.GRAVE if contest.result else Tone.PLAIN
    draft.tell(text, public="" if contest.secret else None, tone=tone, kind=kind)
    draft.amend_event(contest=contest)


def _keep(draft: Draft, contest: Contest, text: str = "") -> None:
    contest = as_it_stands(draft.state, contest)
    draft.set(contests={**draft.state.contests, contest.id: checked(contest)})
    _tell(draft, contest, text or contest.result or f"{contest.name}: {contest.standing}.")


def move(draft: Draft, contest: Contest, side: int, by: int) -> None:
    scores = [*contest.scores]
    scores[side] = min(max(scores[side] + by, 0), contest.goal)
    if scores != [*contest.scores]:
        _keep(draft, replace(contest, scores=(scores[0], scores[1])))


def score(draft: Draft, id: str, who: str, points: int) -> None:
    """For the side of whoever rolled. Points can be taken back from a contest that they decided."""
    contest = draft.state.contests.get(id)
    if not contest or (points > 0 and contest.winner is not None):
        return
    if who in contest.duellists:
        side = contest.duellists.index(who)
    else:
        side = 0 if who and draft[who].sheet.side.is_party else len(contest.sides) - 1
    move(draft, contest, side, points)


def has_spoken(draft: Draft, id: str, who: str) -> None:
    if (duel := draft.state.contests.get(id)) and who in duel.duellists and who not in duel.spoken:
        draft.set(contests={**draft.state.contests, id: replace(duel, spoken=(*duel.spoken, who))})


def end_round(draft: Draft) -> None:
    for contest in undecided(draft.state):
        if contest.spoken:
            contest = replace(contest, spoken=())
            draft.set(contests={**draft.state.contests, contest.id: contest})
        if contest.ticks:
            move(draft, contest, len(contest.sides) - 1, 1)


def end_scene(draft: Draft) -> None:
    """One that is undecided goes on into the next scene, unless it is a duel."""
    for contest in draft.state.contests.values():
        if contest.duellists or contest.winner is not None:
            EndContest(contest.id).run(draft)


class SaveContest(Command, frozen=True):
    """With no id, a new one."""

    contest: Contest

    def run(self, draft: Draft) -> str:
        contest = checked(replace(self.contest, name=" ".join(self.contest.name.split())))
        if not contest.name:
            raise Refusal("A contest needs a name.")
        if contest.id:
            _known(draft, contest.id)
            _keep(draft, contest)
            return f"Changing {contest.name}"
        limits.within("The number of contests", len(draft.state.contests) + 1, 1, limits.CONTESTS)
        _keep(
            draft, replace(contest, id=draft.new_id("contest")), f"{contest.name} begins, to {contest.goal}."
        )
        return f"Starting {contest.name}"


class StartDuel(Command, frozen=True):
    """Social attacks between the two then count towards it."""

    who: str
    other: str
    goal: int

    def run(self, draft: Draft) -> str:
        if self.who == self.other:
            raise Refusal("A duel takes two.")
        pair = sorted((draft[self.who], draft[self.other]), key=lambda each: not each.sheet.side.is_party)
        goal = limits.within("The score to reach", self.goal, 1, limits.GOAL)
        duel = Contest(
            "A duel of words",
            goal,
            secret=any(each.is_out_of_sight for each in pair),
            duellists=tuple(each.id for each in pair),
        )
        return SaveContest(duel).run(draft)


class MoveContest(Command, frozen=True):
    id: str
    side: int
    by: int

    def run(self, draft: Draft) -> str:
        contest = _known(draft, self.id)
        limits.within("The side", self.side, 0, len(contest.sides) - 1)
        if self.by > 0 and contest.winner is not None:
            raise Refusal(f"{contest.name} is decided. Take a point back to reopen it.")
        move(draft, contest, self.side, self.by)
        return f"Moving {contest.name}"


class EndContest(Command, frozen=True):
    id: str

    def run(self, draft: Draft) -> str:
        contest = _known(draft, self.id)
        draft.set(contests={id: each for id, each in draft.state.contests.items() if id != self.id})
        if not contest.result:
            _tell(draft, contest, f"{contest.name} ends at {contest.standing}.", EventKind.CONTEST_PUT_AWAY)
        return f"Ending {contest.name}"


class RollTowards(Command, frozen=True):
    """Have the roll in hand count towards a contest; or, with no id, towards none."""

    id: str

    def run(self, draft: Draft) -> str:
        task = draft.state.task
        if not isinstance(task, Check | Exchange | Group) or not can_count(task):
            raise Refusal("A skill roll or a social attack can count towards a contest.")
        name = _known(draft, self.id).name if self.id else "no contest"
        draft.set_task(replace(task, towards=self.id))
        return f"Rolling towards {name}"
