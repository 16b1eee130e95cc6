"""Bringing the pictures that a spreadsheet names into the pack."""

import filecmp
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tablewright.exchange.draft import PackDraft
from tablewright.exchange.outcome import ImportChange
from tablewright.exchange.spreadsheet.record import ImportRecord
from tablewright.pack.sheets.names import slug, unused
from tablewright.pack.sheets.pictures import ArtFinder, back_layout
from tablewright.source.findings import Report
from tablewright.source.nodes import YamlMap

#: A picture that was not found is kept as this comment, so that the card still checks and prints.
ABSENT_ART = "# art"
_HINT = "Put the pictures beside the spreadsheet, or in the pack's art folder, and import again."


class ArtImport:
    """Serves every sheet of one import, so that no two pictures or backs get one name."""

    def __init__(self, source: Path, draft: PackDraft, layouts: Iterable[str]) -> None:
        folders = [source.parent.resolve(), draft.folder]
        self._pictures = ArtFinder(folders, folders)
        self._draft = draft
        self._names: dict[Path, str] = {}
        self._layouts: dict[str, Mapping[str, Any]] = {id_: {} for id_ in layouts}
        self._layouts |= draft.definitions("layouts")
        self.changes: list[ImportChange] = []

    def bring(
        self, cards: Mapping[str, YamlMap], record: ImportRecord, home: Path, report: Report
    ) -> None:
        """Name each picture from the pack's folder. New layouts for backs go in `home`."""
        own = {str(card.get("art")) for card in record.cards.values()}
        for back in {str(card.get("back")) for card in record.cards.values()}:
            own |= {str(frame.get("image")) for frame in _frames(self._layouts.get(back, {}))[:1]}
        outcome = ". Each card keeps the name in a comment, and prints without art."
        for card, found in self._pictures.of_cards(cards.values(), report, outcome, _HINT):
            if found:
                card["art"] = self._copied(found, own)
            else:
                card[ABSENT_ART] = card.pop("art")
        outcome = ", so those cards print without a back."
        for card, found in self._pictures.of_cards(cards.values(), report, outcome, _HINT, "back"):
            if found:
                card["back"] = self._back(self._copied(found, own), home)
            else:
                del card["back"]

    def _copied(self, found: Path, own: set[str]) -> str:
        """Only the pictures in `own` may be replaced."""
        folder = self._draft.folder
        if found.is_relative_to(folder):
            return found.relative_to(folder).as_posix()
        if found not in self._names:
            name = self._names[found] = _name_for(found, set(self._names.values()), own, folder)
            if not _is_same(found, copy := folder / name):
                self.changes.append(
                    ImportChange("changed" if copy.exists() else "added", "picture", name)
                )
                self._draft.put(copy, found)
        return self._names[found]

    def _back(self, picture: str, home: Path) -> str:
        """The layout that shows this picture. The author may since have resized or added to it."""
        layout = back_layout(picture)
        for id_, known in self._layouts.items():
            if id_.startswith("back_") and layout["frames"][0] in _frames(known):
                return id_
        id_ = unused(f"back_{slug(Path(picture).stem)}", self._layouts)
        self._layouts[id_] = layout
        self._draft.change("layouts", id_, layout, home)
        self.changes.append(ImportChange("added", "layout", id_))
        return id_


def _frames(layout: Mapping[str, Any]) -> list[dict[str, Any]]:
    frames = layout.get("frames")
    return [one for one in frames if isinstance(one, dict)] if isinstance(frames, list) else []


def _name_for(picture: Path, given: set[str], own: set[str], folder: Path) -> str:
    """A place under `art` that no different picture has."""
    refused: set[str] = set()
    while True:
        stem = unused(picture.stem, refused)
        name = f"art/{stem}{picture.suffix}"
        is_free = name in own or not (folder / name).exists() or _is_same(picture, folder / name)
        if is_free and name not in given:
            return name
        refused.add(stem)


def _is_same(picture: Path, copy: Path) -> bool:
    return copy.is_file() and filecmp.cmp(picture, copy, shallow=False)
