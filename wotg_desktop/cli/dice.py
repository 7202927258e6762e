"""`wotg roll` and `wotg odds`: dice with no campaign and no window."""

from __future__ import annotations

import json
import math
import re
import secrets
from argparse import ArgumentParser, Namespace, _SubParsersAction
from fractions import Fraction
from typing import Any

from wotg_desktop.rules import limits
from wotg_desktop.rules.dice import Faces, best_set
from wotg_desktop.rules.modifiers import net_modifier
from wotg_desktop.rules.notation.typed_dice import read_faces, read_number
from wotg_desktop.rules.odds.spreads import Chances, against, best_set_spread, percent
from wotg_desktop.rules.outcome import DIFFICULTIES, Outcome, difficulty_name, joss_for, judge, style_grade
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.river import Play, play_river
from wotg_desktop.rules.words import counted, dice_count, signed, spaced


def add_commands(commands: _SubParsersAction[Any]) -> None:
    roll = commands.add_parser("roll", description="Make one roll, for play by post. The best set is taken.")
    roll.add_argument("pool", nargs="?", metavar="POOL", help="how many dice to roll")
    _add_faces(roll, "--faces", "dice that you rolled yourself, as in 5,5,9,9,7")
    _add_faces(roll, "--river", "the dice in the River, as in 2,5")
    roll.add_argument("--river-size", default="2", metavar="N", help="the River's slots (default: 2)")
    _add_faces(roll, "--wash", "River dice to discard")
    _add_faces(roll, "--float", "rolled dice to move into the River")
    _add_faces(roll, "--flow", "River dice to move into the roll")
    roll.add_argument("--style", action="store_true", help="a style roll: graded, with no Float and no Joss")
    _add_stakes(roll)
    roll.set_defaults(run=_roll)

    odds = commands.add_parser("odds", description="Show the exact chances, with the River flowed in.")
    odds.add_argument("pool", metavar="POOL", help="how many dice are rolled")
    _add_faces(odds, "--river", "the dice in the River, as in 2,5")
    _add_stakes(odds)
    odds.set_defaults(run=_odds)


def _add_faces(parser: ArgumentParser, flag: str, about: str) -> None:
    parser.add_argument(flag, action="append", default=[], metavar="FACES", help=about)


def _add_stakes(parser: ArgumentParser) -> None:
    for flag, about in (
        ("--mod", "a modifier; if repeated, the best bonus and the worst penalty count"),
        ("--vs", "a difficulty; if repeated, the roll must meet them all"),
    ):
        parser.add_argument(flag, action="append", default=[], metavar="N", help=about)
    parser.add_argument("--json", action="store_true", help="print JSON")


def _roll(args: Namespace) -> None:
    modifier, difficulty = _modifier(args), _difficulty(args)
    size = read_number(args.river_size, "--river-size", 0, limits.RIVER)
    river = _faces(args.river, "--river")
    if len(river) > size:
        raise Refusal(
            f"A River of {size} cannot hold {dice_count(len(river))}. Give its size with --river-size."
        )
    play = Play(_faces(args.wash, "--wash"), _faces(args.float, "--float"), _faces(args.flow, "--flow"))
    rolled = _rolled(args)
    try:
        played = play_river(rolled, river, play, size=size, style=args.style)
    except Refusal as refusal:
        if args.faces:
            raise
        raise Refusal(f"{refusal} The dice fell {spaced(rolled)}.") from None
    taken = best_set(played.dice)
    total = taken.value + modifier
    outcome = None if difficulty is None else judge(total, difficulty)
    joss = None if outcome is None or args.style else joss_for(taken.face == 0, outcome.success)
    if args.json:
        dice = {"dice": played.dice, "river": played.river, "set": taken.value, "total": total}
        print(json.dumps(dice | {"outcome": outcome and str(outcome), "joss": joss}))
        return
    lines = {
        "Rolled": spaced(rolled),
        "Play": str(play).replace(" · ", ", "),
        "Set": f"{taken} = {taken.value} ({taken.tier})",
        "Total": f"{total} ({taken.value} {signed(modifier).replace('−', '-')})" if modifier else str(total),
        "Style": style_grade(total) if args.style else "",
        "Outcome": "" if outcome is None else _outcome_text(outcome, total),
        "Joss": f"gain 1 {joss.label}" if joss else "",
        "River": spaced(played.river) or "empty",
    }
    print("\n".join(f"{label:<8} {text}" for label, text in lines.items() if text))


