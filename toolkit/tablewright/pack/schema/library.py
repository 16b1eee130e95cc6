"""The files in `schema/` as one table of definitions, so that no `$ref` ever leads outside."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from tablewright.source.files import data_folder

Schema = dict[str, Any]
DRAFT = "http://json-schema.org/draft-07/schema#"
# These files hold shared shapes. Every other is the schema of one definition in its section.
_NOT_SECTIONS = frozenset({"common", "card", "field", "steps", "pack"})
#: Keys that hold definitions of their own, which are amended one by one.
NESTED = ("fields", "paragraphs", "places", "portals")
_FILE_REFERENCE = re.compile(r'"\$ref": *"([\w-]+)\.json(?:#/definitions/([\w-]+))?"')
_PREFIX = "#/definitions/"


def reference(name: str) -> Schema:
    return {"$ref": _PREFIX + name}


def referred_name(schema: Mapping[str, Any]) -> str:
    return str(schema["$ref"]).removeprefix(_PREFIX)


@cache
def base_definitions() -> dict[str, Schema]:
    """`cards.json` under 'cards', and `common.json#/definitions/text` under 'common.text'."""
    definitions = {}
    for path in sorted(data_folder("schema").glob("*.json")):
        text = _FILE_REFERENCE.sub(
            lambda found: f'"$ref": "{_PREFIX}{".".join(filter(None, found.groups()))}"',
            path.read_text(encoding="utf-8"),
        )
        schema = json.loads(text)
        schema.pop("$schema", None)
        for name, inner in schema.pop("definitions", {}).items():
            definitions[f"{path.stem}.{name}"] = inner
        definitions[path.stem] = schema
    return definitions


@cache
def section_names() -> tuple[str, ...]:
    return tuple(n for n in base_definitions() if "." not in n and n not in _NOT_SECTIONS)


def self_contained(root: Schema, definitions: Mapping[str, Schema]) -> Schema:
    """`root`, with just the definitions that it leads to."""
    reached: dict[str, Schema] = {}
    pending = list(_references_in(root))
    while pending:
        name = pending.pop()
        if name not in reached:
            reached[name] = definitions[name]
            pending += _references_in(reached[name])
    return {"$schema": DRAFT, **root, "definitions": dict(sorted(reached.items()))}


def _references_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict) and isinstance(value.get("$ref"), str):
        yield referred_name(value)
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _references_in(inner)
