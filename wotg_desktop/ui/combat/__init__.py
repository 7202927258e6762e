"""The Combat panel: the order, and each fighter at a glance."""
