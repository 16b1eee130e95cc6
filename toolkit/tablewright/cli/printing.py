"""`tablewright print`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from tablewright.api.printing import (
    Printout,
    describe_file,
    page_spans,
    print_calibration,
    print_pack,
)
from tablewright.api.types import UsageError
from tablewright.api.wording import counted, join_words
from tablewright.cli.common import as_typed, progress, say, say_system_fonts, show_findings
from tablewright.cli.failures import FAILED
from tablewright.cli.options import LangOption, OnlyOption, PackArgument, SheetOption, output_option

_REASONS = {"changed": "changed", "removed": "no longer in the pack", "fewer": "too many"}


def print_command(
    pack: PackArgument = ".",
    output: Annotated[
        Path | None, output_option("DIR", "Where to put the PDFs. Default: the pack's build/.")
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter|a3", help="The paper size.")] = "a4",
    backs: Annotated[
        str,
        typer.Option(
            metavar="none|duplex|fold",
            help="Put backs on the other side of each sheet, or across a fold on the same side.",
        ),
    ] = "none",
    flip: Annotated[
        str, typer.Option(metavar="long|short", help="The edge that your printer flips on.")
    ] = "long",
    offset: Annotated[
        str | None,
        typer.Option(metavar="X,Y", help="Move duplex backs right and down, in millimetres."),
    ] = None,
    calibrate: Annotated[
        bool, typer.Option("--calibrate", help="Print only a sheet for finding the offset.")
    ] = False,
    bleed: Annotated[
        float, typer.Option(metavar="MM", help="Carry each card's background past its cut.")
    ] = 0,
    low_ink: Annotated[
        bool, typer.Option("--low-ink", help="Draw outlines for fills, and fade pictures.")
    ] = False,
    booklet: Annotated[
        bool, typer.Option("--booklet", help="Set the books to be folded and stapled.")
    ] = False,
    card_page: Annotated[
        str | None,
        typer.Option(metavar="card|a4|WxH", help="Put each card on its own page, of this size."),
    ] = None,
    supplement: Annotated[
        bool, typer.Option("--supplement", help="Print only what an expansion adds to its game.")
    ] = False,
    sheet: SheetOption = None,
    lang: LangOption = None,
    only: OnlyOption = None,
    record: Annotated[
        str | None, typer.Option(metavar="NAME", help="Keep a record of this printing.")
    ] = None,
    since: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Print what has changed since a record, and errata."),
    ] = None,
) -> None:
    """Make sheets of cards to cut out, the rulebook and journal, maps and a box."""
    if calibrate:
        say(f"Wrote {as_typed(print_calibration(output, paper=paper, flip=flip))}.")
        say(f"Print it at 100% on both sides, flipping on the {flip} edge, and follow its steps.")
        return
    with progress("Printing") as report:
        printout = print_pack(
            pack,
            output,
            paper=paper,
            backs=backs,
            flip=flip,
            offset=_read_offset(offset),
            bleed=bleed,
            low_ink=low_ink,
            booklet=booklet,
            only=only,
            record=record,
            since=since,
            lang=lang,
            card_page=card_page,
            supplement=supplement,
            sheet=sheet,
            progress=report,
        )
    show_findings(printout.findings, printout.folder)
    how_to_cut = _how_to_cut(backs.lower(), flip.lower(), card_page)
    _describe_files(printout, paper, "" if card_page else paper, how_to_cut, booklet)
    if since is not None:
        _describe_changes(printout, since)
    elif not printout.files:
        say("There are no cards to print, and no journal.")
    if printout.record:
        say(f"Recorded this printing in {as_typed(printout.record)}.")
    elif record is not None:
        say("No record was made. Mend the errors, and print again.")
    if any(finding.severity == "error" for finding in printout.findings):
        raise typer.Exit(FAILED)


def _read_offset(written: str | None) -> tuple[float, float]:
    if written is None:
        return 0, 0
    try:
        right, down = (float(n.replace("−", "-").replace("mm", "")) for n in written.split(","))
    except ValueError:
        hint = "Give two numbers of millimetres, as in --offset 1.5,-0.5."
        raise UsageError(f"'{written}' is not an offset.", hint) from None
    return right, down


def _how_to_cut(backs: str, flip: str, card_page: str | None) -> str:
    if card_page and card_page.strip().lower() == "card":
        return "Each page is one side of a card, with any bleed and no marks."
    between = {
        "none": "",
        "duplex": f" on both sides, flipping on the {flip} edge",
        "fold": ", fold on the dashed line, glue",
    }
    return f"Print it at 100% (actual size){between[backs]}, and cut along the marks."


def _describe_files(
    printout: Printout, paper: str, card_paper: str, how_to_cut: str, booklet: bool
) -> None:
    for path in printout.files:
        held = describe_file(printout, path, card_paper if path == printout.cards else paper)
        say(f"Wrote {as_typed(path)}: {held}.")
        if path == printout.cards:
            kept = "The errors may show on it, so the earlier cards.pdf is left as it was."
            say(how_to_cut if path.stem == "cards" else kept)
            say_system_fonts(printout.system_fonts)
        elif booklet and path.stem in ("journal", "rulebook"):
            say("Print it on both sides, flipping on the short edge, then fold and staple it.")
        elif path.stem == "errata":
            say(
                "Send it to your players: it says what has changed, and holds what they must print."
            )
        elif path.stem in ("maps", "mats", "box"):
            say("Print it at 100% (actual size).")


def _describe_changes(printout: Printout, since: str) -> None:
    has_cards = printout.cards or any(path.stem.startswith("mats") for path in printout.files)
    if not (has_cards or printout.pulls or printout.swaps):
        say(f"Nothing has changed since '{since}'.")
    elif not has_cards:
        say("No card needs printing again.")
    if printout.pulls:
        say(f"Take out {counted(sum(pull.copies for pull in printout.pulls), 'old card')}:")
    for pull in printout.pulls:
        say(f"  {pull.copies} of {pull.name or pull.id} ({pull.id}): {_REASONS[pull.reason]}")
    for name, swap in printout.swaps.items():
        steps = zip(("swap", "add", "take out"), swap, strict=True)
        say(f"In {name}, {'; '.join(f'{verb} {_pages(some)}' for verb, some in steps if some)}.")


def _pages(labels: Sequence[str]) -> str:
    return f"{'page' if len(labels) == 1 else 'pages'} {join_words(page_spans(labels))}"
