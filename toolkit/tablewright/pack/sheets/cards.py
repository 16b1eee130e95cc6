"""One card for every row, each value knowing its cell."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import PureWindowsPath

from tablewright.pack.sheets.columns import Fields
from tablewright.pack.sheets.names import is_id, slug, unused
from tablewright.pack.sheets.values import copies, field_value, split_list
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.sheets import Column, SheetTable
from tablewright.source.sheets.cells import as_shown
from tablewright.source.spelling import label_of

# How card programs write a line break and a quotation mark inside a cell.
_ESCAPES = {"\\n": "\n", "%n": "\n", "\\q": '"'}
# Neither `50%never` nor `%name%` holds one.
_ESCAPE = re.compile(r"(?<!\\)(?:\\[nq]|(?!(?<=\d)%n[a-z]|%n[a-z_]+%(?!n))%n)")


def build_cards(
    table: SheetTable,
    keys: Mapping[str, Column],
    kind: str | None,
    fields: Fields,
    stem: str,
    report: Report,
) -> dict[str, YamlMap]:
    """The cards by id. One with no id, name or text to go by is numbered after `stem`."""
    cards = {}
    lead = keys.get("id") or keys.get("name")
    names = _names(table, keys)
    for index, card_id in enumerate(_card_ids(table, keys, names, stem, report)):
        card = YamlMap(table.at(index, lead) if lead else Location(table.path, table.rows[index]))
        if kind:
            card.put("kind", kind, card.where)
        if "like" not in keys or names[index]:
            # Even a blank name is given, or the card would print one made from its id.
            card.put("name", names[index], card.where)
        for key, column in keys.items():
            if key != "id" and (cell := column.cells[index]):
                where = table.at(index, column)
                if value := _value(key, cell, where, fields, report):
                    card.put(key, _located(value, where), where)
        cards[card_id] = card
    _note_escapes(table, keys, report)
    return cards


def _value(
    key: str, cell: str, where: Location, fields: Fields, report: Report
) -> str | list[str] | None:
    match key:
        case "count" if copies(cell) is None:
            message = f"'{cell[:40]}' is not a number of copies, so this card is counted once."
            report.warning("sheet", message, where, hint="Write a whole number, or 0 for none.")
            return None
        case "count":
            return copies(cell)
        case "name":
            return as_shown(cell)
        case "text" | "flavor":
            return _ESCAPE.sub(lambda escape: _ESCAPES[escape[0]], as_shown(cell)).strip()
        case "tags":
            return split_list(cell)
    return field_value(cell, fields.get(key, {}))


def _located(value: str | list[str], where: Location) -> str | YamlList:
    if isinstance(value, str):
        return str(value)
    items = YamlList(where)
    for item in value:
        items.put(item, where)
    return items


def _cells(table: SheetTable, keys: Mapping[str, Column], key: str) -> list[str]:
    return keys[key].cells if key in keys else [""] * len(table.rows)


def _names(table: SheetTable, keys: Mapping[str, Column]) -> list[str]:
    """A card that has only a picture to be known by is called after it."""
    columns = (_cells(table, keys, key) for key in ("name", "text", "art"))
    return [
        str(name) or ("" if text else label_of(slug(PureWindowsPath(picture).stem)))
        for name, text, picture in zip(*columns, strict=True)
    ]


def _card_ids(
    table: SheetTable, keys: Mapping[str, Column], names: list[str], stem: str, report: Report
) -> list[str]:
    given = _cells(table, keys, "id")
    wanted = [
        str(cell) if is_id(cell) else slug(cell) or slug(name) or slug(text)
        for cell, name, text in zip(given, names, _cells(table, keys, "text"), strict=True)
    ]
    # A repeat must not take an id that a later row asks for.
    taken = set(wanted)
    seen: Counter[str] = Counter()
    ids = []
    for index, card_id in enumerate(wanted):
        seen[card_id] += 1
        if not card_id or seen[card_id] > 1:
            number = seen[card_id]
            card_id = unused(f"{card_id or stem}_{number}", taken)
            taken.add(card_id)
            if given[index] and number > 1:
                report.warning(
                    "sheet",
                    f"An earlier row has the id '{given[index]}', so this one is '{card_id}'.",
                    table.at(index, keys["id"]),
                    hint="Give each row an id of its own.",
                )
        ids.append(card_id)
    return ids


def _note_escapes(table: SheetTable, keys: Mapping[str, Column], report: Report) -> None:
    for column in (keys[key] for key in ("text", "flavor") if key in keys):
        for index, cell in enumerate(column.cells):
            if escape := _ESCAPE.search(cell):
                message = "Here \\n was read as a new line, and \\q as a quotation mark."
                hint = "To print the backslash, write it twice."
                if escape[0] == "%n":
                    message, hint = "Here %n was read as a new line.", "To print it, write \\%n."
                report.note("guess", message, table.at(index, column), hint=hint)
                return
