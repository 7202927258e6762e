"""An attack stays on screen with its working, teaches its dice, and can be copied and heard."""

from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea

from tests.support.cast import ASH, BRUTE, KUNG_FU, add, fight, foes, technique
from wotg_desktop.game.character.vitals import Adjust, SetRiver
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.game.prompts.prompt import prompt
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.models.views import glossary
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Skill

LONG = "Grandmother Ninth Thunder of the Far Marsh"
HIT = "a\n5521\n\n3312\n\n77\n\n4\n"


def duel(desk, *more, brute=BRUTE):
    desk.open(add(ASH), add(brute), *fight(ash=30, brute=20), *more)
    return desk.window.table.river.roll


def copied(desk):
    desk.press("Ctrl+Shift+R")
    return QApplication.clipboard().text()


def test_both_rolls_the_margin_and_the_damage_stay_until_the_turn_passes(desk):
    roll = duel(desk)
    desk.type(HIT)
    shown = (
        "Ash, Melee, Dice 5 5 2 1, total 35, two 5s = 25, Sword +10",
        "Brute, Parry, Dice 3 3 2 1, total 28, two 3s = 23, Club +5",
        "Hit by 7",
        "Damage: 27 dice 7 7, +5 Sword, −5 Hide, −4 soak 4, = 23 now Bruised",
    )
    assert desk.state.task is None
    desk.sees(*shown, within=roll.clash)
    desk.restart().sees(*shown)
    desk.press("N")
    assert "Hit by 7" not in desk.text()
    desk.press("Ctrl+Z")
    desk.type("rclimb\n")
    assert "Hit by 7" not in desk.text()


def test_a_defence_is_rolled_beside_the_attack_and_the_sheet_follows_the_defender(desk):
    roll, sheet = duel(desk), desk.window.table.sheet
    desk.type("a\n5521\n\n3312\n")
    desk.sees("total 28, two 3s = 23, Club +5, Heavenly, Hit by 7", "Against Ash, Melee", within=roll)
    assert ("Club" in desk.text(sheet), desk.store.actor.name) == (True, "Ash")
    desk.click("Ash", within=desk.window.table.combat)
    assert "Club" not in desk.text(sheet)


def test_an_opposed_roll_shows_both_sides(desk):
    roll = duel(desk)
    desk.type("rclimb\n")
    desk.click("Opposed")
    desk.type("brute\n=20\n=24\n")
    desk.sees("Ash, Climb, total 20", "Brute, Climb, total 24", "Failure by 4", within=roll.clash)


def test_an_attack_on_four_keeps_the_end_of_its_title_and_each_outcome(desk):
    desk.window.resize(960, 1040)
    desk.open(add(ASH, LONG), foes("Toll guard of the Eastern Gate x4"))
    desk.store.dispatch(Attack(LONG.lower(), tuple(desk.state.characters)[1:]))
    desk.settle()
    title = desk.find(desk.store.prompt.title, QLabel)
    lines = title.lines(title.width())[1]
    assert " ".join(lines).endswith("1 and 3 more")
    assert title.height() >= title.heightForWidth(title.width())
    desk.type("=20\n=25\n=31\n")
    desk.sees("Gate 1: Miss by 5. Toll guard of the Eastern Gate 2: Miss by 11.")


def test_the_scroll_bar_takes_no_width_from_the_dice(desk):
    roll = duel(desk)
    desk.type("a\n5521\n\n3312\n")
    width, bar = roll.dice.width(), roll.findChild(QScrollArea).verticalScrollBar()
    assert not bar.isVisible()
    desk.window.resize(1366, 440)
    desk.settle()
    assert (bar.isVisible(), roll.dice.width()) == (True, width)


def test_the_keypad_stays_put_while_dice_are_tapped(desk):
    duel(desk)
    entry = desk.line
    desk.type("a\n=30\n")
    key = desk.find("5", QAbstractButton, entry)
    before = key.mapToGlobal(key.rect().center())
    for digit in "5521":
        desk.tap(digit)
        assert key.mapToGlobal(key.rect().center()) == before


