"""`tablewright simulate`."""

import shutil
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from tablewright.cli.common import PackArgument, as_typed, progress, say
from tablewright.cli.failures import FAILED
from tablewright.playtest.simulation.job import MOST_CHOICES
from tablewright.source.findings import UsageError

_INTERRUPTED = 130


def _option(metavar: str, help_: str, *names: str) -> object:
    return typer.Option(*names, metavar=metavar, help=help_)


def simulate_command(
    pack: PackArgument = ".",
    games: Annotated[int, _option("N", "How many games to play.")] = 1000,
    scenario: Annotated[str | None, _option("ID", "The scenario. Default: the first.")] = None,
    players: Annotated[int | None, _option("N", "How many play. Default: the fewest.")] = None,
    seed: Annotated[int, _option("N", "The same seed gives the same games.")] = 0,
    bot: Annotated[
        list[str] | None,
        _option("NAME", "random (the default), greedy or search. Name two to pit them."),
    ] = None,
    changes: Annotated[
        list[str] | None,
        _option("PATH=VALUE", "Compare with this changed, as in cards.wolf.cost=2.", "--set"),
    ] = None,
    against: Annotated[str | None, _option("PACK", "Compare with this other version.")] = None,
    encounter: Annotated[str | None, _option("ID", "Play just this encounter, or all.")] = None,
    max_choices: Annotated[int, _option("N", "A longer game counts as endless.")] = MOST_CHOICES,
    jobs: Annotated[int | None, _option("N", "How many processes. Default: one a core.")] = None,
    cluster: Annotated[str | None, _option("ADDRESS", "Play on this Dask cluster.")] = None,
    form: Annotated[
        Literal["text", "json"], typer.Option("--format", help="Text is for people.")
    ] = "text",
    output: Annotated[
        Path | None,
        _option("DIR", "Where to put the report. Default: the pack's build/.", "--output", "-o"),
    ] = None,
) -> None:
    """Have bots play many games, and report on the balance."""
    from tablewright.api.loading import locate
    from tablewright.api.output import report_folder
    from tablewright.api.simulating import PAGE_NAME, as_json, simulate
    from tablewright.cli.balance import balance_lines, wrapped

    folder = output or report_folder(locate(pack))
    with progress("Simulating") as show_progress:
        report = simulate(
            pack,
            games,
            folder,
            scenario=scenario,
            players=players,
            seed=seed,
            bots=[name.strip() for names in bot or ["random"] for name in names.split(",")],
            changes=dict(map(_change, changes or ())),
            against=against,
            encounter=encounter,
            max_choices=max_choices,
            jobs=jobs,
            cluster=cluster,
            progress=show_progress,
        )
    if form == "json":
        typer.echo(as_json(report))
    else:
        columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
        if report["interrupted"] and sys.stdout.isatty():
            say("")  # The terminal has left "^C" on this line.
        for line in balance_lines(report, as_typed(Path(pack)), folder):
            for part in wrapped(line, columns):
                say(part)
        say(f"The whole report is in {as_typed(folder / PAGE_NAME)}.")
    if report["interrupted"]:
        raise typer.Exit(_INTERRUPTED)
    if report["unfinished"]:
        raise typer.Exit(FAILED)


def _change(written: str) -> tuple[str, str]:
    path, is_given, value = written.partition("=")
    if not is_given:
        raise UsageError(f"--set {written} has no value.", "Write it as cards.wolf.cost=2.")
    return path.strip(), value.strip()
