"""`tablewright graph`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tablewright.api.checking import check_without_fitting
from tablewright.api.drawing import Format, draw, drawable, faults_in
from tablewright.api.loading import load, require_usable
from tablewright.cli.common import as_typed, say
from tablewright.cli.options import BudgetOption, PackArgument, output_option
from tablewright.cli.terminal import Screen
from tablewright.source.files import write_atomically
from tablewright.source.findings import UsageError
from tablewright.source.spelling import counted, join_words

_BY_SUFFIX: dict[str, Format] = {
    ".svg": "svg",
    ".dot": "dot",
    ".gv": "dot",
    ".mmd": "mermaid",
    ".mermaid": "mermaid",
    ".json": "json",
}
# A drawing under one of these names would be mistaken for something else, or replace a source.
_OTHER_SUFFIXES = {
    ".png",
    ".jpg",
    ".jpeg",
    ".pdf",
    ".yaml",
    ".yml",
    ".csv",
    ".tsv",
    ".xlsx",
    ".ods",
}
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
    if output:
        _require_fit_for_drawing(output)
    loaded = load(pack)
    require_usable(loaded)
    faults = faults_in(loaded, of, check_without_fitting(loaded, budget))
    form = form or _BY_SUFFIX.get(output.suffix.lower() if output else "", "svg")
    drawing = draw(loaded, of, form, faults)

    asides = []
    if output:
        write_atomically(output, drawing)
        marked = f", with {counted(len(faults), 'fault')} marked" if faults else ""
        say(f"Wrote {as_typed(output)}{marked}.")
    else:
        sys.stdout.write(drawing)
        if form == "svg" and sys.stdout.isatty():
            asides.append("To see this as a picture, add -o graph.svg and open that in a browser.")
    drawn, *others = drawable(loaded)
    if of is None and others and (output or sys.stdout.isatty()):
        offers = join_words((f"--of {name}" for name in others[:_MOST_OFFERED]), "or")
        asides.append(f"That is '{drawn}'. For the pack's other maps, add {offers}.")
    screen = Screen(sys.stderr)
    for aside in asides:
        screen.write(screen.paint(aside))


def _require_fit_for_drawing(output: Path) -> None:
    if output.is_dir():
        raise UsageError(
            f"'{output}' is a folder.", f"Name a file, as in -o {output / 'graph.svg'}."
        )
    if output.suffix.lower() in _OTHER_SUFFIXES:
        raise UsageError(
            f"A drawing cannot be saved as a {output.suffix} file.",
            f"Use -o {output.with_suffix('.svg')}, which any browser opens and prints.",
        )
