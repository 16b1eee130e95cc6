"""The arguments and options that several commands take, so that they read alike in each."""

from collections.abc import Iterable
from typing import Annotated

import typer

from tablewright.api.types import UsageError

LangOption = Annotated[
    str | None, typer.Option(metavar="CODE", help="Use the pack's translation, such as fr.")
]
PackArgument = Annotated[
    str,
    typer.Argument(
        metavar="PACK",
        help="A pack's folder, a bundled pack's name or a spreadsheet. Default: this folder.",
        show_default=False,
    ),
]
BudgetOption = Annotated[
    int | None,
    typer.Option(
        "--budget",
        metavar="STEPS",
        min=1,
        help="How far the story's proof may search. Default: 5 million, and 2,500 a paragraph.",
        show_default=False,
    ),
]
SheetOption = Annotated[
    str | None,
    typer.Option(metavar="NAME|all", help="The workbook's sheet. Default: the first."),
]
OnlyOption = Annotated[
    list[str] | None,
    typer.Option(metavar="ID,deck:X,tag:Y", help="Only these cards, decks, tags or kinds."),
]
ScenarioOption = Annotated[
    str | None,
    typer.Option(metavar="ID", help="What to play. Default: the first that seats the players."),
]
PlayersOption = Annotated[
    int | None, typer.Option(metavar="N", help="How many play. Default: the fewest allowed.")
]
NoBrowserOption = Annotated[
    bool, typer.Option("--no-browser", help="Only give the address; do not open it.")
]
REPORT_FORMAT = typer.Option("--format", help="Text is for people; the rest is for programs.")


def output_option(metavar: str, help_: str) -> object:
    return typer.Option("--output", "-o", metavar=metavar, help=help_)


def read_settings(settings: Iterable[str] | None, example: str) -> dict[str, str]:
    """The names and values given with `--set`."""
    values = {}
    for setting in settings or ():
        name, is_given, value = setting.partition("=")
        if not is_given:
            raise UsageError(f"--set {name} has no value.", f"Write it as in `--set {example}`.")
        values[name.strip()] = value.strip()
    return values
