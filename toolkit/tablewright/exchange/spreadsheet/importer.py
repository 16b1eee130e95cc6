"""From a spreadsheet to the changes that put its cards in a pack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tablewright.exchange.draft import PackDraft
from tablewright.exchange.outcome import ImportOutcome
from tablewright.exchange.spreadsheet.art import ABSENT_ART, ArtImport
from tablewright.exchange.spreadsheet.record import (
    LOCK_FILE,
    ImportRecord,
    find_record,
    read_records,
    records_text,
)
from tablewright.exchange.spreadsheet.update import Update
from tablewright.pack.model import Pack
from tablewright.pack.sheets.cards import build_cards
from tablewright.pack.sheets.columns import (
    COMMON_KEYS,
    ColumnChoices,
    Fields,
    NamedColumn,
    assign_columns,
    find_column,
    kinds_by_row,
)
from tablewright.pack.sheets.names import can_name_kind, kind_id, slug, unused
from tablewright.pack.sheets.section import only_known
from tablewright.pack.sheets.values import infer_field
from tablewright.source.decoding import is_encoding, unknown_encoding
from tablewright.source.findings import Location, Report, UsageError
from tablewright.source.nodes import YamlMap
from tablewright.source.sheets import Column, SheetTable, read_table, sheets_meant
from tablewright.source.sheets.cells import sheet_error
from tablewright.source.sheets.tabs import findings_of_tab
from tablewright.source.spelling import counted

_NO_COLUMN = "none"


@dataclass(frozen=True, slots=True)
class SheetOptions:
    sheet: str | None = None
    header: int | None = None
    kind: str | None = None
    #: A column's heading or letter, or `none`, by the key that it gives.
    columns: Mapping[str, str] = field(default_factory=dict)
    prune: bool = False
    #: Columns to leave out, by heading or letter, in place of those given before.
    ignored: Sequence[str] = ()
    encoding: str | None = None

    def __post_init__(self) -> None:
        if self.encoding is not None and not is_encoding(self.encoding):
            raise unknown_encoding(self.encoding)


def import_spreadsheet(
    path: Path, options: SheetOptions, pack: Pack | None, draft: PackDraft, report: Report
) -> ImportOutcome:
    """Put the changes in `draft`. `pack` is what its folder holds already, if anything."""
    if options.kind is not None and not can_name_kind(options.kind):
        hint = f"Try '{kind_id(options.kind, ())}'."
        raise UsageError(f"A kind cannot be called '{options.kind}'.", hint)
    records = read_records(draft.folder) if pack else []
    art = ArtImport(path, draft, pack.definitions.get("layouts", ()) if pack else ())
    tabs = sheets_meant(path, options.sheet, report)
    if len(tabs) > 1 and options.kind:
        hint = "Leave it out, or import those sheets one at a time."
        raise UsageError("Each sheet gets a kind of its own, so --kind cannot name it.", hint)
    outcomes = []
    for tab in tabs:
        with findings_of_tab(tab if len(tabs) > 1 else None, report) as own:
            one = replace(options, sheet=tab)
            outcomes.append(_import_table(path, one, records, art, pack, draft, own))
    draft.put(draft.folder / LOCK_FILE, records_text(records))
    changes = [change for outcome in outcomes for change in outcome.changes]
    return ImportOutcome(". Read ".join(one.summary for one in outcomes), changes + art.changes)


def _import_table(
    path: Path,
    options: SheetOptions,
    records: list[ImportRecord],
    art: ArtImport,
    pack: Pack | None,
    draft: PackDraft,
    report: Report,
) -> ImportOutcome:
    table, record = _read(path, options, records, report)
    _refuse_live_sheet(table, pack)
    title = slug(table.sheet if options.sheet and table.sheet else path.stem) or "cards"
    kinds = pack.rules.kinds if pack else {}
    choices = _choices(record)
    by_row = kinds_by_row(table, choices, kinds)
    theirs = _ids_of_others(record, records, pack, draft)
    kind = options.kind or (None if by_row else _present_kind(record, table, theirs, draft, title))
    declared = by_row + ([kind] if kind in kinds else [])
    fields: Fields = {
        name: known.source for each in declared for name, known in kinds[each].fields.items()
    }
    backs = not declared or any("back" in card for card in record.cards.values())
    keys = assign_columns(table, choices, fields, report, backs)
    own_kinds = draft.definitions("kinds")
    if by_row or (declared and kind not in own_kinds):
        keys = only_known(keys, declared[-1], fields, report)
    new_fields = {
        name: infer_field(name, column, table, report)
        for name, column in keys.items()
        if name not in COMMON_KEYS and name not in fields
    }
    if new_fields and not kind:
        kind = kind_id(
            title, {*kinds, *own_kinds, *(one.kind or "" for one in records if one is not record)}
        )
    if kind != record.kind or kind not in kinds:
        record.owns_kind = kind is not None and kind not in kinds and kind not in own_kinds
    record.kind = kind

    cards = build_cards(table, keys, kind, {**fields, **new_fields}, title, report)
    cards = _clear_of(theirs, cards, record, title)
    update = Update(draft, record, title, options.prune)
    art.bring(cards, record, update.home, report)
    given = list(dict.fromkeys(["kind", "name", *keys, *[ABSENT_ART] * ("art" in keys)]))
    update.cards({name: _plain(card) for name, card in cards.items()}, given)
    update.kind(fields, new_fields, given, named=options.kind is not None)
    return ImportOutcome(_summary(table, keys, cards), update.changes)


def _read(
    path: Path, options: SheetOptions, records: list[ImportRecord], report: Report
) -> tuple[SheetTable, ImportRecord]:
    """The table and its record, which is added to `records` if this is its first import."""
    reading = Report()
    table = read_table(path, reading, options.sheet, options.header, options.encoding)
    record = find_record(records, table, options.sheet, options.kind)
    if record is None:
        records.append(record := ImportRecord(path.name))
    elif record.file != path.name:
        report.note(
            "guess",
            f"This has the same cards as {record.file}, so it was taken for a newer copy of it.",
            Location(path),
            hint="For a separate set of cards, import it with a `--kind` of its own instead.",
        )
    if options.header is not None:
        record.header = options.header
    record.encoding = options.encoding or record.encoding
    if (record.header, record.encoding) != (options.header, options.encoding):
        reading = Report()
        table = read_table(path, reading, options.sheet, record.header, record.encoding)
    report.add(*reading.findings)
    if not table.rows:
        message = "This sheet has headings, but no cards below them."
        raise sheet_error(message, Location(path), "Write one card in each row.")
    record.file, record.sheet = path.name, table.sheet
    record.columns |= options.columns
    if options.ignored:
        record.ignored = [column for column in options.ignored if column.lower() != _NO_COLUMN]
    else:
        # A column that was left out may since have been deleted.
        record.ignored = [column for column in record.ignored if find_column(table, column)]
    return table, record


def _refuse_live_sheet(table: SheetTable, pack: Pack | None) -> None:
    place = table.path.resolve()
    for name, sheet in pack.definitions.get("sheets", {}).items() if pack else ():
        is_same_file = pack and (pack.folder / sheet["file"]).resolve() == place
        if is_same_file and sheet.get("sheet", table.sheet) in (table.sheet, "all", "*"):
            raise UsageError(
                f"The pack already reads {table.path.name} on every load, as the sheet '{name}'.",
                "To keep its cards as YAML instead, remove that entry from `sheets` first.",
            )


def _present_kind(
    record: ImportRecord, table: SheetTable, theirs: set[str], draft: PackDraft, title: str
) -> str | None:
    """The kind that the cards of these rows have already, if they are in the pack."""
    written = draft.definitions("cards")
    ids = list(record.cards)
    if not ids and written:
        keys = assign_columns(table, _choices(record), {}, Report())
        ids = list(build_cards(table, keys, None, {}, title, Report()))
    kinds = [str(written[name].get("kind", "")) for name in (written.keys() & ids) - theirs]
    if 2 * len(kinds) > len(ids) and len(set(kinds) - {""}) == 1:
        return max(kinds)
    return record.kind


def _choices(record: ImportRecord) -> ColumnChoices:
    return ColumnChoices(
        {
            key: None if column.lower() == _NO_COLUMN else NamedColumn(column)
            for key, column in record.columns.items()
        },
        [NamedColumn(column) for column in record.ignored],
    )


def _ids_of_others(
    record: ImportRecord, records: list[ImportRecord], pack: Pack | None, draft: PackDraft
) -> set[str]:
    """The cards that come from another spreadsheet, or from a pack that this one extends."""
    theirs = {name for other in records for name in other.cards}
    theirs |= (pack.cards.keys() if pack else set()) - draft.definitions("cards").keys()
    return theirs - record.cards.keys()


def _clear_of(
    theirs: set[str], cards: dict[str, YamlMap], record: ImportRecord, title: str
) -> dict[str, YamlMap]:
    """An id that is someone else's is given this sheet's title in front."""
    taken = theirs | cards.keys()
    renamed = {}
    for name, card in cards.items():
        longer = unused(f"{title}_{name}", taken)
        was_renamed = longer in record.cards and name not in record.cards
        renamed[longer if name in theirs or was_renamed else name] = card
    return renamed


def _plain(card: YamlMap) -> dict[str, Any]:
    return {key: value if isinstance(value, str) else list(value) for key, value in card.items()}


def _summary(table: SheetTable, keys: Mapping[str, Column], cards: Mapping[str, YamlMap]) -> str:
    source = table.path.name + (f", sheet '{table.sheet}'" if table.sheet else "")
    copies = sum(int(card.get("count", 1)) for card in cards.values())
    counts = (
        f"{counted(copies, 'copy', 'copies')} by column {keys['count'].title}"
        if "count" in keys
        else "one copy each (if a column gives the copies, name it with --count)"
    )
    return f"{source}: {counted(len(cards), 'card')}, {counts}"
