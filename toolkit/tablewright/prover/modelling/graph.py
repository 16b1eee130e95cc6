"""Lays down a model's points and edges."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from tablewright.program import tree, types
from tablewright.program.model import Program
from tablewright.prover.formulas import (
    FALSE,
    TRUE,
    Formula,
    frees,
    make,
    negate,
    possibly,
    variable,
)
from tablewright.prover.model import OVER, Budget, Edge, Model, Update
from tablewright.prover.modelling.likely import Likely
from tablewright.prover.modelling.naming import Names
from tablewright.prover.modelling.variables import Variables

_STEPS_AN_EDGE = 20

#: Puts a condition into words, or with True its opposite.
Wording = Callable[[tree.Expression, bool], str]


@dataclass(frozen=True, slots=True, eq=False)
class Reading:
    """What a paragraph or a card's steps were called from."""

    #: The scenario that follows a victory, if any.
    sequel: str | None = None
    #: Where `end: back` leads.
    back: int = OVER
    #: The calls that it is within, each with where it was entered and where it comes back.
    within: dict[Any, tuple[int, int]] = field(default_factory=dict)
    #: The points at which the rules that it is within may go on, should it be cut short.
    rules: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Cursor:
    point: int
    reading: Reading
    #: The `when` entries that may have come true since they were last looked at.
    stirred: frozenset[int]
    #: Made on the next edge, which saves a point for each step.
    updates: tuple[Update, ...] = ()

    def at(self, point: int) -> "Cursor":
        return Cursor(point, self.reading, self.stirred)

    def making(self, updates: Iterable[Update]) -> "Cursor":
        return replace(self, updates=(*self.updates, *updates))


class GraphBuilder:
    def __init__(
        self, program: Program, variables: Variables, likely: Likely, budget: Budget
    ) -> None:
        self.model = Model(variables.declared)
        self._program, self._variables = program, variables
        self._likely, self._budget = likely, budget
        #: The state that the rules may change in ways that are not followed.
        self.loosened: dict[str, None] = {}
        #: The paragraph that is being laid.
        self.paragraph: str | None = None

    def point(self, *, by_chance: bool = False) -> int:
        self.model.leaving.append([])
        point = len(self.model.leaving) - 1
        if by_chance:
            self.model.chance.add(point)
        if self.paragraph:
            self.model.homes[point] = self.paragraph
        return point

    def edge(
        self,
        source: int,
        target: int,
        guard: Formula = TRUE,
        *,
        words: Callable[[], str] | None = None,
        unlikely: Formula = FALSE,
        **details: Any,
    ) -> Edge:
        """`words` says what is assumed, if the guard tests anything that is not followed."""
        self._budget.spend(_STEPS_AN_EDGE)
        edge, loose = Edge(source, target, guard, **details), guard
        if guard != TRUE and frees(guard):
            edge.guard, loose = self._likely.guard(guard), possibly(guard)
            edge.assumes = edge.assumes or (words() if words else "")
        if unlikely != FALSE:
            edge.guard = make("and", edge.guard, negate(unlikely))
        if edge.guard != loose:
            edge.loose_guard = loose
        self.model.leaving[source].append(edge)
        return edge

    def join(self, here: Cursor, target: int, **details: Any) -> None:
        self.edge(here.point, target, updates=here.updates, **details)

    def settled(self, here: Cursor, *, by_chance: bool = False) -> Cursor:
        """A point of its own from which edges can fork, with all updates made."""
        if here.updates or self.model.leaving[here.point]:
            self.join(here, point := self.point())
            here = here.at(point)
        if by_chance:
            self.model.chance.add(here.point)
        return here

    def fork(
        self,
        here: Cursor,
        test: Formula,
        words: Callable[[bool], str],
        cue: tuple[Any, ...] | None = None,
    ) -> tuple[Cursor | None, Cursor | None]:
        """Where play goes on if a test holds, and if it does not."""
        if isinstance(test, int):
            return (here, None) if test else (None, here)
        here = self.settled(here, by_chance=bool(frees(test)))
        yes, no = self.point(), self.point()
        self.edge(here.point, yes, test, words=lambda: words(False), cue=cue and (*cue, True))
        self.edge(
            here.point, no, negate(test), words=lambda: words(True), cue=cue and (*cue, False)
        )
        return here.at(yes), here.at(no)

    def merged(self, ends: Iterable[Cursor | None]) -> Cursor | None:
        live = [end for end in ends if end]
        if len(live) < 2:
            return next(iter(live), None)
        point = self.point()
        for end in live:
            self.join(end, point)
        return Cursor(point, live[0].reading, frozenset().union(*(end.stirred for end in live)))

    def assign(self, here: Cursor, updates: Iterable[Update], type_: types.Type) -> Cursor:
        for index, value in updates:
            if not frees(value):
                here = here.making([(index, value)])
                continue
            here = self.settled(here, by_chance=True)
            self.loosen(here.point, index, type_, (1, -1))
            self.edge(here.point, after := self.point())
            here = here.at(after)
        return here

    def slot(self, here: Cursor, site: Hashable, name: str, type_: types.Type) -> int:
        """A variable for a name that a step gives. Each depth of call has its own."""
        key = ("name", len(here.reading.within), site, name)
        return self._variables.index(key, self._variables.span(type_))

    def hold(
        self,
        here: Cursor,
        site: Hashable,
        name: str,
        value: Formula,
        type_: types.Type,
        names: Names,
    ) -> Cursor:
        index = self.slot(here, site, name, type_)
        names[name] = variable(index)
        return self.assign(here, [(index, value)], type_)

    def loosen(self, point: int, index: int, type_: types.Type, steps: tuple[int, ...]) -> None:
        """Let a variable take any value at a point. A number moves only by these steps."""
        key, low, high, _ = self.model.variables[index]
        if key[0] in ("state", "box"):
            self.loosened[key[1]] = None
        values: list[Formula]
        if isinstance(type_, types.Choice):
            values = [*map(self._variables.word, type_.options)]
        elif isinstance(type_, types.Thing) and key[0] == "state":
            values = [0, *self._variables.kept[key[1]].values()]
        elif (low, high) == (0, 1):
            values = [TRUE if step > 0 else FALSE for step in steps]
        else:
            moved = (make("+", variable(index), step) for step in steps)
            values = [make("max", low, make("min", value, high)) for value in moved]
        field = self._program.state.get(key[1]) if key[0] in ("state", "box") else None
        assumes = f"the rules change {field.name if field else 'a value'}"
        for value in values:
            self.edge(point, point, updates=((index, value),), cue=("set",), assumes=assumes)
