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
        check, facts = _read_head(file.readline())
        if check == zlib.crc32(content := file.read()):
            return content, facts
    return None


def recall_facts(key: str) -> Any:
    """Only the facts, which are much quicker to read. The content may yet prove damaged."""
    with suppress(*_TROUBLE), (_folder() / key).open("rb") as file:
        return _read_head(file.readline())[1]
    return None


def _read_head(line: bytes) -> Any:
    check, _, head = line.rstrip().partition(b" ")
    if int(check) != zlib.crc32(head):
        raise ValueError(line)
    return json.loads(head)


def remember(key: str, content: bytes, facts: object = None) -> None:
    head = json.dumps([zlib.crc32(content), facts]).encode()
    with suppress(*_TROUBLE):
        _folder().mkdir(parents=True, exist_ok=True)
        write_atomically(_folder() / key, b"%d %b\n%b" % (zlib.crc32(head), head, content))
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
