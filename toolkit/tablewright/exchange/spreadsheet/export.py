"""Cards as a CSV file that `import` reads back as the same cards."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from tablewright.pack.assets import find_asset
from tablewright.pack.faces import face_of
from tablewright.pack.model import Card, Pack
from tablewright.source.files import read_bytes
from tablewright.source.findings import InputError
from tablewright.source.sheets.delimited import as_csv
from tablewright.text.template_values import show

CSV_NAME = "cards.csv"

# These are written even when empty, or `import` would guess that some other column holds them.
_ALWAYS = ("id", "name", "count", "text", "art")
_OF_PLACES_AND_ENCOUNTERS = ("deck", "difficulty", "north", "east", "south", "west", "replaces")


def csv_files(pack: Pack, cards: Mapping[Card, int]) -> Iterator[tuple[str, bytes]]:
    """The table, and the pictures that it names."""
    art = _Art(pack)
    rows = [
        _row(pack, card, copies) | {"art": art.name_for(card)} for card, copies in cards.items()
    ]
    if len({card.kind.id for card in cards}) > 1:
        rows = [{"kind": card.kind.id} | row for card, row in zip(cards, rows, strict=True)]
    filled = dict.fromkeys(key for row in rows for key, cell in row.items() if cell)
    headings = [*_ALWAYS, *(key for key in filled if key not in _ALWAYS)]
    table = [headings, *([row.get(key, "").strip() for key in headings] for row in rows)]
    yield CSV_NAME, as_csv(table)
    yield from ((name, read_bytes(path)) for path, name in art.names.items())


def _row(pack: Pack, card: Card, copies: int) -> dict[str, str]:
    face = face_of(pack, card) | {"count": copies}
    keys = ["id", "name", "count", "text", "flavor", "tags", *_OF_PLACES_AND_ENCOUNTERS]
    row = {key: show(face.get(key)) for key in keys}
    for name in card.kind.fields:
        written = card.source.get(name)
        items = written if isinstance(written, list) else [written]
        is_plain = all(isinstance(item, str | int) for item in items)
        # A reference keeps its id. Steps and tables have no plain form, so are put into words.
        row[name] = show(written if is_plain else face.get(name))
    return row


class _Art:
    def __init__(self, pack: Pack) -> None:
        self.names: dict[Path, str] = {}
        self._pack = pack
        self._taken: set[str] = set()

    def name_for(self, card: Card) -> str:
        """Where a card's picture is copied to. One that is absent stays as it was written."""
        with suppress(InputError):
            if card.art and card.art.strip():
                path = find_asset(self._pack.folders, card.art, card.source.value_at("art"))
                return self.names.get(path) or self._name(path)
        return card.art or ""

    def _name(self, path: Path) -> str:
        name, number = f"art/{path.name}", 1
        while name.casefold() in self._taken:
            number += 1
            name = f"art/{path.stem}_{number}{path.suffix}"
        self._taken.add(name.casefold())
        self.names[path] = name
        return name
