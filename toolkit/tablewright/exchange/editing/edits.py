"""An edit as plain data, and what it does to plain data."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from tablewright.source.findings import InputError, Report, UsageError
from tablewright.source.yaml_reader import parse_yaml

#: Keys of mappings, and positions in lists.
KeyPath = tuple[str | int, ...]
#: What is at a path that leads nowhere. None is a key that is left blank.
ABSENT: Any = object()

_OPS = ("set", "add", "remove", "move", "rename", "write", "upload")
#: Those that the API works out from the pack.
_RECIPES = ("create", "paste", "rename_id", "fix")


class Edit(NamedTuple):
    op: str
    path: KeyPath = ()
    value: Any = None
    #: A position for `add` and `move`, or the new key for `rename`.
    to: str | int | None = None
    #: The file to `write` or `upload`, or the one in which a new definition goes.
    file: str | None = None


class StaleEditError(UsageError):
    """What an edit would change is no longer what its author saw."""


def read_edit(given: object) -> Edit:
    """From JSON. Under `yaml`, the value may be given as it would be typed in a file."""
    match given:
        case {"op": op, **rest} if op in _OPS + _RECIPES and set(rest) <= {*Edit._fields, "yaml"}:
            path: Any = rest.get("path", [])
            to, file = rest.get("to"), rest.get("file")
            is_path = isinstance(path, list) and all(type(key) in (str, int) for key in path)
            if is_path and isinstance(to, str | int | None) and isinstance(file, str | None):
                value = _typed(str(rest["yaml"])) if "yaml" in rest else rest.get("value")
                return Edit(op, tuple(path), as_written(value), to, file)
    raise UsageError("That is not an edit that the studio knows.", "Reload the page.")


def _typed(text: str) -> Any:
    report = Report()
    indented = "".join(f"  {line}\n" for line in text.split("\n"))
    try:
        documents = parse_yaml(f"value:\n{indented}", Path(), report)
    except InputError as error:
        report.add(*error.findings)
    for finding in report.findings:
        raise UsageError(f"Line {max(finding.where.line - 1, 1)}: {finding.message}", finding.hint)
    return documents[0]["value"]


def as_written(value: Any) -> Any:
    """With every scalar as text, as the loader reads it."""
    if isinstance(value, Mapping):
        return {str(key): as_written(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [as_written(item) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else str(value)


def value_at(data: Any, path: KeyPath) -> Any:
    for key in path:
        is_item = isinstance(data, list) and isinstance(key, int) and 0 <= key < len(data)
        if not (is_item or (isinstance(data, Mapping) and key in data)):
            return ABSENT
        data = data[key]
    return data


def applied(data: Any, edit: Edit) -> Any:
    """A copy of `data` with the edit made. Mappings on the way are made where they are missing."""
    if not edit.path:
        return _added(data, edit) if edit.op == "add" else edit.value
    key, inner = edit.path[0], value_at(data, edit.path[:1])
    if data is ABSENT or data is None:
        data = {}
    fits = isinstance(data, dict) if isinstance(key, str) else inner is not ABSENT
    if not fits or (inner is ABSENT and edit.op not in ("set", "add")):
        raise _nothing_there(key)
    is_list = isinstance(data, list)
    entries: list[tuple[Any, Any]] = list(enumerate(data) if is_list else data.items())
    if inner is ABSENT:
        entries.append((key, inner))
    position = [name for name, _ in entries].index(key)
    if edit.path[1:] or edit.op in ("set", "add"):
        entries[position] = (key, applied(inner, edit._replace(path=edit.path[1:])))
    elif edit.op == "remove":
        del entries[position]
    elif edit.op == "move":
        entries.insert(_position(edit.to, len(entries) - 1), entries.pop(position))
    elif is_list or not isinstance(edit.to, str) or edit.to in data:
        raise UsageError(f"'{key}' cannot be renamed to '{edit.to}'.", "Pick a name that is free.")
    else:
        entries[position] = (edit.to, inner)
    return [value for _, value in entries] if is_list else dict(entries)


def _added(items: Any, edit: Edit) -> list[Any]:
    items = [] if items is ABSENT or items is None else items
    if not isinstance(items, list):
        raise UsageError("Only a list can be added to.", "Reload the page.")
    position = len(items) if edit.to is None else _position(edit.to, len(items))
    return [*items[:position], edit.value, *items[position:]]


def _position(to: object, last: int) -> int:
    if not isinstance(to, int) or not 0 <= to <= last:
        raise _nothing_there(to)
    return to


def _nothing_there(key: object) -> UsageError:
    return UsageError(f"There is no '{key}' there to change.", "Reload the page.")
