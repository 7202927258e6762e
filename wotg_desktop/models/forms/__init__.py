"""Turning what is typed into a form into values, and back."""
