"""`imports.lock`: what each spreadsheet said when it was last imported.

It tells a cell that changed from an edit made by hand, and a deleted row from a card that never
had one.
"""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from tablewright.source.decoding import decode, is_encoding
from tablewright.source.files import is_inside, read_bytes
from tablewright.source.findings import Location, Report
from tablewright.source.json_reader import load_json
from tablewright.source.merge_markers import refuse_merge_markers
from tablewright.source.sheets import SheetTable
from tablewright.source.sheets.cells import sheet_error

LOCK_FILE = "imports.lock"
_ABOUT = "Written by `tablewright import`, to tell your edits from the spreadsheet's. Keep it."


@dataclass(slots=True, eq=False)
class ImportRecord:
    file: str
    sheet: str | None = None
    #: The options that were given, which hold for later imports too.
    columns: dict[str, str] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)
    header: int | None = None
    encoding: str | None = None
    kind: str | None = None
    #: Whether the kind was inferred, and so may be widened to fit new cells.
    owns_kind: bool = False
    cards: dict[str, dict[str, Any]] = field(default_factory=dict)


def read_records(folder: Path) -> list[ImportRecord]:
    path = folder / LOCK_FILE
    if not path.is_file() or not is_inside(path, [folder]):
        return []
    text = decode(read_bytes(path), path, Report())
    refuse_merge_markers(text, path, "sheet")
    try:
        saved = load_json(text, path)
        records = [ImportRecord(**entry) for entry in saved["imports"]]
        if all(map(_is_sound, records)):
            return records
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        pass
    raise sheet_error(
        "This record of earlier imports is damaged.",
        Location(path),
        "Restore it, or delete it. Without it, the spreadsheet's cells replace your own edits.",
    )


def _is_sound(record: ImportRecord) -> bool:
    texts = [record.file, record.sheet or "", record.kind or "", *record.columns.values()]
    texts += record.ignored
    if record.encoding is not None and not is_encoding(record.encoding):
        return False
    for card in record.cards.values():
        for value in card.values():
            texts += value if isinstance(value, list) else [value]
    return all(isinstance(text, str) for text in texts) and isinstance(record.header, int | None)


def records_text(records: list[ImportRecord]) -> bytes:
    entries = [asdict(record) for record in records]
    for entry in entries:
        if entry["encoding"] is None:
            del entry["encoding"]  # Release 1.0.0 would take the key for damage.
    content = {"about": _ABOUT, "imports": entries}
    return (json.dumps(content, indent=1, ensure_ascii=False) + "\n").encode(errors="replace")


def find_record(
    records: list[ImportRecord], table: SheetTable, sheet: str | None, kind: str | None
) -> ImportRecord | None:
    """The same sheet's record, even if it was saved under another name or in another format.

    Asking for another `sheet` of a workbook, or another `kind`, sets a look-alike apart.
    """
    for record in records:
        if (record.file, record.sheet) == (table.path.name, table.sheet):
            return record
    for record in records:
        is_apart = (sheet and record.file == table.path.name) or kind not in (None, record.kind)
        if not is_apart and _has_same_cards(record, table):
            return record
    return None


def _has_same_cards(record: ImportRecord, table: SheetTable) -> bool:
    """Whether most of its names or ids are in the table. Any table may be numbered 1, 2, 3."""
    names = {str(card["name"]) for card in record.cards.values() if card.get("name")}
    ids = {card_id for card_id in record.cards if not card_id.isdecimal()}
    return any(
        2 * len(known.intersection(column.filled)) > len(known)
        for known in (names, ids)
        for column in table.columns
    ) or (not names and Path(record.file).stem == table.path.stem)
