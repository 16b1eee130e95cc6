"""The command line: a thin shell over `api`, and the only code that talks to a person."""

from tablewright.cli.app import main

__all__ = ["main"]
