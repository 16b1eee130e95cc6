"""The game that the studio has in progress, kept so that it outlasts a stop."""

import hashlib
from contextlib import suppress
from pathlib import Path

from tablewright.source.files import cache_folder, write_atomically
from tablewright.source.findings import InputError
from tablewright.table.keeping import from_kept, kept_text
from tablewright.table.playable import Playable
from tablewright.table.snapshots import Snapshot


def keep_game(pack: Path, game: Snapshot) -> None:
    """Play goes on though the game cannot be written."""
    with suppress(OSError, InputError):
        _file_for(pack).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(_file_for(pack), kept_text(game))


def kept_game(pack: Path, playable: Playable) -> Snapshot | None:
    """InputError if there is one, but the pack has changed too much to go on with it."""
    try:
        return from_kept(playable, _file_for(pack).read_bytes())
    except OSError:
        return None


def _file_for(pack: Path) -> Path:
    name = hashlib.sha256(bytes(pack.resolve())).hexdigest()[:24]
    return cache_folder() / "games" / f"{name}.json"
