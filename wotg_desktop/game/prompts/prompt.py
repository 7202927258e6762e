"""Whose decision it is now, with the options and the default."""

from msgspec.structs import replace

from wotg_desktop.game.character import effects
from wotg_desktop.game.core import order
from wotg_desktop.game.core.action_budget import limits_passed, warning
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.core.new_rolls import new_roll
from wotg_desktop.game.core.roll_totals import parts_text, totals_of, without_secrets
from wotg_desktop.game.fight import channelling, morale, rounds
from wotg_desktop.game.fight.initiative import RollInitiative, RollOwnInitiative, still_to_call
from wotg_desktop.game.fight.joining import BringWave, arrival_round, next_wave
from wotg_desktop.game.prompts.choices import Choice, Prompt
from wotg_desktop.game.prompts.contest_prompt import duel_prompt
from wotg_desktop.game.prompts.kung_fu_prompt import channel_prompt, initiative_topic, reminders
from wotg_desktop.game.prompts.moves import moves
from wotg_desktop.game.prompts.paper_prompt import with_critical_effect
from wotg_desktop.game.prompts.roll_prompt import keeps_own_sheet
from wotg_desktop.game.prompts.task_prompt import task_prompt
from wotg_desktop.game.rolling import checks, exchange
from wotg_desktop.game.rolling.attacks import PickEffect
from wotg_desktop.game.rolling.rolls import roll_default
from wotg_desktop.game.state.campaign import Campaign, Fight
from wotg_desktop.game.state.tasks import Exchange, Stage
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.chi import can_pay
from wotg_desktop.rules.effects import Effect
from wotg_desktop.rules.skills import Skill, Use
from wotg_desktop.rules.words import counted, dice_count, listed


def prompt(state: Campaign, picked: str = "") -> Prompt:
    """`picked` is whose Initiative is asked for, in place of the next on the list."""
    if task := state.task:
        return task_prompt(state, task)
    if channelling.is_due(state) and channelling.has_choice(state):
        return channel_prompt(state)
    return with_critical_effect(state, _between_rolls(state, picked))


def _with_due_wave(state: Campaign, fight: Fight, asked: Prompt) -> Prompt:
    if not fight.encounter or not (wave := next_wave(state)):
        return asked
    if fight.round < (due := arrival_round(state, state.characters[wave[0]])):
        return asked
    bring = Choice("Bring in the wave", BringWave(), _few(state, [*wave]))
    cue = "The next wave is expected this round" if fight.round == due else ""
    return replace(asked, options=(*asked.options, bring), warning=cue)


def _with_morale(state: Campaign, fight: Fight, asked: Prompt) -> Prompt:
    broken = [each for place in fight.order if morale.is_broken(state, each := state.characters[place.who])]
    if not broken:
        return asked
    offers = (
        Choice(
            each.does("yields" if (leave := morale.giving_up(each)).yields else "flees"),
            leave,
            "As you planned",
        )
        for each in broken[:4]
    )
    cue = f"{_few(state, [each.id for each in broken])} would give up now"
    return replace(
        asked, options=(*asked.options, *offers), warning=". ".join(filter(None, (asked.warning, cue)))
    )


def _between_rolls(state: Campaign, picked: str) -> Prompt:
    if state.fight is None:
        asked = duel_prompt(state) or Prompt(state.scene.name or f"Scene {state.scene.number}")
    else:
        asked = _turn(state, state.fight) if state.fight.begun else _roll_call(state, state.fight, picked)
        asked = _with_morale(state, state.fight, _with_due_wave(state, state.fight, asked))
    if not (report := state.report) or (state.fight is None and asked.answers):
        return asked
    if state.fight is None:
        return Prompt(report.title, lines=report.lines, rows=report.rows)
    return replace(asked, lines=(*asked.lines, *report.lines), rows=report.rows)


def default_command(state: Campaign) -> Command | None:
    """That of the prompt's default. During a roll it is found without wording the prompt."""
    task = state.task
    if task and (roll := task.roll) and (roll.use is not Use.SOAK or roll.base):
        return roll_default(roll, totals_of(state, roll, task))
    if isinstance(task, Exchange) and task.stage is Stage.EFFECT:
        usual = exchange.usual_effect(state, task)
        return PickEffect(usual.key if usual else None)
    default = prompt(state).default
    return default.command if default else None


