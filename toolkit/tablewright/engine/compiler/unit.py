"""Where the code that is generated for one program lives."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from tablewright.engine import (
    asking,
    changes,
    events,
    fields,
    functions,
    log,
    stack,
    story,
    things,
    trigger_bluffs,
)
from tablewright.engine.faults import RuleError, endless
from tablewright.engine.plane.functions import PLANE_FUNCTIONS
from tablewright.engine.primitives import BEHAVIOURS
from tablewright.engine.state import Runtime
from tablewright.engine.tiles.values import TILE_FUNCTIONS
from tablewright.program.tree import Term
from tablewright.source.findings import Location


def fail(message: str, hint: str) -> None:
    raise RuleError(message, hint)


_CALLED: Iterable[Callable[..., Any]] = (
    *(len, all, sum, max, min, abs, map, range, enumerate, tuple, bool, endless, fail),
    *(functions.spend, functions.bounded, functions.calculate, functions.combine, functions.span),
    *(
        functions.joined,
        functions.without,
        functions.within_parts,
        functions.nth,
        functions.reaching,
    ),
    *(functions.table_row, functions.formula, functions.every, things.end_modifiers),
    *(
        fields.read_field,
        fields.changed,
        fields.change_variable,
        fields.change_field,
        fields.slot_of,
        changes.change_each,
    ),
    *(changes.start_modifiers, changes.covers, changes.all_can_pay, asking.take_action),
    *(log.log_template, log.log_state, events.answer_before, events.capture_after),
    *(events.replace_call, trigger_bluffs.bluff_before, trigger_bluffs.bluff_after),
    *(stack.push, stack.park, stack.enter, stack.release_held, stack.settle, stack.watch),
    *(stack.abort, stack.end_game, story.arrive, story.show),
)
HELPERS: dict[str, Any] = {
    "__builtins__": {},
    "PARKED": stack.PARKED,
    **{helper.__name__: helper for helper in _CALLED},
    **{f"do_{name}": does for name, does in (functions.FUNCTIONS | PLANE_FUNCTIONS).items()},
    **{f"do_{name}": does for name, does in TILE_FUNCTIONS.items()},
    **{f"act_{name}": does for name, does in BEHAVIOURS.items()},
}
# The tables of a state that code may name. None is replaced while a game runs.
_TABLES = re.compile(r"(?<![\w.'])(?:rows|contents|variables|live|lasting)\b")


class Line(NamedTuple):
    depth: int
    text: str
    #: The routine and the step that it is for, where a fault in it should name them.
    origin: tuple[str, Location] | None = None


#: An effect, and the arguments that a call leaves for it to work out.
Entry = tuple[str, tuple[str, ...]]


class Unit:
    #: The names of the functions that carry out a call, and that say whether one can be made.
    entries: Mapping[Entry, str]
    tests: Mapping[Entry, str]

    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self.program, self.survey = runtime, runtime.program, runtime.survey
        self.origins: dict[tuple[str, int], tuple[str, Location]] = {}
        #: By term, and whether it is used in a loop: its function, and which of `you` and `this`
        #: that takes.
        self.terms: dict[tuple[Term, bool], tuple[str, list[str]]] = {}
        self._namespace = dict(HELPERS)
        self._numbers = count()

    def constant(self, value: object) -> str:
        name = f"k{next(self._numbers)}"
        self._namespace[name] = value
        return name

    def function(self, parameters: Sequence[str], lines: Sequence[Line]) -> Any:
        """A function of the state and these parameters."""
        name = f"f{next(self._numbers)}"
        body = "\n".join(" " * (line.depth + 1) + line.text for line in lines)
        tables = "".join(f"{t} = state.{t}; " for t in sorted(set(_TABLES.findall(body))))
        source = f"def {name}({', '.join(('state', *parameters))}):\n {tables}pass\n{body}"
        file = f"<rules {name}>"
        self.origins |= {(file, n): line.origin for n, line in enumerate(lines, 3) if line.origin}
        exec(compile(source, file, "exec"), self._namespace)
        return self._namespace.pop(name)

    def later(self, make: Callable[[], Any]) -> str:
        """The name of a function that is made when it is first called. Many never are."""

        def stand_in(*arguments: Any) -> Any:
            made = self._namespace[name] = make()
            return made(*arguments)

        name = self.constant(stand_in)
        return name

    def define(self, parameters: Sequence[str], lines: Sequence[Line]) -> str:
        return self.later(lambda: self.function(parameters, lines))


def call(function: str, *arguments: str) -> str:
    return f"{function}({', '.join(arguments)})"


def tuple_of(items: Iterable[str]) -> str:
    return f"({''.join(f'{item}, ' for item in items)})"


def dict_of(entries: Mapping[str, str]) -> str:
    return f"{{{', '.join(f'{name!r}: {value}' for name, value in entries.items())}}}"