def test_a_reply_shows_its_cost_and_its_chance(desk):
    style = Style(
        "Bell", 1, (technique("Ring Back", "2 Jade", "After being hit, you may make a Reply attack."),)
    )
    roll = duel(desk, brute=replace(BRUTE, styles=(style,)))
    desk.type(HIT)
    (reply,) = (each for each in desk.find("Choices").options if each.text == "Reply with Ring Back")
    desk.sees("2 Jade", reply.key, within=roll)
    desk.click("Reply with Ring Back")
    desk.sees(f"Hit: {reply.key.removesuffix(' to hit')}", "Brute replies to Ash", within=roll)


def test_the_dice_words_explain_themselves(desk):
    desk.open(add(ASH), SetRiver("ash", (5,)), Adjust(("ash",), "xia", 1)).type("rmelee\n")
    desk.sees(glossary.RIVER, glossary.XIA_JOSS)
    desk.type("0031\n")
    desk.sees("two 0s = 20", "earns 1 Xia Joss if it succeeds, and 1 Corrupt Joss if it fails")
    desk.type("vhard\n")
    desk.sees("A set of zeros that fails earns 1 Corrupt Joss.")
    desk.type("5731\n")
    desk.sees(glossary.EARTHLY)
    desk.type("l5")
    desk.sees(glossary.FLOW)


def test_the_samples_hints_follow_an_attack_and_stay_dismissed(desk):
    desk.demo().sees("Try an attack: press A")
    desk.type("airon\n55997\n")
    desk.sees("The gold set counts")
    desk.click("Hide hints")
    assert "Hide hints" not in desk.text() + desk.restart().demo().text()


def test_the_samples_first_attack_falls_on_the_abbot_and_shows_every_step(desk):
    desk.demo().type("a\n")
    steps = []
    while desk.state.task:
        steps.append(prompt(desk.state).step)
        desk.press("Return")
    assert [*dict.fromkeys(steps)] == ["Attack", "Defence", "Damage", "Soak", "Effect", "Reply"]
    desk.sees("Wen the Heron hits Iron Abbot, 44 against 22: critical.")


def test_no_other_campaign_has_hints(desk):
    duel(desk)
    assert "Hide hints" not in desk.text()


def test_a_roll_is_copied_in_hand_and_while_it_waits_for_the_gm(desk):
    desk.open(add(ASH), SetRiver("ash", (5,)), solo=True).press("Ctrl+Shift+R")
    desk.sees("There is no roll to copy yet.")
    desk.type("a5521\nl5")
    post = (
        "Ash rolls Melee to attack: 45\n"
        "4 dice: Melee 3 + talent 1 · rolled 5 5 2 1 · Flow 5 · three 5s = 35 · Sword +10 · total 45"
    )
    assert copied(desk) == post
    desk.press("Return")
    QApplication.clipboard().clear()
    desk.click("Copy", within=desk.window.table.river)
    assert QApplication.clipboard().text() == "Ash rolls Melee to attack: 45 (5 5 5 2 1 +10, after the River)"
    desk.type("50\n")
    assert copied(desk) == f"{post}\nAgainst 50: Miss by 5"


def test_a_whole_attack_is_copied(desk):
    duel(desk)
    desk.type(HIT)
    assert copied(desk).splitlines()[::2] == ["Ash rolls Melee to attack: 35", "Ash against Brute: Hit"]
    desk.press("Ctrl+Shift+G", "Return")
    lines = QApplication.clipboard().text().splitlines()
    assert lines[:5:2] == ["Ash rolls Melee to attack: 35", "Brute rolls Fight to parry: 28", "Hit by 7"]
    assert lines[5] == "Damage to Brute: 27 (dice 7 7) +5 (Sword) −5 (Hide) −4 (soak 4) = 23, now Bruised"


def test_a_copied_parry_says_who_was_hit(desk):
    desk.open(add(ASH), solo=True).press("Shift+V")
    desk.type("41\n\n5521\n\n28\n")
    desk.click("Take 28 unsoaked")
    assert copied(desk).splitlines()[2] == "The attack of 41 on Ash: Hit by 6"


