"""Reading and writing the kung fu on a typed sheet."""