def _outcome_text(outcome: Outcome, total: int) -> str:
    text = f"{outcome} against {difficulty_name(total - outcome.margin)}"
    return f"{text}, {counted(outcome.result_dice, 'result die', 'result dice')}" if outcome.success else text


def _rolled(args: Namespace) -> Faces:
    pool = None if args.pool is None else _pool(args)
    if not args.faces:
        if pool is None:
            raise Refusal("Say how many dice to roll, as in wotg roll 5, or give them with --faces.")
        return tuple(secrets.randbelow(10) for _ in range(pool))
    faces = _faces(args.faces, "--faces", pool or 1)
    if pool is not None and len(faces) != pool:
        raise Refusal(f"The pool is {dice_count(pool)}, but --faces gives {len(faces)}.")
    limits.within("The number of dice", len(faces), 1, limits.POOL)
    return faces


def _odds(args: Namespace) -> None:
    pool, river, modifier = _pool(args), _faces(args.river, "--river"), _modifier(args)
    limits.within("The number of dice in the River", len(river), 0, limits.RIVER)
    difficulty = _difficulty(args)
    totals = best_set_spread(pool, river).shifted(modifier)
    if args.json and difficulty is not None:
        print(json.dumps(_numbers(against(totals, difficulty))))
    elif args.json:
        rows = [{"name": name, "difficulty": n, **_numbers(against(totals, n))} for name, n in DIFFICULTIES]
        print(json.dumps({"difficulties": rows}))
    else:
        heading = [dice_count(pool), river and f"River {spaced(river)}", modifier and f"{modifier:+}"]
        print(", ".join(map(str, filter(None, heading))))
        print(f"{'':<18}{'Success':>8}{'Critical':>10}")
        for each in [n for _, n in DIFFICULTIES] if difficulty is None else [difficulty]:
            chances = against(totals, each)
            print(f"{difficulty_name(each):<18}{percent(chances.success):>8}{percent(chances.critical):>10}")


def _numbers(chances: Chances) -> dict[str, float]:
    def number(chance: Fraction) -> float:
        # A float would round the very likeliest chances up to a certainty.
        return 1.0 if chance == 1 else min(float(chance), math.nextafter(1, 0))

    return {"success": number(chances.success), "critical": number(chances.critical)}


def _pool(args: Namespace) -> int:
    return read_number(re.sub("(?i)(?<=[0-9])d(10)?$", "", args.pool), "The pool", 1, limits.POOL)


def _faces(given: list[str], flag: str, pool: int = 1) -> Faces:
    """A lone 10 is one die, unless the pool says otherwise. Scripts may pass an empty River as ""."""
    try:
        return tuple(face for text in given if text.strip() for face in read_faces(text, pool))
    except Refusal as refusal:
        raise Refusal(f"{flag}: {refusal}") from None


def _modifier(args: Namespace) -> int:
    return net_modifier(read_number(text, "--mod", -limits.MODIFIER, limits.MODIFIER) for text in args.mod)


def _difficulty(args: Namespace) -> int | None:
    """The hardest, since a roll must meet them all. An opponent's total can be below 0."""
    named = {name.casefold(): str(number) for name, number in DIFFICULTIES}
    given = [named.get(text.casefold(), text) for text in args.vs]
    return max((read_number(text, "--vs", -limits.MODIFIER, limits.AMOUNT) for text in given), default=None)
