"""Counts a large pack's cards and paragraphs from its text, to refuse it without parsing it.

Only ids in block style are seen, so the count may be too low but is never too high. The loader
makes the exact count. PyYAML's events are nine times slower, and a large pack that is within the
limits would be parsed twice.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from tablewright.source import limits
from tablewright.source.files import read_bytes
from tablewright.source.findings import Location

# Anything smaller is parsed in a moment.
_LEAST_BYTES = 2 * limits.MEGABYTE
_NEXT_LINE = re.compile(rb"\n( *)[^\s#]")


def too_many_cards(where: Location) -> limits.LimitError:
    message = f"This pack is past the limit of {limits.CARDS:,} cards."
    return limits.LimitError(message, where, "Split it into separate packs.")


def too_many_paragraphs(where: Location) -> limits.LimitError:
    message = f"This journal is past the limit of {limits.PARAGRAPHS:,} paragraphs."
    return limits.LimitError(message, where, "Split it into separate packs.")


class Census:
    def __init__(self) -> None:
        self._cards: set[bytes] = set()
        self._paragraphs: set[tuple[bytes, bytes]] = set()

    def count(self, paths: Sequence[Path]) -> None:
        if sum(path.stat().st_size for path in paths) > _LEAST_BYTES:
            for path in paths:
                with suppress(OSError):  # Reading it in earnest will say why.
                    self._count_file(path, b"\n" + read_bytes(path).removeprefix(b"\xef\xbb\xbf"))

    def _count_file(self, path: Path, text: bytes) -> None:
        def place(key: re.Match[bytes]) -> Location:
            return Location(path, text.count(b"\n", 0, key.end()), len(key[1]) + 1, len(key[2]))

        for section in re.finditer(rb"\n()(cards|encounters|journal):", text):
            for entry in _keys_under(section):
                if section[2] != b"journal":
                    self._cards.add(entry[2])
                    if len(self._cards) > limits.CARDS:
                        raise too_many_cards(place(entry))
                    continue
                for key in _keys_under(entry):
                    for paragraph in _keys_under(key) if key[2] == b"paragraphs" else ():
                        self._paragraphs.add((entry[2], paragraph[2]))
                        if len(self._paragraphs) > limits.PARAGRAPHS:
                            raise too_many_paragraphs(place(paragraph))


def _keys_under(key: re.Match[bytes]) -> Iterator[re.Match[bytes]]:
    """Each with its indent and its name, like `key` itself."""
    text, depth = key.string, len(key[1])
    first = _NEXT_LINE.search(text, key.end())
    if not first or len(first[1]) <= depth:
        return
    end = re.compile(rb"\n {0,%d}[^\s#]" % depth).search(text, key.end())
    keys = re.compile(rb"\n( {%d})([\w\x80-\xff-]+):" % len(first[1]))
    yield from keys.finditer(text, key.end(), end.start() if end else len(text))
