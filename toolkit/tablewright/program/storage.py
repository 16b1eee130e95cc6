"""A program as bytes, to carry it to where no pack can be read, such as a browser.

Only the release that wrote them reads them, so they are no place to keep work.
"""

import io
import pickle
from functools import partial
from pathlib import Path, PurePath
from types import MethodType
from typing import Any

from tablewright.source.findings import Report
from tablewright.source.nodes import YamlMap
from tablewright.text.templates import Template

_HOMES = (
    *("tablewright.program.", "tablewright.text.", "tablewright.source.findings"),
    *("tablewright.drawing.maps.scene", "tablewright.table.playable"),
)
_OTHERS = {("builtins", "complex"), ("array", "array"), ("array", "_array_reconstructor")}


class _Pickler(pickle.Pickler):
    def persistent_id(self, value: object) -> object:
        """Leaves out what only an author's tools need: YAML as written, and ways back to it."""
        if isinstance(value, PurePath):
            return value.name
        if isinstance(value, frozenset):
            # In order, so that one program is always the same bytes.
            return sorted(value, key=repr)
        return "" if isinstance(value, YamlMap | partial | MethodType) else None

    def reducer_override(self, value: object) -> Any:
        return (Report, ()) if isinstance(value, Report) else NotImplemented


class _TemplateFinder(_Pickler):
    def __init__(self) -> None:
        super().__init__(io.BytesIO(), protocol=5)
        self.sources: set[str] = set()

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, Template):
            self.sources.add(value.source)
        return super().reducer_override(value)


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, stored: str | list[object]) -> object:
        if isinstance(stored, list):
            return frozenset(stored)
        return Path(stored) if stored else None

    def find_class(self, module: str, name: str) -> Any:
        if module.startswith(_HOMES) or (module, name) in _OTHERS:
            return super().find_class(module, name)
        raise pickle.UnpicklingError(f"A program holds no {module}.{name}.")


def dumps(program: object) -> bytes:
    """A program, or what holds one.

    Files keep only their names, so nothing tells of the author's machine.
    """
    _Pickler(written := io.BytesIO(), protocol=5).dump(program)
    return written.getvalue()


def templates_in(program: object) -> set[str]:
    """The source of every template that would be stored with it, wherever it lies."""
    (finder := _TemplateFinder()).dump(program)
    return finder.sources


def loads(data: bytes) -> Any:
    return _Unpickler(io.BytesIO(data)).load()
