"""What is in force on a fighter shows in their row, the gravest first."""

from tests.support.cast import ASH, BRUTE, add, fight, technique
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.rules.kung_fu.styles import Style


def test_a_row_grows_to_name_it_all_with_the_time_left(desk):
    style = Style("Pine", 1, (technique("Long Stance", "1 Gold", "+5 armour for 3 rounds"),))
    effects = [PutEffect(("ash",), kind, offer=False) for kind in ("embarrassing", "downing", "stunning")]
    desk.open(
        add(ASH, styles=(style,)),
        add(BRUTE),
        *fight(ash=30, brute=20),
        UseTechnique("ash", "Long Stance"),
        *effects,
    )
    order = desk.window.table.combat.list
    tags = [tag.text for tag in order.order.row(0).tags]
    assert tags == ["Stunned · 2 rd", "Prone −5", "Embarrassed next rd", "Long Stance · 3 rd"]
    assert order.visualRect(order.order.index(0)).height() > order.visualRect(order.order.index(1)).height()
