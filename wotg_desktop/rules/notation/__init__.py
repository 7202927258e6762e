"""Small exact notations that the game itself reads: dice, chi and one-line foes."""
