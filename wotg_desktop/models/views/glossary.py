"""One plain sentence for each of the game's words for dice, to show where the word appears."""

RIVER = "The River holds dice saved from earlier rolls, to make a bigger set in a later one."
WASH = "Wash throws a die out of the River, to make room for a better one."
FLOAT = "Float saves a die from a rolled set of two or more in the River, so it does not count now."
FLOW = "Flow brings a saved die out of the River and into this roll."
AURA = "Aura is a few dice that refill each round, spent to soak damage or to add to your archetype’s skill."
XIA_JOSS = "Xia Joss is good luck, earned by succeeding with zeros: each point adds a die to a skill roll."
CORRUPT_JOSS = (
    "Corrupt Joss is ill luck, earned by failing with zeros: "
    "each point takes a die from an opponent before they roll."
)
EARTHLY = "A roll is Earthly when no dice match, so one die counts: 10 plus its face."
HEAVENLY = "A roll is Heavenly when its best set is a pair: 20 plus the face."
DIVINE = "A roll is Divine when three or more dice match: 10 for each of them, plus the face."

TIERS = {"Earthly": EARTHLY, "Heavenly": HEAVENLY, "Divine": DIVINE}
