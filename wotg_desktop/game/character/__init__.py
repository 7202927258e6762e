"""Commands that change one character: their numbers, effects and kung fu."""
