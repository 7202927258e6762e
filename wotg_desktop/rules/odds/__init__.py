"""Exact chances, and the River advisor that uses them."""
