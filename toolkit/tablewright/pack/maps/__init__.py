"""Terrain and maps: grids of squares or hexes, places joined by keys, and open tables."""
