"""Follows state through a story: what can never be reached, and where play is stranded."""
