"""Keeps what was slow to make from a pack's files, such as a painting reduced to a card's size.

It is only ever a short cut: a cache that is absent, damaged or read-only changes no result.
"""

import hashlib
import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from tablewright.source.files import cache_folder, write_atomically
from tablewright.source.release import VERSION

_MOST_BYTES = 2_000_000_000
_TROUBLE = (OSError, RuntimeError, ValueError)


def key_for(path: Path, *how: object) -> str:
    """Changes whenever the file does, and is found without reading it."""
    status = path.stat()
    facts = (VERSION, str(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns, how)
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:32]


def recall(key: str) -> tuple[bytes, Any] | None:
    """The content, and the facts that were kept with it."""
    with suppress(*_TROUBLE), (_folder() / key).open("rb") as file:
        check, facts, content = file.readline(), file.readline(), file.read()
        if int(check) == zlib.crc32(content, zlib.crc32(facts)):
            return content, json.loads(facts)
    return None


def remember(key: str, content: bytes, facts: object = None) -> None:
    line = json.dumps(facts).encode() + b"\n"
    with suppress(*_TROUBLE):
        _folder().mkdir(parents=True, exist_ok=True)
        check = b"%d\n" % zlib.crc32(content, zlib.crc32(line))
        write_atomically(_folder() / key, check + line + content)
        # Looking over the whole folder once in sixteen times is often enough.
        if key.startswith("0"):
            _forget_oldest()


def _forget_oldest() -> None:
    files = [
        (each.stat().st_mtime, each.stat().st_size, each.path) for each in os.scandir(_folder())
    ]
    total = 0
    for _, size, path in sorted(files, reverse=True):
        total += size
        if total > _MOST_BYTES:
            Path(path).unlink()


def _folder() -> Path:
    return cache_folder() / "files"
