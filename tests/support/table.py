"""A table to play at, with no file and no window. Characters are known by their names."""

import pytest
from msgspec.structs import replace

from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.purchases import Buy
from wotg_desktop.game.campaign.roster import AddCharacter, AddTroop
from wotg_desktop.game.campaign.scenes import SetTableRules
from wotg_desktop.game.character.techniques import Improvise
from wotg_desktop.game.compound import Together
from wotg_desktop.game.core.order import SetInitiative
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.fight.rounds import EndRound, NextTurn, StartFight
from wotg_desktop.game.line.calls import read_entry
from wotg_desktop.game.prompts.prompt import prompt
from wotg_desktop.game.rolling.attacks import Attack, ChooseDefence, SkipSoak
from wotg_desktop.game.rolling.checks import RollSkill
from wotg_desktop.game.rolling.roll_options import ToggleDifficulty
from wotg_desktop.game.rolling.rolls import Abandon, CallTotal, Take, Throw
from wotg_desktop.game.state.campaign import About, Campaign
from wotg_desktop.game.state.tasks import Stage
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.gear import Weapon, WeaponKind
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.notation.foe_line import read_foe
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DiceMode, Sheet, Side
from wotg_desktop.rules.skills import Attribute, Skill
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.text.techniques.reader import read_mechanics

STICK = Weapon("Stick")  # Adds nothing to anything.
LONGSWORD = Weapon("Longsword", 5, 10, 5)
GLAIVE = Weapon("Glaive", 0, 5, 10, WeaponKind.BRUTAL, two_handed=True, effects=("maiming", "downing"))
BOW = Weapon("Bow", kind=WeaponKind.RANGED, two_handed=True)


def hero(name, **changes):
    """Attributes of 3 and skills of 2: every pool is 3 dice, and every colour holds 3 chi."""
    usual = {
        "dice": DiceMode.FACES,
        "attributes": dict.fromkeys(Attribute, 3),
        "skills": dict.fromkeys(Skill, 2),
        "weapons": (STICK,),
    }
    return Sheet(name, **usual | changes)


def improvise(who, cost, benefit):
    return Improvise(who, cost, benefit, read_mechanics(benefit))


def foe(name, **changes):
    return hero(name, **{"side": Side.FOE, **changes})


def technique(name, text="", amount=1, colour=None):
    return Technique(name, 1, Cost(amount, colour), text, read_mechanics(text))


def form(name, *abilities, cost=None, **mechanics):
    """A technique with its abilities stated. It is free unless given a cost."""
    return Technique(name, 1, cost or Cost(), "", Mechanics(abilities, **mechanics))


def knowing(*techniques):
    return (Style("Willow", 1, techniques),)


def bought(who, purchase, price):
    """It sets the price, in otherwise usual Table Rules."""
    return Together((SetTableRules(TableRules(prices={purchase.price_key: price})), Buy(who, purchase)))


def faces(text):
    return tuple(int(digit) for digit in text if digit.isdigit())


class Table:
    def __init__(self, *sheets, **rules):
        self.state, self.events = Campaign(About(seed="willow")), []
        self.do(*(AddCharacter(fresh(sheet, sheet.name)) for sheet in sheets))
        self.set_rules(**rules)
        self.events.clear()

    def do(self, *commands):
        for command in commands:
            step = apply(self.state, command, "2025-03-01T20:00:00+00:00")
            self.state, self.label = step.state, step.label
            self.events += step.events
        return self

    def refuses(self, command, why):
        with pytest.raises(Refusal, match=why):
            apply(self.state, command)

    def set_rules(self, **rules):
        return self.do(SetTableRules(replace(self.state.table, **rules)))

    def add(self, line):
        """The ids of the foes that one line makes."""
        before = set(self.state.characters)
        self.do(AddTroop(read_foe(line)))
        return [who for who in self.state.characters if who not in before]

    def __getitem__(self, who):
        return self.state.characters[who]

    def vitals(self, who):
        return self[who].vitals

    def chi(self, who):
        """Jade, Crimson, Gold, White and Silver."""
        return list(self[who].chi.values())

    def effects(self, who):
        return [effect.rules.state for effect in self.vitals(who).effects]

    def place(self, who):
        return self.state.fight.place(who)

    @property
    def names(self):
        return [each.name for each in self.state.characters.values()]

    @property
    def order(self):
        return [self[place.who].name for place in self.state.fight.order]

    @property
    def turn(self):
        return self.state.fight.turn

    @property
    def stage(self):
        return self.state.task and self.state.task.stage

    @property
    def prompt(self):
        return prompt(self.state)

    @property
    def totals(self):
        return totals_of(self.state, self.state.task.roll, self.state.task)

    @property
    def log(self):
        return [event.text for event in self.events]

    @property
    def public(self):
        return [event.public for event in self.events if event.public]

    @property
    def answers(self):
        return [choice.text for choice in self.prompt.answers if not choice.why]

    def topic(self, id):
        return [
            choice
            for topic in (*self.prompt.topics, *self.prompt.moves)
            if topic.id == id
            for choice in topic.choices()
        ]

    def choose(self, text):
        """Take the choice whose text starts so, from anywhere in the prompt."""
        return self.do(next(each for each in offered(self.prompt) if each.text.startswith(text)).command)

    def type(self, text):
        return self.do(read_entry(self.state, text).command)

    def throw(self, dice):
        return self.do(Throw(faces(dice)))

    def roll(self, dice):
        """Finish the roll in hand: a number is a called total, and text is faces taken as they fall."""
        if isinstance(dice, int):
            return self.do(CallTotal(dice))
        self.throw(dice)
        task = self.state.task
        return self.do(Take()) if task and task.roll and task.roll.rolled else self

    def check(self, who, skill, *difficulties):
        return self.do(RollSkill(who, skill), *map(ToggleDifficulty, difficulties))

    def modifier(self, who, skill):
        """What a roll of this skill would have added to it now."""
        modifier = self.check(who, skill).totals.modifier
        self.do(Abandon())
        return modifier

    def attack(self, who, target, attack, defence, damage=None):
        """The target dodges. If there is damage, they do not soak it."""
        self.do(Attack(who, (target,))).roll(attack).do(ChooseDefence(Skill.DODGE)).roll(defence)
        if damage is not None:
            self.roll(damage)
            if self.stage is Stage.SOAK:
                self.do(SkipSoak())
        return self

    def fight(self):
        return self.do(StartFight()).call()

    def call(self):
        """Initiative of 40, 39, 38 and so on, in the order that people were added."""
        standing = [
            who for who, each in self.state.characters.items() if self.place(who) and not each.is_down
        ]
        return self.do(*(SetInitiative(who, 40 - index) for index, who in enumerate(standing)))

    def next_round(self):
        return self.do(EndRound()).call()

    def rest_of_round(self):
        """Whose turns Next gives, from the present one until the round ends."""
        turns, number = [], self.state.fight.round
        while self.state.fight.round == number:
            turns += [self[self.turn].name] if self.turn else []
            self.do(NextTurn())
            assert len(turns) < 50
        return turns


def offered(asked):
    return [
        *asked.answers,
        *asked.options,
        *(each for topic in (*asked.topics, *asked.moves) for each in topic.choices()),
    ]
