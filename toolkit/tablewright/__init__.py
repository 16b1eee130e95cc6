"""Check, play and print tabletop games and campaigns written as YAML."""
