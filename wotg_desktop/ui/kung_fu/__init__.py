"""The kung fu editor: a window for styles and their techniques, and pasting a style."""
