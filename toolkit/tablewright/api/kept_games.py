"""The game that the studio has in progress, kept so that it outlasts a stop."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

from tablewright.source.files import cache_folder, write_atomically
from tablewright.source.findings import InputError
from tablewright.table.playable import Playable
from tablewright.table.snapshots import SeatOptions, Snapshot, from_save


def keep_game(pack: Path, game: Snapshot) -> None:
    """Play goes on though the game cannot be written."""
    with suppress(OSError, InputError):
        kept = {"save": game.saved(), "seed": game.seed, "options": asdict(game.options)}
        _file_for(pack).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(_file_for(pack), json.dumps(kept))


def kept_game(pack: Path, playable: Playable) -> Snapshot | None:
    """InputError if there is one, but the pack has changed too much to go on with it."""
    try:
        kept = json.loads(_file_for(pack).read_bytes())
        bots = {int(seat): bot for seat, bot in kept["options"]["bots"].items()}
        options, save = SeatOptions(**{**kept["options"], "bots": bots}), kept["save"]
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return replace(from_save(playable, options, save), seed=kept.get("seed"))


def _file_for(pack: Path) -> Path:
    name = hashlib.sha256(bytes(pack.resolve())).hexdigest()[:24]
    return cache_folder() / "games" / f"{name}.json"
