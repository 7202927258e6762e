"""Commands that run a fight: rounds, Initiative, arrivals and hidden foes."""
