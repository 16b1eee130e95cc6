"""Puts jsonschema's errors into an author's words."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from tablewright.source.findings import Location
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.spelling import closest, counted, join_words, suggest

if TYPE_CHECKING:
    from jsonschema import ValidationError

ID_HINT = "An id holds only letters, digits, _ and -."
_TYPE_WORDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys with values",
}
_BOUNDS = {
    "minimum": "at least",
    "maximum": "at most",
    "exclusiveMinimum": "more than",
    "exclusiveMaximum": "less than",
}
_MOST_LISTED = 16

Path = tuple[str | int, ...]


class Fault(NamedTuple):
    message: str
    hint: str | None
    where: Location
    #: What to take out, so that the rest can be read.
    path: Path
    #: The key that a stray one was surely meant to be.
    meant: str | None = None
    #: The key that is needed and not there.
    missing: str | None = None


def explain(error: "ValidationError", root: YamlMap, name: str) -> Iterator[Fault]:
    path: Path = tuple(error.absolute_path)
    value: Any = error.instance
    schema: Any = error.schema
    keys = [part for part in path if isinstance(part, str)]
    label = f"'{keys[-1] if keys else name}'"
    if "propertyNames" in error.absolute_schema_path:
        hint = suggest(value, schema.get("enum", ())) or schema.get("description", ID_HINT)
        where = value_at_path(root, path).key_at(value)
        yield Fault(f"'{value}' cannot be a key of {label}.", hint, where, (*path, value))
    elif error.validator == "additionalProperties":
        yield from _stray_keys(value, schema, path, label)
    elif error.validator == "required":
        for key in (key for key in schema["required"] if key not in value):
            purpose = schema.get("properties", {}).get(key, {}).get("description", "")
            hint = f"Add `{key}:`. {purpose}".strip()
            yield Fault(f"{_entry(label, path)} needs '{key}'.", hint, value.where, path, None, key)
    else:
        message, hint = _wrong_value(str(error.validator), schema, value, _entry(label, path))
        where = value_at_path(root, path[:-1]).value_at(path[-1]) if path else root.where
        yield Fault(message, hint, where, path)


def value_at_path(root: YamlMap, path: Path) -> Any:
    node: Any = root
    for part in path:
        node = node[part]
    return node


def _entry(label: str, path: Path) -> str:
    return f"This entry of {label}" if path and isinstance(path[-1], int) else label


def _stray_keys(node: YamlMap, schema: Any, path: Path, label: str) -> Iterator[Fault]:
    accepted = list(schema.get("properties", ()))
    for key in (key for key in node if key not in accepted):
        meant = closest(key, (name for name in accepted if name not in node))
        if meant:
            hint = f"Did you mean '{meant}'?"
        elif ":" in key:
            hint = "Put a space after the colon."
        elif "x-stray-hint" in schema:
            hint = schema["x-stray-hint"]
        elif longer := [f"'{name}'" for name in accepted if key in name.split("_")]:
            hint = f"Did you mean {join_words(longer, 'or')}?"
        elif len(accepted) <= _MOST_LISTED:
            hint = f"Check its indentation. The keys here are {join_words(accepted)}."
        else:
            hint = "Check its spelling and its indentation."
        within = f"an entry of {label}" if path and isinstance(path[-1], int) else label
        message = f"'{key}' does not belong in {within}."
        yield Fault(message, hint, node.key_at(key), (*path, key), meant)


def _wrong_value(rule: str, schema: Any, value: Any, label: str) -> tuple[str, str | None]:
    asked = schema[rule]
    if rule == "type":
        types = [asked] if isinstance(asked, str) else asked
        if types[:3] == ["string", "number", "boolean"]:
            types = ["string", *types[3:]]
        wanted = join_words((_TYPE_WORDS[name] for name in types if name != "null"), "or")
        has_fraction = re.fullmatch(r"-?\d*\.\d+", str(value))
        hint = has_fraction and schema.get("x-fraction-hint")
        hint = hint or schema.get("x-type-hint") or _type_hint(types, value)
        return f"{label} must be {wanted}, not {_shown(value)}.", hint
    if rule in ("enum", "const"):
        words = [str(word) for word in (asked if rule == "enum" else [asked])]
        words = list(dict.fromkeys(words))
        hint = suggest(str(value), words) or f"Use one of {', '.join(words[:_MOST_LISTED])}..."
        if "x-word-hint" in schema and not closest(str(value), words):
            hint += f" {schema['x-word-hint']}"
        return f"{label} cannot be {_shown(value)}.", hint
    if rule in _BOUNDS:
        message = f"{label} must be {_BOUNDS[rule]} {asked:,}, not {value:,}."
        return message, f"Use a number that is {_BOUNDS[rule]} {asked:,}."
    if rule in ("minItems", "maxItems", "minProperties", "maxProperties"):
        bound = "at least" if rule.startswith("min") else "at most"
        message = f"{label} needs {bound} {counted(asked, 'entry', 'entries')}."
        return message, schema.get("description")
    if rule == "minLength":
        return f"{label} is empty.", "Fill it in, or remove it."
    return f"{label} cannot be {_shown(value)}.", schema.get("description", ID_HINT)


def _shown(value: Any) -> str:
    if isinstance(value, YamlMap | YamlList):
        return _TYPE_WORDS["object" if isinstance(value, YamlMap) else "array"]
    text = str(value)
    return "left blank" if value is None else f"'{text if len(text) < 40 else text[:37] + '...'}'"


def _type_hint(types: list[str], value: Any) -> str:
    if "string" in types and isinstance(value, YamlMap | YamlList):
        return 'Text that holds ": ", or starts with [ or {, needs "double quotes".'
    if types == ["array"]:
        if isinstance(value, str) and len(value) < 40:
            return f"Write it as [{value}]."
        return "Start each entry on a line of its own, with `- ` before it."
    if types == ["object"]:
        if isinstance(value, YamlList):
            return "Give each entry an id and a colon, with no `- ` before it."
        return "Write `key: value` lines under it, indented."
    if types[0] in ("integer", "number"):
        point = " Use a point for decimals." if types[0] == "number" else ""
        return f"Write digits alone, such as 3.{point}"
    return f"Write {_TYPE_WORDS[types[0]]} here."
