"""The preview of a pasted or imported sheet, or of a pasted style."""
