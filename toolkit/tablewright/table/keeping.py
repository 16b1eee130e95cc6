"""A game as it is kept between visits: its save, with the seating that no save holds."""

import json
from dataclasses import asdict, replace

from tablewright.source.findings import UsageError
from tablewright.table.playable import Playable
from tablewright.table.snapshots import SeatOptions, Snapshot, from_save


def kept_text(game: Snapshot) -> str:
    return json.dumps({"save": game.saved(), "seed": game.seed, "options": asdict(game.options)})


def from_kept(playable: Playable, text: str | bytes) -> Snapshot | None:
    """None if that is no kept game. InputError if the pack has changed too much to go on."""
    try:
        kept = json.loads(text)
        bots = {int(seat): bot for seat, bot in kept["options"]["bots"].items()}
        options, save = SeatOptions(**{**kept["options"], "bots": bots}), kept["save"]
    except (ValueError, LookupError, TypeError, UsageError):
        return None
    return replace(from_save(playable, options, save), seed=kept.get("seed"))
