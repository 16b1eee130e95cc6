"""Journals and maps as graphs, and the faults that links alone show."""
