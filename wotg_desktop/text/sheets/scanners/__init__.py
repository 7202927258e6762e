"""The scanners: each finds one kind of value in a line, and marks the words that it used."""
