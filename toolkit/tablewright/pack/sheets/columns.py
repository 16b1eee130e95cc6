"""Deciding which column gives each of a card's keys and fields."""

import re
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tablewright.pack.sheets.names import field_id, is_id
from tablewright.pack.sheets.values import copies
from tablewright.source.findings import Location, Report, UsageError
from tablewright.source.sheets import Column, SheetTable
from tablewright.source.sheets.cells import looks_numeric, names_picture, sheet_error
from tablewright.source.sheets.headings import BACK_HEADINGS, HEADINGS, fold, plain_heading
from tablewright.source.spelling import join_words, suggest

#: A kind's fields as written, by id.
Fields = Mapping[str, Mapping[str, Any]]

#: The keys that any card may take from a column, in the order that they are written.
COMMON_KEYS = (
    "id",
    "kind",
    "like",
    "name",
    "count",
    "text",
    "flavor",
    "art",
    "tags",
    "layout",
    "back",
)

_PROSE_LENGTH = 40
_MANY_COPIES = 200
# Too loose to take a column by, but enough to ask about it.
_COUNT_HINTS = ("amount", "number", "num", "many", "x", "#", "frequency", "deck")
_MEANINGS = {"id": "ids", "name": "names", "count": "numbers of copies", "text": "rules text"}


class NamedColumn(NamedTuple):
    """A column as the author referred to it: by heading or by letter."""

    reference: str
    #: None for an option of a command.
    where: Location | None = None


@dataclass(slots=True)
class ColumnChoices:
    """What the author said about the columns. The rest is guessed."""

    #: By key or field. None means that no column gives it.
    columns: dict[str, NamedColumn | None] = field(default_factory=dict)
    ignored: list[NamedColumn] = field(default_factory=list)


def assign_columns(
    table: SheetTable, choices: ColumnChoices, fields: Fields, report: Report, backs: bool = False
) -> dict[str, Column]:
    """The column for each key. Those that match nothing in `fields` get a new field's id.

    With `backs`, a column of pictures that is headed so gives the cards' backs.
    """
    ignored = [_find(table, named) for named in choices.ignored]
    keys = {key: _find(table, named) for key, named in choices.columns.items() if named}
    usable = [column for column in table.columns if column not in ignored]
    _match_fields(keys, usable, fields)
    for key in HEADINGS:
        if key not in choices.columns and (column := _by_heading(key, keys, usable)):
            keys[key] = column
    if "back" not in keys and (column := _backs(keys, usable)):
        if backs:
            keys["back"] = column
        else:
            message = f"Column {column.title} names pictures, but gives these cards no backs."
            hint = "Their kind or layout is your own, so draw that field in a layout for `back`."
            report.note("guess", message, column.where, hint=hint)
    for key, guess in (("art", _pictures), ("name", _names), ("text", _prose)):
        if key not in choices.columns and key not in keys and (column := guess(keys, usable)):
            keys[key] = column
    _note_guesses(keys, choices, report)
    if "count" not in keys and "count" not in choices.columns:
        _note_possible_counts(_unassigned(keys, usable), report)
    # Ids that had to be respelled stay in a field too, as they were typed.
    used = [c for key, c in keys.items() if key != "id" or all(map(is_id, c.filled))]
    for column in usable:
        if column not in used and column.filled:
            keys[field_id(column.heading, column.letters, keys.keys() | fields.keys())] = column
    return dict(sorted(keys.items(), key=lambda entry: _writing_order(*entry)))


def kinds_by_row(table: SheetTable, choices: ColumnChoices, kinds: Container[str]) -> list[str]:
    """The kinds that a column names, if one does. Unless ruled out, it is added to `choices`."""
    if "kind" not in choices.columns:
        for column in table.columns:
            names_kinds = column.filled and all(cell in kinds for cell in column.filled)
            if fold(column.heading) == "kind" and names_kinds:
                choices.columns["kind"] = NamedColumn(column.heading, column.where)
    named = choices.columns.get("kind")
    cells = _find(table, named).filled if named else []
    return [kind for kind in dict.fromkeys(cells) if kind in kinds]


def _writing_order(key: str, column: Column) -> tuple[int, int]:
    place = COMMON_KEYS.index(key if key in COMMON_KEYS else "count")
    return place, 0 if key in COMMON_KEYS else column.where.column


def find_column(table: SheetTable, wanted: str) -> Column | None:
    """The column with this heading or letter."""
    tests: tuple[Callable[[Column], bool], ...] = (
        lambda column: column.heading == wanted,
        lambda column: fold(column.heading) == fold(wanted),
        lambda column: column.letters == wanted.upper(),
    )
    return next((column for test in tests for column in table.columns if test(column)), None)


def _find(table: SheetTable, named: NamedColumn) -> Column:
    wanted = named.reference
    if column := find_column(table, wanted):
        return column
    known = [column.heading or column.letters for column in table.columns]
    hint = suggest(wanted, known) or "Give a column's heading, or its letter."
    message = f"{table.path.name} has no column '{wanted}'."
    raise sheet_error(message, named.where, hint) if named.where else UsageError(message, hint)


def _unassigned(keys: Mapping[str, Column], columns: list[Column]) -> list[Column]:
    return [column for column in columns if column not in keys.values()]


