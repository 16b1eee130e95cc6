"""Finds the files that a pack names, within the folders that it may read."""

import os
from pathlib import Path
from unicodedata import normalize

from tablewright.source.files import is_inside
from tablewright.source.findings import Finding, InputError, Location
from tablewright.source.spelling import closest


def find_asset(folders: tuple[Path, ...], written: str, where: Location) -> Path:
    """A path is taken from the folder of the pack that wrote it, else from that of its file."""
    relative = Path(written.strip().replace("\\", "/"))
    holding = [folder for folder in folders if where.path.is_relative_to(folder)]
    own = sorted(holding, key=lambda folder: len(folder.parts))[-1:]
    places = [base / relative for base in dict.fromkeys([*own, where.path.parent, *folders])]
    allowed = [place for place in places if is_inside(place, folders)]
    for place in allowed:
        # Systems differ in how they store the accents in a file's name.
        for spelling in (str(place), normalize("NFC", str(place)), normalize("NFD", str(place))):
            if os.path.isfile(spelling) and is_inside(Path(spelling), folders):  # noqa: PTH113
                return Path(spelling).resolve()
    if places[0] not in allowed:
        message = f"'{written}' lies outside the pack, and a pack reads only its own files."
        hint = "Copy the file into the pack's folder."
    else:
        message, hint = f"There is no file '{written}'.", _hint(allowed[0], relative)
    raise InputError(Finding("missing-asset", "error", message, where, (), hint))


def _hint(place: Path, relative: Path) -> str:
    try:
        match = closest(place.name, (path.name for path in place.parent.iterdir()))
    except OSError:
        match = None
    if match and match != place.name:
        return f"Did you mean '{relative.with_name(match).as_posix()}'?"
    return "Put the file there. Paths start at the folder that holds pack.yaml."
