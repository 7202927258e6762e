"""What the Campaign layout shows and asks: the cast, the search, encounters and the library."""
