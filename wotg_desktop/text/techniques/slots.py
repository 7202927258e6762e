"""Each kind of ability, with the shape of the terms that fill its slots. The first to fit takes them."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import Any

from wotg_desktop.rules.kung_fu import abilities as kinds
from wotg_desktop.rules.kung_fu.abilities import Ability, Area, Modify, When
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.text.techniques.shapes import Found

# What the sentence says about the rule: its circumstances, by slot.
About = dict[str, Any]
Fill = Callable[[Found, About], Iterator[Ability]]

_DICE = {"damage": Area.DAMAGE_DICE, "strike": Area.ATTACK_DICE}
_DICE |= dict.fromkeys(("defence", "parry"), Area.DEFENCE_DICE)
_AMOUNTS = ("signed", "number", "source", "colour")
_LISTED = "area (?!(?:up|down)? amount (?!area|dice)) (?!dice)"
_AREAS = f"area (?:(?:comma {_LISTED})+ comma and {_LISTED}|(?:parting {_LISTED})*)"


def _amount(found: Found, about: About, usual: int = 1) -> Quantity:
    term = found.first("source") or found.first(*_AMOUNTS)
    of = Source(term.value) if term and term.kind in ("source", "colour") else None
    number = (2 if found.first("twice") else 1) if of else int(term.value) if term else usual
    lowered = found.first("down", "lose", "fewer")
    of = Source.RANK if about.get("per") == "rank" and not of else of
    return Quantity(
        -abs(number) if lowered else number, of, about.get("per") == "point", about.get("grows", 0)
    )


def _size(found: Found, about: About) -> Quantity:
    amount = _amount(found, about)
    return Quantity(abs(amount.number), amount.of, amount.per_point, amount.grows_to)


def _bonus(found: Found, about: About) -> Iterator[Ability]:
    named = found.every("area")
    areas = [each.value for each in (*named[:1], *takewhile(lambda each: each.gap < 2, named[1:]))]
    amount = _amount(found, about)
    if (
        not found.first("signed", "source", "up", "down", "lose", "extra")
        or found.gap > 4
        or not amount.number
    ):
        return
    if found.first("colour") and not found.first("up", "down", "source"):
        return
    if not areas and not (
        about.get("whom") == "attacker" or about.get("lasts") == "attack" or "area" in about
    ):
        return
    if "area" in about and (not areas or about["area"] in ("parry", "dodge", "defence")):
        areas = [about["area"]]
    if found[0].value == "parry" and areas == ["parry", "strike"] and not found.first("and", "comma"):
        areas = ["parry"]  # Blocks add it to their Strike.
    elif found[0].kind == found[-1].kind == "area":
        areas = [each.value for each in found[1:] if each.kind == "area"]  # Your attack gains +5 damage.
    unsigned = not found.first("signed", "source", "colour")
    for area in dict.fromkeys(areas or ["strike"]):
        hostile = about.get("whom") in ("target", "attacker")
        if area == "damage" and amount.number < 0 and not hostile:
            if not found.first("signed") and not (
                unsigned and about.get("whom") == "user" and found[-1].kind == "area"
            ):
                about["whom"] = "user"
                yield Modify(Area.ARMOUR, _size(found, about))
            elif not unsigned:
                yield Modify(Area.DAMAGE, amount)
        elif area == "damage" and unsigned and hostile and not (about.get("pronoun") and found.first("up")):
            continue  # Harm that is done outright, which is no bonus.
        elif (
            area == "armour" and amount.number < 0 and about.get("whom") == "target" and "rounds" not in about
        ):
            about["whom"] = "user"
            yield kinds.IgnoreArmour(_size(found, about))
        elif area == "defence":
            yield from (Modify(Area.SKILL, amount, Skill.DODGE), Modify(Area.PARRY, amount))
        elif area in tuple(Skill) or area == "every":
            yield Modify(Area.SKILL, amount, None if area == "every" else Skill(area))
        else:
            yield Modify(Area(area), amount)


def _dice(found: Found, about: About) -> Iterator[Ability]:
    if not found.first("signed", "extra", "fewer", "up", "down", "lose") or found.gap > 3:
        return
    for area in [each.value for each in found.every("area")][-1:] or [about.get("area", "")]:
        if area == "" and about.get("whom") in ("attacker", "target"):
            area = "strike" if about["whom"] == "attacker" else "defence"
        if area == "defence" and _amount(found, about).number < 0:
            about.setdefault("whom", "target")
        if area == "armour":
            return
        skill = Skill(area) if area in tuple(Skill) else None
        yield Modify(_DICE.get(area, Area.ROLL_DICE), _amount(found, about), skill)


def _actions(found: Found, about: About) -> Iterator[Ability]:
    spoken = found[-1].kind == "second" or (found[-1].kind == "action" and not found[-1].sure)
    counted = found.first("signed", "extra", "lose") and not found.gap
    if (spoken or counted) and found.value("area") in ("", "strike"):
        yield Modify(Area.ACTIONS, _amount(found, about))


def _own_weapon(found: Found, about: About) -> Iterator[Ability]:
    if [each.value for each in found.every("area")] == ["initiative", "strike", "damage"]:
        speed, strike, damage = (int(each.value) for each in found.every("signed", "number"))
        yield kinds.OwnWeapon(speed, strike, damage)


def _other_skill(found: Found, about: About) -> Iterator[Ability]:
    skill, other = found.value("area"), found[-1].value
    if skill in tuple(Skill) and other in tuple(Skill) and skill != other:
        yield kinds.SwapSkill(Skill(skill), Skill(other))


def _ignore_armour(found: Found, about: About) -> Iterator[Ability]:
    if found.value("area") == "armour" and not (
        found[-1].kind in ("void", "ignore") and about.get("whom") == "user"
    ):
        about["whom"] = "user"
        yield kinds.IgnoreArmour(_size(found, about) if found.first(*_AMOUNTS) else None)


def _colour(found: Found) -> Colour | None:
    return Colour(colour) if (colour := found.value("colour")) else None


def _heal(found: Found, about: About) -> Iterator[Ability]:
    if found.value("area") in ("", "damage") and (found.first("heal", "health", "area")):
        yield kinds.HealDamage(_size(found, about))


def _drain(found: Found, about: About) -> Iterator[Ability]:
    if about.get("whom") != "user" or not found.first("lose"):
        amount = _size(Found(each for each in found if each.kind != "colour"), about)
        yield kinds.DrainChi(
            amount=amount,
            colour=_colour(found),
            steals=bool(found.first("steal")),
            picked=bool(found.first("chosen")),
        )


def _change_dice(found: Found, about: About) -> Iterator[Ability]:
    if not found.first("dice", "reroll"):
        return
    numbers, either = (
        [int(each.value) for each in found.every("number")],
        len(found.every("reroll", "set")) > 1,
    )
    change = kinds.DieChange("either" if either else "reroll" if found.first("reroll") else "set")
    face = numbers.pop() % 10 if found[-1].kind == "number" and change is kinds.DieChange.SET else None
    if area := found.value("area"):
        about["words"] = f"a {area.title()} roll"
    if about.get("whom") not in ("target", "attacker"):
        yield kinds.ChangeDice(change, numbers[0] if numbers else 1, face)


def _several(found: Found, about: About) -> Iterator[Ability]:
    if found.first("sweep") or (found.value("area") == "strike" and about.get("whom") == "target"):
        about["whom"] = "user"
        yield kinds.AttackAll(int(found.value("number")) if found.first("number") else None)


def _reply(found: Found, about: About) -> Iterator[Ability]:
    defence, margin = about.get("defence") or (found.value("area"), int(found.value("number") or 0))
    yield kinds.Reply(
        defence=kinds.Defence(defence) if defence in tuple(kinds.Defence) else None, margin=margin
    )


def _effect(found: Found, about: About) -> Iterator[Ability]:
    if found.first("way") and (found.gap > 4 or (found[0].kind == "up" and found[-1].value != "downing")):
        return
    if about.get("whom") != "user" or "when" in about or found[0].kind == "effect" or found[0].sure:
        yield kinds.OfferEffect(
            effect=found[-1].value, when=When.CRITICAL if found[0].kind == "effect" else When.HIT
        )


def _ailment(found: Found, about: About) -> Iterator[Ability]:
    damage = int(found.value("number") or 0)
    if "when" in about or damage or "rounds" in about or about.get("whom") == "target":
        cure = {key: about[key] for key in ("ended_by", "difficulty") if key in about}
        yield kinds.Afflict(name=found.value("ailing") or "Lingering harm", damage=damage, **cure)


def _harm_each_round(found: Found, about: About) -> Iterator[Ability]:
    if about.get("per") == "round" and about.get("whom") == "target" and found.value("area") == "damage":
        yield from _ailment(found, about)


def _one(make: Callable[[Found], Ability]) -> Fill:
    return lambda found, about: iter([make(found)])


SHAPES: tuple[tuple[str, Fill], ...] = (
    ("(?:has|weapon) comma? (?:parting? area (?:signed|number)){3}", _own_weapon),
    ("area (?:instead area|as)|substitute area area", _other_skill),
    ("(?:ignore|no|void) down? wounds|wounds (?:void|ignore)", _one(lambda found: kinds.IgnoreWounds())),
    ("ignore upto? amount? area (?:number|source)?", _ignore_armour),
    ("amount? area up? (?:void|ignore)|void area", _ignore_armour),
    (
        "(?:regain no|no regain) (?:colour|chi)?|no (?:colour|chi) regain"
        "|lose colour? chi? breath|colour breath no",
        _one(lambda found: kinds.StopChi(colour=_colour(found))),
    ),
    ("(?:drain|steal|lose) upto? (?:number|source)? (?:colour|chi) (?:comma? chosen)?", _drain),
    ("(?:heal|regain) (?:area|health)? upto? twice? (?:number|signed|source) lose? (?:area|health)?", _heal),
    (
        "(?:number? dice comma?)? (?:reroll|set) upto? number? (?:dice area?)? "
        "(?:comma? or set number? dice?)? number?",
        _change_dice,
    ),
    ("sweep (?:upto number)?|area upto number|^area number(?=$|parting|with)", _several),
    ("(?:(?<=^)area number? comma?)? reply", _reply),
    ("ailing (?:comma? (?:taking|down|up|lose)? number (?:area|health))?", _ailment),
    ("(?:taking|down)? number area", _harm_each_round),
    ("(?:shove|up) way|(?<!signed)(?<!regain)(?:does|effect)", _effect),
    ("(?:up|lose)? (?:signed|number)? (?:extra? (?:action|second)|extra area(?!dice))", _actions),
    (
        "(?:area (?=(?:up|down|lose|signed)))? (?:up|down|lose)? extra? (?:signed"
        "|number|source)? (?:extra|fewer)? "
        "area? (?:extra|fewer)? dice (?:extra|fewer)? area?",
        _dice,
    ),
    ("(?<!signed)(?<!source)(?<!number)(?<!up) area signed (?=(?:area signed)+ (?!area))", _bonus),
    (
        f"(?:area(?=up))? (?:up|down|lose)* (?:twice|extra)? amount (?:comma signed comma)? (?:up"
        f"|down|number|extra|fewer){{0,2}} {_AREAS}",
        _bonus,
    ),
    (
        "(?:up|down|lose)* area (?:parting+ area)* comma? (?:up|down|lose)* twice? amount (?:up|down|fewer)?",
        _bonus,
    ),
    ("(?:up|down|lose)* (?:signed|source) down?|down number", _bonus),
)
