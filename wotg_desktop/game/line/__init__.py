"""What is typed in the line, read as commands. Nothing here changes a campaign."""
