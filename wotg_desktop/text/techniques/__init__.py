"""Reading a technique's text. Start at reader.py."""
