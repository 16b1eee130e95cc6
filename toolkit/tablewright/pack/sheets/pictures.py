"""Finding the art that a spreadsheet names, as it was typed on someone's own computer."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from tablewright.source.files import is_inside
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.sheets.cells import names_picture
from tablewright.source.spelling import counted, join_words

_USUAL_FOLDERS = ("art", "images", "img", "assets", "pictures")
_MOST_NAMED = 3


class ArtFinder:
    """Looks from each of `starts`, and never outside `folders`. Case and slashes do not matter."""

    def __init__(self, starts: Sequence[Path], folders: Sequence[Path]) -> None:
        self._starts = starts
        self._folders = folders
        self._listings: dict[Path, dict[str, Path]] = {}
        self._found: dict[str, Path | None] = {}

    def of_cards(
        self, cards: Iterable[YamlMap], report: Report, outcome: str, hint: str, key: str = "art"
    ) -> Iterator[tuple[YamlMap, Path | None]]:
        """Each card that names art, and its picture. A warning says what is absent."""
        absent: dict[str, Location] = {}
        for card in (card for card in cards if key in card):
            if key == "back" and not names_picture(card[key]):
                continue  # It names a layout.
            if (found := self._find(card[key])) is None:
                absent.setdefault(card[key], card.value_at(key))
            yield card, found
        if absent:
            named = list(absent)[:_MOST_NAMED]
            if rest := len(absent) - len(named):
                named.append(f"{rest:,} more")
            many = counted(len(absent), "picture was", "pictures were")
            message = f"{many} not found ({join_words(named)}){outcome}"
            report.warning("sheet", message, next(iter(absent.values())), hint=hint)

    def _find(self, written: str) -> Path | None:
        if written not in self._found:
            parts = [part for part in written.replace("\\", "/").split("/") if part.strip(" ")]
            # A full path from another computer often ends as a path from here does.
            ways = [parts[skipped:] for skipped in range(len(parts[:20]))]
            ways += [[folder, *way] for way in ways[-2:] for folder in _USUAL_FOLDERS]
            paths = (self._follow(start, way) for way in ways for start in self._starts)
            self._found[written] = next(filter(None, paths), None)
        return self._found[written]

    def _follow(self, path: Path, parts: list[str]) -> Path | None:
        for part in parts:
            if part == "..":
                path = path.parent
            elif part != ".":
                listing = self._listing(path)
                if not (entry := listing.get(part) or listing.get(_loose(part))):
                    return None
                path = entry
        return path if is_inside(path, self._folders) and path.is_file() else None

    def _listing(self, folder: Path) -> dict[str, Path]:
        if folder not in self._listings:
            try:
                entries = sorted(folder.iterdir()) if is_inside(folder, self._folders) else []
            except OSError:
                entries = []
            loose = {_loose(entry.name): entry for entry in entries}
            self._listings[folder] = loose | {entry.name: entry for entry in entries}
        return self._listings[folder]


def back_layout(picture: str) -> dict[str, Any]:
    """A layout that is this picture and nothing else."""
    return {"frames": [{"image": picture}]}


def _loose(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
