"""The state of a game, and the one machine that runs steps on it."""
