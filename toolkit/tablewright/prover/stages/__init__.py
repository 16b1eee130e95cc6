"""Ways to settle questions about a model, cheapest first. None knows of packs."""
