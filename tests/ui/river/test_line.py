"""One line runs the table: nothing changes before Enter, and a line does what its steps do."""

import random

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QTextEdit

from tests.support.cast import ASH, BRUTE, KUNG_FU, add, fight, foes
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Colour, Skill

APP, FACES, TOTALS = DiceMode
HEROES, FOES = ("Lan", "Brother Ox", "Su Yin", "Sparrow"), ("Magistrate Yan", "Bailiff", "Widow Needle")


def table(desk, mode, *more):
    heroes = (add(ASH, name, dice=mode) for name in HEROES)
    return desk.open(*heroes, *(add(BRUTE, name, dice=mode) for name in FOES), *more)


def begun(desk, mode=TOTALS, **changes):
    setup = (add(ASH, "Lan", dice=mode, styles=KUNG_FU, player="Marta"), add(ASH, "Sparrow", dice=mode))
    yan = add(BRUTE, "Magistrate Yan", **{"dice": mode, **changes})
    return desk.open(*setup, yan, *fight(**{"lan": 30, "sparrow": 25, "magistrate yan": 20}))


def damage(desk, name="Magistrate Yan"):
    return desk.who(name).vitals.damage


def log(desk):
    return [each.event.text for each in desk.store.session.log()]


def test_a_round_of_called_totals_takes_at_most_115_keys(desk):
    table(desk, TOTALS, StartFight()).presses = 0
    desk.type("37,36,35,34,33,32,31\n")
    for line in (
        "ya33v31d18s5",
        "ba23v31",
        "wi33v31d18s5",
        "ya23v31",
        "la33v31d18s5",
        "ox23v31",
        "su33v31d18s5",
    ):
        desk.type(f"a{line}\nn")
    assert [damage(desk, name) for name in ("Magistrate Yan", "Widow Needle", "Lan", "Su Yin")] == [
        8,
        8,
        13,
        13,
    ]
    assert (desk.state.fight.round, desk.presses) == (2, 111)


def test_a_round_of_typed_faces_takes_at_most_160_keys(desk):
    table(desk, FACES, StartFight()).presses = 0
    desk.type("129,128,127,126,15,14,13\n")
    hit, foes_hit, miss = "5579v1138d79s4", "5559v1138d79s4", "1203v6789"
    lines = (hit, miss, hit, miss, foes_hit, miss, foes_hit)
    for target, line in zip(("ya", "ba", "wi", "ya", "la", "ox", "su"), lines, strict=True):
        desk.type(f"a{target}{line}\nn")
        assert not desk.state.task, desk.text()
    assert sum(each.vitals.damage > 0 for each in desk.state.characters.values()) == 4
    assert desk.state.fight.round == 2 and desk.presses <= 160


def test_on_app_dice_initiative_and_next_are_one_press_and_an_attack_two(desk):
    table(desk, APP).presses = 0
    desk.press("I")
    while desk.state.fight.round == 1:
        desk.press("A", "Shift+Return", "N")
    assert desk.presses == 22 and not desk.line.field.hasFocus()


@pytest.mark.parametrize("typed", ["niu 19", "qen 34", "lan 19, qen 34", "lan", "in 3"])
def test_a_mistyped_name_at_initiative_does_nothing(desk, typed):
    before = table(desk, TOTALS, StartFight()).state
    desk.type(f"{typed}\n")
    waiting_for_its_number = " " * (typed == "lan")
    assert desk.state == before and desk.line.field.text() == typed + waiting_for_its_number


def test_enter_points_at_the_word_that_it_could_not_read(desk):
    begun(desk).type("ayan 43v31 zzz\n")
    assert (desk.line.field.selectedText(), desk.state.task) == ("zzz", None)


@pytest.mark.parametrize(
    ("typed", "asked"), [("sparow 24", "Did you mean Sparrow?"), ("s 24", "could be Su Yin")]
)
def test_a_near_miss_or_a_tie_takes_another_enter(desk, typed, asked):
    before = table(desk, TOTALS, StartFight()).state
    desk.type(f"{typed}\n").sees(asked, "Enter again")
    assert desk.state == before
    desk.press("Return")
    assert [p.initiative for p in desk.state.fight.order].count(24) == 1


def test_initiative_by_name_is_one_step_and_the_usual_key_with_enter_rolls_the_rest(desk):
    desk.open(add(ASH, "Lan", dice=TOTALS, player="Marta"), add(ASH, "Ox", dice=TOTALS), foes("Guard x2 4d"))
    desk.type("n")
    step = desk.store.session.cursor
    desk.type("ox 31, marta 24\n")
    assert [p.initiative for p in desk.state.fight.order] == [24, 31, None, None]
    assert desk.store.session.cursor == step + 1 and desk.line.field.hasFocus()
    desk.type("i\n")
    assert desk.state.fight.begun and not desk.line.field.hasFocus()
    desk.press("Shift+I").type("g2 99\n")
    assert desk.order[0] == "Guard 2"


