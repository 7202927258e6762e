"""Colour tokens, fonts and sizes."""
