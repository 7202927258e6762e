"""The process: starting Qt, stopping cleanly, and unexpected errors."""
