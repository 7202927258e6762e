"""Code for files of any kind: folders, names, safe writing, locks and errors."""
