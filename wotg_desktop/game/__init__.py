"""A campaign's state, and how commands change it. Pure: no Qt, disk, clock or randomness."""
