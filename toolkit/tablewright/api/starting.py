"""What the studio offers when it has no pack: starters, examples and recent packs."""

import json
from contextlib import suppress
from itertools import islice
from pathlib import Path

from tablewright.api.loading import is_pack
from tablewright.pack.discovery import manifest_in
from tablewright.pack.sheets.names import unused
from tablewright.source.files import cache_folder, write_atomically
from tablewright.source.findings import Report
from tablewright.source.spelling import as_words
from tablewright.source.yaml_reader import read_yaml

_MOST_RECENT = 8
_MOST_BESIDE = 24


def recent_packs() -> list[Path]:
    with suppress(OSError, ValueError, TypeError):
        folders = map(Path, json.loads(_recent_file().read_bytes()))
        return [folder for folder in folders if is_pack(folder)]
    return []


def packs_at_hand(parent: Path) -> list[Path]:
    """The recent ones, and then the others that lie in `parent`."""
    beside: list[Path] = []
    with suppress(OSError):
        beside = [*islice(filter(is_pack, sorted(parent.resolve().iterdir())), _MOST_BESIDE)]
    return list(dict.fromkeys([*recent_packs(), *beside]))


def remember(folder: Path) -> None:
    folders = list(dict.fromkeys([folder, *recent_packs()]))[:_MOST_RECENT]
    with suppress(OSError):  # The studio works without its list.
        write_atomically(_recent_file(), json.dumps([*map(str, folders)]))


def _recent_file() -> Path:
    return cache_folder() / "recent-packs.json"


def title_of(folder: Path) -> str:
    manifest = manifest_in(folder)
    documents = read_yaml(manifest, Report()) if manifest else []
    return str(next((one["title"] for one in documents if one.get("title")), folder.name))


def new_folder(parent: Path, name: str) -> Path:
    """One in `parent` that is not there yet, named after a game."""
    taken = {entry.name.lower() for entry in parent.iterdir()}
    return parent / unused(as_words(name).replace(" ", "-")[:80] or "my-game", taken)
