"""From what a person typed to a loaded pack."""

import os
from collections.abc import Callable
from pathlib import Path

from tablewright.api.places import YAML_SUFFIXES
from tablewright.pack.bundled import bundled_packs
from tablewright.pack.discovery import manifest_in
from tablewright.pack.loader import load_pack
from tablewright.pack.memo import Memo
from tablewright.pack.model import Pack
from tablewright.source.files import SHEET_SUFFIXES
from tablewright.source.findings import InputError, UsageError
from tablewright.source.spelling import closest

PackOrPath = Pack | str | os.PathLike[str]


def load(pack: PackOrPath = ".") -> Pack:
    """Load a pack's folder, a bundled pack by its name, or a spreadsheet of cards.

    Faults in the content are not raised: `check` reports them. UsageError means no such pack.
    """
    return pack if isinstance(pack, Pack) else load_pack(locate(pack))


def reloader(path: Path) -> Callable[[], Pack]:
    """`load` for a pack that is loaded at every save. It reads again only what has changed."""
    memo = Memo()
    return lambda: load_pack(locate(path), memo=memo)


def load_sheet(path: Path, sheet: str | None) -> Pack:
    """As `load`, with a choice among a workbook's sheets."""
    if sheet is not None and not path.is_file():
        hint = "In a pack, write `sheet: NAME` under `sheets`."
        raise UsageError("--sheet is for a workbook, and this is a pack.", hint)
    return load_pack(path, tab=sheet)


def load_bundled() -> dict[str, Pack]:
    return {name: load_pack(folder) for name, folder in bundled_packs().items()}


def require_usable(pack: Pack) -> None:
    """Raise InputError if the pack's faults leave too little to print, draw or play."""
    if pack.blockers:
        raise InputError(*pack.blockers)


def locate(pack: str | os.PathLike[str]) -> Path:
    """The folder or spreadsheet that is meant. An author's own pack wins over a bundled one."""
    name = os.fspath(pack)
    path = Path(name)
    if is_pack(path):
        return path.resolve()
    if bundled := bundled_packs().get(name):
        return bundled
    if path.is_dir():
        raise UsageError(f"There is no pack.yaml in {_describe(path)}.", _hint_for_folder(path))
    if not path.is_file():
        raise UsageError(f"There is no pack or file called '{name}'.", _hint_for_missing(path))
    if path.suffix.lower() in SHEET_SUFFIXES:
        return path.resolve()
    if path.suffix.lower() in YAML_SUFFIXES and (folder := enclosing_pack(path)):
        return folder
    raise UsageError(
        f"'{name}' is neither a spreadsheet nor part of a pack.",
        "Name a folder that has a pack.yaml, or a CSV, TSV, XLSX or ODS file.",
    )


def own_folder(pack: str) -> Path:
    """As `locate`, for a pack that is to be edited."""
    folder = locate(pack)
    if not folder.is_dir() or folder in bundled_packs().values():
        raise UsageError(
            f"'{pack}' is not a folder of your own, so there is nothing to edit.",
            "Make one with `tablewright new` or `tablewright import`.",
        )
    return folder


def is_pack(folder: Path) -> bool:
    manifest = manifest_in(folder)
    return manifest is not None and manifest.is_file()


def enclosing_pack(path: Path) -> Path | None:
    return next((folder for folder in path.resolve().parents if is_pack(folder)), None)


def _describe(folder: Path) -> str:
    return "this folder" if folder == Path() else f"'{folder}'"


def _neighbours(folder: Path) -> list[Path]:
    """The packs and spreadsheets that lie directly in a folder."""
    try:
        return sorted(
            path
            for path in folder.iterdir()
            if path.suffix.lower() in SHEET_SUFFIXES or is_pack(path)
        )
    except OSError:
        return []


def _hint_for_folder(folder: Path) -> str:
    if above := enclosing_pack(folder):
        return f"It is part of the pack in '{os.path.relpath(above)}'. Name that folder."
    if inside := _neighbours(folder):
        return f"Did you mean '{inside[0]}'?"
    return "Name a pack's folder, or start one with `tablewright new my-game`."


def _hint_for_missing(path: Path) -> str:
    names = {name: name for name in bundled_packs()}
    names |= {neighbour.name: str(neighbour) for neighbour in _neighbours(path.parent)}
    if match := closest(path.name, names):
        return f"Did you mean '{names[match]}'?"
    return "`tablewright list` names the bundled packs, and `tablewright new DIR` starts your own."
