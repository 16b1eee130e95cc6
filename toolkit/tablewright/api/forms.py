"""The form for a definition, made from the pack's own schema."""

import textwrap
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from tablewright.api.form_options import Options, event_names, options_for
from tablewright.api.story_rules import Setting
from tablewright.exchange.editing.definitions import CARD_ROLES, loaded_value
from tablewright.exchange.editing.edits import KeyPath, as_written
from tablewright.exchange.yaml_writing import ANY, block_lines, inline
from tablewright.language.rules import Kind
from tablewright.pack.model import Card, Pack
from tablewright.pack.schema.kinds import card_schema, fields_schema
from tablewright.pack.schema.library import Schema, base_definitions, reference, referred_name
from tablewright.press.layouts import FRAME_LISTS
from tablewright.program.maps import DIRECTIONS
from tablewright.program.types import (
    FLAG,
    Choice,
    Field,
    Formula,
    ListOf,
    RangeTable,
    Record,
    Steps,
    Type,
    thing,
)
from tablewright.source.files import SHEET_SUFFIXES
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap
from tablewright.source.scalars import read_flag
from tablewright.source.spelling import label_of

Widget = Literal[
    "line", "prose", "number", "flag", "choice", "words", "picture",
    "steps", "condition", "cost", "record", "list", "table", "yaml",
]  # fmt: skip
#: Those that fit in one cell of a spreadsheet.
PLAIN_WIDGETS = ("line", "prose", "number", "flag", "choice", "words", "picture")

_PROSE_KEYS = ("text", "flavor", "description")
_FIRST_KEYS = ("name", "title", "kind")
_ABOUT_KEYS = ("title", "description", "authors", "version", "licence", "language", "cover")
_SELDOM_KEYS = (
    *("like", "layout", "back", "nudge", "manual", "renamed_from", "allow"),
    *("description", "scripted_seats", "teams"),
)
#: For shapes with many keys, those that show before they are given.
_USUAL_KEYS = {
    "rules": ("when", "if", "do"),
    "rules modify": ("modify", "if", "gain", "lose", "set"),
    "field": ("type", "default"),
    "field choice": ("type", "of", "default"),
    "field list": ("type", "of"),
    "field table": ("type", "of"),
    "field record": ("type", "fields"),
    "kinds": ("name", "like", "fields", "layout", "back"),
    "state": ("name", "type", "start", "when"),
    "state number": ("name", "type", "min", "max", "start", "when"),
    "state parts": ("name", "type", "parts", "when"),
    "state choice": ("name", "type", "of", "start", "when"),
}
#: A deck may select by any field, and mostly does by these.
_SELECTORS = {"kind": reference("common.value"), "tags": reference("common.value")}
#: A frame has some seventy keys. These show in a card's nudge before they are given.
_NUDGES = ("offset", "width", "height", "rotate", "font_size", "color", "focus", "flip")
_WORDS = {"type": "array", "items": reference("common.reference")}
FIELD_CHANGES = ("set", "gain", "lose")
_LONGEST_LINE = 60
_LONGEST_MENU = 100


@dataclass(frozen=True, slots=True)
class Control:
    path: KeyPath
    label: str
    description: str
    widget: Widget
    #: As it is written, and as it is typed.
    value: Any
    text: str
    #: What it must be or, for a line or words, may be.
    options: Options
    #: The simplest value that it can have.
    least: Any
    #: What goes when it is emptied: its key, or all that holds nothing else.
    removal: KeyPath
    setting: Setting
    #: A record's keys, a list's items or a table's rows.
    parts: tuple["Control", ...] = ()
    #: For a list or a table, an entry that is yet to be added.
    new_entry: "Control | None" = None
    #: Whether a table's rows are for spans of numbers. Any other's have names.
    has_ranges: bool = False
    is_required: bool = False
    is_seldom: bool = False
    #: Where its value is written, if that is not in the definition's own entry.
    source: Location | None = None
    #: Whether that is a cell of the pack's own spreadsheet, which is the place to change it.
    is_cell: bool = False


@dataclass(frozen=True, slots=True)
class _Slot:
    """A place in a definition, and what is known of the values that go there."""

    path: KeyPath
    schema: Schema
    setting: Setting
    removal: KeyPath = ()
    type: Type | None = None
    fields: Mapping[str, Field] = field(default_factory=dict)

    def inner(self, key: str | int, schema: Schema, type_: Type | None, is_alone: bool) -> "_Slot":
        path = (*self.path, key)
        removal = self.removal if is_alone and self.removal else path
        fields = type_.fields if isinstance(type_, Record) else {}
        return _Slot(path, schema, self.setting, removal, type_, fields)


