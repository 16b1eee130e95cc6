"""Spreadsheets, read into columns of text."""

from tablewright.source.sheets.table import Column, SheetTable, read_table

SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods")

__all__ = ["SUFFIXES", "Column", "SheetTable", "read_table"]
