"""The sample campaign and its cast."""

NAME = "The Salt Road"
# With these dice the first attack is a critical hit, so a newcomer who takes each default sees every step.
SEED = "salt ferry 1"
