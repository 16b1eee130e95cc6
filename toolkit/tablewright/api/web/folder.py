"""A web build shares its folder with the author, so it replaces only what an earlier one wrote."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from tablewright.source.files import holds, is_inside, read_bytes
from tablewright.source.findings import UsageError

RECORD = ".web-build.json"


def record_of(files: Mapping[str, bytes]) -> bytes:
    return json.dumps({name: _digest(file) for name, file in files.items()}, indent=1).encode()


def outdated_by(files: Mapping[str, bytes], folder: Path) -> list[Path]:
    """What the last build left that this one has no use for. UsageError if it cannot go here."""
    untouched = _untouched(folder)
    for name, content in files.items():
        path = folder / name
        if path.exists() and name not in untouched and not holds(path, content):
            raise UsageError(
                f"Exporting would replace '{path}', which is not as an earlier export left it.",
                "Nothing was written. Move or delete that file, or name another folder with -o.",
            )
    return [folder / name for name in untouched if name not in files]


def _untouched(folder: Path) -> set[str]:
    try:
        recorded = dict(json.loads(read_bytes(folder / RECORD)))
    except (OSError, ValueError, TypeError, RecursionError):
        return set()
    # The record may have come with a stranger's pack.
    paths = ((str(name), folder / str(name)) for name in recorded)
    return {
        name
        for name, path in paths
        if is_inside(path, [folder.resolve()]) and path.is_file()
        if _digest(path.read_bytes()) == recorded.get(name)
    }


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
