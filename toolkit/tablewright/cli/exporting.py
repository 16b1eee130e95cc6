"""`tablewright export`."""

from pathlib import Path
from typing import Annotated

import typer

from tablewright.api.export_formats import FORMATS, PRESETS
from tablewright.api.exporting import export_pack
from tablewright.api.wording import counted
from tablewright.cli.common import as_typed, progress, say, say_system_fonts, show_findings
from tablewright.cli.failures import FAILED
from tablewright.cli.options import LangOption, OnlyOption, PackArgument, output_option

_MOST_NAMED = 3


def export_command(
    pack: PackArgument = ".",
    *,
    to: Annotated[str, typer.Option(metavar="|".join(FORMATS), help="The format.")],
    output: Annotated[
        Path | None,
        output_option("DIR", "Where to put the files. Default: the pack's build/FORMAT/."),
    ] = None,
    lang: LangOption = None,
    only: OnlyOption = None,
    dpi: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Dots an inch. Default: 300 for png, 200 for a virtual table, 600 for a PDF.",
        ),
    ] = None,
    bleed: Annotated[
        float | None, typer.Option(metavar="MM", help="For png: bleed on every side.")
    ] = None,
    preset: Annotated[
        str | None,
        typer.Option(metavar="|".join(PRESETS), help="For png: a print service's sizes."),
    ] = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="For tts: where you will upload the pictures.")
    ] = None,
    runtime: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="For web: a copy of Pyodide to put in the site."),
    ] = None,
    profile: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="For drivethrucards: the printer's ICC colour profile."),
    ] = None,
) -> None:
    """Write a pack for the web, a print service, a virtual table or another program."""
    with progress("Exporting") as report:
        export = export_pack(
            pack,
            to,
            output,
            only=only,
            dpi=dpi,
            bleed=bleed,
            preset=preset,
            base_url=base_url,
            lang=lang,
            runtime=runtime,
            profile=profile,
            progress=report,
        )
    show_findings(export.findings, export.folder)
    if not export.files:
        say(f"This pack has nothing to export as {to}.")
    elif len(export.files) > _MOST_NAMED:
        say(f"Wrote {counted(len(export.files), 'file')} in {as_typed(export.output)}.")
    else:
        for path in export.files:
            say(f"Wrote {as_typed(path)}.")
    if export.files and (advice := FORMATS[to.lower()].advice):
        say(advice)
    say_system_fonts(export.system_fonts)
    if any(finding.severity == "error" for finding in export.findings):
        raise typer.Exit(FAILED)
