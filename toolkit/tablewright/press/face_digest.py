"""A digest of what a face shows, by which a record knows whether a card must print again.

It is taken from the words, pictures and settings that an author controls, and never from what the
press works out from them, so a later Tablewright gives the same digest. Keys may be added here
only for new settings, and only if faces that do not use them lack the key.
"""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

_DRAWN = frozenset(
    [
        *("type", "frames", "cut", "left", "top", "right", "bottom", "width", "height"),
        *("min_height", "grow", "gap", "padding", "align", "valign", "rotate", "wrap"),
        *("shape", "points", "radius", "fill", "stroke", "stroke_width", "file", "fit"),
        *("font", "size", "floor", "color", "bold", "italic", "line_height", "tracking"),
        *("blocks", "runs", "mark", "icon", "break", "rule", "marker", "indent"),
    ]
)
_NAMES_A_FILE = ("file", "icon", "font")


def face_digest(face: Mapping[str, Any], origins: Mapping[str, str]) -> str:
    """`origins` tell what each scratch file and each of a pack's fonts was made from."""

    def plain(value: Any) -> Any:
        if isinstance(value, Mapping):
            if "marker" in value:
                value = {**value, "indent": value["depth"]}
            return {
                key: origins.get(item, item) if key in _NAMES_A_FILE else plain(item)
                for key, item in value.items()
                if key in _DRAWN
            }
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        return round(value * 1000) if type(value) in (int, float) else value

    return hashlib.sha256(json.dumps(plain(face), sort_keys=True).encode()).hexdigest()[:20]