def schema_of(pack: Pack, section: str, kind: Kind | None) -> Schema:
    if section in CARD_ROLES:
        return card_schema(CARD_ROLES[section], kind or pack.rules.kinds["card"])
    return _resolved(base_definitions()[section])


def card_path(card: Card) -> KeyPath:
    if card.role == "place":
        map_, _, place = card.id.partition(".")
        return "maps", map_, "places", place
    return next(section for section, role in CARD_ROLES.items() if role == card.role), card.id


def form_for(pack: Pack, path: KeyPath, written: Any, kind: Kind | None = None) -> list[Control]:
    """`written` is the pack's own entry, which may hold values too faulty to have been loaded."""
    section, loaded = str(path[0]), loaded_value(pack, path)
    if section in CARD_ROLES and (card := pack.cards.get(str(path[1]))):
        kind = card.kind
    left_out: Container[str] = ()
    schema = schema_of(pack, section, kind) | {"x-name": section}
    if path[2:3] == ("places",) and (place := pack.cards.get(f"{path[1]}.{path[3]}")):
        kind, schema, loaded = place.kind, card_schema("place", place.kind), place.source
        # A road is laid on the map, at both of its ends.
        left_out = DIRECTIONS
    loaded = loaded if isinstance(loaded, YamlMap) else {}
    # A short form, such as `met: flag`, is all in the definition's own entry.
    own = written if isinstance(written, dict) else loaded if isinstance(written, str) else {}
    inherited = {key: value for key, value in loaded.items() if key not in own}
    sources = (
        {key: loaded.value_at(key) for key in inherited} if isinstance(loaded, YamlMap) else {}
    )
    setting = Setting(this=thing(kind.id)) if kind else Setting()
    slot = _Slot(path, schema, setting, fields=kind.fields if kind else {})
    controls = []
    for control in _keys(pack, slot, schema, as_written({**inherited, **own})):
        source = sources.get(str(control.path[-1]))
        is_sheet = source is not None and source.path.suffix.lower() in SHEET_SUFFIXES
        is_cell = bool(source and is_sheet and pack.folder in source.path.parents)
        controls.append(replace(control, source=source, is_cell=is_cell))
    controls = [control for control in controls if control.path[-1] not in left_out]
    return sorted(controls, key=lambda control: _rank(pack, kind, control))


def manifest_form(pack: Pack) -> list[Control]:
    """What the game says of itself. What it extends or ignores is for its file."""
    shape = _resolved(base_definitions()["pack"])
    shape = shape | {"properties": {key: shape["properties"][key] for key in _ABOUT_KEYS}}
    written = {key: value for key, value in pack.manifests[0].items() if key in _ABOUT_KEYS}
    slot = _Slot(("pack",), shape, Setting())
    controls = _keys(pack, slot, shape, as_written(written))
    return [replace(control, is_seldom=False) for control in controls]


def _rank(pack: Pack, kind: Kind | None, control: Control) -> tuple[int, ...]:
    """Its name, what it must have, and then its kind's fields before those that many share."""
    key = str(control.path[-1])
    if key in _FIRST_KEYS:
        return 0, _FIRST_KEYS.index(key)
    lineage = [pack.rules.kinds[id_] for id_ in kind.lineage] if kind else []
    sharers = sum(key in each.fields for each in lineage)
    is_general = not sharers and key in base_definitions()["card.card"]["properties"]
    return 1, not control.is_required, bool(kind) and is_general, sharers or 1


def _resolved(schema: Schema) -> Schema:
    """With the name of the definition that it last referred to."""
    while "$ref" in schema:
        name, own = referred_name(schema), {k: v for k, v in schema.items() if k != "$ref"}
        schema = base_definitions()[name] | own | {"x-name": name}
    return schema


