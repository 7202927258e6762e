"""Skill rolls: plain, opposed, for Initiative, to recover chi, to escape and to block."""

from msgspec.structs import replace

from wotg_desktop.game.character import effects
from wotg_desktop.game.core import contests, order
from wotg_desktop.game.core.action_budget import limits_passed, spend_action
from wotg_desktop.game.core.draft import Command, Draft, does
from wotg_desktop.game.core.new_rolls import new_roll
from wotg_desktop.game.core.resources import adjust, award_joss
from wotg_desktop.game.rolling import clashes
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.contests import points_for
from wotg_desktop.game.state.events import Tone
from wotg_desktop.game.state.tasks import Aim, Check, Clash, Result, Roll, Stage
from wotg_desktop.rules import chi
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.outcome import Outcome, judge, style_grade, to_beat
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import RECOVERY_SKILL, Colour, Skill
from wotg_desktop.rules.words import listed


def start(draft: Draft, who: str, aim: Aim, skill: Skill, difficulties: tuple[int, ...] = ()) -> Check:
    check = Check(draft.serial(), who, aim, replace(new_roll(draft[who], skill), difficulties=difficulties))
    draft.push(check)
    return check


def takes_full_action(state: Campaign, check: Check) -> bool | None:
    """True for a full action, False for a free one, None when it costs none."""
    if check.aim is Aim.ESCAPE:
        effect = state.character(check.who).effect(check.effect)
        return bool(effect and effect.rules.escape and effect.rules.escape.full_action)
    return {Aim.RECOVER: True, Aim.BLOCK: False}.get(check.aim)


def warnings(state: Campaign, check: Check) -> tuple[str, ...]:
    if check.stage is Stage.OPPOSE and check.aim is Aim.ESCAPE and check.opponent:
        return limits_passed(state, check.opponent, full=False)
    full = takes_full_action(state, check)
    return (
        limits_passed(state, check.who, full=full) if check.stage is Stage.ROLL and full is not None else ()
    )


def rolled(draft: Draft, check: Check, roll: Roll, result: Result) -> None:
    """Carry on from a finished roll."""
    if check.stage is Stage.OPPOSE and check.first:
        if check.aim is Aim.ESCAPE:
            spend_action(draft, roll.who, full=False)
        _conclude(draft, check, check.first, passive=result)
        return
    if (full := takes_full_action(draft.state, check)) is not None:
        spend_action(draft, check.who, full=full)
    check = replace(check, roll=None, first=result, difficulties=roll.difficulties)
    if check.aim is Aim.INITIATIVE:
        draft.pop()
        if draft.state.fight and draft.state.fight.place(check.who):
            order.set_initiative(draft, check.who, result.total)
        draft.tell(f"{result.title}: {result.total}.", check.who, detail=result.detail, tone=Tone.QUIET)
    elif roll.style:
        draft.pop()
        grade = style_grade(result.total)
        draft.set(last=replace(result, verdict=grade.title()))
        draft.tell(f"{result.title} for style: {result.total}, {grade}.", check.who, detail=result.detail)
    elif check.opponent:
        opposing = new_roll(draft[check.opponent], check.opposing or roll.skill or Skill.TACTICS)
        draft.set_task(replace(check, stage=Stage.OPPOSE, roll=opposing))
    elif (check.ask or check.towards) and not roll.difficulties:
        draft.set_task(replace(check, stage=Stage.VERDICT))
    else:
        _conclude(draft, check, result)


def called(draft: Draft, check: Check, *, number: int | None = None, margin: int | None = None) -> None:
    """The GM's word after the roll: a difficulty, a bare outcome, or neither."""
    assert check.first
    result, check = check.first, replace(check, difficulties=() if number is None else (number,))
    _conclude(draft, check, result, declared=None if margin is None else Outcome(margin))


