"""Making a pack from files that a browser has sent, which come without their folders."""

import re
import tempfile
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath

from tablewright.api.importing import Imported, SheetOptions, import_file
from tablewright.exchange import tiled
from tablewright.source.findings import UsageError
from tablewright.source.spelling import as_words, join_words

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg")
_MAP_PARTS = (".tsx", ".tsj", ".tx", ".tj")
_QUOTED = re.compile(rb'"([^"\n]*)"')


def is_accessory(name: str, content: bytes) -> bool:
    """Whether it is a picture, a tileset or a template, which only serves another file."""
    suffix = PureWindowsPath(name).suffix.lower()
    return suffix in (*_PICTURES, *_MAP_PARTS) or (suffix == ".json" and b'"layers"' not in content)


def main_file(files: Mapping[str, bytes]) -> str:
    names = [name for name, content in files.items() if not is_accessory(name, content)]
    if names[1:]:
        message = f"Each of {join_words(names)} would be a pack of its own."
        raise UsageError(message, "Drop one, with any tilesets and pictures that it uses.")
    if not names:
        message = "Pictures and tilesets make no pack by themselves."
        raise UsageError(message, "Drop the map or the spreadsheet that uses them.")
    return names[0]


def import_uploads(files: Mapping[str, bytes], folder: Path, dry_run: bool) -> Imported:
    main = PureWindowsPath(main_file(files))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, (as_words(main.stem).replace(" ", "-") or "file") + main.suffix)
        for name, content in files.items():
            file = PureWindowsPath(name)
            is_tiled = file.suffix.lower() in tiled.SUFFIXES
            copy = path if file == main else Path(scratch, file.name)
            copy.write_bytes(_without_folders(content, files) if is_tiled else content)
        return import_file(path, folder, SheetOptions(), dry_run)


def _without_folders(content: bytes, files: Mapping[str, bytes]) -> bytes:
    """Point a Tiled file at those beside it, unless it uses two of one name."""
    paths = set(_QUOTED.findall(content))
    for name in map(str.encode, files):
        named = [path for path in paths if (b"/" + path).endswith((b"/" + name, b"\\" + name))]
        if len(named) == 1:
            content = content.replace(b'"%s"' % named[0], b'"%s"' % name)
    return content
