"""A version 2 campaign that was saved in mid-roll, with gifts being kept up."""

import shutil

from tests.formats.samples import SAMPLES
from tests.support.table import Table
from wotg_desktop.game.character.techniques import EndBoost, UseTechnique
from wotg_desktop.game.fight.channelling import KeepUp
from wotg_desktop.game.fight.rounds import EndRound
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.rolling.rolls import Take
from wotg_desktop.rules.skills import Skill


def test_its_copies_of_a_gift_become_one_record_and_its_techniques_are_mended(tmp_path, reopen):
    table = Table()
    table.state = reopen(shutil.copyfile(SAMPLES / "campaign-v2-gifts.wotg", tmp_path / "Gifts.wotg")).state

    def bonuses():
        return [table.modifier(who, skill) for who in ("Wu", "Mei") for skill in (Skill.DODGE, Skill.LIFT)]

    assert table.do(Take()).state.task.attack.total == 13 + 15
    assert table.roll(40).do(EndRound(), KeepUp()).vitals("Wu").boosts == ()
    assert bonuses() == [10, 5, 0, 5]
    table.do(EndBoost("Li", "Shield"), EndBoost("Li", "Rally"), UseTechnique("Li", "Dart"))
    assert bonuses() == [0, 0, 0, 0]
    assert table.call().do(Attack("Li", ("Ox",))).totals.modifier == 10