def test_a_latecomer_on_real_dice_is_asked_for_initiative(desk):
    begun(desk).store.do(add(ASH, "Niu", dice=TOTALS))
    desk.sees("Niu’s Initiative")
    desk.type("27\n")
    assert desk.order[:3] == ["Lan", "Niu", "Sparrow"]


def test_the_panel_shows_what_the_line_will_do(desk):
    begun(desk).type("ayan keen 43v31d28").sees(
        "Critical hit by 12", "23 to soak", "Keen Edge", "not yet taken"
    )
    assert damage(desk) == 0 and desk.who("Lan").chi[Colour.CRIMSON] == 3


def test_app_dice_are_not_shown_before_they_are_rolled(desk):
    begun(desk, dice=APP).type("ayan 99d28").sees("The app rolls, and then damage 28")
    assert "Critical" not in desk.text()


def test_kung_fu_and_an_effect_are_one_step(desk):
    before = begun(desk).state
    desk.type("ayan keen 43v31d28 disarm\n")
    assert (damage(desk), desk.who("Lan").chi[Colour.CRIMSON]) == (23, 1) and desk.who(
        "Magistrate Yan"
    ).effect("disarming")
    assert desk.press("Ctrl+Z").state == before


@pytest.mark.parametrize(
    ("typed", "why"),
    [("yan 23v31d9", "That misses"), ("yan v31", "attack of Lan comes first"), ("yan 43d9v3", "go in order")],
)
def test_a_line_that_cannot_be_played_whole_is_not_played_at_all(desk, typed, why):
    before = begun(desk).state
    desk.type(f"a{typed}\n").sees(why)
    assert desk.state == before


def test_the_other_verbs_take_a_name(desk):
    begun(desk).type("dyan 12+5\nhyan 2\ncsparrow 2j 1g\ncj\neyan stun 23\n")
    assert damage(desk) == 15
    assert (desk.who("Sparrow").chi[Colour.JADE], desk.who("Lan").chi[Colour.JADE]) == (1, 2)
    assert desk.who("Magistrate Yan").effect("stunning")
    desk.type("raw 18\n")
    assert (desk.state.task.roll.skill, desk.state.task.roll.difficulties) == (Skill.AWARENESS, (18,))


def test_a_tag_that_starts_like_a_name_is_asked_about(desk):
    begun(desk).store.do(foes("Salt runners mob 12"))
    desk.click("Let the app roll")
    before = desk.state
    desk.type("esalt cough -5\n").sees("could be Salt runners, or no name at all")
    assert desk.state == before


def _slip(luck, text):
    at = luck.randrange(len(text))
    return luck.choice((text, text[:at] + text[at + 1 :], text[:at] + luck.choice("nqiadxu5 ,") + text[at:]))


def test_nothing_changes_before_enter(desk):
    luck, before = random.Random(24), begun(desk).state
    lines = (
        "yan 43v31d28s5",
        "sparrow 12",
        "niu 19",
        "marta 2j 1g",
        "qen 34",
        "yan stun 23",
        "aw 18",
        "keen",
    )
    for _ in range(25):
        desk.press(luck.choice(("A", "D", "H", "C", "E", "R", "K", "Shift+I")))
        desk.type(_slip(luck, _slip(luck, luck.choice(lines))))
        assert desk.state is before
        desk.press("Esc")


@pytest.mark.parametrize("mode", DiceMode)
def test_a_line_does_exactly_what_its_steps_do(desk, mode):
    luck, before = random.Random(mode.value), begun(desk, mode).state
    start, compared = desk.store.session.cursor, 0
    for _ in range(8):
        attack, defence = luck.randint(25, 45), luck.randint(15, 35)
        steps = [f"={attack}", f"={defence}"]
        steps += [f"={luck.randint(12, 30)}", f"={luck.randint(0, 9)}"] if attack >= defence else []
        steps = steps[: luck.randint(1, 4)]
        name = luck.choice(("yan", "ya", "Mag", "magistrate yan"))
        desk.type(
            f"a{name} "
            + "".join(mark + step for mark, step in zip(("", "v", " d", "s "), steps, strict=False))
            + "\n"
        )
        at_once, told = desk.state, log(desk)
        assert at_once != before and desk.store.session.cursor == start + 1
        desk.store.jump(start)
        desk.type(f"a{name}\n" + "".join(f"{step}\n" for step in steps))
        assert (desk.state, log(desk)) == (at_once, told)
        desk.store.jump(start)
        compared += len(steps)
    assert compared > 8