def _keys(pack: Pack, slot: _Slot, shape: Schema, values: dict[str, Any]) -> list[Control]:
    name, schemas = shape.get("x-name", ""), shape["properties"]
    stray = shape.get("additionalProperties") or {"description": "It has no such key."}
    schemas = schemas | {key: stray for key in values if key not in schemas}
    usual = _USUAL_KEYS.get(f"{name} {values.get('type')}") or _USUAL_KEYS.get(name)
    if name == "rules":
        usual = _USUAL_KEYS["rules modify"] if "modify" in values else usual
        slot = replace(slot, setting=slot.setting._replace(names=event_names(pack, values)))
    controls = []
    for key, schema in schemas.items():
        if key in ("override", "add"):
            continue
        declared, is_required = slot.fields.get(key), key in shape.get("required", ())
        type_ = declared.type if declared else None
        if name == "rules" and key in FIELD_CHANGES:
            schema = schema | {"additionalProperties": reference("common.value")}
        elif name == "field" and key == "default" and (own := _field_at(pack, slot.path)):
            schema, type_ = fields_schema({key: own})["properties"][key] | schema, own.type
        elif (name, key) == ("state", "start") and slot.path[1] in pack.rules.state:
            schema = _start_schema(pack.rules.state[str(slot.path[1])]) | {
                "description": schema["description"]
            }
        elif key == "of" and name in ("field", "state"):
            schema = _of_schema(values) | {"description": schema["description"]}
        inner = slot.inner(key, schema, type_, [*values] == [key])
        # What must be there stays, though all that it holds is taken out.
        control = _control(pack, inner, values.get(key), is_kept=is_required)
        if (name, key, control.widget) == ("field", "default", "yaml") and key not in values:
            continue  # Its type is not known yet.
        is_seldom = key not in usual and key not in values if usual else key in _SELDOM_KEYS
        label = label_of(declared.name if declared else key)
        controls.append(
            replace(
                control, label=label, is_required=is_required, is_seldom=is_seldom and not declared
            )
        )
    return controls


def _of_schema(declared: Mapping[str, Any]) -> Schema:
    """The type of a list's or a table's entries is declared as a field's is. Else it is words."""
    of, holds = declared.get("of"), declared.get("type") in ("list", "table")
    if isinstance(of, dict) or (holds and not isinstance(of, list)):
        return reference("field")
    return {"type": "string"} if isinstance(of, str) else _WORDS


def _start_schema(state: Field) -> Schema:
    if isinstance(state.type, Choice):
        return {"enum": [*state.type.options]}
    return reference("common.expression") | {"type": ["string", "array"], "items": _WORDS["items"]}


def _field_at(pack: Pack, path: KeyPath) -> Field | None:
    """The field that is declared there, in a kind or in a record within one."""
    kind = pack.rules.kinds.get(str(path[1])) if path[0] == "kinds" else None
    fields: Mapping[str, Field] = kind.fields if kind else {}
    found = None
    for key, name in zip(path[2::2], path[3::2], strict=False):
        found = fields.get(str(name)) if key == "fields" else None
        fields = found.type.fields if found and isinstance(found.type, Record) else {}
    return None if len(path) % 2 else found


def _nudge_shape(frame: Schema, value: Any) -> Schema:
    keys = [*_NUDGES, *(value if isinstance(value, dict) else ())]
    schemas = {key: frame["properties"][key] for key in keys if key in frame["properties"]}
    for key in schemas.keys() & FRAME_LISTS:
        schemas[key] = {"description": "Its frames, as in a layout."}
    for key in ("offset", "focus"):
        schemas[key] = schemas[key] | {"type": "array", "items": reference("common.expression")}
    return frame | {"properties": schemas}


def _control(pack: Pack, slot: _Slot, value: Any, is_kept: bool = False) -> Control:
    shape, key, setting = _resolved(slot.schema), slot.path[-1], slot.setting
    if slot.path[::2] == ("decks", "where") and not slot.path[3:]:
        shape = shape | {"properties": _SELECTORS}
    if slot.path[-2] == "nudge" and shape.get("x-name") == "layouts.frame":
        shape = _nudge_shape(shape, value)
    is_short = shape.get("x-name") == "field" and isinstance(value, str) and key != "of"
    value = {"type": value} if is_short else value
    options = options_for(pack, slot.path, shape, slot.type)
    widget = _widget(slot, shape, value, options)
    if isinstance(slot.type, Steps):
        taken = {name: field.type for name, field in slot.type.takes.items()}
        setting = setting._replace(names={**setting.names, **taken})
    holder = replace(slot, removal=()) if is_kept else slot
    parts, new_entry = [], None
    if widget == "record":
        parts = _keys(pack, holder, shape, value or {})
        # `cost: number` stays as short as that, until it is given another key.
        is_bare = [is_short and part.path[-1] == "type" for part in parts]
        parts = [
            replace(p, path=slot.path) if bare else p
            for p, bare in zip(parts, is_bare, strict=True)
        ]
    elif widget in ("list", "table"):
        schema = shape["items" if widget == "list" else "additionalProperties"]
        item = slot.type.item if isinstance(slot.type, ListOf | RangeTable) else None
        entries = dict(enumerate(value or ())) if widget == "list" else value or {}
        for name, entry in entries.items():
            inner = holder.inner(name, schema, item, len(entries) == 1)
            parts.append(_control(pack, inner, entry, is_kept=True))
        new_entry = _control(pack, holder.inner(len(entries), schema, item, False), None)
    control = Control(
        path=slot.path,
        label=str(key + 1) if isinstance(key, int) else key,
        description=shape.get("description", ""),
        widget=widget,
        value=value,
        text=_text(widget, value),
        options=options,
        least=None,
        removal=slot.removal,
        setting=setting,
        parts=tuple(parts),
        new_entry=new_entry,
        has_ranges=isinstance(slot.type, RangeTable),
    )
    return replace(control, least=_least(control, shape))


