"""Starting a contest or a social duel, and moving or changing one."""

import re
from functools import partial

from msgspec.structs import replace

from wotg_desktop.game.compound import Together
from wotg_desktop.game.core.contests import EndContest, MoveContest, SaveContest, StartDuel
from wotg_desktop.game.core.sides import same_side
from wotg_desktop.game.fight.joining import Join
from wotg_desktop.game.line.people import People
from wotg_desktop.game.line.words import words_of
from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.contests import HEROES, RIVALS, Contest
from wotg_desktop.models.questions import asking, rolls
from wotg_desktop.models.questions.people import minding
from wotg_desktop.models.questions.question import matching, pick
from wotg_desktop.models.store import Store
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import plain

_USUAL_GOAL, _DUEL_GOALS = 5, (3, 5)
_NEW = re.compile(
    r"(?is)(.*?)(?: +([0-9]{1,6}))?(?: +(?:vs?\.?|against) +(.+?))?(?: +([0-9]{1,6}))?( +secret)?"
)


def _goal(number: int) -> int:
    return limits.within("The score to reach", number, 1, limits.GOAL)


def _kept_secret(state: Campaign, rival: str) -> Character | None:
    """Whoever that names, if the players know nobody by it."""
    words = [each for each in words_of(rival) if each.text != "the"]
    secret = [each.id for each in state.characters.values() if each.is_out_of_sight or each.vitals.seen_as]
    hidden, known = (
        People(state, among).at_start(words, near=False)
        for among in (secret, state.characters.keys() - secret)
    )
    if not hidden or (known and (-known.length, known.fit) <= (-hidden.length, hidden.fit)):
        return None
    return state.character(hidden.who[0])


def _new(state: Campaign, typed: str) -> list[Choice]:
    found = _NEW.fullmatch(plain(typed).strip())
    assert found
    name, rival = (
        limits.short_enough("A name", each or "", limits.NAME_LENGTH) for each in found.group(1, 3)
    )
    one = Contest(
        name[:1].upper() + name[1:], _goal(int(found[2] or found[4] or _USUAL_GOAL)), secret=bool(found[5])
    )
    kinds = {
        f"between {HEROES} and {rival or RIVALS}": replace(one, sides=(HEROES, rival or RIVALS)),
        "for one side": one,
        "ticking by itself each round": replace(one, ticks=True),
    }
    two_sided, *others = kinds.items()
    ways = [two_sided] if rival else [*others, two_sided]
    if someone := _kept_secret(state, rival):
        known = someone.as_seen.name
        safe = replace(one, sides=(HEROES, known), secret=one.secret or someone.is_out_of_sight)
        ways.insert(0, (f"between {HEROES} and {known}", safe))
    return [
        Choice(f"{one.name}, to {one.goal}: {kind}{', in secret' if each.secret else ''}", SaveContest(each))
        for kind, each in dict.fromkeys(ways)
        if name or rival
    ]


def contests(store: Store) -> Question:
    known = [
        Choice(c.name, partial(manage, store, id), c.result or c.standing, on=True)
        for id, c in store.state.contests.items()
    ]
    note = "Type a name and the score to reach. The players see it, unless you end with “secret”."
    return Question(
        "Contests",
        minding("secret", lambda typed: [*matching(known, typed), *_new(store.state, typed)]),
        "Rooftop chase 5 vs the thief",
        note,
        verb="Contest",
    )


def manage(store: Store, id: str) -> Question:
    if not (contest := store.state.contests.get(id)):
        raise Refusal("That contest is over.")

    def goal(number: int) -> list[Choice]:
        return [Choice(f"To {number}", SaveContest(replace(contest, goal=_goal(number))))]

    def named(name: str) -> list[Choice]:
        return [Choice(f"Call it {name}", SaveContest(replace(contest, name=name)))] if name else []

    sides = [(side, f" for {name}" if name else "") for side, name in enumerate(contest.sides)]
    forward = [Choice(f"+1{whose}", MoveContest(id, side, 1)) for side, whose in sides]
    forward += [Choice("Roll towards it…", partial(rolls.pick_skill, store, id))] if store.selected else []
    changes = {
        "Stop its ticking" if contest.ticks else "Let it tick each round": replace(
            contest, ticks=not contest.ticks
        ),
        "Show it to the players" if contest.secret else "Keep it from the players": replace(
            contest, secret=not contest.secret
        ),
    }
    options = [
        *(forward if contest.winner is None else ()),
        Choice("Put it away", EndContest(id)),
        *(Choice(f"−1{whose}", MoveContest(id, side, -1)) for side, whose in sides if contest.scores[side]),
        *(Choice(text, SaveContest(each)) for text, each in changes.items()),
        Choice("Change the score to reach…", asking.number("The score to reach", goal, low=1)),
        Choice("Rename it…", asking.line("Name the contest", named, "A name", text=contest.name)),
    ]
    return pick(contest.name, options, contest.result or f"{contest.standing}.")


def duel(store: Store) -> Question:
    state, me = store.state, store.actor

    def against(other: str) -> Question:
        off_stage = tuple(
            who for who in (me.id, other) if state.character(who).vitals.away and not state.fight
        )

        def to(goal: int) -> Choice:
            start = StartDuel(me.id, other, goal)
            return Choice(
                f"The first to {goal} wins",
                Together((Join(off_stage), start), "A duel") if off_stage else start,
            )

        def options(typed: str) -> list[Choice]:
            goal = asking.amount_in(typed, 1)
            return [to(each) for each in (_DUEL_GOALS if goal is None else [_goal(goal)])]

        title = f"{me.name} against {state.character(other).name}"
        return Question(title, options, "Or type a score", "A hit adds 1, and a critical 2.", verb="Score")

    others = sorted(asking.others(state, me.id), key=lambda each: same_side(each, me))
    return asking.someone(f"{me.name} has a social duel with…", state, others, against)
