"""Journals and maps as graphs: the faults that links alone show, and drawings."""
