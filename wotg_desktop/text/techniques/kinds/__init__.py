"""Reading one clause as a kind of ability."""
