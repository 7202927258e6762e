"""The one error that players see."""


class Refusal(ValueError):
    """Something impossible was asked for. The message says why, in the game's words."""
