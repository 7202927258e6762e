"""The River panel: the decision in hand, and the log below it."""
