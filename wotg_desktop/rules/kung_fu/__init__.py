"""Kung fu: styles and techniques, and the typed abilities that they give."""
