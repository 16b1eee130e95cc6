"""Importing a spreadsheet as YAML, and bringing that YAML up to date when it changes."""

from tablewright.exchange.spreadsheet.importer import SheetOptions, import_spreadsheet

__all__ = ["SheetOptions", "import_spreadsheet"]
