"""The form for a definition, made from the pack's own schema."""

import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from tablewright.exchange.editing.definitions import CARD_ROLES, loaded_value
from tablewright.exchange.editing.edits import KeyPath, as_written
from tablewright.exchange.yaml_writing import ANY, block_lines, inline
from tablewright.language.rules import Kind
from tablewright.pack.model import Pack
from tablewright.pack.schema.kinds import card_schema
from tablewright.pack.schema.library import Schema, base_definitions, referred_name
from tablewright.program.types import PARAGRAPH, Field, Thing
from tablewright.source.files import SHEET_SUFFIXES
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap
from tablewright.source.scalars import read_flag
from tablewright.source.spelling import label_of

Widget = Literal["line", "prose", "number", "flag", "choice", "words", "yaml", "picture"]

_PROSE_KEYS = ("text", "flavor", "description")
_FIRST_KEYS = ("name", "title", "kind")
_SELDOM_KEYS = (
    *("like", "layout", "back", "nudge", "abilities", "manual", "renamed_from", "allow"),
    *("description", "scripted_seats", "teams"),
)
_LONGEST_LINE = 60
_MOST_OPTIONS = 2_000


@dataclass(frozen=True, slots=True)
class Control:
    path: KeyPath
    label: str
    description: str
    widget: Widget
    text: str
    #: What it must be or, for a line, may be.
    options: tuple[str, ...]
    is_required: bool
    is_seldom: bool
    #: Where its value is written, if that is not in the definition's own entry.
    source: Location | None
    #: Whether that is a cell of the pack's own spreadsheet, which is the place to change it.
    is_cell: bool


def schema_of(pack: Pack, section: str, kind: Kind | None) -> Schema:
    if section in CARD_ROLES:
        return card_schema(CARD_ROLES[section], kind or pack.rules.kinds["card"])
    return resolved(base_definitions()[section])


def resolved(schema: Schema) -> Schema:
    while "$ref" in schema:
        own = {key: value for key, value in schema.items() if key != "$ref"}
        schema = base_definitions()[referred_name(schema)] | own
    return schema


def card_kinds(pack: Pack) -> dict[str, Kind]:
    return {id_: kind for id_, kind in pack.rules.kinds.items() if "card" in kind.lineage}


def form_for(pack: Pack, path: KeyPath, written: Any, kind: Kind | None = None) -> list[Control]:
    """`written` is the pack's own entry, which may hold values too faulty to have been loaded."""
    section, loaded = str(path[0]), loaded_value(pack, path)
    if section in CARD_ROLES and (card := pack.cards.get(str(path[1]))):
        kind = card.kind
    schema = schema_of(pack, section, kind)
    if path[2:3] == ("places",) and (place := pack.cards.get(f"{path[1]}.{path[3]}")):
        section, kind, schema = "cards", place.kind, card_schema("place", place.kind)
        loaded = place.source
    fields = kind.fields if kind else {}
    own = written if isinstance(written, dict) else {}
    keys: dict[str, Schema] = schema["properties"]
    keys = keys | {key: {"description": "It has no such key."} for key in own if key not in keys}
    controls = []
    for key in sorted(
        keys, key=lambda key: (key not in _FIRST_KEYS, key == "kind", key not in fields)
    ):
        if key in ("override", "add"):
            continue
        shape, value = resolved(keys[key]), as_written(own.get(key))
        source = None
        if key not in own and isinstance(loaded, YamlMap) and key in loaded:
            value, source = as_written(loaded[key]), loaded.value_at(key)
        widget = _widget(key, shape, value)
        options = shape.get("enum") or _names(pack, section, key, fields.get(key))
        is_sheet = source is not None and source.path.suffix.lower() in SHEET_SUFFIXES
        controls.append(
            Control(
                path=(*path, key),
                label=label_of(fields[key].name if key in fields else key),
                description=shape.get("description", ""),
                widget="choice" if key == "kind" and kind else widget,
                text=_text(widget, value),
                options=tuple(one for one in options if isinstance(one, str))[:_MOST_OPTIONS],
                is_required=key in schema.get("required", ()),
                is_seldom=key in _SELDOM_KEYS and key not in fields,
                source=source,
                is_cell=bool(source and is_sheet and pack.folder in source.path.parents),
            )
        )
    return controls


