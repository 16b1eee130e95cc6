"""`tablewright playtests`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from tablewright.api.types import UsageError
from tablewright.cli import options
from tablewright.cli.common import as_typed, command_to_load, say, say_aside
from tablewright.cli.failures import FAILED


def playtests_command(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="The files that players sent, or one of them.")
    ],
    pack: options.PackArgument = ".",
    form: Annotated[Literal["text", "json", "html"] | None, options.REPORT_FORMAT] = None,
    output: Annotated[
        Path | None, options.output_option("FILE", "Write the report here, as HTML or JSON.")
    ] = None,
    titles: Annotated[
        list[str] | None,
        typer.Option("--title", metavar="TITLE", help="Also read plays of this earlier title."),
    ] = None,
    at: Annotated[
        str | None, typer.Option(metavar="ID", help="The note or the play to --save.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the game as it stood there.")
    ] = None,
) -> None:
    """Report on the plays and notes that have come back."""
    from tablewright.api.loading import load
    from tablewright.api.playing import playable_of
    from tablewright.api.playtests.files import report_text, write_report
    from tablewright.api.playtests.reading import opened_at, read_folder
    from tablewright.api.playtests.report import report_on
    from tablewright.api.playtests.wording import report_lines

    if (at is None) != (save is None):
        raise UsageError(
            "--at and --save go together.", "As in `--at 5e1f09c2.1 --save here.json`."
        )
    form = form or ("text" if not output else "json" if output.suffix == ".json" else "html")
    if output and form == "text":
        raise UsageError("-o writes HTML or JSON.", "For text, leave it out.")
    loaded = load(pack)
    received = read_folder(folder, playable_of(loaded), titles or ())
    if at is not None and save:
        opened = opened_at(received, playable_of(loaded), at)
        opened.game.save(save)
        for line in (*opened.game.notes, f"Play on from there: {command_to_load(pack, save)}"):
            say(line)
        return
    report = report_on(loaded, received)
    if form == "text":
        for line in report_lines(report):
            say(line)
        if report["notes"]:
            say("")
            say("To open a play where a note was left, add `--at ID --save FILE`.")
    elif output:
        write_report(output, report_text(report, form))
        say(f"The report is in {as_typed(output)}.")
    else:
        typer.echo(report_text(report, form))
    for name, why in received.skipped.items():
        say_aside(f"Left out {name}: {why}")
    if received.skipped:
        raise typer.Exit(FAILED)
