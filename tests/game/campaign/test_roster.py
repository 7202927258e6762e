import pytest
from msgspec.structs import replace

from tests.support.table import Table, foe, hero
from wotg_desktop.game.campaign.destiny import AwardDestiny, FailCritically
from wotg_desktop.game.campaign.encounters import DeleteEncounter, SaveEncounter, StartEncounter
from wotg_desktop.game.campaign.play_sessions import EditSession, EndSession, StartSession
from wotg_desktop.game.campaign.reimport import UpdateCharacter, already_here, to_settle
from wotg_desktop.game.campaign.roster import AddCharacter, AddTroop, Duplicate, EditSheet
from wotg_desktop.game.campaign.scenes import EndScene
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.character.vitals import Adjust, DealDamage, SetResource, SetRiver
from wotg_desktop.game.fight.joining import BringWave, Join, Leave, SetHidden
from wotg_desktop.game.fight.rounds import EndFight, StartFight
from wotg_desktop.game.state.campaign import Encounter, PlaySession
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.notation.foe_line import Troop, read_foe
from wotg_desktop.rules.sheet import DestinyEntry, DiceMode, Mob, Trait
from wotg_desktop.rules.skills import Attribute, Colour, Skill
from wotg_desktop.rules.updates.sheet_changes import change_text

AMBUSH = Encounter("Ambush", ((read_foe("Guard x2"),), (read_foe("Guard x2"), read_foe("Captain"))))


@pytest.fixture
def table():
    return Table(hero("Li", notes="Owes Wen a horse"))


def named(table, name):
    return next(who for who, each in table.state.characters.items() if each.name == name)


def test_copies_are_numbered_and_independent(table):
    first, second = table.add("Guard x2 chi 2")
    table.do(DealDamage((first,), 9), Adjust((first,), Colour.JADE, -1), Duplicate(first)).add("Guard")
    assert table.names == ["Li", "Guard 1", "Guard 2", "Guard 3", "Guard 4"]
    assert table.vitals(named(table, "Guard 3")) == table.vitals(second)
    assert (table.vitals(second).damage, table.chi(second)[0]) == (0, 2)


@pytest.mark.parametrize("name", ["Ox", "李偉", '<b>Li</b> & "Wu"', "Chen (NPC)", "Number 9 Gate"])
def test_a_lone_foe_keeps_its_name_and_its_copy_is_the_second(table, name):
    table.do(AddTroop(Troop(foe(name), hidden=True))).do(SetHidden((named(table, name),), False))
    assert table.do(AddTroop(Troop(foe(name)))).names[1:] == [name, f"{name} 2"]


def test_importing_a_copy_takes_a_new_id_and_name(table):
    assert table.do(AddCharacter(table["Li"])).names == ["Li", "Li 2"]


def test_a_mob_has_no_chi_aura_joss_or_river_however_it_was_made(table):
    table.do(AddCharacter(fresh(foe("Horde", mob=Mob(5)), "Horde")))
    table.do(Adjust(("Li",), "xia", 1), SetRiver("Li", (9,)), EditSheet("Li", hero("Li", mob=Mob(5))))
    for who in ("Horde", "Li"):
        own = table.vitals(who)
        assert (table.chi(who), own.aura, own.xia_joss, own.river) == ([0] * 5, 0, 0, ())
    table.refuses(SetResource("Horde", "damage", 6), "0 to 5")


def test_a_sheet_is_checked_and_a_smaller_river_spills(table):
    table.refuses(EditSheet("Li", hero(" ")), "needs a name")
    table.refuses(EditSheet("Li", hero("Li", health=0)), "health must be at least 1")
    assert table.do(SetRiver("Li", (9, 8)), EditSheet("Li", hero("Li", river_size=1))).vitals("Li").river == (
        9,
    )


def test_an_encounter_brings_the_party_as_they_are_and_stays_unhurt(table):
    table.add("Bystander")
    table.do(
        DealDamage(("Li",), 20), Adjust(("Li",), Colour.GOLD, -2), Leave(("Li",)), SaveEncounter(AMBUSH, "a")
    )
    before = replace(table.vitals("Li"), away=False)
    assert table.do(StartEncounter("a")).order == ["Li", "Guard 1", "Guard 2"]
    assert table.vitals("Li") == before
    assert table.do(BringWave()).order[3:] == ["Guard 3", "Guard 4", "Captain"]
    table.refuses(BringWave(), "No wave")
    table.do(DealDamage(tuple(table.state.characters)[2:], 30), EndFight(), StartEncounter("a"))
    assert table.order == ["Li", "Guard 5", "Guard 6"]
    assert (table.vitals(named(table, "Guard 5")).damage, table.state.encounters) == (0, {"a": AMBUSH})
    table.do(DeleteEncounter("a")).refuses(StartEncounter("a"), "no longer")


