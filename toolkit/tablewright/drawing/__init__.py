"""Drawings of journals and maps, as SVG and in the formats of other tools."""
