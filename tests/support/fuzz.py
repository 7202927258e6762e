"""Seeded nonsense for the readers of typed text."""

import random

ODD = [
    *" \t\n,;:.()[]/+-=*&'\"\\%",
    "−",
    "５",
    "²",
    "½",
    "٣",
    "李偉",
    "İ",
    "ß",
    "ﷺ",
    "\u200b",
    "\u00a0",
    "\0",
    "\ud800",
]
NUMBERS = ["0", "1", "2", "5", "10", "12", "+5", "-5", "007", "1000", "9" * 30]


def jumbles(words, count=1500):
    """Lines of the reader's own words, mixed with numbers and odd characters."""
    chance = random.Random(" ".join(words))
    for _ in range(count):
        kinds = chance.choices([words, NUMBERS, ODD], [5, 4, 1], k=chance.randint(0, 8))
        yield "".join(chance.choice(kind) + chance.choice(["", " ", " "]) for kind in kinds)


def repeated(piece, length):
    return (piece * length)[:length]
