"""What the commands share in telling a person how their work goes."""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer

from tablewright.api.places import in_order
from tablewright.api.types import Finding, Progress
from tablewright.api.wording import counted, join_words
from tablewright.cli.diagnostics import write_findings
from tablewright.cli.terminal import Screen

_PATIENCE_SECONDS = 1.0
_REDRAW_SECONDS = 0.1
_LOG_SECONDS = 10.0
_BAR_CELLS = 24


def show_findings(findings: Iterable[Finding], folder: Path) -> None:
    """On standard error."""
    write_findings(in_order(findings, folder), folder, Screen(sys.stderr))


def say(text: str) -> None:
    """Write one line to standard output. Names and titles in it cannot act on the terminal."""
    screen = Screen(sys.stdout)
    screen.write(screen.paint(text))


def say_aside(text: str) -> None:
    """As `say`, on standard error, which leaves standard output to the command's result."""
    screen = Screen(sys.stderr)
    screen.write(screen.paint(text))


def as_typed(path: Path) -> str:
    """A path as it would be typed in a command."""
    text = str(path) if not str(path).startswith("-") else f"./{path}"
    return subprocess.list2cmdline([text]) if os.name == "nt" else shlex.quote(text)


def command_to_load(pack: str, save: Path) -> str:
    return f"tablewright play {as_typed(Path(pack))} --load {as_typed(save)}"


def describe_contents(counts: Mapping[str, int]) -> str:
    """As in '5 cards, 1 map, 9 copies to print'."""
    nouns = ("card", "encounter", "map", "paragraph")
    parts = [counted(counts[f"{noun}s"], noun) for noun in nouns if counts[f"{noun}s"]]
    if counts["copies"] != counts["cards"] + counts["encounters"]:
        parts.append(f"{counted(counts['copies'], 'copy', 'copies')} to print")
    return ", ".join(parts)


@contextmanager
def progress(label: str) -> Iterator[Progress]:
    """Give a `(done, total)` callback. Work that ends within a second shows nothing.

    A terminal gets a bar, wiped at the end; a log gets a line now and then.
    """
    screen = Screen(sys.stderr)
    due = time.monotonic() + (_PATIENCE_SECONDS if screen.is_live else _LOG_SECONDS)
    drawn = ""

    def report(done: int, total: int) -> None:
        nonlocal due, drawn
        if time.monotonic() < due or (done >= total and not drawn):
            return
        tally = f"{done:,} of {total:,}"
        if screen.is_live:
            bar = "#" * (_BAR_CELLS * done // max(total, 1))
            drawn = screen.spelled(f"{label} [{bar:-<{_BAR_CELLS}}] {tally}")
            drawn = drawn[: (screen.width or 80) - 1]
            typer.echo(f"\r{drawn}", err=True, nl=False)
        else:
            say_aside(f"{label}: {tally}")
        due = time.monotonic() + (_REDRAW_SECONDS if screen.is_live else _LOG_SECONDS)

    try:
        yield report
    finally:
        if drawn:
            typer.echo(f"\r{' ' * len(drawn)}\r", err=True, nl=False)


def say_system_fonts(families: Sequence[str]) -> None:
    if families:
        say(f"Used this computer's {join_words(families)}. Others may not have the same fonts.")


def open_in_browser(url: str) -> None:
    """Not without a desktop, where a text browser would take over the terminal."""
    import webbrowser

    has_display = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    if sys.stdout.isatty() and (sys.platform in ("win32", "darwin") or has_display):
        webbrowser.open(url)
