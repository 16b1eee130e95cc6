"""Changes to a pack's values that last for one run, as in `cards.wolf.cost=2`."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any

from tablewright.pack.discovery import Layer
from tablewright.source.findings import Location, UsageError
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.spelling import suggest

_EXAMPLE = "Name a section, an id and a key, as in cards.wolf.cost=2."


def apply_changes(layers: Sequence[Layer], changes: Mapping[str, str]) -> None:
    for path, text in changes.items():
        keys = path.split(".")
        if len(keys) < 3 or not all(keys):
            raise UsageError(f"'{path}' does not name a value.", _EXAMPLE)
        where = layers[-1].manifest.where
        if written := _latest_writing(layers, *keys[:3]):
            written[keys[1]] = _changed(written[keys[1]], keys[2:], _value(text, where), path)
        else:
            # The value is inherited, comes from a sheet, or is left to its default.
            override = _nested(keys[2:], _value(text, where), where)
            override.put("override", "true", where)
            layers[-1].documents.append(_nested(keys[:2], override, where))


def _latest_writing(layers: Sequence[Layer], section: str, id_: str, key: str) -> YamlMap | None:
    for layer in reversed(layers):
        for document in reversed(layer.documents):
            entries = document.get(section)
            written = entries.get(id_) if isinstance(entries, YamlMap) else None
            if isinstance(written, YamlMap) and key in written:
                return entries
    return None


def _value(text: str, where: Location) -> str | YamlList:
    if not (text.startswith("[") and text.endswith("]")):
        return text
    items = YamlList(where)
    for item in filter(None, map(str.strip, text[1:-1].split(","))):
        items.put(item, where)
    return items


def _nested(keys: Sequence[str], value: object, where: Location) -> YamlMap:
    node = YamlMap(where)
    node.put(keys[0], _nested(keys[1:], value, where) if keys[1:] else value, where)
    return node


def _changed(node: Any, keys: Sequence[str], value: object, path: str) -> Any:
    """A copy, since an alias may share the original with other definitions."""
    if not keys:
        return value
    key, twin = keys[0], copy.copy(node)
    if isinstance(node, YamlList):
        if key not in map(str, range(1, len(node) + 1)):
            hint = f"This is a list. Number its entries from 1 to {len(node)}."
            raise UsageError(f"There is no '{key}' in {path}.", hint)
        twin[int(key) - 1] = _changed(node[int(key) - 1], keys[1:], value, path)
    elif isinstance(node, YamlMap) and (key in node or not keys[1:]):
        twin[key] = _changed(node.get(key), keys[1:], value, path)
    else:
        known = node if isinstance(node, YamlMap) else ()
        raise UsageError(f"There is no '{key}' in {path}.", suggest(key, known))
    return twin
