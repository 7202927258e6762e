"""What every command builds on: the working copy, resources, roll totals and the order."""
