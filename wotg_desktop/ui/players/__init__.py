"""The players' screen: a second, read-only window."""
