"""Characters as files and as pasted text."""
