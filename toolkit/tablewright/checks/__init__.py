"""Gathers the findings of every stage, and explains them."""
