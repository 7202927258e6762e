"""Turning pasted text into plain lines: markup, tables, and how each line was set."""
