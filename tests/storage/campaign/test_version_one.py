"""A campaign saved by the first release must always open, with nothing lost. Never remake the sample."""

import shutil
from pathlib import Path

import pytest

from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.fight.rounds import NextTurn
from wotg_desktop.game.prompts.prompt import prompt
from wotg_desktop.game.rolling.attacks import Attack, ChooseDefence, SkipSoak
from wotg_desktop.game.rolling.checks import RollSkill
from wotg_desktop.game.rolling.rolls import Take, Throw
from wotg_desktop.rules.skills import Skill
from wotg_desktop.session import Session

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(SAMPLES / "campaign-v1.wotg", tmp_path))


def test_it_opens_where_it_stopped_with_its_history(old, folders):
    session = Session.open(old, folders)
    session.close()
    *_, wen = session.state.characters.values()
    assert (wen.name, wen.vitals.damage, session.state.fight.round) == ("Wen the Heron", 19, 1)
    assert session.log()[0].event.text == "Correction: 3 damage to Ox is reversed."
    assert (session.redo_label, session.head) == ("Ox is Knocked back", 28)
    session.jump(0)
    assert not session.state.characters


def test_stored_bonuses_give_the_numbers_that_the_first_release_gave(tmp_path, folders):
    """Every number is what that release gave for these commands, from this file.

    Li is in mid-attack, on 9 9 9 9 2. Today's reader would read three texts otherwise: Corrected was changed
    by hand, Misread put the attacker's penalty on its user, and Unread gave nothing.
    """
    session = Session.open(Path(shutil.copy(SAMPLES / "campaign-v1-kung-fu.wotg", tmp_path)), folders)
    session.close()

    def told(*commands):
        return [event.text for each in commands for event in session.dispatch(each).events]

    def shown():
        return " ".join(prompt(session.state).lines)

    def default():
        return told(prompt(session.state).default.command)

    assert "5 dice" in shown()
    assert told(Take(), Throw((3, 3, 2, 1)), Take()) == ["Li hits Wu, 54 against 33: critical."]
    assert "7 dice: result dice 5 + Corrected 2" in shown()
    assert told(Throw((1, 2, 3)), SkipSoak()) == ["Wu takes 18 damage and is now Bruised."]
    assert default() + default() == ["Wu is Prone."]
    assert told(RollSkill("li", Skill.ATHLETICS), Throw((4, 4, 1)), Take()) == ["Li rolls Athletics: 34."]

    told(NextTurn(), Attack("wu", ("li",)), UseTechnique("wu", "Ringing blow"), UseTechnique("wu", "Unread"))
    told(Throw((8, 8, 8, 8)), Take(), ChooseDefence(Skill.DODGE))
    assert told(Throw((1, 2, 3)), Take()) == ["Wu hits Li, 53 against 23: critical."]
    assert told(Throw((1, 2, 3)), SkipSoak()) == ["Li takes 23 damage and is now Bruised."]
    assert default() == ["Li suffers Maiming (arm)."]
    assert told(NextTurn()) == ["Li takes an extra action."]
    told(NextTurn())
    assert [
        (list(each.chi.values()), [boost.name for boost in each.vitals.boosts])
        for each in session.state.characters.values()
    ] == [([4, 4, 4, 4, 3], ["Light step"]), ([4, 4, 4, 4, 4], [])]
