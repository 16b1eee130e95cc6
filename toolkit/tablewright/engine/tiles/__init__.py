"""Tiles laid in a zone, edge to edge.

A laid tile has its column, row and degrees under `@laid`, and a figure has the `@region` that
it stands in. Placements and regions are text, so they are cloned and saved like any value.
"""
