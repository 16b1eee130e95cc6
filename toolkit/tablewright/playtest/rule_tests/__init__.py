"""Runs the tests that authors write for their rules."""
