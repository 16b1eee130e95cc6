"""Plays games to learn about them."""
