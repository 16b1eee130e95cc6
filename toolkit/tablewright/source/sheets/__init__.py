"""Spreadsheets, read into columns of text."""

from tablewright.source.sheets.table import Column, SheetTable, read_table, sheets_meant

__all__ = ["Column", "SheetTable", "read_table", "sheets_meant"]
