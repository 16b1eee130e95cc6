"""Cards from a spreadsheet's rows, written as an author would write them in YAML."""

from tablewright.pack.sheets.section import SheetCards, read_sheet_cards

__all__ = ["SheetCards", "read_sheet_cards"]
