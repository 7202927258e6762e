"""Contrast, fit, accessible names, and names that look like markup."""

import gc
from itertools import combinations, product

import pytest
import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QApplication, QLabel, QScrollArea, QWidget

from tests.support.cast import ASH, BRUTE, KUNG_FU, add, fight, foes
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.fight.initiative import RollInitiative
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.skills import Colour
from wotg_desktop.ui.style.theme import DARK, HIGH_DARK, HIGH_LIGHT, LIGHT, high_contrast_tokens

INKS = ("text", "muted", "accent", "danger", "warning", *Colour)
LONG = "Grandmother Ninth Thunder of the Far Marsh"


def contrast(one, other):
    def luminance(colour):
        channels = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
        ]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]

    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize(
    "tokens", [DARK, LIGHT, HIGH_DARK, HIGH_LIGHT], ids=["dark", "light", "black", "white"]
)
def test_text_contrast_is_at_least_four_and_a_half(tokens):
    pairs = [*product(INKS, ("window", "panel", "card", "raised")), *product(("text", "muted"), ("water",))]
    pairs += [("on_accent", "accent"), ("on_die", "die"), ("on_die", "taken")]
    pairs += product(("on_seal",), ("hero", "ally", "foe", "neither"))
    ratios = {pair: contrast(*(getattr(tokens, token) for token in pair)) for pair in pairs}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}


def test_high_contrast_follows_the_systems_own_colours():
    systems = (QPalette(QColor(colour), QColor(colour)) for colour in ("#fffaef", "#202020"))
    assert [*map(high_contrast_tokens, systems)] == [HIGH_LIGHT, HIGH_DARK]


def faults(window):
    """Controls that stick out of their parent, overlap, need sideways scrolling or have no name."""
    found = []
    for parent in (window, *window.findChildren(QWidget)):
        children = [
            c for c in parent.children() if isinstance(c, QWidget) and c.isVisible() and not c.isWindow()
        ]
        scrolls = isinstance(parent.parent(), QAbstractScrollArea)
        for child in children:
            name = f"{type(child).__name__} “{child.accessibleName()}”"
            if not scrolls and not parent.rect().contains(child.geometry()) and not child.size().isEmpty():
                found.append(f"{name} is clipped")
            if isinstance(child, QScrollArea) and child.horizontalScrollBar().maximum():
                found.append(f"{name} is too wide")
            if child.focusPolicy() & Qt.FocusPolicy.TabFocus and not child.accessibleName():
                found.append(f"{name} has no name")
        controls = [c for c in children if isinstance(c, QAbstractButton | QLabel)]
        found += [
            f"{a.text()} overlaps {b.text()}"
            for a, b in combinations(controls, 2)
            if a.geometry().intersects(b.geometry())
        ]
    return found


@pytest.mark.parametrize(
    ("width", "height", "scale"),
    [(1366, 700, 100), (960, 1040, 100), (1280, 640, 100), (1280, 640, 150), (2560, 1440, 100)],
)
@pytest.mark.parametrize("layout", ["F5", "F6"])
def test_nothing_is_clipped_or_unnamed(desk, width, height, scale, layout):
    desk.window.restyle(text_scale=scale)
    desk.window.resize(width, height)
    desk.settle()
    assert faults(desk.window) == []
    desk.open()
    assert faults(desk.window) == []
    heroes = add(ASH, LONG, styles=KUNG_FU), add(BRUTE, "李偉大俠")
    effects = [
        PutEffect((LONG.lower(),), kind, offer=False) for kind in ("downing", "stunning", "maiming_arm")
    ]
    desk.open(*heroes, foes("Guard x28"), RollInitiative(), *effects).press(layout)
    for keys in ("=99\n=1\n", "a", "李\n", "5571\n", "m", "5\n\n", "=10\n=30\n", "0\n"):
        desk.type(keys)
        assert (desk.window.width(), desk.window.height()) == (width, height)
        assert faults(desk.window) == [], keys


def test_tab_goes_round_every_panel_from_left_to_right(desk):
    table, panels = desk.demo().window.table, []
    for _ in range(110):
        desk.press("Tab")
        inside = [
            name
            for name in ("combat", "river", "sheet")
            if getattr(table, name).isAncestorOf(QApplication.focusWidget())
        ]
        panels += inside if inside != panels[-1:] else []
    assert panels[:4] == ["combat", "river", "sheet", "combat"]


@pytest.mark.parametrize("name", ['<b>Li</b> & "Wu"', "../con", "[url]", "李偉"])
def test_a_name_stays_text_in_labels_tooltips_and_menus(desk, name):
    desk.open(
        add(ASH, name, weapons=(Weapon(name, 0, 5),)),
        add(BRUTE),
        *fight(**{name.lower(): 30, "brute": 2}),
        name=name,
    )
    assert desk.store.session.path.parent == desk.store.folders.campaigns
    desk.type("a\n")
    desk.sees(f"{name} attacks Brute", f"{name} +5")
    for widget in desk.window.findChildren(QWidget):
        if isinstance(widget, QLabel):
            assert widget.textFormat() == Qt.TextFormat.PlainText
        if isinstance(widget, QAbstractButton):
            assert widget.shortcut().isEmpty()
        if (
            "Wu" in widget.toolTip()
            and "Wu Wei" not in widget.toolTip()
            and "campaigns" not in widget.toolTip()
        ):
            assert name in QTextDocumentFragment.fromHtml(widget.toolTip()).toPlainText()
    menu = desk.window.menuBar().actions()[1].menu()
    menu.aboutToShow.emit()
    assert menu.actions()[0].text().startswith(f"Undo: {name.replace('&', '&&')} attacks")


def test_the_theme_is_remembered(desk):
    desk.demo().menu("View", "Light theme")
    corner = desk.restart().window.grab().toImage().pixelColor(2, 300)
    assert corner == QColor(LIGHT.window)
    desk.menu("View", "Dark theme")
    assert desk.window.grab().toImage().pixelColor(2, 300) == QColor(DARK.window)


def test_a_change_of_look_leaves_the_sheet_at_its_page(desk):
    desk.demo().click("Gear")
    desk.menu("View", "Light theme")
    desk.press("Ctrl+-")
    desk.sees("Bare hands")


def test_dialogs_still_open_after_earlier_ones_are_collected(desk):
    desk.demo()
    for _ in range(3):
        desk.press("Ctrl+L")
        desk.dialog.reject()
        desk.activate(desk.window)
        gc.collect()
    assert "parent" not in shiboken6.dump(QApplication.primaryScreen())


def test_with_large_text_the_round_stays_whole_and_fallen_dice_and_their_river_are_in_sight(desk):
    desk.window.restyle(text_scale=150)
    desk.window.resize(1280, 640)
    desk.demo().type("a\n55997\n")
    dice, heading = desk.window.table.river.roll.dice, desk.find("Round 2", QLabel)
    assert dice.visibleRegion().boundingRect() == dice.rect()
    assert heading.width() >= heading.sizeHint().width()