def _widget(slot: _Slot, shape: Schema, value: Any, options: Options) -> Widget:
    key, name, types = slot.path[-1], shape.get("x-name"), _types(shape)
    if name == "steps.list":
        return "yaml" if isinstance(value, dict) else "steps"
    if name == "steps.values" and key == "cost":
        return "cost"
    if isinstance(value, list) or (value is None and "array" in types and not _is_scalar(shape)):
        return _list_widget(shape, value or [])
    if isinstance(value, dict) or (value is None and types - {"null"} == {"object"}):
        if "object" not in types:
            return "yaml"
        is_table = isinstance(shape.get("additionalProperties"), dict)
        return "record" if "properties" in shape else "table" if is_table else "yaml"
    if not _is_scalar(shape):
        return "yaml"
    if slot.type == Formula(FLAG) or (name == "common.expression" and key == "if"):
        return "condition"
    is_named = (name == "common.reference" and key != "like") or key in ("kind", "type")
    is_named = is_named and not (key == "type" and slot.path[2:-1])
    if "enum" in shape or (is_named and 0 < len(options) <= _LONGEST_MENU):
        return "choice"
    if types == {"boolean"}:
        return "flag"
    if types <= {"integer", "number"}:
        return "number"
    if key in ("art", "cover"):
        return "picture"
    is_long = value and ("\n" in value or len(value) > _LONGEST_LINE)
    return "prose" if key in _PROSE_KEYS or is_long else "line"


def _list_widget(shape: Schema, items: list[Any]) -> Widget:
    item = _resolved(shape.get("items", {}))
    if "array" not in _types(shape) or not item:
        return "yaml"
    if not _is_scalar(item):
        return "list"
    return "words" if all(isinstance(one, str) and "," not in one for one in items) else "yaml"


def _types(shape: Schema) -> set[str]:
    types = shape.get("type", [])
    return {types} if isinstance(types, str) else set(types)


def _is_scalar(shape: Schema) -> bool:
    """Whether it may be one."""
    return "enum" in shape or bool(_types(shape) - {"array", "object", "null"})


def _least(control: Control, shape: Schema) -> Any:
    match control.widget:
        case "record":
            needed = [part for part in control.parts if part.is_required]
            if shape.get("x-name") == "rules":
                needed = [part for part in control.parts if part.path[-1] == "when"]
            return {part.path[-1]: part.least for part in needed}
        case "table" if control.new_entry:
            return {"0+": control.new_entry.least}
        case "list" | "words" | "steps":
            return []
        case "flag" | "condition":
            return "false"
        case "number":
            return str(shape.get("minimum", min(shape.get("maximum", 0), 0)))
    return next(iter(control.options), _first_words(control.path))


def _first_words(path: KeyPath) -> str:
    """Text that must be there starts as its owner's name, and in a list is numbered."""
    owner = path[3] if path[2:3] == ("places",) and path[3:] else path[1]
    numbers = [str(key + 1) for key in path if isinstance(key, int)]
    return " ".join([label_of(str(owner)), *numbers[-1:]]) if owner else ""


def _text(widget: Widget, value: Any) -> str:
    if value is None:
        return ""
    if widget == "words":
        return ", ".join(value)
    if widget == "flag":
        return "true" if read_flag(value) else "false"
    if widget != "yaml":
        return value if isinstance(value, str) else inline(value)
    _, *lines = block_lines({"value": value}, ANY)
    is_block = lines and not isinstance(value, str)
    return textwrap.dedent("\n".join(lines)) if is_block else inline(value)
