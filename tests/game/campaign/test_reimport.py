"""A character who goes to the GM and back."""

import pytest
from hypothesis import HealthCheck, given, settings
from msgspec.structs import replace

from tests.support.any_character import characters
from tests.support.sheet_folk import WEN, technique
from tests.support.table import bought
from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.destiny import AwardDestiny
from wotg_desktop.game.campaign.reimport import UpdateCharacter, as_received, to_settle
from wotg_desktop.game.campaign.roster import AddCharacter, EditSheet, SetPrivateNotes
from wotg_desktop.game.character.effects import EndEffect, PutEffect
from wotg_desktop.game.character.vitals import Adjust, DealDamage, Heal
from wotg_desktop.game.state.campaign import About, Campaign
from wotg_desktop.rules.character import Received, fresh
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.sheet import Buying, Purchase
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.rules.updates.facts import Key, facts, sheet_from, vitals_from
from wotg_desktop.rules.updates.sheet_changes import change_text
from wotg_desktop.storage.characters.character_file import character_from_json, character_to_json
from wotg_desktop.text.sheets import read_sheet, sheet_as_text

W = ("wen",)
EVENING = (DealDamage(W, 20), Adjust(W, "xia", 1), PutEffect(W, "maiming_arm"), AwardDestiny(W, 3, "Duel"))


class Side:
    def __init__(self, solo, character):
        self.state = Campaign(About(solo=solo))
        self.do(AddCharacter(character))

    def do(self, *commands):
        for command in commands:
            self.state = apply(self.state, command).state
        return self

    def edit(self, **fields):
        return self.do(EditSheet("wen", replace(self.wen.sheet, **fields)))

    def take(self, file, chosen=None):
        return self.do(UpdateCharacter("wen", file, chosen or {})).wen

    @property
    def wen(self):
        return self.state.characters["wen"]

    @property
    def file(self):
        return character_from_json(character_to_json(self.wen).decode()).character


@pytest.fixture
def player():
    return Side(True, fresh(WEN, "wen"))


@pytest.fixture
def gm(player):
    return Side(False, as_received(player.file))


@pytest.mark.parametrize("known_past", [True, False])
def test_the_player_gets_the_evening_and_keeps_what_they_bought(player, gm, known_past):
    file = gm.do(*EVENING).file
    learn = bought(
        "wen", Purchase(Buying.TECHNIQUE, 1, "Fog", "Wisp", technique("Wisp", 1, Cost(1), "+5 Dodge")), 1
    )
    player.do(bought("wen", Purchase(Buying.SKILL, 4, "melee"), 5), learn, SetPrivateNotes("wen", "A secret"))
    wen = player.take(file if known_past else replace(file, received=Received()))
    assert (wen.vitals.damage, wen.vitals.xia_joss, bool(wen.effect("maiming_arm"))) == (20, 1, True)
    assert (wen.sheet.rating(Skill.MELEE), wen.sheet.techniques[-1].name) == (4, "Wisp")
    assert (wen.sheet.destiny_left, wen.private_notes) == (4, "A secret")


def test_the_gm_gets_what_only_the_player_changed_and_keeps_their_own(player, gm):
    gm.do(DealDamage(W, 20)).edit(equipment="Nothing: robbed", weapons=WEN.weapons[1:])
    player.do(bought("wen", Purchase(Buying.SKILL, 4, "melee"), 5), Adjust(W, Colour.GOLD, -1))
    wen = gm.take(player.file)
    assert (wen.vitals.damage, wen.chi[Colour.GOLD], wen.sheet.rating(Skill.MELEE)) == (20, 1, 4)
    assert (wen.sheet.equipment, wen.sheet.weapons) == ("Nothing: robbed", WEN.weapons[1:])


def test_when_both_changed_it_a_person_chooses_and_notes_are_joined(player, gm):
    gm.do(DealDamage(W, 20)).edit(epithet="The Drowned", notes=f"{WEN.notes}\nLimps")
    player.do(DealDamage(W, 5)).edit(epithet="The Crane", notes=f"{WEN.notes}\nSings")
    to_gm, to_player = player.file, gm.file
    damage, epithet = Key("now damage"), Key("epithet")
    for wen in (
        gm.take(to_gm, {damage: False, epithet: True}),
        player.take(to_player, {damage: True, epithet: False}),
    ):
        assert (wen.vitals.damage, wen.sheet.epithet) == (20, "The Crane")
        assert set(wen.sheet.notes.splitlines()) == {WEN.notes, "Limps", "Sings"}


def test_a_choice_overrules_each_default(player, gm):
    player.do(bought("wen", Purchase(Buying.SKILL, 4, "melee"), 0))
    wen = player.take(gm.do(*EVENING).file, {Key("now damage"): False, Key("skills", "melee"): True})
    assert (wen.vitals.damage, wen.vitals.xia_joss, wen.sheet.rating(Skill.MELEE)) == (0, 1, 3)


def test_week_after_week_a_change_back_to_the_first_value_still_counts(player, gm):
    for _ in range(3):
        assert player.take(gm.do(DealDamage(W, 20), PutEffect(W, "maiming_arm")).file).vitals.damage == 20
        wen = gm.take(player.do(Heal(W, 20), EndEffect("wen", "maiming_arm")).file)
        assert (wen.vitals.damage, wen.vitals.effects) == (0, ())


def test_a_file_taken_in_before_undoes_nothing(player, gm):
    first, second = gm.do(DealDamage(W, 5)).file, gm.do(DealDamage(W, 5)).file
    for file in (first, second, first):
        wen = player.take(file)
    assert wen.vitals.damage == 10
    assert player.do(Heal(W, 10)).take(gm.do(Adjust(W, "xia", 1)).file).vitals.damage == 0


def test_a_typed_sheet_that_gives_no_vitals_heals_nobody(player):
    typed = read_sheet(sheet_as_text(fresh(replace(WEN, health=18)))).character
    found = to_settle(player.do(DealDamage(W, 9)).state, "wen", typed)
    assert [(change_text(d.key, d.mine, d.theirs), d.take) for d in found] == [("Health 16→18", True)]


def test_a_technique_taken_without_its_style_brings_it(player, gm):
    gm.do(bought("wen", Purchase(Buying.TECHNIQUE, 1, "Fog", "Wisp", technique("Wisp", 1, Cost(1), "")), 0))
    assert player.take(gm.file, {Key("styles", "Fog"): False}).sheet.styles[-1].name == "Fog"


@settings(max_examples=30, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(characters)
def test_facts_make_the_same_character_again_and_each_can_be_worded(character):
    character = Side(False, replace(character, id="wen")).wen
    found = facts(character)
    blank = fresh(WEN)
    again = replace(character, sheet=sheet_from(found, WEN), vitals=vitals_from(found, blank.vitals))
    assert facts(again) == found
    assert all(change_text(key, None, value) for key, value in found.items() if value is not None)


def test_the_files_changes_are_listed_before_ones_own(player, gm):
    file = gm.do(Adjust(W, "xia", 1)).file
    listed = to_settle(player.do(DealDamage(W, 5)).state, "wen", file)
    assert [each.key.field for each in listed] == ["now xia_joss", "now damage"]