def advance(draft: Draft, check: Check) -> None:
    """Skip what has no choice left in it."""
    if check.stage is Stage.OPPOSE and check.roll is None and check.first:
        _conclude(draft, check, check.first)
    elif check.stage is Stage.COLOUR and len(colours := short_colours(draft[check.who])) <= 1:
        TakeChi(colours[0] if colours else Colour.JADE).run(draft)


def short_colours(character: Character) -> list[Colour]:
    """The pools below their maximum, emptiest first."""
    room = {colour: character.sheet.chi_maximum(colour) - now for colour, now in character.chi.items()}
    return sorted((colour for colour in Colour if room[colour] > 0), key=lambda colour: -room[colour])


def _conclude(
    draft: Draft, check: Check, active: Result, passive: Result | None = None, declared: Outcome | None = None
) -> None:
    draft.pop()
    targets = [*check.difficulties, *([passive.total] if passive else [])]
    outcome = judge(active.total, *targets) if targets else declared
    if outcome is None:
        draft.set(last=active)
        draft.tell(f"{active.title}: {active.total}.", check.who, detail=active.detail)
        return
    word = "critical success" if outcome.critical else str(outcome)
    terms = [str(each) for each in check.difficulties]
    terms += [f"{draft[passive.who].possessive} {passive.total}"] if passive else []
    if len(terms) > 1:
        terms = [
            f"{term} ({judge(active.total, target)})" for term, target in zip(terms, targets, strict=True)
        ]
    against = f" against {listed(terms)}" if terms else ""
    margin = f" by {abs(outcome.margin)}" if terms and outcome.margin else ""
    verdict = f"{word.capitalize()}{margin}"
    detail = f"{active.detail} ·{against}" if against else active.detail
    known = against and (not passive or draft[passive.who].sheet.is_hero)
    draft.set(
        last=replace(
            active,
            detail=detail,
            seen=f"{active.seen} ·{against}" if known else active.seen,
            verdict=verdict,
            failed=not outcome.success,
        )
    )
    if passive:
        clash = Clash(
            check.serial,
            check.who,
            passive.who,
            active,
            passive,
            None,
            verdict,
            outcome.success,
            word=word.capitalize(),
        )
        clashes.keep(draft, clash)
    draft.tell(
        f"{active.title}: {active.total}{against}, {word}.",
        check.who,
        passive.who if passive else None,
        public=does(check.who, "rolls", f"{active.skill}: {word}"),
        detail="\n".join(each.detail for each in (active, passive) if each),
    )
    award_joss(draft, check.who, active.zeros, outcome.success)
    if passive:
        award_joss(draft, passive.who, passive.zeros, not outcome.success)
    contests.score(draft, check.towards, check.who, points_for(outcome))
    contest = draft.state.contests.get(check.towards)
    if passive and contest and contest.sides[1:] and not outcome.success:
        contests.score(
            draft, check.towards, passive.who, points_for(judge(passive.total, to_beat(active.total)))
        )
    if outcome.success:
        _succeed(draft, check, outcome)


def _succeed(draft: Draft, check: Check, outcome: Outcome) -> None:
    name = draft[check.who].name
    if check.aim is Aim.RECOVER:
        draft.push(replace(check, stage=Stage.COLOUR, roll=None, gain=outcome.result_dice))
    elif check.aim is Aim.ESCAPE:
        effects.lift(draft, check.who, check.effect)
    elif check.aim is Aim.BLOCK and check.opponent:
        if draft.state.fight:
            draft.set_place(check.opponent, blocked_by=name)
        who, other = check.who, check.opponent
        draft.announce(lambda c: f"{c(who).does('blocks')} {c(other).name} for the round.", who, other)


