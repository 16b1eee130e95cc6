"""`tablewright rename`."""

from typing import Annotated

import typer

from tablewright.api.editing import rename_id
from tablewright.api.loading import own_folder
from tablewright.api.wording import join_words
from tablewright.cli.common import say
from tablewright.cli.options import PackArgument


def rename_command(
    old: Annotated[str, typer.Argument(metavar="OLD", help="An id, such as lamp or road.gate.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Its new id.")],
    pack: PackArgument = ".",
) -> None:
    """Give something another id, everywhere that the pack names it."""
    files = rename_id(own_folder(pack), old, new)
    say(f"Renamed {old} to {new}, in {join_words(files)}.")
