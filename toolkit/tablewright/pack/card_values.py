"""The typed values of a card's fields: references resolved, and steps and formulas checked."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tablewright.language.assignability import is_assignable
from tablewright.language.expressions import read_expression
from tablewright.language.names import find_card
from tablewright.language.ranges import parse_range, read_ranges
from tablewright.language.rules import Script
from tablewright.language.scope import Scope
from tablewright.language.steps import read_block
from tablewright.program.types import (
    DECIMAL,
    NUMBER,
    PARAGRAPH,
    TEXT,
    Field,
    Formula,
    ListOf,
    RangeTable,
    Record,
    Steps,
    Thing,
    Type,
    describe,
)
from tablewright.source.nodes import YamlMap
from tablewright.text.markup import CITATION
from tablewright.text.template_values import TypedDecimal

_ENDS_IN_ZERO = re.compile(r"-?\d*\.\d*0", re.ASCII)


def with_defaults(node: YamlMap, fields: Mapping[str, Field]) -> YamlMap:
    """The card, with each `default` that it needs written in, to be checked like any value."""
    missing = [f for f in fields.values() if "default" in f.source and node.get(f.id) is None]
    if missing:
        node = node.merged_with(YamlMap(node.where))
    for field in missing:
        if field.printed and isinstance(field.source, YamlMap):
            node.take(field.id, field.source, "default")
    return node


def with_typed_digits(value: Any, written: Any, type_: Type) -> Any:
    """The value, with the last zeros of its decimals back, which reading them as numbers drops."""
    match type_, written:
        case _, str() if type_ is DECIMAL and _ENDS_IN_ZERO.fullmatch(written):
            return TypedDecimal(written)
        # A list is shorter than it was written if a faulty entry has been taken out.
        case ListOf(item), list() if len(value) == len(written):
            return tuple(
                with_typed_digits(*pair, item) for pair in zip(value, written, strict=True)
            )
        case RangeTable(item), dict():
            rows = {parse_range(row): entry for row, entry in written.items()}
            return tuple((row, with_typed_digits(one, rows.get(row), item)) for row, one in value)
        case Record(fields), dict():
            return {
                name: with_typed_digits(one, written.get(name), fields[name].type)
                for name, one in value.items()
            }
    return value


class ValueReader:
    """Gives a card's id for a reference, a tuple for a list, (Range, value) pairs for a table,
    a dict for a record, a Script for steps, and an Expression for a formula."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def read_fields(self, node: YamlMap, fields: Mapping[str, Field], key: str) -> dict[str, Any]:
        return {
            name: node[name]
            if field.type is NUMBER
            else self.read(node, name, field.type, f"{key}.{name}")
            for name, field in fields.items()
            if field.printed and name in node
        }

    def read(self, node: YamlMap, name: str, type_: Type, key: str) -> Any:
        value, scope = node[name], self._scope
        match type_:
            case Thing():
                return self._reference(node, name, type_)
            case ListOf(item):
                entries = YamlMap(value.where)
                for number, (entry, where) in enumerate(value.located(), 1):
                    entries.put(str(number), entry, where)
                return tuple(self.read(entries, n, item, f"{key}.{n}") for n in entries)
            case RangeTable(item):
                rows = read_ranges(value, scope.context.report, scope.subject)
                return tuple(
                    (rows[row], self.read(value, row, item, f"{key}.{row}")) for row in rows
                )
            case Record(fields):
                return self.read_fields(value, fields, key)
            case Steps(takes):
                inner = scope.inner(**{name: taken.type for name, taken in takes.items()})
                inner.part = self._part(key)
                return Script(key, read_block(node, name, inner), node.key_at(name))
            case Formula(result):
                return read_expression(node, name, replace(scope, part=self._part(key)), result)
        if type_ is PARAGRAPH:
            return scope.context.find_paragraph(value, scope, node.value_at(name)) or ""
        if type_ is TEXT:
            self.check_citations(node, name)
        return value

    def _part(self, key: str) -> str:
        return key.removeprefix(f"cards.{self._scope.subject}.").partition(".")[0]

    def check_citations(self, node: YamlMap, name: str) -> None:
        if "[](" in node.get(name, ""):
            for target in CITATION.findall(node[name]):
                self._scope.context.find_paragraph(target, self._scope, node.value_at(name))

    def _reference(self, node: YamlMap, name: str, needed: Thing) -> str:
        scope, written, where = self._scope, node[name], node.value_at(name)
        cards = scope.rules.named["card"]
        card = find_card(written, scope)
        if card is None:
            scope.context.report.unknown("card", written, cards, where, scope.subject)
            return ""
        found = cards[card]
        is_plain = isinstance(found, Thing) and found.kinds == {"card"} and found != needed
        if is_plain or not is_assignable(found, needed, scope.rules):
            message = f"'{written}' is {describe(found)}, not {describe(needed)}."
            scope.error("unknown-reference", message, where, f"Name {describe(needed)}.")
        return card
