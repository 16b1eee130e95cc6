"""Bringing the pictures that a spreadsheet names into the pack."""

import filecmp
from collections.abc import Mapping
from pathlib import Path

from tablewright.exchange.draft import PackDraft
from tablewright.exchange.outcome import ImportChange
from tablewright.pack.sheets.names import unused
from tablewright.pack.sheets.pictures import ArtFinder
from tablewright.source.findings import Report
from tablewright.source.nodes import YamlMap

#: A picture that was not found is kept as this comment, so that the card still checks and prints.
ABSENT_ART = "# art"


def bring_art(
    cards: Mapping[str, YamlMap], source: Path, own: set[str], draft: PackDraft, report: Report
) -> list[ImportChange]:
    """Name each card's picture from the pack's folder. Only those in `own` may be replaced."""
    folders = [source.parent.resolve(), draft.folder]
    pictures = ArtFinder(folders, folders)
    names: dict[Path, str] = {}
    changes = []
    outcome = ". Each card keeps the name in a comment, and prints without art."
    hint = "Put the pictures beside the spreadsheet, or in the pack's art folder, and import again."
    for card, found in pictures.of_cards(cards.values(), report, outcome, hint):
        if found is None:
            card[ABSENT_ART] = card.pop("art")
        elif found.is_relative_to(draft.folder):
            card["art"] = found.relative_to(draft.folder).as_posix()
        else:
            if found not in names:
                name = names[found] = _name_for(found, set(names.values()), own, draft.folder)
                if not _is_same(found, copy := draft.folder / name):
                    changes.append(
                        ImportChange("changed" if copy.exists() else "added", "picture", name)
                    )
                    draft.put(copy, found)
            card["art"] = names[found]
    return changes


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
