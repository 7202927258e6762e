"""Commands between fights: the cast, Destiny, scenes, play sessions and encounters."""
