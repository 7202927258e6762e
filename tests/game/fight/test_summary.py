from tests.support.table import Table, foe, hero
from wotg_desktop.game.character.corrections import Correct
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.fight.joining import Leave, SetHidden
from wotg_desktop.game.fight.rounds import EndFight
from wotg_desktop.game.state.events import EventKind


def fought():
    table = Table(hero("Li"), hero("Wen", health=2), foe("Ox", health=5), foe("Viper"), foe("Ghost")).fight()
    table.do(SetHidden(("Ghost",), True)).attack("Ox", "Wen", 20, 20, 12).next_round()
    table.attack("Ghost", "Li", 20, 20, 40).attack("Li", "Ox", 20, 20, 28)
    return table.do(DealDamage(("Viper",), 3), Leave(("Viper",)))


def test_the_gm_gets_the_whole_story_and_the_players_what_they_saw():
    table = fought().do(EndFight())
    (over,) = (each for each in table.events if each.kind is EventKind.FIGHT_OVER)
    assert (
        over.text == "The fight lasted two rounds. Wen and Ox fell. Viper fled. "
        "Ghost landed the heaviest blow, 40 on Li."
    )
    assert (
        over.public
        == "The heroes won in two rounds. Wen and Ox fell. Viper fled. Li landed the heaviest blow, on Ox."
    )
    assert table.prompt.rows[1:4] == (
        ("Li", "31", "40", ""),
        ("Wen", "0", "12", "fell"),
        ("Ox", "12", "28", "fell"),
    )
    assert table.fight().prompt.rows == ()


def test_a_correction_corrects_the_summary():
    table = fought()
    blow = next(change for event in table.events for change in event.changes if change.amount == 28)
    table.do(Correct("1.0", blow, 8, "Ox"), EndFight())
    assert (table.prompt.rows[1][1], table.prompt.rows[3]) == ("11", ("Ox", "12", "8", ""))
