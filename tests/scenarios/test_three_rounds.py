"""One fight with typed dice, played by keys alone and by mouse alone. Every number was worked by hand."""

import pytest

from tests.support.cast import ASH, BRUTE, add


class Keys:
    def __init__(self, desk):
        self.desk = desk

    def initiative(self):
        self.desk.press("I")

    def dice(self, text):
        self.desk.type(f"{text}\n")

    def take(self, total):
        task = self.desk.state.task
        if task and task.roll and task.roll.rolled:
            self.desk.sees(f"Take {total}")
            self.desk.press("Return")
        else:
            self.desk.sees(f"total {total}")

    def float(self, face):
        self.desk.type(f"f{face}")

    def flow(self, face):
        self.desk.type(f"l{face}")

    def attack(self, target):
        self.desk.type(f"a{target[:2]}\n")

    def next(self):
        self.desk.press("N")

    def retrieve(self):
        self.desk.press("Shift+E")
        self.desk.type("ret\n")

    def corrupt(self):
        self.desk.type("jbrute\n")

    def heal(self, amount):
        self.desk.type(f"h{amount}\n")

    def spend_silver(self):
        self.desk.type("cs\n")

    def disarm(self):
        self.desk.press("Return")

    def knock_back(self):
        self.desk.press("Down", "Return")

    def pay_four(self):
        self.desk.press("Down", "Down", "Return", "Up", "Return")

    def end_fight(self):
        self.desk.press("Ctrl+K")
        self.desk.type("end fight\n")


class Mouse:
    def __init__(self, desk):
        self.desk = desk
        self.table = desk.window.table.river.roll.dice

    def initiative(self):
        self.desk.click("Start a fight")

    def dice(self, text):
        self.desk.tap(text)
        self.desk.click("Take it")

    def take(self, total):
        task = self.desk.state.task
        if task and task.roll and task.roll.rolled:
            self.desk.click(f"Take {total}")
        else:
            self.desk.sees(f"total {total}")

    def float(self, face):
        self.desk.click_at(self.table, self.desk.die("roll", face))

    def flow(self, face):
        self.desk.drag(self.table, self.desk.die("river", face), self.desk.die("roll", face))

    def attack(self, target):
        self.desk.click("Attack")
        self.desk.click(target)

    def next(self):
        self.desk.click("End round" if "End round" in self.desk.text() else "Next turn")

    def retrieve(self):
        self.desk.click("Retrieve the weapon")

    def corrupt(self):
        self.desk.click("Brute’s Corrupt Joss")

    def heal(self, amount):
        self.desk.click("Heal")
        self.desk.tap(str(amount))
        self.desk.click(f"Heal {amount}, spending Jade")

    def spend_silver(self):
        self.desk.click("Chi")
        self.desk.click("Spend 1 Silver")

    def disarm(self):
        self.desk.click("Disarming")

    def knock_back(self):
        self.desk.click("Knocking Back")

    def pay_four(self):
        self.desk.click("4 chi")
        self.desk.click("Pay ")

    def end_fight(self):
        self.desk.click("End fight")


@pytest.mark.parametrize("hands", [Keys, Mouse])
def test_a_three_round_fight(desk, hands):
    desk.open(add(ASH), add(BRUTE))
    do = hands(desk)

    do.initiative()
    do.dice("559")
    do.float(5)
    do.take(24)  # One 9 and the sword's Speed.
    do.dice("=21")
    assert (desk.order, desk.turn) == (["Ash", "Brute"], "Ash")
    assert "River 5" in desk.row("Ash")

    do.attack("Brute")
    do.dice("5571")
    do.flow(5)
    do.take(45)
    desk.sees("Parry (Fight)")
    do.dice("8832")
    do.take(33)
    desk.sees("A critical hit, by 12", "3 dice")
    do.dice("448")
    do.dice("3")
    do.disarm()
    assert "Bruised · 54/75" in desk.row("Brute")  # 24 + 5 − 5 armour − 3 soak.
    assert "Disarmed" in desk.row("Brute") and "Aura 0/1" in desk.row("Brute")

    do.next()
    do.retrieve()
    do.dice("921")
    desk.sees("14 against 15, failure")  # Bruised costs Athletics 5.
    do.attack("Ash")
    do.dice("0063")
    do.take(20)  # Bare hands have no Strike.
    do.dice("1234")
    do.take(24)
    desk.sees("Brute misses Ash, 20 against 24", "Brute gains 1 Corrupt Joss")
    do.next()

    do.dice("=18")
    do.dice("=30")
    assert (desk.order, desk.turn) == (["Brute", "Ash"], "Brute")
    assert "Aura 1/1" in desk.row("Brute")
    do.retrieve()
    do.dice("771")
    do.take(22)
    assert "Disarmed" not in desk.row("Brute")
    do.attack("Ash")
    do.dice("9991")
    do.take(44)
    do.corrupt()
    desk.sees("3 dice")
    do.dice("662")
    do.take(36)
    do.dice("73")
    do.dice("45")
    assert "Bruised · 57/75" in desk.row("Ash")  # 17 + 10 − 9 soak.

    do.next()
    do.heal(3)
    do.spend_silver()
    assert "Bruised · 60/75" in desk.row("Ash")
    do.attack("Brute")
    do.dice("2220")
    do.take(42)
    do.dice("1156")
    do.take(26)
    do.dice("6662")
    do.dice("0")
    do.knock_back()
    do.pay_four()
    assert "Battered · 18/75" in desk.row("Brute")  # 36 + 5 − 5 more.
    assert "Knocked back 20 yd" in desk.row("Brute")
    assert "Jade 2, Crimson 1, Gold 1, White 1, Silver 2" in desk.row("Brute")
    do.next()
    assert "Jade 1, Crimson 3, Gold 2, White 2, Silver 1" in desk.row("Ash")  # Silver is the colour lost.
    assert "Jade 3, Crimson 2, Gold 1, White 1, Silver 2" in desk.row("Brute")

    do.dice("=12")
    do.dice("=25")
    assert desk.turn == "Ash"
    do.attack("Brute")
    do.dice("8843")
    do.take(38)
    do.dice("9753")  # 19 + 5 − 5 for being Battered.
    do.dice("3310")
    do.dice("2")
    desk.sees("Ash hits Brute, 38 against 19: critical", "Brute takes 21 damage and is now Dying")
    do.next()
    desk.sees("Round 4")
    do.end_fight()
    assert desk.order == ["Ash"]
    desk.sees("The fight ends", "Off stage 1")
    assert desk.dialog is None
    assert (desk.presses == 0) == (hands is Mouse)
