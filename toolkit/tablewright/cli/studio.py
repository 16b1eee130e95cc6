"""`tablewright studio`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from tablewright.api.loading import enclosing_pack, is_pack, locate
from tablewright.cli.common import open_in_browser, say
from tablewright.cli.options import NoBrowserOption, PackArgument


def studio_command(
    pack: PackArgument = ".",
    port: Annotated[
        int | None,
        typer.Option(
            "--port",
            metavar="N",
            min=0,
            max=65535,
            help="The port to listen on. Default: 8765, or the next that is free.",
            show_default=False,
        ),
    ] = None,
    no_browser: NoBrowserOption = False,
    read_only: Annotated[
        bool, typer.Option("--read-only", help="Only show the pack, and never edit it.")
    ] = False,
) -> None:
    """Make, see and play a game in a browser."""
    from tablewright.studio.server import Studio

    has_none = pack == "." and not (read_only or is_pack(Path()) or enclosing_pack(Path()))
    path = None if has_none else locate(pack)
    with suppress(KeyboardInterrupt), Studio(path, port, read_only) as studio:
        say(f"The studio is at {studio.url}")
        say("It follows the pack's files as you save them. Ctrl-C stops it.")
        sys.stdout.flush()
        if not no_browser:
            open_in_browser(studio.url)
        studio.wait()
