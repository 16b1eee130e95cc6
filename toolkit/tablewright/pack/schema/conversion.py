"""Reads each scalar as its schema asks: by the first entry of `type` that fits."""

from collections.abc import Callable, Mapping
from typing import Any

from tablewright.pack.schema.library import Schema, referred_name
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.scalars import read_decimal, read_flag, read_whole

Reader = Callable[[str, Location], Any]
_READERS: dict[str, Reader] = {
    "integer": read_whole,
    "number": read_decimal,
    "boolean": lambda text, _where: read_flag(text),
}


class Converter:
    """One schema's part in a conversion. It copies, since an alias may be read in two ways."""

    def __init__(self, schema: Schema, converters: "Converters") -> None:
        self._schema, self._converters = schema, converters
        types = schema.get("type", [])
        self._types: list[str] = [types] if isinstance(types, str) else types
        before_text = (
            self._types[: self._types.index("string")] if "string" in types else self._types
        )
        self._readers = [_READERS[name] for name in before_text if name in _READERS]
        self._parts: dict[str, Converter | None] = {}
        self._items: Converter | None = None
        self._cases = [(case.get("if"), case.get("then", case)) for case in schema.get("allOf", ())]

    def convert(self, value: Any, where: Location) -> Any:
        if type(value) is str:
            for read in self._readers:
                if (converted := read(value, where)) is not None:
                    return converted
        elif type(value) is YamlMap:
            value = self._mapping(value)
        elif type(value) is YamlList and "items" in self._schema:
            value = self._list(value)
        elif value is None and self._types[:1] in (["object"], ["array"]):
            return YamlMap(where) if self._types[0] == "object" else YamlList(where)
        for condition, then in self._cases:
            if condition is None or _holds(condition, value):
                value = self._converters.of(then).convert(value, where)
        return value

    def _mapping(self, written: YamlMap) -> YamlMap:
        node, parts = YamlMap(written.where), self._parts
        node.spots = written.spots
        for key, value in written.items():
            part = parts[key] if key in parts else self._part(key)
            if part is None or (type(value) is str and not part._readers):
                node[key] = value
            # A named key with nothing after it counts as not written, which undoes a `like`.
            elif value is not None or key not in self._schema.get("properties", ()):
                node[key] = part.convert(value, written.value_at(key))
        return node

    def _part(self, key: str) -> "Converter | None":
        named = self._schema.get("properties", {})
        schema = named.get(key, self._schema.get("additionalProperties"))
        part = self._converters.of(schema) if isinstance(schema, dict) else None
        if key in named:
            self._parts[key] = part
        return part

    def _list(self, written: YamlList) -> YamlList:
        self._items = self._items or self._converters.of(self._schema["items"])
        node = YamlList(written.where)
        for value, where in written.located():
            node.put(self._items.convert(value, where), where)
        return node


class Converters:
    def __init__(self, definitions: Mapping[str, Schema]) -> None:
        self._definitions = definitions
        self._made: dict[int, Converter] = {}

    def of(self, schema: Schema) -> Converter:
        while "$ref" in schema:
            schema = self._definitions[referred_name(schema)]
        if id(schema) not in self._made:
            self._made[id(schema)] = Converter(schema, self)
        return self._made[id(schema)]


def _holds(condition: Schema, value: Any) -> bool:
    """The `if` of a case, as far as our schemas use one: keys that are there, and their words."""
    if not isinstance(value, dict):
        return condition.get("type") != "object"
    return all(key in value for key in condition.get("required", ())) and all(
        value[key] in test.get("enum", [test.get("const")])
        for key, test in condition.get("properties", {}).items()
        if key in value
    )
