"""The `sheets` section: a spreadsheet that is read on every load."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tablewright.language.fields import as_declaration
from tablewright.pack.assets import find_asset
from tablewright.pack.sheets.cards import build_cards
from tablewright.pack.sheets.columns import (
    COMMON_KEYS,
    ColumnChoices,
    Fields,
    NamedColumn,
    assign_columns,
    kinds_by_row,
)
from tablewright.pack.sheets.names import kind_id, slug
from tablewright.pack.sheets.pictures import ArtFinder
from tablewright.pack.sheets.values import infer_field
from tablewright.source.decoding import is_encoding, unknown_encoding
from tablewright.source.findings import InputError, Location, Report
from tablewright.source.limits import LimitError
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.sheets import Column, SheetTable, read_table
from tablewright.source.spelling import suggest


@dataclass(slots=True)
class SheetCards:
    #: The kind that was inferred, if the sheet names none and its columns need one.
    kinds: dict[str, YamlMap] = field(default_factory=dict)
    cards: dict[str, YamlMap] = field(default_factory=dict)


def read_sheet_cards(
    sheet_id: str,
    sheet: YamlMap,
    folders: tuple[Path, ...],
    kinds: Mapping[str, YamlMap],
    report: Report,
) -> SheetCards:
    """A sheet's cards. One that cannot be read is reported, and gives none."""
    try:
        return _read(sheet_id, sheet, folders, kinds, report)
    except LimitError:
        raise
    except InputError as error:
        report.add(*error.findings)
    except OSError as error:
        message = f"This spreadsheet cannot be read: {error.strerror or error}."
        hint = "If another program has it open, close it there."
        report.error("sheet", message, sheet.value_at("file"), sheet_id, hint=hint)
    return SheetCards()


def _read(
    sheet_id: str,
    sheet: YamlMap,
    folders: tuple[Path, ...],
    kinds: Mapping[str, YamlMap],
    report: Report,
) -> SheetCards:
    kind = sheet.get("kind")
    if kind is not None and kind not in kinds:
        report.unknown("kind", kind, kinds, sheet.value_at("kind"), sheet_id)
        return SheetCards()
    if (encoding := sheet.get("encoding")) is not None and not is_encoding(encoding):
        fault = unknown_encoding(encoding)
        report.error("sheet", fault.message, sheet.value_at("encoding"), sheet_id, hint=fault.hint)
        return SheetCards()
    path = find_asset(folders, sheet["file"], sheet.value_at("file"))
    table = read_table(path, report, sheet.get("sheet"), sheet.get("header"), encoding)
    if not table.rows:
        report.warning("sheet", "This sheet has headings, but no cards below them.", Location(path))
    choices = _choices(sheet)
    declared = kinds_by_row(table, choices, kinds) + ([kind] if kind else [])
    fields: Fields = {
        name: as_declaration(kinds[each]["fields"], name)
        for each in declared
        for name in kinds[each]["fields"]
    }
    keys = assign_columns(table, choices, fields, report)
    found = SheetCards()
    if declared:
        keys = only_known(keys, declared[-1], fields, report)
    elif fields := _inferred_fields(table, keys, report):
        kind = kind_id(sheet_id, kinds)
        found.kinds[kind] = YamlMap(sheet.where)
        # Nobody chose the kind's name, so it is not printed on the cards.
        found.kinds[kind].put("name", "", sheet.where)
        found.kinds[kind].put("fields", fields, sheet.where)
    found.cards = build_cards(table, keys, kind, fields, slug(sheet_id) or "card", report)
    _place_art(found.cards, path, folders, report)
    return found


def _choices(sheet: YamlMap) -> ColumnChoices:
    choices = ColumnChoices()
    if columns := sheet.get("columns"):
        choices.columns = {
            key: NamedColumn(heading, columns.key_at(heading)) for heading, key in columns.items()
        }
    if sheet.get("id") is not None:
        choices.columns["id"] = NamedColumn(sheet["id"], sheet.value_at("id"))
    if ignored := sheet.get("ignore"):
        choices.ignored = [NamedColumn(*entry) for entry in ignored.located()]
    return choices


def only_known(
    keys: Mapping[str, Column], kind: str, fields: Fields, report: Report
) -> dict[str, Column]:
    """The columns that a kind has room for. Each of the others is named."""
    known = {key: column for key, column in keys.items() if key in COMMON_KEYS or key in fields}
    for key, column in keys.items():
        if column not in known.values():
            report.warning(
                "sheet",
                f"The kind '{kind}' has no field '{key}', so column {column.title} is left out.",
                column.where,
                hint=suggest(key, (name for name in fields if name not in keys))
                or "Add that field to the kind, or list the column under `ignore`.",
            )
    return known


def _inferred_fields(table: SheetTable, keys: Mapping[str, Column], report: Report) -> YamlMap:
    fields = YamlMap(Location(table.path))
    for name, column in keys.items():
        if name not in COMMON_KEYS:
            definition = infer_field(name, column, table, report)
            fields.put(name, _as_written(definition, column.where), column.where)
    return fields


def _as_written(definition: Mapping[str, Any], where: Location) -> YamlMap:
    written = YamlMap(where)
    for key, value in definition.items():
        written.put(key, value if isinstance(value, str) else YamlList(where), where)
        if isinstance(value, list):
            written[key].extend(value)
    return written


def _place_art(
    cards: Mapping[str, YamlMap], path: Path, folders: tuple[Path, ...], report: Report
) -> None:
    """Name each picture from its pack's folder. A card whose picture is absent goes without."""
    pictures = ArtFinder([path.parent, *folders], folders)
    outcome = ", so those cards print without art."
    hint = "Put the pictures beside the spreadsheet, or in a folder there called art."
    for card, found in pictures.of_cards(cards.values(), report, outcome, hint):
        if found:
            home = next((folder for folder in folders if found.is_relative_to(folder)), None)
            card["art"] = (found.relative_to(home) if home else found).as_posix()
        else:
            del card["art"]
