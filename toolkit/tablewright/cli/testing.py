"""`tablewright test`."""

# ruff: noqa: PT028 (the command only sounds like a test)

import sys
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal

import typer

from tablewright.api.loading import load
from tablewright.api.places import relative_name, shown_name
from tablewright.api.rule_test_reports import as_json, as_junit, details, heading
from tablewright.api.testing import Outcome, run_tests
from tablewright.api.types import Pack
from tablewright.api.wording import counted
from tablewright.cli.failures import FAILED
from tablewright.cli.options import REPORT_FORMAT, PackArgument
from tablewright.cli.terminal import Screen


def test_command(
    pack: PackArgument = ".",
    form: Annotated[Literal["text", "json", "junit"], REPORT_FORMAT] = "text",
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="ID,ID", help="Only these tests, or those that cite these rules."),
    ] = None,
) -> None:
    """Run a pack's rule tests."""
    loaded = load(pack)
    outcomes = run_tests(loaded, " ".join(only or ()).replace(",", " ").split())
    name_in_pack = partial(relative_name, folder=loaded.folder)
    match form:
        case "text":
            _write_text(loaded, outcomes)
        case "json":
            typer.echo(as_json(outcomes, name_in_pack))
        case "junit":
            typer.echo(as_junit(outcomes, loaded.title, name_in_pack))
    if not all(outcome.passed for outcome in outcomes):
        raise typer.Exit(FAILED)


def _write_text(pack: Pack, outcomes: Sequence[Outcome]) -> None:
    screen, name_of = Screen(sys.stdout), partial(shown_name, folder=pack.folder)
    title = screen.paint(pack.title or "the pack")
    if not outcomes:
        screen.write(f"There are no rule tests in {title}. Write them in a `tests` section.")
        return
    failed = [outcome for outcome in outcomes if not outcome.passed]
    for outcome in failed:
        screen.write(screen.paint(heading(outcome, name_of), "red", bold=True))
        screen.write(*map(screen.paint, details(outcome, name_of)), "")
    tally = f"{counted(len(outcomes) - len(failed), 'test')} passed"
    tally += f", {len(failed):,} failed" if failed else ""
    screen.write(f"Tested {title}: {screen.paint(tally, 'red' if failed else 'green', bold=True)}.")
