"""A whole turn can be played from the prompt."""

from tests.support.table import Table, foe, hero
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.prompts.choices import TopicId
from wotg_desktop.game.rolling.attacks import Attack


def test_a_turn_offers_its_moves_and_the_default_is_to_attack_the_likeliest_target():
    table = Table(hero("Li"), hero("Wen"), foe("Ox"), foe("Boar")).fight()
    assert [move.text for move in table.prompt.moves] == [
        "Attack",
        "Roll a skill",
        "Kung fu",
        "Recover chi",
        "Hold turn",
    ]
    assert [each.text for each in table.topic(TopicId.ATTACK)] == ["Ox", "Boar", "Wen", "Someone on paper"]
    assert table.attack("Li", "Boar", 10, 20).prompt.moves[0].choices()[0].command == Attack("Li", ("Boar",))


def test_the_fallen_come_last_and_a_move_that_cannot_be_made_says_why():
    table = Table(foe("Ox", wulin=False), hero("Li"), hero("Wen")).fight().do(DealDamage(("Li",), 99))
    assert [each.text for each in table.topic(TopicId.ATTACK)][:2] == ["Wen", "Li"]
    assert table.topic(TopicId.RECOVER)[0].why == "Ox has no chi to recover"
