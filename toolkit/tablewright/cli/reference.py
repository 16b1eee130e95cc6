"""Things to look up: `tablewright list`, `schema` and `explain`."""

import sys
import textwrap
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from tablewright.api.checking import count_contents
from tablewright.api.editor import SCHEMA_FILE, modeline, schema_text, set_up_editor, unread_parts
from tablewright.api.explanations import Explanation, explain, explanations
from tablewright.api.loading import load, load_bundled, own_folder
from tablewright.cli.common import describe_contents, say, show_findings
from tablewright.cli.failures import FAILED
from tablewright.cli.options import PackArgument
from tablewright.cli.terminal import Screen

_WIDEST_PROSE = 88


def list_command() -> None:
    """List the bundled packs, which any command takes by name."""
    screen = Screen(sys.stdout)
    packs = load_bundled()
    width = max(map(len, packs), default=0)
    for name, pack in packs.items():
        is_system = pack.folder.parent.name == "systems"
        contents = "a game system" if is_system else describe_contents(count_contents(pack))
        screen.write(f"{screen.paint(name.ljust(width), bold=True)}  {pack.title} ({contents})")


def schema_command(
    pack: PackArgument = ".",
    editor: Annotated[
        bool,
        typer.Option("--editor", help="Keep it in the pack instead, for completion in an editor."),
    ] = False,
) -> None:
    """Give the JSON Schema of a pack's files, its own fields included."""
    if editor:
        _install_schema(pack)
        return
    loaded = load(pack)
    typer.echo(schema_text(loaded), nl=False)
    if unread := unread_parts(loaded):
        show_findings(unread, loaded.folder)
        raise typer.Exit(FAILED)


def explain_command(
    code: Annotated[
        str | None,
        typer.Argument(metavar="CODE", help="Such as no-exit. Leave it out to list them all."),
    ] = None,
) -> None:
    """Say what a finding means and how to mend it."""
    screen = Screen(sys.stdout)
    screen.write(*(_index(screen) if code is None else _page(explain(code), screen)))


def _install_schema(pack: str) -> None:
    set_up_editor(own_folder(pack))
    say(f"Wrote {SCHEMA_FILE}, and `tablewright check` will keep it fresh.")
    say("Editors with the YAML language server find it if a file beside pack.yaml starts with:")
    say(f"  {modeline(Path('pack.yaml')).strip()}")


def _index(screen: Screen) -> list[str]:
    width = max(map(len, explanations()))
    lines = []
    for topic, entries in groupby(explanations().values(), lambda entry: entry.topic):
        lines.append(screen.paint(topic, bold=True))
        lines += [f"  {entry.code.ljust(width)}  {entry.summary}" for entry in entries]
        lines.append("")
    return [*lines, "To learn more about one: tablewright explain CODE"]


def _page(entry: Explanation, screen: Screen) -> list[str]:
    width = min((screen.width or _WIDEST_PROSE) - 1, _WIDEST_PROSE)

    def prose(text: str) -> str:
        return textwrap.fill(text, width, break_on_hyphens=False)

    lines = [f"{screen.paint(entry.code, bold=True)} ({entry.severity})", entry.summary, ""]
    lines += [prose(entry.meaning), ""]
    if entry.example:
        lines += [screen.paint("For example", bold=True), textwrap.indent(entry.example, "  ")]
    return [*lines, screen.paint("To mend it", bold=True), prose(entry.fix)]
