"""The main window, its layouts, and the opening and sharing of files."""
