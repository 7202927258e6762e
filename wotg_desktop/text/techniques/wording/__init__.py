"""Turning a text into standard words."""
