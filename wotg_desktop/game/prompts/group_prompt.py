"""What can be decided while one roll is gathered from several people."""

from wotg_desktop.game.core.roll_totals import totals_of, unknown_to_caller, without_secrets
from wotg_desktop.game.prompts.choices import Choice, Prompt, Topic, TopicId
from wotg_desktop.game.prompts.roll_prompt import difficulty_choices, keeps_own_sheet
from wotg_desktop.game.rolling import chances, groups
from wotg_desktop.game.rolling.roll_options import MOST_ADDED, ToggleDifficulty
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Group
from wotg_desktop.rules.outcome import difficulty_name, to_beat
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.words import dice_count, signed, spaced


def group_prompt(state: Campaign, group: Group) -> Prompt:
    waiting, attack = groups.awaited(state, group), groups.attack_under(state)
    rows = (("", "Rolls", "Called"), *(_row(state, group, who, waiting) for who in group.everyone))
    who = next(iter(waiting), None)
    typing = (
        f"{state.character(who).name}: 34, faces, or a name first"
        if who
        else "A name and a number, to change one"
    )
    if group.skill is None:
        total = attack.attack.total if attack and attack.attack else 0
        title, line, options, topics = "The defences", f"Each needs {to_beat(total)} to beat {total}.", [], []
        go = Choice("Go on without them" if waiting else "Go on", groups.SettleGroup(), "Target by target")
    else:
        title = f"{group.skill.label}, for {len(group.everyone)}"
        line = "A called total is final. Type 20z if it was zeros." if waiting else ""
        options = [Choice(difficulty_name(n), ToggleDifficulty(n), on=True) for n in group.difficulties]
        more = len(group.difficulties) < MOST_ADDED
        topics = (
            [Topic(TopicId.DIFFICULTY, "Difficulty", lambda: difficulty_choices(group.difficulties))]
            if more
            else []
        )
        rest = len(group.everyone) - len(group.called.keys() & group.everyone)
        go = Choice(
            "Let the app roll the rest" if waiting else f"Roll for {rest}" if rest else "Show the results",
            groups.SettleGroup(),
        )
    return Prompt(
        title,
        who or group.everyone[0],
        lines=(line,) if line else (),
        options=tuple(options),
        topics=tuple(topics),
        answers=(go,),
        default=None if waiting and not group.called else go,
        typing=typing,
        by_name=bool(waiting or group.called),
        rows=rows,
    )


def _row(state: Campaign, group: Group, who: str, waiting: list[str]) -> tuple[str, ...]:
    roll, task = groups.roll_of(state, group, who)
    call = group.called.get(who)
    calls_a_total = not call.faces if call else roll.mode is DiceMode.TOTALS
    totals = totals_of(without_secrets(state, who) if calls_a_total else state, roll, task)
    what = [] if group.skill else [chances.defence_name(roll)]
    what += [dice_count(totals.count), *([signed(totals.modifier)] if totals.modifier else [])]
    what = [] if keeps_own_sheet(state.character(who)) else what
    what += [
        f"(the app adds {signed(each.value)})"
        for each in unknown_to_caller(state, roll, task)
        if calls_a_total
    ]
    called = "…" if who in waiting else "app dice"
    if call:
        called = spaced(call.faces) or f"{call.total}{', zeros' if call.zeros else ''}"
    return state.character(who).name, " ".join(what), called
