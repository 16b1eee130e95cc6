"""Saves that 1.0.0 made all through random games, each at another point in a game's rules.

`benchmarks/release_worker.py` has the function that made them. They are never written again.
"""

import random
import tarfile
from functools import cache
from pathlib import Path

import pytest

import tablewright

GAMES = (
    *("drovers-road", "ember-drift", "ember-drift-satellites", "empty-throne", "long-ebb"),
    *("night-freight", "notice-to-quit", "rookfell"),
)


@cache
def stored():
    with tarfile.open(Path(__file__).with_name("saves-in-play.tar.xz")) as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


@pytest.mark.parametrize("name", GAMES)
def test_each_loads_and_plays_on(name, tmp_path):
    pack, chance = tablewright.load(name), random.Random(0)
    saves = {file: data for file, data in stored().items() if file.rpartition("-")[0] == name}
    assert len(saves) >= 8
    for file, data in saves.items():
        (tmp_path / file).write_bytes(data)
        game = tablewright.Game.load(pack, tmp_path / file)
        assert game.pending, f"{file} has nothing to ask."
        assert not [note for note in game.notes if "left the game" in note]
        for _ in range(8):
            if game.pending:
                game.choose(chance.randrange(len(game.options())))
