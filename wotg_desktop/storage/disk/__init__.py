"""Files and folders in general: where they go, safe writing, and what can fail."""
