"""A roll as text for a chat or a forum: in one line, or with its full working."""

from msgspec.structs import replace

from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.rolling import exchange, rolls
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import PAPER, Check, Clash, Exchange, Result, Stage, has_begun
from wotg_desktop.models.views.clash_view import ClashView, clash_view, dealt_word, opponent_name
from wotg_desktop.models.views.dice_view import awaiting_verdict, clashes_in_sight, dice_view
from wotg_desktop.rules.skills import Use
from wotg_desktop.rules.words import signed, spaced, without_pings

LINE_LENGTH = 200


def _clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def _short(state: Campaign, result: Result, *, dice: bool) -> str:
    character = state.character(result.who)
    faces = " ".join(
        (spaced(sorted(result.dice, reverse=True)), *(signed(each.value) for each in result.modifiers))
    )
    faces += ", after the River" if result.count not in (0, len(result.dice)) else ""
    title = result.title.replace(character.name, _clipped(character.name, 24), 1)
    return f"{_clipped(title, 56)}: {result.total}{f' ({faces})' if dice and result.dice else ''}"


def _short_clash(state: Campaign, clash: Clash, *, dice: bool, named: bool) -> str:
    name = _clipped(opponent_name(state, clash), 24)
    if clash.who == PAPER:
        attack = "Attacked" if clash.called is None else f"The foe’s attack of {clash.called}"
        text = (
            f"{_short(state, clash.passive, dice=dice)}. {attack}: {clash.verdict}"
            if clash.passive
            else f"{name} is hit"
        )
    else:
        against = clash.passive.total if clash.passive else clash.called
        attacker = _clipped(exchange.name_of(state, clash.who), 24)
        roll = (
            f"{_short(state, clash.active, dice=dice)} against "
            if clash.active
            else f"{attacker} against " * named
        )
        text = f"{roll}{name}{'' if against is None else f' on {against}'}: {clash.verdict}"
    if clash.taken is None:
        return text
    word = dealt_word(state, clash)
    after = (
        ""
        if word != "damage"
        else " before armour"
        if clash.opponent == PAPER
        else f", now {clash.health}" * bool(clash.health)
    )
    return f"{text}, {clash.taken} {word}{after}"


def _in_hand(state: Campaign) -> Result | None:
    task = state.task
    if not isinstance(task, Check | Exchange) or not (roll := task.roll) or not roll.rolled:
        return None
    totals, hand = totals_of(state, roll, task), dice_view(state, None).hand
    verdict = hand.verdict if hand else ""
    if isinstance(task, Exchange) and task.stage is Stage.DEFENCE and task.incoming is not None:
        verdict = (
            f"The attack of {task.incoming}: {verdict}"  # Or "Critical hit by 12" would read as their own.
        )
    counting = tuple(each for each in totals.modifiers if each.counts)
    detail = rolls.detail_of(state, roll, totals)
    return Result(
        roll.who,
        rolls.title(state, roll),
        totals.total,
        dice=totals.dice,
        count=len(totals.dice) + len(roll.play.float) - len(roll.play.flow),
        detail=detail,
        verdict=verdict,
        modifiers=counting,
    )


def _latest(state: Campaign) -> tuple[Result | None, tuple[Clash, ...]]:
    """The roll in hand; or else how the attack went; or else the last roll."""
    task, clashes, view = state.task, clashes_in_sight(state), clash_view(state)
    if result := _in_hand(state):
        return result, ()
    if clashes and (view.hands or view.terms or view.earlier):
        return None, clashes
    return awaiting_verdict(task) or (
        task.attack or task.defence if isinstance(task, Exchange) else None
    ) or state.last, ()


def _used(state: Campaign, result: Result | None, clashes: tuple[Clash, ...]) -> dict[str, str]:
    """Heroes' kung fu this round, by whose it is, so that the GM can follow their chi."""
    rollers = [result.who] if result else [clashes[-1].who, clashes[-1].opponent]
    heroes = [each for each in map(state.characters.get, rollers) if each and each.sheet.is_hero]
    used = {
        h.possessive: ", ".join(f"{t.name} ({t.cost})" for t in h.sheet.techniques if t.name in h.vitals.used)
        for h in heroes
    }
    return {whose: names for whose, names in used.items() if names}


def roll_in_a_line(state: Campaign) -> str:
    """Empty if there is none. What matters least is left out first."""
    result, clashes = _latest(state)
    if not (result or clashes):
        return ""
    used = "; ".join(_used(state, result, clashes).values())
    used = used and f"This round: {used}"
    for kung_fu, dice in ((used, True), (used, False), ("", True), ("", False)):
        parts = [_short(state, result, dice=dice), result.verdict] if result else []
        parts += [_short_clash(state, c, dice=dice, named=c is clashes[-1]) for c in reversed(clashes)]
        line = without_pings(" ".join(" · ".join(filter(None, (*parts, kung_fu))).split()))
        if len(line) <= LINE_LENGTH:
            break
    return _clipped(line, LINE_LENGTH)


def _posted(state: Campaign, result: Result) -> list[str]:
    return [
        f"{result.title}: {result.total}",
        result.detail.removeprefix(f"{state.character(result.who).name}: "),
    ]


def _posted_clash(state: Campaign, clash: Clash, view: ClashView) -> list[str]:
    lines = [line for each in (clash.active, clash.passive) if each for line in _posted(state, each)]
    target, verdict = opponent_name(state, clash), view.verdict
    if clash.who == PAPER and verdict:
        attack = "The attack" if clash.called is None else f"The attack of {clash.called}"
        verdict = f"{attack} on {target}: {verdict}"
    elif clash.called is None and clash.opponent and not (clash.active and clash.passive):
        taken = "" if clash.taken is None or view.terms else f", {clash.taken} damage"
        verdict = (
            f"{exchange.name_of(state, clash.who)} against {target}: {verdict}{taken}" if verdict else ""
        )
    elif verdict and clash.called is not None and not lines[2:]:
        verdict = f"Against {clash.called}: {verdict}"
    lines += [view.earlier, verdict]
    if not view.terms:
        return lines
    *terms, total = view.terms
    last = state.last
    if clash.opponent == PAPER and last and last.serial == clash.serial and last.skill == Use.DAMAGE:
        return [*lines, f"Damage to {target}, before armour: {_posted(state, last)[1]}"]
    working = " ".join(f"{each.value} ({each.name})" for each in terms)
    return [*lines, f"Damage to {target}: {working} {total.value}, {total.name}"]


def roll_in_full(state: Campaign) -> str:
    """Empty if there is none."""
    result, clashes = _latest(state)
    if not (result or clashes):
        return ""
    lines = (
        [*_posted(state, result), result.verdict]
        if result
        else _posted_clash(state, clashes[-1], clash_view(state))
    )
    lines += [
        f"{whose} kung fu this round: {names}" for whose, names in _used(state, result, clashes).items()
    ]
    return "\n".join(filter(None, lines))


def just_finished(state: Campaign) -> str:
    """In a line, a roll that gave way at once to an older one that was waiting."""
    last, task = state.last, state.task
    if not last or not isinstance(task, Check | Exchange) or not has_begun(task):
        return ""
    begun_since = task.serial > last.serial and task.roll and task.roll.rolled
    if begun_since or any(each.serial == last.serial for each in state.pending):
        return ""
    return roll_in_a_line(replace(state, pending=()))
