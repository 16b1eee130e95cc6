"""Validates a definition: converts it, reports its faults, and keeps what is sound."""

from collections.abc import Callable
from functools import cache
from typing import Any

import jsonschema_rs

from tablewright.pack.schema.conversion import Converters
from tablewright.pack.schema.explanation import Fault, explain, value_at_path
from tablewright.pack.schema.library import Schema, base_definitions, self_contained
from tablewright.source.findings import Report
from tablewright.source.nodes import YamlList, YamlMap

# Parts with a reader of their own, which can say more than a schema, or check them one by one.
_READ_ELSEWHERE = ("steps.list", "steps.values", "card.place", "journal.paragraph")


class Validator:
    def __init__(self) -> None:
        unchecked: dict[str, Schema] = {name: {} for name in _READ_ELSEWHERE}
        self.definitions = base_definitions() | unchecked
        self._converters = Converters(self.definitions)
        self._quick: dict[str, Callable[[Any], bool]] = {}
        self._thorough: dict[str, Any] = {}

    def validate(
        self, name: str, written: YamlMap, subject: str, report: Report, *, keep: bool = False
    ) -> YamlMap | None:
        """The sound part of `written`, or None if it lacks a needed key and is not to be kept."""
        converter = self._converters.of(self._schema(name))
        node: YamlMap = converter.convert(written, written.where)
        is_valid = self.quick_validator(name)
        excused: set[tuple[Any, ...]] = set()
        while not is_valid(node):
            errors = self.thorough_validator(name).iter_errors(node)
            faults = [fault for error in errors for fault in explain(error, node, subject)]
            # Correct the spellings first: until then, a misspelt key also looks missing.
            faults = [fault for fault in faults if fault.meant] or faults
            for fault in faults:
                if (*fault.path, fault.missing) not in excused:
                    report.error("schema", fault.message, fault.where, subject, hint=fault.hint)
            mendable = [fault for fault in faults if fault.path]
            if not mendable:
                return node if keep else None
            excused = {fault.path for fault in mendable} | excused
            _take_out(node, mendable)
            node = converter.convert(node, node.where)
        return node

    def quick_validator(self, name: str) -> Callable[[Any], bool]:
        if name not in self._quick:
            schema = self_contained(self._schema(name), self.definitions)
            self._quick[name] = jsonschema_rs.Draft7Validator(schema).is_valid
        return self._quick[name]

    def thorough_validator(self, name: str) -> Any:
        """A hundred times slower, but its errors carry enough to explain."""
        import jsonschema

        if name not in self._thorough:
            schema = self_contained(self._schema(name), self.definitions)
            self._thorough[name] = jsonschema.Draft7Validator(schema)
        return self._thorough[name]

    def _schema(self, name: str) -> Schema:
        return base_definitions()[name] if name in _READ_ELSEWHERE else self.definitions[name]


@cache
def base_validator() -> Validator:
    return Validator()


def _take_out(root: YamlMap, faults: list[Fault]) -> None:
    # Find every holder first, and go from the end, since taking out shifts a list's indexes.
    meant = {fault.path: fault.meant for fault in faults}
    paths = sorted(
        meant, key=lambda path: path[-1] if isinstance(path[-1], int) else 0, reverse=True
    )
    for holder, path in [(value_at_path(root, path[:-1]), path) for path in paths]:
        last: Any = path[-1]
        if isinstance(holder, YamlList):
            del holder.spots[last]
        elif key := meant[path]:
            holder.spots = dict(holder.spots)
            holder.take(key, holder, last)
        del holder[last]
