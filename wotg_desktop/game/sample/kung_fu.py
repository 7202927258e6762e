"""The sample cast's kung fu, all our own. Abilities are stated, as reading the texts would slow start-up."""

from typing import Any

from wotg_desktop.rules.chi import Chi, Cost
from wotg_desktop.rules.kung_fu.abilities import (
    Ability,
    Area,
    AttackAll,
    ChangeDice,
    Defence,
    DrainChi,
    HealDamage,
    Modify,
    OfferEffect,
    Reply,
    When,
    Whom,
)
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.skills import Colour, Skill

_JADE, _CRIMSON, _GOLD, _WHITE, _SILVER = Colour


def _style(name: str, colour: Colour, *techniques: tuple[str, Cost, str, Mechanics]) -> Style:
    known = tuple(Technique(each[0], level, *each[1:]) for level, each in enumerate(techniques, 1))
    return Style(name, len(known), known, colour)


def _bonus(to: Area | Skill, amount: int, of: Source | None = None, **rest: Any) -> Modify:
    area, skill = (Area.SKILL, to) if isinstance(to, Skill) else (to, None)
    return Modify(area, Quantity(amount, of), skill, **rest)


def _once(*abilities: Ability) -> Mechanics:
    return Mechanics(abilities)


WEN = (
    _style(
        "Reed in the Current",
        _CRIMSON,
        (
            "Bend and Return",
            Cost(1, _SILVER),
            "+5 to parry and Dodge for the round. Channel 1 Silver.",
            Mechanics((_bonus(Area.PARRY, 5), _bonus(Skill.DODGE, 5)), Lasts.ROUND, channel=Cost(1, _SILVER)),
        ),
        (
            "Heron Takes the Fish",
            Cost(2, _CRIMSON),
            "+15 Strike. Disarms on a critical.",
            _once(_bonus(Area.STRIKE, 15), OfferEffect(effect="disarming")),
        ),
        ("Second Ripple", Cost(3, _CRIMSON), "Take an extra action.", _once(_bonus(Area.ACTIONS, 1))),
        (
            "Reed Springs Back",
            Cost(2, _CRIMSON),
            "After a parry, you may Reply.",
            _once(Reply(defence=Defence.PARRY)),
        ),
    ),
    _style(
        "Mountain Root",
        _JADE,
        (
            "Stone Shoulder",
            Cost(1, _JADE),
            "Add your Jade Chi modifier to damage.",
            _once(_bonus(Area.DAMAGE, 1, Source.JADE)),
        ),
    ),
)
MEI = (
    _style(
        "Lantern Festival Dance",
        _GOLD,
        (
            "Step Between Sparks",
            Cost(1, _CRIMSON),
            "+5 Mobility for the scene.",
            Mechanics((_bonus(Area.MOBILITY, 5),), Lasts.SCENE),
        ),
        (
            "Hem Catches the Heel",
            Cost(2, _GOLD),
            "+10 Strike. Downing on a hit.",
            _once(_bonus(Area.STRIKE, 10), OfferEffect(effect="downing", when=When.HIT)),
        ),
        (
            "A Word Left Unsaid",
            Cost(2),
            "+10 Persuade. Embarrassing on a critical.",
            _once(_bonus(Skill.PERSUADE, 10), OfferEffect(effect="embarrassing")),
        ),
        (
            "Raise Every Lantern",
            Cost(3, _GOLD),
            "Allies get +15 Strike for the round.",
            Mechanics((_bonus(Area.STRIKE, 15, whom=Whom.ALLIES),), Lasts.ROUND),
        ),
    ),
)
PEI = (
    _style(
        "Margin Notes",
        _WHITE,
        ("Second Reading", Cost(1, _WHITE), "Reroll one die.", _once(ChangeDice())),
        (
            "Blot the Page",
            Cost(2, _WHITE),
            "+1 damage die. Disorients on a hit.",
            _once(_bonus(Area.DAMAGE_DICE, 1), OfferEffect(effect="disorienting", when=When.HIT)),
        ),
        (
            "Mend the Binding",
            Cost(1, _WHITE, up_to=3),
            "Heal an ally 5 damage for each point spent.",
            _once(HealDamage(Quantity(5, per_point=True), whom=Whom.ALLY)),
        ),
    ),
)
ABBOT = (
    _style(
        "Tolling Bell",
        _JADE,
        ("Morning Stroke", Cost(2, _JADE), "+10 damage.", _once(_bonus(Area.DAMAGE, 10))),
        (
            "Bronze Skin",
            Cost(2, _WHITE),
            "Add your White Chi modifier to armour for the round. Channel 1 White.",
            Mechanics((_bonus(Area.ARMOUR, 1, Source.WHITE),), Lasts.ROUND, channel=Cost(1, _WHITE)),
        ),
        (
            "The Bell Answers",
            Cost(2, _GOLD),
            "When you are hit, you may Reply.",
            _once(Reply(when=When.STRUCK)),
        ),
        (
            "Vesper Peal",
            Cost(2, _JADE, plus=(Chi(1, _CRIMSON),)),
            "Attack every foe within reach.",
            _once(AttackAll()),
        ),
        (
            "Cracked Note",
            Cost(2, _CRIMSON),
            "On a hit, the target loses 2 Crimson chi.",
            _once(DrainChi(amount=Quantity(2), colour=_CRIMSON)),
        ),
    ),
)
