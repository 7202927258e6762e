"""Painted controls that the panels share."""
