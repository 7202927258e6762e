"""Playing a fight many times with the game's own commands, to estimate how it will go."""
