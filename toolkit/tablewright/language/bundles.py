"""Bundles: amounts of several things as one value, such as `{energy: 2, food: 1}`."""

from collections.abc import Mapping
from typing import TypeGuard

from tablewright.program.tree import Get, Local, Node, Operation
from tablewright.program.types import NUMBER, Field, Record, Type


def is_bundle(type_: Type | None) -> TypeGuard[Record]:
    return isinstance(type_, Record) and all(f.type == NUMBER for f in type_.fields.values())


def is_written_out(node: Node) -> TypeGuard[Operation]:
    return isinstance(node, Operation) and node.operator == "bundle"


def bundle_of(amounts: Mapping[str, Node], fields: Mapping[str, Field]) -> Operation:
    """A bundle of those of the amounts that have a field."""
    kept = {name: field for name, field in fields.items() if name in amounts}
    return Operation(Record(kept), "bundle", tuple(amounts[name] for name in kept))


def arguments_bundle(takes: Mapping[str, Field]) -> Operation:
    numbers = {name: Local(NUMBER, name) for name, taken in takes.items() if taken.type == NUMBER}
    return bundle_of(numbers, takes)


def amounts_in(bundle: Node) -> dict[str, Node]:
    assert isinstance(bundle.type, Record)
    fields = bundle.type.fields
    if is_written_out(bundle):
        return dict(zip(fields, bundle.operands, strict=True))
    return {name: Get(NUMBER, bundle, field) for name, field in fields.items()}
