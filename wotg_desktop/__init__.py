"""WotG Desktop: an unofficial, offline table companion for Weapons of the Gods."""

__version__ = "3.0.0"
