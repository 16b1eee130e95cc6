"""`tablewright print`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from tablewright.api.loading import load, locate
from tablewright.api.printing import print_pack
from tablewright.cli.common import PackArgument, as_typed, progress, say, show_findings
from tablewright.cli.failures import FAILED
from tablewright.source.files import data_folder, is_inside
from tablewright.source.spelling import counted


def print_command(
    pack: PackArgument = ".",
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="DIR",
            help="Where to put the PDFs. Default: the pack's build/.",
        ),
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter|a3", help="The paper size.")] = "a4",
    backs: Annotated[
        str,
        typer.Option(
            metavar="none|duplex",
            help="With duplex, each sheet is followed by its backs, to flip on the long edge.",
        ),
    ] = "none",
) -> None:
    """Make sheets of cards to cut out, and the journal as a book with its status sheet."""
    source = locate(pack)
    loaded = load(source)
    with progress("Printing") as report:
        folder = output or _default_folder(source)
        printout = print_pack(loaded, folder, paper=paper, backs=backs, progress=report)
    findings = printout.findings
    if source.is_file():
        # A spreadsheet on its own is a draft, often sent without the art that it names.
        findings = tuple(
            replace(f, severity="warning") if f.severity == "error" else f for f in findings
        )
    show_findings(findings, loaded.folder)
    for path in printout.files:
        pages = counted(printout.book_pages.get(path, printout.pages), f"{paper.capitalize()} page")
        if path in printout.book_pages:
            say(f"Wrote {as_typed(path)}: {pages}.")
            continue
        say(f"Wrote {as_typed(path)}: {counted(printout.copies, 'card')} on {pages}.")
        say("Print it at 100% (actual size), and cut along the marks.")
    if not printout.files:
        say("There are no cards to print, and no journal.")
    if any(finding.severity == "error" for finding in findings):
        raise typer.Exit(FAILED)


def _default_folder(source: Path) -> Path:
    """`build/` in the author's pack. A bundled pack or a spreadsheet uses the current folder."""
    if source.is_file() or is_inside(source, [data_folder("content")]):
        return Path("build")
    is_below = source.is_relative_to(Path.cwd())
    return (Path(os.path.relpath(source)) if is_below else source) / "build"
