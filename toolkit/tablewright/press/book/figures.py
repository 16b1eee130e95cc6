"""The pictures that a book or a box names: the pack's files, and its cards and maps as they are."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Literal

from tablewright.pack.assets import find_picture
from tablewright.pack.model import Pack
from tablewright.pack.rulebook import declared
from tablewright.source.decoding import decode
from tablewright.source.files import read_bytes
from tablewright.source.findings import InputError, Location, Report
from tablewright.text.markup import Run, percent_in


@dataclass(frozen=True, slots=True)
class Figure:
    #: What cannot be found is `missing`, and prints as a placeholder.
    sort: Literal["file", "card", "back", "map", "missing"]
    #: A file's whole path, or the id of a card or a map.
    name: str
    where: Location
    #: How much of the text's width it takes, if the author says.
    share: float | None = None
    #: Whether it is cropped to fill a cover, or a side of a box.
    fills: bool = False


class Figures:
    """Gathers them as they are named. A run of the mark `picture` has one's place in `named`."""

    def __init__(self, pack: Pack, report: Report, *, live: bool = True) -> None:
        self.named: list[Figure] = []
        self._pack, self._report, self.live = pack, report, live

    def add(self, written: str, where: Location, words: str = "", size: str = "") -> Run:
        where = line_with(where, written)
        share = percent / 100 if (percent := percent_in(size)) else None
        if size[:1].isdigit() and not (share and share <= 1):
            hint = 'Give a share of the text\'s width, from "1%" to "100%".'
            self._report.error("schema", f"'{size}' is not a picture's size.", where, hint=hint)
            share = None
        self.named.append(self._find(written, where, share))
        run = {"mark": "picture", "figure": len(self.named) - 1, "runs": [words] if words else []}
        return run | {"written": (written, size)}

    def cover(self) -> list[Run]:
        named = declared(self._pack, "cover")
        return [self.filling(*named, is_cover=True)] if named else []

    def filling(self, written: str, where: Location, *, is_cover: bool = False) -> Run:
        """A picture that is cropped to fill a page or a panel."""
        figure = self._file(written, where, 1) if is_cover else self._find(written, where, 1)
        if figure.sort == "map":
            hint = "Name a picture's file, or a card as in card:ID."
            self._report.error("schema", "A map cannot go here.", where, hint=hint)
            figure = Figure("missing", written, where)
        self.named.append(replace(figure, fills=True))
        return {"mark": "picture", "figure": len(self.named) - 1, "runs": []}

    def _file(self, written: str, where: Location, share: float | None) -> Figure:
        try:
            return Figure(
                "file", str(find_picture(self._pack.folders, written, where)), where, share
            )
        except InputError as error:
            self._report.add(*error.findings)
            return Figure("missing", written, where)

    def _find(self, written: str, where: Location, share: float | None) -> Figure:
        pack, report = self._pack, self._report
        sort, colon, name = (part.strip() for part in written.partition(":"))
        if not colon or sort not in ("card", "back", "map"):
            return self._file(written, where, share)
        if not self.live:
            message = f"A journal shows only picture files, and '{written}' is not one."
            report.error("missing-asset", message, where, hint="Name a PNG, JPEG or SVG.")
        elif sort == "map":
            if name in pack.maps:
                return Figure("map", name, where, share)
            report.unknown("map", name, pack.maps, where)
        elif name not in pack.cards:
            report.unknown("card", name, pack.cards, where)
        elif sort == "back" and not pack.cards[name].back:
            message, hint = f"The card '{name}' has no back.", "Give it a `back`."
            report.error("unknown-reference", message, where, name, hint=hint)
        else:
            return Figure("back" if sort == "back" else "card", name, where, share)
        return Figure("missing", written, where)


def line_with(start: Location, words: str) -> Location:
    """Where these words next stand in the file. Text does not keep the line of each word."""
    pattern = re.compile(rf"(?<!\w){re.escape(words)}(?!\w)")
    try:
        lines = _lines(start.path, start.path.stat().st_mtime_ns)
    except OSError:
        return start
    for number, line in enumerate(lines[start.line - 1 :], start.line):
        if found := pattern.search(line):
            return Location(start.path, number, found.start() + 1, len(words))
    return start


@lru_cache(maxsize=1)
def _lines(path: Path, _changed: int) -> list[str]:
    return decode(read_bytes(path), path, Report()).split("\n")
