"""The Sheet panel: one character, to read, roll from and edit."""
