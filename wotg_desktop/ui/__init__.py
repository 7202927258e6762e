"""The window and its panels. No rule is computed here."""
