"""A campaign or its log, written for other programs and for people."""
