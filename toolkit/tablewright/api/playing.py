"""Playing a pack from Python."""

import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Self

from tablewright.api.loading import PackOrPath, load, require_usable
from tablewright.drawing.maps.scene import MapScene
from tablewright.drawing.maps.table_scene import table_scene
from tablewright.engine.saves import SavedGame, read_save, require_replaceable
from tablewright.engine.saves.replaying import replay_file
from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.pack.numbering import citable_numbers
from tablewright.program.deferred import Deferred
from tablewright.program.maps import Table
from tablewright.program.model import Program
from tablewright.table.game import GameInPlay, set_going, settings_for
from tablewright.table.play_maps import rule_step
from tablewright.table.playable import Playable


class Game(GameInPlay):
    """A game in progress. Make one with `Game.start` or `Game.load`.

    Seats count from 1; seat 0 is an onlooker, who sees what all can. Options count from 0.
    """

    @classmethod
    def start(
        cls,
        pack: PackOrPath,
        scenario: str | None = None,
        *,
        players: int | None = None,
        seed: int = 0,
        paragraph: str | None = None,
        state: Mapping[str, object] | None = None,
        story: bool = False,
    ) -> Self:
        """Set a game up, and play to its first choice.

        `paragraph` and `state` start it elsewhere, to try a branch. With `story`, the outcome
        of each roll and encounter is a choice too.
        """
        playable, seating = playable_of(load(pack)), (scenario, players, seed)
        return cls(playable, set_going(playable.program, seating, paragraph, state, story))

    @classmethod
    def load(cls, pack: PackOrPath, path: str | os.PathLike[str], *, story: bool = False) -> Self:
        """Go on with a saved game, or replay a witness or a route that was written as JSON.

        InputError says why a file cannot be used.
        """
        playable = playable_of(load(pack))
        return cls(playable, read_game(playable, Path(path), story))


@lru_cache(maxsize=8)
def playable_of(pack: Pack) -> Playable:
    require_usable(pack)
    titles = {id_: section.title for id_, section in pack.sections.items()}
    numbers, tables = Deferred(citable_numbers, pack), Deferred(_table_scenes, pack)
    program = program_of(pack)
    return Playable(program, pack.language, titles, numbers, tables, Deferred(_digest, program))


def read_game(playable: Playable, file: Path, story: bool) -> SavedGame:
    program, settings = playable.program, settings_for(story)
    return replay_file(file, program, settings) or read_save(file, program, settings)


def holds_a_game(path: Path) -> bool:
    """Whether saving here would replace a game. UsageError if it would replace anything else."""
    require_replaceable(path)
    return path.exists() and path.stat().st_size > 0


def _digest(program: Program) -> str:
    from tablewright.search.cache import rules_digest

    return rules_digest(program)


def _table_scenes(pack: Pack) -> dict[str, MapScene]:
    tables = (map_ for map_ in pack.maps.values() if isinstance(map_, Table))
    return {table.id: table_scene(table, rule_step(table)) for table in tables}