def test_the_line_and_its_button_never_move_and_the_chips_keep_their_places(desk):
    def place(widget):
        return widget.mapTo(desk.window, widget.rect().topLeft()), widget.size()

    begun(desk, FACES)
    fixed = place(desk.line.field), place(desk.line.button)
    for typed in ("a", "yan\n", "5599\n", "\n", "1123\n", "\n", "66789\n", "\n", "3\n", "\n"):
        desk.type(typed)
        assert (place(desk.line.field), place(desk.line.button)) == fixed
        if typed == "yan\n":
            chips = {
                text: place(desk.find(text)) for text in ("Modifier", "Stunt", "Kung fu", "Dice", "Target")
            }
        elif typed == "5599\n":
            assert {text: place(desk.find(text)) for text in chips} == chips
        elif typed == "1123\n":
            dice = desk.window.table.river.roll.dice
            assert dice.view.rival and dice.visibleRegion().boundingRect().height() == dice.height()


def test_the_kung_fu_chip_lists_every_technique_with_those_that_fit_first(desk):
    begun(desk).type("ayan 43v31\n").click("Kung fu", within=desk.window.table.river)
    listed = [each.text for each in desk.window.table.river.question.list.options]
    assert listed[0] == "Heavy Hand" and {"Keen Edge", "Second Wind"} < {*listed}


def test_a_forgotten_bonus_turns_a_miss_into_a_hit(desk):
    begun(desk).type("ayan 25v31\nn").click("Lan misses Magistrate Yan")
    desk.type("+10").sees("Make it 35 against 31", "A hit, for 1 die")
    desk.type("\n20\n0\n")
    assert (damage(desk), desk.turn) == (15, "Sparrow")
    assert "Lan hits Magistrate Yan, 35 against 31." in log(desk)
    desk.click("Lan misses Magistrate Yan")
    desk.type("+5\n").sees("It has been judged again")


def test_a_hit_that_is_judged_again_keeps_its_soak_and_a_miss_takes_its_damage_back(desk):
    begun(desk).type("ayan 33v31d20s4\n")
    desk.store.do(DealDamage(("magistrate yan",), 1))
    desk.click("Lan hits Magistrate Yan")
    desk.type("+5\n29\n")
    assert (damage(desk), desk.state.task) == (1 + 29 - 5 - 4, None)
    desk.click("Lan hits Magistrate Yan, 38")
    desk.type("v+10\n")
    assert damage(desk) == 1


def test_a_stunt_has_a_name_another_skill_and_an_improvised_weapon(desk):
    begun(desk, FACES).type("ayan\nvoff the chandelier 20\nvanother\nath\nvan imp\nbench -5 +10\n")
    roll = desk.state.task.roll
    assert (roll.skill, roll.difficulties) == (Skill.ATHLETICS, (20,))
    desk.sees("Lan attacks Magistrate Yan: off the chandelier", "Bench −5")
    desk.type("=30\n=25\n").sees("Bench +10")


def test_there_is_no_defence_against_a_stunt_that_has_failed(desk):
    begun(desk).type("ayan\nv30\n25\n")
    assert desk.state.task is None and "the stunt needed 30" in log(desk)[0]


def test_rows_have_their_own_seals_and_short_names(desk):
    names = ("Su Yin", "Sun", "Sparrow", 'Lan Qiuyue, "the Autumn Heron"')
    desk.open(*(add(ASH, name) for name in names), add(replace(ASH, called="Ox"), "Brother Ox"))
    order = desk.window.table.combat.list.order
    assert [(order.row(at).name, order.row(at).seal) for at in range(5)] == [
        ("Su Yin", "Su"),
        ("Sun", "Sn"),
        ("Sparrow", "Sp"),
        ("Lan Qiuyue", "La"),
        ("Ox", "Ox"),
    ]


def test_the_log_leaves_out_bookkeeping_unless_asked(desk):
    assert "Lan is added" not in begun(desk).text()
    desk.menu("View", "Bookkeeping")
    desk.sees("Lan is added")


def test_a_lesson_shows_a_few_times(desk):
    begun(desk, FACES)
    shown = []
    for _ in range(5):
        shown.append("A roll is Heavenly" in desk.type("rmel\n5512\n").text())
        desk.press("Return")
    assert shown == [True, True, True, False, False]
    assert "Heavenly with a pair" in desk.press("F2").find("Rules reference", QTextEdit).toPlainText()


def test_a_blank_sheet_that_calls_totals_shows_no_pool_and_no_odds(desk):
    blank = replace(ASH, attributes=dict.fromkeys(ASH.attributes, 2), skills={})
    desk.open(add(blank, "Niu", dice=TOTALS)).type("raw 18\n")
    text = desk.text(desk.window.table.river)
    assert "The total is final" in text and "1 die" not in text and "%" not in text
