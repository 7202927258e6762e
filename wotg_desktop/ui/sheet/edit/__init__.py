"""Editing a sheet in place."""
