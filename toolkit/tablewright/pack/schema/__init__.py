"""The JSON Schemas at work: reading scalars as they ask, validating, and explaining."""
