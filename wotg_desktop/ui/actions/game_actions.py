"""The actions of the game itself: what each is called, its keys, and when it can be done."""

import sys
from functools import partial

from wotg_desktop.game.campaign import play_sessions, roster, scenes
from wotg_desktop.game.core import order
from wotg_desktop.game.fight import joining, rounds
from wotg_desktop.game.prompts.choices import TopicId
from wotg_desktop.game.rolling import attacks, checks, groups, roll_options, rolls
from wotg_desktop.models.questions import attacks as targeting
from wotg_desktop.models.questions import (
    contests,
    corrections,
    destiny,
    effects,
    evening,
    fight,
    kung_fu,
    new_combatant,
    notes,
    numbers,
    paper,
)
from wotg_desktop.models.questions import rolls as rolling
from wotg_desktop.models.store import Store
from wotg_desktop.rules.sheet import Side
from wotg_desktop.ui.actions.registry import Action, is_open

# A MacBook has no Delete key, so there the hints name the other.
_REMOVE_KEYS = ("Ctrl+Delete", "Ctrl+Backspace")[:: -1 if sys.platform == "darwin" else 1]


def someone(store: Store) -> str:
    return is_open(store) or ("" if store.selected else "Add a character first.")


def fighting(store: Store) -> str:
    return is_open(store) or ("" if store.state.fight else "There is no fight under way.")


def _in_fight(store: Store) -> str:
    if why := fighting(store) or someone(store):
        return why
    assert store.state.fight
    return "" if store.state.fight.place(store.actor.id) else f"{store.actor.name} is not in the fight."


def _foes_turn(store: Store) -> str:
    turn = store.state.characters.get(store.state.fight.turn or "") if store.state.fight else None
    return fighting(store) or (
        "" if turn and not turn.sheet.is_hero else "It is not the turn of one of the GM’s people."
    )


def in_roll(store: Store) -> str:
    return "" if store.state.task else "No roll is under way."


def _fallen(store: Store) -> str:
    roll = store.state.task.roll if store.state.task else None
    return in_roll(store) or (
        "" if roll and roll.rolled else "Roll the dice first: this comes after they fall."
    )


def _has_waiting(store: Store) -> str:
    return in_roll(store) or ("" if rolls.waiting_roll(store.state) else "No other roll can be taken up now.")


def _staged(store: Store, away: bool) -> str:
    if why := someone(store):
        return why
    fits = any(store.state.is_on_stage(who) != away for who in store.selection)
    return "" if fits else f"{store.actor.name} is already {'on' if away else 'off'} stage."


def _has_wave(store: Store) -> str:
    return is_open(store) or ("" if joining.next_wave(store.state) else "No wave is waiting in reserve.")


def _has_encounter(store: Store) -> str:
    return is_open(store) or ("" if store.state.encounters else "Prepare one under Campaign, Encounters.")


def _fold_plays(store: Store) -> None:
    hero = store.state.character(store.prompt.who or store.actor.id).sheet.is_hero
    setting = "hero_plays_open" if hero else "foe_plays_open"
    store.remember(**{setting: not getattr(store.settings, setting)})
    store.changed.emit()


def _show_bookkeeping(store: Store) -> None:
    store.remember(bookkeeping=not store.settings.bookkeeping)
    store.logged.emit(None)


