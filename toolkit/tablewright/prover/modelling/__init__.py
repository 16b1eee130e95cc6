"""Turns a pack into a model: its story exactly, and its rules loosely."""