def ways_out(state: Campaign, character: Character, effect: Effect) -> list[Choice]:
    """The rolls and payments that end an effect."""
    kind, who, found = effect.rules, character.id, []
    if escape := kind.escape:
        passed = warning(limits_passed(state, who, full=escape.full_action))
        cost = "full action" if escape.full_action else "free action"
        found += [
            Choice(
                f"{escape.verb}: {skill.label} {effect.difficulty}",
                checks.TryEscape(who, effect.key, skill),
                f"{kind.state} · {cost}",
                warning=passed,
            )
            for skill in escape.skills
        ]
    if kind.cure:
        found.append(
            Choice(
                f"Cure {kind.state}: {kind.cure}",
                effects.CureEffect(who, effect.key),
                "free action",
                "" if can_pay(character.chi, kind.cure) else f"{character.name} cannot pay {kind.cure} chi",
                warning(limits_passed(state, who, full=False)),
            )
        )
    return found


def _few(state: Campaign, who: list[str]) -> str:
    names = [state.characters[each].name for each in who[:4]]
    return listed(names + ([f"{len(who) - 4} more"] if who[4:] else []))


def _roll_call(state: Campaign, fight: Fight, picked: str) -> Prompt:
    app, real = still_to_call(state, app=True), still_to_call(state, app=False)
    title = f"Round {fight.round}: Initiative"
    if not app and not real:
        return Prompt(title, lines=("Nobody in the fight can act. Heal or add someone, or end the fight.",))
    lines = [f"On app dice: {_few(state, app)}."] if app else []
    if saving := [who for who in app if (c := state.characters[who]).sheet.is_hero and c.vitals.river]:
        lines.append(
            f"The app may use the River of {_few(state, saving)}. To choose, click Initiative on their sheet."
        )
    lines += [f"To call: {_few(state, real)}."] if real else []
    roll = Choice(f"Roll for {len(app)}", RollInitiative(), "On app dice") if app else None
    skip = Choice("Begin without them", rounds.NextTurn(), "Those with no Initiative act last")
    who = picked if picked in (place.who for place in order.standing(state)) else (real + app)[0]
    if len(fight.order) == 1 and state.character(who).sheet.is_hero:
        own = Choice("Roll Initiative", RollOwnInitiative(who))
        return Prompt(
            title,
            who,
            step="Initiative",
            topics=initiative_topic(state, [who]),
            answers=(own,),
            default=own,
            typing="Or type the total",
        )
    if who not in app and not keeps_own_sheet(state.character(who)):
        totals = totals_of(without_secrets(state, who), new_roll(state.character(who), Skill.INITIATIVE))
        counting = parts_text(tuple(part for part in totals.modifiers if part.counts))
        rolls = f"{state.character(who).does('rolls')} {dice_count(totals.count)}"
        lines.append(f"{rolls}, and a total must include {counting}." if counting else f"{rolls}.")
    calling = bool(real) or fight.called or any(place.initiative is not None for place in fight.order)
    return Prompt(
        title,
        who,
        step="Initiative",
        lines=tuple(lines),
        topics=initiative_topic(state, real + app),
        answers=(roll, skip) if roll else (skip,),
        default=roll,
        typing=(
            f"{state.characters[who].name}: {'34, or a name and 34' if calling else 'a total, for real dice'}"
        ),
        by_name=calling,
    )


def _turn(state: Campaign, fight: Fight) -> Prompt:
    missing = [place.who for place in order.without_initiative(state)]
    typing = f"No Initiative yet: {_few(state, missing)}" if missing else ""
    held = [
        Choice(
            f"{state.characters[place.who].does('acts')} now",
            order.ActNow(place.who),
            place.held or "Held turn",
        )
        for place in order.holding(state)
    ]
    place, following = fight.place(fight.turn), order.up_next(state)
    if following:
        then = f"Next: {state.characters[following.who].name}."
    elif order.anyone_standing(state):
        then = f"Next ends the round{', and held turns are lost' if held else ''}."
    else:
        then = "Nobody in the fight can act."
    if place is None:
        return Prompt(f"Round {fight.round}", lines=(then,), options=tuple(held), typing=typing)
    character = state.character(place.who)
    if character.is_down:
        lines = [f"{character.does('is')} {character.health_word(state.table)}. {then}"]
    else:
        lines = [f"{counted(place.full, 'full action')} and {place.free} free left. {then}"]
    if place.blocked_by:
        lines.append(f"Blocked by {place.blocked_by} for this round.")
    for effect in character.vitals.effects:
        summary = f"{effect.rules.summary}. " if effect.rules.summary else ""
        lines.append(f"{effect.rules.state}: {summary}{effects.how_it_ends(effect)}.")
    lines += reminders(character)
    exits = [choice for effect in character.vitals.effects for choice in ways_out(state, character, effect)]
    turn = "extra action" if place.extra < place.granted and place.full else "turn"
    return Prompt(
        f"{character.possessive} {turn}",
        place.who,
        lines=tuple(lines),
        options=(*exits, *held),
        moves=moves(state, place.who, on_turn=True),
        typing=typing,
    )
