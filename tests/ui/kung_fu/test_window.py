"""Editing styles and techniques, through the real window."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from tests.support.dialogs import AWKWARD, box, fill, rows
from tests.support.sheet_folk import MEI, cast
from wotg_desktop.game.campaign.roster import Remove
from wotg_desktop.rules.chi import Chi, Cost
from wotg_desktop.rules.kung_fu.abilities import Afflict, Area, Modify, Reply, When, Whom
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.skills import Colour
from wotg_desktop.ui.kung_fu.window import open_kung_fu

SNAP = Technique("Snap", 1, Cost(1, Colour.GOLD))
FAN = Style("Iron Fan", 2, (SNAP, Technique("Fold", 2, Cost(2, Colour.GOLD))), Colour.GOLD)


def styles(desk):
    return desk.state.characters["mei"].sheet.styles


def snap(desk):
    return styles(desk)[0].techniques[0]


def pick(desk, menu, choice):
    desk.click(menu)
    desk.choose(choice)


def editing(desk, *styles):
    desk.open(*cast(replace(MEI, styles=styles))).press("Ctrl+Shift+K")
    desk.activate(desk.dialog)
    return desk


@pytest.fixture
def fan(desk):
    """At the page of Snap."""
    editing(desk, FAN).click("Snap")
    return desk


@pytest.mark.parametrize("layout", ["F5", "F6"])
def test_the_sheets_list_opens_the_window_and_follows_it(desk, layout):
    desk.open(*cast(replace(MEI, styles=(FAN,)))).press(layout, "Ctrl+E")
    desk.click("Kung fu", within=desk.window.table.sheet)
    desk.click("Edit Fold")
    desk.activate(desk.dialog)
    desk.type("+10 parry")
    desk.press("Esc")
    assert (desk.dialog, styles(desk)[0].techniques[1].mechanics.lines) == (None, ["+10 parry"])
    desk.sees("+10 parry", within=desk.window.table.sheet)
    desk.click("Add a technique to Iron Fan")
    assert rows(desk, "Styles and techniques") == ["Iron Fan", "Snap", "Fold", "New technique"]


def test_a_style_and_its_techniques_by_keys_alone(desk):
    editing(desk).press("Space")
    desk.type(AWKWARD)
    desk.press("Tab", "3", "Tab", "Space", "Down", "Return")
    desk.activate(desk.dialog)
    desk.press("Tab")
    desk.type("Rare\tfan\t ")
    desk.press("Ctrl+N")
    desk.type("Snap\t2\t\t+10 strike")
    desk.press("Ctrl+N")
    desk.type("Fold\t\t2J/2S and 1 joss\t\t")
    desk.press("Space", "Down", "Down", "Down", "Return")
    desk.activate(desk.dialog)
    desk.press("Ctrl+PgUp")
    assert QApplication.focusWidget().text() == "Snap"
    (style,) = styles(desk.restart())
    assert (style.name, style.level, style.colour) == (AWKWARD, 3, Colour.JADE)
    assert (style.rarity, style.weapon, len(style.effects)) == ("Rare", "fan", 1)
    assert tuple(replace(each, clauses=()) for each in style.techniques) == (
        Technique("Snap", 2, Cost(2, Colour.JADE), "+10 strike", Mechanics((Modify(amount=Quantity(10)),))),
        Technique("Fold", 3, Cost(2, Colour.JADE, 0, (Chi(2, Colour.SILVER),), 1), "", Mechanics((Reply(),))),
    )


def test_abilities_show_before_the_typing_is_saved_and_undo_takes_it_all_back(fan):
    fill(fan, "Text", "+10 strike for the round")
    fan.sees("+10 Strike; for the round")
    assert (box(fan, "Rounds").text(), snap(fan)) == ("1", SNAP)
    fan.press("Tab")
    assert snap(fan).mechanics.lines == ["+10 Strike", "Lasts for the round"]
    fan.press("Ctrl+Z")
    assert (box(fan, "Text").toPlainText(), snap(fan)) == ("", SNAP)


def test_everything_is_built_and_removed_by_mouse(fan):
    pick(fan, "Add an ability", "A bonus")
    fill(fan, "Amount", "-1")
    for menu, choice in (("Amount from", "× Gold modifier"), ("To", "Damage"), ("For", "Attackers")):
        pick(fan, menu, choice)
    pick(fan, "Add an ability", "A named condition")
    fill(fan, "Name", "Burning")
    fill(fan, "For rounds", "3")
    pick(fan, "When", "On a critical")
    fill(fan, "Channel (upkeep)", "2 silver")
    fill(fan, "Rounds", "2")
    fan.click("Add a reminder")
    fan.type("Leap a wall\n")
    penalty = Modify(area=Area.DAMAGE, amount=Quantity(-1, Source.GOLD), whom=Whom.ATTACKER)
    burning = Afflict(name="Burning", rounds=Quantity(3), when=When.CRITICAL)
    assert snap(fan).mechanics == Mechanics(
        (penalty, burning), Lasts.ROUND, 2, Cost(2, Colour.SILVER), ("Leap a wall",)
    )
    fan.click("Remove ability 1")
    fan.click("Remove reminder 1")
    pick(fan, "Lasts", "The scene")
    assert snap(fan).mechanics == Mechanics((burning,), Lasts.SCENE)


def test_usual_costs_follow_level_and_colour_and_others_stay(fan):
    fan.click("Iron Fan")
    pick(fan, "Colour", "White")
    assert [str(each.cost) for each in styles(fan)[0].techniques] == ["1 White", "2 White"]
    fan.click("Edit Snap")
    fill(fan, "Cost", "3 any")
    fill(fan, "Level", "4")
    fan.click("Iron Fan")
    pick(fan, "Colour", "Jade")
    assert [str(each.cost) for each in styles(fan)[0].techniques] == ["3 Any", "2 White"]


def test_refused_text_is_kept_and_no_list_closes_up_under_it(fan):
    fan.click("Fold")
    fill(fan, "Cost", "two pears\t")
    fan.sees("“two pears” is not a cost")
    fan.click("Snap")
    fan.click("Remove the technique")
    fan.sees("First mend or clear Mei · Fold · Cost")
    fan.restart().press("Ctrl+Shift+K")
    fan.click("Fold")
    assert (box(fan, "Cost").text(), styles(fan)) == ("two pears", (FAN,))
    fan.click("Remove the technique")
    assert (styles(fan)[0].techniques, fan.store.autosave.drafts) == ((SNAP,), {})


def test_two_techniques_cannot_share_a_name(fan):
    fill(fan, "Technique name", "Fold\n")
    fan.sees("Mei already has a technique called Fold.")
    assert styles(fan) == (FAN,)


def test_it_follows_undo_and_closes_when_its_character_goes(fan):
    fan.click("Iron Fan")
    fan.click("Remove the style")
    fan.sees("No kung fu yet")
    fan.press("Ctrl+Z")
    assert rows(fan, "Styles and techniques") == ["Iron Fan", "Snap", "Fold"]
    fan.store.do(Remove(("mei",)))
    fan.settle()
    assert fan.dialog is None


def test_a_style_outside_the_campaign_is_edited_the_same_way(desk):
    class Shelf:
        key, in_campaign, styles = "shelf", False, (FAN,)

        def name(self, state):
            return "A shelf"

        def get(self, state):
            return self.styles

        def put(self, state, styles):
            self.styles = styles

    shelf, before = Shelf(), desk.open().state
    desk.activate(open_kung_fu(desk.window, desk.store, shelf))
    desk.click("Snap")
    fill(desk, "Text", "+10 strike")
    pick(desk, "Add an ability", "A Reply")
    fill(desk, "Technique name", "Crack")
    desk.press("Esc")
    first = shelf.styles[0].techniques[0]
    assert (first.name, first.mechanics.lines) == ("Crack", ["+10 Strike", "Reply after a defence"])
    assert (desk.state, desk.store.autosave.drafts) == (before, {})


def test_every_clause_has_yes_change_and_no(fan):
    text = "Silk hisses. +10 Strike. The fool falls down. Leap 10 yards. Costs a Joss."
    box(fan, "Text").insertPlainText(text)
    for words in (
        "Silk hisses. Only words",
        "Downing on a hit?",
        "A reminder: played by hand",
        "1 to confirm",
    ):
        assert words in " ".join(fan.text().split())  # Wherever it wraps.
    fan.click("Take that cost")
    assert (str(snap(fan).cost), str(snap(fan).mechanics)) == ("1 Gold + 1 Joss", "+10 Strike")
    fan.click("Yes: Silk hisses")
    fan.click("No: +10 Strike")
    fan.click("Change: The fool falls down")
    assert fan.find("Effect").accessibleDescription() == "Downing"
    pick(fan, "When", "On a critical")
    before = fan.state
    fan.click("Change: Leap 10 yards")
    assert fan.state == before
    fan.choose("A bonus, a penalty or dice")
    pick(fan, "To", "Mobility")
    assert snap(fan).mechanics.lines == ["Downing on a critical", "+5 Mobility"]
    assert snap(fan).mechanics.reminders == ("Silk hisses.",)
    fill(fan, "Text", f"{text} +5 parry\t")
    assert snap(fan.restart()).mechanics.lines == ["Downing on a critical", "+5 Mobility", "+5 parry"]