def test_a_reserve_that_was_copied_or_stood_down_is_numbered_when_it_comes_on(table):
    table.do(SaveEncounter(AMBUSH, "a"), SaveEncounter(Encounter("Alone"), "b"), StartEncounter("a"))
    reserve = named(table, "Guard (A)")
    assert table.do(Duplicate(reserve)).order == ["Li", "Guard 1", "Guard 2"]
    assert table.do(EndFight(), StartEncounter("b"), Join((reserve,))).order == ["Li", "Guard 3"]


def taken(table, incoming):
    return [change_text(d.key, d.mine, d.theirs) for d in to_settle(table.state, "Li", incoming) if d.take]


def test_an_update_takes_the_sheet_and_keeps_what_happened_at_the_table(table):
    table.do(DealDamage(("Li",), 20), Adjust(("Li",), Colour.GOLD, -2), Adjust(("Li",), "xia", 1))
    before = table.do(PutEffect(("Li",), "maiming_arm")).vitals("Li")
    old = table["Li"].sheet
    new = replace(old, skills={**old.skills, Skill.MELEE: 3}, notes="Fears geese", dice=DiceMode.APP)
    incoming = fresh(replace(new, attributes=dict.fromkeys(Attribute, 3) | {Attribute.MIGHT: 4}), "elsewhere")
    assert already_here(table.state, incoming) is table["Li"]
    assert taken(table, incoming)[:2] == ["Might 3→4", "Melee 2→3"]
    sheet = table.do(UpdateCharacter("Li", incoming))["Li"].sheet
    assert (sheet.rating(Skill.MELEE), sheet.notes, sheet.dice) == (
        3,
        "Owes Wen a horse\nFears geese",
        DiceMode.FACES,
    )
    assert table.vitals("Li") == before
    assert taken(table, incoming) == []


def test_someone_renamed_is_known_by_id_and_a_stranger_is_not(table):
    assert already_here(table.state, fresh(hero("Lady Li"), "Li")) is table["Li"]
    assert already_here(table.state, fresh(hero("Wen"), "Wen")) is None


def test_an_update_keeps_the_awards_that_the_file_lacks(table):
    old = table["Li"].sheet
    (kept,) = to_settle(table.do(AwardDestiny(("Li",), 3, "Duel")).state, "Li", fresh(old))
    assert (kept.mine, kept.take) == (DestinyEntry(3, "Duel"), False)
    for _ in range(2):
        assert table.do(UpdateCharacter("Li", fresh(old)))["Li"].sheet.destiny_left == 3


def test_bribes_of_destiny_and_virtue(table):
    table.refuses(FailCritically("Li"), "Name the bribe")
    table.do(FailCritically("Li", destiny=2, virtue="Honour"), FailCritically("Li", virtue="honour"))
    assert (table["Li"].sheet.destiny_left, table["Li"].sheet.traits) == (2, (Trait("Virtues", "Honour", 2),))


def test_promised_dice_wait_for_the_next_fight(table):
    table.fight().do(FailCritically("Li", dice=(9,)), Leave(("Li",)), Join(("Li",)))
    assert table.vitals("Li").river == ()
    table.do(EndScene(), SetRiver("Li", (2, 7)), StartFight())
    assert (sorted(table.vitals("Li").river), table.vitals("Li").promised) == ([7, 9], ())
    table.refuses(FailCritically("Li", dice=(1, 2, 3)), "River holds 2")


def test_a_session_leaves_the_fight_as_it_is(table):
    fight = table.fight().do(StartSession(), EditSession(1, "2025-03-01", "Rain")).state.fight
    table.refuses(StartSession(), "still under way")
    table.do(EndSession({"Li": 3})).refuses(EndSession({}), "No session")
    assert (table.state.fight, table.state.sessions) == (fight, (PlaySession("2025-03-01", "Rain", True),))
    assert table["Li"].sheet.destiny == (DestinyEntry(3, "Session 1"),)
    table.do(DealDamage(("Li",), 1), StartSession())
    assert [event.session for event in table.events[-4:]] == [1, 1, 0, 2]


@pytest.mark.parametrize("spent", [0, 1, 2, 4])
@pytest.mark.parametrize("steps", [(3, 4), (3, 2, 1, 2, 3, 4), (5, 4), (0, 4)])
def test_stepping_an_attribute_away_and_back_returns_no_chi_and_takes_none(spent, steps):
    table = Table(hero("Li", attributes={Attribute.MIGHT: 4})).do(SetResource("Li", Colour.JADE, 4 - spent))
    for might in steps:
        table.do(EditSheet("Li", replace(table["Li"].sheet, attributes={Attribute.MIGHT: might})))
        assert table.chi("Li")[0] <= might
    assert table.chi("Li")[0] == 4 - spent
