"""Whole sheets with known answers, made by choosing the way to write each part independently."""

import random
from typing import NamedTuple


class Markup(NamedTuple):
    headings: tuple[str, str]
    bold: str
    bullets: tuple[str, str]


MARKUPS = (
    Markup(("{}", "{}"), "{}", ("- {}", "    - {}")),
    Markup(("## {}", "### {}"), "**{}**", ("* {}", "  * {}")),
    Markup(("== {} ==", "=== {} ==="), "'''{}'''", ("* {}", "** {}")),
    Markup(("++ {}", "+++ {}"), "**{}**", ("* {}", " * {}")),
    Markup(("[size=150]{}[/size]", "[u]{}[/u]"), "[b]{}[/b]", ("[*]{}", "  - {}")),
    Markup(("<h2>{}</h2>", "<h3>{}</h3>"), "<b>{}</b>", ("<li>{}</li>", "  <li>{}</li>")),
    Markup(("{}[edit]", "{}[edit]"), "{}", ("  • {}", "      • {}")),
    Markup(("{}", "{}"), "{}", ("●\t{}", "○\t{}")),
)
HEADINGS = ("{}:", "--- {} ---", "~*~ {} ~*~", "[ {} ]", ".:{}:.", "⚔ {} ⚔")
STYLES = ("Copper Ladle", "Nine Winds Sabre", "Sleeping Ox Fist", "Willow in the Rain", "Beggar's Road")
TECHNIQUES = [
    "Open the Gate",
    "Iron Skin",
    "Falling Leaf",
    "Strike the Bell",
    "Two Birds, One Stone",
    "Jade Mirror",
    "Hare's Escape",
    "Ten Thousand Steps",
    "Burst of Speed",
    "Low Tide",
    "Armour of Dawn",
    "Spear of Light",
]
TEXTS = (
    "+5 to Strike",
    "Add your Jade Chi modifier to Dodge.",
    "The target loses 2 Silver chi.",
    "Your hands count as Speed +5 / Strike +5 / Damage +15.",
    "Strike +15, Damage +5",
    "Gain 10 armor for the round.",
    "Walk on water.",
    "Ignores light armour.",
)
FLAVOUR = ("The old masters never hurried.", "A pine bends; it does not bow.")
STYLE_HEADS = (
    ("{name} ({colour})",),
    ("{name} {level} ({colour})",),
    ("{name} ({colour} Chi) - Level {level}",),
    ("{name} [{colour}, Lv {level}]",),
    ("{name}", "Common {colour} Style"),
    ("{name}", "Level {level} ({colour} Chi)"),
    ("{name}", "Colour: {colour}", "Level: {level}"),
    ("Style: {name} ({colour})",),
    ("{name} – {colour} – Level {level}",),
)
ABOUT_A_STYLE = (
    (),
    (),
    ("Weapon: Staves", "Default Crits: Disarm"),
    ("Laughs at: Slow styles", "Fears: Archers"),
    ("It was first taught in the south, and few know it now.",),
)
NUMBERINGS = (
    "{n}. {name}",
    "{n}: {name}",
    "Level {n}, {name}",
    "Lv{n} - {name}",
    "({n}) {name}",
    "{n}) {name}",
)
NAMES_FIRST = ("{name} (Level {n})", "{name} - Level {n}", "{name} [L{n}]")
BODIES = (
    ("{head} ({cost}): {text}",),
    ("{head} [{cost}] - {text}",),
    ("{head} - {cost} - {text}",),
    ("{head}: Costs {cost}. {text}",),
    ("{head}: {text} (Cost: {cost})",),
    ("{head}: {text}",),
    ("{head} ({cost})", "{text}"),
    ("{head}", "Cost: {cost}", "Effect: {text}"),
    ("{head}", "{flavour}", "{text}", "Cost: {cost} Chi"),
    ("{head}", "{text}"),
    ("{head}", "{flavour}", "{text}"),
    ("{head}", "({cost})", "{text}"),
    ("{head}: {cost} chi, {text}",),
    ("{head}",),
)
WEAPONS = ("Boat Hook", "Old Sabre", "Paired Knives", "Iron Abacus", "Meteor hammer")
WEAPON_LINES = (
    "{name} ({})",
    "{name}: {}",
    "{name} - {}",
    "{name} [{}]",
    "{name} {}",
    "{name} ({}), a gift from her uncle",
)
NUMBER_WORDS = (
    ("Speed", "Strike", "Damage"),
    ("Sp", "St", "Dm"),
    ("Spd", "Str", "Dmg"),
    ("spd", "stk", "dam"),
)
ARMOURS = (
    ("Light armour", 5, 0),
    ("Armor: Medium", 10, 0),
    ("Armor: -10 Damage, -5 to physical actions", 10, -5),
    ("Quilted vest (light armor)", 5, 0),
    ("Leather coat (-5 damage)", 5, 0),
    ("Medium Armor (Damage -10)", 10, 0),
    ("Armour: padded robe, reduces damage by 5", 5, 0),
)
OTHER_SECTIONS = (
    ("Virtues", "Honour 3", "Loyalty 2"),
    ("Disadvantages", "Hunted (2)", "Weak Stomach"),
    ("Lores", "The Salt Trade", "Five Elements"),
    ("Birthright", "Ear for Weather", "For two Silver she can tell when rain is due."),
    ("Friends and Rivals", "Old Pei", "Magistrate Lu"),
    ("Debts", "Forty taels to the Salt Guild."),
    ("Background", "She grew up on a barge, and left it at sixteen."),
)


