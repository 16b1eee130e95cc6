"""Finds the files that a pack names, within the folders that it may read."""

import os
import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from unicodedata import normalize

from tablewright.source.files import is_inside, resolved_inside
from tablewright.source.findings import Finding, InputError, Location
from tablewright.source.spelling import closest

_ELEMENT = re.compile(r"(.+\.svg)#([^/\\\0]+)(?<!\.svg)", re.IGNORECASE)


def find_asset(folders: tuple[Path, ...], written: str, where: Location) -> Path:
    """A path is taken from the folder of the pack that wrote it, else from that of its file."""
    return _find(folders, written, where, os.path.isfile, "file")


def find_picture(folders: tuple[Path, ...], written: str, where: Location) -> Path:
    """As `find_asset`. For one element of an SVG, the path ends as written, in `.svg#sword`."""
    file, element = split_element(written.strip())
    path = find_asset(folders, file, where)
    return path.with_name(f"{path.name}#{element}") if element else path


def split_element(name: str) -> tuple[str, str]:
    """A picture's file, and the id of the element that is wanted, if one is."""
    found = _ELEMENT.fullmatch(name)
    return (found[1], found[2]) if found else (name, "")


def find_drawings(folders: tuple[Path, ...], written: str, where: Location) -> dict[str, Path]:
    """The SVGs in and under a folder, by name. A second of one name is led by its folder's."""
    drawings: dict[str, Path] = {}
    for path in sorted(_find(folders, written, where, os.path.isdir, "folder").rglob("*")):
        if path.suffix.lower() == ".svg" and path.name[0] != "." and is_inside(path, folders):
            name = f"{path.parent.name}-{path.stem}" if _slug(path.stem) in drawings else path.stem
            drawings.setdefault(_slug(name), path)
    if not drawings:
        message, hint = f"There is no SVG in '{written}'.", "Put the icons there, as .svg files."
        raise InputError(Finding("missing-asset", "error", message, where, (), hint))
    return drawings


def _slug(name: str) -> str:
    return re.sub(r"[^\w-]+", "-", normalize("NFC", name))


def _find(
    folders: tuple[Path, ...],
    written: str,
    where: Location,
    exists: Callable[[str], bool],
    what: str,
) -> Path:
    relative = Path(written.strip().replace("\\", "/"))
    places = [base / relative for base in _bases(folders, where.path)]
    for place in map(str, places):
        # Systems differ in how they store the accents in a file's name.
        for spelling in (place, normalize("NFC", place), normalize("NFD", place)):
            if (real := resolved_inside(Path(spelling), folders)) and exists(spelling):
                return real
    if not is_inside(places[0], folders):
        message = f"'{written}' lies outside the pack, and a pack reads only its own files."
        hint = f"Copy the {what} into the pack's folder."
    else:
        message, hint = f"There is no {what} '{written}'.", _hint(places[0], relative, what)
    raise InputError(Finding("missing-asset", "error", message, where, (), hint))


@lru_cache(maxsize=64)
def _bases(folders: tuple[Path, ...], file: Path) -> tuple[Path, ...]:
    holding = [folder for folder in folders if file.is_relative_to(folder)]
    own = sorted(holding, key=lambda folder: len(folder.parts))[-1:]
    return tuple(dict.fromkeys([*own, file.parent, *folders]))


def _hint(place: Path, relative: Path, what: str) -> str:
    try:
        match = closest(place.name, (path.name for path in place.parent.iterdir()))
    except OSError:
        match = None
    if match and match != place.name:
        return f"Did you mean '{relative.with_name(match).as_posix()}'?"
    return f"Put the {what} there. Paths start at the folder that holds pack.yaml."