class RollSkill(Command, frozen=True):
    who: str
    skill: Skill
    ask: bool = False  # The GM calls the difficulty after the roll.
    specialty: str = ""

    def run(self, draft: Draft) -> str:
        fight = draft.state.fight
        place = fight.place(self.who) if fight else None
        due = (
            self.skill is Skill.INITIATIVE
            and place
            and place.initiative is None
            and not draft[self.who].is_down
        )
        check = start(draft, self.who, Aim.INITIATIVE if due else Aim.SKILL, self.skill)
        assert check.roll
        specialties = tuple(filter(None, dict.fromkeys((*check.roll.specialties, self.specialty))))
        draft.set_task(replace(check, ask=self.ask, roll=replace(check.roll, specialties=specialties)))
        return f"{draft[self.who].does('prepares')} {self.skill.label}"


def why_not_recover(character: Character) -> str:
    return (
        "" if any(map(character.sheet.chi_maximum, Colour)) else f"{character.does('has')} no chi to recover"
    )


class Recover(Command, frozen=True):
    who: str

    def run(self, draft: Draft) -> str:
        character = draft[self.who]
        if why := why_not_recover(character):
            raise Refusal(f"{why}.")
        skill = RECOVERY_SKILL[character.sheet.archetype]
        start(draft, self.who, Aim.RECOVER, skill, (chi.RECOVERY_DIFFICULTY,))
        return f"{character.does('tries')} to recover chi"


class TakeChi(Command, frozen=True):
    colour: Colour

    def run(self, draft: Draft) -> str:
        check = draft.state.task
        if not isinstance(check, Check) or check.stage is not Stage.COLOUR:
            raise Refusal("Nobody is recovering chi.")
        character = draft[check.who]
        now = character.chi[self.colour]
        gain = chi.topped_up(now, check.gain, character.sheet.chi_maximum(self.colour)) - now
        draft.pop()
        text = f"{character.name} recovers {gain} {self.colour.label} chi"
        text = text if gain else f"{character.does('has')} no room for more chi"
        draft.tell(f"{text}.", check.who, changes=[adjust(draft, check.who, self.colour, gain)])
        return text


class TryEscape(Command, frozen=True):
    """Roll to end an effect, with the better of its skills unless one is named."""

    who: str
    key: str
    skill: Skill | None = None

    def run(self, draft: Draft) -> str:
        character = draft[self.who]
        effect = character.effect(self.key)
        if not effect or not (escape := effect.rules.escape):
            raise Refusal(f"No roll ends that effect on {character.name}.")
        if self.skill and self.skill not in escape.skills:
            raise Refusal(f"{self.skill.label} does not end {effect.rules.state}.")
        skill = self.skill or max(escape.skills, key=lambda each: dice_in(character.sheet.skill_pool(each)))
        check = start(draft, self.who, Aim.ESCAPE, skill, (effect.difficulty,))
        draft.set_task(replace(check, effect=self.key, opposing=Skill.TACTICS))
        return f"{character.does('tries')} to end {effect.rules.state}"


class Block(Command, frozen=True):
    who: str
    target: str

    def run(self, draft: Draft) -> str:
        if self.who == self.target:
            raise Refusal("Nobody blocks themselves.")
        check = start(draft, self.who, Aim.BLOCK, Skill.TACTICS)
        draft.set_task(replace(check, opponent=self.target, opposing=Skill.ATHLETICS))
        return f"{draft[self.who].does('tries')} to block {draft[self.target].name}"


class SetOpponent(Command, frozen=True):
    who: str | None

    def run(self, draft: Draft) -> str:
        check = draft.state.task
        if not isinstance(check, Check) or not can_be_opposed(draft.state, check):
            raise Refusal("This roll cannot be opposed.")
        if self.who == check.who:
            raise Refusal("Nobody opposes themselves.")
        draft.set_task(replace(check, opponent=self.who))
        return draft[self.who].does("opposes") if self.who else "No opposition"


def can_be_opposed(state: Campaign, check: Check) -> bool:
    if check.stage is not Stage.ROLL or not check.roll or check.roll.style:
        return False
    effect = state.character(check.who).effect(check.effect)
    return check.aim is Aim.SKILL or bool(effect and effect.rules.escape and effect.rules.escape.opposable)
