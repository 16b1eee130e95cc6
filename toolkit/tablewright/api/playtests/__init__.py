"""The plays that come back, and the report on them."""
