"""What each action asks before it becomes a command."""
