"""The Campaign layout: the cast, encounters, notes, play sessions, the library and the recap."""
