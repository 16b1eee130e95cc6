"""Tells whether two states are the same for all that may follow."""

from collections.abc import Collection, Hashable
from typing import Any

from tablewright.engine.state import State
from tablewright.program import tree
from tablewright.program.analysis import expressions
from tablewright.program.types import Choice
from tablewright.search.cells import ROUNDS, Cell, outermost_loop
from tablewright.search.story import Storyline


class StateKeys:
    """It leaves out the log, the random generator, and whatever no expression reads."""

    def __init__(self, story: Storyline, first: State) -> None:
        self._program, self._first = story.program, first.rows
        self._read: set[str] = set()
        for node in story.live_reads:
            match node:
                case tree.State(field=field) | tree.Get(field=field):
                    self._read.add(field.id)
                case tree.Index(key=tree.Node(type=Choice(options))):
                    self._read.update(options)
        self._state = [name for name in first.variables if name in self._read]
        self._names: dict[str, set[str]] = {}

    def of(self, state: State, ignored: Collection[Cell] = ()) -> Hashable:
        if ROUNDS in ignored and (loop := outermost_loop(state)):
            state = state.clone()
            del state.stack[loop.depth].names[loop.name]
        first, variables = self._first, state.variables
        rows = []
        for thing, row in [
            item for item in state.rows.items() if item[1] is not first.get(item[0])
        ]:
            was = first.get(thing, {})
            keys = sorted(k for k in {*row, *was} if (row.get(k) or None) != (was.get(k) or None))
            kept = (k for k in keys if self._counts(k) and (thing, k) not in ignored)
            if changed := tuple([(key, _frozen(row.get(key))) for key in kept]):
                rows.append((thing, changed))
        return (
            state.scenario,
            state.result,
            tuple([variables[name] for name in self._state if ("", name) not in ignored]),
            tuple(rows),
            frozenset([item for item in state.contents.items() if item[1]]),
            tuple(
                [(f.routine.key, f.next, self._live(f.routine.key, f.names)) for f in state.stack]
            ),
            frozenset(state.live.items()),
            frozenset(state.lasting.items()),
            _frozen((state.queue, state.held)),
            (state.history, tuple(sorted(state.uses)), frozenset(state.watched)),
        )

    def _counts(self, key: str) -> bool:
        return key != "@since" if key[0] == "@" else key in self._read

    def _live(self, key: str, names: dict[str, Any]) -> Hashable:
        """The engine's own names, and those that the routine, or a trigger on it, may read."""
        if key not in self._names:
            routine = self._program.routine(key)
            nodes = (n for read in expressions(routine.footprint()) for n in tree.walk(read.node))
            named = {node.name for node in nodes if isinstance(node, tree.Local | tree.Picked)}
            self._names[key] = {*named, *getattr(routine, "shared", ()), "you", "this"}
        live = self._names[key]
        return frozenset([(n, _frozen(v)) for n, v in names.items() if n[0] == "%" or n in live])


def _frozen(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset([(key, _frozen(item)) for key, item in value.items()])
    return tuple([_frozen(item) for item in value]) if isinstance(value, tuple) else value
