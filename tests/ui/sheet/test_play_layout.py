"""A player's own window, with a full character."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.support.cast import ASH, KUNG_FU, add
from tests.support.full_hero import WHO, YUELAN, in_mid_fight
from tests.support.sheet_folk import MEI, cast, technique
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.character.vitals import DealDamage, Wield
from wotg_desktop.models.views import glossary
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import KINDS
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Colour
from wotg_desktop.ui.style.theme import look

STEP, REST = (technique(name, 1, Cost(1), "+5 Dodge.") for name in ("Step", "Rest"))


@pytest.fixture
def player(desk):
    return desk.open(*in_mid_fight(), solo=True)


def in_sight(desk, name):
    button = desk.find(name, QAbstractButton)
    viewport = button.parentWidget().parentWidget()
    return viewport.rect().contains(button.rect().translated(button.mapTo(viewport, QPoint())))


def said(desk, name):
    return desk.find(name, QAbstractButton).accessibleDescription()


@pytest.mark.parametrize("size", [(1366, 700), (960, 1040), (2560, 1440)])
def test_twelve_techniques_are_in_sight_at_once(player, size):
    player.window.resize(*size)
    player.settle()
    assert (player.window.width(), player.window.height()) == size
    assert [each.name for each in YUELAN.techniques if not in_sight(player, f"Use {each.name}")] == []


@pytest.mark.parametrize(
    ("size", "scale"), [((1366, 700), 100), ((960, 1040), 100), ((1280, 640), 100), ((1280, 640), 150)]
)
def test_health_chi_and_what_is_in_force_never_scroll_away(player, size, scale):
    player.window.restyle(text_scale=scale)
    player.window.resize(*size)
    player.settle()
    player.click("Story")
    player.find("Character sheet").reveal(player.find("Edit the story"))
    names = ("Health", "Silver chi", "Aura", "Corrupt Joss", "End Low Mist", "End Mirror Mind", "+ Effect")
    assert [name for name in names if not in_sight(player, name)] == []


def test_a_technique_opens_by_key_and_says_what_it_lacks(player):
    sheet = player.window.table.sheet
    assert "Level 4" not in player.text(sheet)
    player.sees("Needs 1 more Joss", "Needs 1 more Jade", within=sheet)
    player.find("Read Spring Returns").setFocus()
    player.press("Return")
    player.sees("Level 4 · 2 Jade + 2 Silver + 1 Joss", within=sheet)


def test_techniques_that_help_now_stand_out(player):
    assert "helps" not in said(player, "Read Stone Sinks")
    player.press("Shift+D")
    assert ["helps" in said(player, f"Read {name}") for name in ("Stone Sinks", "First Wisp")] == [
        True,
        False,
    ]


def test_aura_joss_and_the_river_explain_themselves(player):
    words = {"Aura": glossary.AURA, "Xia Joss": glossary.XIA_JOSS, "River": glossary.RIVER}
    for name, sentence in (words | {"Corrupt Joss": glossary.CORRUPT_JOSS}).items():
        assert sentence in player.find(name, QAbstractButton).spot.tip
        player.click(name)
        player.sees(sentence)
        player.press("Esc")


def test_the_placeholder_is_said_once_and_then_only_marked(player):
    player.sees("These penalties are placeholders")
    player.restart()
    assert "These penalties are placeholders" not in player.text()
    assert "placeholders" in player.find("About these penalties").spot.tip


def test_damage_past_the_last_level_shows(player):
    player.store.dispatch(DealDamage((WHO,), 55))
    player.sees("Dying (5 over)")


def test_the_status_is_three_lines(player):
    player.click("Copy my status")
    assert QApplication.clipboard().text().splitlines() == [
        "Shen Yuelan: Bruised 50/75 (Athletics −5, Silver not regained)",
        "Jade 2/2, Crimson 3/3, Gold 1/2, White 4/4, Silver 2/3 · Aura 2/2 · Xia Joss 0, Corrupt Joss 0"
        " · River empty",
        "In force: Prone −5 · Low Mist (this round) · Mirror Mind (the scene)",
    ]


def test_the_menus_are_a_players(player):
    assert "Fight" not in [each.text() for each in player.window.menuBar().actions()]
    player.press("F5")
    assert "Fight" in [each.text() for each in player.window.menuBar().actions()]


def test_the_name_switches_characters_and_each_has_its_own_log(desk):
    desk.open(*cast(YUELAN, MEI), DealDamage((WHO,), 7), DealDamage(("mei",), 3), solo=True)
    log = desk.find("Log", kind=type(desk.window.table.river.log.list))
    desk.type("tThe ferry sank\n")
    desk.sees("takes 7 damage", "The ferry sank", within=log.parent())
    assert "takes 3 damage" not in desk.text(log.parent())
    desk.click("Switch character")
    desk.click("Mei")
    assert [each in desk.text(log.parent()) for each in ("takes 3", "takes 7", "ferry")] == [
        True,
        False,
        False,
    ]


def test_switching_characters_leaves_the_editor(desk):
    desk.open(*cast(YUELAN, MEI), solo=True).press("Ctrl+E")
    desk.type("Orchid")
    desk.click("Switch character")
    desk.click("Mei")
    assert (desk.window.table.sheet.editing, desk.state.characters[WHO].name) == (False, "Orchid")


def test_chi_goes_to_and_comes_from_a_friend_on_paper(player):
    player.click("Chi")
    player.click("Receive")
    player.type("2\n")
    player.press("Shift+C")
    player.type("1")
    player.click("Give 1 White")
    chi = player.who("Shen Yuelan").chi
    assert (chi[Colour.JADE], chi[Colour.WHITE]) == (4, 3)
    player.sees("receives 2 Jade chi from a friend", "gives 1 White chi to a friend")


def test_the_gms_attack_comes_first_and_a_critical_hit_leads_to_its_effect(player):
    player.click("Defend")
    player.type("41")
    player.click("Dodge against 41")
    player.sees("needs 42")
    player.type("v44\n=20\n30\n")
    player.type("12\n")
    assert player.state.task is None
    player.sees("44 against 20", "Which effect")
    player.click("Stunning")
    assert player.who("Shen Yuelan").effect("stunning")


def test_a_crowd_of_effects_gives_way_to_a_list_of_them_all(player):
    for kind in KINDS:
        player.store.dispatch(PutEffect((WHO,), kind, offer=False))
    player.window.restyle(text_scale=150)
    player.settle()
    panel = player.find("Health and chi")
    assert panel.height() <= panel.room
    player.click("All that is in force")
    player.click("Mirror Mind")
    assert [each.name for each in player.who("Shen Yuelan").vitals.boosts] == ["Low Mist"]


def test_summaries_take_a_second_line_only_when_there_is_room(desk):
    wordy = technique("Beak Finds the Fish Beneath the Ice", 1, Cost(1), "+10 Strike. +5 damage.")
    desk.open(*cast(Sheet("Tess", styles=(Style("Heron", 1, (wordy, STEP, REST)),))), solo=True)
    assert str(wordy.mechanics) in desk.find("Character sheet").accessibleDescription()
    heights = [desk.find(f"Read {each.name}").height() for each in (wordy, STEP)]
    assert heights[0] > heights[1]
    many = tuple(replace(wordy, name=f"{wordy.name} {number}") for number in range(20))
    desk.open(*cast(Sheet("Tess", styles=(Style("Heron", 1, many),))), solo=True)
    assert desk.find(f"Read {many[0].name}").height() == heights[1]


def test_a_name_breaks_at_a_space_and_not_inside_its_chinese(desk):
    desk.open(*cast(Sheet("Murong Qiuyue 慕容秋月")), solo=True)
    assert "慕容秋月" in desk.find("Health and chi").accessibleDescription()


def test_a_player_is_not_offered_the_gms_sessions(player):
    assert "Start a session" not in player.text()
    player.press("F5")
    player.sees("Start a session")


def test_a_large_window_draws_everything_larger_and_the_gm_sees_the_whole_sheet(player):
    player.press("Ctrl+E")
    player.window.resize(2560, 1400)
    player.settle()
    assert (look.scale, player.store.settings.text_scale, player.window.sheet.editing) == (1.3, 100, True)
    player.press("F5")
    player.sees("Roll Melee", "Use Low Mist", "Quilted robe", "Benevolence")
    player.window.resize(1920, 1040)
    player.settle()
    assert look.scale == 1


def test_skills_follow_the_weapon_and_their_tips_follow_the_effects(desk):
    desk.open(*cast(YUELAN), solo=True)
    assert "in hand" in said(desk, "Roll Melee")
    desk.store.dispatch(PutEffect((WHO,), "downing", offer=False))
    assert "Prone" in desk.find("Roll Melee").spot.tip()
    desk.store.dispatch(Wield(WHO, "Needles"))
    assert "in hand" not in said(desk, "Roll Melee")


def test_an_open_technique_that_was_just_paid_for_says_that_it_is_in_force(desk):
    desk.open(add(ASH, styles=KUNG_FU), solo=True).click("Read Keen Edge")
    desk.press("K").type("keen\n")
    page = desk.find("Character sheet").accessibleDescription().splitlines()
    after = page[page.index("Keen Edge") + 1]
    assert after == "In force" and "Needs 1 more Crimson" not in page
