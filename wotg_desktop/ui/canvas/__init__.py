"""A page that is laid out as plain marks and painted as one widget, with real buttons and fields on it."""
