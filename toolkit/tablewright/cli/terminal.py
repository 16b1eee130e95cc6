"""Writing to a terminal, so that an author's text is only ever text."""

import io
import os
import re
import sys
from typing import TextIO

import typer

# Control characters, line separators, overrides of the writing direction, and the halves of
# surrogate pairs that stand for bytes in a file name.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def prepare_streams() -> None:
    """Make sure that no character can fail to be written."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8 whatever the locale, since that is what SVG and JSON are.
            keep = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if keep else "utf-8", errors="backslashreplace")


def visible(text: str) -> str:
    """The text on one line, with whatever a terminal would obey spelled out, as in `\\x1b`."""
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


class Screen:
    """Standard output or standard error, in colour only where a person is looking."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.is_live = stream.isatty() and os.environ.get("TERM") != "dumb"
        self._has_colour = self.is_live and not os.environ.get("NO_COLOR")

    @property
    def width(self) -> int | None:
        """Its columns, or None for a file or a pipe."""
        try:
            return os.get_terminal_size(self._stream.fileno()).columns or None
        except (OSError, ValueError):
            return None

    def spelled(self, text: str) -> str:
        """The text as it will appear, with escapes for what this stream cannot or must not show."""
        encoding = self._stream.encoding or "utf-8"
        return visible(text).encode(encoding, "backslashreplace").decode(encoding)

    def paint(self, text: str, colour: str | None = None, *, bold: bool = False) -> str:
        text = self.spelled(text)
        if not self._has_colour or not (colour or bold):
            return text
        return typer.style(text, fg=colour, bold=bold or None)

    def write(self, *lines: str) -> None:
        """Write lines whose outside text has been through `paint`."""
        typer.echo("\n".join(lines), file=self._stream)

    def clear(self) -> None:
        if self.is_live:
            typer.echo("\x1b[2J\x1b[H", file=self._stream, nl=False)
