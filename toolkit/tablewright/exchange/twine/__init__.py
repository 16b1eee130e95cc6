"""Twine stories: reading them into a journal, and writing a journal as Twee."""
