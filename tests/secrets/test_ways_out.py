"""Whatever leaves the app is the players' version, unless the GM asks for their own by name."""

import ast
import random
import re
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtGui import QAccessible, QGuiApplication

from tests.support.cast import add, fight
from tests.support.moves import Moves
from tests.support.table import foe, form, hero, knowing
from wotg_desktop.game.campaign import encounters, notes, play_sessions, roster, scenes
from wotg_desktop.game.campaign.days import PassDays
from wotg_desktop.game.character import effects
from wotg_desktop.game.character.distance import SetDistance
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.core import contests
from wotg_desktop.game.fight import joining
from wotg_desktop.game.fight.initiative import RollInitiative
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.rolling.checks import RollSkill
from wotg_desktop.game.rolling.rolls import Take, Throw
from wotg_desktop.game.state.campaign import Encounter, Note
from wotg_desktop.game.state.contests import Contest
from wotg_desktop.models import ways_out
from wotg_desktop.models.views.players_view import Onlooker
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.effects import Condition
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.abilities import Afflict, Area, Modify, When, Whom
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.notation.foe_line import Troop, read_foe
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Skill
from wotg_desktop.storage.characters.character_file import character_from_text, character_to_json
from wotg_desktop.storage.export.log_export import as_bbcode, as_markdown, as_text
from wotg_desktop.storage.export.recap import recap
from wotg_desktop.text.sheets import sheet_as_text
from wotg_desktop.ui.widgets.inputs import Switch

SOURCE = Path(__file__).parents[2] / "wotg_desktop"
APP = {"dice": DiceMode.APP}
SLOW = Modify(Area.SKILL, Quantity(-5), whom=Whom.TARGET, when=When.HIT, rounds=Quantity(3))
HEX = Modify(Area.SKILL, Quantity(-10), whom=Whom.TARGET, rounds=Quantity(3))
CURSE = Condition("SECRET curse", "", dict.fromkeys(Skill, -5), damage=1, ended_by=Skill.LIFT, difficulty=60)
LURKER = foe(
    "SECRET lurker",
    weapons=(Weapon("SECRET wire", strike=20),),
    styles=knowing(form("SECRET touch", SLOW, Afflict(name="SECRET venom")), form("SECRET hex", HEX)),
    **APP,
)
EVENING = (
    play_sessions.StartSession(),
    play_sessions.EditSession(1, "Tonight", "SECRET plan"),
    roster.AddCharacter(fresh(hero("Li", description="SECRET son", tags=("SECRET traitor",), **APP), "li")),
    roster.AddCharacter(fresh(hero("Wu", former_names=("SECRET name",), **APP), "wu")),
    roster.SetPrivateNotes("li", "SECRET debt"),
    roster.AddCharacter(
        fresh(foe("SECRET Gao", notes="SECRET", weapons=(Weapon("SECRET oar"),), **APP), "gao")
    ),
    joining.SetSeenAs("gao", "A boatman"),
    roster.AddCharacter(fresh(LURKER, "x")),
    joining.SetHidden(("x",), True),
    effects.PutCondition(("li", "gao"), CURSE, secret=True),
    effects.PutCondition(("wu",), Condition("Cough", "SECRET cause")),
    notes.SaveNote(Note("SECRET plot")),
    scenes.WriteNote("SECRET aside"),
    scenes.LeaveNote("SECRET next"),
    encounters.SaveEncounter(
        Encounter("SECRET ambush", ((Troop(LURKER, person="x"), Troop(foe("Gao"), person="gao")),), "SECRET"),
        "e",
    ),
    encounters.StartEncounter("e"),
    contests.SaveContest(Contest("SECRET clock", 3, ticks=True, secret=True)),
    contests.SaveContest(Contest("SECRET race", 9, ("us", "SECRET rival"), secret=True)),
    contests.StartDuel("li", "x", 2),
    contests.StartDuel("gao", "wu", 2),
    effects.PutCondition(("wu",), Condition("SECRET rot", days=3), secret=True),
    SetDistance(("x", "gao"), 30),
    RollInitiative(),
    UseTechnique("x", "SECRET hex", targets=("wu",)),
    UseTechnique("x", "SECRET touch"),
)


def every_way_out(store, onlooker, audience=ways_out.PLAYERS):
    ways = [
        lambda: ways_out.roll(store, audience),
        lambda: recap(ways_out.log(store, audience), 1),
        lambda: msgspec.json.encode(ways_out.log(store, audience).state).decode(),
        lambda: repr(list(ways_out.log(store, audience).newest_first)),
        lambda: repr(onlooker.look([each.event for each in store.campaign.latest_entries])),
        *(
            lambda write=write: write(ways_out.log(store, audience))
            for write in (as_markdown, as_text, as_bbcode)
        ),
    ]
    for who in store.state.characters:
        ways += [
            lambda who=who: ways_out.status(store, who, audience),
            lambda who=who: sheet_as_text(ways_out.character(store, who, audience)),
            lambda who=who: character_to_json(ways_out.character(store, who, audience)).decode(),
        ]
    for way in ways:
        with suppress(Refusal):
            yield way()


@pytest.mark.parametrize("seed", range(6))
def test_for_any_evening_no_way_out_holds_a_secret(desk, seed):
    store, chance = desk.open(*EVENING, seed=str(seed)).store, random.Random(seed)
    onlooker = Onlooker(store.campaign)
    assert all("SECRET" in each for each in list(every_way_out(store, onlooker, ways_out.GM))[-3:])
    for step in range(70):
        attack = Attack(
            *chance.choice([("x", ("li",)), ("li", ("gao",)), ("gao", ("wu",)), ("wu", ("x", "gao"))])
        )
        attack = replace(attack, skill=chance.choice([None, Skill.PERSUADE]))
        late = {66: PassDays(2), 68: PassDays(2), 69: play_sessions.EndSession({}, True)}.get(step)
        with suppress(Refusal):
            store.dispatch(late or (Moves(chance, store.state, []).from_prompt() if step % 10 else attack))
        for text in every_way_out(store, onlooker):
            assert "SECRET" not in text, text[max(text.index("SECRET") - 200, 0) :][:400]


