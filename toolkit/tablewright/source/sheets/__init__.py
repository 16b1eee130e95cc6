"""Spreadsheets, read into columns of text."""

from tablewright.source.sheets.table import Column, SheetTable, read_table

__all__ = ["Column", "SheetTable", "read_table"]
