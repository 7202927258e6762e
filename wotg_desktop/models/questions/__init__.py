"""The short questions that an action asks before it becomes a command."""