# What may write to the clipboard or to a file, and why that needs no players' version.
UNFILTERED = {
    "models/ways_out.py": "It is the way out",
    "ui/widgets/copying.py": "Text that the GM selected",
    "ui/canvas/canvas.py": "Text that the GM selected",
    "ui/dialogs/drafts.py": "What they typed themselves",
    "ui/printing/output.py": "It writes the character that it is given",
    "storage/user/json_files.py": "The app's own files",
    "storage/user/library.py": "The GM's library",
    "cli/convert.py": "Its flags name the audience",
}


def test_nothing_leaves_but_through_the_one_function():
    for path in SOURCE.rglob("*.py"):
        source, name = path.read_text(encoding="utf-8"), path.relative_to(SOURCE).as_posix()
        used = {
            ast.unparse(n) for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Attribute | ast.Name)
        }
        copies = any(each.endswith(("clipboard().setText", "setMimeData")) for each in used)
        writes = used & {"write_file", "write_pdf", "print_sheet"} or any(
            ".write_" in each and each.endswith(("_text", "_bytes")) for each in used
        )
        assert not copies or name in UNFILTERED, name
        assert (
            not writes or name in UNFILTERED or "ways_out" in used or name.startswith("storage/campaign")
        ), name
        assert bool(re.search(r"\bVersion\(", source)) <= (name == "storage/export/version.py"), name


def copied():
    return QGuiApplication.clipboard().text()


def test_a_hidden_foes_roll_is_copied_only_as_the_gms_version(desk):
    desk.open(*EVENING, Attack("x", ("li",)), Throw((1, 2, 3)))
    QGuiApplication.clipboard().clear()
    desk.press("Ctrl+C").sees("The players see nothing of this roll")
    assert not copied()
    desk.press("Ctrl+Shift+G").click("Copy the roll")
    assert "SECRET wire +20" in copied()


def test_a_secret_effect_counts_in_a_roll_and_is_not_named(desk):
    desk.open(add(hero("Li"))).type("ecursed -5 secret\n")
    assert "Cursed −5 · secret" in desk.row("Li")
    for command in (RollSkill(desk.who("Li").id, Skill.LIFT), Throw((5, 5, 1)), Take()):
        desk.store.dispatch(command)
    desk.press("Ctrl+C")
    assert "Lift: 20" in copied() and "Cursed" not in copied()
    desk.press("Shift+E").click("Show it to the players")
    desk.press("Shift+Y")
    assert "Cursed" in copied()


def test_someone_is_seen_under_another_name_until_revealed(desk):
    desk.open(add(hero("Li")), add(foe("Gao")), *fight(li=10, gao=20)).press("Shift+N")
    desk.type("A boatman\nd5\n")
    assert "seen as “A boatman”" in desk.row("Gao")
    seen = Onlooker(desk.store.campaign).look()
    assert (seen.fighters[0].name, seen.lines[-1]) == ("A boatman", "A boatman takes damage.")
    desk.press("Shift+N").click("Reveal Gao")
    assert Onlooker(desk.store.campaign).look().lines[-1] == "A boatman turns out to be Gao."


@pytest.mark.parametrize("scene", ["", "The roof"])
def test_an_encounters_title_is_the_gms_own(desk, scene):
    plan = Encounter("Assassins on the roof", ((read_foe("Assassin x2 hidden"),),), scene=scene)
    desk.open(add(hero("Li")), encounters.SaveEncounter(plan, "e"), encounters.StartEncounter("e"))
    assert Onlooker(desk.store.campaign).look().title == (scene or "Test")
    assert "Assassin" not in recap(ways_out.log(desk.store), 0)


def test_an_edited_recap_waits_for_the_gm_once_a_note_is_taken_back(desk):
    written = (
        scenes.WriteNote("The Abbot lied.", shared=True),
        play_sessions.EditRecap(1, "Our Abbot was lying."),
    )
    store = desk.open(play_sessions.StartSession(), *written).store
    store.dispatch(notes.ShareNote(store.campaign.log()[0].event, False))
    desk.press("F4").click("Copy recap")
    desk.sees("your edit is set aside")
    assert "Abbot" not in copied() and store.state.sessions[0].recap == "Our Abbot was lying."
    store.dispatch(play_sessions.EditRecap(1, "All was calm.", checked=True))
    desk.click("Copy recap")
    assert copied() == "All was calm."


def test_a_screen_readers_toggle_works_a_switch(desk):
    desk.open().press("Ctrl+T")
    switch, before = (
        next(each for each in desk.dialog.findChildren(Switch) if each.isVisible()),
        desk.state.table,
    )
    QAccessible.queryAccessibleInterface(switch).actionInterface().doAction("Toggle")
    assert desk.state.table != before


def test_saving_a_copy_says_what_it_holds_and_offers_the_export(desk):
    desk.open(add(hero("Li"))).press("Ctrl+Shift+S").sees("With every secret", "Export Li")


def test_nobody_is_called_by_a_name_that_is_copied_for_a_chat(desk):
    sheet = hero("@everyone", notes="ask @here, or li@example.org")
    desk.open(add(sheet)).press("Ctrl+Shift+C")
    assert "@everyone" not in copied() and "@here" not in copied() and "li@example.org" in copied()
    pasted = character_from_text(copied()).character.sheet
    assert (pasted.name, pasted.notes) == (sheet.name, sheet.notes)
