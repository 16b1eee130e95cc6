"""One schema for any file of a pack, with its own kinds and effects, for editors to complete."""

from tablewright.language.bundles import is_bundle
from tablewright.language.fields import TYPE_NAMES
from tablewright.language.rules import Effect, Kind
from tablewright.language.steps import UNRESERVED
from tablewright.pack.card_tables import EACH
from tablewright.pack.model import Pack
from tablewright.pack.schema.kinds import ROLES, card_schema, purpose_of
from tablewright.pack.schema.library import (
    Schema,
    base_definitions,
    reference,
    section_names,
    self_contained,
)
from tablewright.pack.short_definitions import BARE_KEYS
from tablewright.program.types import Choice, Field

_IS_WHOLE = {
    "not": {"anyOf": [{"required": ["like"]}, {"required": ["override"]}, {"required": ["add"]}]}
}

# A map may be written again only to add to one of its places.
_AMENDING = ("override", "add", "places")


def editor_schema(pack: Pack) -> Schema:
    definitions = dict(base_definitions())
    kinds = [kind for kind in pack.rules.kinds.values() if "card" in kind.lineage]
    for role in ROLES:
        for kind in kinds:
            definitions[f"{role}-of-{kind.id}"] = _optional_keys(card_schema(role, kind))
        definitions[f"card.{role}"] = _any_card(role, kinds)
    # A table's cards are whole only once they are written out.
    is_single = {"propertyNames": {"not": {"pattern": f"^{EACH}"}}}
    definitions["card.card"] = {"if": is_single, "then": definitions["card.card"]}
    definitions["journal.paragraph"] = _optional_keys(definitions["journal.paragraph"])
    step = definitions["steps.step"]
    calls = {effect.id: _call(effect) for effect in pack.rules.effects.values()}
    own = {id_: call for id_, call in calls.items() if id_ in UNRESERVED}
    definitions["steps.step"] = step | {"properties": calls | step["properties"] | own}
    for name in ("field", "state", "types"):
        definitions[name] = _offering_types(definitions[name], pack)
    sections = {name: _section(name, definitions) for name in section_names()}
    root = {
        "title": f"A file of {pack.title}",
        "type": ["object", "null"],
        "properties": definitions["pack"]["properties"] | sections,
        "additionalProperties": False,
    }
    return self_contained(root, definitions)


def _offering_types(declaration: Schema, pack: Pack) -> Schema:
    names = {"examples": [*TYPE_NAMES, "bundle", "decimal", *pack.rules.types, *pack.rules.kinds]}
    keys = declaration["properties"]
    return declaration | {"properties": keys | {"type": keys["type"] | names}}


def _section(name: str, definitions: dict[str, Schema]) -> Schema:
    """A section's definitions by id. One that amends another need not repeat what is required."""
    whole = definitions[name]
    if "$ref" not in whole:
        needed = {
            "if": {"not": {"anyOf": [{"required": [key]} for key in _AMENDING]}},
            "then": {"required": whole.get("required", [])},
        }
        definitions[name] = _optional_keys(whole) | needed
    entry = reference(name)
    if name in BARE_KEYS:
        bare = whole["properties"][BARE_KEYS[name]]
        entry = {"if": {"type": ["object", "null"]}, "then": entry, "else": bare}
    return {
        "description": whole["description"],
        "type": ["object", "null"],
        "additionalProperties": entry,
    }


def _optional_keys(schema: Schema) -> Schema:
    kept = {key: value for key, value in schema.items() if key not in ("required", "x-stray-hint")}
    keys = schema.get("properties", {})
    if "override" in keys:
        addition = base_definitions()["common.addition"]["properties"]["add"]
        kept["properties"] = {"add": addition | {"properties": keys}} | keys
    return kept | {"type": ["object", "null"]}


def _any_card(role: str, kinds: list[Kind]) -> Schema:
    """A card's keys follow its `kind`. One that inherits its kind may have those of any."""
    plain = reference(f"{role}-of-card")
    every_field: Schema = {}
    cases = []
    for kind in kinds:
        schema = card_schema(role, kind)
        for name, field in schema["properties"].items():
            agrees = every_field.get(name, field) == field
            every_field[name] = field if agrees else {"description": field["description"]}
        needed = {"if": _IS_WHOLE, "then": {"required": schema["required"]}}
        names_kind = {"required": ["kind"], "properties": {"kind": {"const": kind.id}}}
        cases.append(
            {"if": names_kind, "then": {"allOf": [reference(f"{role}-of-{kind.id}"), needed]}}
        )
    inherited = {"properties": every_field, "additionalProperties": False}
    kind_key = {"description": every_field["kind"]["description"], "enum": [k.id for k in kinds]}
    return {
        "type": ["object", "null"],
        "properties": {"kind": kind_key},
        "if": {"type": "object", "required": ["kind"]},
        "then": {"allOf": cases},
        "else": {"if": _IS_WHOLE, "then": plain, "else": inherited},
    }


def _call(effect: Effect) -> Schema:
    description = effect.source.get("description") or effect.source.get("says") or effect.id
    first = next((taken.type for taken in effect.takes.values()), None)
    keys = {**(first.fields if is_bundle(first) else {}), **effect.takes}
    return {
        "description": description,
        "properties": {name: _argument(taken) for name, taken in keys.items()},
        "additionalProperties": False,
    }


def _argument(taken: Field) -> Schema:
    words = {"examples": list(taken.type.options)} if isinstance(taken.type, Choice) else {}
    return {"description": purpose_of(taken), **words}
