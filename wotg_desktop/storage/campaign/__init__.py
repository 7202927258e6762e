"""The campaign file: its records, history, log, backups, upgrade and recovery."""
