"""The schemas that a pack's own kinds make for its cards."""

from collections.abc import Mapping
from typing import Any

from tablewright.language.rules import Kind
from tablewright.pack.schema.library import Schema, base_definitions, reference
from tablewright.program.tree import constant_number
from tablewright.program.types import (
    DECIMAL,
    FLAG,
    NUMBER,
    TEXT,
    UNKNOWN,
    Choice,
    Field,
    Formula,
    ListOf,
    RangeTable,
    Record,
    Steps,
    Type,
    describe,
)

ROLES = ("card", "encounter", "place")
_FRACTION_HINT = "If it is only printed, make the field a `decimal`. Rules use whole numbers."


def card_schema(role: str, kind: Kind) -> Schema:
    """Everything that one card of this role and kind may have, with `like` already applied."""
    base = base_definitions()
    printed = {name: field for name, field in kind.fields.items() if field.printed}
    own = fields_schema(printed)
    shared = base["card.card"]["properties"] | base[f"card.{role}"]["properties"]
    if kind.id == "card":
        hint = "To give cards fields of your own, declare them under `kinds`, and name the `kind`."
    else:
        hint = f"Check its indentation, or add it to the fields of the kind '{kind.id}'."
    return own | {"properties": shared | own["properties"], "x-stray-hint": hint}


def fields_schema(fields: Mapping[str, Field]) -> Schema:
    return {
        "type": "object",
        "properties": {name: _field_schema(field) for name, field in fields.items()},
        "required": [name for name, field in fields.items() if _is_needed(field)],
        "additionalProperties": False,
    }


def purpose_of(field: Field) -> str:
    return str(field.source.get("description") or f"{field.name}: {describe(field.type)}.")


def _is_needed(field: Field) -> bool:
    starts_empty = field.type in (FLAG, UNKNOWN) or isinstance(field.type, ListOf | Steps | Formula)
    return not (field.optional or starts_empty or "default" in field.source)


def _field_schema(field: Field) -> Schema:
    schema: Schema = _type_schema(field.type) | {"description": purpose_of(field)}
    entries = field.source.get("of")
    if "enum" in schema.get("items", ()) and isinstance(entries, dict) and "description" in entries:
        schema["items"]["x-word-hint"] = entries["description"]
    for key, bound in (("minimum", field.minimum), ("maximum", field.maximum)):
        if (number := constant_number(bound)) is not None:
            schema[key] = number
    return schema


def _type_schema(type_: Type) -> Schema:
    match type_:
        case Choice(options):
            return {"enum": [*options, *_as_an_editor_reads(options)]}
        case ListOf(item):
            return {"type": "array", "items": _type_schema(item)}
        case RangeTable(item):
            return {"type": "object", "additionalProperties": _type_schema(item)}
        case Record(fields):
            return fields_schema(fields)
        case Steps():
            return reference("steps.list")
        case Formula():
            return reference("common.expression")
    plain: dict[Any, Schema] = {
        NUMBER: {"type": "integer", "x-fraction-hint": _FRACTION_HINT},
        DECIMAL: {"type": "number"},
        FLAG: {"type": "boolean"},
        TEXT: reference("common.text"),
        UNKNOWN: {},
    }
    return plain.get(type_, reference("common.reference"))


def _as_an_editor_reads(words: tuple[str, ...]) -> list[int | bool]:
    """Editors take 3 for a number and true for a flag, whatever the schema asks."""
    numbers: list[int | bool] = [
        int(w) for w in words if w.isascii() and w.isdigit() and len(w) < 13
    ]
    return [
        *dict.fromkeys(numbers),
        *(word == "true" for word in words if word in ("true", "false")),
    ]
