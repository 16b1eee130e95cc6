"""A digest of what a face shows, by which a record knows whether a card must print again.

It is taken from the words, pictures and settings that an author controls, and never from what the
press works out from them, so a later Tablewright gives the same digest. A new setting must leave no
key in the nodes of faces that do not use it.
"""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

_WORKED_OUT = frozenset(
    [
        *("frame", "blank", "aspect", "pixels", "stand_in", "has_effects", "is_translucent"),
        *("depth", "rtl", "icon_aspect"),
    ]
)
_NAMES_A_FILE = ("file", "icon", "font", "mask")


def face_digest(face: Mapping[str, Any], origins: Mapping[str, str]) -> str:
    """`origins` tell what each scratch file and each of a pack's fonts was made from."""

    def plain(value: Any) -> Any:
        if isinstance(value, Mapping):
            if "marker" in value:
                value = {**value, "indent": value["depth"]}
            return {
                key: origins.get(item, item) if key in _NAMES_A_FILE else plain(item)
                for key, item in value.items()
                if key not in _WORKED_OUT
            }
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        return round(value * 1000) if type(value) in (int, float) else value

    return hashlib.sha256(json.dumps(plain(face), sort_keys=True).encode()).hexdigest()[:20]
