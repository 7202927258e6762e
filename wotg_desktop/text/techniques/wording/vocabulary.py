"""The words that the reader knows, each under one standard word for all that mean the same.

Standard words are in capitals, or start with a mark: `@` a thing that takes a bonus, `#` an amount, `$` a
colour, `%` a critical effect, `=` a kind of weapon. Any other word stands for itself.
"""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from wotg_desktop.rules.skills import Skill
from wotg_desktop.text.techniques.costs import COLOURS, NUMBERS

ATTACK = "(@attack|@strike|BLOW)"  # As a pattern.

# A verb that ends in + stands for all its regular forms. The words under "" are passed over.
_MEANINGS = {
    "": "the, at the same time, simultaneously, manage to, manages to, managed to, thus, thereby, hence, "
    "actually, effectively, really, easily, freely, may, can, will, "
    "shall, also, both, now, just, simply, instantly, immediately, automatically, "
    "at once, right away, straight away, further, own, anyway, still, therefore, temporarily, "
    "is able to, are able to, get to, gets to, choose to, meanwhile, additionally, in addition, "
    "as well, too, "
    "entirely, completely, altogether, whole, entire, alike, always, even, else, very, itself, whopping, "
    "in addition to normal damage, in addition to damage, in addition to dealing damage, in addition to"
    " taking damage, in addition to taking normal damage, in addition to its normal effects, in"
    " addition to any other effects, in addition to other effects, in"
    " addition to its damage, amount of",
    "a": "an",
    "and": "&, as well as, along with, and so, and then, then, plus also",
    "but": "however, though, although, yet, except that, at the cost of, at the price of, in exchange for, "
    "in exchange, in return, at the expense of, whereas",
    "with": "w /",
    "as": "as though",
    "is": "are, be, being, been, become+, 're, remain+, do so, does so",
    "all": "any number of, any, every, each",
    "who": "that, which",
    "to": "in order to, onto, toward, towards",
    "on": "upon",
    "against": "vs, versus",
    "until": "till, til",
    "round": "rounds, turn, turns, rd, rds, rnd, rnds",
    "~1": "all round, all turn, all through the round, all round long",
    "earlier": "last round, last turn, previous round",
    "scene": "combat, battle, encounter, duel",
    "action": "actions",
    "success": "successes",
    "successful": "successfully",
    "hit": "hits, hitting",
    "weapon": "weapons",
    "INSTEAD": "instead of, in place of, in lieu of, rather than",
    "IF": "if, when, whenever, should, each time, every time, any time, anytime, provided, "
    "as long as, so long as, while, whilst, assuming",
    "EVEN": "even if, even when, even while, even though, even against",
    "UNLESS": "unless, except",
    "NOT": "not, no, never, cannot, can't, cant, don't, dont, doesn't, doesnt, won't, isn't, aren't, "
    "without, "
    "w / o, nobody, none, nor, neither, nothing, unable, no longer, not yet",
    "RESIST": "immune, immunity, resist+, resistance, prevent+, avoid+, escape+, protect+, protection, "
    "break free, breaks free, shake off, shakes off, get up, gets up, stand up, stands up, proof",
    "LIMIT": "max, maximum, cap, capped, limit, limited, up to, at most, no more than, minimum, at least, "
    "exceed+, stopping at, stops at, to a maximum, to a max, up to a maximum, up to a max, to a limit",
    "ODD": "half, halve+, percent, would, normally, usual, usually, formerly, previously, for every"
    " ally, for each ally, for every friend, for each friend, for every companion, for each companion",
    "ME": "you, yourself, user, wielder, practitioner, warrior, fighter, monk, master, adept, "
    "character, hero, "
    "martial artist, swordsman, swordswoman, student, disciple, i, me, myself, self, player, stylist, pc, u",
    "MY": "your, my, ur, yours",
    "HE": "he, she, him, himself, herself",
    "HIS": "his, her",
    "THEY": "they, them, em, their, themselves",
    "TARGET": "target, targets, victim, victims, subject, recipient, tgt",
    "DEFENDER": "defender, defenders",
    "FOE": "foe, enemy, opponent, adversary, rival, opp, guy",
    "FOES": "foes, enemies, opponents, adversaries",
    "ATTACKER": "attacker, attackers, assailant, assailants, aggressor",
    "ALLY": "ally, friend, companion, comrade, partner, sworn brother, your student, your disciple, "
    "teammate, party member, another"
    " character, another"
    " person, patient",
    "ALLIES": "allies, friends, companions, comrades, teammates, party members, everyone on your side, "
    "every ally, each ally, every friend, each friend, every companion, each companion",
    "US": "party, team, whole party, entire party",
    "ANYONE": "anyone, anybody, whoever, everyone, everybody, those, someone, somebody, others, people",
    "OTHER": "horse, mount, steed, beast, animal, pet, puppet, clone, servant, follower, followers, "
    "bystanders, "
    "onlookers, crowd, audience, listeners, gm, bearer, wearer, troops, soldier, soldiers, archers, guards",
    "STUFF": "sand, dust, sparks, petals, stones, rocks, splinters, debris, blood, smoke, "
    "things, objects, furniture, tables, doors, trees, roots, coins, caltrops",
    "MOBS": "mob, mobs, minion, minions, mook, mooks, minion group, minion groups, groups of minions, "
    "group of minions, groups of mooks, group of mooks",
    "MISSILES": "missile, missiles, arrow, arrows, projectile, projectiles, thrown weapon, thrown weapons, "
    "missile weapons, missile attack, missile attacks, darts, bolts",
    "GAIN": "gain+, get, gets, getting, receive+, enjoy+, have, has, having, earn+",
    "TAKE": "take+, taken, suffer+, incur, incurs",
    "ADD": "add+, get added, gets added, apply, applies, applied, applying, plus",
    "PUT": "put, puts, putting, send, sends, sending, sent, throw, throws, throwing, thrown, hurl+, sweep+",
    "GIVE": "give+, given, grant+, provide, provides, confer, confers, bestow+, lend+, offer+",
    "DEAL": "deal+, dealt, do, does, doing, inflict+, cause+, impose+",
    "RAISE": "increase+, raise+, rise+, improve+, boost+, go up, goes up, enhance+",
    "LOWER": "reduce+, lower+, decrease+, subtract+, deduct+, drop, drops, lessen+, go down, goes down, "
    "penalize+, penalise+, falls by",
    "LOSE": "lose+, lost, is robbed of, discard+, forfeit+, sacrifice+, give up, gives up",
    "MORE": "extra, additional, more, another, secondary, follow up, followup",
    "FEWER": "fewer, less",
    "BONUS": "bonus, bonuses, modifier, modifiers, mod, mods, cm",
    "PENALTY": "penalty, penalties, malus",
    "EQUAL": "equal to, an amount equal to, equals, equivalent to",
    "ROLL": "roll+, check, checks, test, tests, attempt+",
    "DICE": "die, dice, d10, d10s",
    "POINT": "point, points, pt, pts",
    "CHI": "chi, qi, ki",
    "JOSS": "joss, xia joss, corrupt joss",
    "FAVOURED": "favoured, favored, favourite, favorite",
    "BLOW": "blow, blows, swing, swings, punch, punches, kick, kicks, thrust, slash, shot, shots, exchange",
    "CRITICAL": "critical, criticals, crit, crits, critically, critical hit, critical hits, "
    "critical success, "
    "critical strike",
    "STANDARD": "std, standard, normal, ordinary, regular, simple, plain, basic, mere, clean, solid",
    "LAND": "land, lands, connect, connects, succeed, succeeds",
    "MISS": "miss, misses, missed, whiff+",
    "USE": "use+, substitute+",
    "MAKE": "make+, made, launch+, deliver+",
    "LASTS": "last, lasts, lasting, duration, persist+, endure+, continues",
    "IGNORE": "ignore+, bypass+, pierce+, penetrate+, disregard+, negate+, cancel+, shrug off, shrugs off",
    "REPLY": "reply, replies, riposte, ripostes, counterattack, counterattacks, counter attack, "
    "counter attacks, "
    "counter, counters, counterstrike, counter strike, retaliate+, strike back, strikes back, hit back, "
    "hits back, attack back, attacks back",
    "HEAL": "heal+, mend+, cure+",
    "REGAIN": "regain+, recover+, restore+, regenerate+, breathe+, respire+, replenish+",
    "HEALTH": "health, hit points, hit point, hp, lost health, damage points",
    "WOUND": "wound, wounds, injury, injuries, wounded",
    "DRAIN": "drain+, sap, saps, burn away, burns away, strip, strips",
    "STEAL": "steal+, siphon+, leech, leeches",
    "REROLL": "reroll+, re roll, re rolls",
    "SET": "set, sets, change+, flip, flips",
    "COSTS": "cost+",
    "PAY": "pay+, paid, spend+, spent, expend+, invest+, put in, puts in",
    "CHANNEL": "chan, channel, channels, channeled, channelled, channeling, channelling, upkeep, maintenance",
    "KEEP": "carry on, keep+, kept, maintain+, sustain+, extend+, prolong+, renew+, repeat+, continue, "
    "hold+, held",
    "REQUIRES": "require+, requirement, requirements, prereq, prereqs, prerequisite, prerequisites, must, "
    "need+",
    "MOVE": "movement, movement speed, running speed, move speed",
    "SKILL": "skill, skills",
    "@attack": "attack, attacks, attacking, atk, atks, att",
    "@strike": "strike, strikes, striking, accuracy, str, stk, strk",
    "@damage": "damage, dmg, dam",
    "@parry": "parry, parries, parrying, parried, block+, deflect+, blk",
    "@dodge": "dodge+, evade+, evasion",
    "@defence": "defence, defences, defense, defenses, defend+, defensive, def",
    "@armour": "armour, armor, armour value, armor value, armour rating, armor rating, damage reduction, dr",
    "@mobility": "mobility",
    "@initiative": "init, ini, speed, spd",
    "@perform": "performance",
    "@persuade": "persuasion",
    "@climb": "climbing",
    "@ride": "riding",
    "@crafting": "craft",
    "%knocking_back": "kb",
    "%downing": "kd, downed",
    "=unarmed": "unarmed, barehanded, bare handed, bare hands, empty handed, empty hands, bare fists",
    "=brutal": "brutal",
    "=artful": "artful",
    "=sword": "sword, swords",
    "=staff": "staff, staves, staffs",
    "=knife": "knife, knives",
}
_WEAPONS = "spear sabre saber bow crossbow dagger axe club whip chain fan hammer mace halberd polearm"

