"""Routes through a game with rules, which come from real play."""
