"""Commands that roll dice: skill checks and attacks, and their chances."""
