"""Edits to a pack as plain data, and the changes to its files that they come to."""
