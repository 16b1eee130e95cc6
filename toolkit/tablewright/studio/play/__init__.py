"""The game on the studio's Play page: keeping it, and setting it out for one seat."""