class Composer:
    """`text` is the sheet, and `expected` is part of the JSON that it must give."""

    def __init__(self, seed: int) -> None:
        self.chance = chance = random.Random(seed)
        self.markup = chance.choice(MARKUPS)
        self.heading = chance.choice((self.markup.headings[0], self.markup.bold, chance.choice(HEADINGS)))
        self.capitals = chance.random() < 0.3
        self.expected: dict = {"name": "Ferry Lan", "vitals": {"chi": {"jade": 3, "silver": 5}}}
        others = [self._section(*each) for each in chance.sample(OTHER_SECTIONS, 2)]
        sections = [self._ratings(), self._kung_fu(), self._gear(), *others]
        chance.shuffle(sections)
        blocks = [["Name: Ferry Lan", "Archetype: Warrior"], *sections]
        self.text = chance.choice(("\n\n", "\n\n", "\n")).join("\n".join(block) for block in blocks)

    def _section(self, title: str, *lines: str) -> list[str]:
        bullet = self.chance.choice(("{}", self.markup.bullets[0]))
        return [self.heading.format(title.upper() if self.capitals else title), *map(bullet.format, lines)]

    def _ratings(self) -> list[str]:
        self.expected["attributes"] = {"might": 3, "speed": 4, "presence": 2, "genius": 1, "wu_wei": 5}
        form = self.chance.choice(("{} {}", "{}: {}", "{} - {}"))
        rated = zip(("Might", "Speed", "Presence", "Genius", "Wu Wei"), (3, 4, 2, 1, 5), strict=True)
        return self._section("Attributes", *(form.format(*each) for each in rated))

    def _gear(self) -> list[str]:
        choose = self.chance.choice
        order, words, form = self.chance.sample(range(3), 3), choose(NUMBER_WORDS), choose(WEAPON_LINES)
        pair, between = choose(("{0} {1:+}", "{1:+} {0}", "{1:+}{0}", "{0}: {1:+}")), choose((", ", "/", " "))
        lines, self.expected["weapons"] = [], []
        for name in self.chance.sample(WEAPONS, 2):
            values = [choose((-5, 0, 5, 10)) for _ in range(3)]
            lines.append(
                form.format(between.join(pair.format(words[n], values[n]) for n in order), name=name)
            )
            numbers = dict(zip(("speed", "strike", "damage"), values, strict=True))
            self.expected["weapons"].append({"name": name, **numbers})
        armour, stops, penalty = choose(ARMOURS)
        self.expected["armour"] = {"stops": stops, "penalty": penalty}
        lines.insert(choose((0, 2)), armour)
        title = choose(("Equipment", "Gear", "Weapons & Armor", "What She Carries", "Tools of the Trade", ""))
        return self._section(title, *lines) if title else ["", *lines]

    def _kung_fu(self) -> list[str]:
        choose, markup = self.chance.choice, self.markup
        lines = choose([*map(self._section, ("Kung Fu", "Martial Arts", "Kung Fu Styles")), [""]])
        style_head, about = choose(STYLE_HEADS), choose(ABOUT_A_STYLE)
        title = choose((markup.headings[1], markup.bold, "{}"))
        body, bold = choose(BODIES), choose((markup.bold, "{}"))
        # With no text or cost, "Low Tide (Level 1)" could as well be a style.
        head = choose(NUMBERINGS if body == ("{head}",) else (*NUMBERINGS, *NAMES_FIRST, "{name}", "{name}"))
        outer, inner = choose((("{}", "{}"), ("{}", markup.bullets[0]), markup.bullets))
        gap, names = choose(([], [""])), iter(self.chance.sample(TECHNIQUES, 6))
        self.expected["styles"] = []
        for name in self.chance.sample(STYLES, 2):
            colour, level = choose(("Jade", "Crimson", "Gold", "White", "Silver")), choose((1, 2, 3))
            first, *more = (each.format(name=name, colour=colour, level=level) for each in style_head)
            lines += [*gap, title.format(first), *more, *about]
            techniques = []
            for n in range(1, level + 1):
                technique, extra = next(names), choose(("", "", " + 1 Gold")) * (colour != "Gold")
                first, *more = (
                    each.format(
                        head=head.format(n=n, name=bold.format(technique)),
                        cost=f"{n + 1} {colour}{extra}",
                        text=choose(TEXTS),
                        flavour=choose(FLAVOUR),
                    )
                    for each in body
                )
                lines += [*gap, outer.format(first), *map(inner.format, more)]
                priced = "{cost}" in "".join(body)
                plus = [{"amount": 1, "colour": "gold"}] if priced and extra else []
                cost = {"amount": n + priced, "colour": colour.lower(), "plus": plus}
                techniques.append({"name": technique, "level": n, "cost": cost})
            self.expected["styles"].append(
                {"name": name, "level": level, "colour": colour.lower(), "techniques": techniques}
            )
        return lines
