"""The `tablewright` command: its subcommands, and how each run ends."""

import atexit
import gc
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Annotated

import typer

from tablewright import __version__
from tablewright.cli.failures import FAILED, INTERRUPTED, report_failure
from tablewright.cli.terminal import prepare_streams

# Each command is the function `NAME_command` in its module, which is imported only to run it.
COMMANDS = {
    "new": "creating",
    "check": "checking",
    "studio": "studio",
    "print": "printing",
    "export": "exporting",
    "play": "play",
    "host": "hosting",
    "playtests": "playtests",
    "test": "testing",
    "simulate": "simulating",
    "import": "importing",
    "rename": "renaming",
    "graph": "drawing",
    "route": "routing",
    "list": "reference",
    "schema": "reference",
    "explain": "reference",
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and give its exit status."""
    prepare_streams()
    if arguments is None:
        arguments = sys.argv[1:]
        _collect_garbage_seldom(arguments)
    try:
        return _run(list(arguments) or ["--help"])
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Whoever was reading has had enough. Python would complain again as it closes the stream.
        with suppress(OSError, ValueError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except Exception as error:
        if os.environ.get("TABLEWRIGHT_DEBUG"):
            raise
        return report_failure(error)


def build_app(names: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_tablewright)
    for name in names:
        module = import_module(f"tablewright.cli.{COMMANDS[name]}")
        app.command(name)(getattr(module, f"{name}_command"))
    return app


def _collect_garbage_seldom(words: Sequence[str]) -> None:
    """Searching newly imported modules for garbage, then again at exit, is a tenth of a run."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # One quick check keeps nearly all that it makes, and then ends.
    if "--quick" in words and "--watch" not in words:
        gc.disable()


def _run(words: list[str]) -> int:
    wanted = [] if words == ["--version"] else words[:1] if words[0] in COMMANDS else COMMANDS
    app = build_app(wanted)
    try:
        typer.main.get_command(app).main(words, prog_name="tablewright")
    except SystemExit as ending:
        sys.stdout.flush()
        return int(ending.code or 0)
    return 0


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"tablewright {__version__}")
        raise typer.Exit


def _tablewright(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Check, play and print tabletop games and campaigns written as YAML.

    Start with `tablewright new my-game`, or print a spreadsheet: `tablewright print cards.xlsx`.
    """
