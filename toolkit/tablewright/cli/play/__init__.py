"""`tablewright play`: `command` reads the call, `loop` runs the game, and the rest draw it."""

from tablewright.cli.play.command import play_command

__all__ = ["play_command"]
