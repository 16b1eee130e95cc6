"""The steps that put things on a table with no grid, and what counts as a place there."""
