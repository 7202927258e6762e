"""Refusal: the error whose message is shown to the user."""


class Refusal(ValueError):
    """Something impossible was asked for. The message says why, in the game's words."""
