"""The sample campaign and its cast."""
