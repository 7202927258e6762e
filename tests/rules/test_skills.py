from wotg_desktop.rules.skills import AURA_SKILL, COLOUR_OF, ELEMENT_OF, RECOVERY_SKILL, SKILLS_OF, Archetype


def test_each_attribute_has_its_colour_element_and_skills():
    rows = [" ".join([a.label, c.label, ELEMENT_OF[c], *SKILLS_OF[a]]) for a, c in COLOUR_OF.items()]
    assert rows == [
        "Might Jade Wood athletics climb fight hardiness lift",
        "Speed Crimson Fire initiative dodge finesse melee ride",
        "Presence Gold Earth confidence grace inspire perform persuade",
        "Genius White Metal learning crafting medicine politics tactics",
        "Wu Wei Silver Water awareness investigation ranged senses stealth",
    ]


def test_each_archetype_has_its_aura_and_recovery_skills():
    assert [(each, AURA_SKILL[each], RECOVERY_SKILL[each]) for each in Archetype] == [
        ("warrior", "dodge", "hardiness"),
        ("courtier", "confidence", "confidence"),
        ("scholar", "awareness", "medicine"),
    ]
