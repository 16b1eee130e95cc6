"""Making a pack from another program's file, or adding that file to a pack."""

import dataclasses
import os
from dataclasses import dataclass
from pathlib import Path

from tablewright.api.creating import title_from
from tablewright.api.editor import modeline, refresh_editor, set_up_editor, unread_parts
from tablewright.api.places import YAML_SUFFIXES
from tablewright.exchange import manuscript, staging, tiled
from tablewright.exchange.draft import PackDraft
from tablewright.exchange.outcome import ImportChange, ImportOutcome
from tablewright.exchange.spreadsheet import SheetOptions, import_spreadsheet
from tablewright.exchange.twine.opening import is_story
from tablewright.exchange.yaml_writing import inline
from tablewright.pack.discovery import is_ignored, manifest_in, yaml_files
from tablewright.pack.loader import load_pack
from tablewright.pack.model import Pack
from tablewright.source.files import SHEET_SUFFIXES
from tablewright.source.findings import Finding, InputError, Report, UsageError
from tablewright.source.spelling import closest

__all__ = ["ImportChange", "SheetOptions"]

_SUFFIXES = (*SHEET_SUFFIXES, *tiled.SUFFIXES, *manuscript.SUFFIXES)


@dataclass(frozen=True, slots=True)
class Imported:
    outcome: ImportOutcome
    #: What there is to say about the imported file, and any errors that it brought to the pack.
    findings: tuple[Finding, ...]
    is_new_pack: bool
    #: The YAML files that were written, or would be.
    files: tuple[Path, ...]
    #: Whether an earlier import had been cut short, and was dealt with first.
    resumed: bool = False


def import_file(
    path: Path,
    folder: Path,
    options: SheetOptions,
    dry_run: bool = False,
    replace: bool = False,
    story: str | None = None,
) -> Imported:
    """Import `path` into the pack in `folder`, which is made if there is none."""
    _require_importable(path)
    if os.path.lexists(folder) and not folder.is_dir():
        raise UsageError(f"'{folder}' is a file.", "Name a pack's folder, or a new one, after -o.")
    folder = folder.resolve()
    with staging.import_lock(folder):
        resumed = not dry_run and _finish_writing(folder)
        if resumed:
            refresh_editor(load_pack(folder))
        imported = _import(path, folder, options, dry_run, replace, story)
    return dataclasses.replace(imported, resumed=resumed)


def _finish_writing(folder: Path) -> bool:
    """Put what has been staged in place, and say whether there was any."""
    files = staging.put_in_place(folder)
    if files.get(folder / "pack.yaml") and manifest_in(folder):
        set_up_editor(folder)
    staging.clear(folder)
    return bool(files)


def _import(
    path: Path, folder: Path, options: SheetOptions, dry_run: bool, replace: bool, story: str | None
) -> Imported:
    pack = load_pack(folder) if manifest_in(folder) else None
    if pack and (unread := unread_parts(pack)):
        raise InputError(*unread)
    manifest = pack.manifests[0] if pack else None
    draft = PackDraft(
        folder, yaml_files(folder, manifest) if pack else (), modeline(Path("cards.yaml"))
    )
    report = Report()
    if is_story(path):
        from tablewright.exchange.twine.importer import import_story

        outcome = import_story(
            path.absolute(),
            pack,
            draft,
            report,
            wanted=story,
            replace=replace,
            encoding=options.encoding,
        )
    elif path.suffix.lower() in manuscript.SUFFIXES:
        from tablewright.exchange.manuscript.importer import import_manuscript

        outcome = import_manuscript(
            path.absolute(), pack, draft, report, replace=replace, encoding=options.encoding
        )
    elif path.suffix.lower() in tiled.SUFFIXES:
        outcome = tiled.import_tiled(
            path.absolute(),
            pack,
            draft,
            report,
            replace=replace,
            prune=options.prune,
            encoding=options.encoding,
        )
    else:
        outcome = import_spreadsheet(path.absolute(), options, pack, draft, report)
    if pack is None:
        draft.put(folder / "pack.yaml", _manifest(outcome.title or title_from(path.stem)))
        if not os.path.lexists(folder / ".gitignore"):
            draft.put(folder / ".gitignore", b"build/\n")
    contents = draft.finish()
    files = tuple(file for file in contents if file.suffix in YAML_SUFFIXES)
    if ignored := next((file for file in files if is_ignored(file, folder, manifest)), None):
        message = f"This would go in {ignored.name}, which the pack ignores."
        raise UsageError(message, "Nothing was changed. Rename the file, or change `ignore`.")
    if not dry_run:
        # With the manifest first, what is in place at any moment is a pack that can be added to.
        staging.stage(
            folder, dict(sorted(contents.items(), key=lambda c: c[0].name != "pack.yaml"))
        )
        _finish_writing(folder)
        if files:
            report.add(*_new_errors(folder, pack))
    return Imported(outcome, report.findings, pack is None, files)


def _new_errors(folder: Path, before: Pack | None) -> list[Finding]:
    """What an import broke, such as a cell past a field's limit or a deck's pruned card."""
    after = load_pack(folder)
    refresh_editor(after)
    old = {(finding.subjects, finding.message) for finding in (before.blockers if before else ())}
    return [f for f in after.blockers if (f.subjects, f.message) not in old]


def _require_importable(path: Path) -> None:
    if not path.exists():
        beside = [entry.name for entry in path.parent.glob("*")]
        match = closest(path.name, beside)
        hint = f"Did you mean '{path.parent / match}'?" if match else None
        raise UsageError(f"There is no file called '{path}'.", hint)
    if not (is_story(path) or (path.is_file() and path.suffix.lower() in _SUFFIXES)):
        raise UsageError(
            f"'{path}' is not a kind of file that can be imported.",
            "Save a spreadsheet as .csv, .tsv, .xlsx or .ods, a Twine story as .twee or .html, "
            "a manuscript as .docx or .md, or a Tiled map as .tmx or .tmj.",
        )


def _manifest(title: str) -> bytes:
    return f"{modeline(Path('pack.yaml'))}format: 1\ntitle: {inline(title)}\n".encode()
