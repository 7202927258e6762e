"""Files that ship with the app: its icon, the starter library and the rules reference."""
