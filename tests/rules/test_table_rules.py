from wotg_desktop.rules.health import WOUNDS, WoundLevel
from wotg_desktop.rules.table_rules import TableRules


def test_the_default_settings():
    table = TableRules()
    assert (table.must_take_best, table.weapon_on_top) == (False, False)
    assert (table.damage_dice, table.soak_dice) == ("set", "sum")


def test_the_wound_table_is_a_placeholder_until_edited_or_confirmed():
    assert TableRules().wounds_are_placeholder
    assert not TableRules(wounds_confirmed=True).wounds_are_placeholder
    assert not TableRules(wounds=(*WOUNDS[:4], WoundLevel("Broken", -20))).wounds_are_placeholder
