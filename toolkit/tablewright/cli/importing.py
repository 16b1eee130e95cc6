"""`tablewright import`."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer

from tablewright.api.importing import ImportChange, Imported, SheetOptions, import_file
from tablewright.api.wording import counted, join_words
from tablewright.cli.common import as_typed, say, show_findings
from tablewright.cli.failures import FAILED
from tablewright.cli.options import SheetOption, output_option

_MOST_LISTED = 20
_SIGNS = {"added": "+", "changed": "~", "removed": "-", "kept": "=", "stale": "?"}
_REMARKS = {"kept": ", as you edited it", "stale": ", no longer in the spreadsheet"}
_VERBS = {"added": "add", "changed": "change", "removed": "remove"}


def _column_option(what: str) -> Any:
    return typer.Option(metavar="COLUMN", help=f"The column of {what}: a heading, letter or none.")


def import_command(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A spreadsheet, manuscript, Twine story or Tiled map."),
    ],
    output: Annotated[Path, output_option("DIR", "The pack to make or to add to.")],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would change, and write nothing.")
    ] = False,
    prune: Annotated[
        bool, typer.Option("--prune", help="Remove from the pack what the file has lost.")
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace a story or a map that the pack already has.")
    ] = False,
    story: Annotated[
        str | None, typer.Option(metavar="TITLE", help="Which story of a Twine archive.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as cp1252, for a file not in Unicode.")
    ] = None,
    sheet: SheetOption = None,
    header: Annotated[
        int | None, typer.Option(metavar="ROW", min=0, help="The row of headings, or 0 for none.")
    ] = None,
    kind: Annotated[
        str | None, typer.Option(metavar="ID", help="The cards' kind, new or in the pack already.")
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN", help="A column to leave out. Repeatable.")
    ] = None,
    id: Annotated[str | None, _column_option("ids")] = None,
    name: Annotated[str | None, _column_option("names")] = None,
    count: Annotated[str | None, _column_option("copies")] = None,
    text: Annotated[str | None, _column_option("rules text")] = None,
    art: Annotated[str | None, _column_option("pictures")] = None,
) -> None:
    """Turn a spreadsheet, manuscript, Twine story or Tiled map into a pack, or update the pack.

    Importing again updates cards by id, and keeps your comments and edits.
    """
    chosen = {"id": id, "name": name, "count": count, "text": text, "art": art}
    columns = {key: column for key, column in chosen.items() if column is not None}
    options = SheetOptions(sheet, header, kind, columns, prune, ignore or (), encoding)
    imported = import_file(file, output, options, dry_run, replace, story)
    show_findings(imported.findings, file.absolute().parent)
    if imported.resumed:
        say("An earlier import was cut short. This one took up where it had stopped.")
    for source in imported.outcome.summary.split(". Read "):
        say(f"Read {source}.")
    changes = imported.outcome.changes
    if dry_run or not imported.is_new_pack:
        _list_changes(changes, len(changes) if dry_run else _MOST_LISTED)
    say(_conclusion(imported, output, dry_run))
    if any(change.action == "stale" for change in changes):
        say("What is no longer in the spreadsheet stays in the pack. Add --prune to remove it.")
    if any(finding.severity == "error" for finding in imported.findings):
        say("The pack now has the errors above. Mend them in the imported file or in the pack.")
        raise typer.Exit(FAILED)
    if imported.is_new_pack and not dry_run:
        say("")
        say(f"  tablewright check {as_typed(output)}    finds what is wrong")
        say(f"  tablewright print {as_typed(output)}    makes the pages to print")


def _list_changes(changes: list[ImportChange], most: int) -> None:
    """Changes to what was there are always listed in full; a long run of additions is not."""
    added = 0
    for change in changes:
        added += change.action == "added"
        if change.action != "added" or added <= most:
            remark = _REMARKS.get(change.action, "")
            say(f"  {_SIGNS[change.action]} {change.noun} {change.id}{remark}")
            for detail in change.details:
                say(f"      {detail}")
    if added > most:
        say(f"  + and {added - most:,} more")


def _conclusion(imported: Imported, folder: Path, dry_run: bool) -> str:
    deeds = []
    for action, verb in _VERBS.items():
        nouns = Counter(c.noun for c in imported.outcome.changes if c.action == action)
        if nouns:
            things = join_words(counted(number, noun) for noun, number in nouns.items())
            deeds.append(f"{verb if dry_run else action} {things}")
    if not deeds:
        return f"Nothing to change in {folder}."
    if dry_run:
        return f"This would {'; '.join(deeds)}. Nothing was written."
    names = join_words(str(folder / file.relative_to(folder.resolve())) for file in imported.files)
    return f"{'; '.join(deeds).capitalize()}{f', in {names}' if names else ''}."
