"""Expressions and steps: parsed, type-checked and put into words."""
