"""The games that an author opens: a save in any encoding, a witness, or a route."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tablewright.api.playing import playable_of, read_game
from tablewright.engine.saves.file import read_other_json
from tablewright.pack.model import Pack
from tablewright.source.findings import PlayStep, UsageError
from tablewright.table.playable import Playable
from tablewright.table.snapshots import SeatOptions, Snapshot, resumed


def from_file(playable: Playable, options: SeatOptions, file: Path) -> Snapshot:
    return resumed(playable, options, read_game(playable, file, options.story))


def from_bytes(playable: Playable, options: SeatOptions, content: bytes) -> Snapshot:
    with _scratch_file() as file:
        file.write_bytes(content)
        return from_file(playable, options, file)


def from_witness(pack: Pack, scenario: str | None, steps: Sequence[PlayStep]) -> Snapshot:
    """Standing at the last of these paragraphs, having taken the ways given out of the others."""
    from tablewright.api.routing import route, save_fault

    options, goal = SeatOptions(story=True), steps[-1].at
    witness = [*(step._asdict() for step in steps[:-1]), {"at": goal}]
    content = json.dumps({"scenario": scenario, "witness": witness})
    snapshot = from_bytes(playable_of(pack), options, content.encode())
    choice = snapshot.game.view()["choice"]
    if choice is None or choice["paragraph"] or choice["seat"] == 0:
        return snapshot
    # The rules ask things between paragraphs that no witness records, so the prover plays it.
    with _scratch_file() as file, suppress(UsageError):
        if save_fault(pack, goal, file):
            return from_file(snapshot.playable, options, file)
    found = route(pack, goal)
    return from_play(pack, found.play._asdict()) if found and found.play else snapshot


def from_play(pack: Pack, play: object) -> Snapshot:
    """Standing at the end of a `play`, as JSON gives it."""
    return from_bytes(
        playable_of(pack), SeatOptions(story=True), json.dumps({"play": play}).encode()
    )


def is_replay(file: Path) -> bool:
    """Whether a file that loads is a witness or a route, and no save."""
    return read_other_json(file) is not None


@contextmanager
def _scratch_file() -> Iterator[Path]:
    with TemporaryDirectory(prefix="tablewright-") as folder:
        yield Path(folder) / "game.json"
