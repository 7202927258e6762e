"""What can be decided during a roll."""

from wotg_desktop.game.character import moments
from wotg_desktop.game.core.roll_terms import context_of, opponent_of
from wotg_desktop.game.core.roll_totals import (
    RollTotals,
    parts_text,
    table_of,
    totals_of,
    unknown_to_caller,
    without_secrets,
)
from wotg_desktop.game.prompts.choices import Choice, Prompt, Topic, TopicId
from wotg_desktop.game.prompts.kung_fu_prompt import dice_changes, reminders, roll_topic, switch_choices
from wotg_desktop.game.rolling import roll_options as opt
from wotg_desktop.game.rolling.rolls import ChooseSet, MoveDie, SetPlay, Throw, roll_default, title
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Aim, Check, Exchange, Roll, Stage, Task
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.dice import sets_of
from wotg_desktop.rules.kung_fu.working import could_apply, from_traits, switches
from wotg_desktop.rules.modifiers import STEPS, Modifier
from wotg_desktop.rules.outcome import DIFFICULTIES, difficulty_name
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.river import Play, play_river
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Use
from wotg_desktop.rules.words import counted, dice_count, listed, signed, spaced

MODE_NAMES = {DiceMode.APP: "App dice", DiceMode.FACES: "Typed faces", DiceMode.TOTALS: "Called totals"}


def keeps_own_sheet(character: Character) -> bool:
    """They call totals, and the app knows none of their ratings."""
    return character.sheet.dice is DiceMode.TOTALS and character.sheet.is_blank


def roll_prompt(state: Campaign, task: Check | Exchange, roll: Roll) -> Prompt:
    totals = totals_of(state, roll, task)
    calling = roll.mode is DiceMode.TOTALS and not roll.rolled
    lines = [totals.pool_text + (f" · rolled {spaced(roll.rolled)}" if roll.rolled else "")]
    if calling:
        unknown = roll.skill and keeps_own_sheet(state.character(roll.who))
        lines = [*([] if unknown else lines), _reminder(state, roll, task)]
    command = roll_default(roll, totals)
    if totals.owed:
        text, typing = (
            "Let the app roll it",
            f"Type the {'new' if roll.rerolled else 'added'} {dice_count(totals.owed)}",
        )
    elif roll.rolled:
        text, typing = f"Take {totals.total}", "Type faces, or =total" if not roll.locked else "=total"
    elif command:
        text, typing = f"Roll {dice_count(totals.count)}", "Type faces, or =total"
    else:
        text, typing = (
            "Let the app roll",
            "Type the called total" if calling else f"Type the {counted(totals.count, 'face')}",
        )
    answer = Choice(text, command or Throw())
    lines += reminders(state.character(roll.who))
    judged = switch_choices(roll.who, moments.to_judge(state, task, roll))
    changes, other_changes = dice_changes(state, task, roll, totals)
    return Prompt(
        title(state, roll),
        roll.who,
        lines=tuple(lines),
        options=(
            *_toggles(state, task, roll, totals),
            *judged,
            *_from_traits(state, task, roll),
            *_purchases(state, task, roll),
            *changes,
        ),
        topics=(*other_changes, *_topics(state, task, roll, totals)),
        answers=(answer,),
        default=answer if command else None,
        warning=f"{changes[0].hint} can still change a die" if changes else "",
        typing=typing,
    )


def _reminder(state: Campaign, roll: Roll, task: Task) -> str:
    known = totals_of(without_secrets(state, roll.who), roll, task)
    counting = tuple(part for part in known.modifiers if part.counts)
    if roll.use is Use.DAMAGE:
        includes = f" with {listed(map(str, counting))} added" if counting else ""
        return f"Call the damage{includes}. The app takes off armour and soak."
    secret = "".join(
        f" The app adds {signed(each.value)} in secret." for each in unknown_to_caller(state, roll, task)
    )
    return f"The total is final{f', so it must include {parts_text(counting)}' if counting else ''}.{secret}"


