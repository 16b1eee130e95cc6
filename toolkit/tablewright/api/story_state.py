"""The state of a game as a play enters each of its paragraphs."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from tablewright.api.paragraphs import statuses_of
from tablewright.engine import machine
from tablewright.engine.faults import IllegalChoice, RuleFault
from tablewright.engine.game import Game
from tablewright.engine.state import Observer, Settings
from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.program.types import NUMBER
from tablewright.search.playing import Opening, set_up
from tablewright.source.findings import Play


class Shown(NamedTuple):
    name: str
    value: str
    #: Since the paragraph before.
    has_changed: bool


def state_on_entering(pack: Pack, play: Play, read: Sequence[str]) -> list[Shown] | None:
    """At the last of the paragraphs `read`, without blanks. None if it does not get there."""
    entries = _entries(pack, play)
    visits = [number for number, (at, _) in enumerate(entries) if at == read[-1]]
    if len(visits) < read.count(read[-1]):
        return None
    number = visits[read.count(read[-1]) - 1]
    now, before = entries[number][1], entries[max(number - 1, 0)][1]
    return [
        Shown(key[1], _in_words(pack, value), value != before.get(key))
        for key, value in now.items()
        if value or before.get(key)
    ]


def _in_words(pack: Pack, value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(_in_words(pack, item) for item in value) or "none"
    card = pack.cards.get(str(value).partition("#")[0]) if "#" in str(value) else None
    return card.name if card else str(value)


#: By what it belongs to, and its name.
_Values = dict[tuple[str, str], Any]


@lru_cache(maxsize=2)
def _entries(pack: Pack, play: Play) -> list[tuple[str, _Values]]:
    return _Replay(pack, play).entries


class _Replay(Observer):
    def __init__(self, pack: Pack, play: Play) -> None:
        self._pack = pack
        self.entries: list[tuple[str, _Values]] = []
        settings = Settings(False, play.story, play.story, self)
        # The files may have changed since the play was found.
        with suppress(RuleFault, IllegalChoice, LookupError):
            self._state = set_up(program_of(pack), Opening(*play[:3]), settings)
            machine.run(self._state)
            game = Game.from_state(self._state)
            for choice in play.choices:
                game.choose(choice)

    def entered(self, paragraph: str) -> None:
        rules, state = self._pack.rules, self._state
        values = {(i, rules.state[i].name): state.variables[i] for i in statuses_of(self._pack)}
        tracks = [f for f in rules.kinds["player"].fields.values() if f.logged and f.type == NUMBER]
        for seat, player in enumerate(state.players, 1):
            whose = f"Player {seat}: " if state.players[1:] else ""
            values |= {(player, whose + f.name): state.rows[player].get(f.id) for f in tracks}
        self.entries.append((paragraph, values))
