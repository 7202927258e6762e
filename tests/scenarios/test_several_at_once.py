"""One check, one set of defences, one Initiative and one tag for several people."""

from tests.support.table import foe, hero
from wotg_desktop.game.campaign.roster import AddCharacter, AddTroop
from wotg_desktop.game.core.order import SetInitiative
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.notation.foe_line import read_foe
from wotg_desktop.rules.sheet import DiceMode


def party(desk, *others):
    sheets = [
        hero("Wen", dice=DiceMode.TOTALS),
        hero("Mei"),
        hero("Vu", dice=DiceMode.TOTALS),
        hero("Pei", dice=DiceMode.APP),
        *others,
    ]
    cast = [AddCharacter(fresh(sheet, sheet.name)) for sheet in sheets]
    return desk.open(
        *cast, StartFight(), *(SetInitiative(sheet.name, 40 - n) for n, sheet in enumerate(sheets))
    )


def test_a_partys_check_takes_few_keys_and_is_one_undo_step(desk):
    before = party(desk, foe("Ox")).state
    desk.presses = 0
    desk.press("Shift+L", "R")
    desk.type("aw18\n")
    assert desk.presses == 7
    desk.type("mei 559\n17\n20z\nwen 19\n")
    desk.press("Shift+Return")
    heading, wen, mei, vu, pei = desk.store.prompt.rows
    assert (wen, mei, vu[2:]) == (
        ("Wen", "called", "19", "Success by 1"),
        ("Mei", "9 5 5", "25", "Success by 7"),
        ("20", "Success by 2"),
    )
    assert (heading[2], pei[0], desk.who("Vu").vitals.xia_joss) == ("Total", "Pei", 1)
    desk.sees("Against Everyday 18", "Mei rolls Awareness: 25 against 18, success.")
    assert desk.restart().store.campaign.undo_label == "Awareness for 4 characters"
    desk.press("Ctrl+Z")
    assert desk.state == before


def test_the_difficulty_can_come_last_and_a_restart_keeps_what_was_called(desk):
    party(desk).press("Shift+L", "R")
    desk.type("lift\n30\n")
    desk.restart().press("Esc").type("v25\n")
    desk.click("Let the app roll the rest")
    assert desk.store.prompt.rows[1] == ("Wen", "called", "30", "Success by 5")


def test_defences_are_called_in_any_order_and_then_settled_in_turn(desk):
    party(desk, foe("Ox", dice=DiceMode.TOTALS)).press("Up", "A")
    desk.type("wen,mei,vu\n25\n")
    desk.click("All defences at once")
    desk.type("wen 30\nmei 999\n20\n\n")
    desk.sees("Ox misses Wen, 25 against 30.", "Ox misses Mei, 25 against 39.", "Ox hits Vu, 25 against 20.")
    assert desk.store.prompt.step == "Damage"


def test_a_name_in_the_box_starts_the_defences_in_any_order(desk):
    party(desk, foe("Ox", dice=DiceMode.TOTALS)).press("Up", "A").type("wen,mei,vu\n25\n")
    desk.line.field.setFocus()
    desk.type("vu 20\n").sees("Vu, Rolls Dodge", "Called 20")
    desk.type("30\n999\n\n").sees("Ox misses Wen, 25 against 30.", "Ox hits Vu, 25 against 20.")


def test_one_choice_attacks_all_foes(desk):
    party(desk, foe("Ox"), foe("Boar")).type("aall\n")
    assert desk.state.task.targets == ("Ox", "Boar")


def test_copies_share_one_initiative_and_act_one_after_another(desk):
    desk.open(AddCharacter(fresh(hero("Wen"), "Wen")), AddTroop(read_foe("Guard x3")), StartFight())
    desk.store.select([desk.who("Guard 2").id])
    draws = desk.state.counters.draws
    desk.press("Esc", "Shift+B").type("i\n")
    counts = {place.initiative for place in desk.state.fight.order if place.who != "Wen"}
    assert (len(counts), desk.state.counters.draws - draws) == (1, 3)
    desk.type(f"={counts.pop()}\n")
    assert [desk.state.character(place.who).name for place in desk.state.fight.order][1:] == [
        "Guard 1",
        "Guard 2",
        "Guard 3",
    ]


def test_initiative_is_set_for_everyone_selected_and_an_unknown_word_is_a_tag(desk):
    party(desk, foe("Ox"), foe("Boar")).press("Shift+O", "Shift+I")
    desk.type("7\neblessed 2\n")
    assert [desk.state.fight.place(who).initiative for who in ("Ox", "Boar")] == [7, 7]
    assert "Blessed · 2 rd" in desk.row("Boar")
    assert desk.state.conditions == ()
