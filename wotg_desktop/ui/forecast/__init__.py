"""The forecast of a fight: its card, its charts, and a typical fight to read."""