def _toggles(state: Campaign, task: Check | Exchange, roll: Roll, totals: RollTotals) -> list[Choice]:
    character, table, found = state.character(roll.who), table_of(state, roll), []
    if roll.skill and not roll.rolled and not character.sheet.mob:
        found += [
            Choice(
                f"{each.name} {each.dice}", opt.ToggleSpecialty(each.name), on=each.name in roll.specialties
            )
            for each in character.sheet.specialties_of(roll.skill)
        ]
    if opt.may_be_style(task, roll):
        found.append(Choice("Style roll", opt.ToggleStyle(), hint="How well, not whether", on=roll.style))
    if opt.takes_difficulty(task, roll):
        stunt = task.stage is Stage.ATTACK
        found += [
            Choice(f"Stunt {n}" if stunt else difficulty_name(n), opt.ToggleDifficulty(n), on=True)
            for n in roll.difficulties
        ]
    first_added = len(totals.modifiers) - len(roll.modifiers)
    for index, part in enumerate(totals.modifiers):
        own = index >= first_added
        hint = "Counts" if part.counts else "Only the best bonus and the worst penalty count"
        if not own and table.wounds_are_placeholder and part.name == character.wound(table).name:
            hint += ". The wound table is a placeholder: check it in Table Rules"
        found.append(
            Choice(
                str(part),
                opt.RemoveModifier(index - first_added),
                hint=f"{hint}. Click to remove" if own else "",
                why="" if own else hint,
                on=part.counts,
                struck=not part.counts,
            )
        )
    earns_joss = (
        roll.skill and not roll.style and not (isinstance(task, Check) and task.aim is Aim.INITIATIVE)
    )
    if earns_joss and not roll.rolled and (roll.mode is DiceMode.TOTALS or roll.zeros):
        found.append(
            Choice("It was zeros", opt.ToggleZeros(), hint="A set of zeros earns Joss", on=roll.zeros)
        )
    return found


def _from_traits(state: Campaign, task: Check | Exchange, roll: Roll) -> list[Choice]:
    """A trait's bonus whose condition a person must judge is added by hand, for this roll."""
    if not state.character(roll.who).sheet.standing or len(roll.modifiers) >= opt.MOST_ADDED:
        return []
    context, found = context_of(state, task, roll.who, roll), []
    own = context.own
    for each in from_traits(own.character.sheet, own.weapon, own.table):
        only_if, terms = each.ability.only_if, context.blank_terms(roll.use, roll.skill)
        if (words := switches(only_if, context.facing)) and could_apply(only_if, own.weapon, context.facing):
            each.ability.shape(terms, each.name)
            found += [
                Choice(f"{m}, {listed(words)}", opt.AddModifier(m))
                for m in terms.modifiers
                if m not in roll.modifiers
            ]
    return found


def _purchases(state: Campaign, task: Check | Exchange, roll: Roll) -> list[Choice]:
    vitals, found = state.character(roll.who).vitals, []
    if not opt.why_not_buy(state, task, roll, "xia"):
        found.append(Choice(f"Xia Joss {vitals.xia_joss}", opt.BuyDie("xia"), hint="Spend 1 to add a die"))
    if not opt.why_not_buy(state, task, roll, "aura"):
        found.append(Choice(f"Aura {vitals.aura}", opt.BuyDie("aura"), hint="Spend 1 to add a die"))
    sides = (task.attacker, task.target) if isinstance(task, Exchange) else (task.who, task.opponent)
    for who in sides if roll.skill and not roll.rolled and len(roll.corrupted_by) < limits.POOL else ():
        if who and who != roll.who and (other := state.character(who)).vitals.corrupt_joss:
            text = f"{other.possessive} Corrupt Joss {other.vitals.corrupt_joss}"
            found.append(
                Choice(
                    text,
                    opt.Corrupt(who),
                    "Spend 1 to take a die away",
                    opt.why_not_corrupt(state, task, roll),
                )
            )
    return found


