"""A story as a graph: points joined by edges that test and change whole-number variables.

Some edge is open at every point but the two ends, for being stuck is an edge too.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from tablewright.prover.formulas import TRUE, Formula, Span, evaluator, reads
from tablewright.source.findings import Location

#: Before any scenario is picked; an end that is no soft-lock's business; a defeat; and where
#: edges lead that only ask whether something can hold.
START, OVER, DEFEAT, ASIDE = range(4)

Update = tuple[int, Formula]


class Variable(NamedTuple):
    #: `("state", id)`, `("box", id, number)`, `("named", card, step)` and so on.
    key: tuple[Any, ...]
    low: int
    high: int
    start: int


class Answer(NamedTuple):
    """What to tell the engine when the step or paragraph written here asks."""

    asked: Location
    #: For a roll, the span of totals.
    value: Any


@dataclass(slots=True, eq=False)
class Edge:
    source: int
    target: int
    guard: Formula = TRUE
    #: Made one after another.
    updates: tuple[Update, ...] = ()
    #: The paragraph whose way on this is, and which of its ways, from 1.
    took: tuple[str, int] | None = None
    #: The paragraph at which this edge says that play is stuck.
    stuck: str | None = None
    answer: Answer | None = None
    #: What the rules do of their own accord here, such as `("read", paragraph)`.
    cue: tuple[Any, ...] | None = None
    #: What it takes for granted, in words. They are empty for what is the rules' own affair.
    assumes: str | None = None
    #: Where the rules may allow it at all, if `guard` says only where that is likely.
    loose_guard: Formula | None = None
    #: For a copy that has the loose guard, the edge that it stands in for.
    likely: "Edge | None" = None

    def is_open(self, values: tuple[int, ...]) -> bool:
        return self.guard == TRUE or bool(evaluator(self.guard)(values))

    def after(self, values: tuple[int, ...]) -> tuple[int, ...]:
        if not self.updates:
            return values
        for index, formula in self.updates:
            value = formula if isinstance(formula, int) else int(evaluator(formula)(values))
            # Plays are many and long, so they share their values wherever nothing changes.
            if value != values[index]:
                changed = list(values)
                changed[index] = value
                values = tuple(changed)
        return values


@dataclass(slots=True, eq=False)
class Model:
    variables: list[Variable] = field(default_factory=list)
    #: By point.
    leaving: list[list[Edge]] = field(default_factory=lambda: [[], [], [], []])
    #: The paragraph entered at a point. One that is read from several places has several.
    entries: dict[int, str] = field(default_factory=dict)
    #: The paragraph that each point lies in, if any.
    homes: dict[int, str] = field(default_factory=dict)
    #: The points at which dice, and not players, pick the edge.
    chance: set[int] = field(default_factory=set)

    def edges(self) -> Iterator[Edge]:
        for edges in self.leaving:
            yield from edges

    def arriving(self) -> list[list[Edge]]:
        arriving: list[list[Edge]] = [[] for _ in self.leaving]
        for edge in self.edges():
            arriving[edge.target].append(edge)
        return arriving

    def changers(self) -> dict[int, list[Edge]]:
        """By variable, the edges that give it anything but its starting value."""
        changers: dict[int, list[Edge]] = {}
        for edge in self.edges():
            for index, value in edge.updates:
                if value != self.variables[index].start:
                    changers.setdefault(index, []).append(edge)
        return changers

    def declared(self, index: int) -> Span:
        return self.variables[index][1:3]

    def without(self, dead: set[Edge]) -> "Model":
        leaving = [[edge for edge in edges if edge not in dead] for edges in self.leaving]
        return Model(self.variables, leaving, self.entries, self.homes, self.chance)

    def with_edges(self, stand_in: Callable[[Edge], Edge]) -> "Model":
        leaving = [list(map(stand_in, edges)) for edges in self.leaving]
        return Model(self.variables, leaving, self.entries, self.homes, self.chance)

    def opening(self) -> "Trail":
        return Trail(None, None, tuple(variable.start for variable in self.variables))

    def sources(self) -> dict[int, set[int]]:
        """By variable, those that its new values are worked out from."""
        sources: dict[int, set[int]] = {}
        for index, formula in {update for edge in self.edges() for update in edge.updates}:
            sources.setdefault(index, set()).update(reads(formula))
        return sources


class Trail:
    """A play so far: its last edge, and the values after it."""

    __slots__ = ("before", "edge", "length", "point", "values")

    def __init__(self, before: "Trail | None", edge: Edge | None, values: tuple[int, ...]) -> None:
        self.before, self.edge, self.values = before, edge, values
        self.point: int = edge.target if edge else START
        self.length: int = before.length + 1 if before else 0

    def then(self, edge: Edge) -> "Trail":
        return Trail(self, edge, edge.after(self.values))

    def edges(self) -> list[Edge]:
        edges, trail = [], self
        while trail.before and trail.edge:
            edges.append(trail.edge)
            trail = trail.before
        return edges[::-1]

    def likely_part(self) -> "Trail":
        """This play by its likely edges, as far as they are open."""
        trail = self
        while trail.before:
            trail = trail.before
        for edge in self.edges():
            if edge.likely and not edge.likely.is_open(trail.values):
                break
            trail = trail.then(edge.likely or edge)
        return trail


#: What a search for a play comes to.
Outcome = Trail | Literal["never", "undecided"]


class Lock(NamedTuple):
    """A soft-lock: the edge that loses the game, and a play through it to where it never ends."""

    edge: Edge
    trail: Trail
    #: The variables on which that verdict rests.
    about: Collection[int]


class OutOfStepsError(Exception):
    """The budget is spent."""


class Budget:
    """Work is counted in steps, and not in seconds, so that verdicts are the same everywhere."""

    def __init__(self, steps: int, whole: "Budget | None" = None) -> None:
        self.left, self._whole = steps, whole

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self._whole:
            self._whole.spend(steps)
        if self.left < 0:
            raise OutOfStepsError

    def part(self, steps: int) -> "Budget":
        return Budget(min(steps, self.left), self)
