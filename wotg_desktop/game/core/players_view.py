"""The campaign as the players may know it. It is built up, so a new record is secret unless added here."""

from msgspec.structs import replace

from wotg_desktop.game.core.contests import as_it_stands
from wotg_desktop.game.core.hidden_foes import is_secret, seen_fight
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.state.campaign import About, Campaign, Fight, PlaySession
from wotg_desktop.game.state.tasks import PAPER, Check, Clash, Exchange, Result, Roll, Task
from wotg_desktop.rules.character import Character, Vitals
from wotg_desktop.rules.effects import Effect
from wotg_desktop.rules.kung_fu.boosts import Boost
from wotg_desktop.rules.modifiers import Modifier
from wotg_desktop.rules.sheet import Mob, Sheet


def players_view(state: Campaign, marker: str | None = None) -> Campaign:
    """`marker` is the turn that they were last shown, which stays while someone hidden has the turn."""
    unseen = {who for who, each in state.characters.items() if each.is_out_of_sight}
    fight = seen_fight(state, unseen, marker)
    contests = (as_it_stands(state, each) for each in state.contests.values())
    view = Campaign(
        About(state.about.name, solo=state.about.solo),
        table=state.table,
        characters={
            who: _person(state, each, unseen) for who, each in state.characters.items() if who not in unseen
        },
        scene=state.scene,
        day=state.day,
        contests={each.id: each for each in contests if not each.secret},
        picture=state.picture,
        fight=fight and _fight(state, fight),
        sessions=tuple(
            PlaySession(s.date, ended=s.ended, recap="" if s.recap_held else s.recap) for s in state.sessions
        ),
    )
    clashes = [each for each in state.clashes if unseen.isdisjoint((each.who, each.opponent))]
    last = _result(state, state.last)
    if last and any(not _is_open(state, c.who, c.opponent) for c in state.clashes if c.serial == last.serial):
        last = replace(last, verdict="") if clashes else None
    return replace(
        view,
        pending=tuple(filter(None, (_task(state, view, each, unseen) for each in state.pending))),
        last=last,
        clashes=tuple(_clash(state, each) for each in clashes),
    )


def is_theirs(state: Campaign, character: Character) -> bool:
    """Whether the players may know their numbers. In a player's own file, that is everyone."""
    return character.sheet.is_hero or state.about.solo


def _is_open(state: Campaign, *who: str | None) -> bool:
    return all(
        not each or (each in state.characters and is_theirs(state, state.characters[each])) for each in who
    )


def _effects(character: Character) -> tuple[Effect, ...]:
    shown = (each for each in character.vitals.effects if not each.secret)
    return tuple(replace(e, condition=replace(e.condition, note="")) if e.condition else e for e in shown)


def _gift(boost: Boost) -> Boost:
    given = tuple(each for each in boost.mechanics.abilities if each.is_given)
    return replace(
        boost, mechanics=replace(boost.mechanics, abilities=given, reminders=(), channel=None), paid=None
    )


def _person(state: Campaign, character: Character, unseen: set[str]) -> Character:
    sheet, vitals = character.sheet, character.vitals
    boosts = tuple(each for each in vitals.boosts if not each.secret and each.by not in unseen)
    if is_theirs(state, character):
        sheet = replace(sheet, description="", tags=(), former_names=())
        vitals = replace(vitals, effects=_effects(character), boosts=boosts)
        return Character(character.id, sheet, vitals, character.portrait, received=character.received)
    # Just enough is kept to give the same word for their health.
    if sheet.mob:
        lost = (
            4
            if character.is_down
            else 2
            if 2 * character.left <= character.capacity
            else min(vitals.damage, 1)
        )
    else:
        lost = character.levels_lost
    return Character(
        character.id,
        Sheet(character.as_seen.name, side=sheet.side, mob=sheet.mob and Mob(4), health=1, river_size=0),
        Vitals(
            lost, effects=_effects(character), boosts=tuple(_gift(b) for b in boosts if b.mechanics.has_gifts)
        ),
        b"" if vitals.seen_as else character.portrait,
    )


def _fight(state: Campaign, fight: Fight) -> Fight:
    """The note on a held turn may name a secret, and a foe's Initiative is only known to be rolled."""
    order = (
        replace(
            place,
            held=place.held and "",
            blocked_by="",
            initiative=place.initiative if _is_open(state, place.who) else place.initiative and 0,
        )
        for place in fight.order
    )
    return Fight(fight.round, tuple(order), fight.begun, fight.turn)


def _result(state: Campaign, result: Result | None) -> Result | None:
    if result is None or not _is_open(state, result.who):
        return None
    whole = result.seen == result.detail and bool(result.dice)  # A called total's only part is a secret.
    return replace(result, detail=result.seen, modifiers=result.modifiers if whole else ())


def _clash(state: Campaign, clash: Clash) -> Clash:
    active, passive = _result(state, clash.active), _result(state, clash.passive)
    if _is_open(state, clash.who, clash.opponent):
        named = not any(map(has_secrets, (state.characters[w] for w in (clash.who, clash.opponent) if w)))
        return replace(clash, active=active, passive=passive, damage=clash.damage if named else ())
    taken = clash.taken if _is_open(state, clash.opponent) else None
    return Clash(
        clash.serial, clash.who, clash.opponent, active, passive, None, clash.word, clash.won, (), taken
    )


def has_secrets(character: Character) -> bool:
    vitals = character.vitals
    return any(each.secret for each in vitals.effects) or any(
        each.secret or each.by for each in vitals.boosts
    )


def _task(state: Campaign, view: Campaign, task: Task, unseen: set[str]) -> Task | None:
    if not isinstance(task, Check | Exchange) or is_secret(task, unseen):
        return None
    seen: Check | Exchange
    task = replace(task, towards=task.towards if task.towards in view.contests else "")
    if isinstance(task, Check):
        seen = replace(task, first=_result(state, task.first), effect="")
    else:
        targets = tuple(who for who in task.targets if who not in unseen) or (PAPER,)
        seen = replace(
            task, targets=targets, attack=_result(state, task.attack), defence=_result(state, task.defence)
        )
        seen = replace(seen, modifiers=(), damage=(), damage_detail="", fired=(), defences={})
        if not _is_open(state, task.attacker):
            seen = replace(seen, weapon=None, stunts=())
    return replace(seen, roll=_roll(state, view, task, seen)) if task.roll else seen


def _roll(state: Campaign, view: Campaign, task: Check | Exchange, seen: Check | Exchange) -> Roll | None:
    """A hero's keeps its total. What they may not know of it is one change with no name."""
    if (roll := task.roll) is None or not _is_open(state, roll.who):
        return roll and Roll(roll.who, roll.use, roll.skill)
    roll = replace(roll, corrupted_by=(PAPER,) * len(roll.corrupted_by), changed_by=())
    real, known = totals_of(state, roll, task), totals_of(view, roll, seen)
    unnamed = (Modifier("", real.modifier - known.modifier, on_top=True),) * (real.modifier != known.modifier)
    return replace(roll, modifiers=roll.modifiers + unnamed, extra=roll.extra + real.bought - known.bought)