def test_rolls_that_wait_for_the_gm_are_answered_in_any_order(desk):
    desk.open(add(ASH), solo=True).type("a7771\n\n").press("Shift+V")
    desk.type("41\n\n5521\n\n").click("The attack by Ash is waiting")
    desk.type("30\n4 3 2 1\n").click("Knocking Back")
    desk.sees("41 against 35 hits, for 2 damage dice. How much damage?")
    assert copied(desk).startswith("Ash rolls Melee to parry: 35")
    desk.click("Copy “Ash rolls Melee to attack: 47”")
    lines = QApplication.clipboard().text().splitlines()
    assert lines[0].startswith("Ash rolls Melee to attack: 47")
    assert "on 30: Critical hit by 17 · Knocking Back, 40 yards" in lines[0]


def test_a_roll_that_was_over_before_this_one_began_is_not_offered_for_copying(desk):
    desk.open(add(ASH), solo=True).type("rdodge\n552\n\n18\n")
    assert desk.state.task is None
    assert "Copy “" not in desk.type("a5521\n").text()


def test_a_copied_attack_accounts_for_its_damage_dice_and_kung_fu(desk):
    root = Style("Root", techniques=(technique("Split Stone", "2 Jade", "+2 damage dice"),))
    desk.open(add(ASH, styles=(root,)), *fight(ash=30), solo=True).type("a5521\n\n").click("Hit by 5")
    desk.type("ksplit\n4 3 2 1\n")
    assert copied(desk).splitlines()[2:] == [
        "Hit by 5",
        "Damage to the foe, before armour: 4 dice: result dice 2 + Split Stone 2 "
        "· rolled 4 3 2 1 · one 4 = 14"
        " · Sword +5 · total 19",
        "Ash’s kung fu this round: Split Stone (2 Jade)",
    ]


def test_the_sheet_says_which_techniques_would_be_wasted(desk):
    known = (technique("Dull", "1 Jade", "+5 strike"), technique("Palm", "1 Jade", "+10 damage when unarmed"))
    desk.open(add(ASH, styles=(Style("Reed", techniques=known),)), solo=True).type("a")
    desk.sees("No better than Sword +10", "Does nothing with Sword")


def test_an_attack_is_posted_with_the_chi_spent_on_it(desk):
    desk.open(add(ASH, styles=KUNG_FU), *fight(ash=30), solo=True).type("akkeen\n5521\n")
    paid = "Ash’s kung fu this round: Keen Edge (2 Crimson)"
    assert copied(desk).endswith(paid)
    desk.press("Return").sees("What is the defence?")
    assert copied(desk).endswith(paid)


def test_a_check_that_waits_for_the_gm_keeps_its_dice_under_another_roll(desk):
    desk.open(add(ASH), solo=True).type("rdodge\n552\n\n")
    desk.type("a5521\n\n").click("Miss")
    desk.sees("Dice 5 5 2, total 25")
    assert copied(desk).startswith("Ash rolls Dodge: 25")


def test_names_can_be_typed_for_anyone_once_one_initiative_has_been(desk):
    desk.open(foes("Dai"), foes("Wolf"), foes("Ape"), StartFight()).type("30\nwolf 41\nape 25\n")
    assert desk.order == ["Wolf", "Dai", "Ape"] and desk.state.task is None


def test_the_card_grows_for_a_question_that_follows_a_shorter_one(desk):
    desk.open(add(ASH), solo=True).press("Shift+V")
    desk.type("46\n\n4129\n\n28\n4 6\n").click("Downing")
    desk.sees("Other colours")
    assert desk.window.table.river.roll.findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_a_failing_defence_says_how_hard_the_blow_would_be(desk):
    desk.open(add(ASH), SetRiver("ash", (4,)), solo=True).press("Shift+V")
    desk.type("40\n\n4129\n").sees("Critical hit by 11", "River plays: there is a better total")
    desk.press("Shift+F").sees("Total 34, Result Hit by 6", "Total 29, Result Critical hit by 11")


def test_a_lone_players_initiative_stays_to_be_copied_and_the_log_gives_its_dice(desk):
    desk.open(add(ASH), solo=True).type("i552\n\n")
    assert desk.state.fight.begun and "rolled 5 5 2" in copied(desk)
    log = desk.window.table.river.log.list
    at = next(n for n, row in enumerate(log.log.rows) if "rolls Initiative" in log.log.index(n).data())
    log.clicked.emit(log.log.index(at))
    QApplication.clipboard().clear()
    desk.click("Copy my own version")
    assert "rolled 5 5 2" in QApplication.clipboard().text()


