"""Gathers the findings of every stage."""
