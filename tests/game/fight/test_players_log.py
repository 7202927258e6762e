"""No secret reaches the players, on their screen or in an export."""

import random
from contextlib import suppress
from functools import partial

import pytest

from tests.support.any_kung_fu import any_style
from tests.support.moves import CAST, Moves
from tests.support.table import foe, hero
from tests.support.versions import version
from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.encounters import SaveEncounter, StartEncounter
from wotg_desktop.game.campaign.notes import SaveNote
from wotg_desktop.game.campaign.play_sessions import EditSession, StartSession
from wotg_desktop.game.campaign.reimport import UpdateCharacter
from wotg_desktop.game.campaign.roster import AddCharacter, AddTroop, Duplicate, EditSheet, Remove, SetSide
from wotg_desktop.game.campaign.scenes import LeaveNote, WriteNote
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.compound import Together
from wotg_desktop.game.core.order import HoldTurn
from wotg_desktop.game.fight.initiative import RollInitiative, RollOwnInitiative
from wotg_desktop.game.fight.joining import BringWave, Join, Leave, SetHidden
from wotg_desktop.game.fight.rounds import EndFight, NextTurn, StartFight
from wotg_desktop.game.rolling.checks import RollSkill
from wotg_desktop.game.state.campaign import Encounter, Note
from wotg_desktop.models.views.log_search import LogSearch
from wotg_desktop.models.views.players_view import Onlooker
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.notation.foe_line import Troop, read_foe
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode, Sheet, Side
from wotg_desktop.rules.skills import Skill
from wotg_desktop.session import Session
from wotg_desktop.storage.disk.folders import user_folders
from wotg_desktop.storage.export.log_export import as_bbcode, as_markdown, as_text
from wotg_desktop.storage.export.recap import built_recap

LI = AddCharacter(fresh(hero("Li", dice=DiceMode.APP), "Li"))
ASSASSIN = foe("Assassin", dice=DiceMode.APP)
ADD = AddCharacter(fresh(ASSASSIN, "x"))
HIDE = SetHidden(("x",), True)
GATE = SaveEncounter(Encounter("Gate", ((Troop(foe("Ox")),), (Troop(ASSASSIN),))), "gate")

REVEALING = (SetHidden, Join, BringWave, RollOwnInitiative, EditSheet, UpdateCharacter, Together)


class Evening:
    def __init__(self, path, *setup):
        self.session = Session.create(path / "evening.wotg", user_folders(), "Evening", setup=setup, seed="1")
        self.onlooker = Onlooker(self.session)
        self.screens = []

    def do(self, *commands):
        for command in commands:
            self.session.dispatch(command)
            self.screens.append(
                repr(self.onlooker.look([each.event for each in self.session.latest_entries]))
            )
        return self

    def named(self, start):
        return next(each for each in self.session.state.characters.values() if each.name.startswith(start))

    def shown(self):
        """The screen, kept open and opened afresh, and each kind of export."""
        session = self.session
        whole, searched = session.log(limit=None), list(LogSearch(players=True).entries(session))
        exports = [
            as_markdown(version(whole, session.state, players=True)),
            as_text(version(searched, players=True)),
            as_bbcode(version(searched, players=True)),
            *(built_recap(version(whole, session.state), n) for n in range(len(session.state.sessions) + 1)),
        ]
        return "\n".join([*self.screens[-1:], repr(Onlooker(session).look()), *exports])


@pytest.mark.parametrize(
    "commands",
    [
        (StartFight(), ADD, HIDE),
        (RollInitiative(), ADD, HIDE, Remove(("x",))),
        (ADD, RollInitiative(), HIDE, EndFight()),
        (
            RollInitiative(),
            AddCharacter(fresh(Sheet("New hero"), "x")),
            EditSheet("x", Sheet("Assassin")),
            EditSheet("x", ASSASSIN),
            HIDE,
        ),
        (AddCharacter(fresh(Sheet("Assassin"), "x")), EditSheet("x", ASSASSIN), Leave(("x",))),
        (ADD, Leave(("x",)), RollInitiative(), Duplicate("x")),
        (ADD, Leave(("x",)), DealDamage(("x",), 20), RollSkill("x", Skill.LIFT)),
    ],
)
def test_someone_put_out_of_sight_before_any_deed_leaves_no_trace(tmp_path, commands):
    assert "Assassin" not in Evening(tmp_path, LI).do(*commands).shown()


