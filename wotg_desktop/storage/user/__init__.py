"""What belongs to the user and to no campaign: the settings and the library."""
