"""Reading what a technique costs and does from the words that people write."""
