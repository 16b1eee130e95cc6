"""Reads and checks the `tests` section."""
