"""Bringing two copies of a character together."""