def test_a_reminder_shows_at_soak_where_the_damage_can_be_changed_by_hand(desk):
    skin = Style("Stone", techniques=(technique("Stone Skin", "1 Jade", "The GM may let it turn a blade"),))
    roll = duel(desk, brute=replace(BRUTE, styles=(skin,), dice=DiceMode.APP))
    desk.type("a\n5521\n\n3312\n\n77\nk").sees("By hand: The GM may")
    desk.type("stone\n").sees("By hand, for Stone Skin: The GM may", within=roll)
    desk.type("mskin 10\n").sees("−10 skin", "faces 17 damage", within=roll)
    desk.press("Ctrl+K").type("finish with\n")
    assert desk.state.task is None


def test_a_typed_tag_can_carry_a_modifier(desk):
    desk.open(add(ASH), *fight(ash=30)).type("epoisoned -5 2\nrclimb\n").sees("Poisoned −5")
    assert desk.who("Ash").vitals.effects[0].rounds == 2


def test_the_keypad_stays_put_while_initiative_is_called(desk):
    desk.open(add(ASH), add(BRUTE), foes("Rat x2"), StartFight())
    places = set()
    for total in (31, 32, 33):
        places.add(desk.find("5", within=desk.window.table.river).mapTo(desk.window, QPoint()).y())
        desk.type(f"={total}\n")
    assert len(places) == 1


def test_an_amount_can_be_a_sum_by_mouse(desk):
    desk.open(add(ASH)).type("d")
    for key in ("9", "Plus", "8", "Minus", "5", "Take it"):
        desk.click(key, within=desk.line)
    assert desk.who("Ash").vitals.damage == 12


def test_dice_and_plays_take_the_focus_and_chips_are_checkable(desk):
    desk.open(add(replace(ASH, skills={Skill.CLIMB: 5})), SetRiver("ash", (5,))).type("rclimb\n")
    style = desk.find("Style roll", QAbstractButton)
    assert (style.isCheckable(), style.isChecked()) == (True, False)
    desk.click("Style roll")
    assert style.isChecked()
    desk.type("y55997\n")
    desk.find("Die 9, in the set").setFocus()
    desk.press("Left")
    assert QApplication.focusWidget().accessibleName() == "River die 5"
    desk.press("Space")
    desk.sees("Die 5, in the set, flowed in")
    desk.press("Shift+F", "Tab", "Right")
    assert "Total 35" in QApplication.focusWidget().accessibleName()
    desk.press("Return")
    assert (desk.state.last.total, QApplication.focusWidget()) == (35, desk.window.table)


def test_a_screen_reader_is_told_of_the_log_refusals_and_the_selection(desk):
    duel(desk)
    announcer = desk.window.table.river.announcer
    desk.type("d5\n")
    assert announcer.latest == "Ash takes 5 damage."
    desk.press("Down")
    assert announcer.latest == "Selected: Brute, Fresh."
    desk.type("w")
    assert announcer.latest == "No roll is under way."
    desk.type("rfight\n3312\n")
    assert announcer.latest.startswith("Dice 3 3 2 1, total 23")


def test_kung_fu_that_would_add_nothing_to_initiative_says_so(desk):
    known = (technique("Twitch", "1 Jade", "+5 initiative"), technique("Dart", "1 Jade", "+10 initiative"))
    desk.open(add(ASH, styles=(Style("Reed", techniques=known),)), add(BRUTE)).click("Start a fight")
    desk.click("Kung fu first")
    assert [each.warning for each in desk._picker().list.options] == [
        "No better than Sword +5, and only the best counts",
        "",
    ]


def test_a_copied_defence_says_whose_the_critical_is(desk):
    desk.open(add(ASH), solo=True).press("Shift+V").type("40\n\n4129\n")
    assert copied(desk).splitlines()[2] == "The attack of 40 on Ash: Critical hit by 11"
