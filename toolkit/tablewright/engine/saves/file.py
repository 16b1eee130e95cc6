"""A save as a file: JSON with a version, and a checksum that shows damage."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any

from tablewright.source.files import read_bytes, write_atomically
from tablewright.source.findings import Finding, InputError, Location, Report, UsageError
from tablewright.source.json_reader import load_json, read_text

_MARKER, _VERSION, _CHECKSUM = "tablewright_save", 1, "checksum"
_OPENING = re.compile(rf'\s*\{{\s*"{_MARKER}"')
_USE_A_COPY = "Load an earlier copy, or start a new game."
_WRITTEN_DEPTH = 3


def refusal(path: Path, message: str, hint: str, line: int = 1, column: int = 1) -> InputError:
    return InputError(Finding("save", "error", message, Location(path, line, column), (), hint))


def damaged(path: Path) -> InputError:
    hint = f"{_USE_A_COPY} To try other values, use `play --from PARAGRAPH --set NAME=VALUE`."
    return refusal(path, "This save has been edited or damaged since it was written.", hint)


def write_content(path: Path, content: dict[str, Any]) -> None:
    require_replaceable(path)
    write_atomically(path.resolve(), content_as_text(content))


def content_as_text(content: dict[str, Any]) -> str:
    return _written({_MARKER: _VERSION, **content, _CHECKSUM: _checksum(content)}, 0) + "\n"


def earlier_copy(path: Path) -> Path:
    return path.with_name(f"{path.stem}.before{path.suffix}")


def keep_copy(path: Path) -> None:
    """Once, so that what a load left out can still be had back."""
    if path.is_file() and not earlier_copy(path).exists():
        write_atomically(earlier_copy(path), read_bytes(path))


def read_content(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise UsageError(f"There is no saved game called '{path}'.", "Check the file's name.")
    return content_in(read_text(path, "save", Report()), path)


def content_in(text: str, path: Path) -> dict[str, Any]:
    content = _parsed(path, text)
    version, checksum = content.pop(_MARKER), content.pop(_CHECKSUM, None)
    if type(version) is int and version > _VERSION:
        message = f"This save has format {version}, and this Tablewright reads format {_VERSION}."
        raise refusal(path, message, "Update Tablewright.")
    if version != _VERSION or checksum != _checksum(content):
        raise damaged(path)
    return content


def read_other_json(path: Path) -> Any:
    """What a file holds if it is JSON and no save. Otherwise None."""
    text = read_text(path, "save", Report()) if path.is_file() else ""
    try:
        content = None if _OPENING.match(text) else load_json(text, path)
    except (ValueError, RecursionError):
        return None
    return None if isinstance(content, dict) and _MARKER in content else content


def require_replaceable(path: Path) -> None:
    """Raise UsageError if saving here would write over anything but a save."""
    if path.exists() and not (path.is_file() and _is_empty_or_save(path)):
        message = f"'{path}' is not a saved game, so it will not be written over."
        raise UsageError(message, "Save under another name.")


def _is_empty_or_save(path: Path) -> bool:
    try:
        text = read_text(path, "save", Report())
        return not text or bool(_OPENING.match(text) or _parsed(path, text))
    except InputError:
        return False


def _parsed(path: Path, text: str) -> dict[str, Any]:
    content = None
    try:
        content = load_json(text, path)
    except json.JSONDecodeError as error:
        if f'"{_MARKER}"' in text:
            message = "This save is cut short or damaged."
            raise refusal(path, message, _USE_A_COPY, error.lineno, error.colno) from None
    except (ValueError, RecursionError):
        pass
    if not isinstance(content, dict) or _MARKER not in content:
        message = "This is not a saved game." if text.strip() else "This file is empty."
        raise refusal(path, message, "Name a file that `tablewright play --save` wrote.")
    return content


def _checksum(content: dict[str, Any]) -> str:
    """Of the data alone, so that other line ends, indents or encodings do no harm."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def _written(value: Any, depth: int) -> str:
    """JSON with a line for each thing, zone or frame, so that two saves can be compared."""
    if isinstance(value, dict) and value and depth < _WRITTEN_DEPTH:
        items = [f"{json.dumps(key)}: {_written(item, depth + 1)}" for key, item in value.items()]
    elif isinstance(value, list) and value and depth < _WRITTEN_DEPTH:
        items = [_written(item, _WRITTEN_DEPTH) for item in value]
    else:
        return json.dumps(value, sort_keys=True)
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    lines = ",\n".join(" " * (depth + 1) + item for item in items)
    return f"{opening}\n{lines}\n{' ' * depth}{closing}"
