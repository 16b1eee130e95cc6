"""`tablewright graph`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tablewright.api.checking import check_without_fitting
from tablewright.api.drawing import Format, draw, drawable, faults_in
from tablewright.api.drawing_files import format_for, save_drawing
from tablewright.api.loading import load, require_usable
from tablewright.api.wording import counted, join_words
from tablewright.cli.common import as_typed, say, say_aside
from tablewright.cli.options import BudgetOption, PackArgument, output_option

_MOST_OFFERED = 8


def graph_command(
    pack: PackArgument = ".",
    of: Annotated[
        str | None,
        typer.Option(
            "--of",
            metavar="journal|MAP",
            help="What to draw, or journal.SECTION. Default: the journal, else the first map.",
        ),
    ] = None,
    form: Annotated[
        Format | None,
        typer.Option("--format", help="The format. Default: the output's suffix, else svg."),
    ] = None,
    output: Annotated[
        Path | None, output_option("FILE", "Where to put the drawing. Default: standard output.")
    ] = None,
    budget: BudgetOption = None,
) -> None:
    """Draw a journal or a map, with its faults marked."""
    usual_form = format_for(output) if output else "svg"
    loaded = load(pack)
    require_usable(loaded)
    faults = faults_in(loaded, of, check_without_fitting(loaded, budget))
    form = form or usual_form
    drawing = draw(loaded, of, form, faults)
    if output:
        save_drawing(output, drawing)
        marked = f", with {counted(len(faults), 'fault')} marked" if faults else ""
        say(f"Wrote {as_typed(output)}{marked}.")
    else:
        sys.stdout.write(drawing)
        if form == "svg" and sys.stdout.isatty():
            say_aside("To see this as a picture, add -o graph.svg and open that in a browser.")
    drawn, *others = drawable(loaded)
    if of is None and others and (output or sys.stdout.isatty()):
        offers = join_words((f"--of {name}" for name in others[:_MOST_OFFERED]), "or")
        say_aside(f"That is '{drawn}'. For the pack's other maps, add {offers}.")
