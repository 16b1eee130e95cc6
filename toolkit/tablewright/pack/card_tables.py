"""Writes out a card that has `each FIELD` keys: one for every combination of their values."""

import re
from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Any, NamedTuple

from tablewright.language.ranges import parse_range
from tablewright.pack.census import too_many_cards
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.spelling import label_of
from tablewright.text.templates import TemplateError, compile_template

#: Starts a key that stands for several.
EACH = "each "


class _Value(NamedTuple):
    value: str | int
    where: Location
    #: The keys of just the cards that have it.
    own: YamlMap | None


def is_table(node: Any) -> bool:
    return isinstance(node, YamlMap) and any(key.startswith(EACH) for key in node)


def cards_of_table(
    id_: str, table: YamlMap, room: int, report: Report
) -> Iterator[tuple[str, YamlMap]]:
    """`room` is how many more cards the pack may have."""
    shared, columns = table.merged_with(YamlMap(table.where)), dict[str, list[_Value]]()
    for key in (key for key in table if key.startswith(EACH)):
        columns[key.removeprefix(EACH).strip()] = _column(id_, table, key, room, report)
        del shared[key]
    if prod(map(len, columns.values())) > room:
        raise too_many_cards(table.where)
    for row in product(*columns.values()):
        words = "_".join(str(cell.value) for cell in row)
        card = YamlMap(table.where)
        name = f"{id_}_{words}" if isinstance(row[0].value, int) else words
        card.put("name", label_of(name), table.where)
        card = card.merged_with(shared)
        for field, cell in zip(columns, row, strict=True):
            card.put(field, str(cell.value), cell.where)
            card = card.merged_with(cell.own or YamlMap(table.where))
        card.where = table.where
        _fill_in(id_, card, {f: cell.value for f, cell in zip(columns, row, strict=True)}, report)
        yield re.sub(r"[^\w-]+", "_", f"{id_}_{words.lower()}"), card


def _column(id_: str, table: YamlMap, key: str, room: int, report: Report) -> list[_Value]:
    written = table[key]
    entries: list[tuple[Any, Location, Any]] = [(written, table.value_at(key), None)]
    if isinstance(written, YamlList):
        entries = [(entry, where, None) for entry, where in written.located()]
    elif isinstance(written, YamlMap):
        entries = [(entry, written.key_at(entry), own) for entry, own in written.items()]
    values: list[_Value] = []
    for entry, where, own in entries or [(None, table.key_at(key), None)]:
        span = parse_range(entry) if isinstance(entry, str) else None
        is_word = isinstance(entry, str) and not isinstance(written, str)
        if not (span or is_word) or not isinstance(own, YamlMap | None):
            hint = "Write a list such as [sun, moon] or a span such as 1-9, or give each its keys."
            report.error("schema", f"'{key}' needs the values to use.", where, id_, hint=hint)
        elif span and len(values) + span.high - span.low >= room:
            raise too_many_cards(where)
        elif span:
            values += (_Value(number, where, own) for number in range(span.low, span.high + 1))
        else:
            values.append(_Value(str(entry), where, own))
    return values


def _fill_in(id_: str, card: YamlMap, values: dict[str, str | int], report: Report) -> None:
    for key, written in card.items():
        if isinstance(written, str) and ("{{" in written or "{%" in written):
            try:
                card[key] = compile_template(written, values).render(values) or None
            except TemplateError as error:
                where = card.value_at(key)
                report.error("bad-expression", error.message, where, id_, hint=error.hint)
