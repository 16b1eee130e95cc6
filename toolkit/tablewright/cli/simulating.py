"""`tablewright simulate`."""

import shutil
import sys
import textwrap
from pathlib import Path
from typing import Annotated, Literal

import typer

from tablewright.api.options import MOST_CHOICES
from tablewright.cli import options
from tablewright.cli.common import as_typed, command_to_load, progress, say
from tablewright.cli.failures import FAILED, INTERRUPTED


def _option(metavar: str, help_: str, *names: str) -> object:
    return typer.Option(*names, metavar=metavar, help=help_)


def simulate_command(
    pack: options.PackArgument = ".",
    games: Annotated[
        int | None, _option("N", "How many to play. Default: 1,000, or more if the cards need it.")
    ] = None,
    scenario: options.ScenarioOption = None,
    players: options.PlayersOption = None,
    seed: Annotated[int, _option("N", "The same seed gives the same games.")] = 0,
    bot: Annotated[
        list[str] | None,
        _option("NAME", "random (the default), greedy, search or story. Name two to pit them."),
    ] = None,
    changes: Annotated[
        list[str] | None,
        _option("PATH=VALUE", "Compare with this changed, as in cards.wolf.cost=2.", "--set"),
    ] = None,
    sweep: Annotated[
        str | None,
        _option("PATH=VALUES", "Try each value and name the fairest, as in cards.wolf.cost=1..5."),
    ] = None,
    against: Annotated[str | None, _option("PACK", "Compare with this other version.")] = None,
    encounter: Annotated[str | None, _option("ID", "Play just this encounter, or all.")] = None,
    max_choices: Annotated[int, _option("N", "A longer game counts as endless.")] = MOST_CHOICES,
    jobs: Annotated[int | None, _option("N", "How many processes. Default: one a core.")] = None,
    cluster: Annotated[str | None, _option("ADDRESS", "Play on this Dask cluster.")] = None,
    form: Annotated[Literal["text", "json"], options.REPORT_FORMAT] = "text",
    output: Annotated[
        Path | None,
        options.output_option("DIR", "Where to put the report. Default: the pack's build/."),
    ] = None,
) -> None:
    """Have bots play many games, and report on the balance."""
    from tablewright.api.balance_summary import balance_lines
    from tablewright.api.loading import locate
    from tablewright.api.output import report_folder
    from tablewright.api.simulating import PAGE_NAME, as_json, simulate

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
            changes=options.read_settings(changes, "cards.wolf.cost=2"),
            sweep=sweep,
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
        for line in balance_lines(report, lambda save: command_to_load(pack, folder / save)):
            for part in wrapped(line, columns):
                say(part)
        say(f"The whole report is in {as_typed(folder / PAGE_NAME)}.")
    if report["interrupted"]:
        raise typer.Exit(INTERRUPTED)
    if report["unfinished"]:
        raise typer.Exit(FAILED)


def wrapped(line: str, columns: int) -> list[str]:
    """Broken between words. A command stays whole, so that it can be copied."""
    if len(line) <= columns or line.startswith("    "):
        return [line]
    indent = "    " if line.startswith(" ") else ""
    return textwrap.wrap(
        line, columns, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
