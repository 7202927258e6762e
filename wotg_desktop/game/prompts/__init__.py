"""Who decides next, what they may choose, and the default. Nothing here changes the state."""
