"""Bringing other programs' files into a pack."""