def _topics(state: Campaign, task: Check | Exchange, roll: Roll, totals: RollTotals) -> list[Topic]:
    found = []
    if roll.use is not Use.SOAK and len(roll.modifiers) < opt.MOST_ADDED:
        found.append(Topic(TopicId.MODIFIER, "Modifier", _modifiers))
    if opt.takes_difficulty(task, roll) and len(roll.difficulties) < opt.MOST_ADDED:
        text = "Stunt" if task.stage is Stage.ATTACK else "Difficulty"
        found.append(Topic(TopicId.DIFFICULTY, text, lambda: difficulty_choices(roll.difficulties)))
    found += roll_topic(state, task, roll)
    if roll.use is not Use.SOAK or roll.base:
        found.append(Topic(TopicId.DICE, "Dice", lambda: _dice_choices(state, roll, totals)))
    return found


def _modifiers() -> list[Choice]:
    return [Choice(signed(n), opt.AddModifier(Modifier("Stunt" if n > 0 else "GM", n))) for n in STEPS]


def difficulty_choices(chosen: tuple[int, ...]) -> list[Choice]:
    return [Choice(f"{name} {n}", opt.ToggleDifficulty(n), on=n in chosen) for name, n in DIFFICULTIES]


def _dice_choices(state: Campaign, roll: Roll, totals: RollTotals) -> list[Choice]:
    if roll.rolled:
        return _after_the_fall(state, roll, totals)
    found = [
        Choice(name, opt.SetDiceMode(m), "For this roll", on=m is roll.mode) for m, name in MODE_NAMES.items()
    ]
    for text, dice in (("One die more", 1), ("One die fewer", -1)):
        if roll.use is not Use.SOAK and abs(roll.extra + dice) <= limits.POOL:
            found.append(Choice(text, opt.ChangePool(dice)))
    if roll.skill and len(roll.corrupted_by) < limits.POOL:
        why = "A pool never goes below 1 die" if totals.count <= 1 else ""
        facing = opponent_of(state.task, roll.who)
        found += [
            Choice(
                f"Corrupt Joss from {each.name}", opt.Corrupt(each.id), f"has {each.vitals.corrupt_joss}", why
            )
            for each in sorted(state.characters.values(), key=lambda each: each.id != facing)
            if each.vitals.corrupt_joss and each.id != roll.who
        ]
        found.append(Choice("Corrupt Joss from a foe on paper", opt.Corrupt(), "One die fewer", why))
        if not roll.style:
            found.append(Choice("It was zeros", opt.ToggleZeros(), "For a called total", on=roll.zeros))
    return found


def _after_the_fall(state: Campaign, roll: Roll, totals: RollTotals) -> list[Choice]:
    found = []
    if totals.taken and not table_of(state, roll).must_take_best:
        found += [
            Choice(f"Take {each}", ChooseSet(each.face), str(each.value), on=each == totals.taken)
            for each in sets_of(totals.dice)
        ]
    if not roll.locked:
        found += [choice for choice in river_moves(state, roll, totals) if not choice.why]
        found += [Choice("Leave the River alone", SetPlay(Play()))] if roll.play else []
        found.append(Choice("Roll afresh", Throw(), "New app dice"))
    return found


def river_moves(state: Campaign, roll: Roll, totals: RollTotals) -> list[Choice]:
    """Every Wash, Float and Flow of a die in sight, with the reason against those that are illegal."""
    character, play, found = state.character(roll.who), roll.play, []
    moves = [(MoveDie("wash", f), Play((*play.wash, f), play.float, play.flow)) for f in {*totals.river}]
    moves += [(MoveDie("float", f), Play(play.wash, (*play.float, f), play.flow)) for f in {*roll.rolled}]
    moves += [(MoveDie("flow", f), Play(play.wash, play.float, (*play.flow, f))) for f in {*totals.river}]
    for command, tried in moves if totals.uses_river else ():
        try:
            size = character.sheet.river_size
            play_river(roll.rolled, character.vitals.river, tried, size=size, style=not totals.floats)
            why = ""
        except Refusal as refusal:
            why = str(refusal)
        found.append(Choice(f"{command.move.title()} {command.face}", command, why=why))
    return found