def _match_fields(keys: dict[str, Column], columns: list[Column], fields: Fields) -> None:
    """Pair columns with a kind's fields: by the label, then by the id, then loosely."""
    tests: tuple[Callable[[Column, str, str], bool], ...] = (
        lambda column, name, label: column.label == label,
        lambda column, name, label: field_id(column.heading, column.letters, ()) == name,
        lambda column, name, label: fold(column.heading) in (fold(name), fold(label)),
    )
    for test in tests:
        for name, definition in fields.items():
            label = str(definition.get("name") or name)
            matches = (c for c in _unassigned(keys, columns) if test(c, name, label))
            if name not in keys and (column := next(matches, None)):
                keys[name] = column


def _by_heading(key: str, keys: Mapping[str, Column], columns: list[Column]) -> Column | None:
    words = HEADINGS[key]
    candidates = columns if key == "id" else _unassigned(keys, columns)
    headed = [column for column in candidates if plain_heading(column.heading) in words]
    headed.sort(key=lambda column: words.index(plain_heading(column.heading)))
    return next((column for column in headed if _can_give(key, column)), None)


def _can_give(key: str, column: Column) -> bool:
    """Whether the cells bear the heading out: `Nombre` is a name in Spain and a count in France."""
    if not column.filled:
        return key != "id" and plain_heading(column.heading) != "nombre"
    match key:
        case "id":
            return fold(column.heading) == "id" or _distinct_share(column) > 0.8
        case "count":
            return _share(column, lambda cell: copies(cell) is not None) >= 0.5
        case "art":
            return _share(column, names_picture) >= 0.5
        case "text" | "flavor":
            return fold(column.heading) == key or _share(column, looks_numeric) < 1
    return True


def _share(column: Column, test: Callable[[str], bool]) -> float:
    return sum(map(test, column.filled)) / max(len(column.filled), 1)


def _distinct_share(column: Column) -> float:
    return len(set(column.filled)) / max(len(column.cells), 1)


def _usual_length(column: Column) -> float:
    return sum(map(len, column.filled)) / max(len(column.filled), 1)


def _pictures(keys: Mapping[str, Column], columns: list[Column]) -> Column | None:
    return next((c for c in _unassigned(keys, columns) if _share(c, names_picture) > 0.5), None)


def _backs(keys: Mapping[str, Column], columns: list[Column]) -> Column | None:
    headed = (c for c in _unassigned(keys, columns) if plain_heading(c.heading) in BACK_HEADINGS)
    return next((column for column in headed if _share(column, names_picture) == 1), None)


def _names(keys: Mapping[str, Column], columns: list[Column]) -> Column | None:
    """A column headed like `Spell name`, else the first of short, varied words, else the ids."""
    wordy = [
        column
        for column in _unassigned(keys, columns)
        if column.filled and _share(column, looks_numeric) < 0.5
    ]
    headed = [c for c in wordy if fold(c.heading).endswith(("name", "title"))]
    varied = [c for c in wordy if _distinct_share(c) > 0.5 and _usual_length(c) < _PROSE_LENGTH]
    return next(iter(headed + varied), keys.get("id"))


def _prose(keys: Mapping[str, Column], columns: list[Column]) -> Column | None:
    longest = max(_unassigned(keys, columns), key=_usual_length, default=None)
    if longest and _usual_length(longest) >= _PROSE_LENGTH:
        return longest if _share(longest, lambda cell: " " in cell) > 0.5 else None
    return None


def _may_be_count(column: Column) -> bool:
    if plain_heading(column.heading) in HEADINGS["count"]:
        return any(letter.isdecimal() for cell in column.filled for letter in cell)
    words = {fold(word) for word in re.split(r"[\s/-]+", column.heading)}
    is_headed_so = not column.heading or words & {*HEADINGS["count"], *_COUNT_HINTS}
    small = _share(column, lambda cell: int(copies(cell) or _MANY_COPIES) < _MANY_COPIES)
    return bool(is_headed_so) and small > 0.5


def _note_possible_counts(columns: list[Column], report: Report) -> None:
    if possible := [column for column in columns if _may_be_count(column)]:
        first, titles = possible[0], join_words((column.title for column in possible), "or")
        report.note(
            "guess",
            f"Each card has one copy, though column {titles} may give the numbers of copies.",
            first.where,
            hint=f"If so, head it Count and fill it with whole numbers, or use `import --count "
            f"{first.letters}`, or `columns: {{{first.letters}: count}}` under `sheets`.",
        )


def _note_guesses(keys: Mapping[str, Column], choices: ColumnChoices, report: Report) -> None:
    """Say which columns were taken, where the heading is not the key's own name."""
    guessed = [
        key
        for key in _MEANINGS
        if key in keys and key not in choices.columns and fold(keys[key].heading) != key
    ]
    if guessed:
        taken = join_words(f"{_MEANINGS[key]} from column {keys[key].title}" for key in guessed)
        key = guessed[0]
        heading = keys[key].heading
        column = heading if re.fullmatch(r"[\w ]+", heading) else keys[key].letters
        report.note(
            "guess",
            f"The cards take their {taken}.",
            keys[key].where,
            hint=f"Choose columns with `import --{key} COLUMN` and the like, or under `sheets` "
            f"with `columns: {{{column}: {key}}}`.",
        )