def starting_values(pack: Pack, section: str, kind: Kind | None) -> dict[str, Any]:
    """A value for each key that a new definition must have, so that the pack still loads."""
    schema, values = schema_of(pack, section, kind), {}
    peer: Any = next((card.source for card in pack.cards.values() if card.kind is kind), {})
    for key in schema.get("required", ()):
        shape = resolved(schema["properties"][key])
        names = _names(pack, section, key, kind.fields.get(key) if kind else None)
        if not _is_scalar(shape) and key in peer:
            values[key] = peer[key]
        elif section == "state":
            values[key] = "flag"
        else:
            values[key] = next(iter(names), None) or _least(key, shape)
    if section == "scenarios":
        values |= _opening(pack)
    written: dict[str, Any] = as_written(values)
    return written


def _least(key: str, shape: Schema) -> Any:
    if "enum" in shape:
        return shape["enum"][0]
    match shape.get("type"):
        case "integer" | "number":
            return shape.get("minimum", min(shape.get("maximum", 0), 0))
        case "array" | ["array", *_]:
            return []
        case "object" if "properties" in shape:
            inner = shape["properties"]
            return {name: _least(name, resolved(inner[name])) for name in shape.get("required", ())}
        case "object":
            return {"0+": _least(key, resolved(shape["additionalProperties"]))}
    return label_of(key)


def _opening(pack: Pack) -> dict[str, Any]:
    """A new scenario begins as the last one does."""
    for last in reversed([*pack.definitions["scenarios"].values()]):
        return {key: last[key] for key in ("players", "map", "start", "do") if key in last}
    first = next(iter(pack.paragraphs), None)
    return {"start": first} if first else {"do": [{"end": "victory"}]}


def _widget(key: str, shape: Schema, value: Any) -> Widget:
    type_ = shape.get("type")
    if type_ == "array" and _is_scalar(resolved(shape.get("items", {}))):
        items = [] if value is None else value
        are_words = isinstance(items, list) and all(isinstance(item, str) for item in items)
        return "words" if are_words and "," not in "".join(items) else "yaml"
    if isinstance(value, list | dict) or not _is_scalar(shape):
        return "yaml"
    if "enum" in shape:
        return "choice"
    if type_ == "boolean":
        return "flag"
    if type_ in ("integer", "number"):
        return "number"
    if key == "art":
        return "picture"
    is_long = value and ("\n" in value or len(value) > _LONGEST_LINE)
    return "prose" if key in _PROSE_KEYS or is_long else "line"


def _is_scalar(shape: Schema) -> bool:
    types = shape.get("type", [])
    types = [types] if isinstance(types, str) else types
    return "enum" in shape or bool(types and not {"array", "object"} & set(types))


def _text(widget: Widget, value: Any) -> str:
    if value is None:
        return ""
    if widget == "words":
        return ", ".join(value)
    if widget == "flag":
        return "true" if read_flag(value) else "false"
    if widget != "yaml":
        return str(value)
    _, *lines = block_lines({"value": value}, ANY)
    is_block = lines and not isinstance(value, str)
    return textwrap.dedent("\n".join(lines)) if is_block else inline(value)


def _names(pack: Pack, section: str, key: str, field: Field | None) -> Iterable[str]:
    """The ids that a key may name."""
    if field and isinstance(field.type, Thing):
        kinds = field.type.kinds
        return [id_ for id_, card in pack.cards.items() if kinds.intersection(card.kind.lineage)]
    if field:
        return pack.paragraphs if field.type == PARAGRAPH else ()
    layouts = pack.definitions["layouts"]
    named: Mapping[str, Iterable[str]] = {}
    if section in CARD_ROLES:
        named = {"kind": card_kinds(pack), "like": pack.cards, "deck": pack.decks}
        named = {**named, "layout": layouts, "back": layouts, "journal": pack.sections}
    elif section == "scenarios":
        named = {"start": pack.paragraphs, "map": pack.maps, "next": pack.definitions[section]}
    return named.get(key, ())
