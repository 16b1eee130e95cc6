"""Importing a map made in the Tiled editor."""

from tablewright.exchange.tiled.importer import SUFFIXES, import_tiled

__all__ = ["SUFFIXES", "import_tiled"]
