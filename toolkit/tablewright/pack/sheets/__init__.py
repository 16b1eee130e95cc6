"""Cards from a spreadsheet's rows, written as an author would write them in YAML."""

from tablewright.pack.sheets.section import KnownKinds, SheetCards, read_sheet_cards

__all__ = ["KnownKinds", "SheetCards", "read_sheet_cards"]
