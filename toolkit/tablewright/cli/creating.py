"""`tablewright new`."""

from pathlib import Path
from typing import Annotated

import typer

from tablewright.api.creating import create_pack
from tablewright.api.wording import join_words
from tablewright.cli.common import as_typed, say


def new_command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to make it in.")],
    system: Annotated[
        str | None, typer.Option(metavar="NAME", help="Write for this bundled game system.")
    ] = None,
    like: Annotated[
        str | None, typer.Option(metavar="NAME", help="Start from a copy of this bundled game.")
    ] = None,
) -> None:
    """Start a small pack that already checks, prints and plays."""
    names = create_pack(folder, system, like)
    say(f"Started a pack in {folder}: {join_words(name.as_posix() for name in names)}.")
    say("Open the folder in an editor and make it your own. Then:")
    say("")
    say(f"  tablewright check {as_typed(folder)}    finds what is wrong")
    say(f"  tablewright play {as_typed(folder)}     plays it here")
    say(f"  tablewright print {as_typed(folder)}    makes card sheets to cut, and any book or map")