# Slips are forgiven only in these words, and never where the slip is a word itself.
_OFTEN_MISSPELT = (
    "strike damage attack attacks attacker attackers parry block dodge armour armor initiative mobility"
    " round "
    "rounds modifier bonus penalty target opponent opponents enemy enemies allies critical successful"
    " success "
    "additional extra subtract increase increases reduce reduces ignore ignores crimson silver favoured"
    " channel until "
    "against defence defense reroll secondary stealth athletics hardiness awareness confidence persuade "
    "medicine tactics finesse receive receives suffers minions missiles disarm disarms embarrasses"
    " entangles disorients knockback duration action weapon scene"
)
_REAL_WORDS = frozenset(
    (
        "alias",
        "stroke",
        "sliver",
        "allows",
        "alleys",
        "amour",
        "amor",
        "seen",
        "deduce",
        "boons",
        "bones",
        "revive",
    )
)


def _forms(phrase: str) -> tuple[str, ...]:
    if not phrase.endswith("+"):
        return (phrase,)
    verb = phrase[:-1]
    stem = verb.removesuffix("e")
    return verb, f"{verb}es" if verb.endswith(("s", "sh", "ch")) else f"{verb}s", f"{stem}ed", f"{stem}ing"


@cache
def meanings() -> dict[str, str]:
    """The standard word for each word or phrase."""
    return (
        {skill.value: f"@{skill}" for skill in Skill}
        | {word: f"${colour}" for word, colour in COLOURS.items()}
        | {word: f"#{number}" for word, number in (NUMBERS | {"fifteen": 15, "twenty": 20}).items()}
        | {name + end: f"={name}" for name in _WEAPONS.split() for end in ("", "s")}
        | {
            form: meaning
            for meaning, phrases in _MEANINGS.items()
            for phrase in phrases.split(", ")
            for form in _forms(phrase)
        }
    )


@cache
def longest_phrases() -> dict[str, int]:
    """For each word that starts a phrase, how many words the longest has."""
    phrases = sorted((phrase.split() for phrase in meanings() if " " in phrase), key=len)
    return {words[0]: len(words) for words in phrases}


def corrected(word: str) -> str:
    """The game's word that this is a slip for, or else itself."""
    if word in meanings() or word in _REAL_WORDS:
        return word
    return _corrections().get(_undoubled(word), word) if len(word) > 3 else word


def _undoubled(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


@cache
def _corrections() -> dict[str, str]:
    right = _OFTEN_MISSPELT.split()
    slips = {_undoubled(slip): word for word in reversed(right) for slip in _slips(word)}
    return slips | {_undoubled(word): word for word in right}


def _slips(word: str) -> Iterator[str]:
    """A letter left out or swapped with the next; in a longer word, the wrong vowel too."""
    for place in range(1, len(word)):
        head, letter, tail = word[:place], word[place], word[place + 1 :]
        yield from (head + tail, head + tail[:1] + letter + tail[1:])
        if len(word) > 5 and letter in "aeiou":
            yield from (head + vowel + tail for vowel in "aeiou")
