"""The book as a companion: lowered so that the group's table is asked about, and told of."""
