"""How a fight went: for the GM in full, and for the players without secrets or foes' numbers."""

from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.state.campaign import Blow, Campaign, Fight, Report, Score
from wotg_desktop.game.state.events import Ending, EventKind, Fate, Fighter
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.words import listed, spelt

FIGHT_OVER = "The fight is over"
_MOST_NAMES = 4


_Scores = list[tuple[Character, Score]]


def _scores(state: Campaign, fight: Fight) -> tuple[_Scores, _Scores]:
    """Of everyone who fought, and of those whom the players saw."""
    fought = {place.who for place in (*fight.order, *fight.departed)}
    everyone = [each for who, each in state.characters.items() if who in fought and not each.vitals.absent]
    everyone += [each for each in state.scores.removed if each.id not in state.characters]
    scores = [(each, state.scores.fighters.get(each.id, Score())) for each in everyone]
    return scores, [(each.as_seen, score) for each, score in scores if not each.is_unseen]


def _heroes_won(fight: Fight, scores: _Scores) -> bool | None:
    sided = [each for each, _ in scores if each.sheet.side is not Side.NEITHER]
    left = {each.sheet.side.is_party for each in sided if fight.place(each.id) and not each.is_down}
    return left.pop() if len({each.sheet.side.is_party for each in sided}) == 2 and len(left) == 1 else None


def ending(state: Campaign, fight: Fight) -> Ending:
    _, seen = _scores(state, fight)
    fighters = (Fighter(each.name, each.sheet.side, _fate(fight, each, score)) for each, score in seen)
    return Ending(tuple(fighters), _heroes_won(fight, seen))


def sum_up(draft: Draft) -> None:
    """Call while the fight is still there. A fight in which nobody was hurt has no summary."""
    state, fight = draft.state, draft.fight
    scores, seen = _scores(state, fight)
    if not any(score.taken or score.dealt for _, score in scores):
        return
    lines = _story(state, scores, state.scores.heaviest, numbers=True)
    public = _story(state, seen, state.scores.heaviest_seen, numbers=False)
    by_side = sorted(scores, key=lambda pair: not pair[0].sheet.side.is_party)
    rows = [(each.name, *_numbers(each, score), _fate(fight, each, score).value) for each, score in by_side]
    detail = "\n".join(f"{name}: dealt {dealt}, took {taken}" for name, dealt, taken, _ in rows)
    told = (
        " ".join(public)
        if any(score.taken or (score.dealt and state.about.solo) for _, score in seen)
        else ""
    )
    draft.tell(" ".join(lines), public=lambda cast: told, detail=detail, kind=EventKind.FIGHT_OVER)
    draft.set(report=Report(FIGHT_OVER, tuple(lines), (("", "Dealt", "Taken", ""), *rows)))


def _numbers(character: Character, score: Score) -> tuple[str, str]:
    felled = f"{f'{score.dealt} damage, ' if score.dealt else ''}{score.felled} felled"
    dealt = felled if score.felled else str(score.dealt)
    return dealt, f"{score.taken} lost" if character.sheet.mob else str(score.taken)


def _fate(fight: Fight, character: Character, score: Score) -> Fate:
    if score.fell or character.is_down:
        return Fate.FELL
    return Fate.STOOD if fight.place(character.id) else Fate.YIELDED if score.yielded else Fate.FLED


def _story(
    state: Campaign, scores: list[tuple[Character, Score]], blow: Blow | None, *, numbers: bool
) -> list[str]:
    fight = state.fight
    assert fight
    rounds = f"{spelt(fight.round)} round{'' if fight.round == 1 else 's'}"
    won = _heroes_won(fight, scores)
    lines = [
        f"The fight lasted {rounds}."
        if won is None
        else f"The heroes {'won' if won else 'were beaten'} in {rounds}."
    ]
    for fate in (Fate.FELL, Fate.FLED, Fate.YIELDED):
        # Heroes first, as only a few are named.
        names = [
            e.name
            for e, s in sorted(scores, key=lambda pair: not pair[0].sheet.is_hero)
            if _fate(fight, e, s) == fate
        ]
        if names[_MOST_NAMES:]:
            names[_MOST_NAMES - 1 :] = [f"{spelt(len(names) - _MOST_NAMES + 1)} more"]
        lines += [f"{listed(names)} {fate}."] if names else []
    known = {each.id: each for each, _ in scores}
    if blow and blow.by in known and blow.on in known:
        size = f"{blow.damage} " if numbers or known[blow.on].sheet.is_hero else ""
        lines.append(f"{known[blow.by].name} landed the heaviest blow, {size}on {known[blow.on].name}.")
    return lines
