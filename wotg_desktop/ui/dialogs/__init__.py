"""Windows for preparation and housekeeping. None is needed during a fight."""