GAME_ACTIONS = (
    Action(
        "bookkeeping", "Bookkeeping in the log", _show_bookkeeping, checked=lambda s: s.settings.bookkeeping
    ),
    Action("next_turn", "Next turn, or end the round", fight.next_turn, ("N",), someone),
    Action("play_turn", "Play the foe’s turn…", fight.play_turn, ("Shift+Z",), _foes_turn),
    Action("initiative", "Roll Initiative", fight.roll_initiative, ("I",), someone),
    Action("attack", "Attack…", targeting.attack, ("A",), someone),
    Action("damage", "Damage…", numbers.damage, ("D",), someone),
    Action("heal", "Heal…", numbers.heal, ("H",), someone),
    Action("chi", "Spend or regain chi…", numbers.chi, ("C",), someone),
    Action("effect", "Put on an effect…", effects.put_effect, ("E",), someone),
    Action("roll", "Roll a skill…", rolling.pick_skill, ("R",), someone),
    Action("technique", "Use a technique…", kung_fu.pick_technique, ("K",), someone),
    Action("note", "Write a note…", notes.write_note, ("T",)),
    Action("add_combatant", "Add a combatant…", new_combatant.add_combatant, ("Ctrl+Shift+A",)),
    Action("hold", "Hold the turn…", fight.hold, ("O",), _in_fight),
    Action("act_now", "Act now", fight.act_now, ("G",), fighting),
    Action("social_attack", "Social attack…", targeting.social_attack, ("Shift+A",), someone),
    Action("block", "Block someone…", rolling.block, ("B",), someone),
    Action("recover", "Recover chi", lambda s: checks.Recover(s.actor.id), ("Shift+R",), someone),
    Action("transfer", "Transfer chi…", numbers.transfer, ("Shift+C",), someone),
    Action("improvise", "Improvise with chi…", kung_fu.improvise, ("Shift+K",), someone),
    Action("wield", "Change weapon…", fight.wield, ("Shift+W",), someone),
    Action("end_effect", "End or change an effect…", effects.manage_effects, ("Shift+E",), someone),
    Action("joss", "Joss and Aura…", numbers.joss, ("Shift+J",), someone),
    Action("set_number", "Set a number…", numbers.any_number, ("Shift+S",), someone),
    Action(
        "dodge", "Dodge an attack on paper", partial(paper.defend_with, parry=False), ("Shift+D",), someone
    ),
    Action(
        "parry", "Parry an attack on paper", partial(paper.defend_with, parry=True), ("Shift+P",), someone
    ),
    Action("defend", "Defend against the GM’s attack…", paper.defend, ("Shift+V",), someone),
    Action("receive_chi", "Receive chi from a friend…", numbers.receive_chi, (), someone),
    Action("chi_menu", "Recover, give or receive chi…", numbers.chi_deeds, (), someone),
    Action("take_hit", "Take a hit", lambda s: attacks.TakeHit(s.actor.id), ("Shift+H",), someone),
    Action("critical_failure", "Critical failure…", destiny.critical_failure, (), someone),
    Action("award_destiny", "Award Destiny…", destiny.award, (), someone),
    Action(
        "set_initiative",
        "Set Initiative…",
        fight.set_initiative,
        ("Shift+I",),
        fighting,
    ),
    Action("move_up", "Move up the order", partial(fight.move, by=-1), ("Ctrl+Up",), _in_fight),
    Action("move_down", "Move down the order", partial(fight.move, by=1), ("Ctrl+Down",), _in_fight),
    Action("wait", "Wait for the next round", lambda s: order.WaitForNextRound(s.actor.id), (), _in_fight),
    Action("join", "Bring on stage", lambda s: joining.Join(s.selection), (), partial(_staged, away=True)),
    Action("leave", "Send off stage", lambda s: joining.Leave(s.selection), (), partial(_staged, away=False)),
    Action(
        "hide",
        "Hidden from the players",
        lambda s: joining.SetHidden(s.selection, not s.actor.vitals.hidden),
        ("Ctrl+Shift+H",),
        someone,
        lambda s: s.actor.vitals.hidden,
    ),
    Action("seen_as", "Seen under another name…", notes.seen_as, ("Shift+N",), someone),
    Action("dice", "Real dice or app dice…", fight.change_dice, (), someone),
    Action("side", "Change side…", fight.change_side, ("Shift+G",), someone),
    Action(
        "absent",
        "Absent tonight",
        lambda s: joining.SetAbsent(s.selection, not s.actor.vitals.absent),
        (),
        someone,
        lambda s: s.actor.vitals.absent,
    ),
    Action(
        "band",
        "Share one Initiative",
        fight.share_initiative,
        ("Shift+B",),
        someone,
        lambda s: bool(s.actor.vitals.band),
    ),
    Action(
        "all_heroes", "Select all heroes", partial(fight.select_side, side=Side.HERO), ("Shift+L",), someone
    ),
    Action("all_foes", "Select all foes", partial(fight.select_side, side=Side.FOE), ("Shift+O",), someone),
    Action("gather", "All defences at once", lambda s: groups.GatherDefences(), ("Shift+M",), in_roll),
    Action("next_wave", "Bring in the next wave", lambda s: joining.BringWave(), (), _has_wave),
    Action("start_encounter", "Start an encounter…", evening.pick_encounter, (), _has_encounter),
    Action("start_fight", "Start a fight", lambda s: rounds.StartFight(), (), someone),
    Action("end_round", "End the round now", lambda s: rounds.EndRound(), (), someone),
    Action("end_fight", "End fight", lambda s: rounds.EndFight(), (), fighting),
    Action("end_scene", "End scene", lambda s: scenes.EndScene()),
    Action("pass_days", "Pass days, to rest or travel…", evening.pass_days, ("Ctrl+Shift+D",)),
    Action("contests", "Contests: a chase, a debate, a clock…", contests.contests, ("Ctrl+Shift+T",)),
    Action("duel", "Social duel…", contests.duel, ("Ctrl+U",), someone),
    Action("distance", "Distance…", fight.set_distance, ("Ctrl+Shift+B",), someone),
    Action("start_session", "Start a play session", lambda s: play_sessions.StartSession()),
    Action("name_scene", "Name the scene…", partial(notes.rename, what="scene")),
    Action("name_campaign", "Rename the campaign…", partial(notes.rename, what="campaign")),
    Action("leave_note", "Leave a note for next time…", notes.leave_note),
    Action("correct", "Correct a log entry…", corrections.pick_entry, ("Ctrl+R",)),
    Action("go_to", "Go to a character…", fight.switch_character, ("Ctrl+G",), someone),
    Action("duplicate", "Duplicate", lambda s: roster.Duplicate(s.actor.id), ("Ctrl+D",), someone),
    Action("remove", "Remove from the campaign", lambda s: roster.Remove(s.selection), _REMOVE_KEYS, someone),
    Action(
        "remove_beaten",
        "Remove beaten foes",
        lambda s: roster.Remove(roster.beaten_foes(s.state)),
        (),
        lambda s: is_open(s) or ("" if roster.beaten_foes(s.state) else "No foe is down."),
    ),
    Action("wash", "Wash a die…", partial(rolling.move_die, move="wash"), ("W",), _fallen),
    Action("float", "Float a die…", partial(rolling.move_die, move="float"), ("F",), _fallen),
    Action("flow", "Flow a die…", partial(rolling.move_die, move="flow"), ("L",), _fallen),
    Action("choose_set", "Choose the set…", rolling.choose_set, ("S",), _fallen),
    Action("best_play", "Take the advisor’s play", rolling.best_play, ("P",), _fallen),
    Action("fold_plays", "Fold or unfold the River plays", _fold_plays, ("Shift+F",), someone),
    Action("xia", "Add a die with Xia Joss", lambda s: roll_options.BuyDie("xia"), ("X",), in_roll),
    Action("aura", "Add a die with Aura", lambda s: roll_options.BuyDie("aura"), ("U",), in_roll),
    Action("corrupt", "Take a die with Corrupt Joss…", rolling.corrupt, ("J",), in_roll),
    Action("reroll", "Reroll a die…", rolling.reroll_die, ("Shift+Q",), _fallen),
    Action("set_die", "Set a die’s face…", rolling.set_die, ("Shift+X",), _fallen),
    Action("modifier", "Add a modifier…", partial(rolling.open_topic, id=TopicId.MODIFIER), ("M",), in_roll),
    Action(
        "difficulty",
        "Difficulty or stunt…",
        partial(rolling.open_topic, id=TopicId.DIFFICULTY),
        ("V",),
        in_roll,
    ),
    Action("style", "Style roll", lambda s: roll_options.ToggleStyle(), ("Y",), in_roll),
    Action("zeros", "The called total was zeros", lambda s: roll_options.ToggleZeros(), ("Z",), in_roll),
    Action("app_dice", "Let the app roll, or roll afresh", lambda s: rolls.Throw(), ("Q",), in_roll),
    Action(
        "switch_roll", "Take up the waiting roll", lambda s: rolls.SwitchRoll(), ("Shift+U",), _has_waiting
    ),
    Action("abandon", "Abandon the roll", lambda s: rolls.Abandon(), ("Esc",), in_roll, typed=True),
)
