"""How standard words hang together: clauses, their circumstances, and whom they are about."""
