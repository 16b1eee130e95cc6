"""The `sheets` section: a spreadsheet that is read on every load."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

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
from tablewright.pack.sheets.names import kind_id, slug, unused
from tablewright.pack.sheets.pictures import ArtFinder, back_layout
from tablewright.pack.sheets.values import infer_field
from tablewright.source.decoding import is_encoding, unknown_encoding
from tablewright.source.findings import InputError, Location, Report
from tablewright.source.limits import LimitError
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.sheets import Column, SheetTable, read_table, sheets_meant
from tablewright.source.sheets.tabs import findings_of_tab
from tablewright.source.spelling import suggest


class KnownKinds(NamedTuple):
    #: Each with all its fields, inherited ones too.
    outlines: Mapping[str, YamlMap]
    #: Those that so far are only an override.
    awaited: Set[str]
    #: This pack's own that have no fields, and extend no other.
    bare: Set[str]


@dataclass(slots=True)
class SheetCards:
    #: The kind that was inferred, if the sheet names none and its columns need one.
    kinds: dict[str, YamlMap] = field(default_factory=dict)
    cards: dict[str, YamlMap] = field(default_factory=dict)
    #: One for each picture that is a card's back.
    layouts: dict[str, YamlMap] = field(default_factory=dict)
    #: Inferred for the kind that the sheet names, if that has none of its own.
    fields: dict[str, YamlMap] = field(default_factory=dict)


def read_sheet_cards(
    sheet_id: str,
    sheet: YamlMap,
    folders: tuple[Path, ...],
    kinds: KnownKinds,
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
    kinds: KnownKinds,
    report: Report,
) -> SheetCards:
    kind = sheet.get("kind")
    if kind is not None and kind not in kinds.outlines:
        report.unknown("kind", kind, kinds.outlines, sheet.value_at("kind"), sheet_id)
        return SheetCards()
    if (encoding := sheet.get("encoding")) is not None and not is_encoding(encoding):
        fault = unknown_encoding(encoding)
        report.error("sheet", fault.message, sheet.value_at("encoding"), sheet_id, hint=fault.hint)
        return SheetCards()
    path = find_asset(folders, sheet["file"], sheet.value_at("file"))
    found, tabs = SheetCards(), sheets_meant(path, sheet.get("sheet"), report)
    for tab in tabs:
        title = f"{sheet_id}_{slug(tab)}" if tab and len(tabs) > 1 else sheet_id
        with findings_of_tab(tab if len(tabs) > 1 else None, report) as own:
            table = read_table(path, own, tab, sheet.get("header"), encoding)
            cards = _cards(title, sheet, table, kinds, found, own)
        for id_, card in cards.items():
            longer = f"{slug(tab or '')}_{id_}" if id_ in found.cards else id_
            found.cards[unused(longer, found.cards)] = card
    _place_pictures(found, sheet_id, path, folders, report)
    for card, key in product(found.cards.values(), ("layout", "back")):
        if key in sheet and key not in card:
            card.take(key, sheet)
    return found


def _cards(
    title: str,
    sheet: YamlMap,
    table: SheetTable,
    kinds: KnownKinds,
    found: SheetCards,
    report: Report,
) -> dict[str, YamlMap]:
    """A table's cards. The kind or the fields that they need are added to `found`."""
    if not table.rows:
        message = "This sheet has headings, but no cards below them."
        report.warning("sheet", message, Location(table.path))
    kind = sheet.get("kind")
    choices = _choices(sheet)
    declared = kinds_by_row(table, choices, kinds.outlines) + ([kind] if kind else [])
    fields: Fields = {
        name: as_declaration(kinds.outlines[each]["fields"], name)
        for each in declared
        for name in kinds.outlines[each]["fields"]
    }
    # An override that waits for the sheet's own kind does not take its name.
    own_kind = kind_id(title, (kinds.outlines.keys() | found.kinds.keys()) - kinds.awaited)
    is_plain = not (declared or own_kind in kinds.awaited or {"layout", "back"} & sheet.keys())
    keys = assign_columns(table, choices, fields, report, backs=is_plain)
    if declared == [kind] and kind in kinds.bare:
        fields = _inferred_fields(table, keys, report)
        for name, definition in fields.items():
            # The kind may have other cards too.
            definition.put("optional", "true", definition.where)
            found.fields.setdefault(name, definition)
    elif declared:
        keys = only_known(keys, declared[-1], fields, report)
    elif (fields := _inferred_fields(table, keys, report)) or own_kind in kinds.awaited:
        kind = own_kind
        found.kinds[kind] = YamlMap(sheet.where)
        # Nobody chose the kind's name, so it is not printed on the cards.
        found.kinds[kind].put("name", "", sheet.where)
        found.kinds[kind].put("fields", fields, sheet.where)
    return build_cards(table, keys, kind, fields, slug(title) or "card", report)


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
        for item in value if isinstance(value, list) else ():
            written[key].put(item if isinstance(item, str) else _as_written(item, where), where)
    return written


def _place_pictures(
    read: SheetCards, sheet_id: str, path: Path, folders: tuple[Path, ...], report: Report
) -> None:
    """Name each picture from its pack's folder. A card whose picture is absent goes without."""
    pictures = ArtFinder([path.parent, *folders], folders)
    hint = "Put the pictures beside the spreadsheet, or in a folder there called art."
    backs: dict[Path, str] = {}
    for key, lacking in (("art", "art"), ("back", "a back")):
        outcome = f", so those cards print without {lacking}."
        for card, found in pictures.of_cards(read.cards.values(), report, outcome, hint, key):
            if not found:
                del card[key]
                continue
            home = next((folder for folder in folders if found.is_relative_to(folder)), None)
            card[key] = (found.relative_to(home) if home else found).as_posix()
            if key == "back":
                if found not in backs:
                    id_ = backs[found] = unused(f"{sheet_id}_back_{slug(found.stem)}", read.layouts)
                    read.layouts[id_] = _as_written(back_layout(card[key]), card.value_at(key))
                card[key] = backs[found]
