"""Hypothesis strategies for characters, with names chosen to be mistaken for something else."""

from pathlib import Path

from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.any_kung_fu import any_cost, any_mechanics
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character, Vitals
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import FAMILIES, KINDS, Condition, Effect, from_condition
from wotg_desktop.rules.gear import Armour, Weapon, WeaponKind
from wotg_desktop.rules.kung_fu.boosts import Boost, away_from_the_table
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.sheet import TRAIT_GROUPS, DestinyEntry, DiceMode, Mob, Sheet, Side, Specialty, Trait
from wotg_desktop.rules.skills import Archetype, Attribute, Colour, Skill

SAMPLES = Path(__file__).parents[1] / "samples"

AWKWARD = (
    *(
        '<b>Li</b> & "Wu"',
        "../con",
        "[url]",
        "李偉",
        "Might 5",
        "**Li**",
        "«Li»",
        "a\\nb",
        "Li, Wu; Bo: 3",
        " Li ",
    ),
    *(
        "Name: Bo",
        "+5/+10/+5",
        "Level 2",
        "Notes",
        "Speed",
        "Scholar",
        "Jade Sword",
        "none",
        "Armour",
        "free",
    ),
    *(
        "Ranged",
        "Kung fu",
        "Rank",
        "Two-handed",
        "Dodge",
        "Health",
        "Ｌｉ ５",
        "A | B",
        "Cost",
        "Stunning",
        "D",
    ),
)
names = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=12).filter(str.strip) | st.just("Iron Fan")
maybe_names = st.just("") | names
texts = st.lists(names | st.sampled_from(("+10 strike", "> Might 9", "")), max_size=3).map("\n".join)
ratings = st.integers(0, limits.RATING)
amounts = st.integers(0, 9) | st.integers(0, limits.AMOUNT)
bonuses = st.integers(-limits.MODIFIER, limits.MODIFIER)
rounds = st.none() | st.integers(1, 99)
colours, skills = st.sampled_from(Colour), st.sampled_from(Skill)


def few(items, **options):
    return st.lists(items, max_size=3, **options).map(tuple)


families = few(st.sampled_from(list(FAMILIES)), unique=True).map(
    lambda some: tuple(f for f in FAMILIES if f in some)
)
mechanics = st.randoms(use_true_random=True).map(any_mechanics)
costs = st.builds(Cost, amounts, st.none() | colours) | st.randoms(use_true_random=True).map(any_cost)
techniques = st.builds(Technique, names, ratings, costs, texts, mechanics)
styles = st.builds(
    Style, names, ratings, few(techniques), st.none() | colours, maybe_names, maybe_names, families
)
weapons = st.builds(
    Weapon,
    names,
    bonuses,
    bonuses,
    bonuses,
    st.sampled_from(WeaponKind),
    st.booleans(),
    maybe_names,
    families,
)
specialties = st.builds(Specialty, skills, names, st.integers(1, 2))
sheets = st.builds(
    Sheet,
    name=names,
    archetype=st.sampled_from(Archetype),
    side=st.sampled_from((Side.HERO, Side.FOE)),
    wulin=st.booleans(),
    dice=st.sampled_from(DiceMode),
    attributes=st.fixed_dictionaries(dict.fromkeys(Attribute, ratings)),
    skills=st.dictionaries(skills, ratings.filter(bool)),
    specialties=few(specialties, unique_by=lambda each: each.name.casefold()),
    pool=st.none() | st.integers(1, limits.POOL),
    mob=st.none() | st.builds(Mob, amounts.filter(bool), st.none() | amounts),
    health=st.integers(1, limits.MODIFIER),
    river_size=st.integers(0, limits.RIVER),
    aura=ratings,
    chi_maxima=st.dictionaries(colours, ratings),
    chi_order=st.permutations(list(Colour)).map(tuple),
    strength=bonuses,
    mobility=bonuses.map(abs),
    weapons=few(weapons),
    armour=st.builds(Armour, maybe_names, bonuses.map(abs), bonuses.map(lambda n: -abs(n)), st.booleans()),
    styles=few(styles),
    player=maybe_names,
    epithet=maybe_names,
    rank=maybe_names,
    origin=texts,
    traits=few(st.builds(Trait, st.sampled_from(TRAIT_GROUPS) | names, names, st.none() | ratings)),
    equipment=texts,
    notes=texts,
    destiny=few(st.builds(DestinyEntry, bonuses, texts)),
    chi_modifiers=st.dictionaries(colours, bonuses),
    favoured=st.none() | colours,
    passion=texts,
    edited=st.sampled_from(("", "2025-03-01T19:30:00+00:00")),
)
conditions = st.builds(
    Condition,
    names,
    texts,
    st.dictionaries(skills, bonuses),
    st.integers(0, 5),
    amounts,
    rounds,
    st.booleans(),
)
effects = conditions.map(from_condition) | st.builds(
    Effect,
    st.sampled_from(list(KINDS)),
    amounts,
    rounds,
    amounts,
    amounts,
    few(names),
    st.booleans(),
    st.none(),
)
vitals = st.builds(
    Vitals,
    damage=amounts,
    chi=st.fixed_dictionaries(dict.fromkeys(Colour, amounts)),
    aura=amounts,
    xia_joss=amounts,
    corrupt_joss=amounts,
    river=few(st.integers(0, 9)),
    promised=few(st.integers(0, 9)),
    wielding=maybe_names,
    effects=few(effects),
    boosts=few(st.builds(Boost, names, mechanics, st.just(1))).map(away_from_the_table),
    used=few(names),
    hidden=st.booleans(),
    away=st.booleans(),
    wave=amounts,
)
characters = st.builds(Character, maybe_names, sheets, vitals).map(
    lambda each: replace(each, vitals=replace(each.vitals, river=each.vitals.river[: each.sheet.river_size]))
)
