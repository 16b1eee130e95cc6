"""A game as plain data: what the engine runs, the prover reads and an export writes out."""
