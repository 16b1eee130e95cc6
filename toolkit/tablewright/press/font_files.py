"""Reads a pack's font files: unpacks those made for the web, and tells which styles they lack."""

import io
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import brotli
from fontTools.ttLib import TTFont
from fontTools.ttLib.woff2 import WOFF2DirectoryEntry

from tablewright.press import file_cache
from tablewright.source import limits

_WOFF2_HEADER_BYTES = 48
_LEAST_BOLD = 600
_SLANTED = 0b10_0000_0001


def unpacked(path: Path, content: bytes) -> bytes:
    """A WOFF or WOFF2 as Typst can read it. Nothing, if it is damaged or swells past the limit."""
    key = file_cache.key_for(path)
    if kept := file_cache.recall(key):
        return kept[0]
    # Damage surfaces in fontTools as almost any exception.
    with suppress(Exception):
        if _is_within_limit(content):
            font = TTFont(io.BytesIO(content), recalcBBoxes=False, recalcTimestamp=False)
            font.flavor = None
            font.save(saved := io.BytesIO())
            file_cache.remember(key, saved.getvalue())
            return saved.getvalue()
    return b""


def _is_within_limit(content: bytes) -> bool:
    """The sizes that a file states may be false, so its tables are unpacked as far as the limit."""
    room, file = limits.FILE_BYTES, io.BytesIO(content)
    if content.startswith(b"wOF2"):
        file.seek(_WOFF2_HEADER_BYTES)
        for _ in range(int.from_bytes(content[12:14])):
            WOFF2DirectoryEntry().fromFile(file)
        packed = file.read(int.from_bytes(content[20:24]))
        return len(brotli.Decompressor().process(packed, output_buffer_limit=room)) < room
    for table in TTFont(file).reader.tables.values():
        if table.length < table.origLength and room > 0:
            packed = content[table.offset : table.offset + table.length]
            room -= len(zlib.decompressobj().decompress(packed, room))
    return room > 0


def lacking_styles(files: Iterable[Path]) -> frozenset[str]:
    """Nothing is said to be lacking from a collection, or from a font that cannot be read."""
    lacking = {"bold", "italic", "bold italic", "small capitals"}
    with suppress(Exception):
        for path in files:
            lacking -= _styles_of(TTFont(io.BytesIO(path.read_bytes()), lazy=True))
        return frozenset(lacking)
    return frozenset()


def _styles_of(font: TTFont) -> set[str]:
    axes = {axis.axisTag: axis.maxValue for axis in font["fvar"].axes} if "fvar" in font else {}
    features = font["GSUB"].table.FeatureList if "GSUB" in font else None
    is_bold = axes.get("wght", font["OS/2"].usWeightClass) >= _LEAST_BOLD
    is_italic = bool(font["OS/2"].fsSelection & _SLANTED or axes.keys() & {"ital", "slnt"})
    has = {
        "bold": is_bold,
        "italic": is_italic,
        "bold italic": is_bold and is_italic,
        "small capitals": features and any(f.FeatureTag == "smcp" for f in features.FeatureRecord),
    }
    return {style for style, is_there in has.items() if is_there}