def test_a_reserve_stays_secret_when_brought_back_or_stood_down(tmp_path):
    evening = Evening(tmp_path, LI, GATE).do(StartEncounter("gate"))
    reserve = evening.named("Assassin")
    evening.do(Remove((reserve.id,)), AddCharacter(reserve), EndFight(), StartEncounter("gate"))
    assert "Assassin" not in evening.do(DealDamage((reserve.id,), 20)).shown()


def test_what_someone_did_in_sight_stays_and_a_later_reveal_brings_back_nothing_early(tmp_path):
    evening = Evening(tmp_path, LI).do(RollInitiative(), ADD, DealDamage(("x",), 20), HIDE)
    assert "Assassin joins the fight." in evening.shown() and "Assassin takes damage" in evening.shown()
    (tmp_path / "b").mkdir()
    evening = Evening(tmp_path / "b", LI).do(RollInitiative(), ADD, HIDE, SetHidden(("x",), False))
    assert "joins" not in evening.shown() and "Assassin appears." in evening.shown()


@pytest.mark.parametrize(
    "line",
    [
        "Assassin (Hidden)",
        "Assassin, Hidden",
        "Assassin [HIDDEN]",
        "Assassin - Hidden",
        "Assassin Hidden",
        "Assassin x1 Hidden",
    ],
)
def test_hidden_is_read_however_it_is_set_apart(line):
    troop = read_foe(line)
    assert (troop.sheet.name, troop.hidden) == ("Assassin", True)


@pytest.mark.parametrize("seed", range(8))
def test_for_any_evening_nobody_unrevealed_and_no_note_of_the_gms_is_shown(tmp_path, seed):
    chance = random.Random(seed)
    secret = foe("Zqx", dice=DiceMode.APP, styles=(any_style(chance, 4),))
    lair = SaveEncounter(Encounter("Zqx", ((Troop(foe("Ox")),), (Troop(secret, 2),)), "Zqx"), "lair")
    evening = Evening(
        tmp_path, *CAST, lair, StartEncounter("lair"), AddTroop(Troop(secret, hidden=True)), StartSession()
    )
    session = evening.session

    def in_sight(state):
        return any("Zqx" in each.name and not each.is_out_of_sight for each in state.characters.values())

    def calls_for(command, name):
        waves = session.state.encounters[command.id].waves if isinstance(command, StartEncounter) else [()]
        return any(name in session.state.character(line.person).name for line in waves[0] if line.person)

    for step in range(160):
        moves = Moves(chance, session.state, [])
        late = AddCharacter(fresh(secret, f"late {step}"))
        command = chance.choice(
            (
                *[moves.any] * 8,
                *[moves.from_prompt] * 8,
                partial(
                    chance.choice,
                    (WriteNote("Zqx"), LeaveNote("Zqx"), EditSession(1, "", "Zqx"), HoldTurn("Li", "Zqx")),
                ),
                partial(SaveNote, Note("Zqx", "Zqx")),
                partial(AddTroop, Troop(secret), away=True),
                partial(Together, (late, SetHidden((f"late {step}",), True))),
                partial(chance.choice, [*map(AddCharacter, session.removed()), NextTurn()]),
            )
        )
        with suppress(Refusal):
            command = command()
            after = apply(session.state, command).state
            # Only a command that asks for it may bring one of them into sight.
            if in_sight(after) or (isinstance(command, Together) and command.commands[:1] != (late,)):
                made_a_hero = isinstance(command, SetSide) and command.side is Side.HERO
                assert isinstance(command, REVEALING) or made_a_hero or calls_for(command, "Zqx"), command
            else:
                evening.do(command)
    assert "Zqx" not in "\n".join([*evening.screens, evening.shown()])
    session.close()
